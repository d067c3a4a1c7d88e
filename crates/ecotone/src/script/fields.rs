//! The fields of one line of a script, each read with an error that points at it.

use std::ops::Range;

use ecotone_core::Table;
use ecotone_core::units::parse_duration;
use ecotone_pack::suggest;
use serde_json::{Map, Value};

use crate::{PropId, Target};

/// The fields that every command may have.
const COMMON: [&str; 3] = ["time", "do", "zone"];

pub(super) struct Fault {
    pub bytes: Range<usize>,
    pub message: String,
    pub help: String,
}

pub(super) struct Fields<'a> {
    source: &'a str,
    values: Map<String, Value>,
}

impl<'a> Fields<'a> {
    pub fn parse(source: &'a str) -> Result<Self, Fault> {
        serde_json::from_str(source).map(|values| Self { source, values }).map_err(|error| {
            let text = error.to_string();
            let cause = text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause);
            Fault {
                bytes: error.column().saturating_sub(1)..error.column(),
                message: format!("this line is not one JSON object: {cause}"),
                help: r#"write each command on a line of its own, in no list, as in {"time": "1s", "do": "place", …}"#
                    .into(),
            }
        })
    }

    /// A fault at a field, or at the whole line if the field is not there.
    pub fn fault(&self, key: &str, message: String, help: impl Into<String>) -> Fault {
        let quoted = format!("\"{key}\"");
        let mut places = self.source.match_indices(&quoted).map(|(at, _)| at..at + quoted.len());
        let bytes = places.find(|place| self.source[place.end..].trim_start().starts_with(':'));
        Fault { bytes: bytes.unwrap_or(0..self.source.len()), message, help: help.into() }
    }

    fn read<'b, T>(
        &'b self,
        key: &str,
        example: &str,
        convert: impl FnOnce(&'b Value) -> Option<T>,
    ) -> Result<T, Fault> {
        let help = format!("write it as in \"{key}\": {example}");
        match self.values.get(key) {
            Some(value) => convert(value)
                .ok_or_else(|| self.fault(key, format!("`{key}` cannot be {value}"), help)),
            None => Err(self.fault(key, format!("this command has no `{key}`"), help)),
        }
    }

    /// Refuses fields other than these and the common ones.
    pub fn allow(&self, keys: &[&str]) -> Result<(), Fault> {
        let known = [keys, &COMMON].concat();
        let Some(key) = self.values.keys().find(|key| !known.contains(&key.as_str())) else {
            return Ok(());
        };
        Err(self.fault(key, format!("this command has no field `{key}`"), suggest(key, &known)))
    }

    /// The one of these fields that it has. It may have the `others` besides.
    pub fn one_of<'k>(&self, keys: &[&'k str], others: &[&str]) -> Result<&'k str, Fault> {
        self.allow(&[keys, others].concat())?;
        let mut given = keys.iter().filter(|&&key| self.values.contains_key(key));
        let help = format!("give it one of `{}`", keys.join("`, `"));
        match (given.next(), given.next()) {
            (Some(key), None) => Ok(key),
            (Some(a), Some(b)) => {
                Err(self.fault(b, format!("this command has both `{a}` and `{b}`"), help))
            }
            _ => Err(self.fault(keys[0], format!("this command has no `{}`", keys[0]), help)),
        }
    }

    /// A field that can only be `true`.
    pub fn yes(&self, key: &str) -> Result<(), Fault> {
        self.read(key, "true", |value| value.as_bool()?.then_some(()))
    }

    pub fn optional<'b, T>(
        &'b self,
        key: &str,
        read: impl FnOnce(&'b Self, &str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        self.values.contains_key(key).then(|| read(self, key)).transpose()
    }

    pub fn choice(&self, key: &str, choices: &[&str]) -> Result<&str, Fault> {
        let example = format!("{:?}", choices.first().unwrap_or(&"name"));
        let word = self.read(key, &example, Value::as_str)?;
        if choices.contains(&word) {
            return Ok(word);
        }
        Err(self.fault(key, format!("`{key}` cannot be \"{word}\""), suggest(word, choices)))
    }

    /// The name of a row, in a field that is called as its table is.
    pub fn row<T>(&self, key: &str, table: &Table<T>) -> Result<&str, Fault> {
        self.find(key, key, self.text(key)?, table)
    }

    /// The names of some rows. One name stands for a list.
    pub fn rows<T>(&self, key: &str, label: &str, table: &Table<T>) -> Result<Vec<&str>, Fault> {
        let names: Vec<_> = self.read(key, "[\"name\"]", |value| {
            value
                .as_array()
                .map_or(std::slice::from_ref(value), Vec::as_slice)
                .iter()
                .map(Value::as_str)
                .collect()
        })?;
        names.into_iter().map(|name| self.find(key, label, name, table)).collect()
    }

    fn find<'n, T>(
        &self,
        key: &str,
        label: &str,
        name: &'n str,
        table: &Table<T>,
    ) -> Result<&'n str, Fault> {
        if table.find(name).is_some() {
            return Ok(name);
        }
        let help = suggest(name, &table.names().collect::<Vec<_>>());
        Err(self.fault(key, format!("the pack has no {label} `{name}`, or it is abstract"), help))
    }

    pub fn text(&self, key: &str) -> Result<&str, Fault> {
        self.read(key, "\"name\"", Value::as_str)
    }

    /// A name, an id or a voxel.
    pub fn target(&self, key: &str) -> Result<Target, Fault> {
        match self.values.get(key) {
            Some(Value::Array(_)) => self.voxel(key).map(Target::from),
            Some(Value::Number(_)) => {
                self.read(key, "7", |id| Some(PropId::from(id.as_u64()?).into()))
            }
            _ => self.text(key).map(Target::from),
        }
    }

    pub fn vector(&self, key: &str) -> Result<[f32; 3], Fault> {
        let part = |value: &Value| Some(value.as_f64()? as f32);
        self.read(key, "[4, 2.5, 0]", |value| match value.as_array()?.as_slice() {
            [x, y, z] => Some([part(x)?, part(y)?, part(z)?]),
            _ => None,
        })
    }

    pub fn number(&self, key: &str) -> Result<f32, Fault> {
        self.read(key, "90", |value| Some(value.as_f64()? as f32).filter(|n| n.is_finite()))
    }

    /// A number that is not negative.
    pub fn quantity(&self, key: &str) -> Result<f64, Fault> {
        self.read(key, "2.5, with no minus sign", |value| {
            value.as_f64().filter(|it| (0.0..=f64::from(f32::MAX)).contains(it))
        })
    }

    pub fn count(&self, key: &str) -> Result<u32, Fault> {
        self.read(key, "3", |value| value.as_u64()?.try_into().ok())
    }

    pub fn has(&self, key: &str) -> bool {
        self.values.contains_key(key)
    }

    pub fn voxel(&self, key: &str) -> Result<[i32; 3], Fault> {
        let whole = |value: &Value| {
            let number = value.as_f64()?;
            Some(number as i32).filter(|&whole| f64::from(whole) == number)
        };
        self.read(key, "[4, 1, 7], in whole voxels", |value| match value.as_array()?.as_slice() {
            [x, y, z] => Some([whole(x)?, whole(y)?, whole(z)?]),
            _ => None,
        })
    }

    pub fn duration(&self, key: &str) -> Result<u64, Fault> {
        let text = self.read(key, "\"90s\"", Value::as_str)?;
        let unreadable =
            |cause| self.fault(key, format!("cannot read \"{text}\""), format!("{cause}"));
        parse_duration(text).map(u64::from).map_err(unreadable)
    }
}
