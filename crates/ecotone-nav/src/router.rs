//! Routes round obstacles: A* with a budget, straightened afterwards.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ecotone_core::{Vec3, Voxel, VoxelBox};

use crate::Footing;
use crate::visited::Visited;

// 99/70 is √2 to four places, and integers keep the order of the search exact.
const STRAIGHT: u32 = 70;
const DIAGONAL: u32 = 99;

const NEIGHBOURS: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

#[derive(Clone, Copy)]
struct Node {
    at: Voxel,
    cost: u32,
    previous: u32,
}

/// The buffers of a search. What they held before never changes a result.
#[derive(Default)]
pub struct Router {
    nodes: Vec<Node>,
    visited: Visited,
    /// Estimated total, estimate of what is left, and node.
    open: BinaryHeap<Reverse<(u32, u32, u32)>>,
}

impl Router {
    /// Finds a way from the feet at `from` to any voxel of `goal`, meeting at most `budget` voxels.
    /// On success `waypoints` holds its corners, with the next one last.
    pub fn route(
        &mut self,
        footing: Footing,
        from: Vec3,
        goal: VoxelBox,
        budget: u32,
        waypoints: &mut Vec<Voxel>,
    ) -> bool {
        waypoints.clear();
        let nearest = goal.nearest(from.voxel());
        if let Some(end) = footing.walk(from, nearest.floor_centre())
            && goal.contains(end)
        {
            waypoints.push(end);
            return true;
        }
        let Some(end) = self.search(footing, from.voxel(), goal, budget) else { return false };
        self.straighten(footing, from, end, waypoints);
        true
    }

    /// After a route was not found: whether that search met a voxel of this other goal.
    pub fn came_to(&self, goal: VoxelBox) -> bool {
        goal.voxels().any(|voxel| self.visited.contains(voxel))
    }

    fn search(
        &mut self,
        footing: Footing,
        from: Voxel,
        goal: VoxelBox,
        budget: u32,
    ) -> Option<u32> {
        self.nodes.clear();
        self.open.clear();
        self.visited.reset(budget as usize + NEIGHBOURS.len());
        self.reach(Node { at: from, cost: 0, previous: 0 }, goal);
        while let Some(Reverse((total, left, index))) = self.open.pop() {
            let Node { at, cost, .. } = self.nodes[index as usize];
            if goal.contains(at) {
                return Some(index);
            }
            if self.nodes.len() > budget as usize {
                break;
            }
            if total - left > cost {
                continue; // A cheaper way here was found after this one was queued.
            }
            for (dx, dz) in NEIGHBOURS {
                if let Some(to) = footing.step(at, dx, dz, goal.min.y) {
                    let cost = cost + if dx == 0 || dz == 0 { STRAIGHT } else { DIAGONAL };
                    self.reach(Node { at: to, cost, previous: index }, goal);
                }
            }
        }
        None
    }

    fn reach(&mut self, node: Node, goal: VoxelBox) {
        let index = self.visited.node_or(node.at, self.nodes.len() as u32);
        match self.nodes.get_mut(index as usize) {
            Some(known) if known.cost <= node.cost => return,
            Some(known) => *known = node,
            None => self.nodes.push(node),
        }
        let nearest = goal.nearest(node.at);
        let (dx, dz) = (nearest.x.abs_diff(node.at.x), nearest.z.abs_diff(node.at.z));
        let left = DIAGONAL * dx.min(dz) + STRAIGHT * dx.abs_diff(dz);
        self.open.push(Reverse((node.cost + left, left, index)));
    }

    /// Follows the found steps back from the end, keeping those that a straight walk cannot skip.
    fn straighten(&self, footing: Footing, from: Vec3, end: u32, waypoints: &mut Vec<Voxel>) {
        let mut node = self.nodes[end as usize];
        let mut corner = node.at;
        waypoints.push(corner);
        while node.cost > 0 {
            let previous = self.nodes[node.previous as usize];
            if node.at != corner && !footing.walks_straight(previous.at.floor_centre(), corner) {
                corner = node.at;
                waypoints.push(corner);
            }
            node = previous;
        }
        // The walker is seldom in the very middle of its voxel.
        if !footing.walks_straight(from, corner) {
            waypoints.push(node.at);
        }
    }
}
