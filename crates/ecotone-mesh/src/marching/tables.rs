//! The cases, laid out for the loops over cells.

use std::sync::LazyLock;

use super::cases;
use super::mark::Mark;
use crate::columns::SIDE;
use crate::cube::{self, AXIS_BITS};

/// The edges that start in one slice of voxels across z, at `(x * SIDE + y) * 4 + axis`.
pub(super) const SLICE: usize = SIDE * SIDE * 4;

pub(super) const MOST_INDICES: usize = 15;

/// A set of axes has bit 0 for x, bit 1 for y and bit 2 for z.
pub(super) const ALL_AXES: usize = 7;

pub(super) struct Tables {
    /// Two slices take turns in one array, so there are cases for even z and for odd z.
    pub cases: [[Case; 256]; 2],
    /// By the axes along which a cell is inside the chunk, and by its case.
    pub shares: [[Share; 256]; 8],
    /// By a set of axes.
    pub crossed: [Crossed; 8],
}

pub(super) struct Case {
    /// For each corner of each triangle, where its edge is from the cell's own first edge.
    pub edges: [u16; MOST_INDICES],
    /// The corner that gives the cell its material, and the count of indices.
    pub source: Mark,
}

/// What a cell adds to a chunk's mesh. One past the chunk's end adds only vertices on the border.
#[derive(Clone, Copy, Default)]
#[repr(C, align(4))]
pub(super) struct Share {
    pub case: u8,
    /// The axes of the edges from its lowest corner that get a vertex.
    pub axes: u8,
    pub vertices: u8,
    pub indices: u8,
}

/// What to write for some crossed edges at one corner, four lanes at once.
pub(super) struct Crossed {
    /// How many are crossed before each axis.
    pub before: [u32; 4],
    /// Their axes, as the numbers of marks.
    pub axes: [u32; 4],
}

pub(super) static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let triangles: Vec<_> = (0..=u8::MAX).map(cases::triangles).collect();
    let corners = |solid: usize| triangles[solid].as_flattened();
    Tables {
        cases: [0, 1].map(|z| std::array::from_fn(|solid| Case::new(solid, corners(solid), z))),
        shares: std::array::from_fn(|inside| {
            std::array::from_fn(|solid| Share::new(solid, corners(solid).len(), inside))
        }),
        crossed: std::array::from_fn(Crossed::new),
    }
});

impl Case {
    fn new(solid: usize, corners: &[cases::Edge], parity: usize) -> Self {
        let mut edges = [0; _];
        for (place, edge) in corners.iter().enumerate() {
            let [x, y, z] = cube::offset(edge.corner);
            edges[place] = ((z ^ parity) * SLICE + (x * SIDE + y) * 4 + edge.axis) as u16;
        }
        let source = cube::offset(cases::uppermost_bare_corner(solid as u8));
        Self { edges, source: Mark::new(source, corners.len()) }
    }
}

impl Share {
    fn new(solid: usize, indices: usize, inside: usize) -> Self {
        let crossed = |axis: usize| ((solid ^ solid >> AXIS_BITS[axis]) & 1) << axis;
        let axes = ((0..3).map(crossed).sum::<usize>() & inside) as u8;
        let indices = if inside == ALL_AXES { indices as u8 } else { 0 };
        Self { case: solid as u8, axes, vertices: axes.count_ones() as u8, indices }
    }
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
