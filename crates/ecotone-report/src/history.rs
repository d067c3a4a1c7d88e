//! Counts over time, in bounded memory: the longer the run, the further apart the samples.

use ecotone::TICKS_PER_SECOND;

const MOST_SAMPLES: usize = 2000;

/// The least and the most that there were, at any tick of some stretch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub low: u64,
    pub high: u64,
}

impl Extent {
    pub fn of(count: u64) -> Self {
        Self { low: count, high: count }
    }

    pub fn join(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }
}

#[derive(Clone)]
pub struct Sample {
    pub tick: u64,
    /// By row.
    pub counts: Vec<u64>,
    /// By species, from the sample before to this one, both included.
    pub extents: Vec<Extent>,
}

/// A run's first tick, each multiple of the interval, and its last tick.
#[derive(Clone)]
pub struct History {
    pub samples: Vec<Sample>,
    pub interval: u64,
}

impl History {
    pub fn new() -> Self {
        Self { samples: Vec::new(), interval: TICKS_PER_SECOND }
    }

    pub fn is_due(&self, tick: u64) -> bool {
        tick.is_multiple_of(self.interval)
    }

    pub fn push(&mut self, sample: Sample) {
        self.samples.push(sample);
        // A full history waits for a sample that it will keep, so that none is left over.
        let wider = wider(self.interval);
        if self.samples.len() > MOST_SAMPLES && self.last().tick.is_multiple_of(wider) {
            self.interval = wider;
            self.thin();
        }
    }

    pub fn first(&self) -> &Sample {
        &self.samples[0]
    }

    pub fn last(&self) -> &Sample {
        &self.samples[self.samples.len() - 1]
    }

    /// The extent of a species from one sample to the end of the run.
    pub fn extent_since(&self, species: usize, count_then: u64, sample: usize) -> Extent {
        let later = self.samples[sample + 1..].iter().map(|sample| sample.extents[species]);
        later.fold(Extent::of(count_then), Extent::join)
    }

    /// Drops the samples that are off the interval. The next one takes over their extents.
    fn thin(&mut self) {
        let mut dropped: Option<Sample> = None;
        for mut sample in self.samples.split_off(1) {
            for (own, earlier) in
                sample.extents.iter_mut().zip(dropped.iter().flat_map(|it| &it.extents))
            {
                *own = own.join(*earlier);
            }
            dropped = None;
            if self.is_due(sample.tick) {
                self.samples.push(sample);
            } else {
                dropped = Some(sample);
            }
        }
    }
}

/// The next interval: a multiple of this one, and a round time.
fn wider(interval: u64) -> u64 {
    // In seconds: 1, 5, 10, 30, 60, 120, 240…
    match interval / TICKS_PER_SECOND {
        1 => interval * 5,
        10 => interval * 3,
        _ => interval * 2,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_fits_in_bounded_memory_and_keeps_its_extremes() {
        let (mut history, start, day) = (History::new(), 7, 86_400 * TICKS_PER_SECOND);
        let sample =
            |tick, count| Sample { tick, counts: vec![5], extents: vec![Extent::of(count)] };
        history.push(sample(start, 5));
        for tick in start + 1..=day {
            if history.is_due(tick) {
                history.push(sample(tick, if tick == 60 { 900 } else { 5 }));
                assert!(history.samples.len() <= MOST_SAMPLES + 5);
            }
        }
        assert_eq!((history.first().tick, history.last().tick), (start, day));
        assert_eq!(history.interval, 60 * TICKS_PER_SECOND);
        assert!(history.samples[1..].windows(2).all(|it| it[1].tick - it[0].tick == 1200));
        assert_eq!(history.extent_since(0, 5, 0), Extent { low: 5, high: 900 });
    }
}
