//! The ray that most games cast.

use ecotone_core::{Vec3, Voxel};
use ecotone_terrain::{Plane, Terrain};

/// Amanatides and Woo's walk, in floats. It is not exact at edges, nor the same both ways.
#[inline]
pub fn walk(terrain: &Terrain, from: Vec3, to: Vec3) -> bool {
    let (mut at, way) = (from.voxel(), to - from);
    // Along one axis: the step, and the part of the ray to the next face and between faces.
    let axis = |from: f32, voxel: i32, way: f32| {
        let apart = 1.0 / way.abs();
        let gone = from - voxel as f32;
        let (step, gap) = if way < 0.0 { (-1, gone) } else { (1, 1.0 - gone) };
        (step, gap * apart, apart)
    };
    let (step_x, mut next_x, apart_x) = axis(from.x, at.x, way.x);
    let (step_y, mut next_y, apart_y) = axis(from.y, at.y, way.y);
    let (step_z, mut next_z, apart_z) = axis(from.z, at.z, way.z);
    let Voxel { x, y, z } = to.voxel();
    for _ in 0..at.x.abs_diff(x) + at.y.abs_diff(y) + at.z.abs_diff(z) {
        if terrain.is(Plane::Opaque, at) {
            return false;
        }
        if next_x < next_y && next_x < next_z {
            (at.x, next_x) = (at.x + step_x, next_x + apart_x);
        } else if next_y < next_z {
            (at.y, next_y) = (at.y + step_y, next_y + apart_y);
        } else {
            (at.z, next_z) = (at.z + step_z, next_z + apart_z);
        }
    }
    !terrain.is(Plane::Opaque, at)
}
