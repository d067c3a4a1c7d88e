//! Changes to the ground. Each one floods what it opens, and gives a record that undoes it.

use std::collections::BTreeMap;

use ecotone_core::{Id, Voxel, VoxelBox};
use ecotone_pack::catalog::{AIR, Material};

use crate::bits::{self, Bits};
use crate::chunk::{Chunk, PackedChunk};
use crate::record::Edit;
use crate::region::Region;
use crate::terrain::columns_of;
use crate::{Plane, Terrain};

/// By the place of each chunk that an edit has changed: how it was, and a box round the changes.
pub(crate) type Before = BTreeMap<Voxel, (PackedChunk, VoxelBox)>;

impl Terrain {
    /// As [`Self::fill_with_record`], but returns only a box round all that changed.
    pub fn fill(&mut self, area: VoxelBox, material: Id<Material>) -> Option<VoxelBox> {
        self.fill_with_record(area, material).changed()
    }

    /// Sets the part of a box that is in the zone to whole voxels of any material.
    /// Air that touches water is flooded, and water stays in the box.
    pub fn fill_with_record(&mut self, area: VoxelBox, material: Id<Material>) -> Edit {
        let before = self.edit(area, |chunk, part| {
            columns_of(part).for_each(|(column, voxels)| chunk.fill(column, voxels, material));
        });
        self.record(before)
    }

    /// Removes the ground that nothing joins to the zone's bottom.
    pub fn remove_floating_ground(&mut self) {
        let (mut bottom, solid) = (Region::default(), |chunk| *self.bits(Plane::Solid, chunk));
        let floor = VoxelBox { min: Voxel::default(), max: self.bounds().max.with_y(0) };
        self.chunks_in(floor).for_each(|(place, _)| bottom.add(place, &[1; _]));
        let joined = bottom.spread(self, solid);
        for (place, _) in self.chunks_in(self.bounds()) {
            let ground = self.chunk(place).ground(self.room(place));
            let loose = bits::combine(&ground, &joined.get(place), |all, joined| all & !joined);
            if !bits::is_empty(&loose) {
                self.rewrite(place, |chunk| {
                    (0..).zip(loose).for_each(|(i, voxels)| chunk.fill(i, voxels, AIR))
                });
            }
        }
    }

    /// Lets `change` write each chunk's part of the area.
    pub(crate) fn edit(&mut self, area: VoxelBox, change: impl Fn(&mut Chunk, VoxelBox)) -> Before {
        let mut before = BTreeMap::new();
        for (place, part) in self.chunks_in(area) {
            if let Some(old) = self.rewrite(place, |chunk| change(chunk, part)) {
                before.insert(place, (old, part));
            }
        }
        for (place, voxels) in self.flood_after(&before).0 {
            let whole = Self::chunk_bounds(place);
            let whole = VoxelBox { max: self.bounds().nearest(whole.max), ..whole };
            before.entry(place).or_insert_with(|| (self.chunk(place), whole)).1 = whole;
            self.add_water(place, &voxels);
        }
        before
    }

    /// The record of the edit that was just made.
    pub(crate) fn record(&self, before: Before) -> Edit {
        let mut edit = Edit::default();
        for (place, (old, part)) in before {
            edit.note(&old, &self.chunk(place), part);
        }
        edit
    }

    /// Returns the chunk as it was, if it changed.
    pub(crate) fn rewrite(
        &mut self,
        place: Voxel,
        change: impl FnOnce(&mut Chunk),
    ) -> Option<PackedChunk> {
        let (old, room) = (self.chunk(place), self.room(place));
        let mut chunk = old.unpack(room);
        change(&mut chunk);
        let new = chunk.pack(room);
        (new != old).then(|| {
            self.set_chunk(place, new);
            old
        })
    }

    fn flood_after(&self, before: &Before) -> Region {
        let (mut emptied, mut dug) = (Region::default(), false);
        for (&place, (old, _)) in before {
            let air = self.air(place);
            let was_solid = bits::both(&air, &old.solid);
            dug |= !bits::is_empty(&was_solid);
            emptied.add(place, &was_solid);
            emptied.add(place, &bits::both(&air, &old.water));
        }
        self.flood(&emptied, dug)
    }

    pub(crate) fn air(&self, chunk: Voxel) -> Bits {
        let (solid, water) = (self.bits(Plane::Solid, chunk), self.bits(Plane::Water, chunk));
        bits::combine(solid, water, |solid, water| !(solid | water))
    }
}
