//! Going to where an enemy was, or to a friend who fights.

use ecotone_core::{Purpose, TICKS_PER_SECOND, Tick, math};

use super::{Approach, Gait, Plan, Senses, pause_for, plan};
use crate::state::fray::{Fighter, Maneuver};
use crate::state::{Act, Memory, Source};

const LOOK_AROUND: Purpose = Purpose::named("look around");

/// How often it turns while it looks around.
const TURN_EVERY: Tick = TICKS_PER_SECOND / 2;

/// Once it has arrived, it goes on looking within this many metres of the spot.
const SAME_PLACE: f32 = 6.0;

pub(super) fn help(senses: &mut Senses, me: &Fighter, is_running: bool) -> Option<Plan> {
    let (friend, kind) = (me.rally?, senses.kind);
    let is_close = (friend - senses.at).level_length() <= kind.brain.tactics.close;
    match (!is_close).then(|| senses.approach(friend, kind.sprint, is_running.then_some(1))) {
        Some(Approach::Going(gait)) => Some(plan(gait)),
        _ => Some(pause_for(Maneuver::Join)),
    }
}

/// It goes to the spot, or stays where it is if there is no way, looks around, and forgets.
pub(super) fn investigate(
    senses: &mut Senses,
    me: &Fighter,
    memory: Option<Memory>,
) -> Option<Plan> {
    let (now, kind) = (senses.world.now, senses.kind);
    let spot = me.quarry().filter(|it| it.source != Source::Seeing)?.at;
    let looking = memory.filter(|memory| memory.until != 0);
    if (looking.is_none() || (spot - senses.at).level_length() > SAME_PLACE)
        && let Approach::Going(gait) = senses.approach(spot, kind.speed, memory.map(|_| 0))
    {
        return Some(plan(gait));
    }
    let memory =
        looking.unwrap_or(Memory { until: now + kind.brain.tactics.search, ..Memory::BLANK });
    if memory.until <= now {
        return Some(pause_for(Maneuver::Forget));
    }
    let degrees = math::atan2(senses.heading.x, senses.heading.z).to_degrees();
    let way = math::heading(degrees + 60.0 + 60.0 * senses.random(LOOK_AROUND).unit());
    let plan = Plan::new(Gait::Stand, memory).again_in(TURN_EVERY.min(memory.until - now));
    Some(plan.doing(Act::Fight(Maneuver::Turn(way))))
}
