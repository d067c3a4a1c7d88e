//! Ways between zones.

use super::{Field, Kind, TableSchema};

pub const TABLE: TableSchema = TableSchema::new("portal", "A way between two anchors.", &[BETWEEN]);

pub const BETWEEN: Field = Field::new(
    "between",
    Kind::List { of: &Kind::Text, fewest: 1, most: 2 },
    "Its two ends, each as `\"ZONE.ANCHOR\"`.",
)
.required();
