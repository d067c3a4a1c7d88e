//! The cheapest ways between some cells of a tile and all the others.

use super::tile::{FORWARDS, Tile};
use crate::search::STRAIGHT;

const UNMET: u32 = u32::MAX;
/// More buckets than the dearest step can skip.
const RING: usize = 32;

/// The steps that a flood follows.
pub(super) trait Steps {
    fn cells(&self) -> usize;
    /// Gives the cell at the other end of each step, and its cost.
    fn each(&self, cell: usize, visit: impl FnMut(usize, u32));
}

/// A tile's steps, worked out as they are asked for.
pub(super) struct Along<'a, const SENSE: usize>(pub &'a Tile);

impl<const SENSE: usize> Steps for Along<'_, SENSE> {
    fn cells(&self) -> usize {
        self.0.cells.len()
    }

    #[inline]
    fn each(&self, cell: usize, mut visit: impl FnMut(usize, u32)) {
        self.0.each_step::<SENSE>(cell, |next, _, cost| visit(next, cost));
    }
}

/// A tile's forward steps written out, which pays from the second flood on.
pub(super) struct Listed {
    starts: Vec<usize>,
    steps: Vec<(u32, u32)>,
}

impl Listed {
    pub fn new(tile: &Tile) -> Self {
        let cells = tile.cells.len();
        let (mut starts, mut steps) = (vec![0; cells + 1], Vec::with_capacity(cells * 8));
        for cell in 0..cells {
            tile.each_step::<FORWARDS>(cell, |next, _, cost| steps.push((next as u32, cost)));
            starts[cell + 1] = steps.len();
        }
        Self { starts, steps }
    }
}

impl Steps for Listed {
    fn cells(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    fn each(&self, cell: usize, mut visit: impl FnMut(usize, u32)) {
        let steps = &self.steps[self.starts[cell]..self.starts[cell + 1]];
        steps.iter().for_each(|&(next, cost)| visit(next as usize, cost));
    }
}

/// Dijkstra's search. No step is cheaper than a bucket is wide, so a bucket needs no order.
#[derive(Default)]
pub(super) struct Flood {
    costs: Vec<u32>,
    /// For each cell, the one from which it was met. A source has itself.
    parents: Vec<u32>,
    buckets: [Vec<(u32, u32)>; RING],
}

impl Flood {
    /// Gives the number of cells met.
    pub fn run(&mut self, steps: &impl Steps, sources: impl IntoIterator<Item = usize>) -> u32 {
        self.costs.clear();
        self.costs.resize(steps.cells(), UNMET);
        self.parents.resize(steps.cells(), 0);
        let (costs, parents, buckets) = (&mut *self.costs, &mut *self.parents, &mut self.buckets);
        for source in sources {
            (costs[source], parents[source]) = (0, source as u32);
            buckets[0].push((source as u32, 0));
        }
        let (mut turn, mut last, mut met) = (0, 0, 0);
        while turn <= last {
            let mut bucket = std::mem::take(&mut buckets[turn % RING]);
            for &(cell, cost) in &bucket {
                if costs[cell as usize] != cost {
                    continue;
                }
                met += 1;
                steps.each(cell as usize, |next, price| {
                    let cost = cost + price;
                    if cost < costs[next] {
                        (costs[next], parents[next]) = (cost, cell);
                        let due = (cost / STRAIGHT) as usize;
                        buckets[due % RING].push((next as u32, cost));
                        last = last.max(due);
                    }
                });
            }
            bucket.clear();
            buckets[turn % RING] = bucket;
            turn += 1;
        }
        met
    }

    #[inline]
    pub fn cost(&self, cell: usize) -> Option<u32> {
        Some(self.costs[cell]).filter(|&cost| cost != UNMET)
    }

    /// The cells from one that was met back to its source, both included.
    pub fn trail(&self, cell: usize) -> impl Iterator<Item = usize> {
        let parent = |&cell: &usize| Some(self.parents[cell] as usize).filter(|&it| it != cell);
        std::iter::successors(Some(cell), parent)
    }
}
