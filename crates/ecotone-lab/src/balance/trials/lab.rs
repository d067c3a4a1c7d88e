//! Runs within a budget, and how many of them must pass.

use std::ops::RangeInclusive;

use ecotone::Scenario;
use ecotone_report::study::{Lean, Reading, Share};

use crate::balance::{News, Options};
use crate::error::{Error, Result};
use crate::{Aim, Experiment, Job, Plan, Until, Workers};

/// What it takes to meet an aim.
#[derive(Clone, Copy, Debug)]
pub struct Standard {
    /// The scenario's own seeds, and how many of those may miss.
    own: u64,
    own_misses: usize,
    /// The share of other seeds that must pass.
    share: f64,
}

impl Standard {
    /// How many fresh seeds confirm a result, if the budget allows.
    pub const FRESH: usize = 20;
    const LEAST_SEEDS: u64 = 5;
    /// Where a scenario asks for all, one in twenty may miss: no finite test could show more.
    const MOST_SHARE: f64 = 0.95;

    pub fn of(experiment: &Experiment) -> Self {
        let (plan, row) = (Plan::new(&experiment.own), experiment.own.tables().1);
        let own_misses = plan.runs() - plan.required();
        Self { own: row.seeds.into(), own_misses, share: row.pass_share.min(Self::MOST_SHARE) }
    }

    /// The seeds of the search. The scenario's own are among them.
    pub fn seeds(&self) -> RangeInclusive<u64> {
        1..=self.own.max(Self::LEAST_SEEDS)
    }

    /// How many of so many runs may miss.
    pub fn misses_in(&self, runs: usize) -> usize {
        ((1.0 - self.share) * runs as f64 + 1e-9) as usize
    }

    /// Whether runs on some of the search's seeds leave it open that the aim is met.
    pub fn bears(&self, readings: &[Reading]) -> bool {
        let misses = || readings.iter().filter(|reading| !reading.passed());
        let allowed = self.misses_in(self.seeds().count()).max(self.own_misses);
        misses().filter(|it| it.seed <= self.own).count() <= self.own_misses
            && misses().count() <= allowed
    }

    /// Whether `ecotone test` is certain to pass, given these runs.
    pub(crate) fn passes_own(&self, readings: &[Reading]) -> bool {
        let passes = readings.iter().filter(|it| it.seed <= self.own && it.passed()).count();
        passes + self.own_misses >= self.own as usize
    }
}

pub struct Lab<'a> {
    pub experiment: &'a Experiment,
    pub standard: Standard,
    pub round: usize,
    pub seed: u64,
    pub runs: usize,
    pub ticks: u64,
    budget: usize,
    /// The runs that are kept back for a last confirmation.
    fresh: usize,
    next_fresh_seed: u64,
    /// The species that must persist, which a candidate may not get round by starting with none.
    founders: Vec<String>,
    workers: &'a mut dyn Workers,
    tell: &'a mut dyn FnMut(News),
}

impl<'a> Lab<'a> {
    pub fn new(
        experiment: &'a Experiment,
        Options { budget, round, seed }: Options,
        workers: &'a mut dyn Workers,
        tell: &'a mut dyn FnMut(News),
    ) -> Self {
        let budget = budget.max(Options::LEAST_BUDGET);
        Self {
            experiment,
            standard: Standard::of(experiment),
            round: round.max(1),
            seed,
            runs: 0,
            ticks: 0,
            budget,
            fresh: Standard::FRESH.min(budget / 3),
            // Beyond those of any scenario, and apart for each seed of the search.
            next_fresh_seed: 1_000_000 * (1 + seed % 1_000_000) + 1,
            founders: Vec::new(),
            workers,
            tell,
        }
    }

    pub fn tell(&mut self, news: News) {
        (self.tell)(news);
    }

    /// The runs that the search may still do.
    pub fn left(&self) -> usize {
        self.budget.saturating_sub(self.runs + self.fresh)
    }

    /// Refuses a search that could not show the aim to be met, whatever it found.
    pub fn check_budget(&self) -> Result<()> {
        let (budget, needed) = (self.budget, self.standard.own as usize - self.standard.own_misses);
        if self.left() >= needed {
            return Ok(());
        }
        Err(Error::other(format!(
            "the scenario must pass on {needed} seeds, and a budget of {budget} runs has no room for \
         those and the confirmation; raise --budget, or lower the scenario's `seeds`"
        )))
    }

    /// What is left beyond settling two candidates, so that if a small change fails a surer one has
    /// its chance.
    pub fn spare(&self) -> usize {
        self.left().saturating_sub(self.fresh + 2 * self.standard.seeds().count())
    }

    /// Values that do not load cost a run, so that a range full of them is given up too.
    pub fn load(&mut self, sets: &[String]) -> Option<Scenario> {
        let scenario = self.experiment.variant(sets).ok();
        self.runs += usize::from(scenario.is_none() && self.left() > 0);
        scenario
    }

    /// How many candidates to try at once where the first one's run may make the others needless.
    pub fn guesses(&self) -> usize {
        self.round.div_ceil(4)
    }

    /// Runs the pack as it is.
    pub fn before(&mut self) -> Result<Vec<Reading>> {
        self.tell(News::Stage("running the pack as it is"));
        let seeds = self
            .standard
            .seeds()
            .take((Standard::LEAST_SEEDS as usize).min(self.left().div_ceil(4)));
        let before = self.run(seeds.map(|seed| (&[][..], seed)))?;
        if let (Aim::Persist { .. }, Some(first)) = (&self.experiment.aim, before.first()) {
            let names = first.species.iter().map(|course| course.name.clone());
            self.founders =
                names.filter(|name| before.iter().all(|it| starts_with(it, name))).collect();
        }
        Ok(before)
    }

    fn judge(&self, reading: Reading) -> Reading {
        let Some(name) = self.founders.iter().find(|name| !starts_with(&reading, name)) else {
            return reading;
        };
        Reading {
            miss: Some(format!("the world started with no {name}")),
            lasted: 0,
            credit: Share::new(0.0),
            margin: Share::new(0.0),
            lean: Some(Lean { species: vec![name.clone()], is_excess: false }),
            ..reading
        }
    }

    pub fn run<'s>(
        &mut self,
        runs: impl Iterator<Item = (&'s [String], u64)>,
    ) -> Result<Vec<Reading>> {
        let jobs: Vec<_> = runs
            .map(|(sets, seed)| Job { sets: sets.into(), seed, until: Until::Doomed })
            .collect();
        let mut readings = vec![None; jobs.len()];
        self.workers.run(self.experiment, &jobs, &mut |index, reading| {
            (self.runs, self.ticks) = (self.runs + 1, self.ticks + reading.ran);
            (self.tell)(News::Ran(self.runs));
            readings[index] = Some(reading);
            Ok(())
        })?;
        Ok(readings.into_iter().flatten().map(|reading| self.judge(reading)).collect())
    }

    /// Runs values on seeds that nothing has run on. `Err` holds the runs of an attempt that was
    /// given up, which happens only if `may_give_up` and the budget has room for another.
    pub fn confirm(
        &mut self,
        sets: &[String],
        may_give_up: bool,
    ) -> Result<Result<Vec<Reading>, Vec<Reading>>> {
        self.tell(News::Stage("confirming on fresh seeds"));
        let mut readings = Vec::new();
        while readings.len() < self.fresh {
            let count = self.round.min(self.fresh - readings.len()) as u64;
            self.next_fresh_seed += count;
            let seeds = self.next_fresh_seed - count..self.next_fresh_seed;
            readings.extend(self.run(seeds.map(|seed| (sets, seed)))?);
            if may_give_up && self.left() > 0 && !self.confirms(&readings) {
                return Ok(Err(readings));
            }
        }
        Ok(Ok(readings))
    }

    /// Whether fresh runs have no more misses than a whole confirmation may.
    pub fn confirms(&self, fresh: &[Reading]) -> bool {
        fresh.iter().filter(|it| !it.passed()).count() <= self.standard.misses_in(self.fresh)
    }
}

fn starts_with(reading: &Reading, species: &str) -> bool {
    reading.course(species).is_some_and(|course| course.start > 0)
}
