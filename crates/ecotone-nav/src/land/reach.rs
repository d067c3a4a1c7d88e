//! Whether a walker can get somewhere at all.

use ecotone_core::{Voxel, VoxelBox};

use super::Land;
use super::tile::{BACKWARDS, FORWARDS};

impl Land {
    pub fn reaches(&self, from: Voxel, goal: VoxelBox) -> bool {
        let (Some((home, start)), Some(goal)) =
            (self.locate(from), goal.intersection(&self.bounds))
        else {
            return false;
        };
        let ends = |index: usize| self.clusters[index].tile.cells_in(goal);
        if let region @ Some(_) = self.region(home, start)
            && self
                .homes(goal)
                .any(|index| ends(index).any(|end| self.region(index, end) == region))
        {
            return true;
        }
        let (mut exits, mut entries) = (Vec::new(), Vec::new());
        let met = self.drift::<FORWARDS>(home, vec![start], &mut exits);
        if ends(home).any(|end| met[end]) {
            return true;
        }
        for index in self.homes(goal) {
            self.drift::<BACKWARDS>(index, ends(index).collect(), &mut entries);
        }
        self.regions.lead([exits, entries])
    }

    #[inline]
    fn region(&self, cluster: usize, cell: usize) -> Option<u32> {
        let gate = self.clusters[cluster].anchor(cell)?;
        Some(self.regions.of(self.nodes[cluster][gate]))
    }

    /// Only gates have regions. From cells that are not joined to one, as in a pit, a small room
    /// or on a rock, this follows steps until they are. It never has to leave the cluster.
    /// It tells for each cell whether it was met.
    fn drift<const SENSE: usize>(
        &self,
        cluster: usize,
        mut waiting: Vec<usize>,
        regions: &mut Vec<u32>,
    ) -> Vec<bool> {
        let tile = &self.clusters[cluster].tile;
        let mut met = vec![false; tile.cells.len()];
        waiting.iter().for_each(|&cell| met[cell] = true);
        while let Some(cell) = waiting.pop() {
            match self.region(cluster, cell) {
                Some(region) if regions.last() == Some(&region) => {}
                Some(region) => regions.push(region),
                None => tile.each_step::<SENSE>(cell, |next, _, _| {
                    if !std::mem::replace(&mut met[next], true) {
                        waiting.push(next);
                    }
                }),
            }
        }
        met
    }
}
