//! A world: its zones, and the phases of a step.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ecotone_core::units::LONGEST_DURATION;
use ecotone_core::{Id, Tick};
use ecotone_pack::{Catalog, catalog};
use ecotone_worldgen::Vectors;

use crate::combat::Streets;
use crate::crew::Crew;
use crate::genesis::{Founders, Founding, Genesis};
use crate::motion::{Crowd, Planner, School};
use crate::portals::Atlas;
use crate::rules::Rules;
use crate::state::{Books, Event, Intent, Scene, Zone};
use crate::{Routine, brain, combat, life, motion};

/// The phases of a step, in their order.
pub const PHASES: [&str; 11] = [
    "timers", "sense", "think", "resolve", "route", "walk", "swim", "fall", "doors", "fight",
    "portals",
];

/// How a world is run. Only the routines change a result.
#[derive(Clone)]
pub struct Settings {
    /// 0 is one for each core.
    pub threads: usize,
    pub vectors: Vectors,
    /// By custom behaviour. One without a routine never applies.
    pub routines: Vec<Option<Routine>>,
}

/// Why a world goes no further.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    #[error(
        "the population of {species} ran away: {count} of them have taken zone {zone} over its \
         limit of {limit} props. Give them a crowding limit, a lifespan or a cost to breed, or \
         raise the zone's `max_props`"
    )]
    Runaway { species: String, count: u64, zone: String, limit: usize },
    #[error("the world has reached its limit of 1000 days")]
    EndOfTime,
}

pub struct World {
    pub(crate) rules: Rules,
    pub(crate) tick: Tick,
    /// By zone.
    pub(crate) zones: Vec<Zone>,
    pub(crate) books: Books,
    pub(crate) atlas: Atlas,

    // The rest is not state.
    /// Sorted.
    pub(crate) awake: Vec<Id<catalog::Zone>>,
    pub(crate) crew: Crew,
    pub(crate) notices: Vec<String>,
    /// For the zones that were generated, and not loaded.
    pub(crate) founders: BTreeMap<Id<catalog::Zone>, Founders>,
    intents: Vec<Intent>,
    planner: Planner,
    crowd: Crowd,
    streets: Streets,
    school: School,
    events: Vec<Event>,
    creature_steps: u64,
    pub(crate) phase_times: [Duration; PHASES.len()],
}

impl World {
    /// Generates every zone. It fails only if the threads cannot be started.
    pub fn new(catalog: Arc<Catalog>, seed: u64, settings: &Settings) -> Result<Self, String> {
        Self::found(catalog, seed, settings, &Founding::default())
    }

    /// As [`World::new`], with the choices of an editor.
    pub fn found(
        catalog: Arc<Catalog>,
        seed: u64,
        settings: &Settings,
        founding: &Founding,
    ) -> Result<Self, String> {
        let mut world = Self::without_zones(catalog, seed, settings)?;
        for id in world.rules.catalog.zones.ids() {
            let zone = world.found_zone(id, settings, founding);
            world.zones.push(zone);
        }
        Ok(world)
    }

    pub(crate) fn without_zones(
        catalog: Arc<Catalog>,
        seed: u64,
        settings: &Settings,
    ) -> Result<Self, String> {
        let unregistered =
            catalog.behaviours.names().zip(&settings.routines).filter(|it| it.1.is_none());
        let notice = |(name, _)| {
            format!("no program has registered `behaviour.{name}`, so it never applies")
        };
        Ok(Self {
            notices: unregistered.map(notice).collect(),
            books: Books::new(&catalog),
            atlas: Atlas::default(),
            founders: BTreeMap::new(),
            awake: catalog.zones.ids().collect(),
            rules: Rules::new(catalog, seed, settings.routines.clone()),
            tick: 0,
            zones: Vec::new(),
            crew: Crew::new(settings.threads)?,

            intents: Vec::new(),
            planner: Planner::default(),
            crowd: Crowd::default(),
            streets: Streets::default(),
            school: School::default(),
            events: Vec::new(),
            creature_steps: 0,
            phase_times: Default::default(),
        })
    }

    pub(crate) fn generate_zone(&mut self, id: Id<catalog::Zone>, settings: &Settings) -> Zone {
        self.found_zone(id, settings, &Founding::default())
    }

    fn found_zone(
        &mut self,
        id: Id<catalog::Zone>,
        settings: &Settings,
        founding: &Founding,
    ) -> Zone {
        let (rules, crew, cache) = (&self.rules, &self.crew, founding.cache.as_ref());
        let genesis = Genesis { rules, crew, vectors: settings.vectors, clock: self.tick, cache };
        // What happens before tick 0 goes into books of its own.
        let mut scratch = (rules.catalog.zones[id].warm_up > 0 && !founding.skips_warm_up)
            .then(|| Books { next_serial: self.books.next_serial, ..Books::new(&rules.catalog) });
        let books = scratch.as_mut().unwrap_or(&mut self.books);
        let (zone, founders) = genesis.zone(id, books, &mut self.notices);
        self.founders.insert(id, founders);
        match scratch {
            Some(scratch) => self.warm_up(zone, scratch),
            None => zone,
        }
    }

    pub(crate) fn scene(&mut self, zone: Id<catalog::Zone>) -> Scene<'_> {
        Scene { rules: &self.rules, zone: &mut self.zones[zone.index()], books: &mut self.books }
    }

    /// Advances one tick. The tick on which a population runs away is completed, and is the last.
    pub fn step(&mut self) -> Result<(), Halt> {
        self.events.clear();
        self.check_limits()?;
        if self.tick >= LONGEST_DURATION {
            return Err(Halt::EndOfTime);
        }
        self.tick += 1;
        let mut zones = std::mem::take(&mut self.zones);
        for index in 0..self.awake.len() {
            let zone = &mut zones[self.awake[index].index()];
            self.step_zone(zone, self.tick.into());
            self.creature_steps += zone.walkers.len() as u64;
        }
        self.zones = zones;
        if !self.rules.catalog.portals.is_empty() {
            let since = Instant::now();
            self.hear_petitions();
            self.phase_times[PHASES.len() - 1] += since.elapsed();
        }
        std::mem::swap(&mut self.events, &mut self.books.events);
        self.check_limits()
    }

    /// `tick` is the world's, which is negative while a zone is warmed up.
    pub(crate) fn step_zone(&mut self, zone: &mut Zone, tick: i64) {
        let Self {
            rules, books, crew, intents, planner, crowd, streets, school, phase_times, ..
        } = self;
        zone.clock += 1;
        let scene = &mut Scene { rules, zone, books };
        let mut stopwatch = Stopwatch { times: phase_times.iter_mut(), since: Instant::now() };

        crew.stand_by(scene.zone.walkers.len(), |crew| {
            life::turn_day(scene, tick);
            life::run_timers(scene);
            life::supply(scene);
            motion::settle(scene);
            stopwatch.lap();
            combat::sense(scene, crew, streets);
            stopwatch.lap();
            brain::think(scene, crew, intents);
            stopwatch.lap();
            combat::resolve(scene, intents);
            life::resolve(scene, intents);
            motion::settle(scene);
            stopwatch.lap();
            planner.serve(scene);
            stopwatch.lap();
            motion::walk(scene, crew, crowd);
            stopwatch.lap();
            motion::swim(scene, crew, school);
            stopwatch.lap();
            motion::fall(scene);
            motion::settle(scene);
            stopwatch.lap();
            motion::swing_doors(scene);
            stopwatch.lap();
            combat::fight(scene);
            motion::settle(scene);
            stopwatch.lap();
        });
    }

    fn check_limits(&self) -> Result<(), Halt> {
        let mut awake = self.awake.iter().map(|id| &self.zones[id.index()]);
        let Some(zone) = awake.find(|zone| zone.is_overrun()) else { return Ok(()) };
        let catalog = &self.rules.catalog;
        let sizes = catalog.species.iter().map(|(id, species)| {
            (species.members.iter().map(|prop| u64::from(zone.props.count(prop))).sum::<u64>(), id)
        });
        let Some((count, species)) = sizes.max() else { return Ok(()) };
        Err(Halt::Runaway {
            species: catalog.species.name(species).into(),
            count,
            zone: catalog.zones.name(zone.id).into(),
            limit: zone.prop_limit,
        })
    }

    /// Throws away every cache and derives it again. No result may change.
    pub fn rebuild_caches(&mut self) {
        for id in self.rules.catalog.zones.ids() {
            self.scene(id).rebuild_caches();
        }
    }

    /// What happened in the last step, and in the commands just before it.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What the tables asked for and did not get.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// The walkers that were simulated, added up over the steps that this value has taken.
    pub fn creature_steps(&self) -> u64 {
        self.creature_steps
    }

    /// The searches for routes in those steps. Straight walks and refusals need none.
    pub fn route_searches(&self) -> u64 {
        self.planner.searches
    }

    /// The time spent so far in each of [`PHASES`].
    pub fn phase_times(&self) -> &[Duration] {
        &self.phase_times
    }
}

struct Stopwatch<'a> {
    times: std::slice::IterMut<'a, Duration>,
    since: Instant,
}

impl Stopwatch<'_> {
    fn lap(&mut self) {
        let since = std::mem::replace(&mut self.since, Instant::now());
        if let Some(time) = self.times.next() {
            *time += self.since - since;
        }
    }
}
