//! Changes to the ground.

use ecotone_core::{Id, VoxelBox};
use ecotone_pack::catalog::Material;

use crate::Terrain;
use crate::terrain::columns_of;

impl Terrain {
    /// Sets the part of a box that is in the zone to whole voxels of any material.
    /// Returns a box round all that changed.
    pub fn fill(&mut self, area: VoxelBox, material: Id<Material>) -> Option<VoxelBox> {
        let mut changed: Option<VoxelBox> = None;
        for (place, part) in self.chunks_in(area) {
            let (old, room) = (self.chunk(place), self.room(place));
            let mut chunk = old.unpack(room);
            columns_of(part).for_each(|(column, voxels)| chunk.fill(column, voxels, material));
            let new = chunk.pack(room);
            if new != old {
                self.set_chunk(place, new);
                changed = Some(changed.map_or(part, |changed| changed.union(&part)));
            }
        }
        changed
    }
}
