//! Everything placed is a prop.

use ecotone_core::{Id, IdSet, Span, Tick, VoxelBox};

use super::{Diet, Growth, Holding, Reproduction, Shelter, Species};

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
    /// Sorted by resource.
    pub inventory: Vec<Holding>,
    pub diet: Option<Diet>,
    /// The bigger creatures that hunt it.
    pub predators: IdSet<Prop>,
    pub growth: Option<Growth>,
    /// `None` also for `mode = "none"`, and for a male whose mode is sexual.
    pub reproduction: Option<Reproduction>,
    /// What it leaves when it dies.
    pub drops: Option<Id<Prop>>,
    pub territory: Option<Territory>,
    pub shelter: Option<Shelter>,
    pub brain: Brain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    Static,
    Dynamic,
    Walk,
}

impl Movement {
    /// Whether it moves by its own will.
    pub fn is_creature(self) -> bool {
        self == Self::Walk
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

#[derive(Clone, Debug, PartialEq)]
pub struct Brain {
    /// The first that applies runs. Empty for a prop that is not a creature.
    pub behaviours: Vec<Behaviour>,
    /// The longest that it goes without reconsidering. At least 1.
    pub think: Tick,
    /// It flees a predator that is within this many metres, and in sight.
    pub wary: f32,
    /// The longest stroll, in metres.
    pub roam: f32,
    /// The pause after a stroll.
    pub rest: Span<Tick>,
    /// The young catch up with a parent that is more than this many metres away.
    pub follow: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Flee,
    Feed,
    Hunt,
    KeepTerritory,
    Mate,
    FollowParent,
    Wander,
}

impl Behaviour {
    /// In the order of a default brain.
    pub const ALL: [Self; 7] = [
        Self::Flee,
        Self::Feed,
        Self::Hunt,
        Self::KeepTerritory,
        Self::Mate,
        Self::FollowParent,
        Self::Wander,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Flee => "flee",
            Self::Feed => "feed",
            Self::Hunt => "hunt",
            Self::KeepTerritory => "keep_territory",
            Self::Mate => "mate",
            Self::FollowParent => "follow_parent",
            Self::Wander => "wander",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|behaviour| behaviour.name() == name)
    }
}
