//! A box of voxels copied into flat arrays, for meshing and brushes.

use ecotone_core::{Id, Voxel, VoxelBox};
use ecotone_pack::catalog::{AIR, Material, WATER};

use crate::bits::{self, column_index};
use crate::density::FULL;
use crate::{Plane, Terrain};

/// Voxels in the order of [`VoxelBox::voxels`]: y runs fastest, then x, then z. Those outside the
/// zone are air. Keep one and copy into it again, and nothing is allocated.
#[derive(Clone, Default)]
pub struct Window {
    pub origin: Voxel,
    pub size: Voxel,
    pub densities: Vec<i8>,
    pub materials: Vec<Id<Material>>,
}

impl Window {
    /// Where a voxel of the copied box is in the arrays.
    #[inline]
    pub fn index(&self, voxel: Voxel) -> usize {
        let Voxel { x, y, z } = voxel.offset(-self.origin.x, -self.origin.y, -self.origin.z);
        ((z * self.size.x + x) * self.size.y + y) as usize
    }

    /// Copies densities and materials, such as those of `Terrain::chunk_bounds(chunk).grown(1)`.
    pub fn copy(&mut self, terrain: &Terrain, area: VoxelBox) {
        self.copy_densities(terrain, area);
        self.materials.resize(self.densities.len(), AIR);
        for (chunk, part) in terrain.chunks_in(area) {
            self.copy_materials(terrain, terrain.slot(chunk), part);
        }
    }

    /// Copies densities alone, and leaves `materials` empty.
    pub fn copy_densities(&mut self, terrain: &Terrain, area: VoxelBox) {
        self.origin = area.min;
        self.size = area.max.offset(1 - area.min.x, 1 - area.min.y, 1 - area.min.z);
        self.materials.clear();
        self.densities.clear();
        self.densities.resize((self.size.x * self.size.y * self.size.z) as usize, -FULL);
        for (chunk, VoxelBox { min, max }) in terrain.chunks_in(area) {
            let slot = terrain.slot(chunk);
            let (solid, detail) =
                (&terrain.planes[Plane::Solid as usize][slot], &terrain.details[slot]);
            let (low, count) = ((min.y & 31) as usize, (max.y - min.y + 1) as usize);
            for z in min.z..=max.z {
                for x in min.x..=max.x {
                    let (column, start) = (column_index(x, z), self.index(Voxel::new(x, min.y, z)));
                    let densities = detail.densities(column, solid[column]);
                    self.densities[start..][..count].copy_from_slice(&densities[low..][..count]);
                }
            }
        }
    }

    fn copy_materials(&mut self, terrain: &Terrain, slot: usize, part: VoxelBox) {
        let VoxelBox { min, max } = part;
        let palette = &terrain.details[slot].palette;
        let (low, wanted) = (min.y & 31, bits::between(min.y & 31, max.y & 31));
        for z in min.z..=max.z {
            for x in min.x..=max.x {
                let (column, start) = (column_index(x, z), self.index(Voxel::new(x, min.y, z)));
                let word = |plane: Plane| terrain.planes[plane as usize][slot][column] & wanted;
                let out = &mut self.materials[start..];
                write_runs(out, word(Plane::Water) >> low, WATER);
                let mut left = word(Plane::Solid);
                while left != 0 {
                    let place = palette.place(column, left.trailing_zeros() as usize);
                    let voxels = palette.voxels_in_column(place, column, left);
                    write_runs(out, voxels >> low, palette.materials[place]);
                    left &= !voxels;
                }
            }
        }
    }
}

#[inline]
fn write_runs(out: &mut [Id<Material>], mut voxels: u32, material: Id<Material>) {
    while voxels != 0 {
        let start = voxels.trailing_zeros();
        let end = start + (voxels >> start).trailing_ones();
        out[start as usize..end as usize].fill(material);
        voxels &= !bits::below(end as i32);
    }
}
