//! Senses, shots and blasts. What pawns decide is in `brain`.

mod blasts;
mod firing;
mod floor_plan;
mod hearing;
mod maneuvers;
mod shots;
mod streets;
mod sweep;
mod watch;

pub(crate) use firing::shoot;
pub(crate) use maneuvers::{deploy, resolve};
pub(crate) use streets::Streets;
pub(crate) use watch::sense;

use std::hint::black_box;

use ecotone_core::{Tick, Voxel};

use crate::crew::{BATCH, GROUP, Picks};
use crate::state::fray::{Cue, Roster, Turn};
use crate::state::{Lookout, Scene, Slot, Zone};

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
    let (mut ready, mut has_fuses) = (Vec::new(), false);
    let Roster { list, cues, slots, .. } = &mut scene.zone.fray.fighters;
    let now = scene.zone.clock;
    for ((fighters, cues), slots) in
        list.chunks(BATCH).zip(cues.chunks_mut(BATCH)).zip(slots.chunks(BATCH))
    {
        for group in Picks::of(cues.iter().map(|cue| (cue.fires_at <= now) | cue.has_fuse)).groups()
        {
            let group = group.iter().map(|&index| usize::from(index));
            group.clone().for_each(|it| _ = black_box((fighters[it].fuse, fighters[it].health)));
            for index in group {
                cues[index] = Cue::of(&fighters[index]);
                has_fuses |= cues[index].has_fuse;
                ready.extend(
                    (cues[index].fires_at <= now).then_some((Turn::default(), slots[index])),
                );
            }
        }
    }
    let (zone, lookout) = (&*scene.zone, scene.lookout());
    for group in ready.chunks_mut(GROUP) {
        group.iter().for_each(|it| _ = black_box(zone.props.head(it.1).serial));
        group
            .iter()
            .for_each(|it| _ = black_box((zone.running_behaviour(it.1), lookout.position(it.1).x)));
        for (its_turn, slot) in group {
            *its_turn = if firing::is_firing(zone, *slot) {
                turn(&lookout, *slot)
            } else {
                Turn::default()
            };
        }
    }
    ready.retain(|it| it.0 != Turn::default());
    ready.sort_unstable();
    for group in ready.chunks(GROUP) {
        let slots = group.iter().map(|&(_, slot)| slot);
        scene.zone.warm_pawns(slots.clone());
        scene.zone.warm_contacts(slots.clone());
        slots.clone().for_each(|it| scene.zone.fray.noises.warm(scene.position(it).voxel()));
        slots.for_each(|slot| firing::fire(scene, slot));
    }
    let has_hit_gadget = shots::fly(scene);
    if has_fuses || has_hit_gadget {
        let Zone { fray, props, queue, clock, .. } = scene.zone;
        let Roster { list, cues, slots, .. } = &fray.fighters;
        let due = (0..cues.len()).filter(|&it| cues[it].has_fuse && list[it].fuse <= *clock);
        queue.extend(due.map(|it| props.handle(slots[it])));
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
