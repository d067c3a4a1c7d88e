//! Reading fights: health, equipment, knowledge, and what each faction sees.

use std::borrow::Cow;

use ecotone_core::{Id, Tick, Vec3, Voxel};
use ecotone_pack::catalog::{self, Faction, Item};
use ecotone_terrain::Plane;

use crate::state::fray::{Fighter, Gaze, Spell};
use crate::state::{Search, Source};
use crate::{PropView, World};

/// What a pawn knows of an enemy or a noise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knowledge {
    pub source: Source,
    pub enemy: Option<u64>,
    pub at: Vec3,
    pub age: Tick,
}

impl<'a> PropView<'a> {
    fn fighter(&self) -> Cow<'a, Fighter> {
        let fresh = || Cow::Owned(Fighter::fresh(self.catalog(), &self.rules[self.kind()]));
        self.zone.fray.fighters.get(self.slot).map_or_else(fresh, Cow::Borrowed)
    }

    /// What it has, and what it has when unhurt.
    pub fn health(&self) -> Option<(f32, f32)> {
        let kind = &self.rules[self.kind()];
        let fighter = kind.toughness.health.map(|_| self.fighter())?;
        Some((fighter.health, fighter.most_health(self.catalog(), kind)))
    }

    pub fn equipment(&self) -> Vec<Item> {
        self.fighter().kit.iter().map(|carried| carried.item).collect()
    }

    /// For a weapon with a magazine: the rounds in that, and the spare ones unless they are endless.
    pub fn rounds(&self, weapon: Id<catalog::Weapon>) -> Option<(u32, Option<u32>)> {
        let (fighter, row) = (self.fighter(), &self.catalog().weapons[weapon]);
        let place = fighter.kit.iter().position(|carried| carried.item == Item::Weapon(weapon))?;
        row.magazine.map(|_| (fighter.kit[place].loaded, fighter.spare_rounds(place, row)))
    }

    /// The one that it would fire at the enemy that it has in mind.
    pub fn weapon(&self) -> Option<Id<catalog::Weapon>> {
        let fighter = self.fighter();
        let distance = fighter.quarry().map_or(0.0, |it| (it.at - self.position()).length());
        let reaching = |distance| fighter.weapon_for(self.catalog(), distance);
        reaching(distance).or_else(|| reaching(0.0)).map(|(_, weapon)| weapon)
    }

    pub fn cover(&self) -> Option<Voxel> {
        self.zone.fray.fighters.get(self.slot)?.cover
    }

    pub fn knowledge(&self) -> Option<Knowledge> {
        let contact = self.zone.fray.fighters.get(self.slot)?.quarry()?;
        let enemy = Some(contact.who.serial).filter(|&serial| serial != 0);
        let age = self.zone.clock.saturating_sub(contact.since);
        Some(Knowledge { source: contact.source, enemy, at: contact.at, age })
    }
}

impl World {
    /// The shots in the air: the muzzle of each, and where it has got to.
    pub fn shots(&self, zone: Id<catalog::Zone>) -> impl Iterator<Item = [Vec3; 2]> {
        let shots = self.zones[zone.index()].fray.shots.iter();
        shots.map(|shot| [shot.muzzle, shot.muzzle + shot.way * shot.flown])
    }
    /// Whether some member of a faction within sight of a point passes a test.
    fn any_watcher(
        &self,
        zone: Id<catalog::Zone>,
        faction: Id<Faction>,
        point: Vec3,
        sees: impl Fn(&Gaze, Option<&Fighter>) -> bool,
    ) -> bool {
        let zone = &self.zones[zone.index()];
        let (lookout, faction) = (zone.lookout(&self.rules), &self.rules.catalog.factions[faction]);
        let mut is_seen = false;
        // The index knows props without legs only by their voxels. Genes may lengthen any sight.
        let radius = if zone.props.has_genomes() { 1e4 } else { faction.sight + 2.0 };
        lookout.survey(Search::new(point, radius, &faction.members), |slot, _, reach| {
            let (gaze, fighter) =
                (Gaze::of(&lookout, &zone.walkers, slot), zone.fray.fighters.get(slot));
            let is_stunned = fighter.is_some_and(|it| it.is(Spell::Stunned, zone.clock));
            if !is_stunned && gaze.reaches(point) && sees(&gaze, fighter) {
                (is_seen, *reach) = (true, -1.0);
            }
        });
        is_seen
    }

    pub fn faction_sees_point(
        &self,
        zone: Id<catalog::Zone>,
        faction: Id<Faction>,
        point: Vec3,
    ) -> bool {
        let terrain = self.terrain(zone);
        point.length_squared().is_finite()
            && terrain.contains(point.voxel())
            && self.any_watcher(zone, faction, point, |gaze, _| {
                gaze.faces(point) && terrain.is_clear(Plane::Opaque, gaze.eyes, point)
            })
    }

    /// Its own members, and what one of them has in view or keeps its eyes on.
    pub fn faction_sees(&self, faction: Id<Faction>, prop: &PropView) -> bool {
        let (lookout, at) = (prop.zone.lookout(&self.rules), prop.position());
        self.rules[prop.kind()].pawn.faction == Some(faction)
            || self.any_watcher(prop.zone(), faction, at, |gaze, fighter| {
                let target = fighter.and_then(Fighter::target);
                (gaze.faces(at) || target.is_some_and(|it| it.who.serial == prop.serial()))
                    && gaze.has_line_to(&lookout, prop.slot)
            })
    }
}
