//! The state that only a few props of a zone have a part in, by their serials.

use std::collections::BTreeMap;

use ecotone_core::{Id, Tick, Vec3, Voxel};
use ecotone_pack::catalog::Zone;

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
    /// The doors that are open, with the tick at which they close.
    pub open_doors: BTreeMap<u64, Tick>,
    /// A name outlives its prop, so that an order to the dead is told from a misspelt one.
    pub names: BTreeMap<String, u64>,
    /// The work that searches for routes have done beyond their budget so far.
    pub route_debt: u64,
}
