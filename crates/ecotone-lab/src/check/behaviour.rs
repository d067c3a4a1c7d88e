//! Whether a behaviour is run.

use std::collections::BTreeSet;

use ecotone::EventKind;

use super::{Check, Look};
use crate::subject::{News, Subject};
use crate::{Culprit, Miss};

pub struct Runs {
    name: String,
    is_wanted: bool,
    first: Option<Culprit>,
    others: BTreeSet<String>,
    /// No event tells what was already running at the start, or when one grew into the subject.
    must_ask: bool,
}

impl Runs {
    pub fn new(name: &str, is_wanted: bool) -> Self {
        Self { name: name.into(), is_wanted, first: None, others: BTreeSet::new(), must_ask: true }
    }

    fn note(&mut self, behaviour: Option<&str>, who: impl Into<Culprit>) {
        let Some(behaviour) = behaviour.filter(|_| self.first.is_none()) else { return };
        if behaviour == self.name {
            self.first = Some(who.into());
        } else if !self.others.contains(behaviour) {
            self.others.insert(behaviour.into());
        }
    }
}

impl Check for Runs {
    fn hear(&mut self, news: News, _: &Subject) {
        match news.kind {
            EventKind::ChangedBehaviour { to, .. } => self.note(to, news.event),
            EventKind::Grew { .. } => self.must_ask = self.first.is_none(),
            _ => {}
        }
    }

    fn look(&mut self, look: Look) -> Option<Miss> {
        if std::mem::take(&mut self.must_ask) {
            look.subject.props(look.world).for_each(|prop| self.note(prop.behaviour(), prop));
        }
        let name = &self.name;
        match &self.first {
            Some(first) if !self.is_wanted => Some(Miss {
                expected: format!("`{name}` is never run"),
                seen: format!("{first} runs it"),
                culprit: Some(first.clone()),
                ..Miss::default()
            }),
            None if self.is_wanted && look.is_last => {
                let others: Vec<_> = self.others.iter().map(|it| format!("`{it}`")).collect();
                let seen = match others.is_empty() {
                    true => "no behaviour was run at all".into(),
                    false => format!("only {}", others.join(", ")),
                };
                let mut props = look.subject.props(look.world);
                let culprit = props.next().filter(|_| props.next().is_none()).map(Culprit::from);
                let expected = format!("`{name}` is run at some time");
                Some(Miss { expected, seen, culprit, ..Miss::default() })
            }
            _ => None,
        }
    }

    fn nearness(&self) -> f64 {
        f64::from(self.first.is_some() == self.is_wanted)
    }
}
