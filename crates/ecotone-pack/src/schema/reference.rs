//! The schema as a page of the manual.

use super::{Fallback, Field, Kind, TABLES, TableSchema, pack, prop, row};

const INTRODUCTION: &str = "\
# Table reference

<!-- Generated from the schema. To rewrite it: ECOTONE_BLESS=1 cargo test -p ecotone-pack -->

Every table and field of a pack. [Packs](packs.md) says how rows, references and patches work.

| Kind of value | Written as |
|---|---|
| duration | `\"0.5s\"`, `\"90s\"`, `\"5 min\"` or `\"1h30m\"`, up to 1000 days. A tick is 0.05 s. |
| range | `[1, 3]` or `{ min = 1, max = 3 }`, ends included |
| list | `[\"a\", \"b\"]`. A list of names may be one name, as `\"a\"`. |
| path | `\"models/wreck.vox\"`, from the file that it is written in |
| weighted list | `\"a\"`, `[\"a\", \"b\"]` for even chances, or `{ a = 3, b = 1 }` |
";

/// The text of `docs/tables.md`.
pub fn reference_markdown() -> String {
    let mut page = String::from(INTRODUCTION);
    page += &section("`[pack]`", pack::HELP, &pack::HEADER);
    page += &section("Any row", "Rows of every table may have these.", &Kind::Record(row::FIELDS));
    // A prop reads best before its groups.
    let is_group = |name| prop::TABLE.body.field(name).is_some();
    let (groups, others): (Vec<&TableSchema>, Vec<_>) =
        TABLES.iter().copied().partition(|it| is_group(it.name));
    let props_end = others.iter().position(|it| it.name == prop::TABLE.name);
    let (before, after) = others.split_at(props_end.map_or(0, |index| index + 1));
    for table in [before, &groups, after].concat() {
        page += &section(&format!("`[{}.NAME]`", table.name), table.help, &table.body);
    }
    page
}

fn section(title: &str, help: &str, body: &Kind) -> String {
    let lines = lines_within("", body);
    let head = "\n| Field | Value | Default | Meaning |\n|---|---|---|---|\n";
    format!("\n## {title}\n\n{help}\n{}{lines}", if lines.is_empty() { "" } else { head })
}

/// The lines for the fields inside a value. Groups have sections of their own.
fn lines_within(prefix: &str, kind: &Kind) -> String {
    match *kind.in_place() {
        Kind::Record(fields) => fields.iter().map(|field| lines_of(prefix, field)).collect(),
        Kind::Map { label, value, .. } => lines_within(&format!("{prefix}{label}."), value),
        Kind::List { of, .. } => lines_within(&format!("{prefix}N."), of),
        _ => String::new(),
    }
}

fn lines_of(prefix: &str, field: &Field) -> String {
    let path = format!("{prefix}{}", field.name);
    let mut value = field.kind.describe();
    if let Kind::Range { open: true, .. } = field.kind {
        value += ", which may leave out `min` or `max`";
    }
    if !field.unit.is_empty() {
        value += &format!(" ({})", field.unit);
    }
    let default = match field.default {
        Fallback::Absent => String::new(),
        Fallback::Required => "required".into(),
        Fallback::Value(toml) => format!("`{toml}`"),
        Fallback::Derived(words) => words.into(),
    };
    let inner = lines_within(&format!("{path}."), &field.kind);
    format!("| `{path}` | {value} | {default} | {} |\n{inner}", field.help)
}
