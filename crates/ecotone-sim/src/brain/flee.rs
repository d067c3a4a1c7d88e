//! Getting away from a predator: into shelter if there is some, and otherwise just away.

use ecotone_core::Purpose;

use super::{Gait, Plan, Senses, Verdict};
use crate::state::{Memory, Search};

const FLEE: Purpose = Purpose::named("flee");

/// Once running, it wants this much more distance than what alarmed it, so that it does not dither.
const SAFE: f32 = 1.25;

#[inline]
pub(super) fn flee(senses: &mut Senses, memory: Option<Memory>) -> Verdict {
    let (world, kind) = (senses.world, senses.kind);
    let wary = kind.brain.wary.min(kind.sight) * if memory.is_some() { SAFE } else { 1.0 };
    let Some(threat) = world.nearest(Search::new(senses.at, wary, &kind.predators), |_| true)
    else {
        return Verdict::Pass;
    };
    let plan = |gait| Plan::new(gait, Memory::of(world.props.handle(threat))).run();
    if let Some(shelter) = &kind.shelter {
        if world.is_sheltered(senses.me) {
            // A predator that lingers must not starve it where it hides.
            return if senses.hunger == 0 { plan(Gait::Stand) } else { Verdict::Pass };
        }
        let danger = world.position(threat);
        let is_nearer_to_me = |me: &Senses, cover| {
            let cover = world.position(cover);
            cover.distance_squared(me.at) < cover.distance_squared(danger)
        };
        if senses.seek(Search::new(senses.at, kind.sight, &shelter.near), is_nearer_to_me).is_some()
        {
            return plan(Gait::Go(kind.sprint));
        }
    }
    // With no way out, it gets on with its life.
    if senses.route_away_from(threat, FLEE) { plan(Gait::Go(kind.sprint)) } else { Verdict::Pass }
}
