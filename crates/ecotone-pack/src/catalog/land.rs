//! Materials, biomes and zones.

use ecotone_core::{Id, Span, Tick, Voxel, VoxelBox};

use super::{Anchor, Day, Heightmap, Look, Prop, Scene, Sky, Stroke, Style, Toughness};

pub const AIR: Id<Material> = Id::new(0);
pub const WATER: Id<Material> = Id::new(1);

#[derive(Clone, Debug, PartialEq)]
pub struct Material {
    /// sRGB.
    pub color: [u8; 3],
    /// The share of its speed that a walker keeps on it.
    pub speed: f32,
    pub see_through: bool,
    pub toughness: Toughness,
    pub look: Look,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Biome {
    /// The mean level of the ground, in metres.
    pub height: f32,
    /// How far the ground strays from it, in metres.
    pub relief: f32,
    /// About how many metres its patches are across. `None` follows from the zone's size.
    pub patch: Option<f32>,
    pub form: Landform,
    /// Solid materials from the surface down. The last fills the rest. Never empty.
    pub layers: Vec<Id<Material>>,
    /// The first that fits takes the place of the upper layers.
    pub surfaces: Vec<Surface>,
    pub platform: Option<Platform>,
    /// `None` is the zone's.
    pub water: Option<Water>,
    pub habitats: Vec<Habitat>,
    pub sites: Vec<Site>,
}

/// The character of a biome's ground. Each part is from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Landform {
    pub roughness: f32,
    pub dunes: f32,
    pub cliffs: f32,
    pub canyons: f32,
    pub overhangs: f32,
    pub arches: f32,
    pub caves: f32,
}

/// Other materials for ground of some slope or height.
#[derive(Clone, Debug, PartialEq)]
pub struct Surface {
    /// From the surface down. The last goes down to the biome's own last. Never empty.
    pub layers: Vec<Id<Material>>,
    /// Degrees.
    pub slope: Option<Span<f32>>,
    /// The level of the ground, in metres.
    pub height: Option<Span<f32>>,
}

/// A level disc of ground.
#[derive(Clone, Debug, PartialEq)]
pub struct Platform {
    /// The y of the voxels to stand in.
    pub height: i32,
    /// Metres.
    pub radius: f32,
    /// Where it is written, as `file:line:column`.
    pub origin: String,
}

/// How water looks from inside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Water {
    /// sRGB. `None` is that of the material [`WATER`].
    pub color: Option<[u8; 3]>,
    /// Metres.
    pub visibility: f32,
    /// How much matter drifts in it, from 0 to 1.
    pub drift: f32,
    /// Metres a second.
    pub current: f32,
    pub grading: Grading,
}

/// How the picture is graded for a viewer in some water.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grading {
    /// sRGB.
    pub tint: [u8; 3],
    /// Stops.
    pub exposure: f32,
    pub bloom: f32,
    pub vignette: f32,
}

/// Points of interest, each on levelled ground.
#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    /// Each is drawn from these, by weight. Never empty.
    pub props: Vec<(Id<Prop>, f32)>,
    /// In each zone that has the biome.
    pub count: Span<u32>,
    /// The least metres, on the level, to any other site.
    pub spacing: f32,
    /// Where it is written, as `file:line:column`.
    pub origin: String,
}

/// Where props belong, and how many start there.
#[derive(Clone, Debug, PartialEq)]
pub struct Habitat {
    /// Each prop is drawn from these, by weight. Never empty.
    pub props: Vec<(Id<Prop>, f32)>,
    pub abundance: Abundance,
    /// One more arrives this often.
    pub every: Option<Tick>,
    /// Empty means any.
    pub biomes: Vec<Id<Biome>>,
    /// `None` is open ground in a generated zone, and any floor in others.
    pub setting: Option<Setting>,
    /// The materials that it stands on. Empty means any.
    pub on: Vec<Id<Material>>,
    /// Degrees.
    pub slope: Option<Span<f32>>,
    /// Metres of water over the ground. 0 is dry land.
    pub depth: Option<Span<f32>>,
    /// From 0 to 1.
    pub light: Option<Span<f32>>,
    pub clumps: Option<Clumps>,
    /// The least metres, on the level, between the props that it starts with.
    pub spacing: f32,
    /// Where it is written, as `file:line:column`.
    pub origin: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// A floor under the sky.
    Open,
    /// A floor under cover.
    Cave,
    /// Hanging from cover.
    Ceiling,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clumps {
    /// The props in one. At least 1.
    pub count: Span<u32>,
    /// Metres.
    pub radius: f32,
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
    /// It takes the place of the world's in making the zone.
    pub seed: Option<u32>,
    /// The light on dry, open ground, from 0 to 1.
    pub sunlight: f32,
    /// The metres of water that halve the light.
    pub light_depth: f32,
    pub day: Option<Day>,
    pub sky: Sky,
    /// How long it runs before tick 0.
    pub warm_up: Tick,
    /// Where no biome says otherwise.
    pub water: Water,
    pub ground: Ground,
    /// It shapes [`Ground::Layers`], and takes the place of the relief of [`Ground::Biomes`].
    pub heightmap: Option<Heightmap>,
    /// They are stamped into the ground in this order, before the sea is poured.
    pub structures: Vec<Structure>,
    /// They come after the sea and the generated props, and before the props that have a voxel.
    pub sculpt: Vec<Stroke>,
    pub style: Style,
    /// Habitats that hold throughout the zone, beside those of its biomes.
    pub habitats: Vec<Habitat>,
    pub place: Vec<Placing>,
    /// More props than this are a runaway population. `None` follows from the zone's area.
    pub max_props: Option<u32>,
    /// Named voxels, sorted by name.
    pub anchors: Vec<Anchor>,
    /// The work that searches for routes share in a tick. `None` follows from the creatures.
    pub route_budget: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ground {
    /// Biomes with their weights. Never empty.
    Biomes(Vec<(Id<Biome>, f32)>),
    /// Solid materials from the surface of the zone's heightmap down. Never empty.
    Layers(Vec<Id<Material>>),
    /// The same column everywhere, from the bottom up.
    Uniform(Vec<Id<Material>>),
    /// `signs[z * size.x + x]` picks one of the columns, which run from the bottom up.
    Drawn { columns: Vec<Vec<Id<Material>>>, signs: Vec<u16> },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Structure {
    pub scene: Scene,
    /// Where the scene's root goes.
    pub at: Voxel,
    /// From facing +z towards +x.
    pub quarter_turns: u8,
    /// By palette index.
    pub materials: Vec<Id<Material>>,
}

impl Structure {
    /// It may reach out of the zone.
    pub fn bounds(&self) -> VoxelBox {
        self.scene.bounds.placed(self.at, self.quarter_turns)
    }

    /// All its voxels, where they go.
    pub fn boxes(&self) -> impl Iterator<Item = (VoxelBox, Id<Material>)> {
        self.scene.runs.iter().map(|run| {
            (run.area().placed(self.at, self.quarter_turns), self.materials[usize::from(run.index)])
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub prop: Id<Prop>,
    pub spot: Spot,
    /// What orders call it. Only with [`Spot::At`].
    pub name: Option<String>,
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

impl Zone {
    pub fn anchor(&self, name: &str) -> Option<Voxel> {
        self.anchor_index(name).map(|index| self.anchors[index].at)
    }

    /// The place of the anchor that is called so, or else of the one that was.
    pub fn anchor_index(&self, name: &str) -> Option<usize> {
        let former = || self.anchors.iter().position(|it| it.was.iter().any(|was| was == name));
        self.anchors.iter().position(|anchor| anchor.name == name).or_else(former)
    }
}

impl Zone {
    /// The seed that it is made from, in a world of this one.
    pub fn seed_in(&self, world: u64) -> u64 {
        self.seed.map_or(world, u64::from)
    }
}
