//! The voxels that casts hit, for those who copy them.

use ecotone_core::{Id, Vec3, Voxel, VoxelBox, math};
use ecotone_pack::Catalog;
use ecotone_pack::catalog::Prop;
use ecotone_terrain::{Plane, bits};

use super::Query;

/// A prop's volume where it stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Volume {
    root: Voxel,
    kind: Id<Prop>,
    quarter_turns: u8,
}

impl Volume {
    pub fn parts(self, catalog: &Catalog) -> impl Iterator<Item = VoxelBox> {
        let parts = catalog.props[self.kind].volume.iter();
        parts.map(move |part| part.placed(self.root, self.quarter_turns))
    }
}

impl Query<'_> {
    /// Bit `i` is set where ground, a volume or a shut door fills the voxel `i` over this one.
    /// Outside the zone, none is.
    pub fn solid_column(&self, foot: Voxel) -> u32 {
        let terrain = self.lookout.terrain;
        if !terrain.contains(foot.with_y(0)) {
            return 0;
        }
        let read = |plane| terrain.column(plane, foot.x, foot.y, foot.z);
        let mut solid =
            read(Plane::Blocked) & bits::between(-foot.y, terrain.size().y - 1 - foot.y);
        for y in bits::ones(solid & !read(Plane::Walls)) {
            let is_open = self.lookout.obstacle(foot.offset(0, y as i32, 0)).is_none();
            solid &= !(u32::from(is_open) << y);
        }
        solid
    }

    /// The volumes that are solid now. While the zone stays the same, so does their order.
    pub fn volumes(&self) -> Vec<Volume> {
        let (props, affairs, kinds) =
            (&self.zone.props, &self.zone.affairs, &self.builds.with_volume);
        let (mut volumes, mut everywhere) = (Vec::new(), f32::MAX);
        self.zone.things.search(Vec3::default(), kinds.summary(), &mut everywhere, |entries, _| {
            for entry in entries.iter().filter(|entry| kinds.contains(entry.kind)) {
                let serial = props.head(entry.slot).serial;
                let is_open =
                    self.lookout.rules[entry.kind].door && affairs.open_doors.contains_key(&serial);
                if !is_open && !affairs.falling.contains_key(&serial) {
                    let quarter_turns = math::quarter_turns(props.life(entry.slot).facing);
                    volumes.push(Volume { root: entry.voxel(), kind: entry.kind, quarter_turns });
                }
            }
        });
        volumes
    }
}
