//! A chunk as it is stored, borrowed, for those who read many voxels at once.

use ecotone_core::{Id, Voxel};
use ecotone_pack::catalog::Material;

use crate::bits::{self, Bits};
use crate::density::Sizes;
use crate::palette::Palette;
use crate::{Plane, Terrain};

/// A word for each column along x, with a bit for each y.
pub type Row = [u32; 32];

/// Rows are named by their z in the chunk. Voxels outside the zone are open.
#[derive(Clone, Copy)]
pub struct ChunkView<'a> {
    solid: &'a Bits,
    under_lid: u32,
    palette: &'a Palette,
    pub sizes: Sizes<'a>,
}

impl Terrain {
    /// The chunk has to be in the zone.
    #[inline]
    pub fn view(&self, chunk: Voxel) -> ChunkView<'_> {
        let detail = &self.details[self.slot(chunk)];
        ChunkView {
            solid: self.bits(Plane::Solid, chunk),
            under_lid: bits::below(self.room(chunk).y),
            palette: &detail.palette,
            sizes: Sizes(detail.partial.as_deref()),
        }
    }
}

impl<'a> ChunkView<'a> {
    /// The materials of the solid voxels.
    #[inline]
    pub fn materials(&self) -> &'a [Id<Material>] {
        &self.palette.materials
    }

    #[inline(always)]
    pub fn solid(&self, z: usize) -> Row {
        let mut row = self.solid.as_chunks().0[z];
        row.iter_mut().for_each(|word| *word &= self.under_lid);
        row
    }

    /// The solid voxels whose material is at this place in [`Self::materials`].
    #[inline(always)]
    pub fn made_of(&self, place: usize, z: usize) -> Row {
        let mut row = self.solid(z);
        for (bit, slice) in self.palette.slices.iter().enumerate() {
            let (words, flip): (&Row, _) =
                (&slice.as_chunks().0[z], (place as u32 >> bit & 1).wrapping_sub(1));
            row.iter_mut().zip(words).for_each(|(found, word)| *found &= word ^ flip);
        }
        row
    }
}
