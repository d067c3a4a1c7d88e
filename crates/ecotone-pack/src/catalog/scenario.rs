//! What a designer expects of a run.

use ecotone_core::{Id, IdSet, Span, Tick};

use super::{Prop, Zone};

#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub zone: Id<Zone>,
    pub duration: Tick,
    /// It runs on seeds 1 to this.
    pub seeds: u32,
    pub expect: Vec<Expectation>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Expectation {
    /// The prop or category, as written.
    pub label: String,
    pub props: IdSet<Prop>,
    /// Holds at every tick.
    pub count: Option<Span<u64>>,
    /// Holds at the end.
    pub born: Option<Span<u64>>,
    /// Holds at the end.
    pub died: Option<Span<u64>>,
}
