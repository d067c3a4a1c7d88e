//! The one ray, for sight, shots, cover and blasts.
//!
//! A [`Sweep`] skims over the stretches where it is surely clear, and finds most hits. Whatever is
//! in doubt gets the exact test, so the answer does not depend on the direction.

use ecotone_core::{Vec3, Voxel, VoxelBox};

use crate::bits::{self, Bits};
use crate::segment::{METRE, Segment};
use crate::sweep::Sweep;
use crate::{CHUNK, Plane, Terrain};

/// From this length it pays to look first whether the ray goes through a hill.
const LONG: i64 = 16 * METRE;

impl Terrain {
    /// Whether the line between two points touches no voxel that is set. A face, an edge or a
    /// corner is touched too, but the two ends touch nothing.
    ///
    /// The ends are rounded to 1/65,536 m, and from there it is exact, and the same both ways. It is
    /// never clear if a coordinate is not a number, or is 8,192 m or more from zero.
    pub fn is_clear(&self, plane: Plane, from: Vec3, to: Vec3) -> bool {
        let Some(segment) = Segment::new(from, to) else { return false };
        let [x, _, z] = segment.way();
        let length = x.abs().max(z.abs());
        if segment.is_within(self.size()) {
            let is_set_at = |eighths| self.is_at(plane, segment.voxel_at(eighths));
            if length >= LONG && is_set_at(3) | is_set_at(5) {
                return false;
            }
        } else if plane.is_set_outside() {
            return segment.is_point();
        }
        if length < METRE {
            return segment.is_point() || !self.stops(plane, &segment, segment.surroundings());
        }
        if x.abs() >= z.abs() {
            self.is_clear_along::<true>(plane, &segment)
        } else {
            self.is_clear_along::<false>(plane, &segment)
        }
    }

    #[inline]
    fn is_clear_along<const X: bool>(&self, plane: Plane, segment: &Segment) -> bool {
        let mut sweep = Sweep::<X>::new(segment);
        while !sweep.is_done() {
            if sweep.skim(self.bits_anywhere(plane, sweep.chunk())) {
                continue;
            }
            let [entry, exit] = sweep.surely_touched();
            let is_set = |voxel: Option<Voxel>| voxel.is_some_and(|voxel| self.is(plane, voxel));
            if is_set(entry) | is_set(exit) || self.stops(plane, segment, sweep.take_slice()) {
                return false;
            }
        }
        true
    }

    #[inline]
    fn bits_anywhere(&self, plane: Plane, chunk: Voxel) -> &Bits {
        static EMPTY: Bits = [0; _];
        if self.has_chunk(chunk) { self.bits(plane, chunk) } else { &EMPTY }
    }

    /// Whether the segment touches a set voxel that is in the area and in the zone.
    #[inline(never)]
    fn stops(&self, plane: Plane, segment: &Segment, area: VoxelBox) -> bool {
        let Some(VoxelBox { min, max }) = area.intersection(&self.bounds()) else { return false };
        for z in min.z..max.z + 1 {
            for x in min.x..max.x + 1 {
                let mut y = min.y;
                while y <= max.y {
                    let word = self.column(plane, x, y, z) & bits::below(max.y + 1 - y);
                    if word == 0 {
                        y += CHUNK;
                        continue;
                    }
                    let gap = word.trailing_zeros();
                    let foot = Voxel::new(x, y + gap as i32, z);
                    y = foot.y + (word >> gap).trailing_ones() as i32;
                    if segment.touches(VoxelBox { min: foot, max: foot.with_y(y - 1) }) {
                        return true;
                    }
                }
            }
        }
        false
    }
}
