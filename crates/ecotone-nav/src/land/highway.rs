//! Long routes: A* from gate to gate, along the paths that clusters hold.

use ecotone_core::{Voxel, VoxelBox};

use super::flood::{Along, Flood};
use super::tile::{BACKWARDS, FORWARDS, SIDE};
use super::{Land, Seat};
use crate::search::{Best, Frontier, Node, coarse, octile};

/// How a search came somewhere.
#[derive(Clone, Copy, Default)]
struct Hop {
    /// The cluster that it crossed.
    cluster: u32,
    /// The gate's node, or `ARRIVED`.
    node: u32,
    /// The path that it took, or for the first and last hops the cell at their inner end.
    by: u32,
}

const ARRIVED: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Highway {
    frontier: Frontier<Hop>,
    /// For each node. All are unmet between searches.
    best: Vec<Best>,
    departure: Flood,
    arrival: Flood,
    /// The cluster that `arrival` has been run in.
    arrival_in: Option<u32>,
    work: u32,
}

/// Overrating what is left by a sixteenth spares the search most of the routes that nearly tie.
#[inline]
fn left(at: Voxel, goal: VoxelBox) -> u32 {
    let least = octile(at, goal.nearest(at));
    least + least / 16
}

impl Highway {
    /// Fills the empty `steps` with a route, if there is one. Gives the work.
    pub fn find(
        &mut self,
        land: &Land,
        from: Voxel,
        goal: VoxelBox,
        steps: &mut Vec<Voxel>,
    ) -> u32 {
        let Some((home, start)) = land.locate(from) else { return 0 };
        self.best.resize(self.best.len().max(land.seats.len()), Best::UNMET);
        self.frontier.clear();
        self.arrival_in = None;
        self.depart(land, home, start, goal);
        if let Some(last) = self.search(land, goal) {
            self.retrace(land, last, goal, steps);
        }
        for node in self.frontier.nodes.iter().filter(|node| node.place.node != ARRIVED) {
            self.best[node.place.node as usize] = Best::UNMET;
        }
        self.work + self.frontier.nodes.len() as u32
    }

    fn depart(&mut self, land: &Land, home: usize, start: usize, goal: VoxelBox) {
        let cluster = &land.clusters[home];
        self.work = self.departure.run(&Along::<FORWARDS>(&cluster.tile), [start]);
        let first = |node, cell: usize| {
            let place = Hop { cluster: home as u32, node, by: cell as u32 };
            Some(Node { place, cost: self.departure.cost(cell)?, previous: None })
        };
        for (gate, &node) in cluster.gates.iter().zip(&land.nodes[home]) {
            if let Some(first) = first(node, gate.cell as usize) {
                self.best[node as usize].improve(first.cost);
                self.frontier.push(first, left(gate.at, goal));
            }
        }
        let arrivals = cluster.tile.cells_in(goal).filter_map(|cell| first(ARRIVED, cell));
        if let Some(arrival) = arrivals.min_by_key(|node| node.cost) {
            self.frontier.push(arrival, 0);
        }
    }

    fn search(&mut self, land: &Land, goal: VoxelBox) -> Option<u32> {
        let last_clusters = coarse(goal, SIDE);
        loop {
            let (index, Node { place, cost, .. }) = self.frontier.pop()?;
            if place.node == ARRIVED {
                return Some(index);
            }
            if !self.best[place.node as usize].close(cost) {
                continue;
            }
            // The hop before has tried all the ways on through the cluster just crossed.
            let seats = land.seats[place.node as usize].into_iter().flatten();
            for seat in seats.filter(|seat| seat.cluster != place.cluster) {
                self.cross(land, seat, index, goal);
                let origin = land.clusters[seat.cluster as usize].tile.origin;
                let at = Voxel::new(origin.x / SIDE, last_clusters.min.y, origin.z / SIDE);
                if last_clusters.contains(at) {
                    self.arrive(land, seat, index, goal);
                }
            }
        }
    }

    #[inline]
    fn cross(&mut self, land: &Land, seat: Seat, previous: u32, goal: VoxelBox) {
        let so_far = self.frontier.nodes[previous as usize].cost;
        let index = seat.cluster as usize;
        let (cluster, nodes) = (&land.clusters[index], &land.nodes[index]);
        let paths = cluster.paths_from(seat.gate as usize);
        for (by, path) in (paths.start as u32..).zip(&cluster.paths[paths]) {
            let (node, cost) = (nodes[path.to as usize], so_far.saturating_add(path.cost));
            if self.best[node as usize].improve(cost) {
                let place = Hop { cluster: seat.cluster, node, by };
                let left = left(cluster.gates[path.to as usize].at, goal);
                self.frontier.push(Node { place, cost, previous: Some(previous) }, left);
            }
        }
    }

    fn arrive(&mut self, land: &Land, seat: Seat, previous: u32, goal: VoxelBox) {
        self.flood_arrival(land, seat.cluster, goal);
        let cell = land.clusters[seat.cluster as usize].gates[seat.gate as usize].cell;
        if let Some(rest) = self.arrival.cost(cell as usize) {
            let place = Hop { cluster: seat.cluster, node: ARRIVED, by: cell };
            let cost = self.frontier.nodes[previous as usize].cost.saturating_add(rest);
            self.frontier.push(Node { place, cost, previous: Some(previous) }, 0);
        }
    }

    fn flood_arrival(&mut self, land: &Land, cluster: u32, goal: VoxelBox) {
        if self.arrival_in.replace(cluster) != Some(cluster) {
            let tile = &land.clusters[cluster as usize].tile;
            self.work += self.arrival.run(&Along::<BACKWARDS>(tile), tile.cells_in(goal));
        }
    }

    /// Lists the steps from the last to the first, and turns them round.
    fn retrace(&mut self, land: &Land, last: u32, goal: VoxelBox, steps: &mut Vec<Voxel>) {
        let mut node = self.frontier.nodes[last as usize];
        while let Some(previous) = node.previous {
            let Hop { cluster: index, by, .. } = node.place;
            let cluster = &land.clusters[index as usize];
            if node.place.node == ARRIVED {
                self.flood_arrival(land, index, goal);
                steps.extend(self.arrival.trail(by as usize).map(|cell| cluster.tile.voxel(cell)));
                steps.reverse();
            } else {
                steps.extend(cluster.retrace(by as usize));
            }
            node = self.frontier.nodes[previous as usize];
        }
        steps.pop(); // The first hop gives its gate again.
        let tile = &land.clusters[node.place.cluster as usize].tile;
        steps.extend(self.departure.trail(node.place.by as usize).map(|cell| tile.voxel(cell)));
        steps.reverse();
    }
}
