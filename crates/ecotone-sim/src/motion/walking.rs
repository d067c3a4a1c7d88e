//! Walkers follow their routes. Each step into another column is checked against the terrain as it
//! is now, so an old route never leads through a new wall.

use ecotone_core::{Tick, Vec3, Voxel};
use ecotone_nav::Footing;
use ecotone_terrain::Plane;

use crate::crew::{BATCH, Crew, Picks};
use crate::state::{Crossing, Leg, Mind, Scene, Zone, tile_of};

/// How often walkers are put back in the order of the ground. It only speeds up thinking.
const ARRANGE_EVERY: Tick = 512;

pub(crate) fn walk(scene: &mut Scene, crew: &mut Crew) {
    let Zone { walkers, terrain, creatures, clock, .. } = &mut *scene.zone;
    let (rules, terrain, now) = (scene.rules, &*terrain, *clock);
    let batches = (walkers.at.chunks_mut(BATCH).zip(walkers.legs.chunks_mut(BATCH)))
        .zip(walkers.minds.chunks_mut(BATCH).zip(walkers.kinds.chunks(BATCH)));
    crew.share(batches, |desk, ((feet, legs), (minds, kinds))| {
        let strides = feet.iter_mut().zip(&mut *legs);
        let unusual = Picks::of(strides.map(|(at, leg)| !stride_within_column(at, leg)));
        for group in unusual.groups() {
            for Voxel { x, y, z } in group.iter().map(|&index| feet[usize::from(index)].voxel()) {
                std::hint::black_box(terrain.column(Plane::Blocked, x, y, z)); // As `Props::warm`.
            }
            for index in group.iter().map(|&index| usize::from(index)) {
                let (at, kind) = (&mut feet[index], kinds[index]);
                let (from, footing) = (at.voxel(), Footing { terrain, body: rules[kind].body });
                stride(footing, at, &mut legs[index], &mut minds[index], now);
                let to = at.voxel();
                if tile_of(from) != tile_of(to) {
                    desk.crossings.push(Crossing { slot: minds[index].slot, kind, from, to });
                }
            }
        }
    });
    for Crossing { slot, kind, from, to } in crew.desks().flat_map(|desk| desk.crossings.drain(..))
    {
        creatures.remove(slot, from);
        creatures.insert(slot, kind, to);
    }
    if now % ARRANGE_EVERY == 0 && walkers.len() > BATCH {
        scene.arrange_walkers();
    }
}

/// Takes the usual stride, which needs no look at the terrain. False if this one is not such.
#[inline]
fn stride_within_column(at: &mut Vec3, leg: &mut Leg) -> bool {
    let (x, z) = (at.x + leg.heading[0] * leg.stride, at.z + leg.heading[1] * leg.stride);
    let within = |now: f32, next: f32| {
        let edge = now as u16 as f32;
        (edge <= next) & (next < edge + 1.0)
    };
    let goes_on = (leg.left > leg.stride) | (leg.stride == 0.0);
    let is_usual = within(at.x, x) & within(at.z, z) & goes_on;
    // Multiplying by 0 or 1 is exact, and spares a branch that would often be mispredicted.
    let taken = leg.stride * f32::from(u8::from(is_usual));
    at.x += leg.heading[0] * taken;
    at.z += leg.heading[1] * taken;
    leg.left -= taken;
    is_usual
}

/// Takes a stride that ends a leg or enters another column.
fn stride(footing: Footing, at: &mut Vec3, leg: &mut Leg, mind: &mut Mind, now: Tick) {
    let mut distance = leg.stride;
    loop {
        let ends_leg = leg.left <= distance;
        let mut to = leg.to.floor_centre();
        if !ends_leg {
            (to.x, to.z) = (at.x + leg.heading[0] * distance, at.z + leg.heading[1] * distance);
        }
        let Some(voxel) = footing.walk(*at, to) else { break };
        *at = Vec3::new(to.x, voxel.y as f32, to.z);
        if !ends_leg {
            leg.left -= distance;
            return;
        }
        distance -= leg.left;
        let Some(next) = mind.route.pop() else { break };
        leg.aim(*at, next);
    }
    // It has arrived or is blocked, and either needs a new thought.
    mind.route.clear();
    (leg.stride, leg.thinks_at) = (0.0, now + 1);
}
