//! Anchors, and the portals between them.

use std::fmt;

use ecotone_core::Id;
use ecotone_pack::{Severity, catalog};

use crate::{Diagnostic, Pack, World, Zone};

/// Whom a portal lets through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PortalState {
    /// Any creature.
    Open,
    /// Those who open doors.
    Closed,
    /// Nobody.
    Locked,
}

impl PortalState {
    /// In the order of their twins inside the engine.
    pub(crate) const ALL: [Self; 3] = [Self::Open, Self::Closed, Self::Locked];

    pub(crate) fn twin(self) -> catalog::PortalState {
        catalog::PortalState::ALL[self as usize]
    }

    /// Its name in files, such as `locked`.
    pub fn name(self) -> &'static str {
        self.twin().name()
    }
}

/// A named place in a zone.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Anchor<'a> {
    /// The name of its zone.
    pub zone: &'a str,
    /// Its own.
    pub name: &'a str,
    /// Its voxel, as written. One in the air means the floor or the water under it.
    pub at: [i32; 3],
    /// Degrees: 0 looks along +z, and 90 along +x.
    pub facing: f32,
}

impl<'a> Anchor<'a> {
    fn new(zone: &'a str, anchor: &'a catalog::Anchor) -> Self {
        Self { zone, name: &anchor.name, at: anchor.at.to_array(), facing: anchor.facing }
    }
}

/// A way between two anchors, as it is now.
///
/// ```
/// use ecotone::{Command, Pack, PortalState, World};
///
/// let mut world = World::new(&Pack::load("coast")?, 1)?;
/// world.apply(&Command::set_portal("channel", PortalState::Locked))?;
/// let channel = world.portals().find(|portal| portal.name() == "channel").unwrap();
/// assert_eq!((channel.state(), channel.ends()[1].zone), (PortalState::Locked, "reef"));
/// # Ok::<(), ecotone::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Portal<'a> {
    world: &'a World,
    id: Id<catalog::Portal>,
}

impl<'a> Portal<'a> {
    /// The name of its row.
    pub fn name(&self) -> &'a str {
        self.world.catalog().portals.name(self.id)
    }

    /// The anchors that it joins.
    pub fn ends(&self) -> [Anchor<'a>; 2] {
        let catalog = self.world.catalog();
        std::array::from_fn(|end| {
            let (zone, index) = catalog.portals[self.id].ends[end];
            Anchor::new(catalog.zones.name(zone), &catalog.zones[zone].anchors[index])
        })
    }

    /// Whether it leads only from its first end to its second.
    pub fn is_one_way(&self) -> bool {
        self.world.catalog().portals[self.id].is_one_way
    }

    /// Whom it lets through.
    pub fn state(&self) -> PortalState {
        PortalState::ALL[self.world.sim.portal_state(self.id) as usize]
    }
}

impl fmt::Debug for Portal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} portal {}", self.state().name(), self.name())
    }
}

impl World {
    /// Every portal, by name.
    pub fn portals(&self) -> impl Iterator<Item = Portal<'_>> {
        self.catalog().portals.ids().map(|id| Portal { world: self, id })
    }
}

impl<'a> Zone<'a> {
    /// Its anchors, by name.
    pub fn anchors(&self) -> impl Iterator<Item = Anchor<'a>> + use<'a> {
        let name = self.name();
        self.catalog.zones[self.id].anchors.iter().map(move |anchor| Anchor::new(name, anchor))
    }

    /// Whether it runs. See [`Command::focus`](crate::Command::focus).
    pub fn is_awake(&self) -> bool {
        self.sim.is_awake(self.id)
    }

    /// Its own time: the world's ticks, less those that it has slept through.
    pub fn clock(&self) -> u64 {
        self.sim.clock(self.id)
    }
}

impl Pack {
    /// Generates the ground of each zone that has anchors, and warns of those that it covers.
    /// [`Pack::warnings`] has the ones in drawn ground, which is the same for any seed.
    pub fn check_anchors(&self, seed: u64) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        for (id, zone) in self.catalog.zones.iter().filter(|(_, zone)| !zone.anchors.is_empty()) {
            let mut terrain = ecotone_worldgen::generate(
                &self.catalog,
                id,
                seed,
                ecotone_worldgen::Vectors::Best,
            );
            let mut sculptor = ecotone_worldgen::Sculptor::new(seed);
            zone.sculpt.iter().for_each(|stroke| _ = sculptor.apply(stroke, &mut terrain));
            for anchor in ecotone_worldgen::buried_anchors(zone, &terrain) {
                let message =
                    format!("on seed {seed}, the anchor `{}` is inside solid ground", anchor.name);
                let help = format!(
                    "give it a y of {}: one in the air means the ground under it",
                    zone.size.y - 1
                );
                warnings.push(Diagnostic(anchor.written.fault(
                    Severity::Warning,
                    "",
                    &message,
                    &help,
                )));
            }
        }
        warnings
    }
}
