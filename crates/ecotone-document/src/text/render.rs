//! Values as a person would write them.

use ecotone_pack::outline::{key_to_toml, parse_value, text_to_toml};
use toml_writer::{ToTomlValue, TomlStringBuilder};

use crate::{Step, Table, Value};

/// A table that would make a longer line gets a line for each field.
const WIDTH: usize = 100;

pub fn dotted(path: &[Step]) -> String {
    path.iter().filter_map(Step::as_key).map(key_to_toml).collect::<Vec<_>>().join(".")
}

pub fn on_one_line(value: &Value) -> String {
    match value {
        Value::String(text) => text_to_toml(text),
        Value::Integer(whole) => whole.to_string(),
        Value::Float(number) => number.to_toml_value(),
        Value::Boolean(flag) => flag.to_string(),
        Value::Datetime(date) => date.to_string(),
        Value::Array(items) => {
            format!("[{}]", items.iter().map(on_one_line).collect::<Vec<_>>().join(", "))
        }
        Value::Table(table) if table.is_empty() => "{}".into(),
        Value::Table(table) => {
            let pairs =
                table.iter().map(|(key, it)| format!("{} = {}", key_to_toml(key), on_one_line(it)));
            format!("{{ {} }}", pairs.collect::<Vec<_>>().join(", "))
        }
    }
}

/// The whole value of a statement, which may take several lines.
pub fn on_its_lines(value: &Value, indent: &str) -> String {
    match value {
        Value::String(text) if text.contains('\n') => {
            TomlStringBuilder::new(text).as_ml_basic().to_toml_value()
        }
        _ if records(value).is_some() => {
            let items = value.as_array().into_iter().flatten();
            let lines = items.map(|item| format!("{indent}  {},\n", on_one_line(item)));
            format!("[\n{}{indent}]", lines.collect::<String>())
        }
        _ => on_one_line(value),
    }
}

/// The items of a list that holds tables and nothing else.
pub fn records(value: &Value) -> Option<Vec<&Table>> {
    value.as_array().filter(|items| !items.is_empty())?.iter().map(Value::as_table).collect()
}

/// The statements that give a dotted key its value.
pub fn pairs(key: &str, value: &Value, indent: &str) -> String {
    let line = format!("{indent}{key} = {}\n", on_its_lines(value, indent));
    let is_crowded = |table: &&Table| {
        let holds_records = table.values().any(|it| records(it).is_some());
        !table.is_empty()
            && (line.len() > WIDTH || holds_records || table.values().all(Value::is_table))
    };
    let Some(table) = value.as_table().filter(is_crowded) else { return line };
    table
        .iter()
        .map(|(name, it)| pairs(&format!("{key}.{}", key_to_toml(name)), it, indent))
        .collect()
}

/// A header with its statements. If the path ends in an index, it is an `[[item]]`.
pub fn section(path: &[Step], fields: &Table) -> String {
    let header = match path.last() {
        Some(Step::Index(_)) => format!("[[{}]]\n", dotted(path)),
        _ => format!("[{}]\n", dotted(path)),
    };
    header + &fields.iter().map(|(key, it)| pairs(&key_to_toml(key), it, "")).collect::<String>()
}

/// Another text in the quotes of one that is written, if they can hold it.
pub fn retext(written: &str, text: &str) -> String {
    let quotes = ["\"\"\"", "'''", "'"].into_iter().find(|quotes| written.starts_with(quotes));
    let alike = quotes.map(|quotes| {
        let gap = if written[quotes.len()..].starts_with(['\r', '\n']) { "\n" } else { "" };
        format!("{quotes}{gap}{text}{quotes}")
    });
    let says_it = |new: &String| parse_value(new).is_some_and(|it| it.text() == Some(text));
    alike.filter(says_it).unwrap_or_else(|| match text.contains('\n') {
        true => on_its_lines(&text.into(), ""),
        false => text_to_toml(text),
    })
}
