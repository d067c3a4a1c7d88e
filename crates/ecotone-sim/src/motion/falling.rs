//! What has no floor falls straight down until it has one.

use ecotone_core::units::SECONDS_PER_TICK;
use ecotone_terrain::Plane;

use super::settling::reseat;
use crate::state::{Scene, Slot, Zone};

/// Metres a second, each second.
const GRAVITY: f32 = 9.81;
/// Metres a second.
const FASTEST_IN_AIR: f32 = 50.0;
const FASTEST_IN_WATER: f32 = 1.5;

pub(crate) fn fall(scene: &mut Scene) {
    let Zone { falling, props, queue, .. } = scene.zone;
    queue.extend(falling.keys().map(|&serial| props.find(serial)));
    scene.work_through_queue(drop_one);
}

fn drop_one(scene: &mut Scene, slot: Slot) {
    let (serial, mut at) = (scene.zone.props.head(slot).serial, scene.position(slot));
    let floor = scene.lookout().floor_under(at.voxel()).y as f32;
    let is_wet = scene.zone.terrain.is(Plane::Water, at.voxel());
    let Some(speed) = scene.zone.falling.get_mut(&serial) else { return };
    let fastest = if is_wet { FASTEST_IN_WATER } else { FASTEST_IN_AIR };
    *speed = (*speed + GRAVITY * SECONDS_PER_TICK).min(fastest);
    at.y = (at.y - *speed * SECONDS_PER_TICK).max(floor);
    scene.unindex(slot);
    scene.set_position(slot, at);
    scene.index(slot);
    if at.y == floor {
        reseat(scene, slot);
    }
}
