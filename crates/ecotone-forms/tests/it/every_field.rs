//! Walks the schema, and edits each field through its widget.

use ecotone_document::schema::{self, Kind};
use ecotone_document::{Address, Value};
use ecotone_forms::{Tables, label, template, words};
use egui::Key;
use egui::accesskit::{Role, Toggled};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::bench::{Bench, value};

struct Walk {
    bench: Bench,
    /// The fields that have been edited.
    count: usize,
}

impl Walk {
    /// In a pack with two rows of each table, so that each reference has something to name.
    fn new() -> Self {
        let mut bench = Bench::new("blank", Tables::form);
        bench.window().is_checking = false;
        for table in schema::TABLES {
            for _ in 0..2 {
                let empty = template::empty(table.name);
                let answers = empty.propose(bench.document(), None);
                empty.create(bench.document(), &answers).unwrap();
            }
        }
        Self { bench, count: 0 }
    }

    fn get(&mut self, at: &Address) -> Option<Value> {
        self.bench.document().get(at).value
    }

    #[track_caller]
    fn expect(&mut self, at: &Address, wanted: Option<Value>) {
        let got = self.get(at);
        let number = |it: &Option<Value>| {
            it.as_ref().and_then(|it| it.as_float().or(it.as_integer().map(|it| it as f64)))
        };
        let told = &self.bench.window().requests;
        assert!(
            got == wanted || number(&got).is_some() && number(&got) == number(&wanted),
            "{at}: {got:?}, not {wanted:?}; {told:?}"
        );
        assert_eq!(*told, [], "{at}");
    }

    /// Picks something new from a drop-down list, or types it there.
    fn choose(&mut self, label: &str, word: &str) -> String {
        self.bench.click(label);
        let is_on_offer = |node: &egui_kittest::kittest::AccessKitNode| {
            node.role() == Role::Button
                && node.toggled() == Some(Toggled::False)
                && node.label().is_some_and(|it| !it.starts_with('('))
        };
        let offer = self.bench.0.query_all_by(is_on_offer).next().map(|node| {
            node.click();
            node.accesskit_node().label().unwrap()
        });
        if offer.is_none() {
            self.bench.type_text(word);
            self.bench.0.key_press(Key::Enter);
        }
        self.bench.settle();
        offer.unwrap_or(word.into())
    }

    /// Gives a plain value to the widget of this label, and says what it should now be.
    fn give(&mut self, label: &str, kind: &Kind, old: Option<Value>) -> Option<Value> {
        let is = |number: f64| {
            old.as_ref().is_some_and(|it| {
                it.as_float() == Some(number) || it.as_integer() == Some(number as i64)
            })
        };
        let (typed, wanted) = match *kind {
            _ if self.bench.node(label).accesskit_node().role() == Role::ComboBox => {
                return Some(self.choose(label, "word").into());
            }
            Kind::Flag => {
                self.bench.click(label);
                return Some((old != value("true")).into());
            }
            Kind::Text
                if self.bench.node(label).accesskit_node().role() == Role::MultilineTextInput =>
            {
                self.bench.fill(label, "..#\n.##");
                self.bench.drag(egui::PointerButton::Primary, &[egui::pos2(1.0, 1.0)]);
                return Some("..#\n.##".into());
            }
            Kind::Text | Kind::Name => ("a \"word\"".into(), Some("a \"word\"".into())),
            Kind::Color => ("12ab34".into(), Some("#12ab34".into())),
            Kind::Duration { .. } => ("1 min 7 s".into(), Some("1m7s".into())),
            Kind::Rate { .. } => ("-0.375".into(), value("-0.375")),
            Kind::Number { min, max } => {
                let number = ((min + (max.min(min + 100.0) - min) * 0.37) * 100.0).round() / 100.0;
                (number.to_string(), Some(number.into()))
            }
            Kind::Whole { min, max } => {
                let number = max.min(min + 7);
                let number = if is(number as f64) { min } else { number };
                (number.to_string(), Some(number.into()))
            }
            _ => panic!("`{label}` has no plain widget"),
        };
        self.bench.enter(label, &typed);
        wanted
    }

    fn visit(&mut self, at: &Address, kind: &Kind) {
        self.bench.select(at.clone());
        let (label, old) = (label(at), self.get(at));
        let part = |name: &str| format!("{label} / {name}").trim_start_matches(" / ").to_string();
        match *kind {
            Kind::Record(_) | Kind::Group(_) | Kind::Row(_) | Kind::Map { .. } => {
                if old.is_none() && !at.steps.is_empty() {
                    self.bench.click(&label);
                    self.bench.select(at.clone());
                }
                if let Kind::Map { key, value, .. } = *kind.body() {
                    let key =
                        self.choose(&part("Add"), if let Kind::Sign = key { "#" } else { "7" });
                    assert!(self.get(&at.key(&key)).is_some(), "{at} has not got {key}");
                    self.visit(&at.key(&key), value);
                }
                for field in kind.fields() {
                    assert!(!words::help(field).is_empty(), "{at}: {} has no help", field.name);
                    self.visit(&at.key(field.name), &field.kind);
                    self.count += 1;
                }
                if let Kind::Group(table) = kind {
                    self.bench.select(at.clone());
                    let name = self.choose(&part("Shared"), "");
                    assert_eq!(self.bench.document().group_name(at), Some(name), "{}", table.name);
                }
            }
            Kind::List { of, .. } if of.merges() => {
                let len = old.as_ref().and_then(Value::as_array).map_or(0, Vec::len);
                self.bench.click(&part("Add"));
                self.visit(&at.index(len), of);
            }
            Kind::List { of, most, .. } => {
                let len = old.as_ref().and_then(Value::as_array).map_or(0, Vec::len).min(most - 1);
                if old.as_ref().and_then(Value::as_array).is_some_and(|it| it.len() == most) {
                    self.bench.click(&format!("Remove {}", part("1")));
                }
                match of {
                    Kind::Triple(_) => self.bench.enter(&part("Add / x"), "1"),
                    _ => {
                        let wanted = self.give(&part("Add"), of, None);
                        self.expect(&at.index(len), wanted);
                    }
                }
                if !of.is_name() {
                    self.visit(&at.index(len), of);
                }
            }
            Kind::FileOr(_, list) => {
                self.visit(at, list);
                self.bench.select(at.clone());
                let file = self.choose(&part("From a file"), "wreck.vox");
                self.expect(at, Some(file.into()));
            }
            Kind::Weighted { target, .. } => {
                for name in &self.bench.document().choices(target)[..2] {
                    if self.get(&at.key(name)).is_none() {
                        self.bench.pick(&part("Add"), name);
                    }
                }
                self.bench.enter(&part("2 / weight"), "3");
                let weights = self.get(at).unwrap();
                let second = weights.as_table().unwrap().keys().nth(1).unwrap();
                self.expect(&at.key(second), value("3"));
            }
            Kind::Range { of, .. } => {
                for (end, key) in [("from", "min"), ("to", "max")] {
                    let old = self.get(at).and_then(|it| it.get(key).cloned());
                    let wanted = self.give(&part(end), of, old);
                    self.expect(&at.key(key), wanted);
                }
            }
            Kind::Triple(kinds) => {
                for (index, axis) in ["x", "y", "z"].into_iter().enumerate() {
                    let wanted = self.give(&part(axis), &kinds[index], None);
                    self.expect(&at.index(index), wanted);
                }
            }
            Kind::Free => {
                self.bench.fill(&part("New name"), "loot");
                self.bench.pick(&part("Add"), "Number");
                self.bench.enter(&part("loot"), "2.5");
                self.expect(&at.key("loot"), value("2.5"));
            }
            Kind::Flag
            | Kind::Text
            | Kind::Name
            | Kind::Sign
            | Kind::Color
            | Kind::Number { .. }
            | Kind::Whole { .. }
            | Kind::Rate { .. }
            | Kind::Duration { .. }
            | Kind::Choice(_)
            | Kind::Reference(_)
            | Kind::File(_) => {
                let wanted = self.give(&label, kind, old);
                self.expect(at, wanted);
            }
        }
        // Frames are quicker with all folded again.
        self.bench.0.ctx.data_mut(|data| data.remove_by_type::<bool>());
        self.bench.0.ctx.data_mut(|data| data.remove_by_type::<Vec<bool>>());
    }
}

/// The fields in a kind, at any depth.
fn count(kind: &Kind) -> usize {
    let inside = match *kind.in_place().body() {
        Kind::List { of, .. } | Kind::Map { value: of, .. } => count(of),
        _ => 0,
    };
    inside + kind.fields().map(|field| 1 + count(&field.kind)).sum::<usize>()
}

fn walk(takes: impl Fn(&str) -> bool) {
    for table in schema::TABLES.iter().filter(|table| takes(table.name)) {
        assert_eq!(words::table(table.name).name, table.name, "the table has no plain name");
        let mut walk = Walk::new();
        walk.visit(&Address::row(table.name, &format!("new_{}", table.name)), &Kind::Row(table));
        assert_eq!(walk.count, count(&Kind::Row(table)), "{}", table.name);
    }
}

#[test]
fn of_a_prop() {
    walk(|table| table == "prop");
}

#[test]
fn of_the_other_tables() {
    walk(|table| table != "prop");
}

#[test]
fn of_the_header() {
    let mut walk = Walk::new();
    walk.visit(&Address::header(), &schema::pack::HEADER);
    assert_eq!(walk.count, count(&schema::pack::HEADER));
}
