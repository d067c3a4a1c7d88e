//! The commands by which a game takes part in a world.

use ecotone_core::{Id, Vec3};
use ecotone_pack::catalog::{self, Behaviour};
use ecotone_sim::{Deed, Destination, Selection};

use crate::command::Action;
use crate::error::{find_row, unknown_name};
use crate::order::find_item;
use crate::world::select;
use crate::{Command, Error, ErrorKind, Prop, PropId, Target, World, Zone};

/// The props that a command acts on. An id or a placed prop's name converts into one.
///
/// ```
/// use ecotone::{Command, Pack, Which, World};
///
/// let mut world = World::new(&Pack::load("meadow")?, 1)?;
/// let nearest_three = Which::all("hares").within([64.0, 14.0, 64.0], 40.0).at_most(3);
/// world.apply(&Command::remove(nearest_three))?;
/// # Ok::<(), ecotone::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Which {
    pub(crate) one: Option<Target>,
    /// `None` is any.
    pub(crate) kinds: Option<String>,
    pub(crate) within: Option<([f32; 3], f32)>,
    pub(crate) most: Option<u32>,
}

impl Which {
    /// All of a prop or a category, in the command's zone.
    pub fn all(name: &str) -> Self {
        Self { kinds: Some(name.into()), ..Self::everything() }
    }

    /// Every prop in the command's zone.
    pub fn everything() -> Self {
        Self { one: None, kinds: None, within: None, most: None }
    }

    /// Only those within a radius of a point, in metres.
    pub fn within(self, centre: [f32; 3], radius: f32) -> Self {
        Self { within: Some((centre, radius)), ..self }
    }

    /// Only so many: the nearest, or without [`Which::within`] the oldest.
    pub fn at_most(self, count: u32) -> Self {
        Self { most: Some(count), ..self }
    }

    fn resolve(&self, world: &World, zone: Id<catalog::Zone>) -> Result<Selection, Error> {
        let Self { one, kinds, within, most } = self;
        match (one, kinds) {
            (Some(_), _) if within.is_some() || most.is_some() => {
                Err(Error::input("a single prop takes neither a radius nor a count"))
            }
            (Some(who), _) => Ok(Selection::One(serial(world, zone, who)?)),
            (None, kinds) => Ok(Selection::Many {
                zone,
                kinds: match kinds {
                    Some(name) => select(world.catalog(), name)?,
                    None => world.catalog().props.ids().collect(),
                },
                within: within.map(|(centre, radius)| (point(centre), radius)),
                most: most.map(|most| most as usize),
            }),
        }
    }
}

impl From<Target> for Which {
    fn from(who: Target) -> Self {
        Self { one: Some(who), ..Self::everything() }
    }
}

impl From<PropId> for Which {
    fn from(id: PropId) -> Self {
        Target::from(id).into()
    }
}

impl From<&str> for Which {
    fn from(name: &str) -> Self {
        Target::from(name).into()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Play {
    Steer { who: Target, at: [f32; 3], heading: [f32; 3] },
    Release(Target),
    Wield { who: Target, item: String, at: [f32; 3] },
    Noise { at: [f32; 3], loudness: f32 },
    Act(Which, Effect),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    Remove,
    Damage(f32),
    Take(String, i64),
    Give(String, i64),
    Force(String, u64),
}

impl Command {
    /// Puts a creature at a point of its zone, in metres, with a heading. From the first such
    /// command the game's own physics moves it, and its brain rests. Others go on seeing, fleeing
    /// and hunting it as its row says.
    ///
    /// It goes through a portal when it comes within a metre of that, so read its zone and position
    /// back. With [`Command::in_zone`], the command is refused once it is in another.
    pub fn steer(who: impl Into<Target>, at: [f32; 3], heading: [f32; 3]) -> Self {
        Self::play(Play::Steer { who: who.into(), at, heading })
    }

    /// Hands a steered creature back to its brain.
    pub fn release(who: impl Into<Target>) -> Self {
        Self::play(Play::Release(who.into()))
    }

    /// Has a creature use an item that it carries, now: it fires a weapon at a point, throws a
    /// gadget there, or sets one at its feet. It is refused while the weapon is not ready.
    pub fn wield(who: impl Into<Target>, item: &str, at: [f32; 3]) -> Self {
        Self::play(Play::Wield { who: who.into(), item: item.into(), at })
    }

    /// Makes a noise that is heard so many metres off in the open. Animals that can flee scatter,
    /// and pawns look into it.
    pub fn noise(at: [f32; 3], loudness: f32) -> Self {
        Self::play(Play::Noise { at, loudness })
    }

    /// Takes props out of the world. They drop nothing, and what they held counts as lost.
    pub fn remove(which: impl Into<Which>) -> Self {
        Self::play(Play::Act(which.into(), Effect::Remove))
    }

    /// Takes this much health from each, less its armour.
    pub fn damage(which: impl Into<Which>, amount: f32) -> Self {
        Self::play(Play::Act(which.into(), Effect::Damage(amount)))
    }

    /// Takes up to so many millionths from each. [`EventKind::Taken`](crate::EventKind::Taken)
    /// tells how much there was.
    pub fn take(which: impl Into<Which>, resource: &str, amount: i64) -> Self {
        Self::play(Play::Act(which.into(), Effect::Take(resource.into(), amount)))
    }

    /// Gives each up to so many millionths, as far as it has room.
    pub fn give(which: impl Into<Which>, resource: &str, amount: i64) -> Self {
        Self::play(Play::Act(which.into(), Effect::Give(resource.into(), amount)))
    }

    /// Has creatures run only this behaviour for so many ticks. 0 ends that.
    pub fn force(which: impl Into<Which>, behaviour: &str, ticks: u64) -> Self {
        Self::play(Play::Act(which.into(), Effect::Force(behaviour.into(), ticks)))
    }

    fn play(play: Play) -> Self {
        Self { zone: None, action: Action::Play(play) }
    }
}

impl Play {
    /// `named` is the zone that the command names, if any.
    pub fn apply_to(
        &self,
        world: &mut World,
        named: Option<Id<catalog::Zone>>,
    ) -> Result<(), Error> {
        let (zone, catalog) = (named.unwrap_or(world.zone), world.catalog());
        let done = match self {
            Self::Steer { who, at, heading } => {
                let who = serial(world, zone, who)?;
                world.sim.steer(who, named, point(*at), point(*heading))
            }
            Self::Release(who) => {
                let who = serial(world, zone, who)?;
                world.sim.release(who)
            }
            Self::Wield { who, item, at } => {
                let (who, item) = (serial(world, zone, who)?, find_item(catalog, item)?);
                world.sim.wield(who, item, point(*at))
            }
            Self::Noise { at, loudness } => world.sim.noise(zone, point(*at), *loudness),
            Self::Act(which, effect) => {
                let resource = |name| find_row(&catalog.resources, "resource", name);
                let deed = match effect {
                    Effect::Remove => Deed::Remove,
                    Effect::Damage(amount) => Deed::Damage(*amount),
                    Effect::Take(name, amount) => Deed::Take(resource(name)?, *amount),
                    Effect::Give(name, amount) => Deed::Give(resource(name)?, *amount),
                    Effect::Force(name, ticks) => Deed::Force(
                        find_behaviour(catalog, name)?,
                        (*ticks).try_into().unwrap_or(u32::MAX),
                    ),
                };
                let selection = which.resolve(world, zone)?;
                world.sim.act(&selection, deed)
            }
        };
        done.map_err(|cause| Error::new(ErrorKind::Refused, cause))
    }
}

/// A pack's own replaces one of the engine's that has the same name.
pub(crate) fn find_behaviour(
    catalog: &ecotone_pack::Catalog,
    name: &str,
) -> Result<Behaviour, Error> {
    let built_in = || Behaviour::listable().find(|it| it.1 == name).map(|it| it.0);
    catalog.behaviours.find(name).map(Behaviour::Custom).or_else(built_in).ok_or_else(|| {
        let known = Behaviour::listable().map(|it| -> &str { it.1 });
        unknown_name("behaviour", name, known.chain(catalog.behaviours.names()))
    })
}

fn serial(world: &World, zone: Id<catalog::Zone>, who: &Target) -> Result<u64, Error> {
    match who.resolve(world, zone)?.0 {
        Destination::Prop(serial) => Ok(serial),
        _ => Err(Error::input("this command is for a prop, not for a voxel or an anchor")),
    }
}

fn point([x, y, z]: [f32; 3]) -> Vec3 {
    Vec3::new(x, y, z)
}

impl Prop<'_> {
    /// Whether a game moves it, by [`Command::steer`].
    pub fn is_steered(&self) -> bool {
        self.0.is_steered()
    }
}

impl Zone<'_> {
    /// The time of day, from 0 up to 24, if it has a `day`.
    pub fn hour(&self) -> Option<f32> {
        Some(self.catalog.zones[self.id].day?.hour(self.sim.tick().into()))
    }

    /// The share of the noon's light that there is now. It changes each quarter of an hour.
    pub fn daylight(&self) -> f32 {
        self.sim.daylight(self.id)
    }
}
