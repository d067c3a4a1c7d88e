//! Heritable traits.

use super::{Field, Kind, TableSchema};

pub const TABLE: TableSchema = TableSchema::new(
    "genes",
    "The traits that children inherit. They hold for each prop of the species that has no `genes` \
     of its own.",
    &TRAITS,
);

/// In the order of `catalog::Trait::ALL`.
pub const TRAITS: [Field; 7] = [
    Field::new("size", FACTOR, "A factor on `size`. It decides who can eat whom."),
    Field::new("speed", FACTOR, "A factor on `speed` and `sprint`."),
    Field::new("turn", FACTOR, "A factor on `swim.turn`."),
    Field::new("lifespan", FACTOR, "A factor on the length of its last stage."),
    Field::new("sight", FACTOR, "A factor on `sight`."),
    Field::new(
        "aggression",
        FACTOR,
        "A factor on how long it chases. It also divides the distance at which it flees.",
    ),
    Field::new("color", HUE, "A turn of its hue. It matters only to mates."),
];

const FACTOR: Kind = Kind::Record(&[RANGE, START, MUTATION, UPKEEP, FITNESS]);
const FACTORS: Kind = Kind::range(&Kind::number(0.25, 4.0));
const HUE: Kind = Kind::Record(&[HUE_RANGE, HUE_START, MUTATION, FITNESS]);
const HUES: Kind = Kind::range(&Kind::number(-180.0, 180.0));

const RANGE_HELP: &str = "The values that it can take.";
const START_HELP: &str = "Those that have no parent draw evenly from these.";

pub const RANGE: Field = Field::new("range", FACTORS, RANGE_HELP).or("[0.7, 1.3]");
pub const START: Field = Field::new("start", FACTORS, START_HELP).derived("`range`");
pub const HUE_RANGE: Field = Field::new("range", HUES, RANGE_HELP).unit("degrees").or("[-20, 20]");
pub const HUE_START: Field =
    Field::new("start", HUES, START_HELP).unit("degrees").derived("`range`");
pub const MUTATION: Field = Field::new(
    "mutation",
    Kind::SHARE,
    "How far a child strays from its parent, as a standard deviation and a share of `range`.",
)
.or("0.05");
pub const UPKEEP: Field = Field::new(
    "upkeep",
    Kind::number(0.0, 4.0),
    "How much what it burns follows the factor. At 0.5, a tenth more costs a twentieth more.",
)
.or("0.5");
pub const FITNESS: Field = Field::new(
    "fitness",
    Kind::number(-100.0, 100.0),
    "How much a high value counts in the choice of a mate. Below 0, a low one is preferred.",
)
.or("0");
