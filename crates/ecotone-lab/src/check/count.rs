//! How many are alive.

use std::collections::BTreeMap;

use ecotone::{Cause, EventKind};
use ecotone_core::Span;
use ecotone_report::words::number;

use super::{Check, Look, Room, death_in_words, nearness, range_in_words};
use crate::subject::{News, Subject};
use crate::{Culprit, Miss};

pub struct Count {
    range: Span<u64>,
    is_always: bool,
    count: u64,
    /// The first number that was judged, and the highest.
    judged: Option<(u64, u64)>,
    newest: Option<Culprit>,
    /// With how it went.
    last_gone: Option<(Culprit, String)>,
    deaths: BTreeMap<Cause, u64>,
}

impl Count {
    pub fn always(range: Span<u64>) -> Self {
        let deaths = BTreeMap::new();
        Self {
            range,
            is_always: true,
            count: range.min,
            judged: None,
            newest: None,
            last_gone: None,
            deaths,
        }
    }

    pub fn at_end(range: Span<u64>) -> Self {
        Self { is_always: false, ..Self::always(range) }
    }

    fn miss(&self) -> Miss {
        let when = if self.is_always { "at every tick" } else { "at the end" };
        let range = if self.range.max == 0 { "none".into() } else { range_in_words(self.range) };
        let (mut seen, mut culprit) = (format!("{} alive", number(self.count)), None);
        if self.count > self.range.max {
            culprit.clone_from(&self.newest);
            seen.extend(culprit.iter().map(|it| format!("; the newest is {it}")));
        } else if let Some((gone, how)) = &self.last_gone {
            seen += &format!("; the last to go was {gone} ({how})");
            let deaths = self.deaths.iter().map(|(it, &n)| format!("{} {}", number(n), it.name()));
            if self.deaths.values().sum::<u64>() > 1 {
                seen += &format!("; deaths: {}", deaths.collect::<Vec<_>>().join(", "));
            }
            culprit = Some(gone.clone());
        }
        let (expected, is_excess) =
            (format!("{range} alive {when}"), Some(self.count > self.range.max));
        Miss { expected, seen, culprit, is_excess, ..Miss::default() }
    }
}

impl Check for Count {
    fn hear(&mut self, News { event, kind, .. }: News, subject: &Subject) {
        let is_last_gone = self.last_gone.as_ref().is_some_and(|it| it.0.id == event.id());
        match kind {
            EventKind::Died { cause, .. } => {
                *self.deaths.entry(cause).or_default() += 1;
                self.last_gone = Some((event.into(), death_in_words(kind).unwrap_or_default()));
            }
            EventKind::Removed { .. } if is_last_gone => {}
            EventKind::Grew { .. } | EventKind::Removed { .. } if !subject.contains(event.id()) => {
                self.last_gone = Some((event.into(), "it grew, or was taken away".into()));
            }
            EventKind::Placed { .. } | EventKind::Born { .. } | EventKind::Grew { .. } => {
                self.newest = Some(event.into());
            }
            _ => {}
        }
    }

    fn look(&mut self, look: Look) -> Option<Miss> {
        self.count = look.subject.count();
        let is_due = self.is_always || look.is_last;
        if is_due {
            let (_, high) = self.judged.get_or_insert((self.count, 0));
            *high = self.count.max(*high);
        }
        (is_due && !self.range.contains(self.count)).then(|| self.miss())
    }

    fn nearness(&self) -> f64 {
        nearness(self.count, self.range)
    }

    /// Only below its most: a job's guards watch how low a population falls.
    fn room(&self) -> Option<Room> {
        let (first, high) = self.judged?;
        // One that starts near its most cannot be asked to keep away from it.
        let min = if self.is_always { first.min(self.range.max) } else { self.range.min };
        Room::below(high, Span { min, ..self.range }, Some(true))
    }

    fn needs_props(&self) -> bool {
        false
    }
}
