//! Ground and water, lit from the top left.

use std::collections::BTreeMap;

use ecotone::{Surface, Zone};

use super::canvas::Canvas;
use crate::palette::Color;

/// Ground is washed towards this, so that props stand out on it.
pub const PAPER: Color = Color::hex(0xf7f4e9);
pub const SHADOW: Color = Color::hex(0x2c3340);
pub const SHALLOWS: Color = Color::hex(0xb4d8ea);
pub const DEEPS: Color = Color::hex(0x5b9cc9);

/// The most contour lines between the lowest ground and the highest.
const CONTOURS: f32 = 12.0;

/// Paints the zone over the whole canvas. Returns what shows, the commonest first.
pub fn paint(canvas: &mut Canvas, zone: Zone) -> Vec<(String, Color)> {
    let survey = Survey::new(zone, canvas.size);
    let heights = survey.heights();
    let (light, size) = (survey.light(&heights), canvas.size);
    let (lowest, highest) = extent(&heights);
    let contour_step = ((highest - lowest) / CONTOURS).ceil().max(1.0);
    let cell = |pixel: usize, axis: usize| {
        (pixel as f32 + 0.5) * survey.size[axis] as f32 / size[axis] as f32
    };
    let at = |field: &[f32], x, y| survey.between(field, cell(x, 0) - 0.5, cell(y, 1) - 0.5);
    let band = |x, y| ((at(&heights, x, y) + 0.5) / contour_step).floor();
    canvas.fill(|x, y| {
        let index = survey.index(cell(x, 0) as isize, cell(y, 1) as isize);
        let Some(surface) = survey.cells[index] else { return PAPER };
        let is_contour =
            survey.is_landscape() && (band(x, y) != band(x + 1, y) || band(x, y) != band(x, y + 1));
        let light = if survey.is_landscape() { at(&light, x, y) } else { light[index] * 0.5 };
        let light = light - if is_contour { 0.2 } else { 0.0 };
        match surface.water_depth {
            0 if light < 0.0 => dry_color(&surface).mix(SHADOW, -light * 0.55),
            0 => dry_color(&surface).mix(Color::WHITE, light * 0.75),
            depth => {
                // The bed shows faintly, and the water stays pale enough for blue marks.
                let water = SHALLOWS.mix(DEEPS, 0.75 - 15.0 / (19.0 + depth as f32));
                water.mix(if light < 0.0 { SHADOW } else { Color::WHITE }, light.abs() * 0.22)
            }
        }
    });
    survey.legend()
}

fn extent(field: &[f32]) -> (f32, f32) {
    field.iter().fold((f32::MAX, f32::MIN), |(low, high), &it| (low.min(it), high.max(it)))
}

pub fn dry_color(surface: &Surface) -> Color {
    if surface.height == 0 { PAPER } else { Color(surface.color).mix(PAPER, 0.6) }
}

/// The zone's columns: all of them, or one for each pixel where there are more.
struct Survey<'a> {
    size: [usize; 2],
    metres_per_cell: f32,
    cells: Vec<Option<Surface<'a>>>,
}

impl<'a> Survey<'a> {
    fn new(zone: Zone<'a>, pixels: [usize; 2]) -> Self {
        let [width, _, depth] = zone.size().map(|voxels| voxels as usize);
        let size = [width.min(pixels[0]), depth.min(pixels[1])];
        let cell = |index: usize| {
            let (x, z) = (index % size[0] * width / size[0], index / size[0] * depth / size[1]);
            zone.surface(x as i32, z as i32)
        };
        let cells = (0..size[0] * size[1]).map(cell).collect();
        Self { size, metres_per_cell: width.max(depth) as f32 / size[0].max(size[1]) as f32, cells }
    }

    /// Of the nearest cell.
    fn index(&self, x: isize, z: isize) -> usize {
        let [width, depth] = self.size.map(|cells| cells as isize);
        (z.clamp(0, depth - 1) * width + x.clamp(0, width - 1)) as usize
    }

    /// For each cell, a weighted sum of a field's values around it.
    fn filter(&self, field: &[f32], taps: &[(isize, isize, f32)]) -> Vec<f32> {
        let sum = |index: usize| {
            let (x, z) = ((index % self.size[0]) as isize, (index / self.size[0]) as isize);
            taps.iter().map(|(dx, dz, weight)| field[self.index(x + dx, z + dz)] * weight).sum()
        };
        (0..field.len()).map(sum).collect()
    }

    fn between(&self, field: &[f32], x: f32, z: f32) -> f32 {
        let (left, top) = (x.floor(), z.floor());
        let at = |dx, dz| field[self.index(left as isize + dx, top as isize + dz)];
        let along = |dz| at(0, dz) + (at(1, dz) - at(0, dz)) * (x - left);
        along(0) + (along(1) - along(0)) * (z - top)
    }

    /// Hills look better without the steps of whole voxels. On a small map, those are the point.
    fn is_landscape(&self) -> bool {
        self.size[0].max(self.size[1]) > 48
    }

    fn heights(&self) -> Vec<f32> {
        let height = |cell: &Option<Surface>| cell.map_or(0.0, |surface| surface.height as f32);
        let mut heights: Vec<_> = self.cells.iter().map(height).collect();
        for _ in 0..if self.is_landscape() { 2 } else { 0 } {
            heights = self.filter(&heights, &[(-1, 0, 0.3), (0, 0, 0.4), (1, 0, 0.3)]);
            heights = self.filter(&heights, &[(0, -1, 0.3), (0, 0, 0.4), (0, 1, 0.3)]);
        }
        heights
    }

    /// For each cell, from -1 in deep shade to 1 in full light.
    fn light(&self, heights: &[f32]) -> Vec<f32> {
        let slopes =
            self.filter(heights, &[(1, 0, 1.0), (-1, 0, -1.0), (0, 1, 1.0), (0, -1, -1.0)]);
        let (lowest, highest) = extent(heights);
        let light = |(slope, height): (&f32, &f32)| {
            let altitude = (height - (lowest + highest) / 2.0) / (highest - lowest).max(4.0);
            let light = slope * 0.45 / self.metres_per_cell + altitude * 0.5;
            light / (1.0 + light.abs())
        };
        slopes.iter().zip(heights).map(light).collect()
    }

    fn legend(&self) -> Vec<(String, Color)> {
        let mut shown = BTreeMap::new();
        for surface in self.cells.iter().flatten() {
            let (name, color) = match surface.water_depth {
                0 => (surface.material, dry_color(surface)),
                _ => ("water", SHALLOWS),
            };
            shown.entry(name).or_insert((0, color)).0 += 1;
        }
        let mut shown: Vec<_> = shown.into_iter().collect();
        shown.sort_by_key(|(_, (cells, _))| -cells);
        shown.into_iter().map(|(name, (_, color))| (name.into(), color)).collect()
    }
}
