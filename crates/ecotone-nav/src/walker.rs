//! The rules of walking: where a body can stand, and which steps it can take.

use ecotone_core::{Vec3, Voxel};
use ecotone_terrain::{Plane, Terrain};

use crate::footing::CORNER;

#[derive(Clone, Copy)]
pub(crate) struct Walker<'a> {
    pub terrain: &'a Terrain,
    /// What it cannot pass.
    pub plane: Plane,
    pub height: u8,
    pub climb: u8,
    pub drop: u8,
    pub wade: u8,
}

#[inline]
fn low_bits(count: u32) -> u64 {
    (1 << count) - 1
}

impl Walker<'_> {
    /// At least `span` bits of a column, from `y` up, set where movement is blocked.
    #[inline]
    fn blocked(&self, x: i32, y: i32, z: i32, span: u32) -> u64 {
        let low = u64::from(self.terrain.column(self.plane, x, y, z));
        if span <= 32 {
            return low;
        }
        low | u64::from(self.terrain.column(self.plane, x, y + 32, z)) << 32
    }

    #[inline]
    pub fn is_too_deep(&self, at: Voxel) -> bool {
        self.terrain.is(Plane::Water, at.offset(0, self.wade.into(), 0))
    }

    #[inline]
    pub fn has_headroom(&self, at: Voxel) -> bool {
        let height = self.height.into();
        self.blocked(at.x, at.y, at.z, height) & low_bits(height) == 0
    }

    #[inline]
    pub fn can_stand(&self, at: Voxel) -> bool {
        let span = u32::from(self.height) + 1;
        self.blocked(at.x, at.y - 1, at.z, span) & low_bits(span) == 1 && !self.is_too_deep(at)
    }

    /// The floor that the body reaches in a neighbouring column, ignoring corners. Only a body that
    /// climbs higher than it is tall can have a choice, and it takes the floor nearest `aim_y`.
    #[inline]
    fn enter(&self, from: Voxel, dx: i32, dz: i32, aim_y: i32) -> Option<Voxel> {
        let Self { height, climb, drop, .. } = *self;
        let (height, climb, level) = (u32::from(height), u32::from(climb), u32::from(drop) + 1);
        let bottom = from.offset(dx, -(level as i32), dz);
        let column = self.blocked(bottom.x, bottom.y, bottom.z, level + climb + height);
        let floor = |bit: u32| bottom.offset(0, bit as i32, 0);

        let mut best = None;
        let below = column & low_bits(level);
        if column >> level & low_bits(height) == 0 && below != 0 {
            best = Some(floor(below.ilog2() + 1)).filter(|&to| !self.is_too_deep(to));
            if climb <= height {
                return best;
            }
        }
        for rise in 1..=climb {
            let to = floor(level + rise);
            if column >> (level + rise - 1) & low_bits(height + 1) == 1
                && self.blocked(from.x, from.y, from.z, rise + height) & low_bits(rise + height)
                    == 0
                && best.is_none_or(|best| (to.y - aim_y).abs() < (best.y - aim_y).abs())
                && !self.is_too_deep(to)
            {
                best = Some(to);
            }
        }
        best
    }

    /// Where one step to a neighbouring column ends. A diagonal needs both ways round it.
    #[inline]
    pub fn step(&self, from: Voxel, dx: i32, dz: i32, aim_y: i32) -> Option<Voxel> {
        let to = self.enter(from, dx, dz, aim_y)?;
        (dx == 0 || dz == 0 || self.has_both_ways_round(from, to)).then_some(to)
    }

    fn has_both_ways_round(&self, from: Voxel, to: Voxel) -> bool {
        let (dx, dz) = (to.x - from.x, to.z - from.z);
        [(dx, 0), (0, dz)].into_iter().all(|(x, z)| {
            self.enter(from, x, z, to.y).and_then(|via| self.enter(via, dx - x, dz - z, to.y))
                == Some(to)
        })
    }

    /// Walks straight from the feet at `from` to the column of `to`, and gives the voxel where
    /// that ends. The height of `to` only settles a choice between floors.
    #[inline]
    pub fn walk(&self, from: Vec3, to: Vec3, mut visit: impl FnMut(Voxel)) -> Option<Voxel> {
        let (mut at, end) = (from.voxel(), to.voxel());
        let (run_x, run_z) = ((to.x - from.x).abs(), (to.z - from.z).abs());
        let (dx, dz) = ((end.x - at.x).signum(), (end.z - at.z).signum());
        let margin = CORNER * (run_x + run_z);
        while at.x != end.x || at.z != end.z {
            let gap_x = ((at.x + i32::from(dx > 0)) as f32 - from.x).abs();
            let gap_z = ((at.z + i32::from(dz > 0)) as f32 - from.z).abs();
            // Negative where the line meets the column's x face before its z face.
            let side = gap_x * run_z - gap_z * run_x;
            let along_x = at.x != end.x && (at.z == end.z || side <= margin);
            let along_z = at.z != end.z && (at.x == end.x || side >= -margin);
            at = self.step(at, dx * i32::from(along_x), dz * i32::from(along_z), end.y)?;
            visit(at);
        }
        Some(at)
    }
}
