//! A cube of 32³ voxels: open for writing, or packed and shared.

use std::sync::Arc;

use ecotone_core::{Id, Voxel};
use ecotone_pack::catalog::{AIR, Material, WATER};

use crate::bits::{self, Bits};
use crate::density::{self, FULL, Partial};
use crate::palette::Palette;

/// A chunk that is being written, a column at a time. It starts as air.
///
/// `column` is a [`bits::column_index`], and `voxels` has a bit for each y.
#[derive(Clone)]
pub struct Chunk {
    pub(crate) solid: Bits,
    pub(crate) water: Bits,
    pub(crate) palette: Palette,
    pub(crate) partial: Partial,
}

/// A finished chunk. It never changes, so terrains and their snapshots share it, and equal voxels
/// always have equal parts.
#[derive(Clone, PartialEq, Eq)]
pub struct PackedChunk {
    /// With the voxels over the zone's top set.
    pub(crate) solid: Arc<Bits>,
    pub(crate) water: Arc<Bits>,
    pub(crate) detail: Arc<Detail>,
}

/// What the bit planes leave unsaid.
#[derive(Default, PartialEq, Eq)]
pub(crate) struct Detail {
    pub palette: Palette,
    pub partial: Option<Box<Partial>>,
}

impl Default for Chunk {
    fn default() -> Self {
        Self {
            solid: [0; _],
            water: [0; _],
            palette: Palette::default(),
            partial: Partial::empty(),
        }
    }
}

impl Chunk {
    #[inline]
    pub fn solid(&self, column: usize) -> u32 {
        self.solid[column]
    }

    #[inline]
    pub fn densities(&self, column: usize) -> [i8; 32] {
        let mut densities = density::whole(self.solid[column]);
        self.partial.refine(column, &mut densities);
        densities
    }

    /// Sets a column's densities. What becomes solid gets the solid `material`.
    #[inline]
    pub fn shape(&mut self, column: usize, densities: &[i8; 32], material: Id<Material>) {
        let was_open = !self.solid[column];
        self.set_densities(column, densities);
        self.paint(column, self.solid[column] & was_open, material);
    }

    /// The caller sees to it that each solid voxel has a material.
    #[inline]
    pub(crate) fn set_densities(&mut self, column: usize, densities: &[i8; 32]) {
        self.solid[column] = density::mask(densities, |density| density > 0);
        self.water[column] &= !self.solid[column];
        self.partial.set(column, densities);
    }

    /// Changes the material and keeps the shape: a solid material goes on those of the voxels that
    /// are solid, and air or water in those that are open.
    #[inline]
    pub fn paint(&mut self, column: usize, voxels: u32, material: Id<Material>) {
        let solid = voxels & self.solid[column];
        if material == AIR {
            self.water[column] &= !voxels;
        } else if material == WATER {
            self.water[column] |= voxels & !solid;
        } else if solid != 0 {
            self.palette.set(column, solid, material);
        }
    }

    /// Makes whole voxels of any material.
    #[inline]
    pub fn fill(&mut self, column: usize, voxels: u32, material: Id<Material>) {
        if self.partial.present[column] & voxels != 0 {
            let mut densities = self.densities(column);
            bits::ones(voxels).for_each(|y| densities[y] = FULL);
            self.partial.set(column, &densities);
        }
        if material == AIR || material == WATER {
            self.solid[column] &= !voxels;
        } else {
            self.solid[column] |= voxels;
            self.water[column] &= !voxels;
        }
        self.paint(column, voxels, material);
    }

    /// Finishes it. `room` is the way from its lowest corner to the zone's far corner, and what
    /// lies beyond that is dropped.
    pub fn pack(mut self, room: Voxel) -> PackedChunk {
        let lid = !bits::below(room.y);
        if room.x < 32 || room.y < 32 || room.z < 32 {
            for (x, z) in (0..32).flat_map(|z| (0..32).map(move |x| (x, z))) {
                let outside = if x < room.x && z < room.z { lid } else { u32::MAX };
                self.fill(bits::column_index(x, z), outside, AIR);
            }
        }
        let palette = self.palette.canonical(&self.solid, |material| material);
        self.partial.sizes.shrink_to_fit();
        let partial = (!self.partial.sizes.is_empty()).then(|| Box::new(self.partial));
        self.solid.iter_mut().for_each(|word| *word |= lid);
        PackedChunk {
            solid: bits::share(&self.solid),
            water: bits::share(&self.water),
            detail: Arc::new(Detail { palette, partial }),
        }
    }
}

impl PackedChunk {
    /// The solid voxels inside the zone.
    pub(crate) fn ground(&self, room: Voxel) -> Bits {
        let inside = bits::below(room.y);
        self.solid.map(|word| word & inside)
    }

    pub(crate) fn unpack(&self, room: Voxel) -> Chunk {
        Chunk {
            solid: self.ground(room),
            water: *self.water,
            palette: self.detail.palette.clone(),
            partial: self.detail.partial.as_deref().cloned().unwrap_or_else(Partial::empty),
        }
    }

    /// A column's densities. Only those of the `wanted` voxels, which are in the zone, are right.
    #[inline]
    pub(crate) fn densities(&self, column: usize, wanted: u32) -> [i8; 32] {
        let mut densities = density::whole(self.solid[column]);
        if let Some(partial) =
            self.detail.partial.as_ref().filter(|p| p.present[column] & wanted != 0)
        {
            partial.refine(column, &mut densities);
        }
        densities
    }

    /// A column's materials, likewise.
    #[inline]
    pub(crate) fn materials(&self, column: usize, wanted: u32) -> [Id<Material>; 32] {
        let (palette, mut materials) = (&self.detail.palette, [AIR; 32]);
        spread(&mut materials, self.water[column] & wanted, WATER);
        let mut left = self.solid[column] & wanted;
        while left != 0 {
            let place = palette.place(column, left.trailing_zeros() as usize);
            let voxels = palette.voxels_in_column(place, column, left);
            spread(&mut materials, voxels, palette.materials[place]);
            left &= !voxels;
        }
        materials
    }
}

#[inline]
fn spread(materials: &mut [Id<Material>; 32], mut voxels: u32, material: Id<Material>) {
    while voxels != 0 {
        let start = voxels.trailing_zeros();
        let end = start + (voxels >> start).trailing_ones();
        materials[start as usize..end as usize].fill(material);
        voxels &= !bits::below(end as i32);
    }
}
