//! Senses, shots and blasts. What pawns decide is in `brain`.

mod blasts;
mod columns;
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

use std::hint::black_box;

use ecotone_core::{Tick, Voxel};

use crate::crew::{BATCH, GROUP, Picks};
use crate::state::fray::{Mission, Roster, Spell, Turn};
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
    let Roster { list, slots, .. } = &lookout.fray.fighters;
    for (fighters, slots) in list.chunks(BATCH).zip(slots.chunks(BATCH)) {
        let idle = Picks::of(fighters.iter().map(|fighter| {
            has_fuses |= fighter.fuse != NEVER;
            !fighter.is(Spell::Readying, lookout.now)
        }));
        for group in idle.groups() {
            let group = group.iter().map(|&index| usize::from(index));
            for index in group.clone() {
                black_box((fighters[index].health, lookout.position(slots[index]).x));
            }
            let has_a_mark = |&index: &usize| {
                fighters[index].target().is_some()
                    || matches!(fighters[index].mission, Some(Mission::Barrage { .. }))
            };
            ready.extend(group.filter(has_a_mark).map(|it| (turn(&lookout, slots[it]), slots[it])));
        }
    }
    ready.sort_unstable();
    for group in ready.chunks(GROUP) {
        let slots = group.iter().map(|&(_, slot)| slot);
        scene.zone.warm_pawns(slots.clone());
        scene.zone.warm_contacts(slots.clone());
        slots.clone().for_each(|it| scene.zone.fray.noises.warm(scene.position(it).voxel()));
        slots.for_each(|slot| firing::fire(scene, slot));
    }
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
