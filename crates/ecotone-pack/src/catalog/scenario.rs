//! What a designer expects of a run.
//!
//! Commands, causes of death and kinds of event are defined above this crate. So their names stay
//! text here, and [`Written`] lets whoever knows them point at a fault.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use ecotone_core::{Id, IdSet, Span, Tick, Voxel};

use super::{Prop, Zone};
use crate::diagnostic::Report;
use crate::{Diagnostic, Severity};

#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub zone: Id<Zone>,
    pub duration: Tick,
    /// It runs on seeds 1 to this.
    pub seeds: u32,
    /// The share of the seeds that must pass.
    pub pass_share: f64,
    /// Each is a `PATH=VALUE`.
    pub sets: Vec<String>,
    pub commands: Vec<InlineCommand>,
    pub expect: Vec<Expectation>,
    pub written: Written,
}

#[derive(Clone, Debug, PartialEq)]
pub struct InlineCommand {
    /// An object, as on a line of a command file.
    pub fields: serde_json::Value,
    pub every: Option<Tick>,
    /// The latest time of a repeat.
    pub until: Option<Tick>,
}

/// A range without a `max` ends at `u64::MAX`.
#[derive(Clone, Debug, PartialEq)]
pub struct Expectation {
    /// The props and categories as written, or the name of a placed prop.
    pub label: String,
    /// Whether it is about a placed prop. Then `props` is empty.
    pub is_named: bool,
    pub props: IdSet<Prop>,
    pub from: Tick,
    /// After `from`, and within the scenario.
    pub until: Tick,
    /// Holds at every tick.
    pub count: Option<Span<u64>>,
    pub count_at_end: Option<Span<u64>>,
    pub born: Option<Span<u64>>,
    pub died: Option<Span<u64>>,
    /// By the name of the cause.
    pub died_of: Vec<(String, Span<u64>)>,
    /// By the name of the kind.
    pub events: Vec<(String, Span<u64>)>,
    pub runs: Vec<String>,
    pub never_runs: Vec<String>,
    pub never_stuck: Option<Stay>,
    pub arrives: Option<Arrival>,
}

/// A track of this length in time that fits in a ball of this radius.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stay {
    pub duration: Tick,
    pub radius: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Arrival {
    pub goal: Goal,
    pub within: f32,
    pub by: Tick,
    /// `None` is all of them.
    pub at_least: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    Voxel(Voxel),
    Anchor(String),
}

impl Goal {
    pub fn voxel(&self, zone: &Zone) -> Option<Voxel> {
        match self {
            Self::Voxel(voxel) => Some(*voxel),
            Self::Anchor(name) => zone.anchor(name),
        }
    }
}

/// Where a row's values stand in the files, by paths such as `expect.0.name`. The row's own is empty.
#[derive(Clone, Default)]
pub struct Written(pub(crate) BTreeMap<String, Mention>);

#[derive(Clone, Default)]
pub(crate) struct Mention {
    pub file: String,
    pub line: usize,
    pub text: Arc<str>,
    pub bytes: Range<usize>,
}

impl Written {
    /// That of a path, or else of the nearest value that holds it.
    fn mention(&self, path: &str) -> Mention {
        let outward = std::iter::successors(Some(path), |path| Some(path.rsplit_once('.')?.0));
        outward.chain([""]).find_map(|path| self.0.get(path)).cloned().unwrap_or_default()
    }

    /// Counted from 1.
    pub fn line(&self, path: &str) -> usize {
        self.mention(path).line
    }

    pub fn fault(&self, severity: Severity, path: &str, message: &str, help: &str) -> Diagnostic {
        let Mention { file, text, bytes, .. } = self.mention(path);
        let mut report = Report::default();
        let place = report.add_file(&file, &text).at(bytes);
        report.error(place, message, help);
        Diagnostic { severity, ..report.finish()[0].clone() }
    }
}

// Where a row is written is no part of what it says.
impl PartialEq for Written {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::fmt::Debug for Written {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Written")
    }
}
