//! Making a world from its sections, under the tables that it was saved with or under others.

use std::sync::Arc;

use ecotone_core::bytes::{DecodeError, Gone, Reader};
use ecotone_core::units::LONGEST_DURATION;
use ecotone_core::{Id, Tick};
use ecotone_pack::{Catalog, catalog};
use ecotone_terrain::Terrain;

use super::container::decode_section;
use super::parts::{ZONE_PARTS, zone_section};
use super::refit::{self, Refit};
use super::{LoadError, SaveFile, ahead, books, error, ground, portals};
use crate::state::{Scene, Zone};
use crate::{Settings, World};

/// How a catalog stands to the one that a world was saved under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tables {
    Same,
    /// If a row that the save needs is gone, it is refused, unless that is to be dropped.
    Changed {
        drop_missing: bool,
    },
}

/// The `world` section.
struct Outline {
    seed: u64,
    tick: Tick,
    next_serial: u64,
    zones: Vec<(String, Tick)>,
}

/// What a world is made from.
pub(super) struct Loader<'a> {
    pub save: &'a SaveFile,
    /// By zone, where the save has no sections for them.
    pub terrains: &'a [Arc<Terrain>],
    pub tables: Tables,
    pub gone: Gone,
}

impl SaveFile {
    pub fn seed_and_tick(&self) -> Result<(u64, Tick), LoadError> {
        self.read("world", &Gone::default(), read_outline).map(|it| (it.seed, it.tick))
    }
}

impl World {
    /// Resumes a save under this catalog, matching rows by name. A zone that the save lacks is
    /// generated.
    pub fn load(
        save: &SaveFile,
        catalog: Arc<Catalog>,
        settings: &Settings,
        tables: Tables,
    ) -> Result<Self, LoadError> {
        Loader { save, terrains: &[], tables, gone: Gone::default() }.load(catalog, settings)
    }
}

impl Loader<'_> {
    pub fn load(&self, catalog: Arc<Catalog>, settings: &Settings) -> Result<World, LoadError> {
        let (save, gone) = (self.save, &self.gone);
        let outline = save.read("world", gone, read_outline)?;
        let mut world = World::without_zones(Arc::clone(&catalog), outline.seed, settings)
            .map_err(LoadError::Threads)?;
        (world.tick, world.books.next_serial) = (outline.tick, outline.next_serial);
        save.read("census", gone, |input| books::read_census(input, &catalog, &mut world.books))?;
        save.read("ledger", gone, |input| books::read_ledger(input, &catalog, &mut world.books))?;

        save.read("atlas", gone, |input| portals::read_atlas(input, &mut world))?;

        let saved = catalog.zones.ids().zip(self.match_zones(&outline.zones, &catalog));
        let zones = saved.map(|(id, it)| it.map(|it| self.zone(&mut world, id, it)).transpose());
        let zones: Vec<_> = zones.collect::<Result<_, _>>()?;
        let dropped = gone.names();
        if !dropped.is_empty() && self.tables != (Tables::Changed { drop_missing: true }) {
            return Err(LoadError::Missing(dropped));
        }
        for (id, zone) in catalog.zones.ids().zip(zones) {
            let zone = zone.unwrap_or_else(|| world.generate_zone(id, settings));
            world.zones.push(zone);
        }
        if !dropped.is_empty() {
            refit::close_books(&mut world);
            let names = error::list(&dropped);
            world.notices.push(format!("dropped {names}, which the pack does not have"));
        }
        // A world starts as it is. How it came to be so is not news.
        world.books.events.clear();
        Ok(world)
    }

    /// By zone of the catalog: the saved one that it is. Of several that it was, it can be only one.
    fn match_zones<'a>(
        &self,
        saved: &'a [(String, Tick)],
        catalog: &Catalog,
    ) -> Vec<Option<&'a (String, Tick)>> {
        let mut matches = vec![None; catalog.zones.len()];
        let (same, others): (Vec<_>, _) =
            saved.iter().partition(|zone| catalog.zones.find(&zone.0).is_some());
        for zone in same.into_iter().chain(others) {
            match catalog.zones.find_saved(&zone.0).map(|id| &mut matches[id.index()]) {
                Some(free @ None) => *free = Some(zone),
                _ => self.gone.note("zone", &zone.0),
            }
        }
        matches
    }

    fn zone(
        &self,
        world: &mut World,
        id: Id<catalog::Zone>,
        (name, clock): &(String, Tick),
    ) -> Result<Zone, LoadError> {
        let World { rules, books, notices, crew, .. } = world;
        let names: Vec<_> = ZONE_PARTS.iter().map(|part| zone_section(name, part.name)).collect();
        let read_terrain = || match self.terrains.get(id.index()) {
            Some(terrain) => Ok(Terrain::clone(terrain)),
            None => self.save.read(&zone_section(name, "terrain"), &self.gone, |input| {
                ground::read(input, &rules.catalog, id, notices)
            }),
        };
        let (terrain, sections) = self.save.get_during(&names, crew, read_terrain);
        let mut zone = Zone::new(rules, id, terrain?, *clock);
        if rules.catalog.props.is_empty() && self.tables != Tables::Same {
            return Ok(zone); // Any props that it had are gone, as the census has told.
        }
        let sections = sections?;
        let props = ZONE_PARTS.iter().zip(&sections).find(|it| it.0.name == "props");
        let props = props.map_or(&[][..], |it| it.1);
        ahead::read_with_graphs(rules, &mut zone, crew, props, |zone| {
            self.fill(&mut Scene { rules, zone, books }, &names, &sections)
        })?;
        Ok(zone)
    }

    /// The names and the sections are those of [`ZONE_PARTS`].
    fn fill(
        &self,
        scene: &mut Scene,
        names: &[String],
        sections: &[Vec<u8>],
    ) -> Result<(), LoadError> {
        let mut refit = Refit::default();
        for ((part, name), bytes) in ZONE_PARTS.iter().zip(names).zip(sections) {
            let read = |input: &mut Reader| (part.read)(input, scene, &mut refit);
            match decode_section(name, bytes, &self.gone, read) {
                Ok(()) | Err(LoadError::Missing(_)) => {}
                Err(other) => return Err(other),
            }
        }
        if self.tables != Tables::Same || refit.leaves_props_out() {
            refit::fit_props(scene, refit);
        }
        scene.zone.disturbed.clear();
        scene.arrange_walkers();
        Ok(())
    }
}

fn read_outline(input: &mut Reader) -> Result<Outline, DecodeError> {
    let (seed, tick, next_serial) = (input.get()?, read_clock(input)?, input.get::<u64>()?);
    DecodeError::unless((1..1 << 62).contains(&next_serial), "its next id is impossible")?;
    let zones = (0..input.count()?).map(|_| Ok((input.text()?.into(), read_clock(input)?)));
    Ok(Outline { seed, tick, next_serial, zones: zones.collect::<Result<_, _>>()? })
}

fn read_clock(input: &mut Reader) -> Result<Tick, DecodeError> {
    let tick = input.get()?;
    DecodeError::unless(tick <= LONGEST_DURATION, "a clock is past the end of time").map(|()| tick)
}
