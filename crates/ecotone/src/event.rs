//! What happens in a tick.

use std::fmt;

use ecotone_pack::Catalog;

use ecotone_sim::Happening;

use crate::PropId;

/// Something that happened to one prop.
#[derive(Clone, Copy)]
pub struct Event<'a> {
    catalog: &'a Catalog,
    event: &'a ecotone_sim::Event,
}

/// What happened. Props and resources are given by the names of their rows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum EventKind<'a> {
    /// A command placed it, the dead dropped it, or its death was undone. The props that a world
    /// starts with are not told.
    #[non_exhaustive]
    Placed,
    /// It was born, or sown.
    #[non_exhaustive]
    Born {
        /// Who paid for it.
        parent: PropId,
    },
    /// It grew into its next stage, which is [`Event::name`].
    #[non_exhaustive]
    Grew {
        /// The stage that it left.
        from: &'a str,
    },
    /// It ate. A bite that gives several resources is told once for each.
    #[non_exhaustive]
    Ate {
        /// What it ate from.
        food: PropId,
        /// The row of that.
        food_name: &'a str,
        /// What it got.
        resource: &'a str,
        /// How much, in millionths.
        amount: i64,
    },
    /// It died. [`EventKind::Removed`] follows.
    #[non_exhaustive]
    Died {
        /// Why.
        cause: Cause,
        /// Who did it.
        killer: Option<PropId>,
        /// The row of that.
        killer_name: Option<&'a str>,
    },
    /// It left the world, by death or because the stroke that dropped it was undone.
    #[non_exhaustive]
    Removed,
    /// It put food into a store.
    #[non_exhaustive]
    Stored {
        /// Where.
        store: PropId,
        /// What.
        resource: &'a str,
        /// How much, in millionths.
        amount: i64,
    },
    /// A command took from it.
    #[non_exhaustive]
    Taken {
        /// What.
        resource: &'a str,
        /// How much, in millionths.
        amount: i64,
    },
    /// A command gave to it.
    #[non_exhaustive]
    Given {
        /// What.
        resource: &'a str,
        /// How much, in millionths.
        amount: i64,
    },
    /// It came through a portal, into the zone of this event.
    #[non_exhaustive]
    Crossed {
        /// Which.
        portal: &'a str,
        /// The zone that it left.
        from: &'a str,
    },
    /// It got to where an order sent it.
    #[non_exhaustive]
    Arrived,
    /// It found no way to where an order, its patrol or its leash sends it.
    #[non_exhaustive]
    NoRoute,
    /// Others have held a walker up for a second, so it squeezes through, or a swimmer begins to
    /// try manoeuvres.
    #[non_exhaustive]
    Stuck,
    /// It is a door, and opened.
    #[non_exhaustive]
    Opened,
    /// It is a door, and closed.
    #[non_exhaustive]
    Closed,
    /// Another behaviour runs now. `None` is none at all.
    #[non_exhaustive]
    ChangedBehaviour {
        /// The one before.
        from: Option<&'a str>,
        /// The one now.
        to: Option<&'a str>,
    },
    /// It saw an enemy that it was not looking at before.
    #[non_exhaustive]
    Noticed {
        /// Whom.
        enemy: PropId,
        /// The row of that.
        enemy_name: &'a str,
    },
    /// It fired. [`EventKind::Shot`] follows, in this tick or a later one.
    #[non_exhaustive]
    Fired {
        /// With what.
        weapon: &'a str,
    },
    /// A shot of its has ended. It may have died since it fired.
    #[non_exhaustive]
    Shot {
        /// From what.
        weapon: &'a str,
        /// The muzzle.
        from: [f32; 3],
        /// Where the shot was stopped, or ran out of range.
        to: [f32; 3],
    },
    /// It was hit.
    #[non_exhaustive]
    Hit {
        /// The damage, after armour. It may be 0, or more than the health that was left.
        amount: f32,
        /// Whether it was a headshot.
        headshot: bool,
        /// By what.
        cause: Cause,
        /// Who fired the shot, or used the gadget.
        attacker: Option<PropId>,
        /// The row of that.
        attacker_name: Option<&'a str>,
    },
    /// It began to reload.
    #[non_exhaustive]
    Reloading {
        /// What.
        weapon: &'a str,
    },
    /// It fired the last round that it has for a weapon.
    #[non_exhaustive]
    RanOut {
        /// Which.
        weapon: &'a str,
    },
    /// It threw or set a gadget.
    #[non_exhaustive]
    Used {
        /// The prop that the gadget now is.
        gadget: PropId,
        /// The row of that.
        gadget_name: &'a str,
    },
    /// It is a gadget, and went off. [`EventKind::Died`] follows, with its user as the killer.
    #[non_exhaustive]
    Exploded {
        /// That of its widest effect, in metres.
        radius: f32,
    },
    /// A blast stunned it.
    #[non_exhaustive]
    Stunned {
        /// For how long.
        ticks: u64,
    },
    /// Its shot or its gadget destroyed a voxel. [`Event::position`] is the middle of that.
    #[non_exhaustive]
    Broke {
        /// What the voxel was made of.
        material: &'a str,
    },
    /// It said a line of its `dialogue`.
    #[non_exhaustive]
    Said {
        /// The field that the line is from, such as `spotted`.
        situation: &'a str,
        /// The line.
        line: &'a str,
    },
    /// Its order to attack or to use a gadget is over.
    #[non_exhaustive]
    OrderEnded {
        /// Whether the target is destroyed or the gadget used. If not, it has given up.
        done: bool,
    },
}

/// Why a prop died.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// Its last stage ended, or it lay dormant for too long.
    OldAge,
    /// It was killed by a hunter, or eaten up.
    Eaten,
    /// A resource that it burns ran out. For remains, that is rotting away.
    Starved,
    /// Something solid took its place.
    Buried,
    /// It lost the ground that it grew in.
    Uprooted,
    /// It could not get out of water deeper than it wades.
    Drowned,
    /// It is a swimmer, and was left without enough water.
    Stranded,
    /// A shot took its last health.
    Shot,
    /// A gadget took its last health.
    Blast,
    /// It is a gadget, and went off.
    Detonated,
    /// A bite took its last health.
    Bitten,
    /// A command took its last health.
    Damaged,
    /// A command removed it.
    Removed,
}

impl Cause {
    /// Each with its twin inside the engine.
    const TWINS: [(Self, ecotone_sim::Cause); ecotone_sim::Cause::ALL.len()] = [
        (Self::OldAge, ecotone_sim::Cause::OldAge),
        (Self::Eaten, ecotone_sim::Cause::Eaten),
        (Self::Starved, ecotone_sim::Cause::Starved),
        (Self::Buried, ecotone_sim::Cause::Buried),
        (Self::Uprooted, ecotone_sim::Cause::Uprooted),
        (Self::Drowned, ecotone_sim::Cause::Drowned),
        (Self::Stranded, ecotone_sim::Cause::Stranded),
        (Self::Shot, ecotone_sim::Cause::Shot),
        (Self::Blast, ecotone_sim::Cause::Blast),
        (Self::Detonated, ecotone_sim::Cause::Detonated),
        (Self::Bitten, ecotone_sim::Cause::Bitten),
        (Self::Damaged, ecotone_sim::Cause::Damaged),
        (Self::Removed, ecotone_sim::Cause::Removed),
    ];

    pub(crate) fn of(cause: ecotone_sim::Cause) -> Self {
        Self::TWINS[cause as usize].0
    }

    /// Its name in files, such as `old_age`.
    pub fn name(self) -> &'static str {
        Self::TWINS[self as usize].1.name()
    }
}

impl<'a> Event<'a> {
    pub(crate) fn new(catalog: &'a Catalog, event: &'a ecotone_sim::Event) -> Self {
        Self { catalog, event }
    }

    /// The prop that it happened to.
    pub fn id(&self) -> PropId {
        self.event.serial.into()
    }

    /// The name of that prop's row.
    pub fn name(&self) -> &'a str {
        self.catalog.props.name(self.event.kind)
    }

    /// The name of its zone.
    pub fn zone(&self) -> &'a str {
        self.catalog.zones.name(self.event.zone)
    }

    /// Where the prop was.
    pub fn position(&self) -> [f32; 3] {
        self.event.at.to_array()
    }

    /// What happened.
    pub fn kind(&self) -> EventKind<'a> {
        let Catalog { props, resources, behaviours, weapons, materials, dialogues, .. } =
            self.catalog;
        match self.event.what {
            Happening::Placed => EventKind::Placed,
            Happening::Born { parent } => EventKind::Born { parent: parent.into() },
            Happening::Grew { from } => EventKind::Grew { from: props.name(from) },
            Happening::Ate { food, food_kind, resource, amount } => EventKind::Ate {
                food: food.into(),
                food_name: props.name(food_kind),
                resource: resources.name(resource),
                amount,
            },
            Happening::Died { cause, killer } => EventKind::Died {
                cause: Cause::of(cause),
                killer: killer.map(|(serial, _)| serial.into()),
                killer_name: killer.map(|(_, kind)| props.name(kind)),
            },
            Happening::Removed => EventKind::Removed,
            Happening::Stored { store, resource, amount } => EventKind::Stored {
                store: store.into(),
                resource: resources.name(resource),
                amount,
            },
            Happening::Noticed { enemy, enemy_kind } => {
                EventKind::Noticed { enemy: enemy.into(), enemy_name: props.name(enemy_kind) }
            }
            Happening::Fired { weapon } => EventKind::Fired { weapon: weapons.name(weapon) },
            Happening::Shot { weapon, to } => EventKind::Shot {
                weapon: weapons.name(weapon),
                from: self.position(),
                to: to.to_array(),
            },
            Happening::Hit { amount, is_headshot, cause, by, by_kind } => EventKind::Hit {
                amount,
                headshot: is_headshot,
                cause: Cause::of(cause),
                attacker: (by != 0).then(|| by.into()),
                attacker_name: (by != 0).then(|| props.name(by_kind)),
            },
            Happening::Reloading { weapon } => {
                EventKind::Reloading { weapon: weapons.name(weapon) }
            }
            Happening::RanOut { weapon } => EventKind::RanOut { weapon: weapons.name(weapon) },
            Happening::Used { gadget, gadget_kind } => {
                EventKind::Used { gadget: gadget.into(), gadget_name: props.name(gadget_kind) }
            }
            Happening::Exploded { radius } => EventKind::Exploded { radius },
            Happening::Stunned { ticks } => EventKind::Stunned { ticks: ticks.into() },
            Happening::Broke { material } => {
                EventKind::Broke { material: materials.name(material) }
            }
            Happening::Said { dialogue, situation, line } => EventKind::Said {
                situation: situation.name(),
                line: &dialogues[dialogue].lines[situation as usize][usize::from(line)],
            },
            Happening::OrderEnded { is_done } => EventKind::OrderEnded { done: is_done },
            Happening::Crossed { portal, from } => EventKind::Crossed {
                portal: self.catalog.portals.name(portal),
                from: self.catalog.zones.name(from),
            },
            Happening::Handed { resource, amount } if amount < 0 => {
                EventKind::Taken { resource: resources.name(resource), amount: -amount }
            }
            Happening::Handed { resource, amount } => {
                EventKind::Given { resource: resources.name(resource), amount }
            }
            Happening::Arrived => EventKind::Arrived,
            Happening::NoRoute => EventKind::NoRoute,
            Happening::Stuck => EventKind::Stuck,
            Happening::Opened => EventKind::Opened,
            Happening::Closed => EventKind::Closed,
            Happening::ChangedBehaviour { from, to } => EventKind::ChangedBehaviour {
                from: from.map(|behaviour| behaviour.name(behaviours)),
                to: to.map(|behaviour| behaviour.name(behaviours)),
            },
        }
    }
}

impl fmt::Debug for Event<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} at {:?}: {:?}", self.name(), self.id(), self.position(), self.kind())
    }
}
