//! Filling very many small boxes at once, while a zone is being made.

use std::collections::BTreeMap;

use ecotone_core::{Id, VoxelBox};
use ecotone_pack::catalog::Material;

use crate::Terrain;
use crate::terrain::columns_of;

impl Terrain {
    /// Sets the parts of the boxes that are in the zone to whole voxels, in order. It writes each
    /// chunk once, and floods nothing.
    pub fn stamp(&mut self, boxes: impl IntoIterator<Item = (VoxelBox, Id<Material>)>) {
        let mut by_chunk: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (area, material) in boxes {
            for (place, part) in self.chunks_in(area) {
                let fills = columns_of(part).map(|(column, ys)| (column as u16, ys, material));
                by_chunk.entry(place).or_default().extend(fills);
            }
        }
        for (place, fills) in by_chunk {
            self.rewrite(place, |chunk| {
                fills
                    .into_iter()
                    .for_each(|(at, ys, material)| chunk.fill(at.into(), ys, material));
            });
        }
    }
}
