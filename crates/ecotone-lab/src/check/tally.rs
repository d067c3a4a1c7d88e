//! How often something has happened.

use ecotone::{EventKind, Scenario};
use ecotone_core::Span;
use ecotone_report::words::number;

use super::{Check, Look, Room, death_in_words, nearness, range_in_words};
use crate::subject::{News, Subject};
use crate::{Culprit, Miss};

pub enum Counted {
    Births,
    Deaths,
    /// The name of a cause.
    DeathsBy(String),
    /// The name of a kind.
    Events(String),
}

impl Counted {
    fn includes(&self, kind: EventKind) -> bool {
        match (self, kind) {
            (Self::Births, EventKind::Born { .. }) | (Self::Deaths, EventKind::Died { .. }) => true,
            (Self::DeathsBy(name), EventKind::Died { cause, .. }) => cause.name() == name,
            (Self::Events(name), _) => Scenario::event_name(kind) == name,
            _ => false,
        }
    }

    /// Whether too many of these, or else too few, say that the subject is too many or too few.
    fn is_excess(&self, is_over: bool) -> Option<bool> {
        match self {
            Self::Births => Some(is_over),
            Self::Deaths | Self::DeathsBy(_) => is_over.then_some(false),
            Self::Events(_) => None,
        }
    }

    /// The words that follow a number.
    fn noun(&self, number: u64) -> String {
        let s = if number == 1 { "" } else { "s" };
        match self {
            Self::Births => format!("birth{s}"),
            Self::Deaths => format!("death{s}"),
            Self::DeathsBy(cause) => format!("death{s} with the cause `{cause}`"),
            Self::Events(kind) => format!("`{kind}` event{s}"),
        }
    }
}

pub struct Tally {
    counted: Counted,
    range: Span<u64>,
    count: u64,
    /// The one that took it over its `max`.
    too_many: Option<Culprit>,
    /// How that one died, if this counts deaths.
    death: Option<String>,
}

impl Tally {
    pub fn new(counted: Counted, range: Span<u64>) -> Self {
        Self { counted, range, count: 0, too_many: None, death: None }
    }
}

impl Check for Tally {
    fn hear(&mut self, news: News, _: &Subject) {
        if self.counted.includes(news.kind) {
            self.count += 1;
            if self.count > self.range.max {
                (self.too_many, self.death) = (Some(news.event.into()), death_in_words(news.kind));
            }
        }
    }

    fn look(&mut self, look: Look) -> Option<Miss> {
        let Self { counted, range, count, too_many, death } = self;
        (too_many.is_some() || (look.is_last && *count < range.min)).then(|| {
            let bound = if range.max == u64::MAX { range.min } else { range.max };
            let mut seen = format!("{} {}", number(*count), counted.noun(*count));
            seen.extend(too_many.iter().map(|it| format!("; the last was {it}")));
            seen.extend(death.iter().map(|how| format!(" ({how})")));
            let expected = format!("{} {}", range_in_words(*range), counted.noun(bound));
            let is_excess = counted.is_excess(too_many.is_some());
            Miss { expected, seen, culprit: too_many.clone(), is_excess, ..Miss::default() }
        })
    }

    fn nearness(&self) -> f64 {
        nearness(self.count, self.range)
    }

    fn room(&self) -> Option<Room> {
        let Self { counted, range, count, .. } = self;
        Room::above(*count, *range, counted.is_excess(false)).or(Room::below(
            *count,
            *range,
            counted.is_excess(true),
        ))
    }

    fn needs_props(&self) -> bool {
        !matches!(self.counted, Counted::Births)
    }
}
