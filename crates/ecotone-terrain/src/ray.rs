//! The one ray, for sight, shots, cover and blasts.
//!
//! It is cut into slices one voxel thick, across the level axis on which it goes furthest. A rough
//! sum, with a margin for its error, tells which voxels of a slice it may touch. Nearly always they
//! are in two columns and are clear. Only those that are set get the exact test, which alone
//! decides, so the answer does not depend on the direction.

use std::sync::Arc;

use ecotone_core::{Vec3, Voxel, VoxelBox};

use crate::bits::{self, Bits, column_index};
use crate::segment::{FRACTION, Segment};
use crate::{CHUNK, Plane, Terrain};

/// The bits of a rough coordinate that are under one metre.
const ROUGH: u32 = 29;
/// A rough sum is off by under one unit for each slice, and there are at most this many.
const MARGIN: i64 = (1 << 17) + 2;
/// Over this many slices it pays to look first whether the ray goes through a hill.
const LONG: i64 = 8;

impl Terrain {
    /// Whether the line between two points touches no voxel that is set. A face, an edge or a
    /// corner is touched too, but the two ends touch nothing.
    ///
    /// The ends are rounded to 1/65,536 m, and from there it is exact, and the same both ways. It is
    /// never clear if a coordinate is not a number, or is over 65,536 m from zero.
    pub fn is_clear(&self, plane: Plane, from: Vec3, to: Vec3) -> bool {
        let Some(segment) = Segment::new(from, to) else { return false };
        let [x, y, z] = segment.way().map(i64::abs);
        let is_set_at = |quarters| self.is(plane, segment.voxel_at(quarters));
        if x.max(z) >= LONG << FRACTION && is_set_at(1) | is_set_at(2) | is_set_at(3) {
            return false;
        }
        if x | z == 0 {
            y == 0 || !self.stops(plane, &segment, segment.surroundings(0))
        } else if x >= z {
            self.is_clear_along::<0>(plane, segment)
        } else {
            self.is_clear_along::<2>(plane, segment)
        }
    }

    #[inline]
    fn is_clear_along<const AXIS: usize>(&self, plane: Plane, segment: Segment) -> bool {
        let Segment { from, to } = segment;
        let (from, to) = if from[AXIS] < to[AXIS] { (from, to) } else { (to, from) };
        let around = segment.surroundings((MARGIN >> (ROUGH - FRACTION - 1)) + 1);
        let is_inside = self.contains(around.min) & self.contains(around.max);
        let grid = Grid::new(self, plane);
        let passes = |slice: Slice<AXIS>| {
            is_inside && grid.is_surely_clear(slice) || !self.stops(plane, &segment, slice.voxels())
        };

        let (first, last) = (from[AXIS] >> FRACTION, (to[AXIS] - 1) >> FRACTION);
        let across = |point: [i64; 3]| [point[2 - AXIS], point[1]];
        let [start, end] = [from, to].map(|it| across(it).map(|it| it << (ROUGH - FRACTION)));
        if first == last {
            return passes(Slice::between(first, start, end));
        }
        let slope = [0, 1].map(|i| ((end[i] - start[i]) << FRACTION) / (to[AXIS] - from[AXIS]));
        let at = |place: i64| {
            let gone = (place << FRACTION) - from[AXIS];
            [0, 1].map(|i| start[i] + ((slope[i] * gone) >> FRACTION))
        };
        let entry = at(first + 1);
        let mut slice = Slice::between(first + 1, entry, [0, 1].map(|i| entry[i] + slope[i]));
        while slice.place < last {
            if !passes(slice) {
                return false;
            }
            slice.advance(slope);
        }
        passes(Slice::between(first, start, entry)) && passes(Slice::between(last, at(last), end))
    }

    /// Whether the segment touches a voxel of the area that is set.
    #[inline(never)]
    fn stops(&self, plane: Plane, segment: &Segment, area: VoxelBox) -> bool {
        let VoxelBox { min, max } = area;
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

/// Bounds on a ray where it is at one voxel's `place` on `AXIS`: sideways and upwards, and rough.
#[derive(Clone, Copy)]
struct Slice<const AXIS: usize> {
    place: i64,
    low: [i64; 2],
    high: [i64; 2],
}

impl<const AXIS: usize> Slice<AXIS> {
    #[inline]
    fn between(place: i64, a: [i64; 2], b: [i64; 2]) -> Self {
        let low = [0, 1].map(|i| a[i].min(b[i]) - MARGIN);
        let high = [0, 1].map(|i| a[i].max(b[i]) + MARGIN);
        Self { place, low, high }
    }

    #[inline]
    fn advance(&mut self, slope: [i64; 2]) {
        self.place += 1;
        self.low = [0, 1].map(|i| self.low[i] + slope[i]);
        self.high = [0, 1].map(|i| self.high[i] + slope[i]);
    }

    #[inline]
    fn voxels(self) -> VoxelBox {
        let voxel = |corner: [i64; 2]| {
            let (place, [side, y]) = (self.place as i32, corner.map(|it| (it >> ROUGH) as i32));
            if AXIS == 0 { Voxel::new(place, y, side) } else { Voxel::new(side, y, place) }
        };
        VoxelBox { min: voxel(self.low), max: voxel(self.high) }
    }
}

/// One plane's chunks, for reading inside the zone with no care for its edges.
struct Grid<'a> {
    chunks: &'a [Arc<Bits>],
    /// From a chunk to the next along x, and along z.
    strides: [usize; 2],
}

impl<'a> Grid<'a> {
    #[inline]
    fn new(terrain: &'a Terrain, plane: Plane) -> Self {
        let origin = terrain.slot(Voxel::default());
        let strides = [[1, 0, 0], [0, 0, 1]].map(|next| terrain.slot(next.into()) - origin);
        Self { chunks: &terrain.planes[plane as usize][origin..], strides }
    }

    /// False also for a slice that is over two columns wide, or reaches into the chunk above.
    #[inline(always)]
    fn is_surely_clear<const AXIS: usize>(&self, slice: Slice<AXIS>) -> bool {
        let VoxelBox { min, max } = slice.voxels();
        let word = |x: i32, z: i32| {
            let pile = (x >> 5) as usize * self.strides[0] + (z >> 5) as usize * self.strides[1];
            self.chunks[pile + (min.y >> 5) as usize][column_index(x, z)]
        };
        let either = u64::from(word(min.x, min.z) | word(max.x, max.z)) | 1 << CHUNK;
        let headroom = (either >> (min.y & 31)).trailing_zeros() as i32;
        headroom > max.y - min.y && max.x - min.x + max.z - min.z < 2
    }
}
