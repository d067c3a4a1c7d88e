//! The few white solids that effects are made of.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use bevy::prelude::*;

use crate::render::{Geometry, Instance, PropVertex};

pub(crate) struct Shapes {
    /// Of radius 1.
    pub ball: Arc<Geometry>,
    /// Of side 1.
    pub block: Arc<Geometry>,
    /// Of radius 1, facing +z.
    pub ring: Arc<Geometry>,
    /// Across the ring.
    pub bar: Arc<Geometry>,
}

impl Default for Shapes {
    fn default() -> Self {
        let ring = Torus { minor_radius: 0.07, major_radius: 1.0 }
            .mesh()
            .minor_resolution(4)
            .major_resolution(12);
        Self {
            ball: solid(Sphere::new(1.0).mesh().ico(0).expect("that is few enough faces")),
            block: solid(Cuboid::from_length(1.0).into()),
            ring: solid(ring.build().rotated_by(Quat::from_rotation_x(FRAC_PI_2))),
            bar: solid(Cuboid::new(2.0, 0.12, 0.1).into()),
        }
    }
}

fn solid(mesh: Mesh) -> Arc<Geometry> {
    let positions = mesh.attribute(Mesh::ATTRIBUTE_POSITION).and_then(|it| it.as_float3());
    let vertex = |&position| PropVertex { position, color: [255, 255, 255, 0], ..default() };
    let vertices: Vec<_> = positions.into_iter().flatten().map(vertex).collect();
    let indices = mesh.indices().into_iter().flat_map(|it| it.iter()).map(|it| it as u32);
    Geometry::new(&vertices, indices.collect(), None, None)
}

/// `turn` is a yaw, a pitch and a roll. `tint` is an sRGB colour and how much it glows.
pub(super) fn placed(at: Vec3, scale: f32, turn: Vec3, tint: [u8; 4]) -> Instance {
    Instance {
        place: at.extend(scale).into(),
        turn: turn.extend(0.0).into(),
        extras: [0.0, 0.0, 0.0, 1e6],
        tint,
        ..default()
    }
}
