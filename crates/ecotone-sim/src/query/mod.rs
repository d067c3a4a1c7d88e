//! A game's questions about a zone. Nothing here changes it, and no step depends on an answer.

mod bodies;
mod cast;
mod convex;
mod ground;
mod line;
mod search;
mod solids;

use ecotone_core::Id;
use ecotone_pack::catalog;

pub use bodies::Builds;
pub use cast::{Cast, Filter, Hit, Layers, Struck};
pub use search::Region;
pub use solids::Volume;

use crate::state::{Lookout, Slot, Zone};
use crate::{PropView, World};

/// A zone that is being asked.
#[derive(Clone, Copy)]
pub struct Query<'a> {
    zone: &'a Zone,
    lookout: Lookout<'a>,
    builds: &'a Builds,
}

impl World {
    /// `builds` has to be made from this world's catalog.
    pub fn query<'a>(&'a self, zone: Id<catalog::Zone>, builds: &'a Builds) -> Query<'a> {
        let zone = &self.zones[zone.index()];
        Query { zone, lookout: zone.lookout(&self.rules), builds }
    }
}

impl<'a> Query<'a> {
    fn view(&self, slot: Slot) -> PropView<'a> {
        PropView { rules: self.lookout.rules, zone: self.zone, slot }
    }

    fn admits(&self, filter: Filter, slot: Slot) -> bool {
        let head = self.zone.props.head(slot);
        filter.kinds.is_none_or(|kinds| kinds.contains(head.kind))
            && !filter.ignored.contains(&head.serial)
    }
}
