//! The resolved rows as text and data.

use serde_json::{Map, Value};

use super::{Row, Rows, inherit};
use crate::diagnostic::Report;
use crate::limits;
use crate::schema::{self, row};
use crate::tree::{key_to_toml, text_to_toml};

impl Rows {
    /// One pack in which each row has all its fields.
    ///
    /// `extends` and abstract rows stay, because references and the names of species rest on them.
    pub fn to_toml(&self, start: Option<&str>, report: &Report) -> String {
        let (name, format) = (text_to_toml(&self.name), limits::FORMAT);
        let mut text = format!("[pack]\nname = {name}\nformat = {format}\n");
        text += &format!("version = {}\n", self.version);
        if let Some(start) = start {
            text += &format!("start = {}\n", text_to_toml(start));
        }
        for table in schema::TABLES {
            for (name, row) in self.table(table.name) {
                text += &format!("\n[{}.{}]\n", table.name, key_to_toml(name));
                let dropped = self.not_to_inherit(table.name, row);
                if !dropped.is_empty() {
                    text += &format!("{} = [{}]\n", row::UNSET.name, dropped.join(", "));
                }
                for (key, node) in row.fields.entries() {
                    text += &format!("{} = {}\n", key_to_toml(key), node.to_toml());
                }
                if text.len() > limits::BYTES {
                    inherit::too_large(row.fields.key, report);
                    return text;
                }
            }
        }
        text
    }

    /// The parent's fields that would otherwise come back, or merge into the row's, on loading.
    fn not_to_inherit(&self, table: &str, row: &Row) -> Vec<String> {
        let parent = self.ancestors(table, row).take(1);
        let fields = parent.flat_map(|(_, parent)| parent.fields.entries());
        fields
            .filter(|(key, _)| row::NOT_INHERITED.iter().all(|field| field.name != *key))
            .filter(|(key, theirs)| {
                row.fields
                    .get(key)
                    .is_none_or(|own| own.table().is_some() && !own.agrees_with(theirs))
            })
            .map(|(key, _)| text_to_toml(&key_to_toml(key)))
            .collect()
    }

    /// The `game` tables, by table and row.
    pub fn game_data(&self) -> Value {
        let tables = self.tables.iter().map(|(&table, rows)| {
            let concrete = rows.iter().filter(|(_, row)| !row.is_abstract());
            let data = concrete.filter_map(|(name, row)| {
                Some((name.clone(), row.fields.get(row::GAME.name)?.to_json()))
            });
            (table, data.collect::<Map<_, _>>())
        });
        tables.filter(|(_, data)| !data.is_empty()).collect()
    }
}
