//! Lettering. The font has the Latin scripts, and other letters show as `?`.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

use crate::map::canvas::Canvas;
use crate::palette::Color;

pub const INK: Color = Color::hex(0x20242b);

#[derive(Clone, Copy)]
pub struct Font(FontWeight, RasterHeight, Color);

impl Font {
    pub const TITLE: Self = Self(FontWeight::Bold, RasterHeight::Size24, INK);
    pub const BODY: Self = Self(FontWeight::Regular, RasterHeight::Size20, INK);
    pub const CAPTION: Self = Self(FontWeight::Bold, RasterHeight::Size16, INK);
    pub const SMALL: Self = Self(FontWeight::Regular, RasterHeight::Size16, INK);

    pub fn width(self, text: &str) -> usize {
        text.chars().count() * get_raster_width(self.0, self.1)
    }

    pub fn write(self, canvas: &mut Canvas, [left, top]: [usize; 2], text: &str) {
        for (index, letter) in text.chars().enumerate() {
            let raster = |letter| get_raster(letter, self.0, self.1);
            let Some(glyph) = raster(letter).or_else(|| raster('?')) else { continue };
            let [left, top] = [left + index * self.width(" "), top].map(|pixel| pixel as f32);
            let end = [left + glyph.width() as f32, top + glyph.height() as f32];
            canvas.tint([[left, top], end], 0.0, self.2, |x, y| {
                let cover = glyph.pixel((x - left) as usize, (y - top) as usize);
                f32::from(cover.unwrap_or(0)) / 255.0
            });
        }
    }

    /// Breaks a text between words, or in a word that is longer than a line.
    pub fn wrap(self, text: &str, pixels: usize) -> Vec<String> {
        let (letters, most) = (text.chars().collect::<Vec<_>>(), pixels / self.width(" "));
        let (mut lines, mut rest) = (Vec::new(), &letters[..]);
        while rest.len() > most {
            let space = rest[..=most].iter().rposition(|&letter| letter == ' ');
            let (line, next) = rest.split_at(space.map_or(most, |space| space + 1));
            lines.push(line.iter().collect());
            rest = next;
        }
        lines.push(rest.iter().collect());
        lines
    }
}
