//! Biting, being drawn to things, and sleeping.

use ecotone_core::Tick;

use super::{Gait, Plan, Senses};
use crate::state::fray::Spell;
use crate::state::{Act, Memory, Search, Slot};

/// Within this many metres it corrects its aim often.
const CLOSE: f32 = 4.0;

pub(super) fn sleep(senses: &Senses) -> Option<Plan> {
    let hour = senses.world.affairs.hour()?;
    (!senses.kind.play.is_awake(hour)).then(|| Plan::new(Gait::Stand, Memory::BLANK))
}

/// Runs at the nearest foe that it sees. Between bites a walker keeps close, and a fish veers off.
pub(super) fn bite(senses: &mut Senses, memory: Option<Memory>) -> Option<Plan> {
    let (world, kind) = (senses.world, senses.kind);
    let is_ready =
        world.fray.fighters.get(senses.me).is_none_or(|it| !it.is(Spell::Readying, world.now));
    kind.play.bite.filter(|_| is_ready || !senses.swims())?;
    let search = Search::new(senses.at, senses.sight, &kind.pawn.foes).except(senses.me);
    let victim = world.nearest(search, |it| is_known(senses, memory, it))?;
    let memory = Memory::of(world.props.handle(victim));
    if senses.touches(victim)
        || senses.is_in(senses.beside(victim)) && !world.kind(victim).movement.is_creature()
    {
        let plan = Plan::new(Gait::Stand, memory).again_in(2);
        return Some(if is_ready { plan.doing(Act::Wound(memory.target)) } else { plan });
    }
    let again_in = if senses.distance_to(victim) < CLOSE { 2 } else { Tick::MAX };
    senses.route_to(victim).then(|| Plan::new(Gait::Go(kind.sprint), memory).again_in(again_in))
}

pub(super) fn approach(senses: &mut Senses, memory: Option<Memory>) -> Option<Plan> {
    let (world, kind) = (senses.world, senses.kind);
    let search = Search::new(senses.at, senses.sight, &kind.play.drawn_to).except(senses.me);
    let lure = world.nearest(search, |it| is_known(senses, memory, it))?;
    // Once on its way, it goes well inside the distance that set it off.
    let near_enough = kind.brain.follow * if memory.is_some() { 0.5 } else { 1.0 };
    (senses.distance_to(lure) > near_enough.max(0.75) && senses.route_to(lure))
        .then(|| Plan::new(Gait::Go(kind.speed), Memory::of(world.props.handle(lure))))
}

/// It does not forget the one that it is after for losing sight of it.
fn is_known(senses: &Senses, memory: Option<Memory>, other: Slot) -> bool {
    memory.is_some_and(|it| it.target == senses.world.props.handle(other)) || senses.sees(other)
}
