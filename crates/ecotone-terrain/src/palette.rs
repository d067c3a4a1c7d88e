//! The materials of a chunk's solid voxels.

use ecotone_core::Id;
use ecotone_pack::catalog::Material;

use crate::bits::{self, Bits};

/// Each solid voxel has a place in `materials`, and slice `n` holds bit `n` of those places.
/// So one material needs no slice, and each doubling needs one more.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Palette {
    pub materials: Vec<Id<Material>>,
    pub slices: Vec<Bits>,
}

/// The slices that tell this many materials apart.
pub(crate) fn slices_for(materials: usize) -> usize {
    materials.next_power_of_two().trailing_zeros() as usize
}

impl Palette {
    /// The material of a solid voxel.
    #[inline]
    pub fn get(&self, column: usize, y: usize) -> Id<Material> {
        self.materials[self.place(column, y)]
    }

    #[inline]
    pub fn place(&self, column: usize, y: usize) -> usize {
        let bits = self.slices.iter().rev().map(|slice| (slice[column] >> y & 1) as usize);
        bits.fold(0, |place, bit| place << 1 | bit)
    }

    #[inline]
    pub fn set(&mut self, column: usize, voxels: u32, material: Id<Material>) {
        let known = self.materials.iter().position(|&known| known == material);
        let place = known.unwrap_or_else(|| {
            self.materials.push(material);
            self.slices.resize(slices_for(self.materials.len()), [0; _]);
            self.materials.len() - 1
        });
        for (bit, slice) in self.slices.iter_mut().enumerate() {
            slice[column] =
                slice[column] & !voxels | if place >> bit & 1 == 1 { voxels } else { 0 };
        }
    }

    /// Which of a column's `solid` voxels have the material at `place`.
    #[inline]
    pub fn voxels_in_column(&self, place: usize, column: usize, solid: u32) -> u32 {
        let slices = self.slices.iter().enumerate();
        slices.fold(solid, |found, (bit, slice)| found & (slice[column] ^ flip(place, bit)))
    }

    /// Which of the `solid` voxels have the material at `place`.
    pub fn voxels(&self, place: usize, solid: &Bits) -> Bits {
        let mut found = *solid;
        for (bit, slice) in self.slices.iter().enumerate() {
            let flip = flip(place, bit);
            found.iter_mut().zip(slice).for_each(|(found, word)| *found &= word ^ flip);
        }
        found
    }

    /// The one form of these voxels: only materials in use, in the order of `key`, and no bit set
    /// for an open voxel.
    pub fn canonical<K: Ord>(&self, solid: &Bits, key: impl Fn(Id<Material>) -> K) -> Self {
        let mut places: Vec<usize> = (0..self.materials.len()).collect();
        places.sort_by_key(|&place| (key(self.materials[place]), place));
        let mut tidy = Self::default();
        for place in places {
            let voxels = self.voxels(place, solid);
            if !bits::is_empty(&voxels) {
                tidy.add(self.materials[place], &voxels);
            }
        }
        tidy.slices.shrink_to_fit();
        tidy
    }

    /// Gives the last material, or a new last one, to voxels that have none yet.
    fn add(&mut self, material: Id<Material>, voxels: &Bits) {
        if self.materials.last() != Some(&material) {
            self.materials.push(material);
            self.slices.resize(slices_for(self.materials.len()), [0; _]);
        }
        let place = self.materials.len() - 1;
        for (bit, slice) in self.slices.iter_mut().enumerate() {
            if place >> bit & 1 == 1 {
                slice.iter_mut().zip(voxels).for_each(|(word, voxels)| *word |= voxels);
            }
        }
    }
}

/// What turns a slice's word into the voxels that agree with this bit of `place`.
#[inline]
fn flip(place: usize, bit: usize) -> u32 {
    if place >> bit & 1 == 1 { 0 } else { u32::MAX }
}
