//! Props that fall, fly, bounce, roll, sink or float, until they come to rest. Each is a point
//! among the voxels.

use ecotone_core::Vec3;
use ecotone_pack::catalog::{Movement, Physics};

use super::settling::reseat;
use crate::state::{Flight, Scene, Slot, Zone};

const DEAD_WEIGHT: Physics = Physics { bounce: 0.0, roll: 0.0, density: 2.0 };

pub(crate) fn fall(scene: &mut Scene) {
    let Zone { affairs, props, queue, .. } = scene.zone;
    queue.extend(affairs.falling.keys().map(|&serial| props.find(serial)));
    scene.work_through_queue(move_one);
}

fn move_one(scene: &mut Scene, slot: Slot) {
    let (kind, serial) = (scene.kind(slot), scene.zone.props.head(slot).serial);
    let Some(&velocity) = scene.zone.affairs.falling.get(&serial) else { return };
    let physics = if kind.movement == Movement::Dynamic { kind.physics } else { DEAD_WEIGHT };
    let (terrain, before) = (&scene.zone.terrain, scene.position(slot));
    let mut flight = Flight::new(terrain, kind.plane(), physics, before, velocity);
    let drifts = kind.movement == Movement::Dynamic;
    flight.advance(|at| drifts.then(|| scene.lookout().current(at)));
    let Flight { at, velocity, has_struck, .. } = flight;
    if has_struck && kind.pawn.gadget.as_ref().is_some_and(|gadget| gadget.on_impact) {
        scene.fighter(slot).fuse = scene.zone.clock;
    }

    scene.zone.affairs.falling.insert(serial, velocity);
    scene.unindex(slot);
    scene.set_position(slot, at);
    scene.index(slot);
    let is_still = at == before || (velocity == Vec3::default() && physics.roll == 0.0);
    if is_still && scene.lookout().is_supported(scene.zone.props.kind(slot), at) {
        if !kind.volume.is_empty() {
            scene.set_position(slot, Vec3 { y: at.y, ..at.voxel().floor_centre() });
        }
        reseat(scene, slot);
    }
}
