//! What a designer expects of a run.

use super::{Field, Kind, TableSchema, Target};

pub const TABLE: TableSchema =
    TableSchema::new("scenario", "A run, and what must hold in it.", &[ZONE, FOR, SEEDS, EXPECT]);

pub const ZONE: Field = Field::new("zone", Kind::Reference(Target::ZONE), "Where it runs.")
    .derived("the pack's `start`");
pub const FOR: Field = Field::new("for", Kind::PERIOD, "How long it runs.").required();
pub const SEEDS: Field =
    Field::new("seeds", Kind::whole(1, 100_000), "It runs on seeds 1 to this, and all must pass.")
        .or("1");
pub const EXPECT: Field = Field::new(
    "expect",
    Kind::list(&Kind::Record(&[PROP, COUNT, BORN, DIED])),
    "What must hold. Each entry needs `count`, `born` or `died`.",
);

const TALLY: Kind = Kind::open_range(&Kind::whole(0, i64::MAX));
pub const PROP: Field =
    Field::new("prop", Kind::Reference(Target::PROPS), "The props that are counted.").required();
pub const COUNT: Field = Field::new("count", TALLY, "How many are alive, at every tick.");
pub const BORN: Field = Field::new("born", TALLY, "How many have been born, at the end.");
pub const DIED: Field = Field::new("died", TALLY, "How many have died, at the end.");
