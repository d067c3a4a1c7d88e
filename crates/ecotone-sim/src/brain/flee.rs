//! Getting away from a predator: into shelter if there is some, and otherwise just away.

use ecotone_core::Purpose;
use ecotone_pack::catalog::Trait;

use super::{Gait, Plan, Senses, Verdict};
use crate::state::{Memory, Search};

const FLEE: Purpose = Purpose::named("flee");

/// Once running, it wants this much more distance than what alarmed it, so that it does not dither.
const SAFE: f32 = 1.25;

/// Starving, it lets a predator come this much nearer. Otherwise it would run until it died of hunger
/// wherever it cannot get out of sight.
const STARVING_CAUTION: f32 = 0.3;

#[inline]
pub(super) fn flee(senses: &mut Senses, memory: Option<Memory>) -> Verdict {
    let (world, kind) = (senses.world, senses.kind);
    let caution = if is_starving(senses) { STARVING_CAUTION } else { 1.0 };
    let nerve = kind.gene(world.props.genome(senses.me), Trait::Aggression);
    // One that is wary as far as it sees stays so when its genes let it see farther.
    let alarm = if kind.brain.wary < kind.sight { kind.brain.wary } else { senses.sight };
    let wary =
        (alarm / nerve).min(senses.sight) * caution * if memory.is_some() { SAFE } else { 1.0 };
    // It does not forget the one that it runs from for losing sight of it.
    let is_known = |threat| {
        memory.is_some_and(|it| it.target == world.props.handle(threat)) || senses.sees(threat)
    };
    let Some(threat) = world.nearest(Search::new(senses.at, wary, &kind.predators), is_known)
    else {
        return Verdict::Pass;
    };
    let plan = |gait| Plan::new(gait, Memory::of(world.props.handle(threat))).run();
    if let Some(shelter) = &kind.shelter {
        if world.is_sheltered(senses.me) {
            // A predator that lingers must not starve it where it hides.
            // A fish never hangs still for long: it swims on, and comes back if it has to.
            return if senses.hunger == 0 && !senses.swims() {
                plan(Gait::Stand)
            } else {
                Verdict::Pass
            };
        }
        let danger = world.position(threat);
        let is_nearer_to_me = |me: &Senses, cover| {
            let cover = world.position(cover);
            cover.distance_squared(me.at) < cover.distance_squared(danger)
        };
        if senses
            .seek(Search::new(senses.at, senses.sight, &shelter.near), is_nearer_to_me)
            .is_some()
        {
            return plan(Gait::Go(kind.sprint));
        }
    }
    // With no way out, it gets on with its life.
    if senses.route_away_from(threat, FLEE) { plan(Gait::Go(kind.sprint)) } else { Verdict::Pass }
}

/// Whether less than a quarter is left of something that it burns and is hungry for.
fn is_starving(senses: &Senses) -> bool {
    senses.kind.inventory.iter().enumerate().any(|(place, holding)| {
        senses.hunger >> place & 1 == 1
            && holding.rate < 0
            && senses.world.amount(senses.me, place) < holding.max / 4
    })
}
