//! The order of the stages.
//!
//! At first it trusts a single run, and trims before it confirms. Where that keeps failing, seeds
//! differ too much for it: then it confirms whatever is surest, and trims only after that.

use ecotone_report::study::Reading;

use super::News;
use super::climb::Climb;
use super::trials::Trials;
use super::trim::{Care, trim};
use super::walk::Walk;
use crate::error::{Error, Result};

/// The margin that is asked for at first. A world that only just lasts fails on other seeds.
const MARGIN: f64 = 0.8;
/// With each round in which something passes with less, so much of that is still asked for.
const YIELDING: f64 = 0.85;
/// How many trimmed candidates may fall short before it takes more care.
const SETBACKS: usize = 4;
/// How often it tries to better a confirmed result. Each try is a chance to pass by luck.
const SECOND_THOUGHTS: usize = 2;

pub struct Found {
    pub candidate: usize,
    /// Its runs on seeds that had no part in finding it.
    pub fresh: Vec<Reading>,
    pub is_met: bool,
}

pub fn search(trials: &mut Trials) -> Result<Found> {
    // The smallest change is none.
    if let Some(found) = settle(trials, 0, 0.0)? {
        return Ok(found);
    }
    if trials.knobs.is_empty() {
        return Err(Error::other(
            "nothing here feeds, breeds or ages; say with --tune which values may move",
        ));
    }
    let (mut walk, mut climb) = (Walk::default(), Climb::new(trials));
    let (mut margin, mut setbacks) = (MARGIN, 0);
    while trials.lab.left() > 0 {
        if let Some(cheapest) = trials.cheapest(trials.promising(margin)) {
            let found = if setbacks < SETBACKS && trials.lab.spare() > 0 {
                let smallest = trim(trials, cheapest, margin, Care::OneSeed)?;
                settle(trials, smallest, margin)?
            } else {
                settle_surest(trials, margin)?
            };
            match found {
                Some(found) => return Ok(found),
                None => setbacks += 1,
            }
            continue;
        }
        trials.lab.tell(News::Stage("searching"));
        let has_more = walk.step(trials)? || climb.round(trials)?;
        let has_passes = trials.promising(0.0).next().is_some();
        if !has_more && !has_passes {
            break;
        }
        if has_passes && walk.is_stalled() && trials.promising(margin).next().is_none() {
            margin *= YIELDING;
        }
    }
    last_word(trials)
}

/// Settles the promising candidate that the model thinks most of, and then tries smaller ones.
fn settle_surest(trials: &mut Trials, margin: f64) -> Result<Option<Found>> {
    let ranking = trials.ranking(&trials.model());
    let surest = ranking.into_iter().find(|&candidate| trials.is_promising(candidate, margin));
    let found = surest.map(|candidate| settle(trials, candidate, margin)).transpose()?;
    let Some(found) = found.flatten() else { return Ok(None) };
    for _ in 0..SECOND_THOUGHTS {
        let smaller = trim(trials, found.candidate, margin, Care::AllSeeds)?;
        if smaller == found.candidate {
            break;
        } else if let Some(better) = settle(trials, smaller, margin)?.filter(|it| it.is_met) {
            return Ok(Some(better));
        }
    }
    Ok(Some(found))
}

/// Runs a candidate on all the seeds of the search, and then on fresh ones.
/// `None` if the search has to go on.
fn settle(trials: &mut Trials, candidate: usize, margin: f64) -> Result<Option<Found>> {
    if !trials.race(candidate, margin)? {
        return Ok(None);
    }
    match trials.lab.confirm(&trials.all[candidate].sets, true)? {
        Ok(fresh) => Ok(Some(Found { candidate, is_met: trials.lab.confirms(&fresh), fresh })),
        Err(seen) => {
            trials.all[candidate].readings.extend(seen);
            trials.all[candidate].is_ruled_out = true;
            Ok(None)
        }
    }
}

/// With the budget spent or nothing left to try, the best is put to the fresh seeds all the same.
fn last_word(trials: &mut Trials) -> Result<Found> {
    let (ranking, standard) = (trials.ranking(&trials.model()), trials.lab.standard);
    let holds = |&index: &usize| {
        trials.is_standing(index) && standard.passes_own(&trials.all[index].readings)
    };
    let holding = ranking.iter().copied().find(holds);
    let Some(candidate) = holding.or(ranking.first().copied()) else {
        return Ok(Found { candidate: 0, fresh: Vec::new(), is_met: false });
    };
    let (Ok(fresh) | Err(fresh)) = trials.lab.confirm(&trials.all[candidate].sets, false)?;
    Ok(Found { candidate, is_met: holding.is_some() && trials.lab.confirms(&fresh), fresh })
}
