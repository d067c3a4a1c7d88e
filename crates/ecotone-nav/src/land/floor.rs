//! The floors of a column, and the rule of steps between them as plain arithmetic.

use ecotone_core::Voxel;
use ecotone_terrain::bits;

use crate::walker::Walker;

/// A voxel that the body can stand in.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Floor {
    pub y: u16,
    /// The open voxels from it upwards, counted to 32, which is the most that a step needs.
    pub head: u16,
}

/// Gives the floors of a column, from the lowest. There are none outside the zone.
#[inline]
pub(super) fn each_floor(walker: Walker, x: i32, z: i32, mut visit: impl FnMut(Floor)) {
    let column = |y| walker.terrain.column(walker.plane, x, y, z);
    let mut under = 1;
    for base in (0..walker.terrain.size().y).step_by(32) {
        let blocked = column(base);
        for y in bits::ones(!blocked & (blocked << 1 | under)).map(|bit| base + bit as i32) {
            let head = column(y).trailing_zeros() as u16;
            if head >= walker.height.into() && !walker.is_too_deep(Voxel::new(x, y, z)) {
                visit(Floor { y: y as u16, head });
            }
        }
        under = blocked >> 31;
    }
}

/// The measures that decide a step.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Gait {
    height: u16,
    climb: u16,
    drop: u16,
}

impl Gait {
    pub fn of(walker: Walker) -> Self {
        Self { height: walker.height.into(), climb: walker.climb.into(), drop: walker.drop.into() }
    }

    /// Whether it can enter a floor of a neighbouring column, ignoring corners.
    #[inline]
    pub fn allows(self, from: Floor, to: Floor) -> bool {
        (to.y <= from.y + self.climb)
            & (from.y <= to.y + self.drop)
            & (from.y.max(to.y) + self.height <= (from.y + from.head).min(to.y + to.head))
    }
}
