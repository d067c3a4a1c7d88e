//! Noises. An animal is startled at once. A pawn hears one at its next look, if it has nothing
//! better to go on, so a shot costs the same however many are in earshot.

use std::collections::VecDeque;

use ecotone_core::{Id, Tick, Vec3, Voxel};
use ecotone_pack::catalog::Prop;
use ecotone_terrain::Plane;

use super::Spell;
use crate::state::tiles::Tiles;
use crate::state::{Lookout, Scene, Search, Slot};

/// The metres within which a listener tries first.
const CLOSE: f32 = 12.0;

#[derive(Clone, Copy)]
pub(crate) struct Noise {
    /// Inside the zone.
    pub at: Vec3,
    /// How many metres off it is heard, in the open.
    pub loudness: f32,
    /// The kind of prop that made it, if one did.
    pub maker: Option<Id<Prop>>,
    pub tick: Tick,
}

/// The noises that some pawn may not have listened to yet.
#[derive(Clone, Default)]
pub(crate) struct Noises {
    /// Oldest first.
    recent: VecDeque<Noise>,

    // The rest is cache.
    /// They are numbered as they come, and this is the number of the oldest.
    first: u32,
    index: Option<Tiles>,
    loudest: f32,
}

impl Noises {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Noise> {
        self.recent.iter()
    }

    pub fn push(&mut self, noise: Noise, zone_size: Voxel) {
        let number = self.first.wrapping_add(self.recent.len() as u32);
        let index = self.index.get_or_insert_with(|| Tiles::new(zone_size));
        index.insert(number, Id::new(0), noise.at.voxel(), None);
        self.loudest = self.loudest.max(noise.loudness);
        self.recent.push_back(noise);
    }

    /// As `Props::warm`, for a noise that is about to be made at a voxel of the zone.
    #[inline]
    pub fn warm(&self, at: Voxel) {
        std::hint::black_box(self.index.as_ref().and_then(|it| Some(it.at(at).last()?.slot)));
    }

    #[inline]
    pub fn forget_before(&mut self, tick: Tick) {
        self.recent.iter().take_while(|it| it.tick < tick).for_each(|it| self.warm(it.at.voxel()));
        while let Some(noise) = self.recent.pop_front_if(|noise| noise.tick < tick) {
            self.index.iter_mut().for_each(|index| _ = index.remove(self.first, noise.at.voxel()));
            self.first = self.first.wrapping_add(1);
        }
    }

    /// The nearest that is accepted. Of two as near, the older.
    pub fn nearest(&self, ears: Vec3, accept: impl Fn(&Noise) -> bool) -> Option<&Noise> {
        // In a battle one is close by, and the many others in earshot need no look.
        let close = (self.loudest > 2.0 * CLOSE).then(|| self.nearest_within(ears, CLOSE, &accept));
        close.flatten().or_else(|| self.nearest_within(ears, self.loudest, &accept))
    }

    fn nearest_within(
        &self,
        ears: Vec3,
        radius: f32,
        accept: &impl Fn(&Noise) -> bool,
    ) -> Option<&Noise> {
        let index = self.index.as_ref().filter(|_| !self.recent.is_empty())?;
        let (mut best, mut reach) = (usize::MAX, radius * radius);
        index.search(ears, u64::MAX, &mut reach, |entries, reach| {
            for age in entries.iter().map(|entry| entry.slot.wrapping_sub(self.first) as usize) {
                let distance = self.recent[age].at.distance_squared(ears);
                if (distance, age) < (*reach, best) && accept(&self.recent[age]) {
                    (*reach, best) = (distance, age);
                }
            }
        });
        self.recent.get(best)
    }
}

impl Lookout<'_> {
    /// A wall is whatever would stop a walker, and an open door is none.
    #[inline]
    pub fn hears(&self, slot: Slot, at: Vec3, loudness: f32) -> bool {
        let kind = self.kind(slot);
        let (ears, senses) = (kind.eyes(self.position(slot)), &kind.pawn.senses);
        let (distance, range) = (ears.distance_squared(at).sqrt(), loudness * senses.hearing);
        let is_clear = |plane| self.terrain.is_clear(plane, ears, at);
        distance < range * senses.through_walls
            || (distance < range && is_clear(Plane::Opaque) && is_clear(Plane::Walls))
    }
}

impl Scene<'_> {
    /// Pawns will look into it, and creatures that can flee run from it, unless a friend made it.
    pub fn make_noise(&mut self, at: Vec3, loudness: f32, maker: Option<Id<Prop>>) {
        let (rules, terrain) = (self.rules, &self.zone.terrain);
        if loudness <= 0.0 || !terrain.contains(at.voxel()) {
            return;
        }
        let noise = Noise { at, loudness, maker, tick: self.zone.clock };
        self.zone.fray.noises.push(noise, terrain.size());

        let (lookout, mut startled) = (self.lookout(), Vec::new());
        lookout.survey(Search::new(at, loudness + 1.0, &rules.warfare.skittish), |slot, _, _| {
            let is_own = maker.is_some_and(|it| rules.are_friends(it, lookout.props.kind(slot)));
            if !is_own && lookout.hears(slot, at, loudness) {
                startled.push(slot);
            }
        });
        startled.into_iter().for_each(|slot| self.frighten(slot, at));
    }

    /// Has a creature that can flee run from a point.
    pub(super) fn frighten(&mut self, slot: Slot, from: Vec3) {
        let (now, lasts) = (self.zone.clock, self.kind(slot).brain.tactics.fright);
        let fighter = self.fighter(slot);
        let was_calm = !fighter.is(Spell::Frightened, now);
        fighter.cast(Spell::Frightened, now + lasts);
        fighter.fright = from;
        if was_calm {
            self.rouse(slot);
        }
    }
}
