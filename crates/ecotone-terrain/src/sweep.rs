//! A rough and quick walk along a segment, which finds where it may touch something.
//!
//! It goes by slices one voxel thick, along the level axis on which the segment goes furthest. In a
//! slice the segment is in one or two columns, whose whole span of heights is tested at once.

use std::hint::{cold_path, select_unpredictable};

use ecotone_core::{Voxel, VoxelBox};

use crate::bits::{self, Bits, COLUMNS};
use crate::segment::{FRACTION, Segment};
use crate::{CHUNK, Terrain};

/// The bits of a rough coordinate that are under one metre. So a chunk spans an `i32`.
const ROUGH: u32 = 27;
/// More than the error of a rough coordinate, which grows by about one unit with each slice.
const MARGIN: i64 = 1 << 15;

pub(crate) struct Sweep<const ALONG_X: bool> {
    /// The first slice, the next and the last, in voxels.
    first: i32,
    place: i32,
    last: i32,
    /// On the other level axis, a margin past where the segment enters the next slice.
    side: i64,
    /// Whether that slice lies in two chunks, and its column in the first is known to be clear.
    is_half_done: bool,
    /// A margin under the segment's lowest point in that slice.
    low: i64,
    /// What those two gain with each slice.
    side_step: i64,
    low_step: i64,
}

impl<const ALONG_X: bool> Sweep<ALONG_X> {
    /// The segment has to go a metre or more along that axis, and no further along the other.
    #[inline]
    pub fn new(segment: &Segment) -> Self {
        let (Segment { from, to }, [x, y, z]) = (segment, segment.way());
        let (ahead, aside) = Self::turned(x, z);
        let inverse = i128::from((1 << 62) / ahead);
        let slope = |rise: i64| ((i128::from(rise) * inverse) >> (62 - ROUGH)) as i64;
        let (side_step, low_step) = (slope(aside), slope(y));
        // A branch on a ray's direction would be mispredicted half of the time.
        let start = |axis: usize| select_unpredictable(ahead > 0, from[axis], to[axis]);
        let (begin, side) = Self::turned(start(0), start(2));
        let overshoot = begin & ((1 << FRACTION) - 1);
        let entry =
            |at: i64, step: i64| (at << (ROUGH - FRACTION)) - ((step * overshoot) >> FRACTION);
        Self {
            first: (begin >> FRACTION) as i32,
            place: (begin >> FRACTION) as i32,
            last: ((begin + ahead.abs() - 1) >> FRACTION) as i32,
            side: entry(side, side_step) + MARGIN,
            low: entry(start(1), low_step) + low_step.min(0) - MARGIN,
            is_half_done: false,
            side_step,
            low_step,
        }
    }

    #[inline]
    pub fn is_done(&self) -> bool {
        self.place > self.last
    }

    /// Where what is left begins.
    #[inline]
    pub fn chunk(&self) -> Voxel {
        Terrain::chunk_of(self.voxel(self.first_side(), self.low))
    }

    /// Passes what is surely clear, given the bits of [`Self::chunk`]. It stops at the end of the
    /// chunk or the segment, or else says false at a slice that needs the exact test.
    #[inline]
    pub fn skim(&mut self, bits: &Bits) -> bool {
        let (mut side, slices) = (Side::new(self.first_side()), self.slices_in_chunk());
        if slices == 0 || is_near_a_face(side.0) {
            return false;
        }
        let (mut low, span) = (self.low as u32, self.span() as u32);
        let most_heights = bits::below((span >> ROUGH) as i32 + 2);
        let is_free = |column: u32, low: u32| {
            column >> (low >> ROUGH) & most_heights == 0 || {
                cold_path();
                column & bits::between((low >> ROUGH) as i32, ((low + span) >> ROUGH) as i32) == 0
            }
        };
        let (ahead, aside) = Self::turned(1, CHUNK);
        let word = |column: i32| bits[column as usize % COLUMNS];
        let mut middle = (self.place & 31) * ahead + CHUNK / 2 * aside;
        let mut column = middle + side.voxels_from_middle() * aside;
        let mut step = if self.is_half_done { 0 } else { self.side_step as i32 };
        let mut left = slices;
        let (is_clear, is_half_done) = loop {
            let entered = word(column);
            let Some(next) = side.plus(step) else { break (is_free(entered, low), true) };
            (side, step) = (next, self.side_step as i32);
            column = middle + side.voxels_from_middle() * aside;
            if is_near_a_face(side.0) || !is_free(entered | word(column), low) {
                break (false, false);
            }
            (middle, column, left) = (middle + ahead, column + ahead, left - 1);
            low = low.wrapping_add(self.low_step as u32);
            if left == 0 {
                break (true, false);
            }
        };
        self.advance(slices - left);
        self.is_half_done = is_half_done;
        is_clear
    }

    /// How many slices are left before it ends, or leaves the chunk ahead, above or below.
    #[inline]
    fn slices_in_chunk(&self) -> i32 {
        let slices = self.last.min(self.place | 31) + 1 - self.place;
        let under = i64::from(self.low as u32);
        let over = i64::from(u32::MAX) - under - self.span();
        let (room, step) =
            (select_unpredictable(self.low_step < 0, under, over), self.low_step.abs());
        if over < 0 {
            0
        } else if step * i64::from(slices) <= room {
            slices
        } else {
            (room / step) as i32 + 1
        }
    }

    /// The voxels by which the segment enters and leaves the next slice, where those are sure.
    #[inline]
    pub fn surely_touched(&self) -> [Option<Voxel>; 2] {
        let is_whole = self.first < self.place && self.place < self.last;
        let voxel = |side: i64, y: i64| {
            (is_whole && !is_near_a_face(side as i32) && !is_near_a_face(y as i32))
                .then(|| self.voxel(side, y))
        };
        let y = self.low - self.low_step.min(0) + 2 * MARGIN;
        [voxel(self.side, y), voxel(self.side + self.side_step, y + self.low_step)]
    }

    /// Passes one slice, and gives all its voxels that the segment may touch.
    #[inline]
    pub fn take_slice(&mut self) -> VoxelBox {
        let min = self.voxel(self.side + self.side_step.min(0) - 2 * MARGIN, self.low);
        let max = self.voxel(self.side + self.side_step.max(0), self.low + self.span());
        self.advance(1);
        VoxelBox { min, max }
    }

    #[inline]
    fn first_side(&self) -> i64 {
        self.side + self.side_step * i64::from(self.is_half_done)
    }

    /// From `low` to a margin over the segment's highest point in a slice.
    #[inline]
    fn span(&self) -> i64 {
        self.low_step.abs() + 2 * MARGIN
    }

    #[inline]
    fn advance(&mut self, slices: i32) {
        self.place += slices;
        self.is_half_done = false;
        self.side += self.side_step * i64::from(slices);
        self.low += self.low_step * i64::from(slices);
    }

    #[inline]
    fn voxel(&self, side: i64, y: i64) -> Voxel {
        let (x, z) = Self::turned(self.place, (side >> ROUGH) as i32);
        Voxel::new(x, (y >> ROUGH) as i32, z)
    }

    /// Turns x and z into ahead and aside, or back.
    #[inline]
    fn turned<T>(a: T, b: T) -> (T, T) {
        if ALONG_X { (a, b) } else { (b, a) }
    }
}

/// A rough sideways coordinate from the middle of its chunk, so that leaving that is an overflow.
#[derive(Clone, Copy)]
struct Side(i32);

impl Side {
    #[inline]
    fn new(rough: i64) -> Self {
        Self(rough as i32 ^ i32::MIN)
    }

    #[inline]
    fn plus(self, step: i32) -> Option<Self> {
        self.0.checked_add(step).map(Self)
    }

    #[inline]
    fn voxels_from_middle(self) -> i32 {
        self.0 >> ROUGH
    }
}

/// Whether it is unsure which voxel a point is in, given a rough coordinate a margin past it.
#[inline]
fn is_near_a_face(rough: i32) -> bool {
    rough & ((1 << ROUGH) - 2 * MARGIN as i32) == 0
}
