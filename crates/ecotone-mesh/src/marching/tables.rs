//! The cases, laid out for the loops over cells.

use std::sync::LazyLock;

use super::cases;
use super::mark::Mark;
use crate::columns::SIDE;
use crate::cube::{self, AXIS_BITS};

/// The edges that start in one slice of voxels across z, at `(x * SIDE + y) * 4 + axis`.
pub(super) const SLICE: usize = SIDE * SIDE * 4;

pub(super) const MOST_INDICES: usize = 15;

pub(super) struct Tables {
    /// Two slices take turns in one array, so there are cases for even z and for odd z.
    pub cases: [[Case; 256]; 2],
    /// By a cell's case, for the edges from its lowest corner.
    pub own_edges: [Crossed; 256],
    /// By a set of axes, which has bit 0 for x, bit 1 for y and bit 2 for z.
    pub crossed: [Crossed; 8],
}

#[repr(align(32))]
pub(super) struct Case {
    /// For each corner of each triangle, where its edge is from the cell's own first edge.
    pub edges: [u16; MOST_INDICES],
    pub indices: u8,
}

/// What to write for some crossed edges at one corner, four lanes at once.
#[repr(align(32))]
pub(super) struct Crossed {
    /// How many are crossed before each axis, and last in all.
    pub before: [u32; 4],
    /// Their axes, as the numbers of marks.
    pub axes: [u32; 4],
}

pub(super) static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let triangles: Vec<_> = (0..=u8::MAX).map(cases::triangles).collect();
    let corners = |solid: usize| triangles[solid].as_flattened();
    Tables {
        cases: [0, 1].map(|z| std::array::from_fn(|solid| Case::new(corners(solid), z))),
        own_edges: std::array::from_fn(|solid| Crossed::new(crossed_axes(solid))),
        crossed: std::array::from_fn(Crossed::new),
    }
});

impl Case {
    fn new(corners: &[cases::Edge], parity: usize) -> Self {
        let mut edges = [0; _];
        for (place, edge) in corners.iter().enumerate() {
            let [x, y, z] = cube::offset(edge.corner);
            edges[place] = ((z ^ parity) * SLICE + (x * SIDE + y) * 4 + edge.axis) as u16;
        }
        Self { edges, indices: corners.len() as u8 }
    }
}

/// The axes along which the surface crosses an edge from a cell's lowest corner.
fn crossed_axes(solid: usize) -> usize {
    (0..3).map(|axis| ((solid ^ solid >> AXIS_BITS[axis]) & 1) << axis).sum()
}

impl Crossed {
    fn new(set: usize) -> Self {
        let mut crossed = (0..3).filter(|axis| set >> axis & 1 == 1);
        Self {
            before: std::array::from_fn(|axis| (set % (1 << axis)).count_ones()),
            axes: std::array::from_fn(|_| Mark::new([0; 3], crossed.next().unwrap_or(0)).0),
        }
    }
}
