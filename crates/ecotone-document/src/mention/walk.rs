//! Visits written values, each with the address and the kind of its long form.

use ecotone_pack::outline::{Map, Node, Value};

use crate::address::kind_at;
use crate::model::Model;
use crate::schema::Kind;
use crate::value::{kind_of_item, kind_under, short_field};
use crate::{Address, Step};

pub struct Spot<'a> {
    pub at: &'a Address,
    pub kind: Kind,
    pub node: &'a Node,
    /// It is the key of an entry, seen as a text.
    pub is_key: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Everything,
    /// Points are most of a sculpted pack, and name nothing.
    WithoutPoints,
}

pub fn walk_file(model: &Model, tables: &Map, scope: Scope, visit: &mut dyn FnMut(Spot)) {
    for (table, rows) in tables {
        let Some(kind) = kind_at(table, &[]) else { continue };
        if let Kind::Row(_) = kind {
            for (name, row) in rows.entries() {
                walk(model, &mut Address::row(table, name), kind, row, scope, visit);
            }
        } else {
            walk(model, &mut Address::header(), kind, rows, scope, visit);
        }
    }
}

/// A short form is visited once as itself, and once as what it stands for.
pub fn walk(
    model: &Model,
    at: &mut Address,
    kind: Kind,
    node: &Node,
    scope: Scope,
    visit: &mut dyn FnMut(Spot),
) {
    visit(Spot { at, kind, node, is_key: false });
    let mut enter = |step, key: Option<Kind>, kind, node: &Node| {
        if scope == Scope::WithoutPoints
            && matches!(kind, Kind::Triple(_) | Kind::List { of: Kind::Triple(_), .. })
        {
            return;
        }
        at.steps.push(step);
        if let (Some(kind), Some(Step::Key(name))) = (key, at.steps.last()) {
            let node = &Node::new(node.key, Value::Text(name.as_str().into()));
            visit(Spot { at, kind, node, is_key: true });
        }
        walk(model, at, kind, node, scope, visit);
        at.steps.pop();
    };
    let key = |name: &str| Step::Key(name.into());
    match (*kind.in_place(), &node.value) {
        (_, Value::Table(entries)) => {
            for (name, child) in entries.iter() {
                enter(key(name), kind_of_key(&kind, name), kind_under(&kind, name), child);
            }
        }
        (Kind::Weighted { target, .. }, _) => {
            for item in std::iter::once(node).chain(node.items()) {
                item.text().inspect(|name| enter(key(name), None, Kind::Reference(target), item));
            }
        }
        (Kind::Range { of, .. }, Value::List(ends)) => {
            ["min", "max"]
                .iter()
                .zip(ends.iter())
                .for_each(|(end, it)| enter(key(end), None, *of, it));
        }
        (Kind::List { .. } | Kind::Triple(_) | Kind::Free, Value::List(items)) => {
            for (index, item) in items.iter().enumerate() {
                enter(Step::Index(index), None, kind_of_item(&kind, index), item);
            }
        }
        (Kind::List { of, .. }, Value::Text(_)) if of.is_name() => {
            enter(Step::Index(0), None, *of, node)
        }
        (_, Value::Text(name)) if model.group(&kind, name).is_some() => {}
        _ => _ = short_field(&kind).inspect(|it| enter(key(it.name), None, it.kind, node)),
    }
}

/// What a key is itself, where it is not a field's name.
pub fn kind_of_key(holder: &Kind, key: &str) -> Option<Kind> {
    match *holder.body() {
        Kind::Map { key: kind, .. } if holder.field(key).is_none() => Some(*kind),
        Kind::Weighted { target, .. } => Some(Kind::Reference(target)),
        _ => None,
    }
}
