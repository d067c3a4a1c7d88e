//! What makes a prop a pawn: its side, its senses, its tactics and its lines.

use super::{Field, Kind, TableSchema, Target};

pub const FACTION: Field = Field::new("faction", Kind::Reference(Target::FACTION), "Its side.");
pub const ATTACKS: Field =
    Field::new("attacks", Kind::PROPS, "The props that it attacks whatever their faction.");
pub const EQUIPMENT: Field = Field::new(
    "equipment",
    Kind::List { of: &Kind::Reference(Target::ITEM), fewest: 0, most: crate::limits::EQUIPMENT },
    "What it starts with. A prop here is a gadget, and is listed once for each that it carries.",
);
pub const SENSES: Field =
    Field::new("senses", Kind::Group(&senses::TABLE), "How it learns of enemies and noises.");
pub const DIALOGUE: Field =
    Field::new("dialogue", Kind::Reference(Target::DIALOGUE), "The lines that it says.");

pub mod senses {
    use super::*;

    pub const TABLE: TableSchema = TableSchema::new(
        "senses",
        "How a prop learns of enemies and noises. Its `sight` and `field_of_view` bound what it sees.",
        &[NEAR, NOTICE, REACTION, HEARING, THROUGH_WALLS, VAGUENESS, MEMORY, VOICE],
    );

    pub const NEAR: Field =
        Field::new("near", Kind::DISTANCE, "Within this it sees all round.").unit("metres").or("2");
    pub const NOTICE: Field =
        Field::new("notice", Kind::PERIOD, "How often it looks and listens. 2 seconds at most.")
            .or("\"0.25s\"");
    pub const REACTION: Field =
        Field::new("reaction", Kind::PAUSE, "From noticing an enemy to the first shot.")
            .or("\"0.25s\"");
    pub const HEARING: Field =
        Field::new("hearing", Kind::SHARE, "The share of a `loudness` at which it hears that.")
            .or("1");
    pub const THROUGH_WALLS: Field =
        Field::new("through_walls", Kind::SHARE, "The share of that which is left behind a wall.")
            .or("0.5");
    pub const VAGUENESS: Field = Field::new(
        "vagueness",
        Kind::SHARE,
        "How far off it may place a noise, as a share of the distance to that.",
    )
    .or("0.25");
    pub const MEMORY: Field =
        Field::new("memory", Kind::PERIOD, "How long it remembers an enemy or a noise.")
            .or("\"30s\"");
    pub const VOICE: Field =
        Field::new("voice", Kind::DISTANCE, "The loudness with which it warns its friends.")
            .unit("metres")
            .or("15");
}

/// Fields of a brain.
pub mod tactics {
    use super::*;

    pub const LIE_LOW: Field = Field::new(
        "lie_low",
        Kind::PAUSE,
        "How long it keeps to cover after it was shot at, saw an armed enemy, or killed.",
    )
    .or("\"5s\"");
    pub const DUCK: Field =
        Field::new("duck", Kind::PAUSE, "How long it stays behind a wall after a hit.")
            .or("\"1s\"");
    pub const COVER_RANGE: Field =
        Field::new("cover_range", Kind::number(0.0, 24.0), "How far off it looks for cover.")
            .unit("metres")
            .or("8");
    pub const PINNED_AFTER: Field = Field::new(
        "pinned_after",
        Kind::whole(1, 255),
        "Shot at this many times in cover, it is pinned down and calls out.",
    )
    .or("3");
    pub const EAGER: Field =
        Field::new("eager", Kind::Flag, "It charges without waiting for a friend to be pinned.")
            .or("false");
    pub const CHARGE: Field =
        Field::new("charge", Kind::PAUSE, "How long a pinned friend's call makes it charge.")
            .or("\"10s\"");
    pub const CLOSE: Field =
        Field::new("close", Kind::DISTANCE, "How near it runs to an enemy, or to a friend.")
            .unit("metres")
            .or("3");
    pub const SEARCH: Field =
        Field::new("search", Kind::PAUSE, "How long it looks around when it investigates.")
            .or("\"5s\"");
    pub const THROW_EVERY: Field =
        Field::new("throw_every", Kind::PERIOD, "The least time between its grenades.")
            .or("\"8s\"");
    pub const CLEARANCE: Field = Field::new(
        "clearance",
        Kind::number(0.0, 32.0),
        "How far outside a blast it wants itself and its friends.",
    )
    .unit("metres")
    .or("1");
    pub const BREACH: Field =
        Field::new("breach", Kind::Name, "The anchor at which it sets a gadget that is placed.");
    pub const FRIGHT: Field =
        Field::new("fright", Kind::PAUSE, "How long it flees a noise or a wound.").or("\"4s\"");
}

pub mod dialogue {
    use super::*;
    use crate::catalog::Situation;

    pub const TABLE: TableSchema = TableSchema::new(
        "dialogue",
        "Lines by situation. One of a situation's lines is drawn, and told as an event.",
        &FIELDS,
    );

    pub const EVERY: Field =
        Field::new("every", Kind::PAUSE, "The least time between lines, last words aside.")
            .or("\"2s\"");

    /// `every`, and then each of [`Situation::ALL`].
    pub const FIELDS: [Field; Situation::ALL.len() + 1] = {
        let (mut fields, mut index) = ([EVERY; _], 0);
        while index < Situation::ALL.len() {
            let (_, name, help) = Situation::ALL[index];
            index += 1;
            let lines = Kind::List { of: &Kind::Text, fewest: 0, most: 1000 };
            fields[index] = Field::new(name, lines, help);
        }
        fields
    };
}
