//! Materials, biomes and zones.

use ecotone_core::{Id, Span, Voxel};

use super::Prop;

pub const AIR: Id<Material> = Id::new(0);
pub const WATER: Id<Material> = Id::new(1);

#[derive(Clone, Debug, PartialEq)]
pub struct Material {
    /// sRGB.
    pub color: [u8; 3],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Biome {
    /// The mean level of the ground, in metres.
    pub height: f32,
    /// How far the ground strays from it, in metres.
    pub relief: f32,
    /// Solid materials from the surface down. The last fills the rest. Never empty.
    pub layers: Vec<Id<Material>>,
    pub habitats: Vec<Habitat>,
}

/// Where props belong, and how many start there.
#[derive(Clone, Debug, PartialEq)]
pub struct Habitat {
    /// Each prop is drawn from these, by weight. Never empty.
    pub props: Vec<(Id<Prop>, f32)>,
    pub abundance: Abundance,
    /// The materials that it stands on. Empty means any.
    pub on: Vec<Id<Material>>,
    /// Degrees.
    pub slope: Option<Span<f32>>,
    /// Metres of water over the ground. 0 is dry land.
    pub depth: Option<Span<f32>>,
    /// Where it is written, as `file:line:column`.
    pub origin: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Abundance {
    /// For each square metre of fitting ground.
    Density(f32),
    Count(Span<u32>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Zone {
    /// Voxels along x, y and z.
    pub size: Voxel,
    pub sea_level: Option<i32>,
    pub ground: Ground,
    /// Habitats that hold throughout the zone, beside those of its biomes.
    pub habitats: Vec<Habitat>,
    pub place: Vec<Placing>,
    /// More props than this are a runaway population. `None` follows from the zone's area.
    pub max_props: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ground {
    /// Biomes with their weights. Never empty.
    Biomes(Vec<(Id<Biome>, f32)>),
    /// The same column everywhere, from the bottom up.
    Uniform(Vec<Id<Material>>),
    /// `signs[z * size.x + x]` picks one of the columns, which run from the bottom up.
    Drawn { columns: Vec<Vec<Id<Material>>>, signs: Vec<u16> },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub prop: Id<Prop>,
    pub spot: Spot,
    /// Degrees. `None` is 0 at a voxel, and random when scattered.
    pub facing: Option<f32>,
    /// Where it is written, as `file:line:column`.
    pub origin: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    /// One prop of age 0, inside the zone.
    At(Voxel),
    /// This many props of random ages, on fitting ground.
    Scattered(u32),
}
