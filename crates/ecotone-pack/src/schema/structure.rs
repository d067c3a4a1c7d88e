//! MagicaVoxel scenes that are stamped into a zone's ground.

use super::{Field, Format, Kind, Target};
use crate::limits::{ZONE_HEIGHT, ZONE_SIDE};

pub const RECORD: Kind = Kind::Record(&[FILE, AT, FACING, MATERIAL, PALETTE]);

const ANY_MATERIAL: Kind = Kind::Reference(Target::MATERIAL);
const ALONG: Kind = Kind::whole(0, ZONE_SIDE - 1);

pub const FILE: Field = Field::new("file", Kind::File(Format::Voxels), "What to stamp.").required();
pub const AT: Field = Field::new(
    "at",
    Kind::Triple(&[ALONG, Kind::whole(0, ZONE_HEIGHT - 1), ALONG]),
    "The voxel for the middle of its lowest layer.",
)
.required();
pub const FACING: Field = Field::new(
    "facing",
    Kind::number(-360.0, 360.0),
    "Where its front looks, to the nearest quarter turn: 0 along +z, and 90 along +x.",
)
.unit("degrees")
.or("0");
pub const MATERIAL: Field =
    Field::new("material", ANY_MATERIAL, "What it is made of, where `palette` does not say.")
        .derived("for each colour, the solid material that is nearest to it");
pub const PALETTE: Field = Field::new(
    "palette",
    Kind::Map { label: "INDEX", key: &Kind::Name, value: &ANY_MATERIAL, most: 255 },
    "Materials by MagicaVoxel's palette index, from 1 to 255, as in `{ 1 = \"brick\", 9 = \"air\" }`.",
);
