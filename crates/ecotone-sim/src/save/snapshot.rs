//! A world at one tick, kept in memory: a save whose terrain stays in the world's own chunks.

use std::sync::Arc;

use ecotone_core::bytes::Gone;
use ecotone_pack::Catalog;
use ecotone_terrain::Terrain;

use super::container::Section;
use super::load::Loader;
use super::parts::Terrains;
use super::{LoadError, SaveFile, Tables};
use crate::{Settings, World};

pub struct Snapshot {
    catalog: Arc<Catalog>,
    state: SaveFile,
    /// By zone.
    terrains: Vec<Arc<Terrain>>,
}

impl World {
    /// It shares with the `earlier` one whatever is the same.
    pub fn snapshot(&self, earlier: Option<&Snapshot>) -> Snapshot {
        let mut state = self.packed(Terrains::LeftOut);
        let earlier_sections = earlier.iter().flat_map(|it| &it.state.sections);
        for (section, same) in state.sections.iter_mut().zip(earlier_sections) {
            if section == same {
                section.packed = Arc::clone(&same.packed);
            }
        }
        let terrains = self.zones.iter().enumerate().map(|(index, zone)| {
            let earlier = earlier.and_then(|it| it.terrains.get(index));
            let same = earlier.filter(|it| it.bytes_beyond(Some(&zone.terrain)).is_none());
            same.cloned().unwrap_or_else(|| Arc::new(zone.terrain.bare()))
        });
        Snapshot { catalog: Arc::clone(&self.rules.catalog), state, terrains: terrains.collect() }
    }
}

impl Snapshot {
    pub fn restore(&self, settings: &Settings) -> Result<World, LoadError> {
        let (save, terrains, gone) = (&self.state, &self.terrains[..], Gone::default());
        Loader { save, terrains, tables: Tables::Same, gone }
            .load(Arc::clone(&self.catalog), settings)
    }

    /// The memory that it takes beyond what the next snapshot holds.
    pub fn bytes_beyond(&self, next: &Self) -> usize {
        self.bytes(&next.state.sections, |zone| next.terrains.get(zone).map(|it| &**it))
    }

    /// The memory that it takes beyond what the world holds.
    pub fn bytes_beyond_world(&self, world: &World) -> usize {
        self.bytes(&[], |zone| world.zones.get(zone).map(|it| &it.terrain))
    }

    fn bytes<'a>(
        &self,
        sections: &[Section],
        terrain: impl Fn(usize) -> Option<&'a Terrain>,
    ) -> usize {
        let of_section = |(index, own): (usize, &Section)| {
            let is_shared =
                sections.get(index).is_some_and(|it| Arc::ptr_eq(&it.packed, &own.packed));
            size_of::<Section>() + own.name.len() + if is_shared { 0 } else { own.packed.len() }
        };
        let of_terrain = |(zone, own): (usize, &Arc<Terrain>)| match terrain(zone) {
            Some(other) if std::ptr::eq(other, &**own) => 0,
            other => own.bytes_of_a_clone() + own.bytes_beyond(other).unwrap_or(0),
        };
        let sections = self.state.sections.iter().enumerate().map(of_section);
        sections.chain(self.terrains.iter().enumerate().map(of_terrain)).sum()
    }
}
