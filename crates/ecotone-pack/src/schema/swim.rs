//! How a fish swims.

use super::{Field, Kind, TableSchema};
use crate::limits::ZONE_HEIGHT;

pub const TABLE: TableSchema = TableSchema::new(
    "swim",
    "How a swimmer moves. One that has no `swim` has these defaults.",
    &[TURN, PITCH, STAMINA, GAITS, HOVER, DEPTH, FLOOR, SHOAL, WITH, SPACING, UNSTICK],
);

pub const TURN: Field = Field::new("turn", Kind::number(1.0, 720.0), "How fast its heading turns.")
    .unit("degrees a second")
    .derived("100 over the square root of `size`, and 360 at most");
pub const PITCH: Field =
    Field::new("pitch", Kind::number(0.0, 70.0), "Its steepest climb or dive.")
        .unit("degrees")
        .or("30");
pub const STAMINA: Field = Field::new(
    "stamina",
    Kind::PERIOD,
    "How long it keeps up its `sprint`. To recover takes four times as long.",
)
.or("\"3s\"");

pub const GAITS: Field = Field::new(
    "gaits",
    Kind::Record(&gaits::ALL),
    "How it shares out its time while it explores, as weights.",
);
pub mod gaits {
    use super::*;

    pub const ALL: [Field; 5] = [
        Field::new("cruise", Kind::WEIGHT, "Beating along at about its `speed`.").or("10"),
        Field::new("dart", Kind::WEIGHT, "Short bursts.").or("0.3"),
        Field::new("glide", Kind::WEIGHT, "Coasting with a still tail.").or("4"),
        Field::new("hover", Kind::WEIGHT, "Hanging in one place.").or("1"),
        Field::new("turn", Kind::WEIGHT, "Changing its course for no reason.").or("1"),
    ];
}
pub const HOVER: Field = Field::new("hover", Kind::range(&Kind::PERIOD), "How long a hover lasts.")
    .or("[\"1s\", \"3s\"]");

pub const LEVELS: Kind = Kind::open_range(&Kind::number(0.0, ZONE_HEIGHT as f64));
pub const DEPTH: Field = Field::new("depth", LEVELS, "How far under the surface it likes to be.")
    .unit("metres")
    .derived("any");
pub const FLOOR: Field = Field::new("floor", LEVELS, "How far above the floor it likes to be.")
    .unit("metres")
    .derived("any");

pub const SHOAL: Field = Field::new(
    "shoal",
    Kind::SHARE,
    "Its wish to follow: the share of its time in which it follows a fish that it sees ahead.",
)
.or("0");
pub const WITH: Field =
    Field::new("with", Kind::PROPS, "The swimmers that it follows, beside those of its own row.")
        .derived("its species");
pub const SPACING: Field =
    Field::new("spacing", Kind::number(0.1, 20.0), "The gap that it keeps to other fish.")
        .unit("body lengths")
        .or("1");
pub const UNSTICK: Field = Field::new(
    "unstick",
    Kind::Flag,
    "It tries manoeuvres when it is stuck. Switch that off to see whether a test needs them.",
)
.or("true");
