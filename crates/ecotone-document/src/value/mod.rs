//! Long and short forms. A value of the wrong type passes through both as it is.

mod long;
mod paths;
mod short;

use ecotone_pack::outline::{self, Node};
pub use long::{default_of, lengthen};
pub use paths::rebase;
pub use short::tidy;

use crate::schema::{Field, Kind, row};
use crate::{Step, Table, Value};

/// A value in the form in which it is written.
pub fn plain(node: &Node) -> Value {
    match &node.value {
        outline::Value::Text(text) => Value::from(&**text),
        outline::Value::Integer(whole) => Value::from(*whole),
        outline::Value::Float(number) => Value::from(*number),
        outline::Value::Flag(flag) => Value::from(*flag),
        outline::Value::Date(date) => date.parse().map_or(Value::from(&**date), Value::Datetime),
        outline::Value::List(items) => Value::Array(items.iter().map(plain).collect()),
        outline::Value::Table(_) | outline::Value::Faulty => {
            Value::Table(node.entries().map(|(key, it)| (key.into(), plain(it))).collect())
        }
    }
}

/// The field that a value which is not a table stands for.
pub fn short_field(kind: &Kind) -> Option<&'static Field> {
    if let Kind::Group(table) = kind { table.short_for } else { kind.short_form() }
}

/// The kind under a key. What the schema does not know is left as it is.
pub fn kind_under(kind: &Kind, key: &str) -> Kind {
    match kind {
        Kind::Range { of, .. } => **of,
        Kind::Weighted { .. } => Kind::WEIGHT,
        _ => kind.child(key).copied().unwrap_or(Kind::Free),
    }
}

pub fn kind_of_item(kind: &Kind, index: usize) -> Kind {
    match kind {
        Kind::Range { of, .. } => **of,
        _ => Step::Index(index).enter(kind).unwrap_or(Kind::Free),
    }
}

/// Fields are written in this order: what says which row it is, its own fields, and the rest.
pub fn rank(kind: &Kind, key: &str) -> usize {
    let position = |fields: &[Field]| fields.iter().position(|field| field.name == key);
    match (kind, kind.body()) {
        (Kind::Range { .. }, _) => usize::from(key != "min"),
        (Kind::Row(_), _) if key == row::GAME.name => usize::MAX,
        (Kind::Row(_), _) if position(row::FIELDS).is_some() => position(row::FIELDS).unwrap_or(0),
        (_, Kind::Record(fields)) => row::FIELDS.len() + position(fields).unwrap_or(fields.len()),
        _ => row::FIELDS.len(),
    }
}

pub fn table_of(key: &str, value: Value) -> Value {
    Value::Table(Table::from_iter([(key.into(), value)]))
}

pub fn take(value: &mut Value) -> Value {
    std::mem::replace(value, Value::Boolean(false))
}

pub fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Table(table) => 1 + table.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}
