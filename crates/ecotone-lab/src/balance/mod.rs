//! Finding the smallest change of some values with which an aim is met.
//!
//! The search walks, or else climbs, until a candidate passes with room to spare, trims that back
//! towards the designer's values, and confirms what is left on seeds that it has not seen.
//!
//! | Module | Its job |
//! |---|---|
//! | `knob`, `likely` | The values that may move |
//! | `levers`, `fertility`, `advice` | What each does to a species, and which way a failed run says to move it |
//! | `model` | A Gaussian process over all runs, which needs no knowledge of ecology |
//! | `trials` | The candidates, their runs, and the budget |
//! | `walk`, `climb`, `trim`, `search` | The stages, and their order |
//! | `patch` | The result as a pack |

mod advice;
mod climb;
mod fertility;
mod knob;
mod levers;
mod likely;
mod model;
mod patch;
mod search;
mod trials;
mod trim;
mod walk;

use ecotone_report::Roster;
use ecotone_report::study::{Balancing, Change};

pub use self::knob::Knob;
pub use self::patch::Patch;
pub use self::trials::Standard;
use self::trials::{Lab, Trials};
use crate::error::{Error, Result};
use crate::{Aim, Experiment, Workers};

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The most runs, of all stages together.
    pub budget: usize,
    /// How many runs are handed out at once. The result depends on it, as it does on `seed`.
    pub round: usize,
    pub seed: u64,
}

impl Options {
    pub const LEAST_BUDGET: usize = 3;
}

impl Default for Options {
    fn default() -> Self {
        Self { budget: 400, round: 4, seed: 1 }
    }
}

#[derive(Clone, Copy)]
pub enum News<'a> {
    /// With no values given, these are the ones that it will move.
    Chose(&'a [Knob]),
    /// Another species is in trouble, so it will move these too.
    Added(&'a [Knob]),
    /// It goes on to a stage, which these words name.
    Stage(&'static str),
    /// So many runs have ended.
    Ran(usize),
}

/// The likely values of every species, whether or not it is in trouble.
pub fn knobs_of_all(experiment: &Experiment) -> Vec<Knob> {
    let mut knobs = Vec::new();
    likely::Picker::new(&[]).add(experiment, &[], &mut knobs);
    knobs
}

/// With no `knobs`, it picks likely ones.
pub fn balance(
    experiment: &Experiment,
    knobs: Vec<Knob>,
    options: Options,
    workers: &mut dyn Workers,
    tell: &mut dyn FnMut(News),
) -> Result<Balancing> {
    let has_life = Roster::new(&experiment.pack).species.iter().any(|it| it.is_alive());
    if !has_life && matches!(experiment.aim, Aim::Persist { .. }) {
        return Err(Error::other(
            "nothing in this pack lives, so nothing can die out; name a --scenario",
        ));
    }
    let mut lab = Lab::new(experiment, options, workers, tell);
    lab.check_budget()?;
    let before = lab.before()?;
    let is_chosen = knobs.is_empty();
    let mut trials = Trials::new(lab, knobs, &before);
    let found = search::search(&mut trials)?;
    let values = &trials.all[found.candidate].values;
    let change = |(knob, &value): (&Knob, &f64)| Change {
        path: knob.path.clone(),
        range: knob.scale.words(),
        before: knob.own_toml(),
        after: knob.toml(value),
    };
    Ok(Balancing {
        pack: experiment.pack.clone(),
        aim: experiment.aim.in_words(),
        is_met: found.is_met,
        is_chosen,
        values: trials.knobs.iter().zip(values).map(change).collect(),
        before,
        after: found.fresh,
        candidates: trials.all.len(),
        runs: trials.lab.runs,
        ticks: trials.lab.ticks,
    })
}
