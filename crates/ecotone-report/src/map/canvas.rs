//! Pixels, and marks and lines with smooth edges.

use crate::palette::{Color, Shape};

impl Shape {
    /// The radius of the mark of this shape whose edge passes through an offset from its centre.
    fn reach(self, x: f32, y: f32) -> f32 {
        match self {
            Self::Round => (x * x + y * y).sqrt(),
            Self::Square => x.abs().max(y.abs()) * 1.1,
            Self::Diamond => (x.abs() + y.abs()) * 0.7,
            Self::Cross => ((x.abs() - y.abs()).abs() * 2.0).max((x.abs() + y.abs()) * 0.65),
        }
    }
}

pub struct Canvas {
    pub size: [usize; 2],
    pixels: Vec<[u8; 3]>,
}

impl Canvas {
    pub fn new(size: [usize; 2]) -> Self {
        Self { size, pixels: vec![Color::WHITE.0; size[0] * size[1]] }
    }

    pub fn area(&self) -> usize {
        self.pixels.len()
    }

    pub fn fill(&mut self, color_at: impl Fn(usize, usize) -> Color) {
        for (index, pixel) in self.pixels.iter_mut().enumerate() {
            *pixel = color_at(index % self.size[0], index / self.size[0]).0;
        }
    }

    pub fn mark(
        &mut self,
        centre: [f32; 2],
        radius: f32,
        shape: Shape,
        color: Color,
        opacity: f32,
    ) {
        // A mark that is smaller than a pixel only tints it.
        let opacity = opacity * (radius * radius * 3.0).min(1.0);
        self.tint([centre, centre], radius * 1.5 + 1.0, color, |x, y| {
            (radius + 0.5 - shape.reach(x - centre[0], y - centre[1])).clamp(0.0, 1.0) * opacity
        });
    }

    pub fn line(&mut self, from: [f32; 2], to: [f32; 2], width: f32, color: Color, opacity: f32) {
        let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
        self.tint([from, to], width / 2.0 + 1.0, color, |x, y| {
            let (x, y) = (x - from[0], y - from[1]);
            let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1e-9)).clamp(0.0, 1.0);
            let off = (x - along * dx).hypot(y - along * dy);
            (width / 2.0 + 0.5 - off).clamp(0.0, 1.0) * opacity
        });
    }

    pub fn ring(&mut self, centre: [f32; 2], radius: f32, width: f32, color: Color) {
        self.tint([centre, centre], radius + width, color, |x, y| {
            let off = ((x - centre[0]).hypot(y - centre[1]) - radius).abs();
            (width / 2.0 + 0.5 - off).clamp(0.0, 1.0)
        });
    }

    /// Mixes a colour into the pixels in a box and its margin, by a share for the middle of each.
    pub fn tint(
        &mut self,
        [a, b]: [[f32; 2]; 2],
        margin: f32,
        color: Color,
        share: impl Fn(f32, f32) -> f32,
    ) {
        let [columns, lines] = [0, 1].map(|axis| {
            let (low, high) = (a[axis].min(b[axis]) - margin, a[axis].max(b[axis]) + margin);
            low as usize..self.size[axis].min((high + 1.0) as usize)
        });
        for y in lines {
            for x in columns.clone() {
                let pixel = &mut self.pixels[y * self.size[0] + x];
                *pixel = Color(*pixel).mix(color, share(x as f32 + 0.5, y as f32 + 0.5)).0;
            }
        }
    }

    /// Copies in another canvas, which must fit.
    pub fn paste(&mut self, other: &Self, [left, top]: [usize; 2]) {
        for (y, line) in other.pixels.chunks(other.size[0]).enumerate() {
            self.pixels[(top + y) * self.size[0] + left..][..line.len()].copy_from_slice(line);
        }
    }

    pub fn png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size[0] as u32, self.size[1] as u32);
        encoder.set_color(png::ColorType::Rgb);
        let encode = || {
            let mut writer = encoder.write_header()?;
            writer.write_image_data(self.pixels.as_flattened())?;
            writer.finish()
        };
        encode().expect("the canvas is not empty, and memory takes any write");
        bytes
    }
}
