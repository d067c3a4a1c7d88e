//! A finished sweep, and its table.

use std::collections::BTreeSet;

use ecotone::{Pack, TICKS_PER_SECOND};

use super::{Reading, Tally};
use crate::spreadsheet::{self, defused};

/// A sampled range is shown in so many parts.
const BINS: usize = 5;

pub struct Sweep {
    pub pack: Pack,
    /// In words.
    pub aim: String,
    pub factors: Vec<Factor>,
    pub settings: Vec<Setting>,
}

/// A value that was varied.
pub struct Factor {
    pub path: String,
    /// What it was set to, as `--set` takes that.
    pub levels: Vec<String>,
    /// Whether those are drawn from a range, and so are many and sorted.
    pub is_sampled: bool,
}

pub struct Setting {
    /// For each factor, a place among its levels.
    pub levels: Vec<usize>,
    /// One for each seed.
    pub readings: Vec<Reading>,
}

/// The settings that have one level of a factor, or one of some neighbouring levels.
pub(super) struct Bin<'a> {
    pub label: String,
    pub settings: Vec<&'a Setting>,
}

impl<'a> Bin<'a> {
    pub fn readings(&self) -> impl Iterator<Item = &'a Reading> + Clone {
        self.settings.iter().flat_map(|setting| &setting.readings)
    }
}

impl Sweep {
    pub fn readings(&self) -> impl Iterator<Item = &Reading> + Clone {
        self.settings.iter().flat_map(|setting| &setting.readings)
    }

    pub fn values<'a>(&'a self, setting: &'a Setting) -> impl Iterator<Item = &'a str> {
        self.factors.iter().zip(&setting.levels).map(|(factor, &level)| &*factor.levels[level])
    }

    /// Those that passed most often first, and of those the ones that kept furthest from failing.
    /// Leaving a species out is an easy way to pass, so it ranks below passing with it at all.
    pub fn ranking(&self) -> Vec<&Setting> {
        let merit = |setting: &Setting| {
            let nearness = setting
                .readings
                .iter()
                .map(|it| (1e6 * (it.credit.get() + it.margin.get())) as u64);
            let (passed, species) =
                (Tally::of(&setting.readings).passed, founders(&setting.readings));
            std::cmp::Reverse((passed > 0, species.len(), passed, nearness.sum::<u64>()))
        };
        let mut settings: Vec<_> = self.settings.iter().collect();
        settings.sort_by_cached_key(|setting| merit(setting));
        settings
    }

    /// The species that a setting never starts with, though another does.
    pub(super) fn left_out(&self, setting: &Setting) -> Vec<&str> {
        let ours = founders(&setting.readings);
        founders(self.readings()).into_iter().filter(|name| !ours.contains(name)).collect()
    }

    /// A factor's levels, joined where there are more than `most`.
    pub(super) fn bins(&self, factor: usize, most: usize) -> Vec<Bin<'_>> {
        let Factor { levels, is_sampled, .. } = &self.factors[factor];
        let count = levels.len().min(if *is_sampled { most.min(BINS) } else { most });
        let bin = |index: usize| {
            let (first, last) =
                (index * levels.len() / count, (index + 1) * levels.len() / count - 1);
            let settings =
                self.settings.iter().filter(|it| (first..=last).contains(&it.levels[factor]));
            let end = if first == last { String::new() } else { format!(" to {}", levels[last]) };
            Bin { label: format!("{}{end}", levels[first]), settings: settings.collect() }
        };
        (0..count).map(bin).filter(|bin| !bin.settings.is_empty()).collect()
    }

    /// A row for each species in each run. Times are in seconds.
    pub fn csv(&self) -> Vec<u8> {
        const HEADINGS: &str =
            "seed passed lasted species survived extinct_at start end low high mean born died hash";
        let seconds = |tick: u64| (tick as f64 / TICKS_PER_SECOND as f64).to_string();
        let paths = self.factors.iter().map(|factor| defused(&factor.path));
        let mut lines = vec![paths.chain(HEADINGS.split(' ').map(String::from)).collect()];
        for setting in &self.settings {
            let is_number = |text: &str| text.parse().is_ok_and(f64::is_finite);
            let values = || {
                self.values(setting).map(|it| if is_number(it) { it.into() } else { defused(it) })
            };
            for run in &setting.readings {
                let mut species: Vec<_> = run
                    .species
                    .iter()
                    .map(|it| {
                        let numbers = [it.start, it.end, it.low, it.high].map(|it| it.to_string());
                        let fate = [
                            defused(&it.name),
                            it.gone_at.is_none().to_string(),
                            it.gone_at.map(seconds).unwrap_or_default(),
                        ];
                        let mean = (it.mean_in_hundredths as f64 / 100.0).to_string();
                        [
                            &fate[..],
                            &numbers,
                            &[mean, it.born.to_string(), it.died.values().sum::<u64>().to_string()],
                        ]
                        .concat()
                    })
                    .collect();
                // A run in which nothing lives still has a row.
                species.resize(species.len().max(1), vec![String::new(); 10]);
                for cells in species {
                    let of_run =
                        [run.seed.to_string(), run.passed().to_string(), seconds(run.lasted)];
                    lines.push(
                        values().chain(of_run).chain(cells).chain([run.hash.clone()]).collect(),
                    );
                }
            }
        }
        spreadsheet::write(lines)
    }
}

/// The species that any of some runs started with.
fn founders<'a>(readings: impl IntoIterator<Item = &'a Reading>) -> BTreeSet<&'a str> {
    let courses = readings.into_iter().flat_map(|reading| &reading.species);
    courses.filter(|course| course.start > 0).map(|course| &*course.name).collect()
}
