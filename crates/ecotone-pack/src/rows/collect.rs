//! Gathers the definitions of each row from all files of all packs.

use std::collections::{BTreeMap, BTreeSet};

use super::{Layer, Layers};
use crate::check::Checker;
use crate::diagnostic::words::{self, grouped};
use crate::diagnostic::{Place, Report};
use crate::limits;
use crate::schema::{self, Kind, TableSchema, pack};
use crate::source::Packs;
use crate::tree::{Map, Node, Value, key_to_toml};

/// The names of the rows of each table.
pub type RowNames = BTreeMap<&'static str, BTreeSet<String>>;

/// A row as one pack writes it.
struct Written<'a> {
    /// `None` for a row that the engine provides.
    pack: Option<usize>,
    table: &'static TableSchema,
    name: &'a str,
    node: &'a Node,
}

/// A checked definition, and the packs that give just this one.
struct Definition {
    packs: Vec<usize>,
    fields: Node,
}

pub fn collect(packs: &Packs, report: &Report) -> Option<(RowNames, Layers)> {
    let mut names = RowNames::default();
    let mut written = Vec::new();
    for (index, pack) in packs.list.iter().enumerate() {
        for file in &pack.files {
            written.extend(rows_of(file, Some(index), report));
        }
    }
    written.extend(rows_of(&packs.provided, None, report));
    for row in &written {
        let defined = names.entry(row.table.name).or_default();
        defined.insert(row.name.into());
        if defined.len() > limits::ROWS {
            let (table, limit) = (row.table.name, grouped(limits::ROWS));
            let message = format!("`{table}` has more than the limit of {limit} rows");
            report.error(row.node.key, message, "remove some rows");
            return None;
        }
    }
    let checker = Checker::new(report, &names);
    let mut definitions = BTreeMap::<_, Vec<Definition>>::new();
    for row in &written {
        let earlier = definitions.entry((row.table.name, row.name)).or_default();
        add(row, checked(row, &checker), earlier, packs, report);
    }
    let mut layers = Layers::new();
    for ((table, name), definitions) in definitions {
        let row = definitions.into_iter().map(|it| Layer::Fields(it.fields)).collect();
        layers.entry(table).or_default().insert(name.into(), row);
    }
    Some((names, layers))
}

/// The table that a name means. A slip is reported, and taken for the table that was likely meant.
pub fn find_table(name: &str, place: Place, report: &Report) -> Option<&'static TableSchema> {
    schema::table(name).or_else(|| {
        let tables = schema::TABLES.iter().map(|table| table.name);
        let names: Vec<_> = tables.chain([pack::NAME_OF_TABLE]).collect();
        let help = match pack::HEADER.field(name) {
            Some(_) => format!("`{name}` belongs under `[pack]`"),
            None => words::suggest(name, &names),
        };
        report.error(place, format!("unknown table `{name}`"), help);
        schema::table(words::nearest(name, names)?)
    })
}

fn rows_of<'a>(file: &'a Map, pack: Option<usize>, report: &Report) -> Vec<Written<'a>> {
    let mut rows = Vec::new();
    for (key, rows_node) in file {
        let Some(table) = find_table(key, rows_node.key, report) else {
            rows_node.entries().for_each(|(name, _)| report.lose_name(name));
            continue;
        };
        let is_row = |node: &Node| node.table().is_some() || node.is_faulty();
        // Fields written straight under `[prop]` are one slip, not one each.
        let loose = rows_node.entries().map(|it| it.1).filter(|node| !is_row(node));
        let loose = loose.chain([rows_node].into_iter().filter(|node| !is_row(node)));
        if let Some(first) = loose.map(|node| node.key).min() {
            let help = format!("start a row with `[{}.NAME]`, in single brackets", table.name);
            report.error(first, format!("this is not a row of `{}`", table.name), help);
        }
        for (name, node) in rows_node.entries() {
            if is_row(node) {
                rows.push(Written { pack, table, name, node });
            } else {
                report.lose_name(name);
            }
        }
    }
    rows
}

fn checked(row: &Written, checker: &Checker) -> Node {
    checker.check(&Kind::Name, &Node::new(row.node.key, Value::Text(row.name.into())), row.name);
    let title = format!("{}.{}", row.table.name, key_to_toml(row.name));
    checker.check(&Kind::Row(row.table), row.node, &title)
}

/// Adds a definition if it is the first, or patches all those before it.
fn add(row: &Written, fields: Node, earlier: &mut Vec<Definition>, packs: &Packs, report: &Report) {
    let Some(pack) = row.pack else {
        if earlier.is_empty() {
            earlier.push(Definition { packs: Vec::new(), fields });
        }
        return;
    };
    let uses = &packs.list[pack].uses;
    let is_unrelated = |it: &Definition| !it.packs.iter().any(|other| uses.contains(other));
    let title = format!("`{}.{}`", row.table.name, key_to_toml(row.name));
    if let Some(twin) = earlier.iter().find(|it| it.packs.contains(&pack)) {
        let first = report.origin(twin.fields.key);
        let message = format!("{title} is a duplicate: it is also defined at {first}");
        report.error(fields.key, message, "rename one of the two, or join them into one");
    } else if let Some(same) =
        earlier.iter_mut().find(|it| is_unrelated(it) && it.fields.agrees_with(&fields))
    {
        same.packs.push(pack);
    } else if let Some(rival) = earlier.iter().find(|it| is_unrelated(it)) {
        let other = report.origin(rival.fields.key);
        let message = format!("{title} is defined differently by an unrelated pack, at {other}");
        let help = "rename one of the rows, or let one pack name the other in `uses` and patch it";
        report.error(fields.key, message, help);
    } else {
        earlier.push(Definition { packs: vec![pack], fields });
    }
}
