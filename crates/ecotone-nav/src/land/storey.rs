//! The steps of a tile in which no column has more than one floor. Most tiles are such, and with no
//! floors to choose between, a way is worked out for all columns at once.

use super::floor::{Floor, Gait};
use super::tile::{WAYS, WIDTH};

/// With a border, so that each column of the tile has eight neighbours.
const ROW: usize = WIDTH as usize + 2;
const PLACES: usize = ROW * ROW;

/// The places from the tile's first column to its last.
const FIRST: usize = ROW + 1;
const SPAN: usize = PLACES - 2 * FIRST;

/// No step leads to it or from it, since it has no room.
const NO_FLOOR: Floor = Floor { y: 0, head: 0 };

/// Where a column of the tile is in what [`ways`] gives.
#[inline]
pub(super) fn place(column: u16) -> usize {
    let (column, width) = (usize::from(column), WIDTH as usize);
    FIRST + column / width * ROW + column % width
}

/// A bit for each way that a step leaves a place by, and for each that one comes from.
pub(super) fn ways(gait: Gait, columns: impl Iterator<Item = (u16, Floor)>) -> [[u8; PLACES]; 2] {
    let mut floors = [NO_FLOOR; PLACES];
    columns.for_each(|(column, floor)| floors[place(column)] = floor);

    // Ignoring corners.
    let mut open = [0; PLACES];
    for way in 0..8 {
        let pairs = floors[FIRST..].iter().zip(beside(&floors, way));
        for (open, (&from, &to)) in open[FIRST..].iter_mut().zip(pairs) {
            *open |= u8::from(gait.allows(from, to)) << way;
        }
    }
    let mut forwards = open;
    for way in [1, 3, 5, 7] {
        let (left, right) = (way - 1, (way + 1) % 8);
        let vias = beside(&open, left).iter().zip(beside(&open, right));
        for (own, (via_left, via_right)) in forwards[FIRST..].iter_mut().zip(vias) {
            let goes_round = *own >> left & via_left >> right & *own >> right & via_right >> left;
            *own &= !((!goes_round & 1) << way);
        }
    }
    let mut backwards = [0; PLACES];
    for way in 0..8 {
        for (own, other) in backwards[FIRST..].iter_mut().zip(beside(&forwards, way)) {
            *own |= (other >> (way ^ 4) & 1) << way;
        }
    }
    [forwards, backwards]
}

/// The neighbours in one way of the places from [`FIRST`] on.
#[inline]
fn beside<T>(places: &[T; PLACES], way: usize) -> &[T] {
    let (dx, dz) = WAYS[way];
    &places[(FIRST as i32 + dz * ROW as i32 + dx) as usize..][..SPAN]
}
