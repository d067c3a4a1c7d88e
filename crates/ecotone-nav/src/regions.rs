//! Which nodes of a changing graph reach which.
//!
//! A region is a set of nodes that two-way links join, and regions know the one-way links between
//! them. A change renames only the smaller side of a merge or a split, so its cost does not grow
//! with the graph. Numbers depend on history, and no answer depends on them.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

/// How a node is linked to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tie {
    Both,
    To,
    From,
}

impl Tie {
    fn reversed(self) -> Self {
        match self {
            Self::Both => Self::Both,
            Self::To => Self::From,
            Self::From => Self::To,
        }
    }
}

#[derive(Clone, Default)]
struct Node {
    region: u32,
    /// A link may be there several times.
    ties: Vec<(u32, Tie)>,
    /// The last walk that met it.
    mark: u64,
}

#[derive(Clone, Default)]
struct Region {
    size: u32,
    /// The regions that it leads to, and those that lead to it, each with its count of links.
    next: [BTreeMap<u32, u32>; 2],
}

/// A list whose freed places are used again.
#[derive(Clone, Default)]
struct Pool<T> {
    items: Vec<T>,
    free: Vec<u32>,
}

impl<T: Default> Pool<T> {
    fn take(&mut self) -> u32 {
        self.free.pop().unwrap_or_else(|| {
            self.items.push(T::default());
            self.items.len() as u32 - 1
        })
    }
}

#[derive(Clone, Default)]
pub(crate) struct Regions {
    nodes: Pool<Node>,
    regions: Pool<Region>,
    marks: u64,
}

impl Regions {
    #[inline]
    pub fn of(&self, node: u32) -> u32 {
        self.nodes.items[node as usize].region
    }

    fn node(&mut self, node: u32) -> &mut Node {
        &mut self.nodes.items[node as usize]
    }

    fn region(&mut self, region: u32) -> &mut Region {
        &mut self.regions.items[region as usize]
    }

    pub fn add(&mut self) -> u32 {
        let (node, region) = (self.nodes.take(), self.regions.take());
        self.node(node).region = region;
        self.region(region).size = 1;
        node
    }

    /// Removes a node with its links.
    pub fn remove(&mut self, node: u32) {
        while let Some(&(other, tie)) = self.node(node).ties.last() {
            self.unlink(node, other, tie);
        }
        self.regions.free.push(self.of(node));
        self.nodes.free.push(node);
    }

    pub fn link(&mut self, a: u32, b: u32, tie: Tie) {
        let (of_a, of_b) = (self.of(a), self.of(b));
        if tie == Tie::Both && of_a != of_b {
            let a_is_smaller = self.region(of_a).size < self.region(of_b).size;
            if a_is_smaller { self.rename(a, of_b) } else { self.rename(b, of_a) }
        }
        self.count(of_a, of_b, tie, true);
        self.node(a).ties.push((b, tie));
        self.node(b).ties.push((a, tie.reversed()));
    }

    /// To keep the work near, add what replaces a link before this takes it away.
    pub fn unlink(&mut self, a: u32, b: u32, tie: Tie) {
        for (node, link) in [(a, (b, tie)), (b, (a, tie.reversed()))] {
            let ties = &mut self.node(node).ties;
            ties.swap_remove(ties.iter().position(|&it| it == link).expect("it was linked"));
        }
        self.count(self.of(a), self.of(b), tie, false);
        if tie == Tie::Both
            && let Some(cut_off) = self.smaller_side([a, b])
        {
            let region = self.regions.take();
            self.region(region).size = 0;
            self.rename(cut_off, region);
        }
    }

    /// Walks out from two nodes in turn. Unless the walks meet, gives the one that ran out first.
    fn smaller_side(&mut self, ends: [u32; 2]) -> Option<u32> {
        self.marks += 2;
        let marks = [self.marks - 1, self.marks];
        let mut queues = ends.map(|end| vec![end]);
        (0..2).for_each(|side| self.node(ends[side]).mark = marks[side]);
        for (turn, side) in (0..).flat_map(|turn| [(turn, 0), (turn, 1)]) {
            let Some(&node) = queues[side].get(turn) else { return Some(ends[side]) };
            for index in 0..self.node(node).ties.len() {
                let (other, Tie::Both) = self.node(node).ties[index] else { continue };
                match std::mem::replace(&mut self.node(other).mark, marks[side]) {
                    mark if mark == marks[1 - side] => return None,
                    mark if mark != marks[side] => queues[side].push(other),
                    _ => {}
                }
            }
        }
        None
    }

    /// Moves a node, and all that two-way links join to it, into another region.
    fn rename(&mut self, first: u32, new: u32) {
        let (old, mut waiting) = (self.of(first), Vec::new());
        let mut next = Some(first);
        while let Some(node) = next {
            if self.of(node) == old {
                self.node(node).region = new;
                self.region(old).size -= 1;
                self.region(new).size += 1;
                for index in 0..self.node(node).ties.len() {
                    let (other, tie) = self.node(node).ties[index];
                    self.count(old, self.of(other), tie, false);
                    self.count(new, self.of(other), tie, true);
                    waiting.extend((tie == Tie::Both).then_some(other));
                }
            }
            next = waiting.pop();
        }
        if self.region(old).size == 0 {
            self.regions.free.push(old);
        }
    }

    /// Counts a link in or out, if it is a one-way link between different regions.
    fn count(&mut self, a: u32, b: u32, tie: Tie, is_added: bool) {
        if a == b || tie == Tie::Both {
            return;
        }
        let way = usize::from(tie == Tie::From);
        for (region, way, other) in [(a, way, b), (b, 1 - way, a)] {
            match self.region(region).next[way].entry(other) {
                entry if is_added => *entry.or_default() += 1,
                Entry::Occupied(entry) if *entry.get() == 1 => _ = entry.remove(),
                entry => _ = entry.and_modify(|count| *count -= 1),
            }
        }
    }

    /// Whether any of the first regions reaches any of the second. It searches from both ends, and
    /// always at the cheaper one, so it never lists the many pits and ledges of a wide land.
    pub fn lead(&self, mut queues: [Vec<u32>; 2]) -> bool {
        let mut seen = queues.each_ref().map(|queue| BTreeSet::from_iter(queue.iter().copied()));
        if !seen[0].is_disjoint(&seen[1]) {
            return true;
        }
        let (mut done, mut spent) = ([0; 2], [0; 2]);
        loop {
            let next = |side: usize| {
                Some(&self.regions.items[*queues[side].get(done[side])? as usize].next[side])
            };
            let (Some(ahead), Some(behind)) = (next(0), next(1)) else { return false };
            let side = usize::from(spent[1] + behind.len() < spent[0] + ahead.len());
            let regions = [ahead, behind][side];
            (done[side], spent[side]) = (done[side] + 1, spent[side] + 1 + regions.len());
            for &region in regions.keys() {
                if seen[1 - side].contains(&region) {
                    return true;
                }
                if seen[side].insert(region) {
                    queues[side].push(region);
                }
            }
        }
    }
}
