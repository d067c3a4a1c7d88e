//! All that one prop has to do with fights, as one value.

use ecotone_core::{Id, Tick, Vec3, Voxel};
use ecotone_pack::Catalog;
use ecotone_pack::catalog::Prop;

use super::{Attacker, Carried, Contact};
use crate::state::{Handle, NEVER};

/// What each tick reads of every fighter comes first. In this order it fills four cache lines.
#[derive(Clone)]
#[repr(C, align(64))]
pub(crate) struct Fighter {
    /// When it next looks and listens. Never, unless it keeps watch.
    pub looks_at: Tick,
    /// When it goes off, if it is a gadget.
    pub fuse: Tick,
    /// By [`Spell`]: when that ends.
    pub spells: [Tick; Spell::ALL.len()],
    pub contact: Option<Contact>,
    pub mission: Option<Mission>,
    /// 0 if its row has none.
    pub health: f32,
    pub kit: Vec<Carried>,
    /// A gadget that it knows will go off nearby.
    pub danger: Handle,
    /// The spot that it has reserved.
    pub cover: Option<Voxel>,
    /// The shots aimed at it in cover, since it was last pinned down.
    pub pressure: u8,
    /// Roughly where a friend was heard fighting.
    pub rally: Option<Vec3>,
    /// What it runs from, while it is frightened.
    pub fright: Vec3,
    /// Who threw or set it, if it is a gadget.
    pub owner: Option<Attacker>,
}

/// An order that is more than a move.
#[derive(Clone, Copy)]
pub(crate) enum Mission {
    /// Its contact is the target.
    Attack,
    Barrage {
        at: Voxel,
        was_solid: bool,
    },
    Use {
        gadget: Id<Prop>,
        at: Voxel,
    },
}

/// A condition that lasts for a time.
#[derive(Clone, Copy)]
pub(crate) enum Spell {
    /// Between shots, reloading, or taking aim.
    Readying,
    Stunned,
    /// It expects to be shot.
    Wary,
    /// It looks for cover at its next thought, out of turn.
    Alerted,
    Ducking,
    /// It has ducked lately, and a hit does not make it duck again, or it might never fire.
    Defiant,
    Pinned,
    /// A friend is pinned down.
    Spurred,
    /// It has told its friends of an enemy.
    Calling,
    Speaking,
    Throwing,
    /// It has heard a friend fight, and heeds no other.
    Rallying,
    Frightened,
    /// It has set the charge of its brain's `breach`.
    Breached,
}

impl Spell {
    pub const ALL: [&str; 14] = [
        "readying",
        "stunned",
        "wary",
        "alerted",
        "ducking",
        "defiant",
        "pinned",
        "spurred",
        "calling",
        "speaking",
        "throwing",
        "rallying",
        "frightened",
        "breached",
    ];
}

impl Fighter {
    /// Unhurt, with its row's equipment, and neither looking nor armed.
    pub fn fresh(catalog: &Catalog, row: &Prop) -> Self {
        let mut fighter = Self::blank();
        fighter.kit = row.pawn.equipment.iter().map(|&it| Carried::new(catalog, it)).collect();
        fighter.health = fighter.most_health(catalog, row);
        fighter
    }

    pub fn blank() -> Self {
        Self {
            looks_at: NEVER,
            fuse: NEVER,
            spells: [0; _],
            contact: None,
            mission: None,
            health: 0.0,
            kit: Vec::new(),
            cover: None,
            pressure: 0,
            danger: Handle::NOBODY,
            rally: None,
            fright: Vec3::default(),
            owner: None,
        }
    }

    #[inline]
    pub fn is(&self, spell: Spell, now: Tick) -> bool {
        now < self.spells[spell as usize]
    }

    /// Makes a spell last until then at least.
    #[inline]
    pub fn cast(&mut self, spell: Spell, until: Tick) {
        self.spells[spell as usize] = self.spells[spell as usize].max(until);
    }

    pub fn end(&mut self, spell: Spell) {
        self.spells[spell as usize] = 0;
    }

    /// The other props that it has in mind.
    pub fn handles(&mut self) -> impl Iterator<Item = &mut Handle> {
        let contact = self.contact.iter_mut().map(|contact| &mut contact.who);
        contact.chain(self.owner.iter_mut().map(|it| &mut it.who)).chain([&mut self.danger])
    }
}

impl Mission {
    /// Where a barrage aims: at the middle of a solid voxel, or at one who stands in an open one.
    pub fn aim(at: Voxel, was_solid: bool) -> Vec3 {
        at.floor_centre() + Vec3::new(0.0, if was_solid { 0.5 } else { 0.9 }, 0.0)
    }
}
