//! The triangles for each of the 256 ways in which a cell's corners can be solid.
//!
//! On each side of the cell, a line cuts off each run of solid corners. That depends on the side
//! alone, so neighbours agree, and solid corners that touch only diagonally stay apart. The lines
//! join into rings, and each ring is filled with triangles.

use crate::cube::{self, AXIS_BITS, Side};
use crate::vector::{self, Point};

/// An edge of a cell, which runs along an axis from a corner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Edge {
    pub corner: usize,
    pub axis: usize,
}

impl Edge {
    fn between(a: usize, b: usize) -> Self {
        Self { corner: a & b, axis: (0..3).find(|&axis| AXIS_BITS[axis] == a ^ b).unwrap_or(0) }
    }

    fn middle(self) -> Point {
        let mut middle = cube::point(self.corner);
        middle[self.axis] = 0.5;
        middle
    }

    fn shares_a_side_with(self, other: Self) -> bool {
        self.middle().into_iter().zip(other.middle()).any(|(a, b)| a == b && a != 0.5)
    }
}

pub(super) fn triangles(solid: u8) -> Vec<[Edge; 3]> {
    let mut lines: Vec<_> = Side::ALL.into_iter().flat_map(|side| lines_on(side, solid)).collect();
    let mut triangles = Vec::new();
    while let Some((start, mut next)) = lines.pop() {
        let mut ring = vec![start];
        while let Some(place) = lines.iter().position(|line| line.0 == next) {
            ring.push(next);
            next = lines.remove(place).1;
        }
        triangles
            .extend(fillings(&ring).into_iter().min_by_key(|way| cost(way)).unwrap_or_default());
    }
    triangles
}

/// Each line runs from the edge before a run of solid corners to the edge after it.
fn lines_on(side: Side, solid: u8) -> impl Iterator<Item = (Edge, Edge)> {
    let corner = move |place: usize| side.corners()[place % 4];
    let is_solid = move |place: usize| solid >> corner(place) & 1 == 1;
    let edge = move |place: usize| Edge::between(corner(place), corner(place + 1));
    (0..4).filter(move |&place| !is_solid(place) && is_solid(place + 1)).filter_map(move |before| {
        let last = (before + 1..before + 4).find(|&place| !is_solid(place + 1))?;
        Some((edge(before), edge(last)))
    })
}

/// Every way to fill a ring with no new edge in a side of the cell. The neighbouring cell might
/// draw such an edge too, which would then join four triangles.
fn fillings(ring: &[Edge]) -> Vec<Vec<[Edge; 3]>> {
    let last = ring.len() - 1;
    if last < 2 {
        return vec![Vec::new()];
    }
    let allowed =
        |from: usize, to: usize| to == from + 1 || !ring[from].shares_a_side_with(ring[to]);
    let mut ways = Vec::new();
    for apex in (1..last).filter(|&apex| allowed(0, apex) && allowed(apex, last)) {
        let triangle = [[ring[0], ring[apex], ring[last]]];
        for before in fillings(&ring[..=apex]) {
            let joined = |after: Vec<_>| [&before[..], &triangle, &after].concat();
            ways.extend(fillings(&ring[apex..]).into_iter().map(joined));
        }
    }
    ways
}

/// Few planes keep whole voxels crisp, and short edges avoid slivers.
fn cost(filling: &[[Edge; 3]]) -> (usize, u32) {
    let (mut planes, mut lengths) = (Vec::new(), 0.0);
    for triangle in filling {
        let [a, b, c] = triangle.map(Edge::middle);
        let facing = vector::facing([a, b, c]);
        if planes.iter().all(|&plane| vector::cross(plane, facing) != [0.0; 3]) {
            planes.push(facing);
        }
        let edges = [vector::sub(a, b), vector::sub(b, c), vector::sub(c, a)];
        lengths += edges.map(|edge| vector::dot(edge, edge)).iter().sum::<f32>();
    }
    (planes.len(), (lengths * 4.0) as u32)
}
