//! Arranges a directed graph in columns, after Sugiyama: break its cycles, give each node a
//! column, add a waypoint wherever an edge passes a column, and order the columns to cross less.

use std::collections::BTreeMap;

const STARTS: usize = 24;

pub struct Layers {
    /// The stops in each column, from the top.
    pub columns: Vec<Vec<usize>>,
    /// For each stop, the node that it is, or `None` for a waypoint.
    pub stops: Vec<Option<usize>>,
    /// One for each edge.
    pub routes: Vec<Route>,
}

pub struct Route {
    /// One in each column, from left to right.
    pub stops: Vec<usize>,
    /// The edge closes a cycle, and so points to the left.
    pub is_backward: bool,
}

impl Layers {
    /// Where edges form a cycle, the last of them is the one that is turned round.
    /// No edge may lead from a node to itself, and a node may have no edge.
    pub fn new(nodes: &[usize], edges: &[(usize, usize)]) -> Self {
        let forward = without_cycles(edges);
        let ranks = ranks(nodes, &forward);
        let columns = vec![Vec::new(); ranks.values().max().map_or(0, |last| last + 1)];
        let mut layers = Self { columns, stops: Vec::new(), routes: Vec::new() };
        let stop_of: BTreeMap<_, _> =
            nodes.iter().map(|&node| (node, layers.add_stop(ranks[&node], Some(node)))).collect();
        for (edge, &(from, to)) in edges.iter().zip(&forward) {
            let mut stops = vec![stop_of[&from]];
            stops.extend((ranks[&from] + 1..ranks[&to]).map(|rank| layers.add_stop(rank, None)));
            stops.push(stop_of[&to]);
            layers.routes.push(Route { stops, is_backward: edge.0 != from });
        }
        layers.order_columns();
        layers
    }

    fn add_stop(&mut self, column: usize, node: Option<usize>) -> usize {
        self.columns[column].push(self.stops.len());
        self.stops.push(node);
        self.stops.len() - 1
    }

    /// Sweeps get stuck, so this tries them from several starts, and keeps the best.
    fn order_columns(&mut self) {
        let mut tries = Vec::new();
        for turn in 0..STARTS {
            for column in &mut self.columns {
                column.sort_by_key(|&stop| (stop + 1) * (turn * 37 + 1) % 101);
            }
            self.untangle();
            tries.push((self.crossings(), self.columns.clone()));
        }
        self.columns = tries.into_iter().min().map_or(Vec::new(), |(_, columns)| columns);
    }

    fn crossings(&self) -> usize {
        let mut places = vec![(0, 0); self.stops.len()];
        for (index, column) in self.columns.iter().enumerate() {
            (0..).zip(column).for_each(|(place, &stop)| places[stop] = (index, place));
        }
        let links = self.routes.iter().flat_map(|route| route.stops.windows(2));
        let links: Vec<_> = links.map(|link| (places[link[0]], places[link[1]])).collect();
        // Links between other columns are in the same order at both ends.
        let crossed_by = |(from, to)| links.iter().filter(|it| it.0 > from && it.1 < to).count();
        links.iter().copied().map(crossed_by).sum()
    }

    /// Sweeps to and fro, moving each stop level with its neighbours in the column before.
    fn untangle(&mut self) {
        let links: Vec<_> = self.routes.iter().flat_map(|it| it.stops.windows(2)).collect();
        let mut levels = vec![0.0; self.stops.len()];
        let level = |levels: &mut [f64], column: &[usize]| {
            for (place, &stop) in column.iter().enumerate() {
                levels[stop] = (place as f64 + 0.5) / column.len() as f64;
            }
        };
        self.columns.iter().for_each(|column| level(&mut levels, column));
        for (near, far) in [(1, 0), (0, 1), (1, 0), (0, 1), (1, 0)] {
            let mut columns: Vec<_> = self.columns.iter_mut().collect();
            if near == 0 {
                columns.reverse();
            }
            for column in columns {
                let pull = |stop: usize| {
                    let links = links.iter().filter(|link| link[near] == stop);
                    let (sum, all) =
                        links.fold((0.0, 0.0), |(sum, all), it| (sum + levels[it[far]], all + 1.0));
                    if all > 0.0 { sum / all } else { levels[stop] }
                };
                column.sort_by(|&a, &b| pull(a).total_cmp(&pull(b)));
                level(&mut levels, column);
            }
        }
    }
}

fn without_cycles(edges: &[(usize, usize)]) -> Vec<(usize, usize)> {
    let mut forward = Vec::new();
    for &(from, to) in edges {
        forward.push(if leads(&forward, to, from) { (to, from) } else { (from, to) });
    }
    forward
}

fn leads(edges: &[(usize, usize)], from: usize, to: usize) -> bool {
    let (mut reached, mut next) = (vec![from], 0);
    while let Some(&node) = reached.get(next) {
        for &(_, target) in edges.iter().filter(|edge| edge.0 == node) {
            if !reached.contains(&target) {
                reached.push(target);
            }
        }
        next += 1;
    }
    reached.contains(&to)
}

/// Each node is one column past the last that leads to it. One that nothing leads to is just
/// before the first that it leads to.
fn ranks(nodes: &[usize], edges: &[(usize, usize)]) -> BTreeMap<usize, usize> {
    let mut ranks: BTreeMap<_, usize> = nodes.iter().map(|&node| (node, 0)).collect();
    while let Some(&(from, to)) = edges.iter().find(|(from, to)| ranks[to] <= ranks[from]) {
        ranks.insert(to, ranks[&from] + 1);
    }
    for &source in nodes.iter().filter(|&&node| edges.iter().all(|edge| edge.1 != node)) {
        let first = edges.iter().filter(|edge| edge.0 == source).map(|edge| ranks[&edge.1]).min();
        ranks.insert(source, first.map_or(0, |first| first - 1));
    }
    ranks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cycle_is_broken_at_its_last_edge_and_long_edges_get_waypoints() {
        let layers = Layers::new(&[7, 8, 9], &[(7, 8), (8, 9), (9, 7)]);
        assert_eq!(layers.columns.iter().map(Vec::len).collect::<Vec<_>>(), [1, 2, 1]);
        let last = &layers.routes[2];
        assert!(last.is_backward && !layers.routes[0].is_backward);
        let nodes: Vec<_> = last.stops.iter().map(|&stop| layers.stops[stop]).collect();
        assert_eq!(nodes, [Some(7), None, Some(9)]);
    }
}
