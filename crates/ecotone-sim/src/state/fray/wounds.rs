//! Damage to props and voxels, and stuns.

use ecotone_core::{Tick, Vec3, Voxel, VoxelBox};
use ecotone_pack::catalog::{AIR, Situation};
use ecotone_terrain::LIGHT_REACH;

use super::{Attacker, Contact, Source, Spell};
use crate::state::{Cause, Event, Happening, NEVER, Scene, Slot, Zone};

#[derive(Clone, Copy)]
pub(crate) struct Wound {
    /// Before armour.
    pub amount: f32,
    /// What it dies of, if it does.
    pub cause: Cause,
    pub attacker: Option<Attacker>,
    pub is_headshot: bool,
}

impl Scene<'_> {
    /// Takes a wound, less armour, from a prop's health. It may die, so `motion::settle` has to
    /// follow. A prop without health is left as it is, unless it is a gadget that this sets off.
    pub fn wound(&mut self, slot: Slot, wound: Wound) {
        let Wound { amount, cause, attacker, is_headshot } = wound;
        let (kind, catalog, now) = (self.kind(slot), &*self.rules.catalog, self.zone.clock);
        if !kind.can_be_hit() {
            return;
        }
        let fighter = self.fighter(slot);
        let amount = (amount - fighter.armor(catalog, is_headshot)).max(0.0);
        let mut dies = false;
        if kind.pawn.gadget.as_ref().is_some_and(|gadget| gadget.when_shot) {
            (fighter.fuse, fighter.owner) = (fighter.fuse.min(now), attacker.or(fighter.owner));
        } else {
            fighter.health -= amount;
            dies = fighter.health <= 0.0;
            if dies && self.spares(slot) {
                (dies, self.fighter(slot).health) =
                    (false, kind.toughness.health.map_or(1.0, |it| it.min(1.0)));
            }
        }
        let by = attacker.map(|it| (it.who.serial, it.kind));
        let (serial, by_kind) = by.unwrap_or((0, self.zone.props.kind(slot)));
        self.tell(slot, Happening::Hit { amount, is_headshot, cause, by: serial, by_kind });
        let enemy =
            attacker.filter(|it| !self.rules.are_friends(it.kind, self.zone.props.kind(slot)));
        if dies {
            self.say(slot, Situation::Death);
            self.disembody(slot);
            self.bury(slot, cause, by);
            let victor = enemy.map(|it| it.who).filter(|&it| self.zone.props.is_alive(it));
            if let Some(victor) = victor.filter(|_| kind.movement.is_creature()) {
                self.say(victor.slot, Situation::Kill);
            }
            return;
        }
        self.say(slot, Situation::Hurt);
        if let Some(enemy) = enemy {
            self.feel_attack(slot, enemy);
        }
    }

    /// A creature that is hit knows the exact spot that it came from.
    fn feel_attack(&mut self, slot: Slot, enemy: Attacker) {
        let (kind, at, now) = (self.kind(slot), self.position(slot), self.zone.clock);
        if self.rules.warfare.skittish.contains(self.zone.props.kind(slot)) {
            self.frighten(slot, enemy.at);
        }
        let fighter = self.fighter(slot);
        if fighter.looks_at == NEVER {
            return;
        }
        let (ducks, duck) = (!fighter.is(Spell::Defiant, now), kind.brain.tactics.duck);
        if ducks {
            fighter.cast(Spell::Ducking, now + duck);
            fighter.cast(Spell::Defiant, now.saturating_add(duck.saturating_mul(3)));
        }
        let starts_to_duck = ducks && fighter.cover.is_some();
        let was_calm = fighter.grow_wary(kind, now);
        let is_nearer = |it: &Contact| {
            it.who != enemy.who && enemy.at.distance_squared(at) < it.at.distance_squared(at)
        };
        let is_down =
            fighter.contact.is_some_and(|it| it.source == Source::Down && it.who == enemy.who);
        if !fighter.is_fixated() && !is_down && fighter.target().is_none_or(is_nearer) {
            fighter.contact = Some(Contact::of(enemy, Source::Hit, now));
            self.react(slot);
        } else if was_calm || starts_to_duck {
            self.rouse(slot);
        }
    }

    /// Stops a creature from moving, sensing and fighting for so many ticks.
    pub fn stun(&mut self, slot: Slot, ticks: Tick) {
        let now = self.zone.clock;
        self.fighter(slot).cast(Spell::Stunned, now + 1 + ticks);
        self.rouse(slot);
        self.tell(slot, Happening::Stunned { ticks });
    }

    /// Damages a voxel of the ground. If that destroys it, `motion::settle` has to follow.
    pub fn wear_down(&mut self, voxel: Voxel, amount: f32, by: Attacker) {
        let Zone { terrain, fray, .. } = self.zone;
        let material = terrain.material(voxel);
        let health = self.rules.catalog.materials[material].toughness.health;
        let Some(health) = health.filter(|_| amount > 0.0) else { return };
        let before = fray.wear.remove(&voxel).filter(|wear| wear.0 == material);
        let damage = before.map_or(0.0, |wear| wear.1) + amount;
        if damage < health {
            fray.wear.insert(voxel, (material, damage));
            return;
        }
        let Some(changed) = terrain.fill(VoxelBox::single(voxel), AIR) else { return };
        self.zone.disturbed.push(changed);
        let middle = voxel.floor_centre() + Vec3::new(0.0, 0.5, 0.0);
        self.tell_of(Attacker { at: middle, ..by }, Happening::Broke { material });
        let VoxelBox { min, max } = changed.grown(LIGHT_REACH);
        let lit: Vec<_> = self.zone.things.between(min, max).map(|entry| entry.slot).collect();
        lit.into_iter().for_each(|slot| self.relight(slot));
    }

    /// As [`Scene::tell`], for a prop that may be dead.
    pub fn tell_of(&mut self, Attacker { who, kind, at }: Attacker, what: Happening) {
        let event = Event { serial: who.serial, kind, zone: self.zone.id, at, what };
        self.books.events.push(event);
    }
}
