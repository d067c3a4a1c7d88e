//! A walker's graph: the zone in clusters of columns, joined at the gates that they share.

mod cluster;
mod flood;
mod floor;
mod gates;
mod highway;
mod patterns;
mod reach;
mod route;
mod storey;
mod tighten;
mod tile;

use ecotone_core::{Voxel, VoxelBox};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use self::cluster::Cluster;
use self::flood::Flood;
use self::gates::choose_gates;
use self::patterns::Patterns;
pub(crate) use self::route::LandScratch;
use self::tile::{SIDE, Tile};
use crate::Paces;
use crate::regions::{Regions, Tie};
use crate::search::{coarse, key};
use crate::walker::Walker;

/// A gate as one cluster knows it.
#[derive(Clone, Copy, PartialEq)]
struct Seat {
    cluster: u32,
    gate: u32,
}

#[derive(Clone)]
pub(crate) struct Land {
    bounds: VoxelBox,
    /// The clusters along x.
    row: i32,
    clusters: Vec<Cluster>,
    /// For each cluster, its gates' nodes in `regions`.
    nodes: Vec<Box<[u32]>>,
    nodes_by_voxel: FxHashMap<u64, u32>,
    /// For each node, its seats in the clusters round it, in a fixed order.
    seats: Vec<[Option<Seat>; 4]>,
    regions: Regions,
}

impl Land {
    pub fn new(walker: Walker, paces: &Paces) -> Self {
        let bounds = walker.terrain.bounds();
        let places: Vec<Voxel> = places(bounds).collect();
        let build = |patterns: &mut Patterns, &place: &Voxel| {
            let tile = Tile::new(walker, paces, origin(place));
            let gates = choose_gates(walker, &tile);
            patterns.cluster(tile, &gates)
        };
        let mut land = Self {
            bounds,
            row: bounds.max.x / SIDE + 1,
            clusters: places.par_iter().map_init(Patterns::default, build).collect(),
            nodes: vec![Box::default(); places.len()],
            nodes_by_voxel: FxHashMap::default(),
            seats: Vec::new(),
            regions: Regions::default(),
        };
        for index in 0..places.len() {
            land.seat_gates(index);
            for (a, b, tie) in land.ties(index) {
                land.regions.link(a, b, tie);
            }
        }
        land
    }

    pub fn repair(&mut self, walker: Walker, paces: &Paces, changed: VoxelBox) {
        // A cluster holds one column of the next, and its gates depend on one more all round.
        let (min, max) = (changed.min.offset(-2, 0, -2), changed.max.offset(1, 0, 1));
        let near = VoxelBox { min: self.bounds.nearest(min), max: self.bounds.nearest(max) };
        let (mut flood, mut old_ties, mut old_gates) = (Flood::default(), Vec::new(), Vec::new());
        for origin in places(near).map(origin) {
            let (index, tile) = (self.home(origin), Tile::new(walker, paces, origin));
            let (gates, old) = (choose_gates(walker, &tile), &self.clusters[index]);
            if tile == old.tile && old.has_gates(&gates) {
                continue;
            }
            let mut gone = self.ties(index);
            old_gates.extend(self.unseat_gates(index));
            self.clusters[index] = Cluster::new(tile, &gates, &mut flood);
            self.seat_gates(index);
            for link @ (a, b, tie) in self.ties(index) {
                match gone.iter().position(|&old| old == link) {
                    Some(kept) => _ = gone.swap_remove(kept),
                    None => self.regions.link(a, b, tie),
                }
            }
            old_ties.append(&mut gone);
        }
        old_ties.into_iter().for_each(|(a, b, tie)| self.regions.unlink(a, b, tie));
        for (at, node) in old_gates {
            if self.seats[node as usize] == [None; 4]
                && self.nodes_by_voxel.remove(&key(at)).is_some()
            {
                self.regions.remove(node);
            }
        }
    }

    /// The cluster that a column of the zone belongs to. Those before it may hold it too.
    #[inline]
    fn home(&self, at: Voxel) -> usize {
        (at.z as u32 / SIDE as u32 * self.row as u32 + at.x as u32 / SIDE as u32) as usize
    }

    /// The clusters that are home to the columns of a box in the zone.
    fn homes(&self, area: VoxelBox) -> impl Iterator<Item = usize> {
        places(area).map(|place| self.home(origin(place)))
    }

    /// The home and the cell of a voxel, if the body can stand there.
    #[inline]
    fn locate(&self, at: Voxel) -> Option<(usize, usize)> {
        let index = self.bounds.contains(at).then(|| self.home(at))?;
        Some((index, self.clusters[index].tile.find(at)?))
    }

    fn seat_gates(&mut self, index: usize) {
        let cluster = &self.clusters[index];
        let seat = |(gate, at): (u32, Voxel)| {
            let node = *self.nodes_by_voxel.entry(key(at)).or_insert_with(|| self.regions.add());
            self.seats.resize(self.seats.len().max(node as usize + 1), [None; 4]);
            self.seats[node as usize][quarter(cluster, at)] =
                Some(Seat { cluster: index as u32, gate });
            node
        };
        self.nodes[index] = (0..).zip(cluster.gates.iter().map(|gate| gate.at)).map(seat).collect();
    }

    fn unseat_gates(&mut self, index: usize) -> Vec<(Voxel, u32)> {
        let cluster = &self.clusters[index];
        let unseat = |(at, &node): (Voxel, &u32)| {
            self.seats[node as usize][quarter(cluster, at)] = None;
            (at, node)
        };
        cluster.gates.iter().map(|gate| gate.at).zip(&self.nodes[index]).map(unseat).collect()
    }

    fn ties(&self, index: usize) -> Vec<(u32, u32, Tie)> {
        let nodes = &self.nodes[index];
        self.clusters[index].ties().map(|(a, b, tie)| (nodes[a], nodes[b], tie)).collect()
    }
}

impl PartialEq for Land {
    fn eq(&self, other: &Self) -> bool {
        self.clusters == other.clusters && self.nodes_by_voxel.len() == other.nodes_by_voxel.len()
    }
}

/// Which of the clusters round a gate this one is.
fn quarter(cluster: &Cluster, gate: Voxel) -> usize {
    let origin = cluster.tile.origin;
    ((gate.x - origin.x) / SIDE + (gate.z - origin.z) / SIDE * 2) as usize
}

/// The clusters that are home to the columns of a box, counted as voxels are.
fn places(area: VoxelBox) -> impl Iterator<Item = Voxel> {
    let VoxelBox { min, max } = coarse(area, SIDE);
    (min.z..=max.z).flat_map(move |z| (min.x..=max.x).map(move |x| Voxel::new(x, 0, z)))
}

fn origin(place: Voxel) -> Voxel {
    Voxel::new(place.x * SIDE, 0, place.z * SIDE)
}
