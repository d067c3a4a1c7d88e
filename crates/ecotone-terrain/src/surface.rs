//! The smooth surface under a voxel: its height and its slope.

use ecotone_core::{Voxel, math};

use crate::density::{FULL, crossing};
use crate::{Plane, Terrain};

impl Terrain {
    /// The height of the smooth ground under an open voxel that has a solid one below it.
    #[inline]
    pub fn floor_height(&self, voxel: Voxel) -> f32 {
        voxel.y as f32 - 0.5 + crossing(self.density(voxel.offset(0, -1, 0)), self.density(voxel))
    }

    /// The steepness of the ground under such a voxel, in degrees. The top of a whole voxel is level.
    pub fn slope(&self, voxel: Voxel) -> f32 {
        if self.density(voxel.offset(0, -1, 0)) == FULL {
            return 0.0;
        }
        let rise = |x: i32, z: i32| {
            let ends = [voxel.offset(-x, 0, -z), voxel.offset(x, 0, z)];
            let [from, to] = ends.map(|end| self.bounds().nearest(end));
            let run = (to.x - from.x + to.z - from.z).max(1);
            (self.floor_height_near(to) - self.floor_height_near(from)) / run as f32
        };
        let (along_x, along_z) = (rise(1, 0), rise(0, 1));
        math::atan2((along_x * along_x + along_z * along_z).sqrt(), 1.0).to_degrees()
    }

    /// The height of the ground that a voxel is over or in, looking at most 16 voxels away.
    fn floor_height_near(&self, voxel: Voxel) -> f32 {
        let solid = self.column(Plane::Solid, voxel.x, voxel.y - 16, voxel.z);
        let (under, from_here) = (solid as u16, (solid >> 16) as u16);
        let rise = match from_here.trailing_ones() {
            0 => -(under.leading_zeros() as i32),
            buried => buried as i32,
        };
        if rise.abs() == 16 {
            (voxel.y + rise) as f32
        } else {
            self.floor_height(voxel.offset(0, rise, 0))
        }
    }
}
