//! A scene as the few boxes of a prop's volume.

use ecotone_core::{Voxel, VoxelBox};

use crate::catalog::Scene;
use crate::limits::{VOLUME_BOXES, VOLUME_REACH};

/// Boxes that do not overlap, and together hold just the scene's voxels.
pub fn volume(scene: &Scene) -> Result<Vec<VoxelBox>, String> {
    let VoxelBox { min, max } = scene.bounds;
    let reach = min.to_array().into_iter().chain(max.to_array()).fold(0, |a, b| a.max(b.abs()));
    if i64::from(reach) > VOLUME_REACH {
        return Err(format!(
            "it reaches {reach} voxels from its root, over the limit of {VOLUME_REACH}"
        ));
    }
    let (mut grid, mut boxes) = (Grid::new(scene), Vec::new());
    for voxel in scene.runs.iter().flat_map(|run| run.area().voxels()) {
        if grid.has(voxel) {
            boxes.push(grid.take_box(voxel));
        }
        if boxes.len() > VOLUME_BOXES {
            return Err(format!("its shape takes more than the limit of {VOLUME_BOXES} boxes"));
        }
    }
    Ok(boxes)
}

/// The voxels that no box holds yet.
struct Grid {
    bounds: VoxelBox,
    left: Vec<bool>,
}

impl Grid {
    fn new(scene: &Scene) -> Self {
        let mut grid = Self { bounds: scene.bounds, left: Vec::new() };
        grid.left = vec![false; grid.index(scene.bounds.max) + 1];
        scene.runs.iter().for_each(|run| grid.set(run.area(), true));
        grid
    }

    fn index(&self, at: Voxel) -> usize {
        let VoxelBox { min, max } = self.bounds;
        let column = (at.z - min.z) * (max.x - min.x + 1) + at.x - min.x;
        (column * (max.y - min.y + 1) + at.y - min.y) as usize
    }

    fn has(&self, at: Voxel) -> bool {
        self.bounds.contains(at) && self.left[self.index(at)]
    }

    fn set(&mut self, area: VoxelBox, is_left: bool) {
        for voxel in area.voxels() {
            let index = self.index(voxel);
            self.left[index] = is_left;
        }
    }

    /// Grows a box from its lowest corner along each axis in turn, in the order that gives most.
    fn take_box(&mut self, corner: Voxel) -> VoxelBox {
        let orders = [[1, 0, 2], [1, 2, 0], [0, 2, 1], [2, 0, 1], [0, 1, 2], [2, 1, 0]];
        let single = VoxelBox::single(corner);
        let grown =
            orders.map(|axes| axes.into_iter().fold(single, |it, axis| self.grow(it, axis)));
        let best = grown.into_iter().max_by_key(|area| area.voxels().count()).unwrap_or(single);
        self.set(best, false);
        best
    }

    fn grow(&self, mut area: VoxelBox, axis: usize) -> VoxelBox {
        loop {
            let [mut min, mut max] = [area.min, area.max].map(Voxel::to_array);
            max[axis] += 1;
            min[axis] = max[axis];
            if !(VoxelBox { min: min.into(), max: max.into() }).voxels().all(|at| self.has(at)) {
                return area;
            }
            area.max = max.into();
        }
    }
}
