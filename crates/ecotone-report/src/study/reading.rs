//! What is kept of one run among many. It holds no floats, so that it is the same after a journey
//! as text.

use std::collections::BTreeMap;

use ecotone::World;
use serde::{Deserialize, Serialize};

use crate::Roster;

/// A run's length is cut into so many stretches.
pub const STRETCHES: u64 = 60;

/// From 0 to 1, in millionths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Share(u32);

impl Share {
    pub fn new(share: f64) -> Self {
        Self((share * 1e6) as u32)
    }

    pub fn get(self) -> f64 {
        f64::from(self.0) / 1e6
    }
}

/// All times are ticks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub seed: u64,
    /// How long it was meant to run.
    pub length: u64,
    /// How long it did.
    pub ran: u64,
    /// How long the aim held. For a run that was stopped as doomed, that is an estimate.
    pub lasted: u64,
    /// Why it did not pass.
    pub miss: Option<String>,
    /// How near it came to passing.
    pub credit: Share,
    /// How far the part of the aim that came nearest to failing stayed from that.
    pub margin: Share,
    /// Who made it fail, or came nearest to that.
    pub lean: Option<Lean>,
    pub hash: String,
    /// The living ones, with plants first.
    pub species: Vec<Course>,
}

impl Reading {
    pub fn passed(&self) -> bool {
        self.miss.is_none()
    }

    pub fn course(&self, species: &str) -> Option<&Course> {
        self.species.iter().find(|course| course.name == species)
    }

    /// The species that died out first.
    pub fn first_gone(&self) -> Option<&Course> {
        self.species.iter().filter(|it| it.gone_at.is_some()).min_by_key(|it| it.gone_at)
    }
}

/// Some species were too many, or else too few.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lean {
    pub species: Vec<String>,
    pub is_excess: bool,
}

/// How one species fared.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    pub name: String,
    pub start: u64,
    pub end: u64,
    pub low: u64,
    pub high: u64,
    pub mean_in_hundredths: u64,
    pub born: u64,
    /// By the name of the cause.
    pub died: BTreeMap<String, u64>,
    /// When it died out, if it did and stayed so.
    pub gone_at: Option<u64>,
    /// Its number at the start and at the end of each of the [`STRETCHES`] that it got through.
    pub counts: Vec<u64>,
}

/// Follows every species through a run.
pub struct Tracker {
    length: u64,
    looks: u64,
    last_look: Option<u64>,
    /// Until the end, their means are sums.
    courses: Vec<Course>,
}

impl Tracker {
    pub fn new(roster: &Roster, length: u64) -> Self {
        let new = |name: &String| Course { name: name.clone(), low: u64::MAX, ..Course::default() };
        let courses = roster.species.iter().map(|it| new(&it.name)).collect();
        Self { length, looks: 0, last_look: None, courses }
    }

    /// Takes the counts of all rows, from tick 0 on and at even intervals.
    pub fn look(&mut self, roster: &Roster, counts: &[u64], tick: u64) {
        if self.last_look.replace(tick) == Some(tick) {
            return;
        }
        self.looks += 1;
        let samples = 1 + tick * STRETCHES / self.length.max(1);
        for (course, species) in self.courses.iter_mut().zip(&roster.species) {
            let count = species.total(counts);
            course.gone_at =
                course.gone_at.or((course.end > 0).then_some(tick)).filter(|_| count == 0);
            (course.end, course.low, course.high) =
                (count, course.low.min(count), course.high.max(count));
            course.mean_in_hundredths += 100 * count;
            course.counts.resize(samples as usize, count);
        }
    }

    /// Leaves out what is not alive, and what was never there.
    pub fn finish(&self, roster: &Roster, world: &World) -> Vec<Course> {
        let mut courses = self.courses.clone();
        for count in world.census() {
            let course = &mut courses[roster.species_of(count.name)];
            course.born += count.born;
            for (cause, deaths) in count.died {
                *course.died.entry(cause.name().into()).or_default() += deaths;
            }
        }
        let met =
            courses.into_iter().zip(&roster.species).filter(|it| it.0.high > 0 && it.1.is_alive());
        let finish = |course: Course| Course {
            start: course.counts[0],
            mean_in_hundredths: course.mean_in_hundredths / self.looks,
            ..course
        };
        met.map(|(course, _)| finish(course)).collect()
    }
}
