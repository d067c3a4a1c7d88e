//! Orders: whom they are for, and what they ask.

use ecotone_core::Id;
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{self, Item};
use ecotone_sim::{Destination, Task};

use crate::error::{find_row, unknown_name};
use crate::{Error, ErrorKind, PropId, World};

/// A voxel, a prop by its id, or the name of a placed prop or an anchor. Make one with `into`.
///
/// A name is looked up in the command's zone, unless it is written as `ZONE.NAME`.
#[derive(Clone, Debug, PartialEq)]
pub struct Target(pub(crate) Reference);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reference {
    Voxel([i32; 3]),
    Id(PropId),
    Name(String),
}

impl From<[i32; 3]> for Target {
    fn from(voxel: [i32; 3]) -> Self {
        Self(Reference::Voxel(voxel))
    }
}

impl From<PropId> for Target {
    fn from(id: PropId) -> Self {
        Self(Reference::Id(id))
    }
}

impl From<&str> for Target {
    fn from(name: &str) -> Self {
        Self(Reference::Name(name.into()))
    }
}

type ZoneId = Id<catalog::Zone>;

impl Target {
    /// What it stands for, and the zone if a name has told that.
    pub(crate) fn resolve(
        &self,
        world: &World,
        zone: ZoneId,
    ) -> Result<(Destination, Option<ZoneId>), Error> {
        let name = match &self.0 {
            Reference::Voxel(voxel) => return Ok((Destination::Voxel((*voxel).into()), None)),
            Reference::Id(id) => return Ok((Destination::Prop((*id).into()), None)),
            Reference::Name(name) => name,
        };
        let zones = &world.catalog().zones;
        let find = |zone: ZoneId, name: &str| {
            let anchor = zones[zone].anchor(name).map(Destination::Voxel);
            let prop = world.sim.named(zone, name).map(Destination::Prop);
            Some((anchor.or(prop)?, Some(zone)))
        };
        let qualified =
            || name.split_once('.').and_then(|(zone, name)| find(zones.find(zone)?, name));
        find(zone, name).or_else(qualified).ok_or_else(|| {
            let anchors = zones[zone].anchors.iter().map(|anchor| anchor.name.as_str());
            unknown_name("placed prop or anchor", name, anchors.chain(world.sim.names(zone)))
        })
    }
}

/// What is asked of one prop.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Order {
    Move(Target),
    Attack(Target),
    Use(String, Target),
    Stop,
    Equip(String),
    Unequip(String),
    Detonate,
}

impl Order {
    /// `named` is the zone that the command names, if any.
    pub fn give(
        &self,
        world: &mut World,
        named: Option<ZoneId>,
        who: &Target,
    ) -> Result<(), Error> {
        let zone = named.unwrap_or(world.zone);
        let refusal = |why: &dyn std::fmt::Display| {
            Error::new(ErrorKind::Refused, format!("the order cannot be given: {why}"))
        };
        let (Destination::Prop(who), _) = who.resolve(world, zone)? else {
            return Err(Error::input("an order is for a prop, not for a voxel or an anchor"));
        };
        let own_zone = world.sim.prop(who).map(|prop| prop.zone());
        // A name is tried where the creature is, and then in the command's zone.
        let locate = |target: &Target| {
            let there = named.or(own_zone).unwrap_or(zone);
            let (destination, its_zone) = target
                .resolve(world, own_zone.unwrap_or(zone))
                .or_else(|error| target.resolve(world, zone).or(Err(error)))?;
            Ok::<_, Error>(match (destination, its_zone.unwrap_or(there)) {
                (Destination::Voxel(at), there) if Some(there) != own_zone => {
                    Destination::Abroad(there, at)
                }
                (destination, _) => destination,
            })
        };
        let catalog = world.catalog();
        let done = match self {
            Self::Move(to) => {
                let to = locate(to)?;
                world.sim.order(who, to)
            }
            Self::Attack(target) => {
                let task = Task::Attack(locate(target)?);
                world.sim.assign(who, task)
            }
            Self::Use(gadget, at) => {
                let task = Task::Use(find_row(&catalog.props, "prop", gadget)?, locate(at)?);
                world.sim.assign(who, task)
            }
            Self::Stop => world.sim.assign(who, Task::Stop),
            Self::Equip(item) => world.sim.equip(who, find_item(&world.pack.catalog, item)?),
            Self::Unequip(item) => world.sim.unequip(who, find_item(&world.pack.catalog, item)?),
            Self::Detonate => world.sim.detonate(who),
        };
        done.map_err(|cause| refusal(&cause))
    }
}

/// The one item that a name, or `TABLE.NAME`, stands for.
pub(crate) fn find_item(catalog: &Catalog, name: &str) -> Result<Item, Error> {
    let is_named = |item: &Item| {
        let (table, row) = item.name(catalog);
        name == row || name.split_once('.') == Some((table, row))
    };
    match Item::all(catalog).filter(is_named).collect::<Vec<_>>()[..] {
        [item] => Ok(item),
        [] => Err(unknown_name("equipment", name, Item::all(catalog).map(|it| it.name(catalog).1))),
        [a, b, ..] => {
            let (a, b) = (a.name(catalog).0, b.name(catalog).0);
            Err(Error::input(format!(
                "{name:?} is ambiguous; write \"{a}.{name}\" or \"{b}.{name}\""
            )))
        }
    }
}
