//! Brains, and the behaviours that programs supply.

use super::pawn::tactics;
use super::{Field, Kind, TableSchema};

pub const TABLE: TableSchema = TableSchema::new(
    "brain",
    "How a creature decides what to do. One that has no `brain` has these defaults.",
    &[
        BEHAVIOURS,
        THINK,
        WARY,
        ROAM,
        REST,
        FOLLOW,
        LEASH,
        PATROL,
        HERD,
        STORE,
        tactics::LIE_LOW,
        tactics::DUCK,
        tactics::COVER_RANGE,
        tactics::PINNED_AFTER,
        tactics::EAGER,
        tactics::CHARGE,
        tactics::CLOSE,
        tactics::SEARCH,
        tactics::THROW_EVERY,
        tactics::CLEARANCE,
        tactics::BREACH,
        tactics::FRIGHT,
    ],
);

pub const BEHAVIOURS: Field = Field::new(
    "behaviours",
    Kind::List { of: &Kind::Name, fewest: 0, most: 32 },
    "The first that applies runs. They are `evade`, `grenade`, `charge`, `take_cover`, `attack`, \
     `breach`, `help`, `investigate`, `flee`, `sleep`, `bite`, `feed`, `hunt`, `travel`, `keep_territory`, `mate`, \
     `follow_parent`, `store`, `approach`, `herd`, `patrol`, `shoal`, `wander`, and the rows of `behaviour`.",
)
.derived("those that can apply to the prop, in that order");
pub const THINK: Field =
    Field::new("think", Kind::PERIOD, "The longest that it goes without reconsidering.")
        .derived("0.5 s, or 0.25 s for a swimmer");
pub const WARY: Field =
    Field::new("wary", Kind::DISTANCE, "It flees a predator that is this near, and in sight.")
        .unit("metres")
        .derived("`sight`");
pub const ROAM: Field =
    Field::new("roam", Kind::DISTANCE, "The longest stroll.").unit("metres").or("6");
pub const REST: Field = Field::new("rest", Kind::range(&Kind::PAUSE), "The pause after a stroll.")
    .or("[\"1s\", \"4s\"]");
pub const FOLLOW: Field = Field::new(
    "follow",
    Kind::DISTANCE,
    "The young catch up with a parent that is farther off than this.",
)
.unit("metres")
.or("3");
pub const LEASH: Field =
    Field::new("leash", Kind::DISTANCE, "It wanders no farther than this from its home.")
        .unit("metres");
pub const PATROL: Field = Field::new(
    "patrol",
    Kind::list(&Kind::Name),
    "The anchors that it visits, round and round. One in a certain zone is `\"ZONE.ANCHOR\"`.",
)
.derived("for `patrol`, all of its zone's by name");
pub const HERD: Field = Field::new(
    "herd",
    Kind::DISTANCE,
    "It stays this near the middle of those of its species that it sees.",
)
.unit("metres")
.derived("for `herd`, a third of `sight`");
pub const STORE: Field = Field::new(
    "store",
    Kind::Record(&[PLACES, KEEP, RANGE]),
    "When fed, it carries food to a store, and eats from there when it finds no other.",
);
pub const PLACES: Field =
    Field::new("in", Kind::PROPS, "The props that it stores in. They need an inventory.")
        .required();
pub const KEEP: Field = Field::new(
    "keep",
    Kind::number(0.0, 0.9),
    "The share of `max` that it keeps when it unloads. It always keeps enough not to be hungry.",
)
.or("0.5");
pub const RANGE: Field =
    Field::new("range", Kind::DISTANCE, "How far off it knows of a store.").unit("metres").or("50");

pub const CUSTOM: TableSchema = TableSchema::new(
    "behaviour",
    "A behaviour that a program registers from Rust. Declaring it lets brains list it.",
    &[SETTINGS],
);

pub const SETTINGS: Field = Field::new(
    "settings",
    Kind::Map { label: "NAME", key: &Kind::Name, value: &Kind::number(-1e15, 1e15), most: 256 },
    "Numbers for it to read.",
);
