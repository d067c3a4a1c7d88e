//! A bit for each voxel of a chunk and its apron, as a vertical word for each column.

use std::ops::Range;

use ecotone_core::Voxel;
use ecotone_terrain::CHUNK;

/// The furthest that a voxel has a say in the ground's triangles.
pub(crate) const APRON: usize = 4;

/// Voxels along each edge of a chunk with its apron.
pub(crate) const SIDE: usize = CHUNK as usize + 2 * APRON;

/// Bit `y` of word `z * SIDE + x`, all counted from the apron's lowest corner.
pub(crate) type Columns = [u64; SIDE * SIDE];

/// The places along an axis of the chunk and a margin round it.
#[inline]
pub(crate) fn within(margin: usize) -> Range<usize> {
    APRON - margin..SIDE - APRON + margin
}

/// A word with these bits set.
#[inline]
pub(crate) fn word(bits: &Range<usize>) -> u64 {
    (1 << bits.end) - (1 << bits.start)
}

/// The places of the set bits, from the lowest.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        place
    })
}

/// A column and those after it along x, z and both.
#[inline(always)]
pub(crate) fn square(columns: &Columns, column: usize) -> [u64; 4] {
    [columns[column], columns[column + 1], columns[column + SIDE], columns[column + SIDE + 1]]
}

/// Where a chunk and its apron lie in the zone.
pub(crate) struct Frame {
    /// The apron's lowest corner.
    pub origin: Voxel,
    /// The places that are in the zone, along each axis.
    pub zone: [Range<usize>; 3],
}

impl Frame {
    /// `None` for a chunk outside the zone.
    pub fn new(size: Voxel, chunk: Voxel) -> Option<Self> {
        let (size, chunk) = (size.to_array(), chunk.to_array());
        (0..3).all(|axis| (0..=(size[axis] - 1) / CHUNK).contains(&chunk[axis])).then(|| {
            let origin = chunk.map(|place| place * CHUNK - APRON as i32);
            let place = |axis: usize, at: i32| (at - origin[axis]).clamp(0, SIDE as i32) as usize;
            let zone = [0, 1, 2].map(|axis| place(axis, 0)..place(axis, size[axis]));
            Self { origin: origin.into(), zone }
        })
    }

    #[inline(always)]
    pub fn voxel(&self, column: usize, y: usize) -> Voxel {
        self.voxel_at([column % SIDE, y, column / SIDE])
    }

    #[inline(always)]
    pub fn voxel_at(&self, [x, y, z]: [usize; 3]) -> Voxel {
        self.origin.offset(x as i32, y as i32, z as i32)
    }
}

/// Whether the voxels within a margin of the chunk are both solid and open, and so have a surface.
/// The rest have to be clear.
#[inline(always)]
pub(crate) fn has_surface(solid: &Columns, margin: usize) -> bool {
    let (wanted, mut any, mut all) = (within(margin), 0, u64::MAX);
    for z in wanted.clone() {
        for column in &solid[z * SIDE..][wanted.clone()] {
            (any, all) = (any | column, all & column);
        }
    }
    any != 0 && all != word(&wanted)
}
