//! A swimmer's route: first from block to block, and then through the voxels of those blocks.

use ecotone_core::{Voxel, VoxelBox};

use super::room::{Room, SIDE};
use super::{Part, Sea, origin, place_of};
use crate::Scratch;
use crate::search::{DIAGONAL, Quest, STRAIGHT, coarse};

/// The cost of a step along none, one, two and three axes.
const COSTS: [u32; 4] = [0, STRAIGHT, DIAGONAL, 293];

/// The 27 voxels round one, each with the bits of those in the box that a step there needs.
const STEPS: [([i32; 3], u32); 27] = {
    let mut steps = [([0; 3], 0); 27];
    let mut index = 0;
    while index < 27 {
        let (x, y, z) = (index % 3, index / 3 % 3, index / 9);
        let row: u32 = 1 << 1 | 1 << x;
        let layer = row << 3 | row << (y * 3);
        steps[index as usize] = ([x - 1, y - 1, z - 1], layer << 9 | layer << (z * 9));
        index += 1;
    }
    steps
};

/// The distance along each axis, from the least.
#[inline]
fn gaps(at: Voxel, goal: VoxelBox) -> [u32; 3] {
    let to = goal.nearest(at);
    let [a, b, c] = [to.x.abs_diff(at.x), to.y.abs_diff(at.y), to.z.abs_diff(at.z)];
    let (least, most) = (a.min(b).min(c), a.max(b).max(c));
    [least, a + b + c - least - most, most]
}

#[inline]
fn least_cost([least, middle, most]: [u32; 3]) -> u32 {
    COSTS[3] * least + COSTS[2] * (middle - least) + COSTS[1] * (most - middle)
}

impl Sea {
    /// The goal has to be in the zone, and in reach.
    pub fn route(
        &self,
        scratch: &mut Scratch,
        from: Voxel,
        goal: VoxelBox,
        exact: bool,
        steps: &mut Vec<Voxel>,
    ) {
        let Scratch { finder, corridor, work, .. } = scratch;
        if self.line(from, goal.nearest(from), steps) {
            return;
        }
        if !exact && let Some(part) = self.part(from) {
            let start = name(place_of(from), part);
            *work += finder.find(&Voyage { sea: self, goal }, start, u32::MAX, corridor);
            corridor.iter_mut().for_each(|part| *part = place_of(*part));
            corridor.sort_unstable();
        }
        let swim = Swim { sea: self, goal, corridor: (!exact).then_some(corridor) };
        *work += finder.find(&swim, from, u32::MAX, steps);
    }

    /// Fills `steps` with the fewest that lead there, and tells whether they are all open.
    fn line(&self, mut at: Voxel, to: Voxel, steps: &mut Vec<Voxel>) -> bool {
        steps.push(at);
        while at != to {
            let next =
                at.offset((to.x - at.x).signum(), (to.y - at.y).signum(), (to.z - at.z).signum());
            if !VoxelBox::between(at, next).voxels().all(|voxel| self.part(voxel).is_some()) {
                return false;
            }
            at = next;
            steps.push(at);
        }
        true
    }
}

/// A part is known by its first voxel.
fn name(place: Voxel, part: &Part) -> Voxel {
    let Voxel { x, y, z } = part.room.first().unwrap_or_default();
    origin(place).offset(x, y, z)
}

/// A search from part to part.
struct Voyage<'a> {
    sea: &'a Sea,
    goal: VoxelBox,
}

impl Quest for Voyage<'_> {
    /// The blocks to cross, and a little for the distance, which settles ties for the direct way.
    fn left(&self, at: Voxel) -> u32 {
        let gaps = gaps(place_of(at), coarse(self.goal, SIDE));
        gaps.iter().sum::<u32>() * STRAIGHT + least_cost(gaps) / 4
    }

    fn is_goal(&self, at: Voxel) -> bool {
        let goal = Room::of_box(self.goal, origin(place_of(at)));
        self.sea.part(at).is_some_and(|part| part.room.overlaps(&goal))
    }

    fn steps(&self, from: Voxel, mut visit: impl FnMut(Voxel, u32)) {
        if let Some(part) = self.sea.part(from) {
            let visit = |place, part: &Part| visit(name(place, part), STRAIGHT);
            self.sea.each_neighbour(place_of(from), &part.room, visit);
        }
    }
}

/// A search from voxel to voxel.
struct Swim<'a> {
    sea: &'a Sea,
    goal: VoxelBox,
    /// The blocks that it keeps to, in order. Without them, it finds the shortest route.
    corridor: Option<&'a [Voxel]>,
}

impl Quest for Swim<'_> {
    /// Overrating what is left keeps the search from filling the corridor.
    #[inline]
    fn left(&self, at: Voxel) -> u32 {
        let least = least_cost(gaps(at, self.goal));
        if self.corridor.is_some() { least + least / 2 } else { least }
    }

    #[inline]
    fn is_goal(&self, at: Voxel) -> bool {
        self.goal.contains(at)
    }

    fn steps(&self, from: Voxel, mut visit: impl FnMut(Voxel, u32)) {
        let open = STEPS.iter().rev().fold(0, |open, &([x, y, z], _)| {
            open << 1 | u32::from(self.sea.part(from.offset(x, y, z)).is_some())
        });
        let is_allowed = |place: Voxel| {
            place == place_of(from)
                || self.corridor.is_none_or(|corridor| corridor.binary_search(&place).is_ok())
        };
        for ([x, y, z], needed) in STEPS {
            let to = from.offset(x, y, z);
            if to != from && open & needed == needed && is_allowed(place_of(to)) {
                visit(to, COSTS[(x * x + y * y + z * z) as usize]);
            }
        }
    }
}
