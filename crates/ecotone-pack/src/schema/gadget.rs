//! Props that go off.

use super::arms::{self, POINTS};
use super::{Field, Kind};

pub const GADGET: Field = Field::new(
    "gadget",
    Kind::Record(&[USE, RANGE, TRIGGER, EFFECTS, LOUDNESS]),
    "Makes it a charge, a grenade or the like. It is armed as soon as it is in the world.",
);

pub const USE: Field = Field::new(
    "use",
    Kind::Choice(&["placed", "thrown"]),
    "How a pawn uses it. One that is thrown has to be dynamic.",
)
.derived("`thrown` if it is dynamic");
pub const RANGE: Field =
    Field::new("range", Kind::number(1.0, 100.0), "The longest throw.").unit("metres").or("20");
pub const LOUDNESS: Field = arms::LOUDNESS.or("50");

pub const TRIGGER: Field = Field::new(
    "trigger",
    Kind::Record(&[TIMER, IMPACT, SHOT, REMOTE]),
    "What sets it off. It needs one, and may have several.",
)
.required();
pub const TIMER: Field = Field::new("timer", Kind::PERIOD, "This long after it is armed.");
pub const IMPACT: Field =
    Field::new("impact", Kind::Flag, "Flying into something solid.").or("false");
pub const SHOT: Field = Field::new("shot", Kind::Flag, "Being shot or damaged.").or("false");
pub const REMOTE: Field = Field::new("remote", Kind::Flag, "The command `detonate`.").or("false");

pub const EFFECTS: Field = Field::new(
    "effects",
    Kind::List {
        of: &Kind::Record(&[KIND, RADIUS, AMOUNT, DURATION, FALLOFF]),
        fewest: 0,
        most: 16,
    },
    "What it does. Objects are damaged first, and what is left standing shields the rest.",
);
pub const KIND: Field = Field::new(
    "kind",
    Kind::Choice(&["damage_pawns", "damage_objects", "stun_pawns"]),
    "Pawns are all creatures. Objects are voxels and all other props.",
)
.required();
pub const RADIUS: Field =
    Field::new("radius", Kind::number(0.1, 32.0), "How far it reaches.").unit("metres").required();
pub const AMOUNT: Field =
    Field::new("amount", POINTS, "The damage at its middle, or the seconds of a stun there.");
pub const DURATION: Field =
    Field::new("duration", Kind::PERIOD, "A stun's length at its middle, in place of `amount`.");
pub const FALLOFF: Field =
    Field::new("falloff", Kind::SHARE, "The share of the effect that is lost by its edge.").or("1");
