//! The things that an expectation can ask for.

mod arrival;
mod ball;
mod behaviour;
mod count;
mod room;
mod stuck;
mod tally;

use ecotone::{EventKind, World};
use ecotone_core::Span;
use ecotone_pack::catalog::{Expectation, Zone};
use ecotone_report::words::number;

use self::arrival::Arrives;
use self::behaviour::Runs;
use self::count::Count;
pub use self::room::Room;
use self::stuck::NeverStuck;
use self::tally::{Counted, Tally};
use crate::Miss;
use crate::subject::{News, Subject};

/// It is called only between its expectation's `from` and `until`.
pub trait Check: Send {
    /// Takes an event that happened to the subject, which already knows of it.
    fn hear(&mut self, _news: News, _subject: &Subject) {}

    /// Judges one tick, after its events. It reports a miss as soon as that is certain.
    fn look(&mut self, look: Look) -> Option<Miss>;

    /// From 0 to 1, which is for what holds so far.
    fn nearness(&self) -> f64;

    /// For one that has held, whether that was a near thing.
    fn room(&self) -> Option<Room> {
        None
    }

    /// Whether it says nothing about a zone without such props.
    fn needs_props(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub world: &'a World,
    pub subject: &'a Subject,
    pub is_last: bool,
}

pub fn all(row: &Expectation, zone: &Zone) -> Vec<Box<dyn Check>> {
    fn boxed(check: impl Check + 'static) -> Box<dyn Check> {
        Box::new(check)
    }
    let tally = |counted, range| boxed(Tally::new(counted, range));
    let mut checks = Vec::new();
    checks.extend(row.count.map(Count::always).map(boxed));
    checks.extend(row.count_at_end.map(Count::at_end).map(boxed));
    checks.extend(row.born.map(|range| tally(Counted::Births, range)));
    checks.extend(row.died.map(|range| tally(Counted::Deaths, range)));
    checks.extend(row.died_of.iter().map(|it| tally(Counted::DeathsBy(it.0.clone()), it.1)));
    checks.extend(row.events.iter().map(|it| tally(Counted::Events(it.0.clone()), it.1)));
    checks.extend(row.runs.iter().map(|name| boxed(Runs::new(name, true))));
    checks.extend(row.never_runs.iter().map(|name| boxed(Runs::new(name, false))));
    checks.extend(row.never_stuck.map(NeverStuck::new).map(boxed));
    checks.extend(row.arrives.as_ref().map(|it| boxed(Arrives::new(it, row.from, zone))));
    checks
}

/// Such as `at least 3`.
fn range_in_words(range: Span<u64>) -> String {
    match (range.min, range.max) {
        (_, 0) => "no".into(),
        (min, max) if min == max => format!("exactly {}", number(min)),
        (min, u64::MAX) => format!("at least {}", number(min)),
        (0, max) => format!("at most {}", number(max)),
        (min, max) => format!("from {} to {}", number(min), number(max)),
    }
}

/// Such as `eaten by fox 12`. `None` for any other event.
fn death_in_words(kind: EventKind) -> Option<String> {
    let EventKind::Died { cause, killer, killer_name, .. } = kind else { return None };
    let by = killer_name.zip(killer).map(|(name, id)| format!(" by {name} {id}"));
    Some(format!("{}{}", cause.name(), by.unwrap_or_default()))
}

/// 1 within the range, and less the farther out.
fn nearness(value: u64, range: Span<u64>) -> f64 {
    let (nearest, value) = (value.clamp(range.min, range.max) as f64, value as f64);
    (value.min(nearest) + 1.0) / (value.max(nearest) + 1.0)
}
