//! Tells the cells that the surface passes through, and the material of each, a column at once.
//!
//! A cell lies between the centres of eight voxels, and is named after the lowest. It goes to
//! that voxel's chunk, and those that start outside the zone go to the nearest chunk.

use std::ops::Range;

use crate::columns::{self, APRON, Columns, Frame, SIDE};

/// The columns that may have a chunk's cells, and those between the rows.
const SPAN: Range<usize> = (APRON - 1) * SIDE..(SIDE - APRON) * SIDE;

/// A chunk's own cells along an axis.
pub(super) fn own(zone: &Range<usize>) -> Range<usize> {
    let start = if zone.start == APRON { APRON - 1 } else { APRON };
    start..zone.end.min(SIDE - APRON)
}

/// Finds a chunk's cells with both solid and open corners. Returns whether there are any.
#[inline(always)]
pub(super) fn find_mixed(frame: &Frame, solid: &Columns, mixed: &mut Columns) -> bool {
    let [xs, ys, zs] = frame.zone.each_ref().map(own);
    let (mut levels, mut found) = ([0; SIDE], 0);
    levels[xs].fill(columns::word(&ys));
    mixed.fill(0);
    for z in zs.start..zs.end.min(SIDE - APRON) {
        for (x, levels) in levels.iter().enumerate() {
            let [a, b, c, d] = columns::square(solid, z * SIDE + x);
            let (any, all) = (a | b | c | d, a & b & c & d);
            mixed[z * SIDE + x] = (any | any >> 1) & !(all & all >> 1) & levels;
            found |= mixed[z * SIDE + x];
        }
    }
    found != 0
}

/// Moves the cells of a material from `left` to `taken`, given the voxels that are `made_of` it.
/// Returns whether there are any.
#[inline(always)]
pub(super) fn take(
    solid: &Columns,
    made_of: &Columns,
    left: &mut Columns,
    taken: &mut Columns,
) -> bool {
    let mut found = 0;
    for column in SPAN {
        let shown = showing(columns::square(solid, column), columns::square(made_of, column));
        taken[column] = left[column] & shown;
        left[column] &= !shown;
        found |= taken[column];
    }
    found != 0
}

/// All triangles of a cell take one material, so borders between materials have no spikes. It is
/// that of the first solid corner with air over it, or else of the first upper one with air by it.
#[inline(always)]
fn showing(solid: [u64; 4], made_of: [u64; 4]) -> u64 {
    let mut shown = 0;
    let mut prefer = |corner: u64, made_of: u64| shown = shown & !corner | made_of & corner;
    for i in (0..4).rev() {
        let buried = solid[i] & (solid[i ^ 1] & solid[i ^ 2]) >> 1;
        prefer(solid[i] >> 1 & !buried, made_of[i] >> 1);
    }
    for i in (0..4).rev() {
        prefer(solid[i] & !(solid[i] >> 1), made_of[i]);
    }
    shown
}
