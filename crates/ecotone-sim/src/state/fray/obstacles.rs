//! What stands along a line, and what it is made of.

use ecotone_core::{Id, Vec3, Voxel};
use ecotone_pack::catalog::{Material, Toughness};
use ecotone_terrain::Plane;

use crate::state::{Lookout, Slot};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stuff {
    Ground(Id<Material>),
    /// The volume of a prop.
    Prop(Slot),
    /// The zone's sides, top and bottom.
    Outside,
}

#[derive(Clone, Copy)]
pub(crate) struct Obstacle {
    pub voxel: Voxel,
    pub stuff: Stuff,
    pub toughness: Toughness,
}

impl Lookout<'_> {
    /// What fills a voxel. An open door does not.
    #[inline]
    pub fn obstacle(&self, voxel: Voxel) -> Option<Obstacle> {
        let terrain = self.terrain;
        let (stuff, toughness) = if !terrain.contains(voxel) {
            (Stuff::Outside, Toughness::default())
        } else if terrain.is(Plane::Solid, voxel) {
            let material = terrain.material(voxel);
            (Stuff::Ground(material), self.rules.catalog.materials[material].toughness)
        } else {
            let slot = terrain.is(Plane::Volume, voxel).then(|| self.owner_of_volume(voxel))??;
            (Stuff::Prop(slot), self.kind(slot).toughness)
        };
        Some(Obstacle { voxel, stuff, toughness })
    }

    fn owner_of_volume(&self, voxel: Voxel) -> Option<Slot> {
        let reach = self.rules.warfare.volume_reach;
        let mut near =
            self.things.between(voxel.offset(-reach, 0, -reach), voxel.offset(reach, 0, reach));
        let owner = near.find(|entry| {
            let (root, kind) = (entry.voxel(), &self.rules[entry.kind]);
            (root.x - voxel.x).abs().max((root.z - voxel.z).abs()) <= reach
                && kind
                    .volume_at(root, self.props.life(entry.slot).facing)
                    .any(|it| it.contains(voxel))
                && !self.affairs.falling.contains_key(&self.props.head(entry.slot).serial)
        })?;
        let is_open = self.rules[owner.kind].door
            && self.affairs.open_doors.contains_key(&self.props.head(owner.slot).serial);
        (!is_open).then_some(owner.slot)
    }

    /// The voxels along a unit vector, between two distances, each with the distance at which the
    /// line enters it. It never slips through an edge.
    #[inline]
    pub fn voxels_along(
        from: Vec3,
        way: Vec3,
        start: f32,
        end: f32,
    ) -> impl Iterator<Item = (Voxel, f32)> {
        let mut place = (from + way * start).voxel().to_array();
        let (from, way) = (from.to_array(), way.to_array());
        let (steps, inverse) = (way.map(|it| if it < 0.0 { -1 } else { 1 }), way.map(f32::recip));
        let exit = move |place: &[i32; 3], axis: usize| {
            let face = (place[axis] + i32::from(steps[axis] > 0)) as f32;
            if way[axis].abs() < 1e-9 { f32::MAX } else { (face - from[axis]) * inverse[axis] }
        };
        let (mut exits, mut entry) = ([0, 1, 2].map(|axis| exit(&place, axis)), start);
        std::iter::from_fn(move || {
            let here = (entry < end).then_some((Voxel::from(place), entry))?;
            let level = if exits[0] <= exits[2] { 0 } else { 2 };
            let axis = if exits[level] <= exits[1] { level } else { 1 };
            place[axis] += steps[axis];
            (entry, exits[axis]) = (exits[axis], exit(&place, axis));
            Some(here)
        })
    }

    /// Whether a blast gets from one point to another. What any shot would pass does not shield.
    pub fn is_exposed(&self, from: Vec3, to: Vec3) -> bool {
        let length = to.distance_squared(from).sqrt();
        let shields =
            |(voxel, _)| self.obstacle(voxel).is_some_and(|it| it.toughness.stops != Some(0.0));
        length < 0.001
            || !Self::voxels_along(from, (to - from) * length.recip(), 0.0, length).any(shields)
    }
}
