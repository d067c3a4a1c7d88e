//! Doing one job.

use ecotone::{Scenario, TICKS_PER_SECOND, World};
use ecotone_core::IdSet;
use ecotone_pack::catalog::Prop;
use ecotone_report::Roster;
use ecotone_report::study::{Lean, Reading, Share, Tracker};
use ecotone_report::words::clock;

use super::guard::Guard;
use super::{Aim, Until, doom};
use crate::error::{Error, Result};
use crate::run::{Run, advance};

/// Doom comes slowly, and finding it takes longer than a step.
const DOOM_INTERVAL: u64 = 10 * TICKS_PER_SECOND;

/// How a run fell short.
struct Shortfall {
    words: String,
    lasted: u64,
    credit: f64,
    lean: Option<Lean>,
}

struct Gauge<'a> {
    scenario: &'a Scenario,
    roster: Roster,
    tracker: Tracker,
    guards: Vec<Guard>,
    /// Whether the guards are the aim itself, and not just a part of what a scenario checks.
    guards_judge: bool,
    foresees: bool,
}

pub fn measure(
    aim: &Aim,
    scenario: &Scenario,
    seed: u64,
    until: Until,
    is_stopped: &dyn Fn() -> bool,
) -> Result<Reading> {
    let mut run = Run::new(scenario, seed)?;
    let roster = Roster::new(scenario.pack());
    let mut gauge = Gauge {
        scenario,
        tracker: Tracker::new(&roster, scenario.ticks()),
        guards: Guard::all(aim, scenario, &roster, &counts(run.world())),
        roster,
        guards_judge: matches!(aim, Aim::Persist { .. }),
        // A command may bring anything.
        foresees: until == Until::Doomed && scenario.tables().1.commands.is_empty(),
    };
    let go_on = || if is_stopped() { Err(Error::Stopped) } else { Ok(()) };
    let mut shortfall = gauge.look(run.world());
    while shortfall.is_none() && !run.is_over() {
        go_on()?;
        run.step()?;
        shortfall = gauge.look(run.world());
    }
    let shortfall = shortfall.or_else(|| gauge.missed(&run));
    let closest = gauge.closest_call(&run);
    let mut world = run.into_world();
    while until == Until::End && world.tick() < scenario.ticks() && advance(scenario, &mut world)? {
        go_on()?;
        gauge.look(&world);
    }
    Ok(gauge.finish(&world, closest, shortfall))
}

impl Gauge<'_> {
    /// To be called at each tick. It counts once a second.
    fn look(&mut self, world: &World) -> Option<Shortfall> {
        let tick = world.tick();
        if !tick.is_multiple_of(TICKS_PER_SECOND) && tick != self.scenario.ticks() {
            return None;
        }
        let counts = counts(world);
        self.tracker.look(&self.roster, &counts, tick);
        self.guards.iter_mut().for_each(|guard| guard.look(&counts, tick));
        if let Some(guard) = self.guards.iter().find(|it| self.guards_judge && it.has_failed()) {
            return Some(self.ending(
                guard,
                tick,
                format!("{} died out at {}", guard.label, clock(tick)),
            ));
        }
        let guards =
            self.guards.iter().filter(|_| self.foresees && tick.is_multiple_of(DOOM_INTERVAL));
        let mut doomed = guards.filter_map(|guard| {
            let left = doom::time_left(self.scenario.tables().0, &guard.rows, &counts)?;
            (left > 0 && tick + left < guard.until).then_some((guard, left))
        });
        let (guard, left) = doomed.next()?;
        let words = format!("{} could have no more young at {}", guard.label, clock(tick));
        Some(self.ending(guard, tick + left / 2, words))
    }

    fn ending(&self, guard: &Guard, lasted: u64, words: String) -> Shortfall {
        let credit = lasted as f64 / (self.scenario.ticks() + 1) as f64;
        Shortfall { words, lasted, credit, lean: Some(self.lean(&guard.rows, false)) }
    }

    /// What the scenario itself found.
    fn missed(&self, run: &Run) -> Option<Shortfall> {
        let outcome = run.outcome();
        let miss = outcome.misses.first()?;
        let (words, lean) = match miss.expectation {
            Some(index) => {
                let rows = &self.scenario.tables().1.expect[index].props;
                let words = format!("expected {}; saw {}", miss.expected, miss.seen);
                (words, miss.is_excess.map(|is_excess| self.lean(rows, is_excess)))
            }
            None => {
                let counts = counts(run.world());
                let most = self.roster.species.iter().max_by_key(|it| it.total(&counts));
                let species = most.map(|it| it.name.clone()).into_iter().collect();
                (miss.seen.clone(), Some(Lean { species, is_excess: true }))
            }
        };
        let words = format!("at {}, {words}", clock(outcome.lasted));
        Some(Shortfall { words, lasted: outcome.lasted, credit: outcome.credit, lean })
    }

    /// The least margin of all that the aim asks for, and who had it.
    fn closest_call(&self, run: &Run) -> (f64, Option<Lean>) {
        let guards = self.guards.iter().map(|it| (it.margin(), &it.rows, Some(false)));
        let rooms = run.rooms().map(|(row, room)| (room.margin, &row.props, room.is_excess));
        let narrow = guards.chain(rooms).filter(|it| it.0 < 1.0);
        narrow.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(
            (1.0, None),
            |(margin, rows, is_excess)| {
                (margin, is_excess.map(|is_excess| self.lean(rows, is_excess)))
            },
        )
    }

    fn lean(&self, rows: &IdSet<Prop>, is_excess: bool) -> Lean {
        let is_ours = |own: &[usize]| rows.iter().any(|id| own.contains(&id.index()));
        let species = self.roster.species.iter().filter(|it| is_ours(&it.rows));
        Lean { species: species.map(|it| it.name.clone()).collect(), is_excess }
    }

    fn finish(
        mut self,
        world: &World,
        (margin, lean): (f64, Option<Lean>),
        shortfall: Option<Shortfall>,
    ) -> Reading {
        let counts = counts(world);
        self.tracker.look(&self.roster, &counts, world.tick());
        let passed = Reading {
            seed: world.seed(),
            ran: world.tick(),
            lasted: world.tick(),
            miss: None,
            credit: Share::new(1.0),
            margin: Share::new(margin),
            lean,
            hash: world.hash(),
            length: self.scenario.ticks(),
            species: self.tracker.finish(&self.roster, world),
        };
        let Some(Shortfall { words, lasted, credit, lean }) = shortfall else { return passed };
        let (credit, margin) = (Share::new(credit), Share::new(0.0));
        Reading { miss: Some(words), lasted, credit, margin, lean, ..passed }
    }
}

/// The number of each row.
fn counts(world: &World) -> Vec<u64> {
    world.census().map(|it| it.count).collect()
}
