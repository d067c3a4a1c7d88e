//! The inputs of a running world. One that is refused changes nothing.

use ecotone_core::{Id, Voxel, VoxelBox};
use ecotone_pack::catalog::{Material, Prop, Zone};
use ecotone_terrain::Brush;

use crate::state::{Arrival, Misfit};
use crate::{World, motion, sculpting};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum CommandError {
    #[error("cannot place {prop} at {at}: {misfit}")]
    NoRoom { prop: String, at: Voxel, misfit: Misfit },
    #[error("the facing is not a number")]
    BadFacing,
    #[error("{0} is outside the zone, whose size is {1}")]
    Outside(String, Voxel),
    #[error("{0}")]
    BadBrush(String),
    #[error("there is nothing to {0}")]
    NothingTo(&'static str),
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
            return Err(CommandError::Outside(
                format!("{} to {}", area.min, area.max),
                terrain.size(),
            ));
        };
        let edit = terrain.fill_with_record(inside, material);
        sculpting::record(&mut scene, edit);
        Ok(())
    }

    /// Applies one dab of a brush. The world picks its seed.
    pub fn brush(&mut self, zone: Id<Zone>, brush: Brush) -> Result<(), CommandError> {
        let mut scene = self.scene(zone);
        let brush = Brush { seed: sculpting::stroke_seed(&scene), ..brush };
        brush.check().map_err(CommandError::BadBrush)?;
        let terrain = &mut scene.zone.terrain;
        if !terrain.bounds().grown(brush.radius.max(brush.half_height) as i32).contains(brush.at) {
            return Err(CommandError::Outside(brush.at.to_string(), terrain.size()));
        }
        let edit = terrain.brush(&brush).map_err(CommandError::BadBrush)?;
        sculpting::record(&mut scene, edit);
        Ok(())
    }

    /// Takes back the zone's last fill or dab.
    pub fn undo(&mut self, zone: Id<Zone>) -> Result<(), CommandError> {
        sculpting::undo(&mut self.scene(zone)).then_some(()).ok_or(CommandError::NothingTo("undo"))
    }

    /// Does again what was undone last.
    pub fn redo(&mut self, zone: Id<Zone>) -> Result<(), CommandError> {
        sculpting::redo(&mut self.scene(zone)).then_some(()).ok_or(CommandError::NothingTo("redo"))
    }
}
