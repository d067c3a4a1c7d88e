//! Applies patches, `--set` and inheritance, and gives each row all its fields.

mod collect;
mod edit;
mod inherit;
mod merge;
pub mod path;
mod set;
mod write;

use std::collections::{BTreeMap, BTreeSet};

pub use collect::RowNames;

use crate::check::Checker;
use crate::diagnostic::{Place, Report};
use crate::schema::{self, pack, row};
use crate::source::{Pack, Packs};
use crate::tree::{Map, Node, Value};

pub struct Rows {
    pub name: String,
    pub version: u32,
    /// The start of the pack's first file.
    pub place: Place,
    pub start: Option<Node>,
    tables: BTreeMap<&'static str, Table>,
}

pub type Table = BTreeMap<String, Row>;

pub struct Row {
    /// A table of its fields, own and inherited, placed where the row is first defined.
    pub fields: Node,
    pub parent: Option<String>,
    /// The fields that it writes itself, in whole or in part.
    pub own: BTreeSet<String>,
    /// The fields that it lacks and some descendant has.
    pub added_below: BTreeSet<String>,
    /// Its place in the ancestry is at fault, so any field may be missing.
    pub is_orphan: bool,
    ancestors: usize,
}

impl Row {
    pub fn is_abstract(&self) -> bool {
        let flag = self.fields.get(row::ABSTRACT.name);
        flag.is_some_and(|flag| matches!(flag.value, Value::Flag(true)))
    }

    pub fn former_names(&self) -> &[Node] {
        self.fields.get(row::WAS.name).map_or(&[], Node::items)
    }
}

impl Rows {
    /// The rows of a table, abstract ones too. A table that is not yet resolved has none.
    pub fn table(&self, name: &str) -> &Table {
        static NONE: Table = Table::new();
        self.tables.get(name).unwrap_or(&NONE)
    }

    pub fn table_mut(&mut self, name: &str) -> impl Iterator<Item = &mut Row> + use<'_> {
        self.tables.get_mut(name).into_iter().flat_map(Table::values_mut)
    }

    /// The parent of a row, that one's parent, and so on.
    pub fn ancestors<'a>(
        &'a self,
        table: &str,
        row: &'a Row,
    ) -> impl Iterator<Item = (&'a str, &'a Row)> + use<'a> {
        let table = self.table(table);
        let parent = |row: &Row| {
            table.get_key_value(row.parent.as_ref()?).map(|(name, row)| (name.as_str(), row))
        };
        std::iter::successors(parent(row), move |&(_, row)| parent(row))
    }
}

/// One definition of a row, or one `--set`. A row is its parent with its layers laid over it.
enum Layer {
    /// A checked table.
    Fields(Node),
    /// A change inside a list or a range, which can be made only once that is inherited.
    Edit(edit::Edit),
}

/// The layers of each row of each table.
type Layers = BTreeMap<&'static str, BTreeMap<String, Vec<Layer>>>;

/// `None` if there is no pack, or it is over a limit.
pub fn resolve(packs: &Packs, sets: &[String], report: &mut Report) -> Option<Rows> {
    let top = packs.list.last()?;
    let sets: Vec<_> = sets.iter().filter_map(|text| set::Set::read(text, report)).collect();
    let report = &*report;
    let (names, mut layers) = collect::collect(packs, report)?;
    let checker = Checker::new(report, &names);
    let header = |field: &str, pack: &Pack| pack.header.as_ref()?.get(field).cloned();
    let mut name = header(pack::NAME.name, top);
    let mut version = header(pack::VERSION.name, top);
    let mut start = packs.list.iter().rev().find_map(|it| header(pack::START.name, it));
    for set in &sets {
        if let Some(changed) = set.header(&checker, report) {
            name = changed.get(pack::NAME.name).cloned().or(name);
            version = changed.get(pack::VERSION.name).cloned().or(version);
            start = changed.get(pack::START.name).cloned().or(start);
        } else {
            set.add_to(&mut layers, &checker, report);
        }
    }
    let name = name.as_ref().and_then(Node::text).filter(|name| !name.trim().is_empty());
    let mut rows = Rows {
        name: name.unwrap_or(&top.name).into(),
        version: version.as_ref().and_then(Node::number).map_or(1, |number| number as u32),
        place: top.header.as_ref().map_or(top.place, |header| header.key),
        start,
        tables: BTreeMap::new(),
    };
    if report.is_whole() && packs.list.iter().flat_map(|pack| &pack.files).all(Map::is_empty) {
        report.warn(
            "empty",
            rows.place,
            "the pack has no rows",
            "`ecotone new` writes a pack to start from",
        );
    }
    let mut room = crate::limits::BYTES;
    for &table in schema::TABLES {
        let layers = layers.remove(table.name).unwrap_or_default();
        let merger = merge::Merger { rows: &rows, checker: &checker, report };
        let resolved = inherit::resolve(table, &layers, &merger, &mut room)?;
        rows.tables.insert(table.name, resolved);
    }
    Some(rows)
}
