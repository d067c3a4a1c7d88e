//! Ways between zones.

use super::{Field, Kind, TableSchema};

pub const TABLE: TableSchema = TableSchema::new(
    "portal",
    "A way between two anchors, usually of two zones.",
    &[BETWEEN, ONE_WAY, STATE],
);

pub const BETWEEN: Field = Field::new(
    "between",
    Kind::List { of: &Kind::Text, fewest: 1, most: 2 },
    "Its two ends, each as `\"ZONE.ANCHOR\"`.",
)
.required();
pub const ONE_WAY: Field =
    Field::new("one_way", Kind::Flag, "It leads only from the first end to the second.")
        .or("false");
pub const STATE: Field = Field::new(
    "state",
    Kind::Choice(&STATES),
    "Until a command changes it. A closed one passes those who open doors, and a locked one nobody.",
)
.derived("`open`");

/// In the order of `catalog::PortalState::ALL`.
pub const STATES: [&str; 3] = ["open", "closed", "locked"];
