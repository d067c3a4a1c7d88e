//! The populations that an aim says must last.

use ecotone::Scenario;
use ecotone_core::{Id, IdSet};
use ecotone_pack::catalog::Prop;
use ecotone_report::Roster;

use super::Aim;
use crate::subject;

pub struct Guard {
    pub label: String,
    pub rows: IdSet<Prop>,
    /// So many must be alive.
    least: u64,
    from: u64,
    pub until: u64,
    /// A number that chance is unlikely to take to `least`.
    safe: u64,
    low: u64,
}

impl Guard {
    /// Takes the counts of all rows at the start.
    pub fn all(aim: &Aim, scenario: &Scenario, roster: &Roster, counts: &[u64]) -> Vec<Self> {
        let (catalog, row) = scenario.tables();
        let new = |label: &str, rows: IdSet<Prop>, least: u64, from: u64, until: u64| {
            let start: u64 = rows.iter().map(|id| counts[id.index()]).sum();
            let spare = start.saturating_sub(least);
            let safe = least + (spare / 4).max(4.min(spare / 2));
            Self { label: label.into(), rows, least, from, until, safe, low: u64::MAX }
        };
        if let Aim::Persist { ticks, .. } = aim {
            let living = roster.species.iter().filter(|it| it.is_alive() && it.total(counts) > 0);
            let guards = living.map(|species| {
                let rows = species.rows.iter().map(|&row| Id::new(row as u16)).collect();
                new(&species.name, rows, 1, 0, *ticks)
            });
            // What is restocked may be gone for a while.
            let is_restocked = |id| catalog.props[id].play.restock.is_some();
            return guards.filter(|guard| !guard.rows.iter().any(is_restocked)).collect();
        }
        let guards = row.expect.iter().filter(|it| !it.is_named).flat_map(|it| {
            let spans = [(it.count, it.from), (it.count_at_end, it.until)].into_iter();
            spans.filter_map(|(span, from)| {
                let least = Some(span?.min).filter(|&least| least > 0)?;
                Some(new(
                    &subject::in_words(it, catalog),
                    it.props.clone(),
                    least,
                    from.into(),
                    it.until.into(),
                ))
            })
        });
        guards.collect()
    }

    /// Takes the counts of all rows at a tick.
    pub fn look(&mut self, counts: &[u64], tick: u64) {
        if (self.from..=self.until).contains(&tick) {
            self.low = self.low.min(self.rows.iter().map(|id| counts[id.index()]).sum());
        }
    }

    pub fn has_failed(&self) -> bool {
        self.low < self.least
    }

    /// From 0, if it has failed, to 1, if it has never come near that.
    pub fn margin(&self) -> f64 {
        let height = |count: u64| libm::log1p((count + 1).saturating_sub(self.least) as f64);
        height(self.low.min(self.safe)) / height(self.safe)
    }
}
