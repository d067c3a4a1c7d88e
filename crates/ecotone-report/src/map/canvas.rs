//! Pixels, and small marks with smooth edges.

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
        let [columns, lines] = [0, 1].map(|axis| {
            let margin = radius * 1.5 + 1.0;
            (centre[axis] - margin) as usize
                ..self.size[axis].min((centre[axis] + margin) as usize + 1)
        });
        // A mark that is smaller than a pixel only tints it.
        let opacity = opacity * (radius * radius * 3.0).min(1.0);
        for y in lines {
            for x in columns.clone() {
                let reach = shape.reach(x as f32 + 0.5 - centre[0], y as f32 + 0.5 - centre[1]);
                let cover = (radius + 0.5 - reach).clamp(0.0, 1.0);
                let pixel = &mut self.pixels[y * self.size[0] + x];
                *pixel = Color(*pixel).mix(color, cover * opacity).0;
            }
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
