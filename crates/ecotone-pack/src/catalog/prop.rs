//! Everything placed is a prop.

use ecotone_core::{Id, IdSet, Span, VoxelBox};

use super::{
    Brain, Diet, Gene, Growth, Holding, Pawn, Play, Reproduction, Shelter, Species, Swimming,
    Toughness,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Prop {
    pub species: Id<Species>,
    pub movement: Movement,
    /// Its longest dimension, in metres.
    pub size: f32,
    /// The voxels of headroom that it needs.
    pub height: u8,
    /// Solid voxels, relative to its root. Empty for a walker.
    pub volume: Vec<VoxelBox>,
    /// Metres a second.
    pub speed: f32,
    /// Metres a second, when it flees or chases.
    pub sprint: f32,
    /// Metres.
    pub sight: f32,
    /// The voxels that one step may go up.
    pub climb: u8,
    /// The voxels that one step may go down.
    pub drop: u8,
    /// The voxels of water that it may stand in.
    pub wade: u8,
    /// A swimmer's width, in metres.
    pub girth: f32,
    /// The depths at which a static prop hangs in open water.
    pub suspended: Option<Span<f32>>,
    /// sRGB.
    pub glow: Option<[u8; 3]>,
    /// The share of its sight that it keeps in the dark.
    pub dark_sight: f32,
    /// Degrees.
    pub field_of_view: f32,
    /// Whether its volume lets sight through.
    pub see_through: bool,
    /// Whether its volume opens for those who open doors.
    pub door: bool,
    pub opens_doors: bool,
    pub physics: Physics,
    /// Sorted by resource.
    pub inventory: Vec<Holding>,
    pub diet: Option<Diet>,
    /// The bigger creatures that hunt it, and the armed ones that attack it.
    pub predators: IdSet<Prop>,
    pub growth: Option<Growth>,
    /// `None` also for `mode = "none"`, and for a male whose mode is sexual.
    pub reproduction: Option<Reproduction>,
    /// What it leaves when it dies.
    pub drops: Option<Id<Prop>>,
    pub territory: Option<Territory>,
    pub shelter: Option<Shelter>,
    /// In the order of the traits.
    pub genes: Vec<Gene>,
    /// It matters only to a swimmer.
    pub swim: Swimming,
    pub play: Play,
    pub brain: Brain,
    pub toughness: Toughness,
    pub pawn: Pawn,
}

impl Prop {
    /// Whether a shot does anything to it.
    pub fn can_be_hit(&self) -> bool {
        self.toughness.health.is_some() || self.pawn.gadget.as_ref().is_some_and(|it| it.when_shot)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    Static,
    Dynamic,
    Walk,
    Swim,
}

impl Movement {
    /// Whether it moves by its own will.
    pub fn is_creature(self) -> bool {
        matches!(self, Self::Walk | Self::Swim)
    }
}

/// Of two rivals within the radius, the younger moves away and does not breed.
#[derive(Clone, Debug, PartialEq)]
pub struct Territory {
    /// Metres.
    pub radius: f32,
    /// The props of its species that have a territory and are not of the other sex.
    pub rivals: IdSet<Prop>,
}

/// How a dynamic prop moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Physics {
    /// The share of its speed that it keeps when it hits something.
    pub bounce: f32,
    /// From 0, which stops at once, to 1, which rolls down any slope.
    pub roll: f32,
    /// Against water's. Under 1 it floats.
    pub density: f32,
}
