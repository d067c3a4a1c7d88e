//! Times, distances and props, as a designer would say them.

use ecotone_core::{Id, TICKS_PER_SECOND, Tick, Vec3, Voxel};
use ecotone_pack::Catalog;
use ecotone_pack::catalog::Prop;

use crate::rules::Kind;
use crate::state::fray::Fighter;
use crate::state::{Handle, Lookout, Slot};
use crate::{PropView, World};

/// The prop that is being explained.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub world: &'a World,
    pub prop: PropView<'a>,
    pub lookout: Lookout<'a>,
    pub catalog: &'a Catalog,
    pub kind: &'a Kind,
    pub slot: Slot,
    pub serial: u64,
    pub fighter: Option<&'a Fighter>,
}

impl<'a> Subject<'a> {
    pub fn new(world: &'a World, prop: PropView<'a>) -> Self {
        let (lookout, slot) = (prop.zone.lookout(prop.rules), prop.slot);
        let (kind, fighter) = (lookout.kind(slot), lookout.fray.fighters.get(slot));
        Self {
            world,
            prop,
            lookout,
            catalog: prop.catalog(),
            kind,
            slot,
            serial: prop.serial(),
            fighter,
        }
    }

    /// The time from now to a tick of its zone.
    pub fn until(&self, tick: Tick) -> String {
        duration(tick.saturating_sub(self.lookout.now))
    }

    pub fn metres_to(&self, point: Vec3) -> String {
        format!("{} m", rounded((point - self.prop.position()).length()))
    }

    /// As "fox 212".
    pub fn name(&self, slot: Slot) -> String {
        let head = self.lookout.props.head(slot);
        format!("{} {}", self.catalog.props.name(head.kind), head.serial)
    }

    /// As "fox 212, 4 m away".
    pub fn sighting(&self, slot: Slot) -> String {
        format!("{}, {} away", self.name(slot), self.metres_to(self.lookout.position(slot)))
    }

    /// As "[4, 1, 9], 12 m away".
    pub fn place(&self, at: Voxel) -> String {
        format!("{at}, {} away", self.metres_to(at.floor_centre()))
    }

    pub fn alive(&self, handle: Handle) -> Option<Slot> {
        self.lookout.props.is_alive(handle).then_some(handle.slot)
    }

    /// As "doe or buck".
    pub fn any_of(&self, choices: &[(Id<Prop>, f32)]) -> String {
        let names: Vec<_> = choices.iter().map(|it| self.catalog.props.name(it.0)).collect();
        names.join(" or ")
    }
}

pub(super) fn duration(ticks: Tick) -> String {
    // What is due now happens in the next step.
    match ticks.max(1) as f32 / TICKS_PER_SECOND as f32 {
        seconds @ ..120.0 => format!("{} s", rounded(seconds)),
        seconds @ ..7200.0 => format!("{} min", rounded(seconds / 60.0)),
        seconds => format!("{} h", rounded(seconds / 3600.0)),
    }
}

/// Tenths matter only in less than one.
fn rounded(number: f32) -> f32 {
    if number < 1.0 { (number * 10.0).round() / 10.0 } else { number.round() }
}
