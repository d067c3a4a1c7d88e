//! A command that is written in a pack, read as if it were a line of a file.

use ecotone_pack::{Catalog, suggest};
use serde_json::Value;

use super::commands::read_line;
use crate::Command;

pub(crate) struct InlineFault {
    /// Empty where it is about the whole command.
    pub key: String,
    pub message: String,
    pub help: String,
}

/// The command, and its tick. Without a `time`, that is 0.
pub(crate) fn read_inline(
    fields: &Value,
    catalog: &Catalog,
) -> Result<(u64, Command), InlineFault> {
    let mut fields = fields.as_object().cloned().unwrap_or_default();
    fields.entry("time").or_insert("0s".into());
    let line = Value::from(fields).to_string();
    read_line(&line, catalog).map_err(|fault| {
        let marked = line.get(fault.bytes).unwrap_or_default();
        let key: String = serde_json::from_str(marked).unwrap_or_default();
        // The reader knows nothing of repeats, and its examples are JSON.
        let repeat = suggest(&key, &["every", "until"]);
        let example = fault.help.strip_prefix("write it as in \"");
        let help = match example.and_then(|it| it.split_once("\": ")) {
            Some((key, value)) => format!("write it as in {key} = {value}"),
            None if repeat.starts_with("did you mean") => repeat,
            None => fault.help,
        };
        InlineFault { key, message: fault.message, help }
    })
}
