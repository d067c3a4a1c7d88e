//! What is over a zone.

use super::{Field, Kind};

pub const SKY: Field = Field::new("sky", Kind::Record(&[COLOR, SUN]), "How its sky looks.");
pub const COLOR: Field = Field::new("color", Kind::Color, "Overhead, by day.").or("\"#6fb1ec\"");
pub const SUN: Field = Field::new("sun", Kind::Color, "The sunlight at noon.").or("\"#fff3dc\"");

pub mod clouds {
    use super::{Field, Kind};

    pub const CLOUDS: Field = Field::new(
        "clouds",
        Kind::Record(&[COLOR, DENSITY, SPEED, FACING, SIZE]),
        "The clouds, or the smog, whose shadows drift over it. They are only drawn.",
    );

    pub const COLOR: Field =
        Field::new("color", Kind::Color, "Their colour, which tints their shadows.")
            .or("\"#ffffff\"");
    pub const DENSITY: Field =
        Field::new("density", Kind::SHARE, "How much of the sky they cover.").or("0.35");
    pub const SPEED: Field = Field::new("speed", Kind::number(0.0, 100.0), "How fast they drift.")
        .unit("metres a second")
        .or("2");
    pub const FACING: Field = Field::new(
        "facing",
        Kind::number(-360.0, 360.0),
        "Where they drift to: 0 along +z, and 90 along +x.",
    )
    .unit("degrees")
    .or("60");
    pub const SIZE: Field =
        Field::new("size", Kind::number(1.0, 10_000.0), "How wide one is.").unit("metres").or("40");
}
