//! Simple models that show where props are.

use ecotone_core::{Vec3, VoxelBox, math};

use crate::Mesh;
use crate::cube::{self, Side};
use crate::vector::Point;

/// Picks a prop's stand-in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Plant,
    Walker,
    /// Its position is its centre. The others stand on theirs.
    Swimmer,
    Thing,
}

/// A prop in an export. Those of one row share the model of the first.
#[derive(Clone, Copy, Debug)]
pub struct PlacedProp<'a> {
    pub row: &'a str,
    pub id: u64,
    /// For one with a volume, the middle of its root voxel's floor.
    pub position: Vec3,
    /// Where its front, +z, looks. One with a volume takes the nearest quarter turn.
    pub heading: Vec3,
    /// Its longest dimension, in metres.
    pub size: f32,
    /// Counted from its root voxel, before it is turned.
    pub volume: &'a [VoxelBox],
    /// sRGB.
    pub color: [u8; 3],
    pub sort: Sort,
}

impl PlacedProp<'_> {
    pub(crate) fn model(&self) -> Mesh {
        let mut mesh = Mesh::default();
        for area in self.volume {
            let ends = [area.min, area.max].map(|end| end.to_array().map(|along| along as f32));
            let [[x, y, z], [far_x, top, far_z]] = ends;
            add_box(&mut mesh, [[x - 0.5, y, z - 0.5], [far_x + 0.5, top + 1.0, far_z + 0.5]]);
        }
        if self.volume.is_empty() {
            self.sort.build(&mut mesh);
        }
        mesh
    }

    pub(crate) fn scale(&self) -> f32 {
        if self.volume.is_empty() { self.size } else { 1.0 }
    }

    /// A quaternion, as x, y, z, w.
    pub(crate) fn rotation(&self) -> [f32; 4] {
        let mut yaw = math::atan2(self.heading.x, self.heading.z);
        let mut pitch = math::atan2(-self.heading.y, self.heading.level_length());
        if !self.volume.is_empty() {
            let turns = math::quarter_turns(yaw.to_degrees());
            (yaw, pitch) = (f32::from(turns) * std::f32::consts::FRAC_PI_2, 0.0);
        }
        let [(sy, cy), (sp, cp)] = [yaw, pitch].map(|a| (math::sin(a / 2.0), math::cos(a / 2.0)));
        [cy * sp, sy * cp, -sy * sp, cy * cp]
    }
}

impl Sort {
    /// Its longest dimension is 1.
    fn build(self, mesh: &mut Mesh) {
        match self {
            Self::Plant => {
                add_box(mesh, [[-0.03, 0.0, -0.03], [0.03, 0.35, 0.03]]);
                add_gem(mesh, [[-0.25, 0.2, -0.25], [0.25, 1.0, 0.25]], [0.0, 0.45, 0.0]);
            }
            Self::Walker => {
                add_box(mesh, [[-0.16, 0.2, -0.5], [0.16, 0.52, 0.28]]);
                add_box(mesh, [[-0.11, 0.42, 0.22], [0.11, 0.68, 0.5]]);
                for (x, z) in [(-0.15, -0.48), (0.05, -0.48), (-0.15, 0.14), (0.05, 0.14)] {
                    add_box(mesh, [[x, 0.0, z], [x + 0.1, 0.2, z + 0.1]]);
                }
            }
            Self::Swimmer => {
                add_gem(mesh, [[-0.1, -0.18, -0.35], [0.1, 0.18, 0.5]], [0.0, 0.0, 0.2]);
                add_gem(mesh, [[-0.02, -0.15, -0.5], [0.02, 0.15, -0.25]], [0.0, 0.0, -0.48]);
            }
            Self::Thing => add_gem(mesh, [[-0.5, -0.2, -0.4], [0.5, 0.55, 0.4]], [0.1, 0.1, 0.0]),
        }
    }
}

fn add_box(mesh: &mut Mesh, ends: [Point; 2]) {
    for side in Side::ALL {
        mesh.push_face(&side.of_box(ends), false);
    }
}

/// Eight faces between six tips, which lie straight out from `hub` on the sides of a box.
fn add_gem(mesh: &mut Mesh, ends: [Point; 2], hub: Point) {
    for corner in 0..8_usize {
        let mut tips = [0, 1, 2].map(|axis| {
            let mut tip = hub;
            tip[axis] = ends[cube::offset(corner)[axis]][axis];
            tip
        });
        if corner.count_ones().is_multiple_of(2) {
            tips.reverse();
        }
        mesh.push_face(&tips, false);
    }
}
