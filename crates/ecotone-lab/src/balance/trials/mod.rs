//! The candidates, and what each has done on which seeds.

mod candidate;
mod lab;

use ecotone_report::study::Reading;

pub use self::candidate::Candidate;
pub use self::lab::{Lab, Standard};
use super::advice::Web;
use super::likely::Picker;
use super::model::{Model, Point};
use super::{Knob, News};
use crate::error::Result;

/// Fitting the model takes the cube of this.
const MOST_POINTS: usize = 120;

pub struct Trials<'a> {
    pub lab: Lab<'a>,
    pub knobs: Vec<Knob>,
    /// `None` where the designer named the knobs.
    picker: Option<Picker>,
    /// The first is where the search starts.
    pub all: Vec<Candidate>,
}

impl<'a> Trials<'a> {
    /// With no `knobs`, it picks likely ones.
    pub fn new(lab: Lab<'a>, knobs: Vec<Knob>, before: &[Reading]) -> Self {
        let picker = knobs.is_empty().then(|| Picker::new(before));
        let mut trials = Self { lab, knobs, picker, all: Vec::new() };
        let failed = before.iter().filter(|it| !it.passed());
        trials.pick(failed.flat_map(|it| &it.lean).flat_map(|it| &it.species).collect());
        trials.enter_values(trials.knobs.iter().map(Knob::start).collect());
        if trials.all[0].sets.is_empty() {
            trials.all[0].readings = before.into();
        }
        trials
    }

    /// One collapse can hide another. If it picked the knobs, it adds those for a new culprit.
    pub fn widen(&mut self, reading: &Reading) {
        if let Some(lean) = &reading.lean {
            self.pick(lean.species.iter().collect());
        }
    }

    fn pick(&mut self, blamed: Vec<&String>) {
        let Some(picker) = &mut self.picker else { return };
        let known = self.knobs.len();
        picker.add(self.lab.experiment, &blamed, &mut self.knobs);
        let new = &self.knobs[known..];
        for candidate in &mut self.all {
            candidate.values.extend(new.iter().map(Knob::start));
            candidate.places.extend(new.iter().map(|knob| knob.place_of(knob.start())));
        }
        if !new.is_empty() {
            self.lab.tell(if known == 0 { News::Chose(new) } else { News::Added(new) });
        }
    }

    /// For each knob, from -1 to 1: how much a candidate's worst run says that it should rise.
    pub fn advice(&self, index: usize) -> Vec<f64> {
        let candidate = &self.all[index];
        match candidate.web.as_ref().zip(candidate.worst()) {
            Some((web, reading)) => web.advise(&self.knobs, reading),
            None => vec![0.0; self.knobs.len()],
        }
    }

    /// The round values at some places.
    pub fn values_at(&self, places: &[f64]) -> Vec<f64> {
        self.knobs.iter().zip(places).map(|(knob, &place)| knob.value_at(place)).collect()
    }

    pub fn places_of(&self, values: &[f64]) -> Vec<f64> {
        self.knobs.iter().zip(values).map(|(knob, &value)| knob.place_of(value)).collect()
    }

    pub fn cost_of(&self, values: &[f64]) -> f64 {
        self.knobs.iter().zip(values).map(|(knob, &value)| knob.cost(value)).sum()
    }

    pub fn find(&self, values: &[f64]) -> Option<usize> {
        self.all.iter().position(|candidate| candidate.values == values)
    }

    /// The candidate at some places, which is new if there was none.
    pub fn enter(&mut self, places: &[f64]) -> usize {
        let values = self.values_at(places);
        self.find(&values).unwrap_or_else(|| self.enter_values(values))
    }

    fn enter_values(&mut self, values: Vec<f64>) -> usize {
        let sets: Vec<_> =
            self.knobs.iter().zip(&values).filter_map(|(knob, &it)| knob.set(it)).collect();
        let web = self.lab.load(&sets).map(|scenario| Web::new(scenario.tables().0));
        let (places, cost) = (self.places_of(&values), self.cost_of(&values));
        let (readings, is_ruled_out) = (Vec::new(), web.is_none());
        self.all.push(Candidate { values, places, sets, cost, readings, web, is_ruled_out });
        self.all.len() - 1
    }

    /// Runs candidates on seeds that they have not had, as far as the budget goes.
    pub fn run(&mut self, runs: impl IntoIterator<Item = (usize, u64)>) -> Result<()> {
        let mut due = Vec::new();
        for run @ (index, seed) in runs {
            if !self.all[index].is_ruled_out
                && !self.all[index].has_run(seed)
                && !due.contains(&run)
            {
                due.push(run);
            }
        }
        due.truncate(self.lab.left());
        let readings =
            self.lab.run(due.iter().map(|&(index, seed)| (&self.all[index].sets[..], seed)))?;
        due.iter().zip(readings).for_each(|(run, reading)| self.all[run.0].readings.push(reading));
        Ok(())
    }

    /// Whether it has missed no more often than one may that meets the aim.
    pub fn is_standing(&self, index: usize) -> bool {
        !self.all[index].is_ruled_out && self.lab.standard.bears(&self.all[index].readings)
    }

    pub fn is_promising(&self, index: usize, margin: f64) -> bool {
        let candidate = &self.all[index];
        self.is_standing(index)
            && candidate.readings.iter().any(Reading::passed)
            && candidate.margin() >= margin
    }

    pub fn promising(&self, margin: f64) -> impl Iterator<Item = usize> {
        (0..self.all.len()).filter(move |&index| self.is_promising(index, margin))
    }

    pub fn cheapest(&self, among: impl Iterator<Item = usize>) -> Option<usize> {
        among.min_by(|&a, &b| self.all[a].cost.total_cmp(&self.all[b].cost))
    }

    /// The seeds of the search that it has yet to run on.
    fn seeds_due(&self, index: usize) -> Vec<u64> {
        self.lab.standard.seeds().filter(|&seed| !self.all[index].has_run(seed)).collect()
    }

    /// Gives it more seeds, ever more at once, until it has had all or falls short of a margin.
    /// True if it has had all, and does not.
    pub fn race(&mut self, index: usize, margin: f64) -> Result<bool> {
        loop {
            let (candidate, mut due) = (&self.all[index], self.seeds_due(index));
            let has_passed = candidate.readings.iter().any(Reading::passed);
            let is_sound = self.is_standing(index) && (!has_passed || candidate.margin() >= margin);
            if due.is_empty() || !is_sound || self.lab.left() == 0 {
                return Ok(due.is_empty() && is_sound);
            }
            due.truncate(self.lab.round.min(self.lab.guesses() * (candidate.readings.len() + 1)));
            self.run(due.into_iter().map(|seed| (index, seed)))?;
        }
    }

    /// It rests on the best candidates and on the latest.
    pub fn model(&self) -> Model {
        let point = |it: &Candidate| Point {
            at: it.places.clone(),
            score: it.score(),
            runs: it.readings.len(),
        };
        let mut points: Vec<_> =
            self.all.iter().rev().filter(|it| it.is_known()).map(point).collect();
        if points.len() > MOST_POINTS {
            points[MOST_POINTS / 2..].sort_by(|a, b| b.score.total_cmp(&a.score));
            points.truncate(MOST_POINTS);
        }
        Model::fit(&points)
    }

    /// Those that have run, the best first. The model takes the luck out of a single run.
    pub fn ranking(&self, model: &Model) -> Vec<usize> {
        let tried = self.all.iter().enumerate().filter(|it| !it.1.readings.is_empty());
        let merit =
            |it: &Candidate| (model.predict(&it.places).0 + it.score()) / 2.0 - it.cost / 1e3;
        let mut ranked: Vec<_> = tried.map(|(index, it)| (index, merit(it))).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked.into_iter().map(|it| it.0).collect()
    }
}
