//! The fields of materials and zones that say how they are drawn.

use super::{Field, Format, Kind};

const STYLES: Kind = Kind::Choice(&["smooth", "flat", "shapes"]);
const MODEL: Kind = Kind::File(Format::Model);

pub const ZONE_STYLE: Field = Field::new(
    "style",
    STYLES,
    "How its ground is meshed: rounded, faceted, or as blocks, slopes and corners.",
)
.or("\"smooth\"");

pub const STYLE: Field = Field::new("style", STYLES, "How it is meshed, in any zone.")
    .derived("`shapes` if it is `blocky` or has `models`, and else the zone's");
pub const BLOCKY: Field =
    Field::new("blocky", Kind::Flag, "In `shapes`, each voxel stays a block, as brick does.")
        .or("false");
pub const TEXTURE: Field = Field::new(
    "texture",
    Kind::File(Format::Texture),
    "Drawn in place of its `color`, once a metre.",
);
pub const MODELS: Field = Field::new(
    "models",
    Kind::Record(&PRIMITIVES),
    "In `shapes`, these replace the plain primitives. Each is stretched to fill a voxel.",
);
pub const PRIMITIVES: [Field; 4] = [
    Field::new("block", MODEL, "A whole voxel."),
    Field::new("slope", MODEL, "It stands on -y and falls towards +z."),
    Field::new("inner_corner", MODEL, "A block without its top corner at +x, +z."),
    Field::new("outer_corner", MODEL, "It stands on -y, with its peak at -x, -z."),
];
