//! A `--set` that reaches into a list, a range or weights.

use super::merge::Merger;
use super::path::Step;
use super::set::nest;
use crate::diagnostic::FileId;
use crate::schema::Kind;
use crate::tree::{Map, Node, Value};

pub struct Edit {
    pub file: FileId,
    pub row: Step,
    pub steps: Vec<Step>,
    pub value: Node,
}

impl Edit {
    /// A patch that writes anew the whole value that the path enters.
    pub fn to_patch(&self, kind: &Kind, row: &Node, merger: &Merger) -> Node {
        let (mut kind, mut current, mut depth) = (*kind, Some(row.clone()), 0);
        while let Some(child) = self.steps.get(depth).and_then(|step| kind.child(&step.key)) {
            current = current_child(&kind, current.as_ref(), &self.steps[depth].key, self, merger);
            (kind, depth) = (*child, depth + 1);
        }
        let (outer, inner) = self.steps.split_at(depth);
        nest(self.file, &self.row, outer, self.edited(&kind, current, inner, merger))
    }

    fn edited(&self, kind: &Kind, current: Option<Node>, steps: &[Step], merger: &Merger) -> Node {
        let Some((step, rest)) = steps.split_first() else { return self.value.clone() };
        let (kind, place) = (kind.in_place(), self.file.at(step.bytes.clone()));
        let current = current.unwrap_or_else(|| Node::new(place, Value::Table(Default::default())));
        // The result is placed here, so that a fault in it is laid to the `--set`.
        let here = Node::new(place, Value::Faulty);
        let with_entry = |mut map: Map, key: &str, value: Node| {
            map.insert(key.into(), Node { key: place, ..value });
            here.with_table(map)
        };
        let nested = || nest(self.file, step, rest, self.value.clone());
        match *kind {
            _ if current.is_faulty() => current,
            Kind::Range { .. } => {
                let key = ["min", "max"].get(step.key.parse().unwrap_or(2)).copied();
                with_entry(ends(&current), key.unwrap_or(&step.key), nested())
            }
            Kind::Weighted { .. }
                if current.table().is_some() || step.key.parse::<usize>().is_err() =>
            {
                with_entry(weights(&current), &step.key, nested())
            }
            Kind::Weighted { .. } | Kind::List { .. } | Kind::Triple(_) => {
                let mut items = current.items().to_vec();
                let Some(index) = self.index(kind, step, items.len(), merger) else { return here };
                items[index] = match *kind {
                    Kind::List { of, .. } => {
                        self.edited(of, Some(items[index].clone()), rest, merger)
                    }
                    _ => nested(),
                };
                here.with_list(items)
            }
            _ => {
                let value = kind.child(&step.key).map_or_else(nested, |child| {
                    let inner = current_child(kind, Some(&current), &step.key, self, merger);
                    self.edited(child, inner, rest, merger)
                });
                with_entry(current.table().cloned().unwrap_or_default(), &step.key, value)
            }
        }
    }

    fn index(&self, kind: &Kind, step: &Step, length: usize, merger: &Merger) -> Option<usize> {
        let axis = ["x", "y", "z"].iter().position(|&axis| axis == step.key);
        let index = axis.filter(|_| matches!(kind, Kind::Triple(_))).or(step.key.parse().ok());
        let index = index.filter(|&index| index < length);
        if index.is_none() {
            let help = match length {
                0 => "it is empty or not there, so set the whole list".into(),
                _ => format!("its items are numbered from 0 to {}", length - 1),
            };
            let message = format!("the list has no item `{}`", step.key);
            merger.report.error(self.file.at(step.bytes.clone()), message, help);
        }
        index
    }
}

/// The value under a key as it stands, be that written, in a named group, or the default.
fn current_child(
    kind: &Kind,
    current: Option<&Node>,
    key: &str,
    edit: &Edit,
    merger: &Merger,
) -> Option<Node> {
    let current = current.map(|node| merger.in_place(kind, node));
    let written =
        current.and_then(|it| if it.is_faulty() { Some(it) } else { it.get(key).cloned() });
    written.or_else(|| kind.field(key)?.default_at(edit.value.place))
}

/// The ends of a range, which as a default may be in a short form.
fn ends(range: &Node) -> Map {
    let ends = |min: &Node, max: &Node| [("min".into(), min.clone()), ("max".into(), max.clone())];
    match (range.table(), range.items()) {
        (Some(map), _) => map.clone(),
        (_, [min, max]) => ends(min, max).into(),
        _ => ends(range, range).into(),
    }
}

/// A weighted list as a table.
fn weights(list: &Node) -> Map {
    let mut weights = list.table().cloned().unwrap_or_default();
    for (item, name) in list.items().iter().filter_map(|item| Some((item, item.text()?))) {
        let before = weights.get(name).and_then(Node::number).unwrap_or(0.0);
        weights.insert(name.into(), item.with(Value::Float(before + 1.0)));
    }
    weights
}
