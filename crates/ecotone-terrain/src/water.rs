//! Where water goes. It does not flow over time: it takes its place at once.

use ecotone_core::{Voxel, VoxelBox};

use crate::bits::{self, Bits};
use crate::region::Region;
use crate::{CHUNK, Plane, Terrain};

impl Terrain {
    /// Puts water in the open voxels with y below `level`, except in hollows that are sealed from
    /// the sky. In a zone that is roofed all over, its highest open level counts as the sky.
    pub fn pour_sea(&mut self, level: i32) {
        let open =
            self.sky().spread(self, |chunk| self.bits(Plane::Solid, chunk).map(|word| !word));
        for (chunk, voxels) in open.0 {
            let under = bits::below(level.saturating_sub(chunk.y * CHUNK));
            if under != 0 {
                self.add_water(chunk, &voxels.map(|word| word & under));
            }
        }
    }

    fn sky(&self) -> Region {
        let mut sky = Region::default();
        for y in (0..self.size().y).rev() {
            let level = VoxelBox { min: Voxel::new(0, y, 0), max: self.bounds().max.with_y(y) };
            level
                .voxels()
                .filter(|&voxel| !self.is(Plane::Solid, voxel))
                .for_each(|voxel| sky.insert(voxel));
            if !sky.0.is_empty() {
                break;
            }
        }
        sky
    }

    fn add_water(&mut self, chunk: Voxel, voxels: &Bits) {
        let slot = self.slot(chunk);
        let water = &mut self.planes[Plane::Water as usize][slot];
        *water = bits::share(&bits::combine(water, voxels, |a, b| a | b));
    }

    /// Metres from the floor of a voxel up to the water's surface. 0 where it is dry.
    #[inline]
    pub fn depth(&self, voxel: Voxel) -> i32 {
        if !self.is(Plane::Water, voxel) {
            return 0;
        }
        self.top(Plane::Water, voxel.x, voxel.z).map_or(0, |top| top + 1 - voxel.y)
    }
}
