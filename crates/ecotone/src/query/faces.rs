//! The faces between a chunk's solid voxels and open ones, joined into rectangles.

use std::array::from_fn;

use ecotone_core::Voxel;
use ecotone_sim::query::Query;
use ecotone_terrain::{CHUNK, Terrain, bits};

const SIDE: usize = CHUNK as usize;

/// The faces that look one way, in one layer of voxels. Rows go along the axis after that of the
/// layer, and bits along the third.
type Sheet = [u32; SIDE];

/// The corners of each rectangle, anticlockwise seen from outside.
pub(super) fn rectangles(query: &Query, chunk: Voxel) -> Vec<[[f32; 3]; 4]> {
    let (origin, mut rectangles) = (Terrain::chunk_bounds(chunk).min, Vec::new());
    for (side, sheets) in sheets(query, origin).iter_mut().enumerate() {
        let (axis, looks_up) = (side / 2, side % 2 == 1);
        for (layer, sheet) in (0..).zip(sheets) {
            let corner = |row: i32, bit: i32| {
                let mut at = [layer + i32::from(looks_up), row, bit];
                at.rotate_right(axis);
                origin.offset(at[0], at[1], at[2]).to_array().map(|it| it as f32)
            };
            take_rectangles(sheet, |[top, bottom], [left, right]| {
                let (a, c) = (corner(top, left), corner(bottom, right));
                let (b, d) = (corner(bottom, left), corner(top, right));
                rectangles.push(if looks_up { [a, b, c, d] } else { [a, d, c, b] });
            });
        }
    }
    rectangles
}

/// For each of -x, +x, -y, +y, -z and +z, a sheet for each layer.
fn sheets(query: &Query, origin: Voxel) -> [[Sheet; SIDE]; 6] {
    let column =
        |x: usize, y, z: usize| query.solid_column(origin.offset(x as i32 - 1, y, z as i32 - 1));
    // With a border of the neighbours' columns.
    let solid: [[u32; SIDE + 2]; SIDE + 2] = from_fn(|x| from_fn(|z| column(x, 0, z)));
    let mut sheets = [[[0; SIDE]; SIDE]; 6];
    for (x, z) in (1..=SIDE).flat_map(|x| (1..=SIDE).map(move |z| (x, z))) {
        if solid[x][z] == 0 {
            continue;
        }
        let (under, over) = (column(x, -1, z), column(x, 1, z));
        let beside =
            [solid[x - 1][z], solid[x + 1][z], under, over, solid[x][z - 1], solid[x][z + 1]];
        for (side, neighbours) in beside.into_iter().enumerate() {
            for y in bits::ones(solid[x][z] & !neighbours) {
                let mut at = [x - 1, y, z - 1];
                at.rotate_left(side / 2);
                sheets[side][at[0]][at[1]] |= 1 << at[2];
            }
        }
    }
    sheets
}

/// Empties a sheet, and gives the edges of each rectangle: in rows, and in bits.
fn take_rectangles(sheet: &mut Sheet, mut give: impl FnMut([i32; 2], [i32; 2])) {
    for top in 0..SIDE {
        while sheet[top] != 0 {
            let left = sheet[top].trailing_zeros() as i32;
            let right = left + (sheet[top] >> left).trailing_ones() as i32;
            let run = bits::between(left, right - 1);
            let rows = sheet[top..].iter().take_while(|&row| row & run == run).count();
            sheet[top..top + rows].iter_mut().for_each(|row| *row &= !run);
            give([top as i32, (top + rows) as i32], [left, right]);
        }
    }
}
