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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// It got to where an order sent it.
    #[non_exhaustive]
    Arrived,
    /// It found no way to where an order, its patrol or its leash sends it.
    #[non_exhaustive]
    NoRoute,
    /// Others have held it up for a second, so it squeezes through.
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
        let Catalog { props, resources, behaviours, .. } = self.catalog;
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
