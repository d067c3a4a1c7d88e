//! One expectation, while a run goes on.

use ecotone::{World, format_duration};
use ecotone_pack::catalog::{self, Catalog, Expectation};

use crate::Miss;
use crate::check::{self, Check, Look, Room};
use crate::subject::{self, News, Subject};

pub struct Watch<'a> {
    index: usize,
    row: &'a Expectation,
    subject: Subject,
    /// The subject in words.
    label: String,
    checks: Vec<Box<dyn Check>>,
    /// Its times in words, where they are not the scenario's.
    times: String,
    has_met_any: bool,
}

impl<'a> Watch<'a> {
    pub fn new(
        index: usize,
        scenario: &'a catalog::Scenario,
        catalog: &Catalog,
        world: &World,
    ) -> Self {
        let row = &scenario.expect[index];
        let mut times = String::new();
        for (word, tick, usual) in [("from", row.from, 0), ("until", row.until, scenario.duration)]
        {
            if tick != usual {
                times += &format!(", {word} {}", format_duration(tick.into()));
            }
        }
        let subject = Subject::of_rows(row.props.clone(), world, catalog);
        let checks = check::all(row, &catalog.zones[scenario.zone]);
        let label = subject::in_words(row, catalog);
        let mut watch = Self { index, row, subject, label, checks, times, has_met_any: false };
        watch.find_named(world);
        watch
    }

    /// To be called after commands, which may have given the name to a prop.
    pub fn find_named(&mut self, world: &World) {
        if self.row.is_named {
            self.subject.follow(&self.row.label, world);
        }
    }

    /// Takes an event of the step that led to `tick`.
    pub fn hear(&mut self, news: News, tick: u64) {
        let counts = tick > self.row.from.into() && tick <= self.row.until.into();
        if self.subject.hear(news) && counts {
            self.has_met_any = true;
            self.checks.iter_mut().for_each(|check| check.hear(news, &self.subject));
        }
    }

    /// Judges the world as it is. What commands are about to set up, it does not miss yet.
    pub fn look(&mut self, world: &World, has_commands_due: bool, misses: &mut Vec<Miss>) {
        let first = u64::from(self.row.from) + u64::from(has_commands_due);
        if !(first..=self.row.until.into()).contains(&world.tick()) {
            return;
        }
        self.has_met_any |= self.subject.count() > 0;
        let is_last = world.tick() == u64::from(self.row.until);
        let look = Look { world, subject: &self.subject, is_last };
        for check in &mut self.checks {
            if let Some(miss) = check.look(look) {
                let expected = format!("{}: {}{}", self.label, miss.expected, self.times);
                misses.push(Miss { expectation: Some(self.index), expected, ..miss });
            }
        }
    }

    pub fn nearness(&self) -> impl Iterator<Item = f64> {
        self.checks.iter().map(|check| check.nearness())
    }

    /// Of the checks that held only narrowly.
    pub fn rooms(&self) -> impl Iterator<Item = (&'a Expectation, Room)> {
        self.checks.iter().filter_map(|check| Some((self.row, check.room()?)))
    }

    /// For a run that has passed, whether that was only for want of anybody to fail it.
    pub fn notice(&self) -> Option<String> {
        let is_idle = !self.has_met_any && self.checks.iter().any(|check| check.needs_props());
        let label = &self.row.label;
        is_idle.then(|| {
            format!("the zone never held `{label}`, so what is expected of that could never fail")
        })
    }
}
