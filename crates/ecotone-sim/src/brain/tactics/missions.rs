//! Orders to attack, and to use a gadget.

use ecotone_pack::catalog::Item;
use ecotone_terrain::Plane;

use super::{Approach, Plan, Senses, Verdict, gadgets, pause_for, plan, stand};
use crate::state::fray::{Fighter, Maneuver, Mission};
use crate::state::{Memory, Source};

/// `None` if it has no such order. While there is no way, the rest of the brain runs.
#[inline]
pub(in crate::brain) fn obey(senses: &mut Senses, memory: Option<Memory>) -> Option<Verdict> {
    let me = senses.world.fray.fighters.get(senses.me)?;
    let plan = follow(senses, me, me.mission?, memory.is_some());
    Some(plan.map_or(Verdict::NoRoute, Plan::run))
}

fn follow(senses: &mut Senses, me: &Fighter, mission: Mission, is_running: bool) -> Option<Plan> {
    let (world, kind) = (senses.world, senses.kind);
    let end = |is_done| Some(pause_for(Maneuver::EndMission { is_done }));
    let goal = match mission {
        Mission::Use { gadget, at } if me.kit.iter().any(|it| it.item == Item::Gadget(gadget)) => {
            return gadgets::deliver(senses, gadget, at, is_running);
        }
        Mission::Use { .. } => return end(false),
        Mission::Attack => match &me.contact {
            Some(enemy) if !world.props.is_alive(enemy.who) => return end(true),
            Some(enemy) if enemy.source == Source::Seeing && senses.can_shoot(me, enemy) => {
                return Some(stand());
            }
            Some(enemy) if matches!(enemy.source, Source::Seeing | Source::Told) => enemy.at,
            _ => return end(false),
        },
        Mission::Barrage { at, was_solid } => {
            let distance =
                Mission::aim(at, was_solid).distance_squared(kind.eyes(senses.at)).sqrt();
            if was_solid && !world.terrain.is(Plane::Blocked, at) {
                return end(true);
            } else if me.weapon_for(&world.rules.catalog, distance).is_some() {
                return Some(stand());
            }
            at.floor_centre()
        }
    };
    match senses.has_rounds(me).then(|| senses.approach(goal, kind.sprint, is_running.then_some(2)))
    {
        Some(Approach::Going(gait)) => Some(plan(gait)),
        // It has not had a look yet, or it would know whether it needs a way.
        Some(Approach::There | Approach::NoWay)
            if me
                .contact
                .is_some_and(|it| it.source == Source::Told && world.now <= it.since + 1) =>
        {
            Some(stand().again_in(1))
        }
        Some(Approach::NoWay) if !me.is_fixated() => None,
        _ => end(false),
    }
}
