//! Values in a few words.

use ecotone_document::Value;
use ecotone_document::schema::Kind;

use super::{keys, number, seconds};
use crate::words;

/// More than this many items do not fit a line anyway.
const SHOWN: usize = 6;

pub fn number_text(number: f64) -> String {
    let text = format!("{number:.6}");
    text.trim_end_matches('0').trim_end_matches('.').into()
}

/// As in `1 min 30 s`.
pub fn duration_text(seconds: f64) -> String {
    let parts = [
        ((seconds / 3600.0).floor(), "h"),
        ((seconds / 60.0).floor() % 60.0, "min"),
        (seconds % 60.0, "s"),
    ];
    let shown =
        parts.into_iter().filter(|&(amount, unit)| amount > 0.0 || seconds == 0.0 && unit == "s");
    shown
        .map(|(amount, unit)| format!("{} {unit}", number_text(amount)))
        .collect::<Vec<_>>()
        .join(" ")
}

/// `name` is that of the value's field.
pub fn summary(kind: &Kind, name: &str, value: &Value) -> String {
    match (*kind.in_place().body(), value) {
        (Kind::Duration { .. }, _) if let Some(it) = seconds(value) => duration_text(it),
        (Kind::Range { of, .. }, Value::Table(ends)) => {
            match ["min", "max"].map(|end| ends.get(end).map(|it| summary(of, name, it))) {
                [Some(min), Some(max)] if min == max => min,
                [Some(min), Some(max)] => match [&min, &max].map(|it| it.split_once(' ')) {
                    [Some((least, unit)), Some((_, same))]
                        if unit == same && !unit.contains(' ') =>
                    {
                        format!("{least} to {max}")
                    }
                    _ => format!("{min} to {max}"),
                },
                [Some(min), None] => format!("{min} or more"),
                [None, Some(max)] => format!("up to {max}"),
                [None, None] => "any".into(),
            }
        }
        (Kind::List { of, .. }, Value::Array(items)) if of.merges() => entries(items.len()),
        (Kind::Record(fields), Value::Table(table)) => {
            let parts = fields.iter().filter_map(|field| {
                let value = table.get(field.name).filter(|_| !matches!(field.kind, Kind::Color))?;
                let (title, text) =
                    (words::field(name, field.name), summary(&field.kind, field.name, value));
                Some(match field.kind {
                    _ if field.kind.merges() => title.to_lowercase(),
                    Kind::List { of, .. } if of.merges() => title.to_lowercase(),
                    Kind::List { of: Kind::Triple(_), .. } => {
                        entries(super::items(Some(value)).len())
                    }
                    Kind::Choice(_) | Kind::Reference(_) | Kind::Weighted { .. } => text,
                    Kind::List { of, .. } if of.is_name() => text,
                    Kind::Triple(_) if field.name == "at" => format!("at {text}"),
                    _ => format!("{} {text}", title.to_lowercase()),
                })
            });
            joined(parts, " · ")
        }
        (kind, Value::Array(items)) => {
            let of = if let Kind::List { of, .. } = kind { of } else { &Kind::Free };
            joined(items.iter().map(|item| summary(of, name, item)), ", ")
        }
        (_, Value::Table(_)) => joined(keys(Some(value)).map(String::from), ", "),
        (_, Value::String(text)) => text.lines().next().unwrap_or_default().into(),
        (_, Value::Boolean(flag)) => (if *flag { "yes" } else { "no" }).into(),
        _ => number(value).map_or_else(|| value.to_string(), number_text),
    }
}

fn joined(parts: impl Iterator<Item = String>, between: &str) -> String {
    let mut parts: Vec<_> = parts.take(SHOWN + 1).collect();
    if let Some(last) = parts.get_mut(SHOWN) {
        *last = "…".into();
    }
    parts.join(between)
}

pub fn entries(count: usize) -> String {
    match count {
        0 => "none".into(),
        1 => "1 entry".into(),
        _ => format!("{count} entries"),
    }
}
