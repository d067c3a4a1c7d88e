//! Names in a scenario that stand for nothing, and expectations that can never fail.

use ecotone_core::Span;
use ecotone_pack::catalog::{self, Arrival, Behaviour, Expectation, Goal, Prop};
use ecotone_pack::{Catalog, suggest};

use super::{Faults, events};
use crate::format_duration;

pub fn check(catalog: &Catalog, row: &catalog::Scenario, faults: &mut Faults) {
    let zone = &catalog.zones[row.zone];
    let placed = zone.place.iter().filter_map(|placing| placing.name.as_deref());
    let by_command = row.commands.iter().filter_map(|command| command.fields["name"].as_str());
    let names: &[_] = &placed.chain(by_command).collect::<Vec<_>>();
    let mut checker = Checker { catalog, row, names, faults, path: String::new() };

    if row.expect.is_empty() {
        let help = "add, for example, `expect = [{ prop = \"NAME\", count = { min = 1 } }]`";
        checker.never_fails("expect", "the scenario expects nothing", help);
    }
    if row.pass_share == 0.0 {
        checker.never_fails("pass_share", "no seed has to pass", "write a share above 0");
    }
    checker.orders();
    for (index, expectation) in row.expect.iter().enumerate() {
        checker.path = format!("expect.{index}.");
        checker.expectation(expectation);
    }
}

struct Checker<'a, 'f> {
    catalog: &'a Catalog,
    row: &'a catalog::Scenario,
    /// The names that props are placed with.
    names: &'a [&'a str],
    faults: &'a mut Faults<'f>,
    /// What comes before the keys that are being checked.
    path: String,
}

impl Checker<'_, '_> {
    fn error(&mut self, key: &str, message: &str, help: &str) {
        self.faults.error(&format!("{}{key}", self.path), message, help);
    }

    fn never_fails(&mut self, key: &str, why: &str, help: &str) {
        let message = format!("this can never fail: {why}");
        self.faults.warn(&format!("{}{key}", self.path), &message, help);
    }

    /// Whether a name is known. It is reported if not.
    fn knows(&mut self, key: &str, what: &str, name: &str, known: &[&str]) -> bool {
        if !known.contains(&name) {
            let help = if known.is_empty() { "add one".into() } else { suggest(name, known) };
            self.error(key, &format!("there is no {what} `{name}`"), &help);
        }
        known.contains(&name)
    }

    /// A run would only note an order to nobody, and what it was to test would not happen.
    fn orders(&mut self) {
        for (index, command) in self.row.commands.iter().enumerate() {
            let who = command.fields["who"].as_str().filter(|name| !name.contains('.'));
            if let Some(name) = who.filter(|_| command.fields["zone"].is_null()) {
                self.knows(&format!("commands.{index}.who"), PLACED, name, self.names);
            }
        }
    }

    fn expectation(&mut self, it: &Expectation) {
        if it.is_named {
            self.knows("name", PLACED, &it.label, self.names);
        }
        self.tallies(it);
        self.behaviours(it);
        if let Some(stay) = it.never_stuck {
            let (label, watched) = (&it.label, it.until - it.from);
            if stay.duration > watched {
                let why = format!("it is watched for only {}", format_duration(watched.into()));
                self.never_fails("never_stuck.for", &why, "shorten this, or run for longer");
            } else if !it.is_named && !self.any(it, |prop| prop.movement.is_creature()) {
                let why = format!("only creatures get stuck, and `{label}` has none");
                self.never_fails("never_stuck", &why, "name props that walk or swim");
            }
        }
        if let Some(arrival) = &it.arrives {
            self.goal(arrival);
        }
    }

    fn any(&self, it: &Expectation, test: impl Fn(&Prop) -> bool) -> bool {
        it.props.iter().any(|id| test(&self.catalog.props[id]))
    }

    fn tallies(&mut self, it: &Expectation) {
        let causes = ecotone_sim::Cause::ALL.map(ecotone_sim::Cause::name);
        let plain = [
            ("count", it.count),
            ("count_at_end", it.count_at_end),
            ("born", it.born),
            ("died", it.died),
        ];
        let mut spans: Vec<_> =
            plain.into_iter().filter_map(|(key, span)| Some((key.to_owned(), span?))).collect();
        for (field, what, tallies, known) in [
            ("died_of", "cause of death", &it.died_of, causes.to_vec()),
            ("events", "kind of event", &it.events, events::names()),
        ] {
            for (name, span) in tallies {
                let key = format!("{field}.{name}");
                self.knows(&key, what, name, &known);
                spans.push((key, *span));
            }
        }
        for (key, _) in spans.iter().filter(|it| it.1 == Span::new(0, u64::MAX)) {
            self.never_fails(key, "every number is at least 0", "raise `min`, or add a `max`");
        }
        let is_empty = spans.is_empty() && it.runs.is_empty() && it.never_runs.is_empty();
        if is_empty && it.never_stuck.is_none() && it.arrives.is_none() {
            self.never_fails("", "it lists nothing to check", "fill in its list or table");
        }
    }

    fn behaviours(&mut self, it: &Expectation) {
        let custom = &self.catalog.behaviours;
        let built_in = Behaviour::BUILT_IN.iter().map(|it| -> &str { it.1 });
        let known: Vec<_> = built_in.chain(custom.names()).collect();
        for (index, name) in it.runs.iter().enumerate() {
            self.knows(&format!("runs.{index}"), "behaviour", name, &known);
        }
        for (index, name) in it.never_runs.iter().enumerate() {
            let key = format!("never_runs.{index}");
            let is_listed = |prop: &Prop| {
                prop.brain.behaviours.iter().any(|behaviour| behaviour.name(custom) == name)
            };
            let needs_listing = Behaviour::listable().any(|it| it.1 == name);
            if self.knows(&key, "behaviour", name, &known)
                && (needs_listing || custom.find(name).is_some())
                && !it.is_named
                && !self.any(it, is_listed)
            {
                let why = format!("no brain of `{}` has `{name}`", it.label);
                self.never_fails(&key, &why, "remove it, or add it to `brain.behaviours`");
            }
        }
    }

    fn goal(&mut self, arrival: &Arrival) {
        let zone = &self.catalog.zones[self.row.zone];
        let size = zone.size;
        match &arrival.goal {
            Goal::Anchor(name) => {
                let known: Vec<_> = zone.anchors.iter().map(|anchor| &*anchor.name).collect();
                self.knows("arrives.anchor", "anchor in the scenario's zone called", name, &known);
            }
            Goal::Voxel(at) if at.x >= size.x || at.y >= size.y || at.z >= size.z => {
                let help = format!("its size is {size}");
                self.error("arrives.at", &format!("{at} is outside the zone"), &help);
            }
            Goal::Voxel(_) => {}
        }
    }
}

const PLACED: &str = "prop in the scenario's zone with the name";
