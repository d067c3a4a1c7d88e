//! Resolves the rows of one table, each after its parent.

use std::collections::{BTreeMap, BTreeSet};

use super::merge::Merger;
use super::{Layer, Row, Table};
use crate::check::unknown_row;
use crate::diagnostic::{Place, Report};
use crate::limits;
use crate::schema::{TableSchema, row};
use crate::tree::{Map, Node};

/// `room` is the bytes left for the pack written out in full. `None` once they are spent.
pub fn resolve(
    table: &'static TableSchema,
    layers: &BTreeMap<String, Vec<Layer>>,
    merger: &Merger,
    room: &mut usize,
) -> Option<Table> {
    let mut resolver = Resolver { table, layers, merger, rows: Table::new() };
    for name in layers.keys() {
        for name in resolver.unresolved_ancestry(name).into_iter().rev() {
            let row = resolver.row(&layers[name])?;
            // A lenient reading is never written out.
            let weight = if merger.report.is_lenient() { 0 } else { row.fields.weight() };
            let Some(left) = room.checked_sub(weight) else {
                too_large(row.fields.key, merger.report);
                return None;
            };
            *room = left;
            resolver.note_additions(&row);
            resolver.rows.insert(name.into(), row);
        }
    }
    Some(resolver.rows)
}

pub fn too_large(place: Place, report: &Report) {
    let limit = limits::BYTES >> 20;
    let message =
        format!("with its inheritance written out, the pack is over the limit of {limit} MiB");
    report.error(place, message, "let fewer rows inherit large maps and lists");
}

struct Resolver<'a> {
    table: &'static TableSchema,
    layers: &'a BTreeMap<String, Vec<Layer>>,
    merger: &'a Merger<'a>,
    rows: Table,
}

fn patches(layers: &[Layer]) -> impl Iterator<Item = &Node> {
    layers
        .iter()
        .filter_map(|layer| if let Layer::Fields(patch) = layer { Some(patch) } else { None })
}

/// The `extends` that holds once all patches are applied.
fn extends(layers: &[Layer]) -> Option<&Node> {
    patches(layers).fold(None, |before, patch| {
        let unset = patch.get(row::UNSET.name).map_or(&[][..], Node::items);
        let is_dropped = unset.iter().any(|item| item.text() == Some(row::EXTENDS.name));
        patch.get(row::EXTENDS.name).or(before.filter(|_| !is_dropped))
    })
}

impl<'a> Resolver<'a> {
    /// The row that an `extends` names, with or without its table before it.
    fn parent(&self, extends: &Node) -> Option<&'a str> {
        let name = extends.text()?;
        let bare = name.strip_prefix(self.table.name).and_then(|rest| rest.strip_prefix('.'));
        let found = self.layers.get_key_value(name).or_else(|| self.layers.get_key_value(bare?));
        found.map(|(name, _)| name.as_str())
    }

    /// The row and its ancestors, as far up as they are not resolved. It reports a cycle.
    fn unresolved_ancestry(&self, name: &'a str) -> Vec<&'a str> {
        let (mut chain, mut seen, mut next) = (Vec::new(), BTreeSet::new(), Some(name));
        while let Some(name) = next.filter(|&name| !self.rows.contains_key(name)) {
            let extends = extends(&self.layers[name]);
            if !seen.insert(name) {
                let cycle: Vec<_> = chain.iter().copied().skip_while(|&it| it != name).collect();
                let message = format!("inheritance cycle: {} → {name}", cycle.join(" → "));
                let help = "move what they share into an abstract row that they all extend";
                extends.inspect(|it| self.merger.report.error(it.place, message, help));
                break;
            }
            chain.push(name);
            next = extends.and_then(|extends| self.parent(extends));
        }
        chain
    }

    /// The resolved parent, unless it is unknown, too deep, or in a cycle with this row.
    fn sound_parent(&self, extends: &Node) -> Option<(&'a str, &Row)> {
        let report = self.merger.report;
        let Some(name) = self.parent(extends) else {
            let name = extends.text()?;
            let rows = self.layers.keys().map(String::as_str);
            unknown_row(report, extends.place, self.table.name, name, rows);
            return None;
        };
        let parent = self.rows.get(name)?;
        if parent.ancestors < limits::INHERITANCE {
            return Some((name, parent));
        }
        if !parent.is_orphan {
            let limit = limits::INHERITANCE;
            let message = format!("inheritance goes deeper than the limit of {limit} rows");
            report.error(extends.place, message, "extend a row nearer the top");
        }
        None
    }

    fn row(&self, layers: &[Layer]) -> Option<Row> {
        let first = patches(layers).next()?;
        let extends = extends(layers);
        let parent = extends.and_then(|extends| self.sound_parent(extends));
        let inherited = parent.and_then(|(_, parent)| parent.fields.table().cloned());
        let mut inherited: Map = inherited.unwrap_or_default();
        inherited.retain(|key, _| row::NOT_INHERITED.iter().all(|field| field.name != key));
        let mut fields = first.with_table(inherited);
        let mut own = BTreeSet::new();
        for layer in layers {
            self.merger.apply(self.table, &mut fields, layer);
            match layer {
                Layer::Fields(patch) => own.extend(patch.entries().map(|(key, _)| key.to_owned())),
                Layer::Edit(edit) => own.extend(edit.steps.first().map(|step| step.key.clone())),
            }
        }
        let lost_parent = parent.map_or(extends.is_some(), |(_, parent)| parent.is_orphan);
        let may_be_abstract = fields.get(row::ABSTRACT.name).is_some_and(Node::is_faulty);
        Some(Row {
            fields,
            parent: parent.map(|(name, _)| name.into()),
            own,
            added_below: BTreeSet::new(),
            is_orphan: lost_parent || may_be_abstract || patches(layers).any(Node::is_faulty),
            ancestors: parent.map_or(0, |(_, parent)| parent.ancestors + 1),
        })
    }

    fn note_additions(&mut self, row: &Row) {
        for key in &row.own {
            let mut next = row.parent.clone();
            while let Some(ancestor) = next.and_then(|name| self.rows.get_mut(&name)) {
                if ancestor.fields.get(key).is_some() || !ancestor.added_below.insert(key.clone()) {
                    break;
                }
                next = ancestor.parent.clone();
            }
        }
    }
}
