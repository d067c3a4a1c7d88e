//! Whom an order is for, and where it leads.

use ecotone_core::Id;
use ecotone_pack::catalog;
use ecotone_sim::Destination;

use crate::error::unknown_name;
use crate::{Error, ErrorKind, PropId, World};

/// A voxel, a prop by its id, or the name of a placed prop or an anchor. Make one with `into`.
///
/// A name is looked up in the command's zone, unless it is written as `ZONE.NAME`.
#[derive(Clone, Debug, PartialEq)]
pub struct Target(Reference);

#[derive(Clone, Debug, PartialEq)]
enum Reference {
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
    fn resolve(&self, world: &World, zone: ZoneId) -> Result<(Destination, Option<ZoneId>), Error> {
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
            let anchors = zones[zone].anchors.iter().map(|anchor| anchor.0.as_str());
            unknown_name("placed prop or anchor", name, anchors.chain(world.sim.names(zone)))
        })
    }
}

pub(crate) fn send(
    world: &mut World,
    zone: ZoneId,
    who: &Target,
    to: &Target,
) -> Result<(), Error> {
    let refusal = |why: &dyn std::fmt::Display| {
        Error::new(ErrorKind::Refused, format!("the order cannot be given: {why}"))
    };
    let (Destination::Prop(who), _) = who.resolve(world, zone)? else {
        return Err(Error::input("an order is for a prop, not for a voxel or an anchor"));
    };
    let own_zone = world.sim.prop(who).map(|prop| prop.zone());
    let (destination, its_zone) = to.resolve(world, own_zone.unwrap_or(zone))?;
    if own_zone.zip(its_zone).is_some_and(|(own, its)| own != its) {
        return Err(refusal(&"there is no route to another zone"));
    }
    world.sim.order(who, destination).map_err(|cause| refusal(&cause))
}
