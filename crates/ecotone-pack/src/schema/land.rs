//! Materials, biomes, habitats and zones.

use super::arms::toughness;
use super::{Field, Format, Kind, TableSchema, Target, look, play, sculpt, sky, structure};
use crate::limits::{PROPS, ROWS, ZONE_HEIGHT, ZONE_SIDE};

const MATERIAL: Kind = Kind::Reference(Target::MATERIAL);
const LEVEL: Kind = Kind::number(0.0, ZONE_HEIGHT as f64);
const SOLIDS: Kind = Kind::List { of: &MATERIAL, fewest: 1, most: ZONE_HEIGHT as usize };
const SLOPES: Kind = Kind::open_range(&Kind::number(0.0, 90.0));
const HABITATS: Kind = Kind::List { of: &habitat::RECORD, fewest: 0, most: 1000 };

pub mod material {
    use super::*;

    pub const TABLE: TableSchema = TableSchema::new(
        "material",
        "What a voxel is made of. `air` and `water` are built in, and all others are solid.",
        &[
            COLOR,
            SPEED,
            SEE_THROUGH,
            toughness::HEALTH,
            toughness::STOPS,
            toughness::PASS_CHANCE,
            toughness::COVER,
            look::TEXTURE,
            look::STYLE,
            look::BLOCKY,
            look::MODELS,
        ],
    );

    pub const COLOR: Field = Field::new("color", Kind::Color, "How it is drawn.").or("\"#808080\"");
    pub const SPEED: Field = Field::new(
        "speed",
        Kind::number(0.05, 1.0),
        "The share of its speed that a walker keeps on it. Routes weigh that.",
    )
    .or("1");
    pub const SEE_THROUGH: Field =
        Field::new("see_through", Kind::Flag, "It is solid, but does not block sight.").or("false");
}

pub mod biome {
    use super::*;

    pub const TABLE: TableSchema = TableSchema::new(
        "biome",
        "A kind of generated land, and what lives on it.",
        &[
            HEIGHT, RELIEF, ROUGHNESS, DUNES, CLIFFS, CANYONS, OVERHANGS, ARCHES, CAVES, PATCH,
            LAYERS, SURFACES, PLATFORM, WATER, HABITATS, SITES,
        ],
    );

    pub const HEIGHT: Field =
        Field::new("height", LEVEL, "The mean level of the ground.").unit("metres").required();
    pub const RELIEF: Field =
        Field::new("relief", LEVEL, "How far the ground strays from it.").unit("metres").or("0");
    pub const ROUGHNESS: Field = Field::new(
        "roughness",
        Kind::SHARE,
        "From smooth swells of sand, through hills, to crags.",
    )
    .or("0.3");
    pub const DUNES: Field =
        Field::new("dunes", Kind::SHARE, "How much of the `relief` is dunes.").or("0");
    pub const CLIFFS: Field = Field::new(
        "cliffs",
        Kind::SHARE,
        "How abruptly the ground changes level, also at the biome's border.",
    )
    .or("0");
    pub const CANYONS: Field = Field::new(
        "canyons",
        Kind::SHARE,
        "How deep its canyons are. At 1 they cut 40 metres below `height`.",
    )
    .or("0");
    pub const OVERHANGS: Field = Field::new(
        "overhangs",
        Kind::SHARE,
        "How far its cliffs lean out. It brings some cliffs of its own.",
    )
    .or("0");
    pub const ARCHES: Field = Field::new(
        "arches",
        Kind::SHARE,
        "How many rock arches it has. At 1 there is one in each 50 by 50 metres.",
    )
    .or("0");
    pub const CAVES: Field = Field::new(
        "caves",
        Kind::SHARE,
        "How much of the rock is hollow. The caves are connected, and have entrances.",
    )
    .or("0");
    pub const PATCH: Field = Field::new(
        "patch",
        Kind::number(8.0, ZONE_SIDE as f64),
        "About how wide its patches are, in a zone that it shares.",
    )
    .unit("metres")
    .derived("three quarters of the zone's longer side, up to 192");
    pub const SURFACES: Field = Field::new(
        "surfaces",
        Kind::List { of: &surface::RECORD, fewest: 0, most: 32 },
        "Other upper layers for ground of some slope or height. The first that fits is used.",
    );
    pub const PLATFORM: Field = Field::new(
        "platform",
        platform::RECORD,
        "One level disc of ground in each zone that has the biome.",
    );
    pub const WATER: Field =
        Field::new("water", water::RECORD, "How the water over it looks.").derived("the zone's");
    pub const SITES: Field = Field::new(
        "sites",
        Kind::List { of: &site::RECORD, fewest: 0, most: 100 },
        "Points of interest. The ground under each is levelled.",
    );
    pub const LAYERS: Field = Field::new(
        "layers",
        SOLIDS,
        "Solid materials from the surface down, a voxel each. The last fills the rest, and lies bare on slopes over 60 degrees.",
    )
    .required();
    pub const HABITATS: Field = Field::new(
        "habitats",
        super::HABITATS,
        "Where props belong, and how many start there. Each needs `density`, `count` or `every`.",
    );
}

pub mod surface {
    use super::*;

    pub const RECORD: Kind = Kind::Record(&[LAYERS, SLOPE, HEIGHT]);

    pub const LAYERS: Field = Field::new(
        "layers",
        SOLIDS,
        "Solid materials from the surface down. The last goes down to the biome's own last.",
    )
    .required();
    pub const SLOPE: Field =
        Field::new("slope", SLOPES, "How steep the ground is.").unit("degrees").derived("any");
    pub const HEIGHT: Field =
        Field::new("height", Kind::open_range(&LEVEL), "The level of the ground.")
            .unit("metres")
            .derived("any");
}

pub mod platform {
    use super::*;

    pub const RECORD: Kind = Kind::Record(&[HEIGHT, RADIUS]);

    pub const HEIGHT: Field = Field::new("height", Kind::whole(1, ZONE_HEIGHT - 1), "Its level.")
        .unit("metres")
        .derived("the biome's `height`");
    pub const RADIUS: Field = Field::new("radius", Kind::number(1.0, 256.0), "How far it reaches.")
        .unit("metres")
        .or("10");
}

pub mod water {
    use super::*;

    pub const RECORD: Kind =
        Kind::Record(&[COLOR, VISIBILITY, DRIFT, CURRENT, TINT, EXPOSURE, BLOOM, VIGNETTE]);

    pub const COLOR: Field = Field::new("color", Kind::Color, "What far things fade into.")
        .derived("that of the material `water`");
    pub const VISIBILITY: Field =
        Field::new("visibility", Kind::number(0.1, 1000.0), "How far a viewer sees in it.")
            .unit("metres")
            .or("30");
    pub const DRIFT: Field =
        Field::new("drift", Kind::SHARE, "How much matter drifts in it.").or("0.2");
    pub const CURRENT: Field = Field::new(
        "current",
        Kind::number(0.0, 5.0),
        "How fast its eddies carry dynamic props while those sink or rise.",
    )
    .unit("metres a second")
    .or("0.2");
    pub const TINT: Field =
        Field::new("tint", Kind::Color, "What the picture is multiplied by, seen from in it.")
            .or("\"#ffffff\"");
    pub const EXPOSURE: Field =
        Field::new("exposure", Kind::number(-8.0, 8.0), "How much brighter the picture is there.")
            .unit("stops")
            .or("0");
    pub const BLOOM: Field =
        Field::new("bloom", Kind::SHARE, "How much bright things bleed there.").or("0.15");
    pub const VIGNETTE: Field =
        Field::new("vignette", Kind::SHARE, "How dark the picture's corners are there.").or("0.3");
}

pub mod site {
    use super::*;

    pub const RECORD: Kind = Kind::Record(&[PROP, COUNT, SPACING]);

    pub const PROP: Field = Field::new(
        "prop",
        Kind::Weighted { target: Target::PROP, may_be_empty: false },
        "Each site is drawn from these.",
    )
    .required();
    pub const COUNT: Field =
        Field::new("count", Kind::range(&Kind::whole(0, 10_000)), "How many there are in a zone.")
            .or("1");
    pub const SPACING: Field = Field::new(
        "spacing",
        Kind::number(0.0, ZONE_SIDE as f64),
        "The least distance, on the level, to any other site.",
    )
    .unit("metres")
    .or("0");
}

pub mod clumps {
    use super::*;

    pub const RECORD: Kind = Kind::Record(&[COUNT, RADIUS]);

    pub const COUNT: Field =
        Field::new("count", Kind::range(&Kind::whole(1, PROPS)), "The props in a clump.")
            .or("[5, 15]");
    pub const RADIUS: Field =
        Field::new("radius", Kind::number(1.0, 64.0), "How far they are from its middle.")
            .unit("metres")
            .or("3");
}

pub mod habitat {
    use super::*;

    pub const RECORD: Kind = Kind::Record(&[
        PROP, DENSITY, COUNT, EVERY, BIOMES, WHERE, ON, SLOPE, DEPTH, LIGHT, CLUMPS, SPACING,
    ]);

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
    pub const EVERY: Field = Field::new(
        "every",
        Kind::PERIOD,
        "Supplies one more this often. A dynamic prop sinks from the top of the water there.",
    );
    pub const ON: Field =
        Field::new("on", Kind::list(&MATERIAL), "The materials that it stands on.").derived("any");
    pub const SLOPE: Field =
        Field::new("slope", SLOPES, "How steep the ground is.").unit("degrees").derived("any");
    pub const DEPTH: Field =
        Field::new("depth", Kind::open_range(&LEVEL), "The water over the ground. 0 is dry land.")
            .unit("metres")
            .derived("under water in a biome or zone that is a sea floor, and else dry");
    pub const BIOMES: Field = Field::new(
        "biomes",
        Kind::list(&Kind::Reference(Target::BIOME)),
        "The biomes that it keeps to.",
    )
    .derived("any");
    pub const WHERE: Field = Field::new(
        "where",
        Kind::Choice(&["open", "cave", "ceiling"]),
        "On ground under the sky, on a floor under cover, or, for static props, hanging from cover.",
    )
    .derived("`open` in a zone of biomes, and else any floor");
    pub const LIGHT: Field =
        Field::new("light", Kind::open_range(&Kind::SHARE), "The light there. 1 is full sun.")
            .derived("any");
    pub const CLUMPS: Field = Field::new("clumps", clumps::RECORD, "Makes them start in clumps.");
    pub const SPACING: Field = Field::new(
        "spacing",
        Kind::DISTANCE,
        "The least distance, on the level, between them at the start.",
    )
    .unit("metres")
    .or("0");
}

pub mod zone {
    use super::*;

    pub const TABLE: TableSchema = TableSchema::new(
        "zone",
        "A box of voxels with its props. Its ground comes from `biomes`, from `ground`, from \
         `map` with `legend` and `height`, or from `heightmap` with `layers` or `biomes`.",
        &[
            SIZE,
            SEA_LEVEL,
            SUNLIGHT,
            LIGHT_DEPTH,
            play::DAY,
            sky::SKY,
            sky::clouds::CLOUDS,
            WATER,
            SEED,
            BIOMES,
            GROUND,
            MAP,
            LEGEND,
            HEIGHTMAP,
            LAYERS,
            HEIGHT,
            STRUCTURES,
            SCULPT,
            look::ZONE_STYLE,
            HABITATS,
            PLACE,
            ANCHORS,
            play::WARM_UP,
            MAX_PROPS,
            ROUTE_BUDGET,
        ],
    );

    const SIDE: Kind = Kind::whole(1, ZONE_SIDE);
    const TALL: Kind = Kind::whole(1, ZONE_HEIGHT);
    const COLUMN: Kind = Kind::List { of: &MATERIAL, fewest: 0, most: ZONE_HEIGHT as usize };

    pub const SIZE: Field = Field::new(
        "size",
        Kind::Triple(&[SIDE, TALL, SIDE]),
        "Its width, height and depth. It is needed unless there is a `map` or a `heightmap`.",
    )
    .unit("voxels");
    pub const SEED: Field = Field::new(
        "seed",
        Kind::whole(0, u32::MAX as i64),
        "Fixes its ground, and where its generated props start, whatever the world's seed. Sculpting needs that.",
    )
    .derived("the world's");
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
    pub const SUNLIGHT: Field =
        Field::new("sunlight", Kind::SHARE, "The light on dry, open ground.").or("1");
    pub const LIGHT_DEPTH: Field = Field::new(
        "light_depth",
        Kind::number(0.1, 1e6),
        "The depth of water that halves the light.",
    )
    .unit("metres")
    .or("20");
    pub const WATER: Field =
        Field::new("water", water::RECORD, "How its water looks, where no biome says.");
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
    pub const HEIGHTMAP: Field = Field::new(
        "heightmap",
        Kind::File(Format::Heightmap),
        "The ground's height, with x across and z down. Black is the zone's bottom and white its \
         top. A pixel is a column, unless `size` stretches it.",
    );
    pub const LAYERS: Field = Field::new(
        "layers",
        SOLIDS,
        "The solid materials under a `heightmap`, from the surface down, as in a biome.",
    );
    pub const HEIGHT: Field =
        Field::new("height", TALL, "The height of a zone that has a `map` or a `heightmap`.")
            .unit("voxels");
    pub const STRUCTURES: Field = Field::new(
        "structures",
        Kind::List { of: &structure::RECORD, fewest: 0, most: 10_000 },
        "Models that are stamped into the ground as whole voxels, in order.",
    );
    pub const SCULPT: Field = Field::new(
        "sculpt",
        Kind::list(&sculpt::RECORD),
        "Strokes of a brush on the finished ground, in order.",
    );
    pub const HABITATS: Field = Field::new(
        "habitats",
        super::HABITATS,
        "Habitats that hold throughout the zone, beside those of its biomes.",
    );
    pub const PLACE: Field = Field::new(
        "place",
        Kind::list(&Kind::Record(&[
            place::PROP,
            place::COUNT,
            place::AT,
            place::FACING,
            place::NAME,
        ])),
        "Props to start with. Each entry needs `at` or `count`.",
    );
    pub const ANCHORS: Field = Field::new(
        "anchors",
        Kind::Map { label: "NAME", key: &Kind::Name, value: &anchor::RECORD, most: ROWS },
        "Named places, for portals, patrols and orders. `[x, y, z]` is short for `at`.",
    );
    pub const ROUTE_BUDGET: Field = Field::new(
        "route_budget",
        Kind::whole(1, 1_000_000_000),
        "The work that all searches for routes share in a tick. Those beyond it wait their turn.",
    )
    .unit("nodes")
    .derived("20,000, or 2 for each creature if that is more");
    pub const MAX_PROPS: Field = Field::new(
        "max_props",
        Kind::whole(1, PROPS),
        "More props than this are a runaway population, which stops the run.",
    )
    .derived("it follows from the zone's area");
}

pub mod anchor {
    use super::*;

    pub const RECORD: Kind = Kind::Record(&[AT, FACING, WAS]);

    pub const AT: Field = Field::new(
        "at",
        place::VOXEL,
        "Its voxel. One in the air means the floor or the water under it.",
    )
    .required();
    pub const FACING: Field = Field::new(
        "facing",
        Kind::number(-360.0, 360.0),
        "The way that those face who come out of a portal here.",
    )
    .unit("degrees")
    .or("0");
    pub const WAS: Field =
        Field::new("was", Kind::list(&Kind::Name), "Its former names, which still find it.");
}

pub mod place {
    use super::*;

    const ALONG: Kind = Kind::whole(0, ZONE_SIDE - 1);
    pub const VOXEL: Kind = Kind::Triple(&[ALONG, Kind::whole(0, ZONE_HEIGHT - 1), ALONG]);

    pub const NAME: Field = Field::new(
        "name",
        Kind::Name,
        "What orders call it. It goes with `at`, and is unique in its zone.",
    );

    pub const PROP: Field =
        Field::new("prop", Kind::Reference(Target::PROP), "What to place.").required();
    pub const COUNT: Field = Field::new(
        "count",
        Kind::whole(0, PROPS),
        "Scatters this many on fitting ground, at random ages.",
    );
    pub const AT: Field = Field::new("at", VOXEL, "Puts one in this voxel, at age 0.");
    pub const FACING: Field =
        Field::new("facing", Kind::number(-360.0, 360.0), "0 looks along +z, and 90 along +x.")
            .unit("degrees")
            .derived("0 with `at`, and random with `count`");
}
