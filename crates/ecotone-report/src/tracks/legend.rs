//! What the marks in a picture of tracks stand for.

use super::text::Font;
use crate::map::canvas::Canvas;
use crate::palette::{Color, Shape};

pub const LINE: usize = 24;
const SIGN: usize = 34;
const GAP: usize = 24;

#[derive(Clone, Copy)]
pub enum Sign {
    /// With the width of its line.
    Track(Color, f32),
    Mark(Shape, Color, f32),
    Ring(Color),
}

/// Entries, each at its offset from the legend's corner.
pub struct Legend(Vec<([usize; 2], Sign, String)>);

impl Legend {
    pub fn new(entries: Vec<(Sign, String)>, width: usize) -> Self {
        let [mut x, mut y] = [0, 0];
        let place = |(sign, label): (Sign, String)| {
            let length = SIGN + Font::SMALL.width(&label);
            if x > 0 && x + length > width {
                [x, y] = [0, y + LINE];
            }
            x += length + GAP;
            ([x - length - GAP, y], sign, label)
        };
        Self(entries.into_iter().map(place).collect())
    }

    pub fn height(&self) -> usize {
        self.0.last().map_or(0, |(at, ..)| at[1] + LINE)
    }

    pub fn draw(&self, page: &mut Canvas, corner: [usize; 2]) {
        for (at, sign, label) in &self.0 {
            let [left, top] = [corner[0] + at[0], corner[1] + at[1]];
            let [x, y] = [left as f32 + 20.0, top as f32 + 8.0];
            match *sign {
                Sign::Track(color, width) => {
                    page.line([x - 18.0, y], [x, y], width, color, 1.0);
                    page.mark([x, y], width + 2.5, Shape::Round, color, 1.0);
                }
                Sign::Mark(shape, color, radius) => page.mark([x, y], radius, shape, color, 1.0),
                Sign::Ring(color) => page.ring([x, y], 7.0, 2.0, color),
            }
            Font::SMALL.write(page, [left + SIGN, top], label);
        }
    }
}
