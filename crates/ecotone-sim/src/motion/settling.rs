//! After solids or water have come or gone, no prop floats or stays buried.

use ecotone_core::{Vec3, VoxelBox};

use ecotone_pack::catalog::Movement;
use ecotone_terrain::Plane;

use super::routing::drop_broken_routes;
use crate::state::{Cause, Misfit, Scene, Slot, Zone};

/// The tallest walker, and the deepest that one wades: a change can reach it from this far above.
const TALLEST: i32 = 16;

/// Follows up what was disturbed: repairs the graphs, settles the props and drops broken routes.
pub(crate) fn settle(scene: &mut Scene) {
    if let Some(changed) = settle_props(scene) {
        drop_broken_routes(scene, changed);
    }
}

/// Checks every prop near what was disturbed. One that falls may disturb others in turn.
/// Gives a box round all of that.
pub(crate) fn settle_props(scene: &mut Scene) -> Option<VoxelBox> {
    let mut all: Option<VoxelBox> = None;
    while !scene.zone.disturbed.is_empty() {
        let Zone { disturbed, things, creatures, props, walkers, queue, ways, terrain, .. } =
            scene.zone;

        walkers.forget_open_water();
        for changed in disturbed.drain(..) {
            all = Some(all.map_or(changed, |all| all.union(&changed)));
            ways.repair(scene.rules, terrain, changed);
            let VoxelBox { min, max } = changed.grown(scene.rules.widest_margin());
            let area = VoxelBox { min: min.offset(0, -TALLEST, 0), max };
            let near = things.between(min, max).chain(creatures.between(min, max));
            queue.extend(near.map(|entry| props.handle(entry.slot)).filter(|handle| {
                let head = props.head(handle.slot);
                area.contains(head.walker.map_or(head.at, |i| walkers.at[i as usize]).voxel())
            }));
        }
        scene.work_through_queue(settle_prop);
    }
    all
}

/// Checks every prop of a zone that has no graphs yet, as if all of it were disturbed.
pub(crate) fn settle_all_props(scene: &mut Scene) {
    let Zone { disturbed, props, walkers, queue, .. } = scene.zone;
    disturbed.clear();
    walkers.forget_open_water();
    // They are in order already, which spares the queue its sorting.
    queue.extend(props.in_order().map(|slot| props.handle(slot)));
    scene.work_through_queue(settle_prop);
    settle_props(scene);
}

fn settle_prop(scene: &mut Scene, slot: Slot) {
    if !is_settled(scene, slot) {
        reseat(scene, slot);
    }
}

fn is_settled(scene: &Scene, slot: Slot) -> bool {
    let (kind, at, terrain) = (scene.kind(slot), scene.position(slot).voxel(), &scene.zone.terrain);
    if scene.zone.affairs.falling.contains_key(&scene.zone.props.head(slot).serial) {
        return !terrain.is(kind.plane(), at);
    }
    if kind.movement.is_creature() {
        // Where one is that a game moves is the game's business.
        let is_steered =
            || scene.zone.affairs.steered.contains(&scene.zone.props.head(slot).serial);
        return kind.footing(terrain).can_stand(at) || is_steered();
    }
    let facing = scene.zone.props.life(slot).facing;
    // Its own volume neither buries it nor holds it up.
    let is_filled = |plane, voxel| {
        let is_own = kind.volume_at(at, facing).any(|part| part.contains(voxel));
        terrain.is(if is_own { Plane::Solid } else { plane }, voxel)
    };
    let (lookout, id) = (scene.lookout(), scene.zone.props.kind(slot));
    let point = scene.position(slot);
    let stands = || point.y == at.y as f32 && is_filled(kind.floor_plane(), at.offset(0, -1, 0));
    !is_filled(Plane::Blocked, at)
        && lookout.is_afloat(id, point).unwrap_or_else(|| stands() || lookout.is_held(id, at))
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
        None if !is_static || lookout.is_supported(id, at) => {
            return Ok(at);
        }
        None => Cause::Uprooted,
        Some(Misfit::TooDeep) => Cause::Drowned,
        Some(Misfit::NoWater | Misfit::TooLong) => Cause::Stranded,
        Some(_) => Cause::Buried,
    };
    let is_living = kind.growth.is_some() || kind.inventory.iter().any(|holding| holding.rate > 0);
    if is_static && is_living {
        return Err(cause);
    }
    let near = if misfit.is_none() { lookout.floor_under(id, voxel) } else { voxel };
    let on_top = || {
        let mut column = (voxel.y..lookout.terrain.size().y).map(|y| voxel.with_y(y));
        column.find(|&up| lookout.can_rest(id, up, facing))
    };
    let seat = lookout.room_near(id, near, facing).or_else(on_top);
    seat.map(|seat| kind.seat(seat)).ok_or(cause)
}
