//! What a value starts as when it is added.

use ecotone_document::schema::{Fallback, Kind, Target};
use ecotone_document::{Document, Table, Value};

use super::of_number;
use crate::slot::Slot;

/// A value with all that it needs to be without fault, as far as the pack has rows to name.
pub fn blank(document: &Document, slot: &Slot) -> Option<Value> {
    let Kind::Record(fields) = *slot.kind.body() else {
        let is_command = slot.name() == "commands" && slot.at.steps.len() == 2;
        return if is_command { Some(command()) } else { of_kind(document, slot, &slot.kind) };
    };
    let mut table: Table = usual(slot.name(), slot.is_item).parse().unwrap_or_default();
    for field in fields {
        // An expectation may have a `name` instead, so its `prop` is not required.
        let is_needed =
            field.default == Fallback::Required || (slot.name(), field.name) == ("expect", "prop");
        if is_needed
            && !table.contains_key(field.name)
            && let Some(value) = blank(document, &slot.key(field.name))
        {
            table.insert(field.name.into(), value);
        }
    }
    Some(table.into())
}

/// The fields of records that need one of several, or for which 1 is a poor start.
fn usual(name: &str, is_item: bool) -> &'static str {
    match name {
        "inventory" if is_item => "max = 10",
        "habitats" => "density = 0.02",
        "place" => "count = 10",
        "sculpt" => "brush = 'smooth'",
        "expect" => "count_at_end = { min = 1 }",
        "arrives" => "at = [1, 1, 1]",
        "trigger" => "timer = '3s'",
        "effects" => "radius = 3\namount = 50",
        "volume" => "from = [0, 0, 0]\nto = [0, 0, 0]",
        "growth" => "after = '10m'",
        "day" => "length = '20m'",
        "active" => "from = 6\nto = 20",
        "crowding" | "dormant" => "limit = 4\nradius = 5",
        "bite" => "damage = 10",
        "restock" => "below = 5",
        _ => "",
    }
}

fn command() -> Value {
    toml::toml! { time = "1s" do = "fill" material = "air" from = [1, 1, 1] to = [1, 1, 1] }.into()
}

fn of_kind(document: &Document, slot: &Slot, kind: &Kind) -> Option<Value> {
    let first = |target: Target| {
        let mut choices = document.choices(target).into_iter();
        choices
            .find(|name| name != "air" && name != "water" && *name != slot.at.row)
            .map(Value::from)
    };
    Some(match *kind {
        Kind::Flag => true.into(),
        Kind::Text => "".into(),
        Kind::Name => "name".into(),
        Kind::Sign => ".".into(),
        Kind::Color => "#808080".into(),
        Kind::Number { min, max } => of_number(1f64.clamp(min, max)),
        Kind::Whole { min, max } => 1.clamp(min, max).into(),
        Kind::Rate { .. } => 0.into(),
        Kind::Duration { .. } => "10s".into(),
        Kind::Choice(choices) => choices[0].into(),
        Kind::Triple(parts) => {
            parts.iter().map(|it| of_kind(document, slot, it)).collect::<Option<Vec<_>>>()?.into()
        }
        Kind::Reference(target) | Kind::Weighted { target, .. } => first(target)?,
        Kind::File(_) => return None,
        Kind::Range { of, .. } => of_kind(document, slot, of)?,
        Kind::List { .. } | Kind::FileOr(..) => {
            Vec::from_iter(blank(document, &slot.index(0))).into()
        }
        Kind::Record(_) | Kind::Map { .. } | Kind::Group(_) | Kind::Row(_) | Kind::Free => {
            Table::new().into()
        }
    })
}
