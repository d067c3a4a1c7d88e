//! A swimmer with no errand. Its fins do the exploring and the following; its brain says which,
//! and turns it back when it strays.

use ecotone_core::{Purpose, TICKS_PER_SECOND, Tick, Vec3, VoxelBox};
use ecotone_terrain::Plane;

use super::{Gait, Plan, Senses, Verdict};
use crate::state::Memory;

const SHOAL: Purpose = Purpose::named("shoal");

/// The usual length of a spell of following and one of going its own way, together.
const ATTENTION: f32 = 20.0 * TICKS_PER_SECOND as f32;

/// It is back once it is within this share of its leash.
const WELL_INSIDE: f32 = 0.5;

/// Follows the nearest fish ahead, for spells, with spells between in which it does not care to.
#[inline]
pub(super) fn shoal(senses: &mut Senses, memory: Option<Memory>) -> Verdict {
    let (now, wish) = (senses.world.now, senses.kind.swim.shoal);
    if !senses.has_company || senses.is_walking || strays(senses, 1.0) {
        return Verdict::Pass;
    }
    if let Some(spell) = memory.filter(|spell| now < spell.until) {
        return Plan::new(Gait::Stand, spell).run();
    }
    let mut random = senses.random(SHOAL);
    let (is_inclined, ticks) = (random.chance(wish), 1 + (ATTENTION * random.unit()) as Tick);
    if is_inclined {
        Plan::new(Gait::Stand, Memory { until: now + ticks, ..Memory::BLANK }).run()
    } else {
        Verdict::Wait(ticks)
    }
}

#[inline]
pub(super) fn explore(senses: &mut Senses, memory: Option<Memory>) -> Verdict {
    let is_returning = memory.is_some() && senses.is_walking;
    if strays(senses, if is_returning { WELL_INSIDE } else { 1.0 }) {
        let home = VoxelBox::single(senses.world.props.life(senses.me).home);
        if !senses.has_reached(home)
            && let Some(gait) = senses.go(home, is_returning)
        {
            return Plan::new(gait, Memory::BLANK).run();
        }
    }
    Plan::new(Gait::Stand, Memory::BLANK).run()
}

/// Whether it is about to be beyond this share of its leash, or in water of the wrong depth when
/// that of its home is right.
#[inline]
fn strays(senses: &Senses, share: f32) -> bool {
    let (world, kind, at) = (senses.world, senses.kind, senses.at);
    let home = || world.props.life(senses.me).home;
    let is_off_leash = kind.brain.leash.is_some_and(|leash| {
        let turning = kind.speed * (0.5 + 1.0 / kind.swim.turn.to_radians());
        let ahead: Vec3 = at + senses.heading * turning.min(leash / 2.0);
        (ahead - kind.seat(home())).length() > leash * share
    });
    let suits = |at| world.terrain.is(Plane::Water, at) && world.liked_heights(kind, at).is_some();
    is_off_leash || (kind.swim.depth.is_some() && !suits(at.voxel()) && suits(home()))
}
