//! Factions, what pawns carry, and how things stand up to it.

use ecotone_core::{Id, IdSet, Tick};

use super::{Catalog, Prop};

#[derive(Clone, Debug, PartialEq)]
pub struct Faction {
    pub members: IdSet<Prop>,
    /// The longest `sight` among them.
    pub sight: f32,
}

/// How a material or a prop stands up to shots and blasts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Toughness {
    /// `None` cannot be hurt.
    pub health: Option<f32>,
    /// The penetration that passes it. `None` stops every shot.
    pub stops: Option<f32>,
    pub pass_chance: f32,
    /// For low cover, the chance that a shot from afar meets it.
    pub cover: Option<f32>,
}

impl Toughness {
    /// The chance that a shot which has met it goes on.
    pub fn lets_through(&self, penetration: f32) -> f32 {
        if self.stops.is_some_and(|stops| penetration >= stops) { self.pass_chance } else { 0.0 }
    }
}

/// Lengths are metres.
#[derive(Clone, Debug, PartialEq)]
pub struct Weapon {
    pub damage: f32,
    pub object_damage: f32,
    pub range: f32,
    pub every: Tick,
    /// The most that a shot strays for each metre that it flies.
    pub stray: f32,
    pub penetration: f32,
    /// Metres a second.
    pub speed: f32,
    pub loudness: f32,
    /// `None` never runs out.
    pub magazine: Option<u32>,
    pub reload: Tick,
    /// `None` is no limit.
    pub spare: Option<u32>,
    pub headshot_chance: f32,
    pub headshot_damage: f32,
    pub spares_friends: f32,
    /// sRGB.
    pub color: [u8; 3],
    pub length: f32,
}

/// Armour or gear.
#[derive(Clone, Debug, PartialEq)]
pub struct Passive {
    pub slot: Option<String>,
    /// What it takes from a headshot.
    pub head_armor: f32,
    /// What it takes from any other hit.
    pub body_armor: f32,
    pub health: f32,
    pub rounds: u32,
    /// sRGB.
    pub color: [u8; 3],
}

/// A piece of equipment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Weapon(Id<Weapon>),
    Armor(Id<Passive>),
    Gear(Id<Passive>),
    Gadget(Id<Prop>),
}

impl Item {
    pub fn all(catalog: &Catalog) -> impl Iterator<Item = Self> {
        let gadgets = catalog.props.ids().filter(|&id| catalog.props[id].pawn.gadget.is_some());
        let passive =
            catalog.armor.ids().map(Self::Armor).chain(catalog.gear.ids().map(Self::Gear));
        catalog.weapons.ids().map(Self::Weapon).chain(passive).chain(gadgets.map(Self::Gadget))
    }

    /// The item that a save means by a table and a name.
    pub fn find(catalog: &Catalog, table: &str, name: &str) -> Option<Self> {
        match table {
            "weapon" => catalog.weapons.find_saved(name).map(Self::Weapon),
            "armor" => catalog.armor.find_saved(name).map(Self::Armor),
            "gear" => catalog.gear.find_saved(name).map(Self::Gear),
            "prop" => (catalog.props.find_saved(name))
                .filter(|&prop| catalog.props[prop].pawn.gadget.is_some())
                .map(Self::Gadget),
            _ => None,
        }
    }

    /// Its table and its row.
    pub fn name(self, catalog: &Catalog) -> (&'static str, &str) {
        match self {
            Self::Weapon(id) => ("weapon", catalog.weapons.name(id)),
            Self::Armor(id) => ("armor", catalog.armor.name(id)),
            Self::Gear(id) => ("gear", catalog.gear.name(id)),
            Self::Gadget(id) => ("prop", catalog.props.name(id)),
        }
    }

    #[inline]
    pub fn passive(self, catalog: &Catalog) -> Option<&Passive> {
        match self {
            Self::Armor(id) => Some(&catalog.armor[id]),
            Self::Gear(id) => Some(&catalog.gear[id]),
            Self::Weapon(_) | Self::Gadget(_) => None,
        }
    }
}

/// What makes a prop go off, and what it does then.
#[derive(Clone, Debug, PartialEq)]
pub struct Gadget {
    /// Otherwise it is placed.
    pub is_thrown: bool,
    /// The longest throw, in metres.
    pub range: f32,
    pub timer: Option<Tick>,
    pub on_impact: bool,
    pub when_shot: bool,
    pub is_remote: bool,
    /// Those on objects come first.
    pub effects: Vec<Effect>,
    pub loudness: f32,
}

impl Gadget {
    /// The metres within which it harms creatures.
    pub fn danger(&self) -> f32 {
        let harmful = self.effects.iter().filter(|effect| effect.harm != Harm::DamageObjects);
        harmful.map(|effect| effect.radius).fold(0.0, f32::max)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    pub harm: Harm,
    pub radius: f32,
    /// Damage, or the ticks of a stun.
    pub amount: f32,
    pub falloff: f32,
}

impl Effect {
    /// What is left of it so many metres from its middle.
    pub fn at(&self, distance: f32) -> f32 {
        let share = distance / self.radius;
        if share > 1.0 { 0.0 } else { self.amount * (1.0 - self.falloff * share) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Harm {
    DamageObjects,
    DamagePawns,
    StunPawns,
}
