//! Strolling and resting, when nothing else applies. A hungry creature searches instead.

use ecotone_core::Purpose;

use super::{Gait, Plan, Senses, Verdict};
use crate::state::Memory;

const WANDER: Purpose = Purpose::named("wander");

/// The strolls that it considers, each shorter than the last, before it stays where it is.
const TRIES: u32 = 6;

pub(super) fn wander(senses: &mut Senses, memory: Option<Memory>) -> Verdict {
    let (now, brain) = (senses.world.now, &senses.kind.brain);
    let is_searching = senses.hunger != 0;
    if let Some(memory) = memory.filter(|_| senses.is_walking) {
        return Plan::new(Gait::Continue, memory).run();
    }
    let mut random = senses.random(WANDER);
    if let Some(mut rest) = memory.filter(|_| !is_searching) {
        if rest.until == 0 {
            rest.until = now + random.within(brain.rest);
        }
        if now < rest.until {
            return Plan::new(Gait::Stand, rest).again_in(rest.until - now).run();
        }
    }
    for attempt in 0..TRIES {
        let reach = brain.roam * (1.0 - attempt as f32 / TRIES as f32 * 0.9);
        // A search holds its course where it can, and so covers new ground.
        let offset = if is_searching && attempt < 2 {
            senses.heading * (reach * 0.7) + random.in_disc(reach * 0.3)
        } else {
            random.in_disc(reach)
        };
        if senses.route_along(offset) {
            return Plan::new(Gait::Go(senses.kind.speed), Memory::BLANK).run();
        }
    }
    Plan::new(Gait::Stand, Memory::BLANK).run()
}
