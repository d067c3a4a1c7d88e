//! What a brain asks for. Brains think in parallel, and their intents resolve in a fixed order.

use ecotone_pack::catalog::Behaviour;

use super::Handle;
use super::fray::Maneuver;

#[derive(Clone, Copy)]
pub(crate) struct Intent {
    /// Each actor has at most one intent a tick.
    pub actor: Handle,
    /// The behaviour that ran before and the one that runs now, if they differ.
    pub change: Option<[Option<Behaviour>; 2]>,
    pub found_no_route: bool,
    pub act: Option<Act>,
}

#[derive(Clone, Copy)]
pub(crate) enum Act {
    Bite(Handle),
    Kill(Handle),
    /// Bites to hurt, and not to eat.
    Wound(Handle),
    Mate(Handle),
    /// Puts what it can spare into a store.
    Unload(Handle),
    /// Its order is over, because it is there or its destination is no more.
    EndOrder {
        has_arrived: bool,
    },
    Fight(Maneuver),
}

impl Act {
    pub fn target(self) -> Option<Handle> {
        match self {
            Self::Bite(it)
            | Self::Kill(it)
            | Self::Wound(it)
            | Self::Mate(it)
            | Self::Unload(it) => Some(it),
            Self::EndOrder { .. } | Self::Fight(_) => None,
        }
    }
}
