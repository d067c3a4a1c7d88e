//! The strokes of a brush that a zone's ground starts with.

use super::{Field, Kind, Target};
use crate::limits::{BRUSH_RADIUS, ZONE_HEIGHT, ZONE_SIDE};

pub const RECORD: Kind =
    Kind::Record(&[BRUSH, MATERIAL, SHAPE, RADIUS, HEIGHT, STRENGTH, FALLOFF, LEVEL, PROP, AT]);

// A dab may reach in from outside the zone.
const ALONG: Kind = Kind::whole(-BRUSH_RADIUS, ZONE_SIDE - 1 + BRUSH_RADIUS);
const UP: Kind = Kind::whole(-BRUSH_RADIUS, ZONE_HEIGHT - 1 + BRUSH_RADIUS);

pub const BRUSH: Field = Field::new(
    "brush",
    Kind::Choice(&["add", "remove", "smooth", "flatten", "paint", "roughen", "clear"]),
    "What it does. `clear` changes no ground, and takes out the props of habitats, sites and `count`.",
)
.required();
pub const MATERIAL: Field = Field::new(
    "material",
    Kind::Reference(Target::MATERIAL),
    "The solid material that `add` and `paint` need.",
);
pub const SHAPE: Field = Field::new(
    "shape",
    Kind::Choice(&["sphere", "box", "cylinder"]),
    "The form of a dab. A cylinder is upright.",
)
.or("\"sphere\"");
pub const RADIUS: Field = Field::new(
    "radius",
    Kind::number(0.1, BRUSH_RADIUS as f64),
    "From the middle of a dab to its side.",
)
.unit("metres")
.or("3");
pub const HEIGHT: Field = Field::new(
    "height",
    Kind::number(0.2, 2.0 * BRUSH_RADIUS as f64),
    "How tall a box or a cylinder is.",
)
.unit("metres")
.derived("twice the `radius`");
pub const STRENGTH: Field = Field::new(
    "strength",
    Kind::SHARE,
    "At 1 a dab does all that it can, and weaker dabs add up to that.",
)
.or("1");
pub const FALLOFF: Field = Field::new(
    "falloff",
    Kind::SHARE,
    "The outer part of the shape in which the strength fades to nothing.",
)
.or("0");
pub const LEVEL: Field = Field::new(
    "level",
    Kind::number(0.0, ZONE_HEIGHT as f64),
    "The height that `flatten` brings the ground to.",
)
.unit("metres")
.derived("the floor of each dab's voxel");
pub const PROP: Field =
    Field::new("prop", Kind::Reference(Target::PROP), "The only row that `clear` takes out.")
        .derived("all");
pub const AT: Field = Field::new(
    "at",
    Kind::List { of: &Kind::Triple(&[ALONG, UP, ALONG]), fewest: 1, most: usize::MAX },
    "The voxels of its dabs, in order.",
)
.required();
