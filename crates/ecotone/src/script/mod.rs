//! Files of timed commands, with a JSON object on each line.

mod commands;
mod fields;
mod inline;
mod play;
mod write;

use std::path::Path;

use ecotone_pack::{Severity, limits};

use self::commands::read_line;
use self::fields::Fault;
pub(crate) use self::inline::read_inline;
use crate::{Command, Diagnostic, Error, Pack, files};

const LARGEST_SCRIPT: u64 = 256 << 20;

/// Commands, each with the tick that it is for.
#[derive(Clone, Debug, Default)]
pub struct Script(Vec<ScriptLine>);

/// One command of a [`Script`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ScriptLine {
    /// It applies just before the step from this tick.
    pub tick: u64,
    /// Its line in the file, counted from 1.
    pub line: usize,
    /// What to do.
    pub command: Command,
}

impl Script {
    /// Reads a file, and checks its names against a pack. The error lists every bad line.
    pub fn load(path: impl AsRef<Path>, pack: &Pack) -> Result<Self, Error> {
        let file = path.as_ref().display().to_string();
        let text = ecotone_pack::decode_text(&files::read(path.as_ref(), LARGEST_SCRIPT)?)
            .map_err(|cause| Error::input(format!("cannot read {file}: {cause}")))?;
        Self::from_text(&file, &text, pack)
    }

    /// As [`Script::load`], from memory. `file` stands for it in messages.
    ///
    /// ```
    /// # let pack = ecotone::Pack::load("meadow")?;
    /// let text = r#"{"time": "2s", "do": "fill", "material": "air", "from": [0, 0, 0], "to": [3, 9, 3]}"#;
    /// let script = ecotone::Script::from_text("dig.jsonl", text, &pack)?;
    /// assert_eq!(script.due(40).len(), 1);
    /// # Ok::<(), ecotone::Error>(())
    /// ```
    pub fn from_text(file: &str, text: &str, pack: &Pack) -> Result<Self, Error> {
        let (mut lines, mut faults) = (Vec::new(), Vec::new());
        let numbered = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        for (line, source) in numbered.filter(|(_, source)| !is_blank(source)) {
            match read_line(source, &pack.catalog) {
                Ok((tick, command)) => lines.push(ScriptLine { tick, line, command }),
                Err(fault) => faults.push(diagnose(file, line, source, fault)),
            }
            // A file that is one JSON list has one fault, not one on each line.
            if faults.len() == limits::DIAGNOSTICS || (lines.is_empty() && source.trim() == "[") {
                break;
            }
        }
        lines.sort_by_key(|line| line.tick);
        if faults.is_empty() { Ok(Self(lines)) } else { Err(Error::from_diagnostics(faults)) }
    }

    /// The commands for one tick, in the order of the file.
    pub fn due(&self, tick: u64) -> &[ScriptLine] {
        let later = &self.0[self.0.partition_point(|line| line.tick < tick)..];
        &later[..later.partition_point(|line| line.tick == tick)]
    }

    /// All the commands, in order of time.
    pub fn lines(&self) -> &[ScriptLine] {
        &self.0
    }
}

/// Whether a line is empty or a comment.
fn is_blank(line: &str) -> bool {
    let line = line.trim();
    line.is_empty() || line.starts_with('#') || line.starts_with("//")
}

fn diagnose(file: &str, line: usize, source: &str, fault: Fault) -> Diagnostic {
    const CONTEXT: usize = 200;
    let Fault { bytes, message, help } = fault;
    let (start, end) =
        (source.floor_char_boundary(bytes.start), source.ceil_char_boundary(bytes.end));
    let from = source.floor_char_boundary(start.saturating_sub(CONTEXT));
    let to = source.ceil_char_boundary(start + CONTEXT);
    Diagnostic(ecotone_pack::Diagnostic {
        severity: Severity::Error,
        message: ecotone_pack::printable(&message),
        file: file.into(),
        line,
        column: source[..start].chars().count() + 1,
        source_line: source[from..to].into(),
        highlight: start - from..end.min(to) - from,
        help: ecotone_pack::printable(&help),
    })
}
