//! Senses, shots and blasts. What pawns decide is in `brain`.

mod blasts;
mod firing;
mod hearing;
mod maneuvers;
mod shots;
mod streets;
mod watch;

pub(crate) use firing::shoot;
pub(crate) use maneuvers::{deploy, resolve};
pub(crate) use streets::Streets;
pub(crate) use watch::sense;

use ecotone_core::{Tick, Voxel};

use crate::crew::BATCH;
use crate::state::fray::{Mission, Spell, Turn};
use crate::state::{Lookout, NEVER, Scene, Slot, Zone};

/// A fight kills and moves so many that it pays to put them back in the order of the ground often.
const ARRANGE_EVERY: Tick = 32;

/// All fire before any shot flies, so that nobody gains by coming first.
pub(crate) fn fight(scene: &mut Scene) {
    let Zone { fray, walkers, clock, .. } = &*scene.zone;
    if clock.is_multiple_of(ARRANGE_EVERY)
        && 2 * fray.fighters.list.len() > walkers.len().max(BATCH)
    {
        scene.arrange_walkers();
    }
    let (lookout, mut has_fuses, mut ready) = (scene.lookout(), false, Vec::new());
    for (fighter, &slot) in lookout.fray.fighters.list.iter().zip(&lookout.fray.fighters.slots) {
        has_fuses |= fighter.fuse != NEVER;
        if !fighter.is(Spell::Readying, lookout.now)
            && (fighter.target().is_some()
                || matches!(fighter.mission, Some(Mission::Barrage { .. })))
        {
            ready.push((turn(&lookout, slot), slot));
        }
    }
    ready.sort_unstable();
    ready.into_iter().for_each(|(_, slot)| firing::fire(scene, slot));
    shots::fly(scene);
    if has_fuses {
        let Zone { fray, props, queue, clock, .. } = scene.zone;
        let fighters = fray.fighters.list.iter().zip(&fray.fighters.slots);
        queue.extend(fighters.filter(|it| it.0.fuse <= *clock).map(|it| props.handle(*it.1)));
        scene.work_through_queue(blasts::detonate);
    }
}

/// Pawns take turns by where they are, and then oldest first. So each finds in the processor's cache
/// what the last one has read.
#[inline]
fn turn(lookout: &Lookout, slot: Slot) -> Turn {
    let Voxel { x, z, .. } = lookout.position(slot).voxel();
    (z >> 5 << 16 | x >> 3, lookout.props.head(slot).serial)
}
