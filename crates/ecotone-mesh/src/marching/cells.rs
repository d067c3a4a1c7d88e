//! Numbers the vertices of a set of cells, and joins their triangles.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{u32x4, u64x4};

use super::mark::Mark;
use super::owners;
use super::tables::{Crossed, MOST_INDICES, SLICE, TABLES, Tables};
use crate::columns::{self, Columns, Frame, SIDE};
use crate::cube;

/// Most cells have no more, and writing these without counting them is quicker than a branch.
const USUAL_INDICES: usize = 9;

/// With this much room, any `u16` from any mark's place is in bounds, which saves checks.
const ROOM: usize = (256 * SIDE + 256) * 4 + (1 << 16);

#[derive(Default)]
pub(super) struct Cells {
    /// The vertex on each crossed edge of two slices.
    vertex_on_edge: Vec<u32>,
    /// The cells of one slice, with their cases.
    found: List<Mark>,
    /// For each vertex, where its edge starts and the axis that it runs along.
    pub edges: List<Mark>,
    pub indices: List<u32>,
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

impl Cells {
    /// Goes from the far slice back, so that the vertices of a cell are numbered before it.
    #[inline(always)]
    pub fn find<S: Simd>(&mut self, simd: S, frame: &Frame, solid: &Columns, cells: &Columns) {
        let (zs, tables) = (owners::own(&frame.zone[2]), &*TABLES);
        self.vertex_on_edge.resize(ROOM, 0);
        (self.edges.count, self.indices.count) = (0, 0);
        for z in (zs.start..zs.end + 1).rev() {
            self.list_slice(simd, solid, cells, z);
            self.number_edges(simd, tables, solid, cells, z);
            self.join_triangles(tables, z);
        }
    }

    #[inline(always)]
    fn list_slice<S: Simd>(&mut self, simd: S, solid: &Columns, cells: &Columns, z: usize) {
        self.found.count = 0;
        let (found, mut count) = (self.found.spare(SIDE * SIDE), 0);
        let row = &cells.as_chunks().0[z];
        for x in columns::ones(occupied(simd, row)) {
            let square = columns::square(solid, z * SIDE + x);
            for y in columns::ones(row[x]) {
                found[count] = Mark::new([x, y, z], cube::corners_at(square, y).into());
                count += 1;
            }
        }
        self.found.count = count;
    }

    /// Each cell numbers the edges from its lowest corner, and then come those on the rim.
    #[inline(always)]
    fn number_edges<S: Simd>(
        &mut self,
        simd: S,
        tables: &Tables,
        solid: &Columns,
        cells: &Columns,
        z: usize,
    ) {
        let numbers = &mut self.vertex_on_edge[z % 2 * SLICE..][..ROOM / 2];
        let mut count = self.edges.count;
        self.edges.spare(SLICE);
        let edges = &mut self.edges.room[..];
        let mut number = |corner: Mark, crossed: &Crossed| {
            let [x, y, _] = corner.place();
            let new = u32x4::from_slice(simd, &crossed.before) + count as u32;
            let marks = u32x4::from_slice(simd, &crossed.axes) | corner.without_number().0;
            new.store_slice(&mut numbers[(x * SIDE + y) * 4..][..4]);
            let marks = [Mark(marks[0]), Mark(marks[1]), Mark(marks[2]), Mark(marks[3])];
            edges[count..count + 4].copy_from_slice(&marks);
            count += crossed.before[3] as usize;
        };
        for &cell in self.found.items() {
            number(cell, &tables.own_edges[cell.number()]);
        }
        let [along_x, along_y, along_z, any] = rim(solid, cells, z);
        for x in columns::ones(occupied(simd, &any)) {
            for y in columns::ones(any[x]) {
                let axes =
                    along_x[x] >> y & 1 | (along_y[x] >> y & 1) << 1 | (along_z[x] >> y & 1) << 2;
                number(Mark::new([x, y, z], 0), &tables.crossed[axes as usize]);
            }
        }
        self.edges.count = count;
    }

    #[inline(always)]
    fn join_triangles(&mut self, tables: &Tables, z: usize) {
        let (numbers, cases) = (&self.vertex_on_edge[..ROOM], &tables.cases[z % 2]);
        let (indices, mut count) = (self.indices.spare(self.found.count * MOST_INDICES), 0);
        for &cell in self.found.items() {
            let ([x, y, _], case) = (cell.place(), &cases[cell.number()]);
            let numbers = &numbers[(x * SIDE + y) * 4..][..1 << 16];
            let room = &mut indices[count..count + MOST_INDICES];
            let mut write = |places: Range<usize>| {
                places.for_each(|i| room[i] = numbers[usize::from(case.edges[i])]);
            };
            write(0..USUAL_INDICES);
            if usize::from(case.indices) > USUAL_INDICES {
                write(USUAL_INDICES..MOST_INDICES);
            }
            count += usize::from(case.indices);
        }
        self.indices.count += count;
    }
}

/// A bit for each word of a row that is not 0.
#[inline(always)]
fn occupied<S: Simd>(simd: S, row: &[u64; SIDE]) -> u64 {
    let mut empty = 0;
    for (i, four) in row.as_chunks::<4>().0.iter().enumerate() {
        empty |= u64x4::from_slice(simd, four).simd_eq(0).to_bitmask() << (4 * i);
    }
    empty ^ columns::word(&(0..SIDE))
}

/// The crossed edges of these cells that start in a slice, but not at the lowest corner of one of
/// them: those along x, y and z, and all together.
#[inline(always)]
fn rim(solid: &Columns, cells: &Columns, z: usize) -> [[u64; SIDE]; 4] {
    let (solid, cells) =
        (&solid[z * SIDE..][..2 * SIDE], &cells[(z - 1) * SIDE - 1..][..2 * SIDE + 1]);
    let mut rim = [[0; SIDE]; 4];
    for x in 0..SIDE {
        let [both, behind, beside, own] =
            [cells[x], cells[x + 1], cells[x + SIDE], cells[x + SIDE + 1]];
        let along_x = (solid[x] ^ solid[x + 1]) & (behind | (own | behind) << 1) & !own;
        let along_y = (solid[x] ^ solid[x] >> 1) & (both | behind | beside) & !own;
        let along_z = (solid[x] ^ solid[x + SIDE]) & (beside | (own | beside) << 1) & !own;
        (rim[0][x], rim[1][x], rim[2][x]) = (along_x, along_y, along_z);
        rim[3][x] = along_x | along_y | along_z;
    }
    rim
}
