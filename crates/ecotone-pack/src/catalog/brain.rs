//! Brains and their behaviours.

use std::collections::BTreeMap;

use ecotone_core::{Id, IdSet, Span, Table, Tick};

use super::{Prop, Tactic, Tactics};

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
    /// It wanders within this many metres of its home.
    pub leash: Option<f32>,
    /// The names of the anchors that it patrols. Empty means all of its zone's.
    pub patrol: Vec<String>,
    /// It stays within this many metres of the middle of those of its species that it sees.
    pub herd: f32,
    pub store: Option<Store>,
    pub tactics: Tactics,
}

/// Where a creature keeps food for later.
#[derive(Clone, Debug, PartialEq)]
pub struct Store {
    /// Never creatures.
    pub places: IdSet<Prop>,
    /// The share of `max` that it keeps for itself when it unloads.
    pub keep: f32,
    /// How many metres off it knows of a store.
    pub range: f32,
}

/// A behaviour that a program supplies.
#[derive(Clone, Debug, PartialEq)]
pub struct CustomBehaviour {
    pub settings: BTreeMap<String, f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    /// It is in no list, and comes before all while there is an order.
    Order,
    Flee,
    Feed,
    Hunt,
    Travel,
    KeepTerritory,
    Mate,
    FollowParent,
    Store,
    Herd,
    Patrol,
    Shoal,
    Wander,
    /// These have no place in a mind's waits, which all creatures would pay for.
    Tactic(Tactic),
    Custom(Id<CustomBehaviour>),
}

impl Behaviour {
    /// All of the engine's own.
    pub const BUILT_IN: [(Self, &str); Self::COMMON.len() + Tactic::ALL.len()] = {
        let (mut all, mut index) = ([Self::COMMON[0]; _], 0);
        while index < all.len() {
            all[index] = match index.checked_sub(Self::COMMON.len()) {
                Some(tactic) => (Self::Tactic(Tactic::ALL[tactic].0), Tactic::ALL[tactic].1),
                None => Self::COMMON[index],
            };
            index += 1;
        }
        all
    };

    /// Those that are not tactics. After the first, they are in the order of a default brain.
    pub const COMMON: [(Self, &str); 13] = [
        (Self::Order, "order"),
        (Self::Flee, "flee"),
        (Self::Feed, "feed"),
        (Self::Hunt, "hunt"),
        (Self::Travel, "travel"),
        (Self::KeepTerritory, "keep_territory"),
        (Self::Mate, "mate"),
        (Self::FollowParent, "follow_parent"),
        (Self::Store, "store"),
        (Self::Herd, "herd"),
        (Self::Patrol, "patrol"),
        (Self::Shoal, "shoal"),
        (Self::Wander, "wander"),
    ];

    /// Those that a brain can list, with their names, in the order of a default brain.
    pub fn listable() -> impl Iterator<Item = (Self, &'static str)> {
        let mut all = Self::BUILT_IN;
        all.sort_by_key(|(behaviour, _)| match behaviour {
            Self::Tactic(Tactic::Sleep | Tactic::Bite) => (Self::Flee.index(), 1),
            Self::Tactic(Tactic::Approach) => (Self::Store.index(), 1),
            Self::Tactic(_) => (0, 0),
            common => (common.index(), 0),
        });
        all.into_iter().filter(|it| !matches!(it.0, Self::Order | Self::Tactic(Tactic::Stunned)))
    }

    /// Its place in [`Self::COMMON`]. All others are past the end of that.
    #[inline]
    pub const fn index(self) -> usize {
        match self {
            Self::Order => 0,
            Self::Flee => 1,
            Self::Feed => 2,
            Self::Hunt => 3,
            Self::Travel => 4,
            Self::KeepTerritory => 5,
            Self::Mate => 6,
            Self::FollowParent => 7,
            Self::Store => 8,
            Self::Herd => 9,
            Self::Patrol => 10,
            Self::Shoal => 11,
            Self::Wander => 12,
            Self::Tactic(_) | Self::Custom(_) => Self::COMMON.len(),
        }
    }

    pub fn name(self, custom: &Table<CustomBehaviour>) -> &str {
        match self {
            Self::Custom(id) => custom.name(id),
            Self::Tactic(tactic) => tactic.name(),
            built_in => Self::COMMON[built_in.index()].1,
        }
    }
}
