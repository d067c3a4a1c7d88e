//! Finding cover from a threat, and keeping to it.

use std::sync::LazyLock;

use ecotone_core::{TICKS_PER_SECOND, Tick, Voxel, VoxelBox};
use ecotone_pack::catalog::{Behaviour, Movement, Tactic};
use ecotone_terrain::Plane;

use super::{Approach, Gait, Plan, Senses, pause_for, plan, stand};
use crate::state::fray::{Fighter, Maneuver, Shelter, Spell, Threat};
use crate::state::{Act, Source};

/// How often one that has found no cover looks again.
const LOOK_EVERY: Tick = 2 * TICKS_PER_SECOND;

/// The spots behind an obstacle that one search tries, nearest first.
const TRIES: usize = 12;

/// It takes a route that is not straight only to a spot within this many metres.
const ROUND_A_CORNER: f32 = 4.0;

/// The columns round a pawn, nearest first, as far as `cover_range` can be.
static AROUND: LazyLock<Vec<(i32, i32, i32)>> = LazyLock::new(|| {
    let columns = (-24..=24).flat_map(|x| (-24..=24).map(move |z| (x * x + z * z, x, z)));
    let mut columns: Vec<_> = columns.collect();
    columns.sort_unstable();
    columns
});

/// In cover it gives way to `attack` for as long as it has something to shoot at.
pub(super) fn take_cover(senses: &mut Senses, me: &Fighter, is_running: bool) -> Option<Plan> {
    let (world, kind, now) = (senses.world, senses.kind, senses.world.now);
    let can_hide = kind.movement == Movement::Walk && kind.sprint > 0.0;
    let contact = me.contact.as_ref().filter(|_| can_hide && me.is(Spell::Wary, now))?;
    let threat = Threat::of(contact, world.rules, kind);
    let fights =
        kind.brain.behaviours.contains(&Behaviour::Tactic(Tactic::Attack)) && senses.has_rounds(me);
    let wants_view = fights && me.target().is_some() && !me.is(Spell::Ducking, now);
    let seek = |senses: &mut Senses, may_cross_open_ground| {
        let is_due = me.is(Spell::Alerted, now) || senses.is_turn(LOOK_EVERY);
        let spot = is_due.then(|| find(senses, &threat, wants_view, may_cross_open_ground))??;
        let gait =
            if senses.route(VoxelBox::single(spot)) { Gait::Go(kind.sprint) } else { Gait::Stand };
        Some(plan(gait).doing(Act::Fight(Maneuver::Reserve(spot))))
    };
    let Some(spot) = me.cover else { return seek(senses, true) };

    let shelter = world.shelter(kind, spot, &threat);
    let is_near = VoxelBox::single(spot).grown(1).contains(senses.at.voxel());
    if shelter.is_none() {
        if !is_near || !world.is_beside_obstacle(spot) {
            return Some(pause_for(Maneuver::LeaveCover));
        } else if let Some(plan) = seek(senses, false) {
            return Some(plan);
        }
    }
    let has_a_shot = fights && me.target().is_some_and(|enemy| senses.can_shoot(me, enemy));
    if shelter == Some(Shelter::Wall)
        && is_near
        && fights
        && !me.is(Spell::Ducking, now)
        && (has_a_shot || (me.target().is_none() && firing_step(senses, me).is_some()))
    {
        return None;
    }
    match senses.approach(spot.floor_centre(), kind.sprint, is_running.then_some(0)) {
        Approach::Going(gait) => Some(plan(gait)),
        Approach::There if senses.at.voxel() == spot => {
            (!has_a_shot).then(|| stand().doing(Act::Fight(Maneuver::Turn(contact.at - senses.at))))
        }
        _ => Some(pause_for(Maneuver::LeaveCover)),
    }
}

/// Where one behind a wall steps to, to shoot at the spot where it knew its enemy to be.
pub(super) fn firing_step(senses: &Senses, me: &Fighter) -> Option<Voxel> {
    let (world, now) = (senses.world, senses.world.now);
    let spot = me.cover.filter(|_| me.is(Spell::Wary, now) && !me.is(Spell::Ducking, now))?;
    let enemy = me.quarry().filter(|it| it.source != Source::Heard && senses.can_shoot(me, it))?;
    let threat = Threat::of(enemy, world.rules, senses.kind);
    (!world.has_view(senses.kind, spot, &threat)).then(|| step_aside(senses, spot, &threat))?
}

fn step_aside(senses: &Senses, spot: Voxel, threat: &Threat) -> Option<Voxel> {
    let front = threat.front_of(spot);
    let (x, z) = (front.z - spot.z, front.x - spot.x);
    let mut steps =
        [1, -1].into_iter().filter_map(|it| senses.footing.step(spot, x * it, z * it, spot.y));
    steps.find(|&step| senses.world.has_view(senses.kind, step, threat))
}

/// The nearest free spot that shields it. If it wants a view, low cover comes before a corner.
fn find(
    senses: &Senses,
    threat: &Threat,
    wants_view: bool,
    may_cross_open_ground: bool,
) -> Option<Voxel> {
    let (world, here) = (senses.world, senses.at.voxel());
    let range = senses.kind.brain.tactics.cover_range;
    let column = |at: Voxel| world.terrain.column(Plane::Blocked, at.x, here.y - 2, at.z);
    let behind_something = |&(_, x, z): &(i32, i32, i32)| {
        let at = here.offset(x, 0, z);
        let own = column(at);
        // The floors from a step down to a step up, with something in front at that level.
        let floors = !own & own << 1 & column(threat.front_of(at)) & 0b1110;
        (floors != 0).then(|| at.offset(0, floors.trailing_zeros() as i32 - 2, 0))
    };
    let in_range = AROUND.iter().take_while(|it| it.0 as f32 <= range * range);
    let mut corner = None;
    for spot in in_range.filter_map(behind_something).take(TRIES) {
        let Some(shelter) = world.shelter(senses.kind, spot, threat) else { continue };
        let will_do = shelter == Shelter::Low || !wants_view;
        if (will_do || (corner.is_none() && step_aside(senses, spot, threat).is_some()))
            && senses.footing.can_stand(spot)
            && !world.fray.fighters.is_reserved(spot)
            && has_way_to(senses, spot, threat, may_cross_open_ground)
        {
            if will_do {
                return Some(spot);
            }
            corner = Some(spot);
        }
    }
    corner
}

/// Open ground is where the threat sees it, with nothing solid beside it.
fn has_way_to(senses: &Senses, spot: Voxel, threat: &Threat, may_cross_open_ground: bool) -> bool {
    let (world, way) = (senses.world, spot.floor_centre() - senses.at);
    let is_straight = senses.footing.walks_straight(senses.at, spot);
    if may_cross_open_ground {
        let is_near = way.level_length() <= ROUND_A_CORNER;
        return is_straight || (is_near && senses.leads(senses.at.voxel(), VoxelBox::single(spot)));
    }
    let parts = (2.0 * way.level_length()) as u32 + 1;
    let mut passed =
        (1..parts).map(|part| (senses.at + way * (part as f32 / parts as f32)).voxel());
    is_straight
        && passed.all(|at| world.is_beside_obstacle(at) || !world.has_view(senses.kind, at, threat))
}
