//! The state that only a few props of a zone have a part in, by their serials.

use std::collections::{BTreeMap, BTreeSet};

use ecotone_core::{Id, Tick, Vec3, Voxel};
use ecotone_pack::catalog::{Behaviour, Zone};

use super::Journey;

/// Where an order sends a creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Voxel(Voxel),
    /// In another zone than the one that the creature is in.
    Abroad(Id<Zone>, Voxel),
    /// Wherever the prop with this serial is.
    Prop(u64),
}

#[derive(Default)]
pub(crate) struct Affairs {
    /// The props that fall, fly or roll, with their metres a second.
    pub falling: BTreeMap<u64, Vec3>,
    pub orders: BTreeMap<u64, Destination>,
    pub journeys: BTreeMap<u64, Journey>,
    /// The creatures that a game moves.
    pub steered: BTreeSet<u64>,
    /// The creatures that run only one behaviour, with the tick at which that ends.
    pub forced: BTreeMap<u64, (Behaviour, Tick)>,
    /// The quarter of an hour that it is, from midnight, in a zone that has days.
    pub quarter: Option<u8>,
    /// The doors that are open, with the tick at which they close.
    pub open_doors: BTreeMap<u64, Tick>,
    /// A name outlives its prop, so that an order to the dead is told from a misspelt one.
    pub names: BTreeMap<String, u64>,
    /// For the props that were born of two: the mate of the one that bore them.
    pub fathers: BTreeMap<u64, u64>,
    /// The work that searches for routes have done beyond their budget so far.
    pub route_debt: u64,
}

impl Affairs {
    /// The middle of the quarter of an hour that it is.
    #[inline]
    pub fn hour(&self) -> Option<f32> {
        self.quarter.map(|quarter| (f32::from(quarter) + 0.5) / 4.0)
    }

    /// Drops all that a creature was told to do.
    pub fn forget(&mut self, serial: u64) {
        self.orders.remove(&serial);
        self.journeys.remove(&serial);
        self.steered.remove(&serial);
        self.forced.remove(&serial);
    }
}
