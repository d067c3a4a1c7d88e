//! Materials, biomes, habitats and zones.

use super::{Field, Kind, TableSchema, Target};
use crate::limits::{PROPS, ROWS, ZONE_HEIGHT, ZONE_SIDE};

const MATERIAL: Kind = Kind::Reference(Target::MATERIAL);
const LEVEL: Kind = Kind::number(0.0, ZONE_HEIGHT as f64);
const HABITATS: Kind = Kind::List { of: &habitat::RECORD, fewest: 0, most: 1000 };

pub mod material {
    use super::*;

    pub const TABLE: TableSchema = TableSchema::new(
        "material",
        "What a voxel is made of. `air` and `water` are built in, and all others are solid.",
        &[COLOR],
    );

    pub const COLOR: Field = Field::new("color", Kind::Color, "How it is drawn.").or("\"#808080\"");
}

pub mod biome {
    use super::*;

    pub const TABLE: TableSchema = TableSchema::new(
        "biome",
        "A kind of generated land, and what lives on it.",
        &[HEIGHT, RELIEF, LAYERS, HABITATS],
    );

    pub const HEIGHT: Field =
        Field::new("height", LEVEL, "The mean level of the ground.").unit("metres").required();
    pub const RELIEF: Field =
        Field::new("relief", LEVEL, "How far the ground strays from it.").unit("metres").or("0");
    pub const LAYERS: Field = Field::new(
        "layers",
        Kind::List { of: &MATERIAL, fewest: 1, most: ZONE_HEIGHT as usize },
        "Solid materials from the surface down, a voxel each. The last fills the rest.",
    )
    .required();
    pub const HABITATS: Field = Field::new(
        "habitats",
        super::HABITATS,
        "Where props belong, and how many start there. Each needs `density` or `count`.",
    );
}

pub mod habitat {
    use super::*;

    pub const RECORD: Kind = Kind::Record(&[PROP, DENSITY, COUNT, ON, SLOPE, DEPTH]);

    pub const PROP: Field = Field::new(
        "prop",
        Kind::Weighted { target: Target::PROP, may_be_empty: false },
        "Each prop is drawn from these, and starts at a random age.",
    )
    .required();
    pub const DENSITY: Field =
        Field::new("density", Kind::number(0.0, 100.0), "How many start on fitting ground.")
            .unit("props a square metre");
    pub const COUNT: Field =
        Field::new("count", Kind::range(&Kind::whole(0, PROPS)), "How many start in the zone.");
    pub const ON: Field =
        Field::new("on", Kind::list(&MATERIAL), "The materials that it stands on.").derived("any");
    pub const SLOPE: Field =
        Field::new("slope", Kind::open_range(&Kind::number(0.0, 90.0)), "How steep the ground is.")
            .unit("degrees")
            .derived("any");
    pub const DEPTH: Field =
        Field::new("depth", Kind::open_range(&LEVEL), "The water over the ground. 0 is dry land.")
            .unit("metres");
}

pub mod zone {
    use super::*;

    pub const TABLE: TableSchema = TableSchema::new(
        "zone",
        "A box of voxels with its props. Its ground comes from `biomes`, from `ground`, or from \
         `map` with `legend` and `height`.",
        &[SIZE, SEA_LEVEL, BIOMES, GROUND, MAP, LEGEND, HEIGHT, HABITATS, PLACE, MAX_PROPS],
    );

    const SIDE: Kind = Kind::whole(1, ZONE_SIDE);
    const TALL: Kind = Kind::whole(1, ZONE_HEIGHT);
    const COLUMN: Kind = Kind::List { of: &MATERIAL, fewest: 0, most: ZONE_HEIGHT as usize };

    pub const SIZE: Field = Field::new(
        "size",
        Kind::Triple(&[SIDE, TALL, SIDE]),
        "Its width, height and depth. It is needed unless there is a `map`.",
    )
    .unit("voxels");
    pub const SEA_LEVEL: Field = Field::new(
        "sea_level",
        Kind::whole(0, ZONE_HEIGHT),
        "Water fills the open voxels below this, except in sealed hollows.",
    )
    .unit("voxels");
    pub const BIOMES: Field = Field::new(
        "biomes",
        Kind::Weighted { target: Target::BIOME, may_be_empty: false },
        "The biomes that share its generated ground.",
    );
    pub const GROUND: Field =
        Field::new("ground", COLUMN, "The same column everywhere, from the bottom up.");
    pub const MAP: Field = Field::new(
        "map",
        Kind::Text,
        "The ground as drawn from above, a sign for each column. x runs along a line, and z down.",
    );
    pub const LEGEND: Field = Field::new(
        "legend",
        Kind::Map { label: "SIGN", key: &Kind::Sign, value: &COLUMN, most: ROWS },
        "For each sign of the map, its materials from the bottom up.",
    );
    pub const HEIGHT: Field =
        Field::new("height", TALL, "The height of a zone that has a `map`.").unit("voxels");
    pub const HABITATS: Field = Field::new(
        "habitats",
        super::HABITATS,
        "Habitats that hold throughout the zone, beside those of its biomes.",
    );
    pub const PLACE: Field = Field::new(
        "place",
        Kind::list(&Kind::Record(&[place::PROP, place::COUNT, place::AT, place::FACING])),
        "Props to start with. Each entry needs `at` or `count`.",
    );
    pub const MAX_PROPS: Field = Field::new(
        "max_props",
        Kind::whole(1, PROPS),
        "More props than this are a runaway population, which stops the run.",
    )
    .derived("it follows from the zone's area");
}

pub mod place {
    use super::*;

    const ALONG: Kind = Kind::whole(0, ZONE_SIDE - 1);

    pub const PROP: Field =
        Field::new("prop", Kind::Reference(Target::PROP), "What to place.").required();
    pub const COUNT: Field = Field::new(
        "count",
        Kind::whole(0, PROPS),
        "Scatters this many on fitting ground, at random ages.",
    );
    pub const AT: Field = Field::new(
        "at",
        Kind::Triple(&[ALONG, Kind::whole(0, ZONE_HEIGHT - 1), ALONG]),
        "Puts one in this voxel, at age 0.",
    );
    pub const FACING: Field =
        Field::new("facing", Kind::number(-360.0, 360.0), "0 looks along +z, and 90 along +x.")
            .unit("degrees")
            .derived("0 with `at`, and random with `count`");
}
