//! Random edits of every kind, at places that the schema allows.

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::support::*;

struct Dice(TestRng);

const NAMES: [&str; 10] =
    ["goat", "hare", "energy", "clay", "pen", "gate", "a b", "é", "x.y", "it's #1 ]"];

impl Dice {
    fn new(seed: u32) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(8)))
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn pick<T: Clone>(&mut self, from: &[T]) -> T {
        from[self.below(from.len())].clone()
    }

    /// In its long form.
    fn value(&mut self, kind: &Kind) -> Value {
        let mut table = Table::new();
        match *kind.in_place() {
            Kind::Flag => return (self.below(2) == 0).into(),
            Kind::Number { .. } | Kind::Rate { .. } => return (self.below(9) as f64 / 4.0).into(),
            Kind::Whole { .. } => return (self.below(3) as i64).into(),
            Kind::Text => return self.pick(&["one", "two\n'''lines\"\"\"\n", "\\ \r\t\""]).into(),
            Kind::Triple(parts) => {
                return Value::Array(parts.iter().map(|it| self.value(it)).collect());
            }
            Kind::List { of, .. } => {
                return Value::Array((0..self.below(4)).map(|_| self.value(of)).collect());
            }
            Kind::Range { of, .. } => {
                table.extend(["min", "max"].map(|end| (end.to_owned(), self.value(of))))
            }
            Kind::Weighted { .. }
            | Kind::Free
            | Kind::Record(_)
            | Kind::Map { .. }
            | Kind::Group(_) => {
                for _ in 0..=self.below(3) {
                    let key = self.key(kind);
                    let inner = kind.child(&key).filter(|it| !matches!(it, Kind::Free));
                    table.insert(key, self.value(inner.unwrap_or(&Kind::WEIGHT)));
                }
            }
            _ => return self.pick(&NAMES).into(),
        }
        table.into()
    }

    fn key(&mut self, kind: &Kind) -> String {
        // These change what other values mean.
        let fields = kind.fields().map(|it| it.name).filter(|it| !["unset", "uses"].contains(it));
        match kind.body() {
            Kind::Record(_) => self.pick(&fields.collect::<Vec<_>>()).into(),
            _ => self.pick(&NAMES).into(),
        }
    }

    /// A value that is there, or a field beside it.
    fn address(&mut self, desk: &Desk) -> Address {
        let row = self.pick(&[desk.all_rows(), desk.own_rows(), vec![Address::header()]].concat());
        let value = desk.get(&row).value.unwrap_or(Table::new().into());
        let mut at = self.pick(&addresses(&row, &value)).0;
        while let Some(kind) = at.kind().filter(|it| it.merges() && !matches!(it, Kind::Free))
            && (at.steps.is_empty() || self.below(3) > 0)
        {
            at = at.key(&self.key(&kind));
        }
        at
    }

    /// Makes an edit, and checks what it should have brought about.
    fn edit(&mut self, desk: &mut Desk) -> Result<(), ecotone_document::Error> {
        let at = self.address(desk);
        let (row, kind, name) = (at.of_row(), at.kind().unwrap(), self.pick(&NAMES));
        let (before, text) = (desk.get(&at), desk.text());
        let story = |desk: &Desk| format!("{at}: {:#?}", difference(&text, &desk.text()));
        match (self.below(16), *kind.in_place()) {
            _ if at.starts_with(&Address::header().key("uses")) => {}
            (0, _) => desk.rename(&row, name)?,
            (1, _) if self.below(3) == 0 => desk.delete(&row)?,
            (2, _) => desk.duplicate(&row, name)?,
            (3, _) => desk.create_row(&Address::row(&row.table, name), Table::new())?,
            (4 | 5, _) => {
                desk.reset(&at)?;
                let is_of_engine =
                    ["air", "water", "defensive", "patrol", "rush"].contains(&&*at.row);
                assert!(is_of_engine || !desk.can_reset(&at), "reset {}", story(desk));
            }
            (6..=8, _) => {
                let length = desk.count(&at.parent().unwrap());
                desk.remove(&at)?;
                let is_gone = match at.steps.last().unwrap() {
                    Step::Index(_) => desk.count(&at.parent().unwrap()) == length - 1,
                    Step::Key(_) => {
                        matches!(desk.get(&at).origin, Origin::Absent | Origin::Default)
                    }
                };
                assert!(is_gone || row.is_header(), "remove {}", story(desk));
            }
            (9..=12, Kind::List { of, .. }) => {
                let mut items =
                    before.value.and_then(|it| it.as_array().cloned()).unwrap_or_default();
                items.push(self.value(of));
                desk.push(&at, items[items.len() - 1].clone())?;
                assert_eq!(desk.get(&at).value, Some(items.into()), "push {}", story(desk));
            }
            _ => {
                let value = self.value(&kind);
                desk.set(&at, value.clone())?;
                assert_eq!(desk.get(&at).value, Some(value), "set {}", story(desk));
            }
        }
        Ok(())
    }
}

fn state(desk: &Desk) -> Vec<Option<Value>> {
    desk.all_rows().iter().map(|row| desk.get(row).value).collect()
}

#[test]
fn undo_restores_the_start_and_redo_the_end() {
    let seeds = std::env::var("ECOTONE_SEEDS").map_or(40, |it| it.parse().unwrap());
    let (mut made, mut refused) = (0, 0);
    for seed in 0..seeds {
        let mut dice = Dice::new(seed);
        let mut desk = match seed % 8 {
            0 => Desk::starting(&Start::BuiltIn(dice.pick(&ecotone_pack::built_in_names()).into())),
            1 => Desk::patching(),
            _ => Desk::styles(),
        };
        let (start, mut texts) = (state(&desk), vec![desk.text()]);
        for _ in 0..60 {
            let before = desk.text();
            match dice.edit(&mut desk) {
                Ok(()) if desk.text() == before => {}
                Ok(()) => texts.push(desk.text()),
                Err(error) => {
                    let is_a_slip = error.to_string().contains("does not fit");
                    assert!(desk.text() == before && !is_a_slip, "{seed}: {error}");
                    refused += 1;
                }
            }
            for (_, text) in desk.texts() {
                assert_eq!(
                    text.parse::<Table>().err(),
                    None,
                    "{seed}: {:#?}",
                    difference(&before, &desk.text())
                );
            }
        }
        made += texts.len();
        let end = state(&desk);
        for text in texts.iter().rev().skip(1) {
            assert!(desk.undo() && desk.text() == *text, "{seed}");
        }
        assert!(!desk.undo() && !desk.is_dirty() && state(&desk) == start, "{seed}");
        while desk.redo() {}
        assert_eq!(Some(&desk.text()), texts.last());
        assert!(
            desk.draft().check().faults.iter().all(|it| !it.message.contains("not valid TOML"))
        );
        desk.save().unwrap();
        desk.reopen();
        assert!(state(&desk) == end, "{seed}");
    }
    assert!(made > 4 * refused, "{made} made, {refused} refused");
}
