//! The schema as JSON Schema, for completion in text editors.

use serde_json::{Map, Value, json};

use super::{Fallback, Field, Kind, TABLES, pack};
use crate::diagnostic::Place;

/// A JSON Schema (draft 7) that any one file of a pack satisfies.
pub fn json_schema() -> String {
    let mut tables = Map::new();
    tables.insert(pack::NAME_OF_TABLE.into(), described(of_kind(&pack::HEADER), pack::HELP));
    for &table in TABLES {
        let row = described(of_kind(&Kind::Row(table)), table.help);
        let rows = json!({ "type": "object", "additionalProperties": row });
        tables.insert(table.name.into(), described(rows, table.help));
    }
    let schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Ecotone pack",
        "type": "object",
        "properties": tables,
        "additionalProperties": false,
    });
    format!("{schema:#}\n")
}

fn described(mut schema: Value, description: &str) -> Value {
    schema["description"] = description.into();
    schema
}

fn of_field(field: &Field) -> Value {
    let mut description = field.help.to_owned();
    if !field.unit.is_empty() {
        description += &format!(" In {}.", field.unit);
    }
    if let Fallback::Derived(words) = field.default {
        description += &format!(" Default: {words}.");
    }
    let mut schema = described(of_kind(&field.kind), &description);
    if let Some(default) = field.default_at(Place::default()) {
        schema["default"] = default.to_json();
    }
    schema
}

fn of_kind(kind: &Kind) -> Value {
    let text = json!({ "type": "string" });
    match *kind {
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::Text | Kind::Name | Kind::Reference(_) | Kind::File(_) => text,
        Kind::FileOr(_, kind) => json!({ "anyOf": [of_kind(kind), text] }),
        Kind::Sign => json!({ "type": "string", "minLength": 1, "maxLength": 1 }),
        Kind::Color => json!({ "type": "string", "pattern": "^#([0-9a-fA-F]{3}){1,2}$" }),
        Kind::Number { min, max } => json!({ "type": "number", "minimum": min, "maximum": max }),
        Kind::Whole { min, max } => json!({ "type": "integer", "minimum": min, "maximum": max }),
        Kind::Rate { most } => of_kind(&Kind::number(-most, most)),
        Kind::Duration { .. } => {
            json!({ "type": "string", "pattern": "^\\s*([0-9.]+\\s*[A-Za-z]+\\s*)+$" })
        }
        Kind::Choice(choices) => json!({ "enum": choices }),
        Kind::Triple(parts) => {
            let parts = parts.map(|part| of_kind(&part));
            json!({ "type": "array", "items": parts, "minItems": 3, "maxItems": 3 })
        }
        Kind::Range { of, open } => of_range(&of_kind(of), open),
        Kind::List { of, fewest, most } => of_list(of, fewest, most),
        Kind::Weighted { may_be_empty, .. } => json!({ "anyOf": [
            of_list(&Kind::Name, usize::from(!may_be_empty), usize::MAX),
            { "type": "object", "additionalProperties": of_kind(&Kind::WEIGHT) },
        ] }),
        Kind::Group(table) => {
            let short = table.short_for.map(|field| of_kind(&field.kind));
            let forms: Vec<_> = [of_kind(&table.body), text].into_iter().chain(short).collect();
            json!({ "anyOf": forms })
        }
        Kind::Record(_) | Kind::Map { .. } | Kind::Row(_) => match kind.short_form() {
            Some(field) => json!({ "anyOf": [of_table(kind), of_kind(&field.kind)] }),
            None => of_table(kind),
        },
        Kind::Free => json!({ "type": "object" }),
    }
}

/// No field is required, since a row may inherit it or be a patch.
fn of_table(kind: &Kind) -> Value {
    let fields: Map<_, _> =
        kind.fields().map(|field| (field.name.into(), of_field(field))).collect();
    let others =
        if let Kind::Map { value, .. } = kind.body() { of_kind(value) } else { false.into() };
    json!({ "type": "object", "properties": fields, "additionalProperties": others })
}

fn of_list(item: &Kind, fewest: usize, most: usize) -> Value {
    let mut list = json!({ "type": "array", "items": of_kind(item), "minItems": fewest });
    if most < usize::MAX {
        list["maxItems"] = most.into();
    }
    let required = item.fields().filter(|field| field.default == Fallback::Required);
    let required: Vec<_> = required.map(|field| field.name).collect();
    if !required.is_empty() {
        list["items"]["required"] = required.into();
    }
    if item.is_name() { json!({ "anyOf": [list, of_kind(item)] }) } else { list }
}

fn of_range(end: &Value, open: bool) -> Value {
    json!({ "anyOf": [
        end,
        { "type": "array", "items": end, "minItems": 2, "maxItems": 2 },
        {
            "type": "object",
            "properties": { "min": end, "max": end },
            "additionalProperties": false,
            "minProperties": if open { 1 } else { 2 },
        },
    ] })
}
