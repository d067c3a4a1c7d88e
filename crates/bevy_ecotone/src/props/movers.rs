//! The last two poses of all that moves near the camera.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use ecotone::{Pack, Prop, PropId};

use super::{Pose, Wardrobe};
use crate::simulation::Stamp;
use crate::{Attachments, Viewing};

/// The metres that the camera may go before what is in range has to be looked up again.
const LEEWAY: f32 = 8.0;

/// How far above its feet a pawn aims at an enemy.
const CHEST: f32 = 1.2;

pub(crate) struct Worn {
    pub outfit: usize,
    pub is_weapon: bool,
}

pub(crate) struct Track {
    pub id: PropId,
    pub kind: usize,
    before: Pose,
    after: Pose,
    pub worn: Vec<Worn>,
    /// The radians by which its weapon points up.
    pub aim: f32,
}

impl Track {
    #[inline]
    pub fn pose(&self, progress: f32) -> Pose {
        self.before.towards(&self.after, progress)
    }

    fn dress(&mut self, prop: &Prop, pack: &Pack, wardrobe: &mut Wardrobe) {
        let weapon = prop.weapon();
        for (item, is_weapon) in
            prop.armor().map(|it| (it, false)).chain(weapon.map(|it| (it, true)))
        {
            self.worn.extend(
                wardrobe.worn(pack, self.kind, item).map(|outfit| Worn { outfit, is_weapon }),
            );
        }
        if let Some(enemy) = weapon.and(prop.contact()).filter(|it| it.is_in_sight) {
            self.aim = self
                .after
                .aim(wardrobe[self.kind].shoulder, Vec3::from(enemy.position) + Vec3::Y * CHEST);
        }
    }
}

#[derive(Resource, Default)]
pub(crate) struct Movers {
    tracks: Vec<Track>,
    former: Vec<Track>,
    stamp: Stamp,
    edition: u64,
    tick: u64,
    eye: Vec3,
    /// Where a prop has begun or ceased to fall, and so has left or joined the scenery.
    pub(super) upheavals: Vec<Vec3>,
}

impl Movers {
    pub fn tracks(&self) -> &[Track] {
        &self.tracks
    }
}

pub(crate) fn track_movers(
    (simulation, settings, status, eye): Viewing,
    attachments: Res<Attachments>,
    mut wardrobe: ResMut<Wardrobe>,
    mut movers: ResMut<Movers>,
) {
    let _time = status.meter.time();
    let (world, zone, movers) = (simulation.world(), simulation.zone(), &mut *movers);
    wardrobe.refresh(world.pack(), simulation.stamp.epoch, &attachments, &settings);
    let is_same_world = movers.edition == wardrobe.edition;
    if is_same_world && movers.stamp == simulation.stamp && movers.eye.distance(eye.at) < LEEWAY {
        return;
    }
    let ticks = world.tick().wrapping_sub(movers.tick);
    (movers.stamp, movers.edition, movers.tick, movers.eye) =
        (simulation.stamp, wardrobe.edition, world.tick(), eye.at);
    std::mem::swap(&mut movers.tracks, &mut movers.former);
    movers.tracks.clear();
    if !is_same_world {
        movers.former.clear();
    }

    let mut former = Former { tracks: &movers.former, next: 0, places: None };
    for prop in zone.movers() {
        let (id, index) = (prop.id(), prop.kind().index());
        let kind = &wardrobe[index];
        let range = LEEWAY + if kind.is_followed { settings.range() } else { kind.reach };
        if eye.at.distance_squared(prop.position().into()) > range * range {
            continue;
        }
        let after = Pose::of(&prop, kind, &zone);
        let mut track = Track { id, kind: index, before: after, after, worn: Vec::new(), aim: 0.0 };
        let (is_creature, earlier) = (kind.is_creature, former.find(id));
        if prop.max_health().is_some() || prop.kind().faction().is_some() {
            track.dress(&prop, world.pack(), &mut wardrobe);
        }
        track.before = match (earlier, ticks) {
            (Some(earlier), 0) => earlier.before,
            (Some(earlier), 1) => earlier.after,
            _ => track.after,
        };
        if !is_creature && earlier.is_none() {
            movers.upheavals.push(after.at);
        }
        movers.tracks.push(track);
    }
    let landed = movers.former.iter().filter(|it| !wardrobe[it.kind].is_creature);
    let landed = landed.filter_map(|it| world.prop(it.id).filter(|prop| !prop.is_falling()));
    movers.upheavals.extend(landed.map(|prop| Vec3::from(prop.position())));
}

/// Finds the tracks of the tick before. They are nearly always in the same order.
struct Former<'a> {
    tracks: &'a [Track],
    next: usize,
    places: Option<HashMap<PropId, usize>>,
}

impl<'a> Former<'a> {
    fn find(&mut self, id: PropId) -> Option<&'a Track> {
        if self.tracks.get(self.next).is_none_or(|track| track.id != id) {
            let index =
                || self.tracks.iter().enumerate().map(|(place, track)| (track.id, place)).collect();
            self.next = *self.places.get_or_insert_with(index).get(&id)?;
        }
        self.next += 1;
        self.tracks.get(self.next - 1)
    }
}
