//! What the mesher asks of a zone's voxels.

use ecotone_core::{Id, Voxel};
use ecotone_pack::catalog::Material;
use ecotone_terrain::{Plane, Terrain};

/// Voxels to mesh: a [`Terrain`], or plain arrays where the mesher is timed without its storage.
pub trait Field {
    fn size(&self) -> Voxel;

    /// Bit `i` tells whether `[x, y + i, z]` is solid. The column is in the zone, and the bits
    /// under and over the zone are ignored.
    fn solid(&self, x: i32, y: i32, z: i32) -> u32;

    /// As [`Terrain::density`], at most one voxel outside the zone.
    fn density(&self, voxel: Voxel) -> i8;

    /// The material of a solid voxel.
    fn material(&self, voxel: Voxel) -> Id<Material>;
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
    fn density(&self, voxel: Voxel) -> i8 {
        self.density(voxel)
    }

    #[inline(always)]
    fn material(&self, voxel: Voxel) -> Id<Material> {
        self.material(voxel)
    }
}
