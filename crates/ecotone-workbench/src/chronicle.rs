//! What has happened in a run: its populations, and the report's findings.

use std::collections::BTreeMap;

use ecotone::{Error, Scenario, TICKS_PER_SECOND, World};
use ecotone_report::{Finding, Recorder};

/// With more samples than this, every other one is dropped.
const MOST_SAMPLES: u64 = 1200;

#[derive(Clone)]
pub struct Chronicle {
    /// The scenario whose commands are played.
    pub(crate) scenario: Option<Scenario>,
    /// For each species that has lived, its number at some ticks.
    populations: BTreeMap<String, Vec<(u64, u64)>>,
    /// The ticks between two samples.
    stride: u64,
    first_tick: u64,
    recorder: Recorder,
    /// The tick at which the recorder started.
    since: u64,
}

impl Chronicle {
    pub(crate) fn new(world: &World, scenario: Option<Scenario>) -> Self {
        let mut chronicle = Self {
            scenario,
            populations: BTreeMap::new(),
            stride: TICKS_PER_SECOND,
            first_tick: world.tick(),
            recorder: Recorder::new(world),
            since: world.tick(),
        };
        chronicle.sample(world);
        chronicle
    }

    pub fn populations(&self) -> &BTreeMap<String, Vec<(u64, u64)>> {
        &self.populations
    }

    /// As far back as the run can be rewound.
    pub fn first_tick(&self) -> u64 {
        self.first_tick
    }

    /// The findings are about the time from this tick on: that of the last rewind or table edit.
    pub fn since(&self) -> u64 {
        self.since
    }

    pub(crate) fn findings(&self, world: &World) -> Vec<Finding> {
        self.recorder.clone().finish(world, None).findings().to_vec()
    }

    pub(crate) fn step(&mut self, world: &mut World) -> Result<(), Error> {
        let tick = world.tick();
        for line in self.scenario.iter().flat_map(|scenario| scenario.due(tick)) {
            // As in `ecotone test`, an order to the dead does not end a run.
            world.apply(&line.command).ok();
        }
        let stepped = world.step();
        if world.tick() > tick {
            self.recorder.observe(world);
            if world.tick().is_multiple_of(self.stride) {
                self.sample(world);
            }
        }
        stepped
    }

    /// Goes on from a world that was rewound or reloaded, of which no events tell.
    pub(crate) fn resume(&mut self, world: &World) {
        (self.recorder, self.since) = (Recorder::new(world), world.tick());
        for samples in self.populations.values_mut() {
            samples.retain(|&(tick, _)| tick < world.tick());
        }
        self.sample(world);
    }

    fn sample(&mut self, world: &World) {
        // A rock that is only ever placed would be a flat line.
        let mut species: BTreeMap<&str, (bool, u64)> = BTreeMap::new();
        for (kind, row) in world.pack().kinds().zip(world.census()) {
            let (is_alive, count) = species.entry(kind.species()).or_default();
            *is_alive |= kind.is_creature() || kind.breeds() || kind.produces();
            *count += row.count;
        }
        for (name, (is_alive, count)) in species {
            if is_alive && (count > 0 || self.populations.contains_key(name)) {
                self.populations.entry(name.into()).or_default().push((world.tick(), count));
            }
        }
        if world.tick() - self.first_tick > MOST_SAMPLES * self.stride {
            self.stride *= 2;
            for samples in self.populations.values_mut() {
                samples.retain(|(tick, _)| tick.is_multiple_of(self.stride));
            }
        }
    }
}
