//! The strokes of a brush that a zone's ground starts with.

use ecotone_core::{Id, Voxel, VoxelBox};

use super::{Material, Prop, Zone};

#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub tool: Tool,
    pub tip: Tip,
    /// Metres.
    pub radius: f32,
    pub half_height: f32,
    /// From 0 to 1.
    pub strength: f32,
    pub falloff: f32,
    /// In order, and only those that are near enough to the zone for a command to take them.
    pub dabs: Vec<Voxel>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    /// Of a solid material.
    Add(Id<Material>),
    Remove,
    Smooth,
    /// `None` is the floor of each dab's voxel.
    Flatten(Option<f32>),
    Paint(Id<Material>),
    Roughen,
    /// Takes out generated props: of one row, or of all.
    Clear(Option<Id<Prop>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Sphere,
    Box,
    Cylinder,
}

impl Stroke {
    /// The voxels round a dab's shape that it may change.
    pub const MARGIN: i32 = 3;

    /// A box round all that one of its dabs works on.
    pub fn area(&self, dab: Voxel) -> VoxelBox {
        let (side, up) = (self.radius as i32, self.half_height as i32);
        let shape =
            VoxelBox { min: dab.offset(-side, -up, -side), max: dab.offset(side, up, side) };
        shape.grown(Self::MARGIN)
    }
}

impl Zone {
    /// Whether a stroke may have changed which voxels of this one's column are solid.
    pub fn is_sculpted(&self, at: Voxel) -> bool {
        let shapes = |stroke: &&Stroke| !matches!(stroke.tool, Tool::Paint(_) | Tool::Clear(_));
        self.sculpt.iter().filter(shapes).any(|stroke| {
            stroke.dabs.iter().any(|&dab| stroke.area(dab).contains(at.with_y(dab.y)))
        })
    }
}
