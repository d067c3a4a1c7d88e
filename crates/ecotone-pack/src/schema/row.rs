//! The fields that any row may have.

use super::{Field, Kind};

pub const FIELDS: &[Field] = &[EXTENDS, ABSTRACT, UNSET, NOTE, WAS, GAME];
pub const NOT_INHERITED: &[Field] = &[EXTENDS, ABSTRACT, WAS];

pub const EXTENDS: Field = Field::new(
    "extends",
    Kind::Name,
    "A row of the same table whose fields it inherits. Tables merge, and lists replace.",
);
pub const ABSTRACT: Field =
    Field::new("abstract", Kind::Flag, "The row is only there to be extended. Not inherited.")
        .or("false");
pub const UNSET: Field = Field::new(
    "unset",
    Kind::list(&Kind::Text),
    "Inherited fields to drop, such as `\"reproduction\"` or `\"growth.into\"`.",
);
pub const NOTE: Field = Field::new("note", Kind::Text, "A remark for people.");
pub const WAS: Field = Field::new(
    "was",
    Kind::list(&Kind::Name),
    "The row's former names, by which saves may know it. Not inherited.",
);
pub const GAME: Field =
    Field::new("game", Kind::Free, "The game's own data. The simulation does not look at it.");
