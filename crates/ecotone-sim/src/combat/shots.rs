//! Projectiles: what they pass, what stops them, and whom they hit.

use std::hint::black_box;

use ecotone_core::units::SECONDS_PER_TICK;
use ecotone_core::{Purpose, Stream, Vec3, Voxel, VoxelBox};
use ecotone_pack::catalog::Weapon;
use ecotone_terrain::Plane;

use crate::crew::GROUP;
use crate::state::fray::{Attacker, Figure, Obstacle, Shot, Stuff, Wound};
use crate::state::{Cause, Entry, Handle, Happening, Lookout, Scene};

const FLIGHT: Purpose = Purpose::named("flight");

/// Something that a shot meets, so many metres from its muzzle.
struct Meeting {
    distance: f32,
    met: Met,
    stops_it: bool,
}

enum Met {
    Ground(Voxel),
    Prop { prop: Handle, is_upper_half: bool },
}

/// Whether any hit a gadget.
pub(super) fn fly(scene: &mut Scene) -> bool {
    let (mut shots, mut meetings) = (std::mem::take(&mut scene.zone.fray.shots), Vec::new());
    let (mut kept, mut has_hit_gadget) = (0, false);
    for index in 0..shots.len() {
        if index % GROUP == 0 {
            warm(scene, &shots[index..shots.len().min(index + GROUP)]);
        }
        let mut shot = shots[index];
        if advance(scene, &mut shot, &mut meetings, &mut has_hit_gadget) {
            shots[kept] = shot;
            kept += 1;
        }
    }
    shots.truncate(kept);
    scene.zone.fray.shots = shots;
    has_hit_gadget
}

/// Most shots end in their first tick, and at the shooter's target if at anybody.
fn warm(scene: &Scene, shots: &[Shot]) {
    let lookout = scene.lookout();
    let shooters = shots.iter().map(|shot| shot.shooter.who.slot);
    let fighters = shooters.clone().filter_map(|slot| lookout.fray.fighters.get(slot));
    fighters.for_each(|fighter| _ = black_box(fighter.health));
    scene.zone.warm_contacts(shooters);
    for shot in shots {
        let [here, ahead] = [0.0, 8.0].map(|metres| {
            lookout
                .terrain
                .bounds()
                .nearest((shot.muzzle + shot.way * (shot.flown + metres)).voxel())
        });
        lookout.warm_ground(here);
        lookout.warm_ground(ahead);
        [here, ahead].into_iter().for_each(|at| lookout.creatures.warm_ends(at));
    }
}

/// One tick of a shot. False once it has ended.
fn advance(
    scene: &mut Scene,
    shot: &mut Shot,
    meetings: &mut Vec<Meeting>,
    has_hit_gadget: &mut bool,
) -> bool {
    let (weapon, lookout) = (&scene.rules.catalog.weapons[shot.weapon], scene.lookout());
    let occasion = u64::from(shot.fired) << 32 | u64::from(lookout.now);
    let mut random = Stream::new(scene.rules.seed, FLIGHT, shot.shooter.who.serial, occasion);
    let mut end = weapon.range.min(shot.flown + weapon.speed * SECONDS_PER_TICK);
    meetings.clear();
    meet_obstacles(&lookout, shot, weapon, end, &mut random, meetings);
    end = meetings.last().filter(|it| it.stops_it).map_or(end, |it| it.distance);
    meet_bodies(&lookout, shot, weapon, end, meetings);
    let serial = |it: &Meeting| if let Met::Prop { prop, .. } = it.met { prop.serial } else { 0 };
    meetings.sort_by(|a, b| a.distance.total_cmp(&b.distance).then(serial(a).cmp(&serial(b))));

    let mut has_ended = end >= weapon.range;
    for Meeting { distance, met, stops_it } in meetings.drain(..) {
        let mut goes_on = !stops_it;
        match met {
            Met::Ground(voxel) => scene.wear_down(voxel, weapon.object_damage, shot.shooter),
            Met::Prop { prop, .. } if !scene.zone.props.is_alive(prop) => {}
            Met::Prop { prop, is_upper_half } => {
                let kind = scene.kind(prop.slot);
                if kind.volume.is_empty() {
                    goes_on = random.chance(kind.toughness.lets_through(weapon.penetration));
                }
                *has_hit_gadget |= kind.pawn.gadget.is_some();
                let is_creature = kind.movement.is_creature();
                let is_headshot =
                    is_creature && is_upper_half && random.chance(weapon.headshot_chance);
                let amount = match (is_creature, is_headshot) {
                    (true, true) => weapon.damage * weapon.headshot_damage,
                    (true, false) => weapon.damage,
                    (false, _) => weapon.object_damage,
                };
                let (cause, attacker) = (Cause::Shot, Some(shot.shooter));
                scene.wound(prop.slot, Wound { amount, cause, attacker, is_headshot });
            }
        }
        if !goes_on {
            (end, has_ended) = (distance, true);
            break;
        }
    }
    shot.flown = end;
    if has_ended {
        let what = Happening::Shot { weapon: shot.weapon, to: shot.muzzle + shot.way * end };
        scene.tell_of(Attacker { at: shot.muzzle, ..shot.shooter }, what);
    }
    !has_ended
}

/// Lists the voxels and volumes that it meets in this tick, up to the one that stops it.
fn meet_obstacles(
    lookout: &Lookout,
    shot: &Shot,
    weapon: &Weapon,
    end: f32,
    random: &mut Stream,
    meetings: &mut Vec<Meeting>,
) {
    // A wall is met once for each metre of its thickness, though a slanting shot touches more
    // voxels than that. To know what it is in the middle of, a shot looks back a little.
    let metre = 0.999 / shot.way.to_array().into_iter().fold(0.0, |most, it| it.abs().max(most));
    let (start, mut last) = ((shot.flown - 2.0).max(0.0), None);
    let beside = VoxelBox::single(shot.shooter.at.voxel()).grown(1);
    let (terrain, has_cover_props) = (lookout.terrain, lookout.rules.warfare.has_cover_props);
    for (voxel, distance) in Lookout::voxels_along(shot.muzzle, shot.way, start, end) {
        let under = voxel.offset(0, -1, 0);
        let watched = 0b10 | u32::from(has_cover_props | terrain.may_be_low_cover(under));
        let obstacle = match terrain.column(Plane::Blocked, under.x, under.y, under.z) & watched {
            0 => None,
            0b01 => lookout.obstacle(under).filter(|it| it.toughness.cover.is_some()),
            _ => lookout.obstacle(voxel),
        };
        let Some(Obstacle { voxel, stuff, toughness }) = obstacle else { continue };
        // Low cover reaches over the voxel above it too. Of several props, it is one to a shot.
        let sort =
            if let Stuff::Prop(slot) = stuff { Err(lookout.props.kind(slot)) } else { Ok(stuff) };
        if last.is_some_and(|(other, at)| other == sort && distance < at + metre) {
            continue;
        }
        last = Some((sort, distance));
        let flies_over = |cover| beside.contains(voxel) || !random.chance(cover);
        if distance < shot.flown || toughness.cover.is_some_and(flies_over) {
            continue;
        }
        let met = match stuff {
            Stuff::Prop(slot) => {
                Met::Prop { prop: lookout.props.handle(slot), is_upper_half: false }
            }
            _ => Met::Ground(voxel),
        };
        let stops_it = !random.chance(toughness.lets_through(weapon.penetration));
        meetings.push(Meeting { distance, met, stops_it });
        if stops_it {
            return;
        }
    }
}

/// Lists the props without a volume that it goes through in this tick.
fn meet_bodies(
    lookout: &Lookout,
    shot: &Shot,
    weapon: &Weapon,
    end: f32,
    meetings: &mut Vec<Meeting>,
) {
    let (rules, shooter) = (lookout.rules, shot.shooter);
    let [from, to] = [shot.flown, end].map(|distance| (shot.muzzle + shot.way * distance).voxel());
    let VoxelBox { min, max } =
        VoxelBox::between(from, to).grown(rules.warfare.widest_target as i32 + 1);
    let targets = &rules.warfare.targets;
    for tiles in
        [lookout.creatures, lookout.things].into_iter().filter(|it| it.may_hold(targets.summary()))
    {
        for entry in tiles.between(min, max).filter(|entry| targets.contains(entry.kind)) {
            let Some((enters, leaves, is_upper_half)) = pierce(lookout, shot, entry) else {
                continue;
            };
            // One that it may pass is met only on entering, and so only once.
            let is_met = if rules[entry.kind].toughness.stops.is_some() { enters } else { leaves }
                >= shot.flown;
            let is_spared = rules.are_friends(shooter.kind, entry.kind)
                && lookout.position(entry.slot).distance_squared(shooter.at).sqrt()
                    <= weapon.spares_friends;
            let prop = lookout.props.handle(entry.slot);
            if is_met && enters < end && prop.serial != shooter.who.serial && !is_spared {
                let met = Met::Prop { prop, is_upper_half };
                meetings.push(Meeting { distance: enters, met, stops_it: false });
            }
        }
    }
}

/// Where a shot's line enters and leaves a prop's figure, and whether it enters the upper half.
#[inline]
fn pierce(lookout: &Lookout, shot: &Shot, entry: &Entry) -> Option<(f32, f32, bool)> {
    let (way, at) = (shot.way, lookout.position_of(entry) - shot.muzzle);
    let level = (way.x * way.x + way.z * way.z).max(1e-12);
    let nearest = (at.x * way.x + at.z * way.z) / level;
    let miss = Vec3 { y: 0.0, ..at - way * nearest }.length_squared();
    let widest = lookout.rules.warfare.widest_target;
    if miss > widest * widest {
        return None;
    }
    let Figure { radius, bottom, top } = Figure::of(lookout.kind(entry.slot));
    let inside = Some(radius * radius - miss).filter(|&it| it >= 0.0)?;
    let (half, rise) = ((inside / level).sqrt(), if way.y.abs() < 1e-9 { 1e-9 } else { way.y });
    let (low, high) = ((at.y + bottom) / rise, (at.y + top) / rise);
    let enters = (nearest - half).max(low.min(high)).max(0.0);
    let leaves = (nearest + half).min(low.max(high));
    (enters <= leaves).then(|| (enters, leaves, way.y * enters - at.y > (bottom + top) / 2.0))
}
