//! Taking a candidate that passes back towards the designer's values.
//!
//! It puts values back, and bisects each move that is left.

use super::News;
use super::trials::Trials;
use crate::error::Result;

/// A step is worth a run if it takes a tenth or so off a value, and this share off the whole cost.
const LEAST_SAVING: f64 = 0.12;
const LEAST_SHARE: f64 = 0.06;

/// What a smaller change must pass before it is trimmed in its turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Care {
    /// The hardest.
    OneSeed,
    AllSeeds,
}

/// The smallest change that it finds to pass with a margin, starting from one that does.
pub fn trim(trials: &mut Trials, mut current: usize, margin: f64, care: Care) -> Result<usize> {
    trials.lab.tell(News::Stage("making the change smaller"));
    let end = trials.lab.runs + trials.lab.spare() / 2;
    while trials.lab.runs < end {
        let mut options = Trimming::new(trials, current, margin).options(care);
        options.truncate(trials.lab.guesses().min(end - trials.lab.runs));
        if options.is_empty() {
            break;
        }
        let tried: Vec<_> = options.iter().map(|places| trials.enter(places)).collect();
        let seed = hardest_seed(trials, current);
        trials.run(tried.iter().map(|&candidate| (candidate, seed)))?;
        let sound = |trials: &Trials| {
            trials.cheapest(tried.iter().copied().filter(|&it| is_sound(trials, it, margin)))
        };
        if care == Care::AllSeeds
            && let Some(cheapest) = sound(trials)
        {
            trials.race(cheapest, margin)?;
        }
        current = sound(trials).unwrap_or(current);
    }
    Ok(current)
}

/// Where the latest candidate that passed elsewhere missed, or else where this one did worst.
fn hardest_seed(trials: &Trials, current: usize) -> u64 {
    let mixed = trials.all[1..].iter().rev().find(|candidate| {
        let passes = candidate.readings.iter().filter(|it| it.passed()).count();
        (1..candidate.readings.len()).contains(&passes)
    });
    mixed.unwrap_or(&trials.all[current]).worst().map_or(1, |it| it.seed)
}

/// On so few seeds, even a miss that the aim allows says that it has gone too far.
fn is_sound(trials: &Trials, candidate: usize, margin: f64) -> bool {
    trials.is_promising(candidate, margin)
        && trials.all[candidate].readings.iter().all(|it| it.passed())
}

/// A candidate, with what is known of smaller ones. Those are told by the share that they keep of
/// each of its moves.
struct Trimming<'a, 'lab> {
    trials: &'a Trials<'lab>,
    current: usize,
    /// The knobs that it has moved, those first that the designer's own failures speak least for.
    moved: Vec<usize>,
    /// The shares of those that fell short, and had moved nothing else.
    short: Vec<Vec<f64>>,
}

impl<'a, 'lab> Trimming<'a, 'lab> {
    fn new(trials: &'a Trials<'lab>, current: usize, margin: f64) -> Self {
        let shift = |candidate: usize, knob: usize| {
            trials.all[candidate].places[knob] - trials.all[0].places[knob]
        };
        let (mut moved, kept): (Vec<_>, Vec<_>) =
            (0..trials.knobs.len()).partition(|&knob| shift(current, knob) != 0.0);
        let advice = trials.advice(0);
        let relevance = |&knob: &usize| advice[knob] * shift(current, knob);
        moved.sort_by(|a, b| relevance(a).total_cmp(&relevance(b)));
        let short = (0..trials.all.len())
            .filter(|&it| trials.all[it].is_known() && !is_sound(trials, it, margin))
            .filter(|&it| it != current && kept.iter().all(|&knob| shift(it, knob) == 0.0))
            .map(|it| moved.iter().map(|&knob| shift(it, knob) / shift(current, knob)).collect())
            .collect();
        Self { trials, current, moved, short }
    }

    /// The places to try, in order: fewer values come before shorter moves.
    fn options(&self, care: Care) -> Vec<Vec<f64>> {
        let count = self.moved.len();
        let halves = [0..count / 2, count / 2..count].into_iter().filter(|_| count > 3);
        let put_back = halves
            .chain((0..count).map(|it| it..it + 1))
            .map(|back| (0..count).map(|it| f64::from(!back.contains(&it))).collect::<Vec<_>>());
        // Where seeds differ much, one miss says too little about other candidates.
        let put_back =
            put_back.filter(|shares| care == Care::AllSeeds || !self.is_hopeless(shares));
        let mut shorter: Vec<_> = (0..count).map(|it| self.places(&self.bisected(it))).collect();
        shorter.sort_by(|a, b| self.cost(a).total_cmp(&self.cost(b)));

        let cost = self.trials.all[self.current].cost;
        let most = cost - LEAST_SAVING.max(cost * LEAST_SHARE);
        let is_new = |places: &[f64]| {
            let found = self.trials.find(&self.trials.values_at(places));
            found.is_none_or(|it| !self.trials.all[it].is_known())
        };
        let all = put_back.map(|shares| self.places(&shares)).chain(shorter);
        all.filter(|places| self.cost(places) <= most && is_new(places)).collect()
    }

    /// Whether one fell short that went as far in each move, and made no other.
    fn is_hopeless(&self, shares: &[f64]) -> bool {
        let covers =
            |(&ours, &theirs): (&f64, &f64)| theirs >= ours && (ours > 0.0 || theirs == 0.0);
        self.short.iter().any(|theirs| shares.iter().zip(theirs).all(covers))
    }

    /// With one move halfway to the longest that is known to fall short.
    fn bisected(&self, index: usize) -> Vec<f64> {
        let bounds = self.short.iter().filter(|theirs| {
            theirs.iter().enumerate().all(|(it, &share)| (it == index) == (share < 1.0))
        });
        let mut shares = vec![1.0; self.moved.len()];
        shares[index] = (1.0 + bounds.map(|theirs| theirs[index]).fold(0.0, f64::max)) / 2.0;
        shares
    }

    fn places(&self, shares: &[f64]) -> Vec<f64> {
        let (start, current) = (&self.trials.all[0].places, &self.trials.all[self.current].places);
        let mut places = current.clone();
        for (&knob, share) in self.moved.iter().zip(shares) {
            places[knob] = start[knob] + (current[knob] - start[knob]) * share;
        }
        places
    }

    fn cost(&self, places: &[f64]) -> f64 {
        self.trials.cost_of(&self.trials.values_at(places))
    }
}
