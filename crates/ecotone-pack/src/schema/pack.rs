//! The `[pack]` table.

use super::{Field, Kind, Target};
use crate::limits;

pub const NAME_OF_TABLE: &str = "pack";
pub const HELP: &str = "About the pack itself. A small pack can leave it out.";
pub const HEADER: Kind = Kind::Record(&[NAME, FORMAT, VERSION, START, USES]);

pub const NAME: Field = Field::new("name", Kind::Text, "What reports call the pack.")
    .derived("the name of its file or folder");
pub const FORMAT: Field = Field::new(
    "format",
    Kind::whole(1, limits::FORMAT),
    "The version of the tables. Defaults never change within one.",
)
.or("1");
pub const VERSION: Field = Field::new(
    "version",
    Kind::whole(1, 1_000_000),
    "The pack's own version. A save keeps it, so that a game can bring older saves up to date.",
)
.or("1");
pub const START: Field = Field::new(
    "start",
    Kind::Reference(Target::ZONE),
    "The zone that is meant where none is named.",
)
.derived("that of a pack that it uses, or the only zone");
pub const USES: Field = Field::new(
    "uses",
    Kind::List { of: &Kind::Text, fewest: 0, most: limits::FILES },
    "Other packs, by built-in name or by path from this file. It may change their rows.",
);
