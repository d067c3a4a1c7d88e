//! Long forms without checks.

use super::Checker;
use crate::schema::Kind;
use crate::tree::{Map, Node, Value};

impl Checker<'_> {
    /// Does only what merging needs, so it never looks into a list, however long.
    pub(super) fn lengthen(&self, kind: &Kind, node: &Node) -> Node {
        let short_for = match (*kind, &node.value) {
            (Kind::List { of, .. }, Value::Text(_)) if of.is_name() => {
                return node.with_list(vec![node.clone()]);
            }
            (_, Value::Table(_)) if kind.merges() => {
                let entries = node.entries().map(|(key, child)| {
                    let long = kind.child(key).map(|kind| self.lengthen(kind, child));
                    (key.to_owned(), long.unwrap_or_else(|| child.clone()))
                });
                return node.with_table(entries.collect());
            }
            (Kind::Group(table), Value::Text(_) | Value::List(_)) => {
                if let Some(row) = self.named_row(table, node) {
                    return node.with(Value::Text(row.as_str().into()));
                }
                table.short_for
            }
            _ => kind.short_form(),
        };
        short_for.map_or_else(
            || node.clone(),
            |field| {
                node.with_table(Map::from([(field.name.into(), self.lengthen(&field.kind, node))]))
            },
        )
    }
}
