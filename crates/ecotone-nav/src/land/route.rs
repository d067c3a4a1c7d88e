//! A walker's route, by the cheapest means that will do.

use ecotone_core::{Voxel, VoxelBox};

use super::Land;
use super::highway::Highway;
use super::tighten::{Pull, Step};
use super::tile::{FORWARDS, SIDE};
use crate::Scratch;
use crate::search::{Quest, STRAIGHT, octile};

/// A route this short is searched for cell by cell, since a detour by a gate would be much of it.
const NEAR: u32 = 48 * STRAIGHT;

#[derive(Default)]
pub(crate) struct LandScratch {
    highway: Highway,
    pull: Pull,
    line: Vec<Step>,
}

impl Land {
    /// The goal has to be in the zone, and in reach.
    pub fn route(
        &self,
        scratch: &mut Scratch,
        from: Voxel,
        goal: VoxelBox,
        exact: bool,
        steps: &mut Vec<Voxel>,
    ) {
        let Scratch { finder, land: LandScratch { highway, pull, line }, work, .. } = scratch;
        let nearest = goal.nearest(from);
        let least = octile(from, nearest);
        for diagonals_first in [true, false] {
            if self
                .line(from, nearest, diagonals_first, least, line)
                .is_some_and(|end| goal.contains(end))
            {
                steps.push(from);
                return steps.extend(line.iter().map(|step| step.to));
            }
        }
        if exact || least <= NEAR * 3 / 4 {
            let limit = if exact { u32::MAX } else { NEAR };
            *work += finder.find(&Walk { land: self, goal }, from, limit, steps);
        }
        if steps.is_empty() {
            *work += highway.find(self, from, goal, steps);
            pull.tighten(self, steps);
        }
    }
}

struct Walk<'a> {
    land: &'a Land,
    goal: VoxelBox,
}

impl Quest for Walk<'_> {
    #[inline]
    fn left(&self, at: Voxel) -> u32 {
        octile(at, self.goal.nearest(at))
    }

    #[inline]
    fn is_goal(&self, at: Voxel) -> bool {
        self.goal.contains(at)
    }

    #[inline]
    fn steps(&self, from: Voxel, mut visit: impl FnMut(Voxel, u32)) {
        let shares = |place: i32| i32::from(place > 0 && place % SIDE == 0);
        for back_z in 0..=shares(from.z) {
            for back_x in 0..=shares(from.x) {
                let tile =
                    &self.land.clusters[self.land.home(from.offset(-back_x, 0, -back_z))].tile;
                if let Some(cell) = tile.find(from) {
                    tile.each_step::<FORWARDS>(cell, |to, _, cost| visit(tile.voxel(to), cost));
                }
            }
        }
    }
}
