//! Finds the cells that the surface passes through, and joins their triangles.
//!
//! A cell lies between the centres of eight voxels, and is named after the lowest. It goes to
//! that voxel's chunk, and those that start outside the zone go to the nearest chunk.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u32x4;

use super::mark::Mark;
use super::tables::{MOST_INDICES, SLICE, Share, TABLES, Tables};
use crate::columns::{self, APRON, Columns, Frame, SIDE};
use crate::cube;

/// Most cells have no more, and writing these without counting them is quicker than a branch.
const USUAL_INDICES: usize = 9;

/// With this much room, any `u16` from any mark's place is in bounds, which saves checks.
const ROOM: usize = (256 * SIDE + 256) * 4 + (1 << 16);

#[derive(Default)]
pub(super) struct Cells {
    /// The vertex on each crossed edge of two slices.
    vertex_on_edge: Vec<u32>,
    /// The cells of one slice.
    found: List<(Mark, Share)>,
    /// For each vertex, where its edge starts and the axis that it runs along.
    pub edges: List<Mark>,
    pub indices: List<u32>,
    /// For each cell, the voxel that gives it its material, and its count of indices.
    pub sources: List<Mark>,
}

/// Keeps spare room after its end, so that items are written without a branch and then counted
/// or not.
#[derive(Default)]
pub(super) struct List<T> {
    room: Vec<T>,
    count: usize,
}

impl<T: Clone + Default> List<T> {
    #[inline(always)]
    pub fn items(&self) -> &[T] {
        &self.room[..self.count]
    }

    #[inline(always)]
    fn spare(&mut self, length: usize) -> &mut [T] {
        self.room.resize(self.room.len().max(self.count + length), T::default());
        &mut self.room[self.count..]
    }
}

/// A chunk's own cells along an axis.
fn own(zone: &Range<usize>) -> Range<usize> {
    let start = if zone.start == APRON { APRON - 1 } else { APRON };
    start..zone.end.min(SIDE - APRON)
}

impl Cells {
    /// Goes from the far slice back, so that the vertices of a cell are numbered before it.
    #[inline(always)]
    pub fn find<S: Simd>(&mut self, simd: S, frame: &Frame, solid: &Columns) {
        let (own, tables) = (frame.zone.each_ref().map(own), &*TABLES);
        self.vertex_on_edge.resize(ROOM, 0);
        (self.edges.count, self.indices.count, self.sources.count) = (0, 0, 0);
        for z in (own[2].start..own[2].end + 1).rev() {
            self.list_slice(tables, solid, &own, z);
            self.number_edges(simd, tables, z);
            self.join_triangles(tables, z);
        }
    }

    /// Tells the mixed cells of a whole column at once.
    #[inline(always)]
    fn list_slice(&mut self, tables: &Tables, solid: &Columns, own: &[Range<usize>; 3], z: usize) {
        let [xs, ys, zs] = own;
        let (levels, top) = (columns::word(&(ys.start..ys.end + 1)), ys.end);
        self.found.count = 0;
        let (found, mut count) = (self.found.spare(SIDE * SIDE), 0);
        for x in xs.start..xs.end + 1 {
            let square @ [a, b, c, d] = columns::square(solid, z * SIDE + x);
            let (any, all) = (a | b | c | d, a & b & c & d);
            let inside = usize::from(x < xs.end) | usize::from(z < zs.end) << 2;
            for y in columns::ones((any | any >> 1) & !(all & all >> 1) & levels) {
                let shares = &tables.shares[inside | usize::from(y < top) << 1];
                let share = shares[usize::from(cube::corners_at(square, y))];
                found[count] = (Mark::new([x, y, z], 0), share);
                count += 1;
            }
        }
        self.found.count = count;
    }

    #[inline(always)]
    fn number_edges<S: Simd>(&mut self, simd: S, tables: &Tables, z: usize) {
        let numbers = &mut self.vertex_on_edge[z % 2 * SLICE..][..ROOM / 2];
        let first = u32x4::splat(simd, self.edges.count as u32);
        let (edges, mut count) = (self.edges.spare(self.found.count * 3 + 4), 0);
        for &(cell, share) in self.found.items() {
            let ([x, y, _], crossed) = (cell.place(), &tables.crossed[usize::from(share.axes % 8)]);
            let new = first + count as u32 + u32x4::from_slice(simd, &crossed.before);
            let marks = u32x4::from_slice(simd, &crossed.axes) | cell.0;
            new.store_slice(&mut numbers[(x * SIDE + y) * 4..][..4]);
            let marks = [Mark(marks[0]), Mark(marks[1]), Mark(marks[2]), Mark(marks[3])];
            edges[count..count + 4].copy_from_slice(&marks);
            count += usize::from(share.vertices);
        }
        self.edges.count += count;
    }

    #[inline(always)]
    fn join_triangles(&mut self, tables: &Tables, z: usize) {
        let (numbers, cases) = (&self.vertex_on_edge[..ROOM], &tables.cases[z % 2]);
        let (indices, mut count) = (self.indices.spare(self.found.count * MOST_INDICES), 0);
        let (sources, mut cells) = (self.sources.spare(self.found.count), 0);
        for &(cell, share) in self.found.items() {
            let ([x, y, _], case) = (cell.place(), &cases[usize::from(share.case)]);
            let numbers = &numbers[(x * SIDE + y) * 4..][..1 << 16];
            let room = &mut indices[count..][..MOST_INDICES];
            let mut write = |places: Range<usize>| {
                places.for_each(|i| room[i] = numbers[usize::from(case.edges[i])]);
            };
            write(0..USUAL_INDICES);
            if usize::from(share.indices) > USUAL_INDICES {
                write(USUAL_INDICES..MOST_INDICES);
            }
            sources[cells] = Mark(cell.0 + case.source.0);
            cells += usize::from(share.indices != 0);
            count += usize::from(share.indices);
        }
        self.indices.count += count;
        self.sources.count += cells;
    }
}
