//! Factions, what pawns carry, and how things stand up to it.

use super::{Field, Kind, TableSchema, Target};

/// Points of health, or of damage to it.
pub const POINTS: Kind = Kind::number(0.0, 1e6);
pub const LOUDNESS: Field =
    Field::new("loudness", Kind::DISTANCE, "How far off it is heard, in the open.").unit("metres");
const GRADE: Kind = Kind::number(0.0, 1000.0);
const ROUNDS: Kind = Kind::whole(0, 1_000_000);

pub mod faction {
    use super::*;

    pub const TABLE: TableSchema =
        TableSchema::new("faction", "A side. Those in one faction are friends.", &[HOSTILE]);

    pub const HOSTILE: Field = Field::new(
        "hostile",
        Kind::list(&Kind::Reference(Target::FACTION)),
        "The factions that it attacks on sight.",
    );
}

/// Fields of both materials and props.
pub mod toughness {
    use super::*;

    pub const HEALTH: Field = Field::new(
        "health",
        Kind::number(0.001, 1e6),
        "The damage that destroys or kills it. With none, nothing does.",
    );
    pub const STOPS: Field =
        Field::new("stops", GRADE, "The `penetration` that a shot needs to pass it.")
            .derived("it stops every shot");
    pub const PASS_CHANCE: Field = Field::new(
        "pass_chance",
        Kind::SHARE,
        "The chance that it lets through a shot with enough `penetration`.",
    )
    .or("1");
    pub const COVER: Field = Field::new(
        "cover",
        Kind::SHARE,
        "Makes it low cover: the chance that a shot from afar meets it. The others fly over.",
    );
}

pub mod weapon {
    use super::*;

    pub const TABLE: TableSchema = TableSchema::new(
        "weapon",
        "Something that shoots. A prop lists it in `equipment`.",
        &[
            DAMAGE,
            OBJECT_DAMAGE,
            RANGE,
            EVERY,
            SPREAD,
            PENETRATION,
            SPEED,
            LOUDNESS,
            MAGAZINE,
            RELOAD,
            SPARE,
            HEADSHOT_CHANCE,
            HEADSHOT_DAMAGE,
            SPARES_FRIENDS,
            COLOR,
            LENGTH,
        ],
    );

    pub const COLOR: Field = Field::new("color", Kind::Color, "How it is drawn.").or("\"#2f3236\"");
    pub const LENGTH: Field = Field::new(
        "length",
        Kind::number(0.05, 8.0),
        "How long it is drawn. Under 0.4 it is a handgun.",
    )
    .unit("metres")
    .derived("a fortieth of `range`, from 0.25 to 1.2");

    pub const DAMAGE: Field =
        Field::new("damage", POINTS, "What a hit takes from a creature, before armour.").required();
    pub const OBJECT_DAMAGE: Field =
        Field::new("object_damage", POINTS, "What it takes from a voxel or any other prop.")
            .derived("`damage`");
    pub const RANGE: Field = Field::new("range", Kind::number(0.5, 256.0), "How far a shot flies.")
        .unit("metres")
        .or("30");
    pub const EVERY: Field =
        Field::new("every", Kind::PERIOD, "The time between shots.").or("\"1s\"");
    pub const SPREAD: Field =
        Field::new("spread", Kind::number(0.0, 45.0), "The most that a shot strays from its aim.")
            .unit("degrees")
            .or("2");
    pub const PENETRATION: Field =
        Field::new("penetration", GRADE, "A shot can pass what has no higher `stops`.").or("0");
    pub const SPEED: Field = Field::new("speed", Kind::number(1.0, 10_000.0), "How fast it flies.")
        .unit("metres a second")
        .or("400");
    pub const LOUDNESS: Field = super::LOUDNESS.or("30");
    pub const MAGAZINE: Field =
        Field::new("magazine", Kind::whole(1, 1_000_000), "The shots between reloads.")
            .derived("it never runs out");
    pub const RELOAD: Field =
        Field::new("reload", Kind::PERIOD, "How long a reload takes.").or("\"2s\"");
    pub const SPARE: Field =
        Field::new("spare", ROUNDS, "The rounds that come with it, beside a full `magazine`.")
            .derived("no limit");
    pub const HEADSHOT_CHANCE: Field = Field::new(
        "headshot_chance",
        Kind::SHARE,
        "The chance that a hit on the upper half of a creature is a headshot.",
    )
    .or("0.1");
    pub const HEADSHOT_DAMAGE: Field = Field::new(
        "headshot_damage",
        Kind::number(0.0, 100.0),
        "What a headshot multiplies `damage` by, before armour.",
    )
    .or("2");
    pub const SPARES_FRIENDS: Field = Field::new(
        "spares_friends",
        Kind::DISTANCE,
        "A shot passes friends who are this near the shooter.",
    )
    .unit("metres")
    .or("2");
}

pub mod passive {
    use super::*;

    pub const ARMOR: TableSchema = TableSchema::new(
        "armor",
        "Equipment that is subtracted from damage.",
        &[SLOT, VALUE, ADDS_TO_TOTAL, HEALTH, ROUNDS, COLOR],
    );
    pub const GEAR: TableSchema = TableSchema::new(
        "gear",
        "Equipment that adds health or ammunition.",
        &[SLOT, HEALTH, ROUNDS],
    );

    /// The slot whose armour meets headshots.
    pub const HEAD: &str = "head";

    pub const SLOT: Field = Field::new(
        "slot",
        Kind::Name,
        "Where it is worn. A slot holds one piece. Only the armour in `head` meets a headshot.",
    );
    pub const COLOR: Field = Field::new("color", Kind::Color, "How it is drawn.").or("\"#4a5240\"");
    pub const VALUE: Field = Field::new("value", POINTS, "The damage that it stops.").required();
    pub const ADDS_TO_TOTAL: Field =
        Field::new("adds_to_total", Kind::Flag, "It counts against hits other than headshots.")
            .or("true");
    pub const HEALTH: Field = Field::new("health", POINTS, "The health that it adds.").or("0");
    pub const ROUNDS: Field =
        Field::new("rounds", super::ROUNDS, "Spare rounds, for any weapon that has run out.")
            .or("0");
}
