//! The entries of a zone's `place` that have a voxel.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use ecotone_core::{Id, Vec3, Voxel, VoxelBox, math};
use ecotone_nav::Body;
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{self, Movement, Spot};

use crate::rules::Kind;
use crate::state::{Arrival, Hull, Scene, Zone};

/// Where a zone's first props came from. It is not state, so a loaded world does not know.
#[derive(Default)]
pub(crate) struct Founders {
    /// By serial: the place of its entry in `place`.
    pub entries: BTreeMap<u64, usize>,
    /// By the place of an entry: why it made no prop.
    pub misfits: BTreeMap<usize, String>,
    /// The serials of the props of habitats, sites and `count`.
    pub generated: Range<u64>,
}

impl Founders {
    /// An entry uses up a serial even if it does not fit, so that those after it keep theirs.
    pub(super) fn place_entries(scene: &mut Scene) -> Self {
        let mut founders = Self::default();
        for (index, entry) in scene.rules.catalog.zones[scene.zone.id].place.iter().enumerate() {
            let (Spot::At(at), serial) = (entry.spot, scene.books.next_serial) else { continue };
            match scene.place(entry.prop, at, entry.facing.unwrap_or(0.0), Arrival::Placed) {
                Ok(_) => {
                    founders.entries.insert(serial, index);
                    scene.zone.affairs.names.extend(entry.name.clone().map(|it| (it, serial)));
                }
                Err(misfit) => _ = founders.misfits.insert(index, misfit.to_string()),
            }
            scene.books.next_serial = serial + 1;
        }
        founders
    }

    /// The voxels that no generated prop's volume may fill.
    pub(super) fn claimed(&self, scene: &Scene) -> BTreeSet<Voxel> {
        let body = |&serial: &u64| {
            let slot = scene.zone.props.find(serial).slot;
            body_of(
                scene.kind(slot),
                scene.position(slot).voxel(),
                scene.zone.props.life(slot).facing,
            )
        };
        self.entries.keys().flat_map(body).collect()
    }

    /// Call it once the props have settled.
    pub(super) fn note_losses(&mut self, zone: &Zone) {
        for (&serial, &index) in &self.entries {
            if !zone.props.is_alive(zone.props.find(serial)) {
                self.misfits.insert(index, "the volume of a later entry takes its room".into());
            }
        }
    }

    pub(super) fn notices(
        &self,
        catalog: &Catalog,
        zone: Id<catalog::Zone>,
    ) -> impl Iterator<Item = String> {
        self.misfits.iter().filter_map(move |(&index, why)| {
            let entry = &catalog.zones[zone].place[index];
            let (Spot::At(at), name) = (entry.spot, catalog.props.name(entry.prop)) else {
                return None;
            };
            Some(format!("{}: `{name}` was not placed at {at}: {why}", entry.origin))
        })
    }
}

/// The voxels that a prop needs open when it is set down in this one. Some may come twice.
pub(crate) fn body_of(kind: &Kind, at: Voxel, facing: f32) -> Vec<Voxel> {
    let (low, high) = match kind.body {
        Body::Swimmer { girth } => {
            let (below, above) = ((i32::from(girth) - 1) / 2, i32::from(girth) / 2);
            (at.offset(-below, -below, -below), at.offset(above, above, above))
        }
        Body::Walker { height, .. } if kind.movement == Movement::Walk => {
            (at, at.offset(0, i32::from(height) - 1, 0))
        }
        Body::Walker { .. } => (at, at),
    };
    let mut voxels: Vec<_> = VoxelBox::between(low, high).voxels().collect();
    if kind.movement == Movement::Swim {
        let hull = Hull::of(kind, kind.largest());
        let corner = Vec3::new(hull.radius, hull.radius, hull.radius);
        for middle in hull.spheres(kind.seat(at), math::heading(facing)) {
            let round = VoxelBox::between((middle - corner).voxel(), (middle + corner).voxel());
            voxels.extend(round.voxels());
        }
    }
    voxels
}
