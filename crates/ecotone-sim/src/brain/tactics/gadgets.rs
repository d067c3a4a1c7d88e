//! Throwing gadgets, and setting them.

use ecotone_core::units::SECONDS_PER_TICK;
use ecotone_core::{Id, TICKS_PER_SECOND, Tick, Vec3, Voxel};
use ecotone_pack::catalog::{Gadget, Prop};

use super::{Approach, Plan, Senses, pause_for, plan};
use crate::state::fray::{Fighter, Maneuver, Spell, Threat};
use crate::state::{FASTEST, Flight, GRAVITY, Search, Source};

/// How often it looks for a throw.
const LOOK_EVERY: Tick = TICKS_PER_SECOND;

/// The times of flight that it tries, against that of a throw at 45 degrees.
const LOFTS: [f32; 4] = [1.0, 0.6, 1.4, 0.3];

/// A throw is good if the gadget goes off within this many metres of its mark.
const NEAR_ENOUGH: f32 = 1.5;

/// How far ahead it follows a gadget's flight.
const FORESIGHT: Tick = 5 * TICKS_PER_SECOND;

/// It throws at an enemy that it sees behind cover, or has just known to be where it cannot see.
pub(super) fn grenade(senses: &mut Senses, me: &Fighter) -> Option<Plan> {
    let (world, kind, now) = (senses.world, senses.kind, senses.world.now);
    let (catalog, tactics) = (&*world.rules.catalog, &kind.brain.tactics);
    let is_fresh = |since| now <= since + tactics.lie_low && !me.is(Spell::Throwing, now);
    let enemy = me.quarry().filter(|it| it.source != Source::Heard && is_fresh(it.since))?;
    if !senses.is_turn(LOOK_EVERY) {
        return None;
    }
    let (id, gadget) = me.gadgets(catalog).find(|it| it.1.is_thrown && it.1.danger() > 0.0)?;
    let safe = gadget.danger() + tactics.clearance;
    let endangers_a_friend = |at: Vec3| {
        let members = kind.pawn.faction.map(|faction| &catalog.factions[faction].members);
        let is_creature = |slot| world.kind(slot).movement.is_creature();
        at.distance_squared(senses.at) <= safe * safe
            || members
                .is_some_and(|it| world.nearest(Search::new(at, safe, it), is_creature).is_some())
    };
    if endangers_a_friend(enemy.at) {
        return None;
    }
    let (theirs, spot) = (&world.rules[enemy.kind?], enemy.at.voxel());
    let threat = Threat::posed_by(kind, senses.at);
    if world.shelter(theirs, spot, &threat).is_none() && world.has_view(theirs, spot, &threat) {
        return None;
    }
    let (velocity, lands) = throw_at(senses, id, gadget, enemy.at)?;
    (!endangers_a_friend(lands)).then(|| pause_for(Maneuver::Throw { gadget: id, velocity }))
}

/// It goes to its brain's `breach` anchor, and sets a charge there. It does so once.
pub(super) fn breach(senses: &mut Senses, me: &Fighter, is_running: bool) -> Option<Plan> {
    let world = senses.world;
    let at = world.fray.breaches[world.props.kind(senses.me).index()]?;
    let (id, _) = me.gadgets(&world.rules.catalog).find(|it| !it.1.is_thrown)?;
    (!me.is(Spell::Breached, world.now)).then(|| deliver(senses, id, at, is_running))?
}

/// Gets a gadget to a voxel: by a throw as soon as there is one, or by carrying it there.
pub(super) fn deliver(
    senses: &mut Senses,
    id: Id<Prop>,
    at: Voxel,
    is_running: bool,
) -> Option<Plan> {
    let gadget = senses.world.rules[id].pawn.gadget.as_ref()?;
    let mark = senses.spot(at).min.floor_centre();
    if let Some((velocity, _)) =
        gadget.is_thrown.then(|| throw_at(senses, id, gadget, mark)).flatten()
    {
        return Some(pause_for(Maneuver::Throw { gadget: id, velocity }));
    }
    match senses.approach(mark, senses.kind.sprint, is_running.then_some(0)) {
        Approach::Going(gait) => Some(plan(gait)),
        Approach::There if (mark - senses.at).level_length() < 2.5 => {
            Some(pause_for(Maneuver::Set(id)))
        }
        _ => None,
    }
}

/// A velocity that has a gadget go off near a mark, and where that is. It tries throws out in its
/// head, by the very physics that will fly them.
fn throw_at(senses: &Senses, id: Id<Prop>, gadget: &Gadget, mark: Vec3) -> Option<(Vec3, Vec3)> {
    let (world, hand) = (senses.world, senses.kind.eyes(senses.at));
    let distance = Some((mark - hand).level_length()).filter(|&it| it <= gadget.range)?;
    let lands = |velocity| {
        let row = &world.rules[id];
        let mut flight = Flight::new(world.terrain, row.plane(), row.physics, hand, velocity);
        for _ in 0..=gadget.timer.unwrap_or(FORESIGHT).min(FORESIGHT) {
            let before = flight.at;
            flight.advance(|at| Some(world.current(at)));
            if flight.at == before || (gadget.on_impact && flight.has_struck) {
                break;
            }
        }
        flight.at
    };
    let lift = Vec3::new(0.0, 0.5, 0.0);
    LOFTS.into_iter().find_map(|loft| {
        let (seconds, mut aim) = (loft * (2.0 * distance.max(2.0) / GRAVITY).sqrt(), mark);
        let rise = Vec3::new(0.0, GRAVITY * (seconds + SECONDS_PER_TICK) / 2.0, 0.0);
        (0..3).find_map(|_| {
            let velocity = (aim - hand) * seconds.recip() + rise;
            let end = (velocity.length_squared() < FASTEST * FASTEST).then(|| lands(velocity))?;
            // It will slide or bounce on by about as much again.
            aim = aim + Vec3 { y: 0.0, ..mark - end } * 0.7;
            let is_near = end.distance_squared(mark) <= NEAR_ENOUGH * NEAR_ENOUGH;
            (is_near && world.is_exposed(end + lift, mark + lift)).then_some((velocity, end))
        })
    })
}
