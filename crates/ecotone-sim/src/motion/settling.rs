//! After solids or water have come or gone, no prop floats or stays buried.

use ecotone_core::{Vec3, VoxelBox};
use ecotone_nav::Footing;
use ecotone_pack::catalog::Movement;
use ecotone_terrain::Plane;

use crate::state::{Cause, Misfit, Scene, Slot, Zone};

/// The tallest walker, and the deepest that one wades: a change can reach it from this far above.
const TALLEST: i32 = 16;

/// Checks every prop near what was disturbed. One that falls may disturb others in turn.
pub(crate) fn settle(scene: &mut Scene) {
    while !scene.zone.disturbed.is_empty() {
        let Zone { disturbed, things, creatures, props, walkers, queue, .. } = scene.zone;
        for VoxelBox { min, max } in disturbed.drain(..) {
            let area = VoxelBox { min: min.offset(0, -TALLEST - 1, 0), max: max.offset(0, 1, 0) };
            let near = things.between(min, max).chain(creatures.between(min, max));
            queue.extend(near.map(|entry| props.handle(entry.slot)).filter(|handle| {
                let head = props.head(handle.slot);
                area.contains(head.walker.map_or(head.at, |i| walkers.at[i as usize]).voxel())
            }));
        }
        scene.work_through_queue(|scene, slot| {
            if !is_settled(scene, slot) {
                reseat(scene, slot);
            }
        });
    }
}

fn is_settled(scene: &Scene, slot: Slot) -> bool {
    let (kind, at, terrain) = (scene.kind(slot), scene.position(slot).voxel(), &scene.zone.terrain);
    if scene.zone.falling.contains_key(&scene.zone.props.head(slot).serial) {
        return !terrain.is(Plane::Blocked, at);
    }
    if kind.movement == Movement::Walk {
        return Footing { terrain, body: kind.body }.can_stand(at);
    }
    let facing = scene.zone.props.life(slot).facing;
    // Its own volume neither buries it nor holds it up.
    let is_blocked = |voxel| {
        let is_own = kind.volume_at(at, facing).any(|part| part.contains(voxel));
        terrain.is(if is_own { Plane::Solid } else { Plane::Blocked }, voxel)
    };
    let hangs = || scene.lookout().can_hang(scene.zone.props.kind(slot), at);
    !is_blocked(at) && (is_blocked(at.offset(0, -1, 0)) || hangs())
}

pub(super) fn reseat(scene: &mut Scene, slot: Slot) {
    scene.take_portrait(slot);
    scene.tell_idle(slot);
    scene.disembody(slot);
    seat(scene, slot);
}

/// Lets a disembodied prop stand, fall or step aside, as its place allows. Failing all, it dies.
pub(crate) fn seat(scene: &mut Scene, slot: Slot) {
    match new_seat(scene, slot) {
        Ok(at) => {
            scene.set_position(slot, at);
            scene.embody(slot);
            scene.relight(slot);
        }
        Err(cause) => scene.kill_disembodied(slot, cause, None),
    }
}

fn new_seat(scene: &Scene, slot: Slot) -> Result<Vec3, Cause> {
    let (lookout, kind, id) = (scene.lookout(), scene.kind(slot), scene.zone.props.kind(slot));
    let (at, facing) = (scene.position(slot), scene.zone.props.life(slot).facing);
    let (voxel, is_static) = (at.voxel(), kind.movement == Movement::Static);
    let misfit = lookout.check_room(id, voxel, facing).err();
    let cause = match misfit {
        None if !is_static || lookout.has_floor(voxel) || lookout.can_hang(id, voxel) => {
            return Ok(at);
        }
        None => Cause::Uprooted,
        Some(Misfit::TooDeep) => Cause::Drowned,
        Some(_) => Cause::Buried,
    };
    let is_living = kind.growth.is_some() || kind.inventory.iter().any(|holding| holding.rate > 0);
    if is_static && is_living {
        return Err(cause);
    }
    let near = if misfit.is_none() { lookout.floor_under(voxel) } else { voxel };
    let on_top = || {
        let column = (voxel.y..lookout.terrain.size().y).map(|y| voxel.with_y(y));
        let mut floors = column.filter(|&up| lookout.has_floor(up));
        floors.find(|&up| lookout.check_room(id, up, facing).is_ok())
    };
    let seat = lookout.room_near(id, near, facing).or_else(on_top);
    seat.map(|seat| seat.floor_centre()).ok_or(cause)
}
