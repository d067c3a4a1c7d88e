//! Following the advice one value at a time, which mends most worlds in a few runs.
//!
//! It comes at the answer from the designer's side. There runs end early, and so cost little, and
//! the first candidate that passes needs little trimming.

use std::collections::BTreeSet;

use ecotone_report::study::{Lean, Reading};

use super::trials::{Candidate, Trials};
use crate::error::Result;

/// After so many steps on end that gained nothing, the advice is taken to be wrong.
const PATIENCE: u32 = 3;
/// By what factor a run must better the last ones, for that not to be luck.
const GAIN: f64 = 1.15;
/// Moving a value further is a smaller change than moving another.
const LOYALTY: f64 = 1.4;

#[derive(Default)]
pub struct Walk {
    here: usize,
    /// Who made the last worst run fail.
    lean: Option<Lean>,
    /// The knobs whose step did nothing for those.
    spent: BTreeSet<usize>,
    /// The knob whose step last did something for them. It goes on before any other.
    helping: Option<usize>,
    idle: u32,
}

impl Walk {
    /// Whether the last step gained nothing, or there was none left to take.
    pub fn is_stalled(&self) -> bool {
        self.idle > 0
    }

    /// Tries the most advised moves, and goes on from the best that gains. False once it is over.
    pub fn step(&mut self, trials: &mut Trials) -> Result<bool> {
        if self.idle >= PATIENCE || trials.all[self.here].web.is_none() {
            self.idle = PATIENCE;
            return Ok(false);
        }
        let Some(worst) = trials.all[self.here].worst().cloned() else {
            trials.run([(self.here, 1)])?;
            return Ok(true);
        };
        if std::mem::replace(&mut self.lean, worst.lean.clone()) != worst.lean {
            (self.spent, self.helping) = Default::default();
            trials.widen(&worst);
        }
        let mut moves = self.moves(trials);
        moves.truncate(trials.lab.guesses());
        let tried: Vec<_> = moves.iter().map(|(_, places)| trials.enter(places)).collect();
        trials.run(tried.iter().map(|&candidate| (candidate, worst.seed)))?;

        let steps = moves.iter().map(|it| it.0).zip(tried.iter().copied());
        let (gainers, losers): (Vec<_>, Vec<_>) =
            steps.partition(|it| gains(&trials.all[self.here], &trials.all[it.1], &worst));
        self.spent.extend(losers.iter().map(|it| it.0));
        // Of equals, the most advised.
        let score = |it: &(usize, usize)| trials.all[it.1].score();
        match gainers.into_iter().rev().max_by(|a, b| score(a).total_cmp(&score(b))) {
            Some((knob, best)) => (self.helping, self.here, self.idle) = (Some(knob), best, 0),
            None => self.idle += 1,
        }
        Ok(!tried.is_empty())
    }

    /// Each with its knob, the most advised first. A knob goes half of the way to an end of its
    /// range, and then the rest.
    fn moves(&self, trials: &Trials) -> Vec<(usize, Vec<f64>)> {
        let (start, here) = (&trials.all[0].places, &trials.all[self.here].places);
        let mut urges: Vec<_> = trials.advice(self.here).into_iter().enumerate().collect();
        urges.retain(|(knob, urge)| urge.abs() > 0.1 && !self.spent.contains(knob));
        let weight = |&(knob, urge): &(usize, f64)| match urge * (here[knob] - start[knob]) > 0.0 {
            true if self.helping == Some(knob) => f64::MAX,
            true => urge.abs() * LOYALTY,
            false => urge.abs(),
        };
        urges.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        let moved = |(knob, urge): (usize, f64)| {
            let (end, mut places) = (f64::from(urge > 0.0), here.clone());
            places[knob] = match urge * (here[knob] - start[knob]) {
                onward if onward > 0.0 => end,
                back if back < 0.0 => (here[knob] + start[knob]) / 2.0,
                _ => (here[knob] + end) / 2.0,
            };
            trials.find(&trials.values_at(&places)).is_none().then_some((knob, places))
        };
        urges.into_iter().filter_map(moved).collect()
    }
}

/// It is held against the mean of the runs so far, since the worst of them was partly bad luck.
fn gains(here: &Candidate, step: &Candidate, worst: &Reading) -> bool {
    let Some(new) = step.readings.first() else { return false };
    if new.passed() {
        return step.score() > here.score() || step.margin() == 1.0;
    }
    let lean = worst.lean.iter().filter(|lean| !lean.is_excess && !worst.passed());
    let has_helped = lean.flat_map(|lean| &lean.species).any(|species| {
        let stretches = new.course(species).map_or(0, |course| course.counts.len());
        let presence = |reading| presence(reading, species, stretches);
        let before = here.readings.iter().map(presence).sum::<f64>() / here.readings.len() as f64;
        presence(new) > GAIN * before
    });
    has_helped || step.score() > GAIN * here.score()
}

/// How much of its first number a species kept, summed over the first stretches of a run. It tells
/// more than when the last straggler died.
fn presence(reading: &Reading, species: &str, stretches: usize) -> f64 {
    reading.course(species).map_or(0.0, |course| {
        let kept = course.counts.iter().take(stretches).map(|&count| count.min(course.start));
        kept.sum::<u64>() as f64 / course.start.max(1) as f64
    })
}
