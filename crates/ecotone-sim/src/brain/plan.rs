//! What a behaviour answers.

use ecotone_core::Tick;

use crate::state::{Act, Memory};

pub(super) enum Verdict {
    /// It does not apply now.
    Pass,
    /// It does not apply, and need not be asked again for this long.
    Wait(Tick),
    /// It would apply, but there is no way there. It is asked ever less often until there is.
    NoRoute,
    Run(Plan),
}

#[derive(Clone, Copy)]
pub(super) enum Gait {
    Stand,
    /// Keeps to the route that it is on.
    Continue,
    /// Takes the route that its senses found or asked for last, at this many metres a second.
    Go(f32),
}

pub(super) struct Plan {
    pub gait: Gait,
    pub memory: Memory,
    pub act: Option<Act>,
    /// The brain's `think` caps this. Arriving or being blocked also brings a new thought.
    pub again_in: Tick,
}

impl Plan {
    pub fn new(gait: Gait, memory: Memory) -> Self {
        Self { gait, memory, act: None, again_in: Tick::MAX }
    }

    /// Stands on, if the pause that the behaviour remembers is not over.
    #[inline]
    pub fn rest_of_pause(memory: Option<Memory>, now: Tick) -> Option<Self> {
        let pause = memory.filter(|memory| now < memory.until)?;
        Some(Self::new(Gait::Stand, pause).again_in(pause.until - now))
    }

    pub fn doing(self, act: Act) -> Self {
        Self { act: Some(act), ..self }
    }

    pub fn again_in(self, ticks: Tick) -> Self {
        Self { again_in: ticks, ..self }
    }

    pub fn run(self) -> Verdict {
        Verdict::Run(self)
    }
}
