//! The one form in which each kind of value is read.

use ecotone_pack::outline;

use super::{kind_of_item, kind_under, plain, short_field, table_of, take};
use crate::schema::{Field, Kind};
use crate::{Table, Value};

pub fn default_of(field: &Field) -> Option<Value> {
    Some(lengthen(&field.kind, plain(&outline::default_of(field)?)))
}

/// A number becomes a float, unless it has to be whole. Text for a group is taken as short.
pub fn lengthen(kind: &Kind, value: Value) -> Value {
    if let Kind::FileOr(..) = kind
        && value.is_str()
    {
        return value;
    }
    let kind = kind.in_place();
    let mut value = match (kind, value) {
        (Kind::Free, value) => return value,
        (Kind::Number { .. } | Kind::Rate { .. }, Value::Integer(whole)) => {
            Value::Float(whole as f64)
        }
        (Kind::Whole { .. }, Value::Float(number)) if number.fract() == 0.0 => {
            Value::Integer(number as i64)
        }
        (_, Value::Table(table)) => Value::Table(table),
        (Kind::List { of, .. }, name @ Value::String(_)) if of.is_name() => {
            Value::Array(vec![name])
        }
        (Kind::Range { .. }, Value::Array(ends)) => match <[Value; 2]>::try_from(ends) {
            Ok([min, max]) => range(min, max),
            Err(ends) => Value::Array(ends),
        },
        (Kind::Range { .. }, one) => range(one.clone(), one),
        (Kind::Weighted { .. }, Value::String(name)) => table_of(&name, Value::Float(1.0)),
        (Kind::Weighted { .. }, Value::Array(names)) if names.iter().all(Value::is_str) => {
            let mut weights = Table::new();
            for name in names.iter().filter_map(Value::as_str) {
                let before = weights.get(name).and_then(Value::as_float).unwrap_or(0.0);
                weights.insert(name.into(), Value::Float(before + 1.0));
            }
            Value::Table(weights)
        }
        (_, value) => match short_field(kind) {
            Some(field) => table_of(field.name, value),
            None => value,
        },
    };
    match &mut value {
        Value::Array(items) => {
            for (index, item) in items.iter_mut().enumerate() {
                *item = lengthen(&kind_of_item(kind, index), take(item));
            }
        }
        Value::Table(table) => {
            for (key, entry) in table.iter_mut() {
                let kind = kind_under(kind, key);
                // Only the model can tell the name of a group from its short form.
                if !(matches!(kind, Kind::Group(_)) && entry.is_str()) {
                    *entry = lengthen(&kind, take(entry));
                }
            }
        }
        _ => {}
    }
    value
}

fn range(min: Value, max: Value) -> Value {
    Value::Table(Table::from_iter([("min".into(), min), ("max".into(), max)]))
}
