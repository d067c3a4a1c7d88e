//! A scenario's commands, and when each is due.

use ecotone_pack::{Catalog, catalog};

use super::Faults;
use crate::script::read_inline;
use crate::{ScriptLine, format_duration};

#[derive(Clone)]
pub struct Timed {
    pub first: ScriptLine,
    every: u64,
    last: u64,
}

impl Timed {
    pub fn is_due(&self, tick: u64) -> bool {
        let first = self.first.tick;
        (first..=self.last).contains(&tick) && (tick - first).is_multiple_of(self.every)
    }
}

pub fn read(catalog: &Catalog, row: &catalog::Scenario, faults: &mut Faults) -> Vec<Timed> {
    let mut commands = Vec::new();
    for (index, inline) in row.commands.iter().enumerate() {
        let path = |key: &str| format!("commands.{index}.{key}");
        let (tick, command) = match read_inline(&inline.fields, catalog) {
            Ok(read) => read,
            Err(fault) => {
                faults.error(&path(&fault.key), &fault.message, &fault.help);
                continue;
            }
        };
        let (every, last) = match inline.every {
            Some(every) => (every.into(), inline.until.map_or(u64::MAX, u64::from)),
            None => (1, tick),
        };
        if last < tick {
            faults.error(&path("until"), "`until` is before the command's `time`", "raise it");
        } else if tick >= row.duration.into() {
            let end = format_duration(row.duration.into());
            let message = format!("this command is never done: the scenario is over at {end}");
            faults.warn(&path("time"), &message, "lower `time`, or raise the scenario's `for`");
        }
        let line = row.written.line(&path("do"));
        commands.push(Timed { first: ScriptLine { tick, line, command }, every, last });
    }
    commands
}
