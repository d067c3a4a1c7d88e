//! Saves, and the hash of the state. Both are made from the same sections, so nothing can be
//! saved and yet escape `verify`. `docs/saves.md` describes the format.

mod affairs;
mod books;
mod container;
mod history;
mod pawns;
mod props;
mod walkers;

use std::sync::Arc;

use ecotone_core::bytes::{DecodeError, Reader};
use ecotone_core::units::LONGEST_DURATION;
use ecotone_core::{Id, Tick};
use ecotone_pack::{Catalog, catalog};
use ecotone_terrain::Terrain;
use xxhash_rust::xxh3::{Xxh3, xxh3_128};

use self::container::Section;
use crate::state::{Scene, Zone};
use crate::{Settings, World, motion};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    #[error("it is not an Ecotone save")]
    NotASave,
    #[error("it has format {found}, and this version of Ecotone reads up to format {known}")]
    Newer { found: u32, known: u32 },
    #[error("it is damaged or cut short: its checksum does not match")]
    Checksum,
    #[error("it is damaged in `{section}`: {cause}")]
    Damaged { section: String, cause: DecodeError },
    #[error("it needs `{table}.{name}`, which the pack does not have")]
    MissingRow { table: &'static str, name: String },
    #[error("{0}")]
    Threads(String),
}

/// A save whose envelope is sound.
pub struct SaveFile(Vec<Section>);

impl SaveFile {
    pub fn open(bytes: &[u8]) -> Result<Self, LoadError> {
        container::open(bytes).map(Self)
    }

    /// The resolved tables that the world ran on.
    pub fn tables(&self) -> Result<&[u8], LoadError> {
        self.read("tables", |input| Ok(input.rest()))
    }

    fn read<'a, T>(
        &'a self,
        name: &str,
        decode: impl FnOnce(&mut Reader<'a>) -> Result<T, DecodeError>,
    ) -> Result<T, LoadError> {
        let whole = || {
            let section = self.0.iter().find(|section| section.name == name);
            let section = section.ok_or(DecodeError::Invalid("that section is missing".into()))?;
            let mut input = Reader::new(&section.bytes);
            let value = decode(&mut input)?;
            input.finish().map(|()| value)
        };
        whole().map_err(|cause| match cause {
            DecodeError::MissingRow { table, name } => LoadError::MissingRow { table, name },
            cause => LoadError::Damaged { section: name.into(), cause },
        })
    }
}

/// A zone as the `world` section lists it.
struct SavedZone<'a> {
    name: &'a str,
    id: Id<catalog::Zone>,
    clock: Tick,
}

impl World {
    /// The state, in a form that depends on no slot, no dense id and no cache.
    fn sections(&self) -> Vec<Section> {
        let catalog = &*self.rules.catalog;
        let mut sections = vec![
            Section::new("world", |out| {
                out.put(self.rules.seed);
                out.put(self.tick);
                out.put(self.books.next_serial);
                out.count(self.zones.len());
                for zone in &self.zones {
                    out.text(catalog.zones.name(zone.id));
                    out.put(zone.clock);
                }
            }),
            Section::new("census", |out| books::write_census(out, self)),
            Section::new("ledger", |out| books::write_ledger(out, self)),
        ];
        for zone in &self.zones {
            let name = |part| format!("zone/{}/{part}", catalog.zones.name(zone.id));
            sections.extend([
                Section::new(name("terrain"), |out| zone.terrain.write(out, catalog)),
                Section::new(name("affairs"), |out| affairs::write(out, &zone.affairs)),
                Section::new(name("props"), |out| props::write(out, &self.rules, zone)),
                Section::new(name("walkers"), |out| walkers::write(out, &self.rules, zone)),
                Section::new(name("pawns"), |out| pawns::write(out, &self.rules, zone)),
                Section::new(name("history"), |out| history::write(out, &self.rules, zone)),
            ]);
        }
        sections
    }

    /// A digest of each part of the state, by the name of its section.
    pub fn part_hashes(&self) -> Vec<(String, u128)> {
        self.sections().into_iter().map(|part| (part.name, xxh3_128(&part.bytes))).collect()
    }

    /// A digest of the whole state. The history of strokes is left out: it matters only to later
    /// commands, and a stroke that is undone has to leave the hash as it was.
    pub fn hash(&self) -> u128 {
        let mut hasher = Xxh3::new();
        for (name, hash) in self.part_hashes() {
            if !name.ends_with("/history") {
                hasher.update(&hash.to_le_bytes());
            }
        }
        hasher.digest128()
    }

    /// The state as a save, with the resolved tables that it runs on.
    pub fn save(&self, tables: &[u8]) -> Vec<u8> {
        let mut sections = self.sections();
        sections.push(Section::new("tables", |out| out.raw(tables)));
        container::seal(&sections)
    }

    /// Resumes a save under this catalog, matching rows by name. A zone that the save lacks is
    /// generated.
    pub fn load(
        save: &SaveFile,
        catalog: Arc<Catalog>,
        settings: &Settings,
    ) -> Result<Self, LoadError> {
        let (seed, tick, next_serial, saved) = save.read("world", |input| {
            let (seed, tick, next_serial) = (input.get()?, read_clock(input)?, input.get::<u64>()?);
            DecodeError::unless((1..1 << 62).contains(&next_serial), "its next id is impossible")?;
            let zones = (0..input.count()?).map(|_| {
                let name = input.clone().text()?;
                let id = input.row(&catalog.zones, "zone")?;
                Ok(SavedZone { name, id, clock: read_clock(input)? })
            });
            Ok((seed, tick, next_serial, zones.collect::<Result<Vec<_>, _>>()?))
        })?;
        let mut world = Self::without_zones(catalog, seed, settings).map_err(LoadError::Threads)?;
        (world.tick, world.books.next_serial) = (tick, next_serial);
        let catalog = Arc::clone(&world.rules.catalog);
        save.read("census", |input| books::read_census(input, &catalog, &mut world.books))?;
        save.read("ledger", |input| books::read_ledger(input, &catalog, &mut world.books))?;
        for id in catalog.zones.ids() {
            let zone = match saved.iter().find(|saved| saved.id == id) {
                Some(saved) => world.load_zone(save, saved)?,
                None => world.generate_zone(id, settings),
            };
            world.zones.push(zone);
        }
        Ok(world)
    }

    fn load_zone(&mut self, save: &SaveFile, saved: &SavedZone) -> Result<Zone, LoadError> {
        let (rules, name) = (&self.rules, |part| format!("zone/{}/{part}", saved.name));
        let terrain = save.read(&name("terrain"), |input| Terrain::read(input, &rules.catalog))?;
        let mut zone = Zone::new(rules, saved.id, terrain, saved.clock);
        let bounds = zone.terrain.bounds();
        zone.affairs = save.read(&name("affairs"), |input| affairs::read(input, bounds))?;
        let mut scene = Scene { rules, zone: &mut zone, books: &mut self.books };
        save.read(&name("props"), |input| props::read(input, &mut scene))?;
        save.read(&name("walkers"), |input| walkers::read(input, &mut scene))?;
        save.read(&name("pawns"), |input| pawns::read(input, &mut scene))?;
        save.read(&name("history"), |input| history::read(input, &mut scene))?;
        scene.arrange_walkers();
        // Under changed tables, a body or a volume may no longer fit where it is.
        scene.zone.disturbed = vec![bounds];
        motion::settle_props(&mut scene);
        Ok(zone)
    }
}

fn read_clock(input: &mut Reader) -> Result<Tick, DecodeError> {
    let tick = input.get()?;
    DecodeError::unless(tick <= LONGEST_DURATION, "a clock is past the end of time").map(|()| tick)
}

/// Reads a flag, and then the value if that is set.
fn optional<T>(
    input: &mut Reader,
    read: impl FnOnce(&mut Reader) -> Result<T, DecodeError>,
) -> Result<Option<T>, DecodeError> {
    (input.get::<u8>()? != 0).then(|| read(input)).transpose()
}
