//! A box of a zone, seen from above or from the side.

use std::array::from_fn;

use ecotone::Zone;

use crate::map::canvas::Canvas;
use crate::map::relief::{self, DEEPS, PAPER, SHADOW, SHALLOWS};
use crate::palette::Color;

pub const SOLID: Color = Color::hex(0x565c66);
const MOST_PIXELS_PER_METRE: f32 = 56.0;
/// How far down a view from above looks for the floor.
const SOUNDING: i32 = 12;

#[derive(Clone, Copy)]
pub struct View {
    /// Those of the zone that run to the right and down the page. But y runs up.
    pub axes: [usize; 2],
    pub corner: [i32; 3],
    pub size: [i32; 3],
    /// Pixels for each metre.
    pub scale: f32,
    /// Where along the third axis the zone is cut open. `None` shows all of its surface.
    pub cut: Option<i32>,
}

impl View {
    /// As large as fits in some pixels.
    pub fn fitted(self, room: [f32; 2]) -> Self {
        let [across, down] = from_fn(|side| room[side] / self.size[self.axes[side]] as f32);
        let scale = across.min(down).min(MOST_PIXELS_PER_METRE);
        Self { scale: if scale > 2.0 { scale.floor() } else { scale }, ..self }
    }

    pub fn depth_axis(&self) -> usize {
        3 - self.axes[0] - self.axes[1]
    }

    pub fn pixels(&self) -> [usize; 2] {
        self.axes.map(|axis| ((self.size[axis] as f32 * self.scale).round() as usize).max(1))
    }

    pub fn project(&self, at: [f32; 3]) -> [f32; 2] {
        self.axes.map(|axis| {
            let metres = at[axis] - self.corner[axis] as f32;
            self.scale * if axis == 1 { self.size[1] as f32 - metres } else { metres }
        })
    }

    /// Whether a point is in the box, along the line of sight.
    pub fn reaches(&self, at: [f32; 3]) -> bool {
        let axis = self.depth_axis();
        (0.0..=self.size[axis] as f32).contains(&(at[axis] - self.corner[axis] as f32))
    }

    pub fn ground(&self, zone: Zone) -> Canvas {
        let mut canvas = Canvas::new(self.pixels());
        let Some(cut) = self.cut else {
            relief::paint(&mut canvas, zone);
            return canvas;
        };
        // A cell for each voxel, or for each pixel where there are fewer of those.
        let (pixels, voxels) = (canvas.size, self.axes.map(|axis| self.size[axis] as usize));
        let cells: [usize; 2] = from_fn(|side| voxels[side].min(pixels[side]));
        let color = |index: usize| {
            let mut voxel = [cut; 3];
            for (side, cell) in [index % cells[0], index / cells[0]].into_iter().enumerate() {
                let (axis, step) = (self.axes[side], (cell * voxels[side] / cells[side]) as i32);
                voxel[axis] =
                    self.corner[axis] + if axis == 1 { self.size[1] - 1 - step } else { step };
            }
            if self.axes[1] == 1 { self.side_color(zone, voxel) } else { plan_color(zone, voxel) }
        };
        let colors: Vec<_> = (0..cells[0] * cells[1]).map(color).collect();
        let cell = |pixel: usize, side: usize| pixel * cells[side] / pixels[side];
        canvas.fill(|x, y| {
            let color = colors[cell(y, 1) * cells[0] + cell(x, 0)];
            let is_edge = cell(x + 1, 0) != cell(x, 0) || cell(y + 1, 1) != cell(y, 1);
            if is_edge && self.scale >= 12.0 { color.mix(SHADOW, 0.08) } else { color }
        });
        canvas
    }

    /// What lies before and behind the cut shows faintly.
    fn side_color(&self, zone: Zone, voxel: [i32; 3]) -> Color {
        if zone.is_solid(voxel) {
            return SOLID;
        }
        let axis = self.depth_axis();
        let samples = self.size[axis].min(32);
        let solids = (0..samples).filter(|sample| {
            let depth = self.corner[axis] + sample * self.size[axis] / samples;
            zone.is_solid(from_fn(|it| if it == axis { depth } else { voxel[it] }))
        });
        let open = if zone.water(voxel).is_some() { SHALLOWS.mix(PAPER, 0.3) } else { PAPER };
        open.mix(SOLID, 0.5 * solids.count() as f32 / samples as f32)
    }
}

/// A solid with room on top is lighter than a wall, and a floor is darker the farther down it is.
fn plan_color(zone: Zone, [x, y, z]: [i32; 3]) -> Color {
    let ground = zone.surface(x, z).map_or(PAPER, |surface| relief::dry_color(&surface));
    let open = (0..SOUNDING).take_while(|down| !zone.is_solid([x, y - down, z])).count() as i32;
    let depth = open as f32 / SOUNDING as f32;
    match open {
        0 if zone.is_solid([x, y + 1, z]) => SOLID,
        0 => SOLID.mix(ground, 0.72),
        _ if zone.water([x, y + 1 - open, z]).is_some() => {
            SHALLOWS.mix(PAPER, 0.4).mix(DEEPS, depth * 0.5)
        }
        _ => ground.mix(SHADOW, depth * 0.4 - 0.03),
    }
}
