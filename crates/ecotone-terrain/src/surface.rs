//! The smooth surface under or over a voxel: its height and its slope.

use ecotone_core::{Voxel, math};

use crate::density::{FULL, crossing};
use crate::{Plane, Terrain};

impl Terrain {
    /// The height of the smooth ground under an open voxel that has a solid one below it.
    #[inline]
    pub fn floor_height(&self, voxel: Voxel) -> f32 {
        self.surface_height(voxel, -1)
    }

    /// The height of the smooth ceiling over an open voxel that has a solid one above it.
    #[inline]
    pub fn ceiling_height(&self, voxel: Voxel) -> f32 {
        self.surface_height(voxel, 1)
    }

    /// The steepness of such a floor, in degrees. The top of a whole voxel is level.
    pub fn slope(&self, voxel: Voxel) -> f32 {
        self.surface_slope(voxel, -1)
    }

    /// The steepness of such a ceiling, in degrees.
    pub fn ceiling_slope(&self, voxel: Voxel) -> f32 {
        self.surface_slope(voxel, 1)
    }

    /// `side` is the step along y from the open voxel to the solid one.
    #[inline]
    fn surface_height(&self, voxel: Voxel, side: i32) -> f32 {
        let way = crossing(self.density(voxel), self.density(voxel.offset(0, side, 0)));
        voxel.y as f32 + 0.5 + side as f32 * way
    }

    fn surface_slope(&self, voxel: Voxel, side: i32) -> f32 {
        if self.density(voxel.offset(0, side, 0)).abs() == FULL {
            return 0.0;
        }
        let rise = |x: i32, z: i32| {
            let ends = [voxel.offset(-x, 0, -z), voxel.offset(x, 0, z)];
            let [from, to] = ends.map(|end| self.bounds().nearest(end));
            let run = (to.x - from.x + to.z - from.z).max(1);
            (self.height_near(to, side) - self.height_near(from, side)) / run as f32
        };
        let (along_x, along_z) = (rise(1, 0), rise(0, 1));
        math::atan2((along_x * along_x + along_z * along_z).sqrt(), 1.0).to_degrees()
    }

    /// The height of the surface that a voxel faces or is buried under, at most 16 voxels away.
    fn height_near(&self, voxel: Voxel, side: i32) -> f32 {
        let word = |from: i32| self.column(Plane::Solid, voxel.x, voxel.y - from, voxel.z);
        // A ceiling is read upside down, as a floor.
        let solid = if side < 0 { word(16) } else { word(15).reverse_bits() };
        let away = match ((solid >> 16) as u16).trailing_ones() {
            0 => -((solid as u16).leading_zeros() as i32),
            buried => buried as i32,
        };
        let open = voxel.offset(0, -side * away, 0);
        if away.abs() == 16 { open.y as f32 } else { self.surface_height(open, side) }
    }
}
