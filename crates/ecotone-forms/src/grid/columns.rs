//! The columns that a table can have.

use std::collections::BTreeSet;

use ecotone_document::schema::{Kind, row};
use ecotone_document::{Address, Document, Origin};

use super::Path;
use crate::slot::Slot;
use crate::value::keys;

/// Every field, and every entry that some row has in a map.
pub fn all(document: &Document, table: &str) -> Vec<Slot> {
    let rows: Vec<_> = document.rows(table).into_iter().map(|row| row.name).collect();
    let (mut open, mut found) = (Vec::from_iter(Slot::of(&Address::row(table, ""))), Vec::new());
    while let Some(slot) = open.pop() {
        let mut names: Vec<String> = slot.kind.fields().map(|field| field.name.into()).collect();
        if matches!(slot.kind.body(), Kind::Map { .. } | Kind::Free) {
            let mut entries = BTreeSet::new();
            for row in &rows {
                let value = document.get(&Address { row: row.clone(), ..slot.at.clone() }).value;
                entries.extend(
                    keys(value.as_ref())
                        .filter(|it| slot.kind.field(it).is_none())
                        .map(String::from),
                );
            }
            names.splice(..0, entries);
        }
        if names.is_empty() && !slot.at.steps.is_empty() {
            found.push(slot);
        } else {
            open.extend(names.iter().rev().map(|name| slot.key(name)));
        }
    }
    found
}

/// Those that the grid starts with.
pub fn usual(document: &Document, table: &str) -> Vec<Path> {
    let rows = document.rows(table);
    let is_set = |slot: &Slot| {
        let mut entries = rows
            .iter()
            .map(|row| document.get(&Address { row: row.name.clone(), ..slot.at.clone() }));
        entries.any(|entry| !matches!(entry.origin, Origin::Default | Origin::Absent))
    };
    let mut slots = all(document, table);
    if table == "prop" {
        slots.retain(|slot| {
            let pair = (slot.owner, slot.name());
            matches!(
                pair,
                ("prop", "movement" | "size" | "speed")
                    | ("inventory", "rate")
                    | ("diet", "eats")
                    | ("growth", "after")
            )
        });
    } else {
        let is_own = |slot: &Slot| !row::FIELDS.iter().any(|it| it.name == slot.name());
        slots.retain(|slot| slot.at.steps.len() == 1 && is_own(slot) && slot.name() != "map");
        slots.sort_by_cached_key(|slot| !is_set(slot));
    }
    slots.into_iter().take(7).map(|slot| slot.at.steps).collect()
}

pub fn width(at: &Address) -> f32 {
    let Some(slot) = Slot::of(at) else { return 100.0 };
    let of_kind = match slot.kind {
        Kind::Range { .. } | Kind::Triple(_) => 170.0,
        Kind::List { .. } | Kind::Weighted { .. } | Kind::Text | Kind::Color => 150.0,
        _ => 92.0,
    };
    (slot.title.chars().count() as f32 * 6.6 + 30.0).clamp(of_kind, 230.0)
}
