//! A straight line between two points in fixed point, and the exact test of what it touches.

use std::hint::select_unpredictable;

use ecotone_core::{Vec3, Voxel, VoxelBox};
use ecotone_pack::limits::{ZONE_HEIGHT, ZONE_SIDE};

/// The bits of a coordinate that are under one metre.
pub(crate) const FRACTION: u32 = 16;
pub(crate) const METRE: i64 = 1 << FRACTION;
/// Every coordinate is nearer to zero than this many metres, so that no product overflows.
const REACH: f32 = 8192.0;
const _: () = assert!(ZONE_SIDE < REACH as i64);
const _: () = assert!(ZONE_HEIGHT < REACH as i64);

/// Its ends are no part of it.
#[derive(Clone, Copy)]
pub(crate) struct Segment {
    pub from: [i64; 3],
    pub to: [i64; 3],
}

impl Segment {
    /// `None` if an end is out of reach, or is not a number.
    #[inline]
    pub fn new(from: Vec3, to: Vec3) -> Option<Self> {
        let (from, to) = (from.to_array(), to.to_array());
        let is_near = from.iter().chain(&to).fold(true, |all, it| all & (it.abs() < REACH));
        is_near.then(|| Self { from: from.map(fixed), to: to.map(fixed) })
    }

    #[inline]
    pub fn way(&self) -> [i64; 3] {
        std::array::from_fn(|axis| self.to[axis] - self.from[axis])
    }

    /// The voxel that holds the point so many eighths of the way along.
    #[inline]
    pub fn voxel_at(&self, eighths: i64) -> Voxel {
        let blend = |axis: usize| self.from[axis] * (8 - eighths) + self.to[axis] * eighths;
        Voxel::from([0, 1, 2].map(|axis| (blend(axis) >> (FRACTION + 3)) as i32))
    }

    #[inline]
    pub fn is_point(&self) -> bool {
        self.from == self.to
    }

    /// Whether it is inside a zone of this size, and touches none of its sides.
    #[inline]
    pub fn is_within(&self, size: Voxel) -> bool {
        let fits = |axis: usize, side: i32| {
            let (from, to, side) = (self.from[axis], self.to[axis], i64::from(side) * METRE);
            let is_off_the_sides = ((from + to - 1) as u64) < (2 * side - 1) as u64;
            (from as u64 <= side as u64) & (to as u64 <= side as u64) & is_off_the_sides
        };
        fits(0, size.x) & fits(1, size.y) & fits(2, size.z)
    }

    /// The voxels that its bounding box touches.
    pub fn surroundings(&self) -> VoxelBox {
        let low = |axis: usize| self.from[axis].min(self.to[axis]) - 1;
        let high = |axis: usize| self.from[axis].max(self.to[axis]);
        let voxel = |point: [i64; 3]| Voxel::from(point.map(|it| (it >> FRACTION) as i32));
        VoxelBox { min: voxel([0, 1, 2].map(low)), max: voxel([0, 1, 2].map(high)) }
    }

    /// Whether it meets a box, whose faces, edges and corners count.
    ///
    /// On each axis it is between the box's faces for one stretch of its length. Stretches of a
    /// line have a common point if every two of them have, and those are compared without dividing.
    #[inline]
    pub fn touches(&self, solid: VoxelBox) -> bool {
        let (min, max, way) = (solid.min.to_array(), solid.max.to_array(), self.way());
        let stretch = |axis: usize| {
            let low = (i64::from(min[axis]) << FRACTION) - self.from[axis];
            let high = (i64::from(max[axis] + 1) << FRACTION) - self.from[axis];
            let pick = |back: i64, forth| select_unpredictable(way[axis] < 0, -back, forth);
            let (enter, leave) = (pick(high, low), pick(low, high));
            Stretch { enter, leave, length: way[axis].abs() }
        };
        let [x, y, z] = &[stretch(0), stretch(1), stretch(2)];
        let is_between_ends = x.is_between_ends() & y.is_between_ends() & z.is_between_ends();
        is_between_ends & x.meets(y) & y.meets(z) & z.meets(x)
    }
}

/// From `enter / length` to `leave / length` of the way along a segment.
struct Stretch {
    enter: i64,
    leave: i64,
    length: i64,
}

impl Stretch {
    #[inline]
    fn is_between_ends(&self) -> bool {
        // A segment that does not move on this axis lies on a face for all of its length.
        let still = i64::from(self.length == 0);
        (self.leave + still > 0) & (self.enter - still < self.length)
    }

    #[inline]
    fn meets(&self, other: &Self) -> bool {
        let times = |a, b| i128::from(a) * i128::from(b);
        (times(self.enter, other.length) <= times(other.leave, self.length))
            & (times(other.enter, self.length) <= times(self.leave, other.length))
    }
}

/// Rounds to the nearest, by adding a number so large that the sum's last bit is worth one unit.
#[inline]
fn fixed(metres: f32) -> i64 {
    const LARGE: f64 = (3u64 << (51 - FRACTION)) as f64;
    (f64::from(metres) + LARGE).to_bits() as i64 - LARGE.to_bits() as i64
}
