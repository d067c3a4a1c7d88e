//! The state of journeys between zones.

use ecotone_core::{Id, Voxel};
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{Anchor, Behaviour, Movement, Portal, Prop, Zone};
use ecotone_terrain::Plane;

use super::{Handle, Lookout};
use crate::rules::Needs;

/// One way through a portal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Passage {
    pub portal: Id<Portal>,
    /// From its second end to its first.
    pub is_backwards: bool,
}

impl Passage {
    /// Each that can be taken when the portals are open.
    pub fn all(catalog: &Catalog) -> impl Iterator<Item = Self> {
        catalog.portals.iter().flat_map(|(portal, row)| {
            let ways = [false, true].into_iter().take(if row.is_one_way { 1 } else { 2 });
            ways.map(move |is_backwards| Self { portal, is_backwards })
        })
    }

    pub fn entrance(self, catalog: &Catalog) -> (Id<Zone>, &Anchor) {
        let (zone, anchor) = catalog.portals[self.portal].ends[usize::from(self.is_backwards)];
        (zone, &catalog.zones[zone].anchors[anchor])
    }

    pub fn exit(self, catalog: &Catalog) -> (Id<Zone>, &Anchor) {
        Self { is_backwards: !self.is_backwards, ..self }.entrance(catalog)
    }
}

/// The portal that a creature is making for, and the behaviour that wants to.
#[derive(Clone, Copy)]
pub(crate) struct Journey {
    pub next: Passage,
    pub behaviour: Behaviour,
}

/// Where a journey ends.
#[derive(Clone, Copy)]
pub(crate) enum Quest {
    Place(Id<Zone>, Voxel),
    /// Wherever the prop with this serial is.
    Prop(u64),
    /// In a zone that has food for any of these.
    Food(Needs),
}

/// What a brain asks of the last phase of a step, since it cannot see beyond its own zone.
#[derive(Clone, Copy)]
pub(crate) enum Petition {
    Way(Behaviour, Quest),
    /// It is at the portal of its journey.
    Crossing,
}

pub(crate) type Petitions = Vec<(Handle, Petition)>;

impl Lookout<'_> {
    /// The voxel that one of the zone stands for. In the air, that is a walker's floor, or the
    /// first water in which a swimmer fits.
    pub fn landing(&self, id: Id<Prop>, voxel: Voxel) -> Voxel {
        let (kind, terrain) = (&self.rules[id], self.terrain);
        let is_open = |at: &Voxel| !terrain.is(kind.plane(), *at);
        match kind.movement {
            _ if !is_open(&voxel) => voxel,
            Movement::Swim if !terrain.is(Plane::Water, voxel) => {
                let mut below = (0..).map(|down| voxel.offset(0, -down, 0)).take_while(is_open);
                below.find(|&at| kind.footing(terrain).can_stand(at)).unwrap_or(voxel)
            }
            Movement::Swim => voxel,
            _ => self.floor_under(id, voxel),
        }
    }

    /// Where a prop comes out at an anchor, if there is room for it.
    pub fn arrival(&self, id: Id<Prop>, anchor: &Anchor) -> Option<Voxel> {
        let at = Some(anchor.at).filter(|&at| self.terrain.contains(at))?;
        self.room_near(id, self.landing(id, at), anchor.facing)
    }

    /// Which of a creature's needs some food in this zone fills.
    pub fn needs_met(&self, id: Id<Prop>) -> Needs {
        let kind = &self.rules[id];
        let foods = kind.diet.iter().flat_map(|diet| &diet.foods);
        let portions =
            foods.filter(|it| self.props.count(it.prop) > 0).flat_map(|it| kind.portions(it.prop));
        portions.fold(0, |needs, portion| needs | 1 << portion.to)
    }
}
