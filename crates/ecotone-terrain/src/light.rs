//! Sunlight. It comes straight down, fades in water, and creeps a little way under cover.

use ecotone_core::{Voxel, math};

use crate::{Plane, Terrain, bits};

/// The most voxels that light goes under cover. A change to a voxel changes the light only in
/// columns this near to its own, at any height.
pub const LIGHT_REACH: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Daylight {
    /// The light on dry, open ground, from 0 to 1.
    pub sun: f32,
    /// The metres of water that halve it.
    pub half_depth: f32,
}

impl Default for Daylight {
    fn default() -> Self {
        Self { sun: 1.0, half_depth: 20.0 }
    }
}

impl Terrain {
    /// The light in a voxel, from 0 to 1. A solid one has none, and props cast no shade.
    #[inline]
    pub fn light(&self, voxel: Voxel) -> f32 {
        if self.daylight.sun == 0.0 || self.is(Plane::Solid, voxel) {
            return 0.0;
        }
        let steps = if self.is_under_sky(voxel) { Some(0) } else { self.steps_to_sky(voxel) };
        let open = steps.map_or(0.0, |steps| 1.0 - steps as f32 / (LIGHT_REACH + 1) as f32);
        let clear = match self.depth(voxel) {
            0 => 1.0,
            depth => math::exp(-std::f32::consts::LN_2 * depth as f32 / self.daylight.half_depth),
        };
        self.daylight.sun * open * open * clear
    }

    /// Whether no ground is at or over this voxel.
    #[inline]
    pub fn is_under_sky(&self, voxel: Voxel) -> bool {
        self.top(Plane::Solid, voxel.x, voxel.z).is_none_or(|top| top < voxel.y)
    }

    /// The fewest steps, face to face through open voxels, to one that is under the sky.
    fn steps_to_sky(&self, from: Voxel) -> Option<i32> {
        // With a border, so that every column that is visited has four neighbours.
        const SIDE: usize = 2 * LIGHT_REACH as usize + 3;
        let (low, middle) = (from.y - 16, SIDE * SIDE / 2);
        let mut reached = [0u32; SIDE * SIDE];
        let mut columns: [Option<(u32, u32)>; SIDE * SIDE] = [None; _];
        reached[middle] = 1 << 16;
        for steps in 1..=LIGHT_REACH {
            let last = reached;
            for z in -steps..=steps {
                for x in z.abs() - steps..=steps - z.abs() {
                    let i = (middle as i32 + z * SIDE as i32 + x) as usize;
                    let beside = last[i - 1] | last[i + 1] | last[i - SIDE] | last[i + SIDE];
                    let new = (beside | last[i] << 1 | last[i] >> 1) & !last[i];
                    if new == 0 {
                        continue;
                    }
                    let (open, sky) = *columns[i].get_or_insert_with(|| {
                        let (x, z) = (from.x + x, from.z + z);
                        let roof = self.top(Plane::Solid, x, z).unwrap_or(-1);
                        (!self.column(Plane::Solid, x, low, z), !bits::below(roof + 1 - low))
                    });
                    if new & open & sky != 0 {
                        return Some(steps);
                    }
                    reached[i] |= new & open;
                }
            }
        }
        None
    }
}
