//! The floors of a square of columns, and the steps between them.

use std::ops::Range;

use ecotone_core::{Voxel, VoxelBox};
use ecotone_terrain::bits;

use super::floor::{Floor, Gait, each_floor};
use super::storey;
use crate::Paces;
use crate::paces::FREE;
use crate::search::{DIAGONAL, STRAIGHT};
use crate::walker::Walker;

/// The columns from one tile to the next.
pub(super) const SIDE: i32 = 16;
/// A tile shares its outermost columns with its neighbours, so each step lies wholly in some tile.
pub(super) const WIDTH: i32 = SIDE + 1;

/// Round the compass, so that the odd ones are diagonal and `way ^ 4` is the way back.
pub(super) const WAYS: [(i32, i32); 8] =
    [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

/// The way to a neighbouring column.
#[inline]
pub(super) fn way_of(dx: i32, dz: i32) -> usize {
    [5, 6, 7, 4, 0, 0, 3, 2, 1][(dz * 3 + dx + 4) as usize]
}

#[inline]
fn beside(column: u16, way: usize) -> u16 {
    const W: i16 = WIDTH as i16;
    column.wrapping_add_signed([1, W + 1, W, W - 1, -1, -W - 1, -W, 1 - W][way & 7])
}

/// Follow steps as they are taken.
pub(super) const FORWARDS: usize = 0;
/// Follow steps back to where they came from.
pub(super) const BACKWARDS: usize = 1;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Cell {
    pub floor: Floor,
    column: u16,
    /// A bit for each way that a step leaves by, and for each that one comes from.
    ways: [u8; 2],
    pub toll: u8,
}

#[derive(Clone, PartialEq)]
pub(super) struct Tile {
    /// Its lowest corner.
    pub origin: Voxel,
    pub gait: Gait,
    /// Each column's first cell, and then the end.
    starts: Box<[u32]>,
    pub cells: Box<[Cell]>,
}

impl Tile {
    pub fn new(walker: Walker, paces: &Paces, origin: Voxel) -> Self {
        let columns = (WIDTH * WIDTH) as usize;
        let (mut starts, mut cells) =
            (Vec::with_capacity(columns + 1), Vec::with_capacity(columns));
        for column in 0..WIDTH * WIDTH {
            starts.push(cells.len() as u32);
            let at = origin.offset(column % WIDTH, 0, column / WIDTH);
            each_floor(walker, at.x, at.z, |floor| {
                let toll = paces.toll(walker.terrain, at.with_y(floor.y.into()));
                cells.push(Cell { floor, column: column as u16, ways: [0; 2], toll });
            });
        }
        starts.push(cells.len() as u32);
        let gait = Gait::of(walker);
        let mut tile = Self { origin, gait, starts: starts.into(), cells: cells.into() };
        if tile.has_one_storey() {
            let ways = storey::ways(gait, tile.cells.iter().map(|cell| (cell.column, cell.floor)));
            for cell in &mut tile.cells {
                cell.ways = ways.each_ref().map(|ways| ways[storey::place(cell.column)]);
            }
        } else {
            (0..tile.cells.len()).for_each(|cell| tile.link(cell));
        }
        tile
    }

    /// Whether no column has more than one floor.
    pub fn has_one_storey(&self) -> bool {
        self.cells.is_sorted_by(|a, b| a.column < b.column)
    }

    /// Whether two tiles of one storey have the same steps at the same costs, at whatever heights.
    pub fn has_plan_of(&self, other: &Self) -> bool {
        let plan = |cell: &Cell| (cell.column, cell.ways[FORWARDS], cell.toll);
        self.cells.iter().map(plan).eq(other.cells.iter().map(plan))
    }

    fn link(&mut self, from: usize) {
        let cell = self.cells[from];
        let edge = |place: i32, low: u8, high: u8| match place {
            0 => low,
            SIDE => high,
            _ => 0,
        };
        let (x, z) = (i32::from(cell.column) % WIDTH, i32::from(cell.column) / WIDTH);
        let outwards = edge(x, 0b0011_1000, 0b1000_0011) | edge(z, 0b1110_0000, 0b0000_1110);
        for way in (0..8).filter(|way| outwards >> way & 1 == 0) {
            for to in self.column(beside(cell.column, way)) {
                let is_step = u8::from(self.is_step(cell, self.cells[to], way));
                self.cells[from].ways[FORWARDS] |= is_step << way;
                self.cells[to].ways[BACKWARDS] |= is_step << (way ^ 4);
            }
        }
    }

    #[inline]
    fn column(&self, column: u16) -> Range<usize> {
        let ends = &self.starts[usize::from(column)..usize::from(column) + 2];
        ends[0] as usize..ends[1] as usize
    }

    /// As `Footing::step`, aiming at the height of `to`.
    #[inline]
    fn is_step(&self, from: Cell, to: Cell, way: usize) -> bool {
        let goes_round = |way| {
            let floors = self.cells[self.column(beside(from.column, way))].iter();
            let via = match floors.as_slice() {
                [only] => Some(only).filter(|via| self.gait.allows(from.floor, via.floor)),
                _ => (floors.filter(|via| self.gait.allows(from.floor, via.floor)))
                    .min_by_key(|via| via.floor.y.abs_diff(to.floor.y)),
            };
            via.is_some_and(|via| self.gait.allows(via.floor, to.floor))
        };
        self.gait.allows(from.floor, to.floor)
            && (way & 1 == 0 || goes_round(way - 1) && goes_round(way + 1))
    }

    /// The cells of one of its columns, which is given as in the zone.
    #[inline]
    pub fn cells_at(&self, x: i32, z: i32) -> Range<usize> {
        self.column(((z - self.origin.z) * WIDTH + x - self.origin.x) as u16)
    }

    /// The voxel has to be in one of its columns.
    #[inline]
    pub fn find(&self, at: Voxel) -> Option<usize> {
        self.cells_at(at.x, at.z).find(|&cell| i32::from(self.cells[cell].floor.y) == at.y)
    }

    /// The cells in a box, except those that are at home in the next tiles.
    pub fn cells_in(&self, area: VoxelBox) -> impl Iterator<Item = usize> {
        let (min, max, Voxel { x, z, .. }) = (area.min, area.max, self.origin);
        let xs = min.x.max(x)..=max.x.min(x + SIDE - 1);
        (min.z.max(z)..=max.z.min(z + SIDE - 1))
            .flat_map(move |z| xs.clone().flat_map(move |x| self.cells_at(x, z)))
            .filter(move |&cell| (min.y..=max.y).contains(&self.cells[cell].floor.y.into()))
    }

    #[inline]
    pub fn voxel(&self, cell: usize) -> Voxel {
        let Cell { floor, column, .. } = self.cells[cell];
        self.origin.offset(i32::from(column) % WIDTH, floor.y.into(), i32::from(column) / WIDTH)
    }

    /// Gives the cell at the other end of each step, its way from here, and its cost.
    #[inline]
    pub fn each_step<const SENSE: usize>(
        &self,
        cell: usize,
        mut visit: impl FnMut(usize, usize, u32),
    ) {
        let cell = self.cells[cell];
        for way in bits::ones(cell.ways[SENSE].into()) {
            self.each_end::<SENSE>(cell, way, |end| visit(end, way, self.cost(cell, end, way)));
        }
    }

    /// The end and cost of the step in one way that ends nearest to a height.
    #[inline]
    pub fn step(&self, cell: usize, way: usize, aim_y: i32) -> Option<(usize, u32)> {
        let (cell, mut best) = (self.cells[cell], None);
        let miss = |end: usize| aim_y.abs_diff(self.cells[end].floor.y.into());
        if cell.ways[FORWARDS] >> way & 1 == 1 {
            self.each_end::<FORWARDS>(cell, way, |end| {
                best = best.filter(|&best| miss(best) <= miss(end)).or(Some(end));
            });
        }
        best.map(|end| (end, self.cost(cell, end, way)))
    }

    /// The cell has to have a step in that way.
    #[inline(always)]
    fn each_end<const SENSE: usize>(&self, cell: Cell, way: usize, mut visit: impl FnMut(usize)) {
        let ends = self.column(beside(cell.column, way));
        if ends.start + 1 == ends.end {
            return visit(ends.start);
        }
        for end in ends {
            let other = self.cells[end];
            if match SENSE {
                FORWARDS => self.is_step(cell, other, way),
                _ => self.is_step(other, cell, way ^ 4),
            } {
                visit(end);
            }
        }
    }

    /// Half of a step is on each cell's ground.
    #[inline]
    fn cost(&self, cell: Cell, end: usize, way: usize) -> u32 {
        let tolls = u32::from(cell.toll) + u32::from(self.cells[end].toll);
        [STRAIGHT, DIAGONAL][way & 1] * tolls / (2 * u32::from(FREE))
    }
}
