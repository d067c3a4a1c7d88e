//! Ways between zones.

use ecotone_core::{Id, Voxel};

use super::Zone;

#[derive(Clone, Debug, PartialEq)]
pub struct Portal {
    /// The two anchors that it joins.
    pub ends: Vec<(Id<Zone>, Voxel)>,
}
