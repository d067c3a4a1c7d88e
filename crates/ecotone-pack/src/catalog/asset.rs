//! What heightmaps and `.vox` files decode to. Clones share their contents.

use std::sync::Arc;

use ecotone_core::{Voxel, VoxelBox};

#[derive(Clone, Debug, PartialEq)]
pub struct Heightmap {
    /// Pixels along x. At least 1.
    pub width: usize,
    /// Pixels along z. At least 1.
    pub depth: usize,
    /// At `z * width + x`. 0 is the zone's bottom, and 65535 its top.
    pub samples: Arc<Vec<u16>>,
}

/// The visible voxels of a `.vox` file, counted from the middle of their lowest layer.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// Sorted by z, x and y. They do not overlap, and there is at least one.
    pub runs: Arc<Vec<Run>>,
    pub bounds: VoxelBox,
    /// How many voxels the runs hold.
    pub voxels: usize,
    /// The palette indexes in use, in order, each with its sRGB colour.
    pub colors: Arc<[(u8, [u8; 3])]>,
}

/// Voxels of one colour, on top of each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub foot: [i16; 3],
    /// The y of the highest.
    pub top: i16,
    /// The palette index, as MagicaVoxel shows it.
    pub index: u8,
}

impl Run {
    #[inline]
    pub fn area(&self) -> VoxelBox {
        let min = Voxel::from(self.foot.map(i32::from));
        VoxelBox { min, max: min.with_y(self.top.into()) }
    }
}
