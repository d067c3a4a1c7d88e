//! A chunk's stored densities, borrowed.

use super::{FULL, Partial};
use crate::bits;

/// The sizes of a chunk's densities that are not whole. The solid bits are their signs.
#[derive(Clone, Copy)]
pub struct Sizes<'a>(pub(crate) Option<&'a Partial>);

impl Sizes<'_> {
    /// The voxels of a column that have a size, and those sizes from the lowest. Anything may
    /// follow them.
    #[inline(always)]
    pub fn packed(self, column: usize) -> (u32, [u8; 32]) {
        let Some(partial) = self.0 else { return (0, [0; _]) };
        let onward = &partial.sizes[partial.range(column).start..];
        (partial.present[column], onward.first_chunk().copied().unwrap_or_else(|| padded(onward)))
    }

    /// One voxel's size. No branch depends on the voxel, since none could be foreseen.
    #[inline(always)]
    pub fn get(self, column: usize, y: usize) -> i8 {
        let Some(partial) = self.0 else { return FULL };
        let present = partial.present[column];
        let before = (present & bits::below(y as i32)).count_ones() as usize;
        let size = partial.sizes.get(partial.range(column).start + before).map_or(0, |&size| size);
        std::hint::select_unpredictable(present >> y & 1 == 1, size as i8, FULL)
    }
}

#[cold]
fn padded(last: &[u8]) -> [u8; 32] {
    let mut sizes = [0; _];
    sizes[..last.len()].copy_from_slice(last);
    sizes
}
