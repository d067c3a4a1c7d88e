//! Read-only questions about a zone, safe to ask from many threads.
//!
//! Static and dynamic props are measured to the middle of their voxel's floor.

use ecotone_core::{Id, Purpose, Stream, Tick, Vec3, Voxel};
use ecotone_pack::catalog::{Crowding, Zone};
use ecotone_terrain::{Plane, Terrain};
use ecotone_worldgen::Niches;

use super::fray::Fray;
use super::props::Props;
use super::tiles::{Entry, Search, Tiles};
use super::ways::Ways;
use super::{Affairs, Slot, Stop};
use crate::rules::{Kind, Rules};

#[derive(Clone, Copy)]
pub(crate) struct Lookout<'a> {
    pub rules: &'a Rules,
    pub zone: Id<Zone>,
    pub now: Tick,
    pub terrain: &'a Terrain,
    pub props: &'a Props,
    pub things: &'a Tiles,
    pub creatures: &'a Tiles,
    pub niches: &'a Niches,
    pub ways: &'a Ways,
    pub patrols: &'a [Vec<Stop>],
    pub affairs: &'a Affairs,
    pub fray: &'a Fray,
    pub feet: &'a [Vec3],
    /// Whose those are.
    pub walkers: &'a [Slot],
}

impl<'a> Lookout<'a> {
    #[inline]
    pub fn kind(&self, slot: Slot) -> &'a Kind {
        &self.rules[self.props.kind(slot)]
    }

    #[inline]
    pub fn position(&self, slot: Slot) -> Vec3 {
        let head = self.props.head(slot);
        head.walker.map_or(head.at, |index| self.feet[index as usize])
    }

    /// The same from its entry. Neighbours lie together among the walkers, while their heads lie
    /// anywhere in memory, so this seldom waits for it.
    #[inline]
    pub fn position_of(&self, entry: &Entry) -> Vec3 {
        match self.walkers.get(entry.likely_walker()) {
            Some(&slot) if slot == entry.slot => self.feet[entry.likely_walker()],
            _ => self.position(entry.slot),
        }
    }

    /// A prop's random numbers for one purpose at this tick.
    #[inline]
    pub fn random(&self, slot: Slot, purpose: Purpose) -> Stream {
        Stream::new(self.rules.seed, purpose, self.props.head(slot).serial, self.now.into())
    }

    /// As `Props::warm`, for the terrain round a voxel.
    #[inline]
    pub fn warm_ground(&self, Voxel { x, y, z }: Voxel) {
        std::hint::black_box(self.terrain.column(Plane::Blocked, x, y, z));
    }

    /// The same for the other planes that a pawn reads.
    #[inline]
    pub fn warm_walls(&self, Voxel { x, y, z }: Voxel) {
        let planes = [Plane::Solid, Plane::Walls, Plane::Opaque];
        std::hint::black_box(planes.map(|plane| self.terrain.column(plane, x, y, z)));
    }

    /// Shows `visit` each prop that a search covers, with its squared distance, in no fixed order.
    /// It may lower the squared radius, and below zero that ends the search.
    #[inline]
    pub fn survey(&self, search: Search, mut visit: impl FnMut(Slot, f32, &mut f32)) {
        let Search { centre, radius, kinds, .. } = search;
        let (summary, mut reach) = (kinds.summary(), radius * radius);
        self.things.search(centre, summary, &mut reach, |entries, reach| {
            for entry in entries {
                let distance = entry.voxel().floor_centre().distance_squared(centre);
                if (distance <= *reach) & !search.skips(entry) && kinds.contains(entry.kind) {
                    visit(entry.slot, distance, reach);
                }
            }
        });
        self.creatures.search(centre, summary, &mut reach, |entries, reach| {
            for entry in entries.iter().filter(|entry| kinds.contains(entry.kind)) {
                let distance = self.position_of(entry).distance_squared(centre);
                if distance <= *reach && search.except != Some(entry.slot) {
                    visit(entry.slot, distance, reach);
                }
            }
        });
    }

    /// The nearest prop that a search covers and that is accepted. Of two as near, the older.
    #[inline]
    pub fn nearest(&self, search: Search, mut accept: impl FnMut(Slot) -> bool) -> Option<Slot> {
        // The nearest of all is usually the answer, and is found without a look at any other prop.
        if !self.creatures.may_hold(search.kinds.summary()) {
            let (entry, is_alone) = self.things.nearest(search)?;
            self.props.warm(entry.slot);
            self.warm_ground(entry.voxel());
            if is_alone && search.kinds.contains(entry.kind) && accept(entry.slot) {
                return Some(entry.slot);
            }
        }
        let serial = |slot| self.props.head(slot).serial;
        let mut best = None;
        self.survey(search, |slot, distance, reach| {
            let wins = distance < *reach || best.is_none_or(|best| serial(slot) < serial(best));
            if wins && accept(slot) {
                (best, *reach) = (Some(slot), distance);
            }
        });
        best
    }

    /// The accepted mate that a prop likes best, and of those the nearest.
    pub fn best_mate(
        &self,
        suitor: Slot,
        search: Search,
        mut accept: impl FnMut(Slot) -> bool,
    ) -> Option<Slot> {
        if self.kind(suitor).genes.iter().all(|gene| gene.fitness == 0.0) {
            return self.nearest(search, accept);
        }
        let mut best = None;
        self.survey(search, |slot, distance, _| {
            let rank = (-self.appeal(suitor, slot), distance, self.props.head(slot).serial);
            if best.is_none_or(|(best, _)| rank < best) && accept(slot) {
                best = Some((rank, slot));
            }
        });
        best.map(|(_, slot)| slot)
    }

    /// Whether a search covers at least `wanted` props.
    pub fn finds(&self, wanted: u32, search: Search) -> bool {
        let mut found = 0;
        self.survey(search, |_, _, reach| {
            found += 1;
            if found >= wanted {
                *reach = -1.0;
            }
        });
        found >= wanted
    }

    pub fn is_crowded(&self, centre: Vec3, crowding: &Crowding, asker: Option<Slot>) -> bool {
        let Crowding { of, limit, radius } = crowding;
        self.finds(*limit, Search { except: asker, ..Search::new(centre, *radius, of) })
    }

    pub fn is_sheltered(&self, slot: Slot) -> bool {
        self.kind(slot).shelter.as_ref().is_some_and(|shelter| {
            self.finds(1, Search::new(self.position(slot), shelter.radius, &shelter.near))
        })
    }

    /// The nearest older rival whose territory this prop is in.
    pub fn landlord(&self, slot: Slot) -> Option<Slot> {
        let territory = self.kind(slot).territory.as_ref()?;
        let seniority = |slot| (self.props.life(slot).born, self.props.head(slot).serial);
        self.nearest(
            Search::new(self.position(slot), territory.radius, &territory.rivals),
            |rival| seniority(rival) < seniority(slot),
        )
    }
}
