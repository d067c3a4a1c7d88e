//! Densities: how far a voxel's centre is inside the ground.
//!
//! A density is never 0, and the voxel is solid exactly when it is positive. Only those near a
//! smooth surface are stored; the rest are `FULL` or `-FULL`, which the solid bit tells.

mod sizes;

use crate::bits::{self, Bits, COLUMNS};
pub use sizes::Sizes;

/// The density of a whole voxel: one that was filled, or that is far from any surface.
pub const FULL: i8 = 127;

/// Steps of density in a metre.
pub const PER_METRE: f32 = 64.0;

/// The density of a point that is this many metres inside the ground.
#[inline]
pub fn quantise(metres: f32) -> i8 {
    // Adding 2²³ rounds it into the low bits, which, unlike a cast, is one vector instruction.
    let size = ((metres.abs() * PER_METRE).clamp(1.0, FULL.into()) + 8_388_608.0).to_bits() as i8;
    if metres > 0.0 { size } else { -size }
}

/// Where the surface lies between the centres of a solid voxel and an open one, in either order:
/// 0 is at the first and 1 at the second. A whole voxel has it on its face.
#[inline]
pub fn crossing(from: i8, to: i8) -> f32 {
    if from.abs() == FULL || to.abs() == FULL {
        0.5
    } else {
        f32::from(from) / (f32::from(from) - f32::from(to))
    }
}

const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// The densities of eight whole voxels, by their solid bits.
static WHOLE: [[i8; 8]; 256] = {
    let mut table = [[-FULL; 8]; 256];
    let mut i = 0;
    while i < 256 * 8 {
        if (i / 8) >> (i % 8) & 1 == 1 {
            table[i / 8][i % 8] = FULL;
        }
        i += 1;
    }
    table
};

#[inline]
pub(crate) fn whole(solid: u32) -> [i8; 32] {
    let mut densities = [0; 32];
    for (eight, byte) in densities.as_chunks_mut().0.iter_mut().zip(solid.to_le_bytes()) {
        *eight = WHOLE[usize::from(byte)];
    }
    densities
}

/// A word with a bit for each value of a column that passes the test.
#[inline]
pub fn mask<T: Copy>(column: &[T; 32], test: impl Fn(T) -> bool) -> u32 {
    let mut flags = [0; 32];
    flags.iter_mut().zip(column).for_each(|(flag, &value)| *flag = u8::from(test(value)));
    // The product gathers the low bit of each byte in the top byte.
    let gather = |eight| (u64::from_le_bytes(eight) & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080);
    let eights = flags.as_chunks().0;
    u32::from_le_bytes(std::array::from_fn(|i| (gather(eights[i]) >> 56) as u8))
}

/// The sizes of a chunk's densities that are not whole, column after column.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Partial {
    pub present: Bits,
    starts: [u16; COLUMNS + 1],
    pub sizes: Vec<u8>,
}

impl Partial {
    pub fn empty() -> Self {
        Self { present: [0; _], starts: [0; _], sizes: Vec::new() }
    }

    /// There has to be a size for each bit.
    pub fn new(present: Bits, sizes: Vec<u8>) -> Self {
        let mut starts = [0; COLUMNS + 1];
        for (column, word) in present.iter().enumerate() {
            starts[column + 1] = starts[column] + word.count_ones() as u16;
        }
        Self { present, starts, sizes }
    }

    #[inline]
    fn range(&self, column: usize) -> std::ops::Range<usize> {
        self.starts[column].into()..self.starts[column + 1].into()
    }

    /// The size of one voxel's density.
    #[inline]
    pub fn size(&self, column: usize, y: i32) -> i8 {
        let present = self.present[column];
        if present >> y & 1 == 0 {
            return FULL;
        }
        self.sizes[self.range(column).start + (present & bits::below(y)).count_ones() as usize]
            as i8
    }

    /// Turns whole densities into the column's own.
    #[inline]
    pub fn refine(&self, column: usize, densities: &mut [i8; 32]) {
        for (y, &size) in bits::ones(self.present[column]).zip(&self.sizes[self.range(column)]) {
            densities[y] = if densities[y] > 0 { size as i8 } else { -(size as i8) };
        }
    }

    pub fn set(&mut self, column: usize, densities: &[i8; 32]) {
        let present = mask(densities, |density| density.unsigned_abs() < FULL as u8);
        let (old, count) = (self.range(column), present.count_ones() as usize);
        if count != old.len() {
            let (length, growth) = (self.sizes.len(), count.wrapping_sub(old.len()));
            self.sizes.resize(length + 32, 0);
            self.sizes.copy_within(old.end..length, old.start + count);
            self.sizes.truncate(length.wrapping_add(growth));
            for start in &mut self.starts[column + 1..] {
                *start = start.wrapping_add(growth as u16);
            }
        }
        for (size, y) in self.sizes[old.start..].iter_mut().zip(bits::ones(present)) {
            *size = densities[y].unsigned_abs().max(1);
        }
        self.present[column] = present;
    }
}
