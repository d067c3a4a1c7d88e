//! What a brain asks for. Brains think in parallel, and their intents resolve in a fixed order.

use ecotone_pack::catalog::Behaviour;

use super::Handle;

#[derive(Clone, Copy)]
pub(crate) struct Intent {
    /// Each actor has at most one intent a tick.
    pub actor: Handle,
    /// The behaviour that ran before and the one that runs now, if they differ.
    pub change: Option<[Option<Behaviour>; 2]>,
    pub act: Option<Act>,
}

#[derive(Clone, Copy)]
pub(crate) enum Act {
    Bite(Handle),
    Kill(Handle),
    Mate(Handle),
}

impl Act {
    pub fn target(self) -> Handle {
        let (Self::Bite(target) | Self::Kill(target) | Self::Mate(target)) = self;
        target
    }
}
