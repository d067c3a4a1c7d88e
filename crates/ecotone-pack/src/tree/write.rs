//! From a tree to TOML and JSON.

use serde_json::Value as Json;
use toml_writer::{ToTomlKey, ToTomlValue, TomlKeyBuilder, TomlStringBuilder};

use super::{Node, Value};

pub fn key_to_toml(key: &str) -> String {
    TomlKeyBuilder::new(key).as_default().to_toml_key()
}

pub fn text_to_toml(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}

impl Node {
    /// The value on one line.
    pub fn to_toml(&self) -> String {
        match &self.value {
            Value::Text(text) => text_to_toml(text),
            Value::Integer(whole) => whole.to_string(),
            Value::Float(number) => format!("{number:?}").to_lowercase(),
            Value::Flag(flag) => flag.to_string(),
            Value::Date(date) => date.to_string(),
            Value::List(items) => {
                format!("[{}]", items.iter().map(Self::to_toml).collect::<Vec<_>>().join(", "))
            }
            Value::Table(map) if map.is_empty() => "{}".into(),
            Value::Table(map) => {
                let entries = map
                    .iter()
                    .map(|(key, node)| format!("{} = {}", key_to_toml(key), node.to_toml()));
                format!("{{ {} }}", entries.collect::<Vec<_>>().join(", "))
            }
            Value::Faulty => "…".into(),
        }
    }

    pub fn to_json(&self) -> Json {
        match &self.value {
            Value::Text(text) | Value::Date(text) => Json::from(&**text),
            Value::Integer(whole) => Json::from(*whole),
            Value::Float(number) => Json::from(*number),
            Value::Flag(flag) => Json::from(*flag),
            Value::List(items) => items.iter().map(Self::to_json).collect(),
            Value::Table(_) => self.entries().map(|(key, node)| (key, node.to_json())).collect(),
            Value::Faulty => Json::Null,
        }
    }
}
