//! The cheapest ways between some cells of a tile and all the others.

use super::tile::Tile;
use crate::search::STRAIGHT;

const UNMET: u32 = u32::MAX;
/// More buckets than the dearest step can skip.
const RING: usize = 32;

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
    pub fn run<const SENSE: usize>(
        &mut self,
        tile: &Tile,
        sources: impl IntoIterator<Item = usize>,
    ) -> u32 {
        self.costs.clear();
        self.costs.resize(tile.cells.len(), UNMET);
        self.parents.resize(tile.cells.len(), 0);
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
                tile.each_step::<SENSE>(cell as usize, |next, _, price| {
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
