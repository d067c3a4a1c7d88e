//! Attacking and charging. A pawn fires while one of these runs and it sees its enemy.

use super::{Approach, Plan, Senses, cover, plan, stand};
use crate::state::fray::{Fighter, Maneuver, Spell};
use crate::state::{Act, Source};

/// It stands and fires. It walks up to an enemy that is out of range, and steps out from a wall.
pub(super) fn attack(senses: &mut Senses, me: &Fighter, is_running: bool) -> Option<Plan> {
    let enemy = me.quarry().filter(|_| senses.has_rounds(me))?;
    if enemy.source != Source::Seeing {
        let spot = cover::firing_step(senses, me)?;
        return match senses.approach(
            spot.floor_centre(),
            senses.kind.speed,
            is_running.then_some(0),
        ) {
            Approach::Going(gait) => Some(plan(gait)),
            Approach::There => {
                Some(stand().doing(Act::Fight(Maneuver::Turn(enemy.at - senses.at))))
            }
            Approach::NoWay => None,
        };
    }
    if senses.can_shoot(me, enemy) {
        return Some(stand());
    }
    let Approach::Going(gait) =
        senses.approach(enemy.at, senses.kind.speed, is_running.then_some(2))
    else {
        return None;
    };
    Some(Plan { act: me.cover.map(|_| Act::Fight(Maneuver::LeaveCover)), ..plan(gait) })
}

/// It runs at an enemy whose spot it knows, and fires on the way.
pub(super) fn charge(senses: &mut Senses, me: &Fighter, is_running: bool) -> Option<Plan> {
    let (now, tactics) = (senses.world.now, &senses.kind.brain.tactics);
    let is_moved = tactics.is_eager || me.is(Spell::Spurred, now);
    let enemy =
        me.quarry().filter(|it| is_moved && it.source != Source::Heard && senses.has_rounds(me))?;
    let is_close = (enemy.at - senses.at).level_length() <= tactics.close;
    match (is_close, enemy.source == Source::Seeing) {
        (true, true) if senses.can_shoot(me, enemy) => return Some(stand()),
        (true, false) => return None,
        _ => {}
    }
    match senses.approach(enemy.at, senses.kind.sprint, is_running.then_some(2)) {
        Approach::Going(gait) => Some(plan(gait)),
        _ => None,
    }
}
