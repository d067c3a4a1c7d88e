//! Getting clear of a gadget that is about to go off.

use ecotone_core::{Purpose, Vec3, VoxelBox, math};

use super::{Gait, Plan, Senses, plan, stand};
use crate::state::fray::Fighter;

const EVADE: Purpose = Purpose::named("evade");

/// The spots round a blast that it chooses from.
const WAYS_OUT: usize = 16;

/// Up to this many metres beyond its clearance it waits, or it would walk back in.
const WAITING_RING: f32 = 3.0;

pub(super) fn evade(senses: &mut Senses, me: &Fighter, is_running: bool) -> Option<Plan> {
    let (world, kind) = (senses.world, senses.kind);
    let gadget = Some(me.danger).filter(|&it| world.props.is_alive(it))?.slot;
    let safe = world.kind(gadget).pawn.gadget.as_ref()?.danger() + kind.brain.tactics.clearance;
    let middle = world.position(gadget);
    let distance = |at: Vec3| at.distance_squared(middle).sqrt();
    if is_running && senses.is_walking && distance(senses.bound_for.floor_centre()) >= safe {
        return Some(plan(Gait::Continue));
    } else if distance(senses.at) >= safe {
        return (distance(senses.at) < safe + WAITING_RING).then(stand);
    }

    let mut spots: [VoxelBox; WAYS_OUT] = std::array::from_fn(|index| {
        let point = middle + math::heading(index as f32 * 360.0 / WAYS_OUT as f32) * (safe + 1.0);
        senses.spot(world.terrain.bounds().nearest(point.voxel().with_y(senses.at.voxel().y + 1)))
    });
    let from_me = |spot: &VoxelBox| spot.min.floor_centre().distance_squared(senses.at);
    spots.sort_by(|a, b| from_me(a).total_cmp(&from_me(b)));
    let clear = || spots.into_iter().filter(|spot| distance(spot.min.floor_centre()) >= safe);
    let spot = (clear().find(|spot| senses.footing.walks_straight(senses.at, spot.min)))
        .or_else(|| clear().find(|&spot| senses.leads(senses.at.voxel(), spot)));
    let has_way =
        spot.is_some_and(|spot| senses.route(spot)) || senses.route_away_from(gadget, EVADE);
    (has_way && kind.sprint > 0.0).then(|| plan(Gait::Go(kind.sprint)))
}
