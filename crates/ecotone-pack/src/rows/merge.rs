//! Lays one definition over another.

use super::{Layer, Rows, path};
use crate::check::{Checker, unknown_field, unknown_row};
use crate::diagnostic::{Place, Report};
use crate::schema::{Kind, TableSchema, row};
use crate::tree::Node;

pub struct Merger<'a> {
    /// The tables that are resolved so far, which include the groups of the one at hand.
    pub rows: &'a Rows,
    pub checker: &'a Checker<'a>,
    pub report: &'a Report,
}

impl Merger<'_> {
    /// Changes a row's fields as one of its layers says.
    pub fn apply(&self, table: &'static TableSchema, fields: &mut Node, layer: &Layer) {
        let kind = Kind::Row(table);
        let mut patch = match layer {
            Layer::Fields(patch) => patch.clone(),
            Layer::Edit(edit) => {
                self.checker.check(&kind, &edit.to_patch(&kind, fields, self), table.name)
            }
        };
        let unset = patch.get(row::UNSET.name).cloned();
        if let Some(patch) =
            patch.table_mut().filter(|_| !unset.as_ref().is_some_and(Node::is_faulty))
        {
            patch.remove(row::UNSET.name);
        }
        for item in unset.as_ref().map_or(&[][..], Node::items) {
            self.unset(table, fields, item);
        }
        let merged = self.merge(&kind, fields, &patch);
        if merged.table().is_some() {
            *fields = fields.with(merged.value);
        }
    }

    fn merge(&self, kind: &Kind, base: &Node, patch: &Node) -> Node {
        if !kind.merges() || patch.table().is_none() {
            return patch.clone();
        }
        let base = self.in_place(kind, base);
        let Some(mut merged) = base.table().cloned() else {
            let is_lost = base.is_faulty() && !self.report.is_lenient();
            return if is_lost { base } else { patch.clone() };
        };
        for (key, value) in patch.entries() {
            let value = match (kind.child(key), merged.get(key)) {
                (Some(kind), Some(old)) => self.merge(kind, old, value),
                _ => value.clone(),
            };
            merged.insert(key.into(), value);
        }
        patch.with_table(merged)
    }

    /// A named group as if it were written in place. Any other value as it is.
    pub fn in_place(&self, kind: &Kind, node: &Node) -> Node {
        let (Kind::Group(table), Some(name)) = (kind, node.text()) else { return node.clone() };
        let named = self.rows.table(table.name).get(name).filter(|named| !named.is_orphan);
        let Some(mut fields) = named.and_then(|named| named.fields.table().cloned()) else {
            return node.faulty();
        };
        fields.retain(|key, _| row::FIELDS.iter().all(|field| field.name != key));
        node.with_table(fields)
    }

    fn unset(&self, table: &'static TableSchema, fields: &mut Node, item: &Node) {
        let Some(text) = item.text() else { return };
        let Some((steps, "")) = path::parse(text) else {
            let help = "name a field, as in \"reproduction\" or \"growth.into\"";
            return self.report.error(
                item.place,
                format!("`{text}` is not a path to a field"),
                help,
            );
        };
        let keys: Vec<_> = steps.iter().map(|step| step.key.as_str()).collect();
        if self.is_field(&Kind::Row(table), table.name, &keys, item.place) {
            self.remove(&Kind::Row(table), fields, &keys);
        } else if let Some(fields) = fields.table_mut() {
            // The row is not what was meant, so it should draw no warnings.
            fields.insert(row::UNSET.name.into(), item.faulty());
        }
    }

    /// Whether the schema has such a path. It is reported if not.
    fn is_field(&self, kind: &Kind, owner: &str, keys: &[&str], place: Place) -> bool {
        let Some((&key, rest)) = keys.split_first() else { return true };
        if !kind.merges() {
            let message =
                format!("`{owner}` is inherited as a whole, so it has no `{key}` to drop");
            self.report.error(place, message, format!("write `{owner}` anew, or drop all of it"));
            return false;
        }
        let Some(child) = kind.child(key) else {
            unknown_field(self.report, place, kind, key, owner);
            return false;
        };
        if let (Kind::Map { key: Kind::Reference(target), .. }, None) =
            (kind.body(), kind.field(key))
        {
            let rows = self.rows.table(target.tables[0]);
            if !rows.contains_key(key) {
                unknown_row(self.report, place, target.tables[0], key, rows.keys().map(|it| &**it));
                return false;
            }
        }
        self.is_field(child, key, rest, place)
    }

    fn remove(&self, kind: &Kind, node: &mut Node, keys: &[&str]) {
        *node = self.in_place(kind, node);
        let (Some(map), Some((&key, rest))) = (node.table_mut(), keys.split_first()) else {
            return;
        };
        if rest.is_empty() {
            map.remove(key);
        } else if let (Some(kind), Some(child)) = (kind.child(key), map.get_mut(key)) {
            self.remove(kind, child, rest);
        }
    }
}
