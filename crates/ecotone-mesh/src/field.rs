//! What the mesher asks of a zone's voxels.

use ecotone_core::{Id, Voxel, VoxelBox};
use ecotone_pack::catalog::Material;
use ecotone_terrain::{Plane, Terrain, Window};

/// Voxels to mesh: a [`Terrain`], or plain arrays where the mesher is timed without its storage.
pub trait Field {
    fn size(&self) -> Voxel;

    /// Bit `i` tells whether `[x, y + i, z]` is solid. The column is in the zone, and the bits
    /// under and over the zone are ignored.
    fn solid(&self, x: i32, y: i32, z: i32) -> u32;

    /// The densities of a chunk and two voxels round it, as a [`Window`] orders them.
    fn densities<'a>(&'a self, area: VoxelBox, spare: &'a mut Window) -> &'a [i8];

    /// The materials of solid voxels.
    fn materials(&self, voxels: &[Voxel], out: &mut [Id<Material>]);
}

pub(crate) fn material_at(field: &impl Field, voxel: Voxel) -> Id<Material> {
    let mut material = [Id::new(0)];
    field.materials(&[voxel], &mut material);
    material[0]
}

impl Field for Terrain {
    #[inline(always)]
    fn size(&self) -> Voxel {
        self.size()
    }

    #[inline(always)]
    fn solid(&self, x: i32, y: i32, z: i32) -> u32 {
        self.column(Plane::Solid, x, y, z)
    }

    #[inline(always)]
    fn densities<'a>(&'a self, area: VoxelBox, spare: &'a mut Window) -> &'a [i8] {
        spare.copy_densities(self, area);
        &spare.densities
    }

    // As the crate's one call of `material`, it gets that inlined.
    #[inline(never)]
    fn materials(&self, voxels: &[Voxel], out: &mut [Id<Material>]) {
        for (material, &voxel) in out.iter_mut().zip(voxels) {
            *material = self.material(voxel);
        }
    }
}
