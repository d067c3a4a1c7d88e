//! One setting of the knobs, and how its runs went.

use ecotone_report::study::Reading;

use crate::balance::advice::Web;

pub struct Candidate {
    pub values: Vec<f64>,
    pub places: Vec<f64>,
    pub sets: Vec<String>,
    /// How far it is from the designer's values.
    pub cost: f64,
    pub readings: Vec<Reading>,
    /// `None` if it does not load.
    pub web: Option<Web>,
    /// It does not load, or it fell short on fresh seeds.
    pub is_ruled_out: bool,
}

impl Candidate {
    /// Under 1 for a miss, and more than 1 for a pass with room to spare.
    fn score_of(reading: &Reading) -> f64 {
        reading.credit.get() + reading.margin.get() / 2.0
    }

    pub fn score(&self) -> f64 {
        self.readings.iter().map(Self::score_of).sum::<f64>() / self.readings.len().max(1) as f64
    }

    pub fn worst(&self) -> Option<&Reading> {
        self.readings.iter().min_by(|a, b| Self::score_of(a).total_cmp(&Self::score_of(b)))
    }

    /// Over its passes, halfway between the mean and the least: one close shave is a warning.
    pub fn margin(&self) -> f64 {
        let margins = || self.readings.iter().filter(|it| it.passed()).map(|it| it.margin.get());
        let mean = margins().sum::<f64>() / margins().count().max(1) as f64;
        (mean + margins().fold(mean, f64::min)) / 2.0
    }

    pub fn is_known(&self) -> bool {
        self.is_ruled_out || !self.readings.is_empty()
    }

    pub(super) fn has_run(&self, seed: u64) -> bool {
        self.readings.iter().any(|reading| reading.seed == seed)
    }
}
