//! Proposing candidates until one passes.
//!
//! Scouts follow the advice of their last run, also downhill, since mending one collapse often
//! shows the next. The rest of a round goes where the model expects the most improvement.

use ecotone_core::{Purpose, Stream};

use super::model::{Model, Point};
use super::trials::Trials;
use crate::error::Result;

/// How many values each scout moves at once, and how far at first, as a share of their ranges.
const GAITS: [(usize, f64); 3] = [(6, 0.3), (3, 0.4), (1, 0.5)];
/// A scout that has not bettered its score in so many steps goes back to one of the best.
const PATIENCE: u32 = 3;
/// After so many rounds the advice has had its chance, and the model gets half of each.
const ADVISED_ROUNDS: u32 = 6;
/// The places that the model chooses each proposal from.
const POOL: usize = 300;

pub struct Climb {
    random: Stream,
    scouts: Vec<Scout>,
    rounds: u32,
    samples: u32,
}

struct Scout {
    candidate: usize,
    breadth: usize,
    /// For each knob its stride, with the sign of its last move. One that turns round is halved.
    strides: Vec<f64>,
    moved: Vec<bool>,
    best: f64,
    idle: u32,
}

impl Scout {
    fn new(trials: &Trials, candidate: usize, (breadth, stride): (usize, f64)) -> Self {
        let (count, best) = (trials.knobs.len(), trials.all[candidate].score());
        Self {
            candidate,
            breadth,
            strides: vec![stride; count],
            moved: vec![false; count],
            best,
            idle: 0,
        }
    }

    fn step(&mut self, trials: &Trials, random: &mut Stream) -> Option<Vec<f64>> {
        let advice = trials.advice(self.candidate);
        let mut places = trials.all[self.candidate].places.clone();
        let has_room = |&knob: &usize| {
            if advice[knob] > 0.0 { places[knob] < 0.98 } else { places[knob] > 0.02 }
        };
        let open = (0..places.len()).filter(|&knob| advice[knob].abs() > 0.1).filter(has_room);
        let mut urged: Vec<_> = open
            .map(|knob| (knob, advice[knob] * (0.7 + 0.6 * f64::from(random.unit()))))
            .collect();
        urged.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
        let most = urged.first()?.1.abs();
        for &(knob, urge) in urged.iter().take(self.breadth) {
            let turns =
                std::mem::replace(&mut self.moved[knob], true) && self.strides[knob] * urge < 0.0;
            self.strides[knob] =
                (self.strides[knob] * if turns { 0.5 } else { 1.0 }).copysign(urge);
            places[knob] += self.strides[knob] * (urge.abs() / most).sqrt();
        }
        Some(places)
    }
}

impl Climb {
    pub fn new(trials: &Trials) -> Self {
        let random = Stream::new(trials.lab.seed, Purpose::named("balance"), 0, 0);
        Self { random, scouts: Vec::new(), rounds: 0, samples: 0 }
    }

    /// Tries a round of new candidates, all on one seed. False if there are none left to try.
    pub fn round(&mut self, trials: &mut Trials) -> Result<bool> {
        let (ranking, known) = (trials.ranking(&trials.model()), trials.all.len());
        let best = ranking.first().copied().unwrap_or(0);
        // Where the best one did worst is where the next has to do better.
        let worst = trials.all[best].worst().cloned();
        let seed = worst.as_ref().map_or(1, |reading| reading.seed);
        worst.iter().for_each(|reading| trials.widen(reading));
        // Whichever stage added knobs, the scouts start afresh with them.
        self.scouts.retain(|scout| scout.strides.len() == trials.knobs.len());
        let mut model = trials.model();
        let width = trials.lab.round.min(trials.lab.left());
        let quarters = if self.rounds < ADVISED_ROUNDS { 3 } else { 2 };
        let scouts = (width * quarters + self.rounds as usize % 4) / 4;
        for scout in 0..scouts {
            self.send(trials, scout, &ranking);
        }
        let to_beat = model.predict(&trials.all[best].places).0;
        for slot in 0..width {
            if let Some(candidate) = trials.all.get(known + slot) {
                believe(&mut model, &candidate.places);
            } else if let Some(places) = self.most_promising(trials, &model, &ranking, to_beat) {
                trials.enter(&places);
                believe(&mut model, &places);
            }
        }
        self.rounds += 1;
        trials.run((known..trials.all.len()).map(|candidate| (candidate, seed)))?;
        Ok(trials.all.len() > known)
    }

    fn send(&mut self, trials: &mut Trials, index: usize, ranking: &[usize]) {
        let Some(&best) = ranking.first() else { return };
        let gait = GAITS[index % GAITS.len()];
        if index == self.scouts.len() {
            self.scouts.push(Scout::new(trials, best, gait));
        }
        let scout = &mut self.scouts[index];
        let here = &trials.all[scout.candidate];
        (scout.idle, scout.best) = if here.score() > scout.best {
            (0, here.score())
        } else {
            (scout.idle + 1, scout.best)
        };
        if scout.idle > PATIENCE || here.readings.is_empty() {
            let from = ranking[self.random.below(ranking.len().min(3) as u64) as usize];
            let stride = gait.1 * (0.25 + 0.5 * f64::from(self.random.unit()));
            *scout = Scout::new(trials, from, (gait.0, stride));
        }
        match scout.step(trials, &mut self.random) {
            Some(places) => scout.candidate = trials.enter(&places),
            None => scout.idle = PATIENCE,
        }
    }

    fn most_promising(
        &mut self,
        trials: &Trials,
        model: &Model,
        ranking: &[usize],
        to_beat: f64,
    ) -> Option<Vec<f64>> {
        let pool = (0..POOL).map(|_| trials.values_at(&self.somewhere(trials, ranking)));
        let weighed = pool.filter(|values| trials.find(values).is_none()).map(|values| {
            let places = trials.places_of(&values);
            (model.improvement(&places, to_beat) / (2.0 + trials.cost_of(&values)), places)
        });
        weighed.max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }

    /// Mostly one of the best with a few values changed, and else anywhere.
    fn somewhere(&mut self, trials: &Trials, ranking: &[usize]) -> Vec<f64> {
        const SOBOL_DIMENSIONS: u32 = 256;
        let (count, random) = (trials.knobs.len(), &mut self.random);
        if ranking.is_empty() || random.chance(0.2) {
            self.samples = (self.samples + 1) % (1 << 16);
            let place = |it| {
                sobol_burley::sample(self.samples, it % SOBOL_DIMENSIONS, it / SOBOL_DIMENSIONS)
            };
            return (0..count as u32).map(|dimension| place(dimension).into()).collect();
        }
        let from = ranking[random.below(ranking.len().min(4) as u64) as usize];
        let mut places = trials.all[from].places.clone();
        let reach = 0.1 + 0.7 * f64::from(random.unit());
        for _ in 0..=random.below(4) {
            places[random.below(count as u64) as usize] +=
                reach * f64::from(random.unit() - random.unit());
        }
        places
    }
}

/// Takes a place's predicted score as seen, so that the next proposal of a round goes elsewhere.
fn believe(model: &mut Model, places: &[f64]) {
    model.add(Point { at: places.into(), score: model.predict(places).0, runs: 1 });
}
