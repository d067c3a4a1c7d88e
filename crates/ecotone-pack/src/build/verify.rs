//! The checks of the schema that must wait for whole rows: references, required fields, ranges.

use std::collections::{BTreeMap, BTreeSet};

use ecotone_core::units::parse_duration;

use super::names::Names;
use crate::check::unknown_row;
use crate::diagnostic::{Place, words};
use crate::rows::Row;
use crate::schema::{self, Fallback, Field, Kind, TableSchema, Target, life, prop};
use crate::tree::Node;

/// Reports what is wrong, and returns the names of the props that have no fault so far.
pub fn verify<'a>(names: &Names<'a>) -> BTreeSet<&'a str> {
    let mut verifier = Verifier { names, groups: BTreeMap::new() };
    let mut sound = BTreeSet::new();
    for &table in schema::TABLES {
        for (name, row) in names.rows.table(table.name) {
            // A group is complete only as part of a prop, which may add to it.
            let is_group = prop::TABLE.body.field(table.name).is_some();
            let must_be_whole = !row.is_abstract() && !is_group;
            if verifier.row(table, name, row, must_be_whole) && table.name == prop::TABLE.name {
                sound.insert(name.as_str());
            }
        }
    }
    if let Some(start) = &names.rows.start {
        verifier.value(&schema::pack::START.kind, start, schema::pack::START.name, true);
    }
    sound
}

/// The row to blame where one lacks a field: the highest ancestor below which all lack it.
pub fn blame<'a>(
    names: &Names<'a>,
    table: &str,
    row: (&'a str, &'a Row),
    field: &Field,
) -> (&'a str, &'a Row) {
    let lacking = names.rows.ancestors(table, row.1).take_while(|(_, ancestor)| {
        let is_left_to_others = ancestor.is_abstract() && ancestor.added_below.contains(field.name);
        ancestor.fields.get(field.name).is_none() && !is_left_to_others
    });
    lacking.last().unwrap_or(row)
}

/// Each method returns whether its value is sound.
struct Verifier<'a, 'n> {
    names: &'n Names<'a>,
    /// The named groups that were verified as whole.
    groups: BTreeMap<(&'static str, &'a str), bool>,
}

impl<'a> Verifier<'a, '_> {
    fn row(
        &mut self,
        table: &'static TableSchema,
        name: &'a str,
        row: &'a Row,
        whole: bool,
    ) -> bool {
        let (kind, whole) = (Kind::Row(table), whole && !row.is_orphan);
        let mut by_culprit = BTreeMap::<_, Vec<_>>::new();
        for field in missing(&kind, &row.fields).filter(|_| whole) {
            let (name, culprit) = blame(self.names, table.name, (name, row), field);
            by_culprit.entry((culprit.fields.key, name)).or_default().push(field);
        }
        for ((place, name), fields) in &by_culprit {
            self.needs(*place, &format!("{}.{name}", table.name), fields);
        }
        self.entries(&kind, &row.fields, whole) && by_culprit.is_empty() && !row.is_orphan
    }

    fn needs(&self, place: Place, owner: &str, fields: &[&Field]) {
        let report = self.names.report;
        if fields.iter().any(|field| report.may_have_lost(field.name)) {
            return;
        }
        let names = words::list(fields.iter().map(|field| field.name), "and");
        let lines =
            fields.iter().map(|field| format!("`{} = {}`", field.name, field.kind.example()));
        let help = format!("add, for example, {}", lines.collect::<Vec<_>>().join(" and "));
        report.error(place, format!("`{owner}` needs {names}"), help);
    }

    fn value(&mut self, kind: &Kind, node: &Node, name: &str, whole: bool) -> bool {
        match (*kind, node.text()) {
            _ if node.is_faulty() => false,
            (Kind::Reference(target), Some(text)) => self.reference(text, node.place, target),
            (Kind::Group(table), Some(text)) => self.named_group(table, text, node.place, whole),
            (Kind::List { of, .. }, _) => {
                all(node.items(), |item| self.value(of, item, name, whole))
            }
            (Kind::Triple(_), _) => !node.items().iter().any(Node::is_faulty),
            (Kind::Range { .. }, _) => self.range(node, name),
            (Kind::Weighted { target, .. }, _) => {
                let listed =
                    all(node.items(), |it| self.value(&Kind::Reference(target), it, name, whole));
                listed
                    & all(node.entries(), |(key, it)| {
                        self.reference(key, it.key, target) && !it.is_faulty()
                    })
            }
            (Kind::Record(_) | Kind::Map { .. } | Kind::Group(_), _) => {
                let missing: Vec<_> = missing(kind, node).filter(|_| whole).collect();
                if !missing.is_empty() {
                    self.needs(node.key, name, &missing);
                }
                self.entries(kind, node, whole) && missing.is_empty()
            }
            _ => true,
        }
    }

    fn entries(&mut self, kind: &Kind, node: &Node, whole: bool) -> bool {
        let mut keyed = 0;
        all(node.entries(), |(key, child)| {
            let mut is_sound = !child.is_faulty();
            if let (&Kind::Map { key: key_kind, most, .. }, None) = (kind.body(), kind.field(key)) {
                keyed += 1;
                if keyed == most + 1 {
                    let message =
                        format!("this has more than the limit of {} entries", words::grouped(most));
                    self.names.report.error(node.key, message, "remove some of them");
                }
                is_sound &= keyed <= most;
                if let (Kind::Reference(target), true) = (key_kind, is_sound) {
                    is_sound = self.key(key, child.key, *target);
                }
            }
            kind.child(key).is_some_and(|kind| self.value(kind, child, key, whole)) && is_sound
        })
    }

    /// A key takes no table before it, or one row could have two entries.
    fn key(&self, key: &str, place: Place, target: Target) -> bool {
        match self.names.find(key, target) {
            Some(found) if found.name != key => {
                let message = format!("`{key}` needs no table before it here");
                self.names.report.error(place, message, format!("write `{}`", found.name));
                false
            }
            _ => self.reference(key, place, target),
        }
    }

    fn named_group(
        &mut self,
        table: &'static TableSchema,
        name: &str,
        place: Place,
        whole: bool,
    ) -> bool {
        let Some((name, row)) = self.names.rows.table(table.name).get_key_value(name) else {
            return false;
        };
        if row.is_abstract() {
            self.is_abstract(table.name, name, place);
            return false;
        }
        if !whole {
            return true;
        }
        let known = self.groups.get(&(table.name, name.as_str())).copied();
        let is_sound = known.unwrap_or_else(|| self.row(table, name, row, true));
        self.groups.insert((table.name, name), is_sound);
        is_sound
    }

    fn range(&self, node: &Node, name: &str) -> bool {
        let size =
            |end: &Node| end.number().or_else(|| parse_duration(end.text()?).ok().map(f64::from));
        if node.entries().any(|(_, end)| end.is_faulty()) {
            return false;
        }
        let (Some(min), Some(max)) = (node.get("min"), node.get("max")) else { return true };
        if size(min) > size(max) {
            let (min, max) = (min.to_toml(), max.to_toml());
            let message = format!("the range of `{name}` is reversed: {min} is above {max}");
            self.names.report.error(node.place, message, format!("write [{max}, {min}]"));
        }
        size(min) <= size(max)
    }

    fn reference(&self, name: &str, place: Place, target: Target) -> bool {
        match &self.names.matches(name, target)[..] {
            [] => self.unknown(name, place, target),
            [found] => {
                let row = self.names.rows.table(found.table).get(found.name);
                let may_be_abstract = target.is_set && found.table == prop::TABLE.name;
                if may_be_abstract || !row.is_some_and(Row::is_abstract) {
                    return true;
                }
                self.is_abstract(found.table, found.name, place);
            }
            several => {
                let tables: Vec<_> = several.iter().map(|found| found.table).collect();
                let message = format!("`{name}` is ambiguous: it is a {}", tables.join(" and a "));
                let forms: Vec<_> = tables.iter().map(|table| format!("{table}.{name}")).collect();
                let help = format!("write {}", words::list(forms.iter().map(|it| &**it), "or"));
                self.names.report.error(place, message, help);
            }
        }
        false
    }

    fn is_abstract(&self, table: &str, name: &str, place: Place) {
        if !self.names.report.would_list(place) {
            return;
        }
        let rows = self.names.rows;
        let concrete = self.names.concrete(table).into_iter();
        let heirs = concrete.filter(|(_, row)| rows.ancestors(table, row).any(|it| it.0 == name));
        let help = match heirs.map(|(name, _)| name).collect::<Vec<_>>() {
            heirs if heirs.is_empty() => format!("remove `abstract` from `{table}.{name}`"),
            heirs => format!("name {}", words::list(heirs, "or")),
        };
        let message = format!("`{name}` is abstract, and one real {table} is needed here");
        self.names.report.error(place, message, help);
    }

    fn unknown(&self, name: &str, place: Place, target: Target) {
        let Names { rows, report, categories, .. } = self.names;
        if rows.strays.contains(name) || !report.would_list(place) || report.may_have_lost(name) {
            return;
        }
        let what = target.describe();
        if let Some(help) = self.mix_up(name, target) {
            return report.error(place, format!("unknown {what} `{name}`"), help);
        }
        // A diet's one name may also be a slip for a `[diet.NAME]` row.
        let is_food = target.tables == Target::FOODS.tables;
        let tables =
            target.tables.iter().chain([&life::diet::TABLE.name].into_iter().filter(|_| is_food));
        let named = tables.flat_map(|table| rows.table(table));
        let named = named.filter(|(_, row)| target.is_set || !row.is_abstract());
        let categories = categories.keys().copied().filter(|_| target.is_set);
        unknown_row(report, place, &what, name, named.map(|it| it.0.as_str()).chain(categories));
    }

    /// Help for a name that was renamed, or that belongs to something else.
    fn mix_up(&self, name: &str, target: Target) -> Option<String> {
        let rows = self.names.rows;
        let mut fitting = target.tables.iter().flat_map(|table| rows.table(table));
        let was = |row: &Row| row.former_names().iter().any(|it| it.text() == Some(name));
        if let Some((now, _)) = fitting.find(|(_, row)| was(row)) {
            return Some(format!("it is now called `{now}`"));
        }
        let mut tables = schema::TABLES.iter().map(|table| table.name);
        let table = tables.find(|table| rows.table(table).contains_key(name));
        let table =
            table.or(self.names.categories.contains_key(name).then_some(Target::CATEGORY))?;
        Some(format!("`{name}` is a {table}; name a {} instead", target.describe()))
    }
}

fn missing<'n>(kind: &Kind, node: &'n Node) -> impl Iterator<Item = &'static Field> + use<'n> {
    kind.fields().filter(|it| it.default == Fallback::Required && node.get(it.name).is_none())
}

/// Like [`Iterator::all`], but it goes on, so that every fault is reported.
fn all<T>(items: impl IntoIterator<Item = T>, mut is_sound: impl FnMut(T) -> bool) -> bool {
    items.into_iter().fold(true, |sound, item| is_sound(item) & sound)
}
