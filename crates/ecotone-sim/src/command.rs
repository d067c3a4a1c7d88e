//! The inputs of a running world. One that is refused changes nothing.

use ecotone_core::{Id, Voxel, VoxelBox};
use ecotone_pack::catalog::{Material, Prop, Zone};

use crate::state::{Arrival, Misfit};
use crate::{World, motion};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum CommandError {
    #[error("cannot place {prop} at {at}: {misfit}")]
    NoRoom { prop: String, at: Voxel, misfit: Misfit },
    #[error("the facing is not a number")]
    BadFacing,
    #[error("{0} to {1} is outside the zone, whose size is {2}")]
    Outside(Voxel, Voxel, Voxel),
}

impl World {
    /// Places a prop of age 0, and gives its serial.
    pub fn place(
        &mut self,
        zone: Id<Zone>,
        prop: Id<Prop>,
        at: Voxel,
        facing: f32,
    ) -> Result<u64, CommandError> {
        if !facing.is_finite() {
            return Err(CommandError::BadFacing);
        }
        let mut scene = self.scene(zone);
        let slot = scene.place(prop, at, facing, Arrival::Placed).map_err(|misfit| {
            CommandError::NoRoom { prop: scene.rules.catalog.props.name(prop).into(), at, misfit }
        })?;
        let serial = scene.zone.props.head(slot).serial;
        motion::settle(&mut scene);
        Ok(serial)
    }

    /// Sets the voxels of a box that are inside the zone.
    pub fn fill(
        &mut self,
        zone: Id<Zone>,
        area: VoxelBox,
        material: Id<Material>,
    ) -> Result<(), CommandError> {
        let mut scene = self.scene(zone);
        let terrain = &mut scene.zone.terrain;
        let Some(inside) = area.intersection(&terrain.bounds()) else {
            return Err(CommandError::Outside(area.min, area.max, terrain.size()));
        };
        scene.zone.disturbed.extend(terrain.fill(inside, material));
        motion::settle(&mut scene);
        Ok(())
    }
}
