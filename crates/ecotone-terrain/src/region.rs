//! Sets of connected voxels, found a column of 32 at a time.

use std::collections::BTreeMap;
use std::sync::Arc;

use ecotone_core::Voxel;

use crate::Terrain;
use crate::bits::{self, Bits, COLUMNS, column_index};

/// Some voxels, by chunk.
#[derive(Default)]
pub(crate) struct Region(pub BTreeMap<Voxel, Arc<Bits>>);

impl Region {
    pub fn insert(&mut self, voxel: Voxel) {
        let chunk = self.0.entry(Terrain::chunk_of(voxel)).or_insert_with(|| bits::all(false));
        Arc::make_mut(chunk)[column_index(voxel.x, voxel.z)] |= 1 << (voxel.y & 31);
    }

    fn add(&mut self, chunk: Voxel, voxels: &Bits) {
        let joined = self.0.get(&chunk).map(|known| bits::combine(known, voxels, |a, b| a | b));
        self.0.insert(chunk, bits::share(joined.as_ref().unwrap_or(voxels)));
    }

    /// The `allowed` voxels of the zone that these reach, face to face, through allowed voxels.
    /// The cost follows the chunks that are reached, not the zone.
    pub fn spread(mut self, terrain: &Terrain, allowed: impl Fn(Voxel) -> Bits) -> Self {
        let mut reached = Self::default();
        while let Some((chunk, seeds)) = self.0.pop_first() {
            if !terrain.contains(Terrain::chunk_bounds(chunk).min) {
                continue;
            }
            let mut open =
                bits::combine(&allowed(chunk), &inside(terrain.room(chunk)), |a, b| a & b);
            if let Some(known) = reached.0.get(&chunk) {
                open = bits::combine(&open, known, |open, known| open & !known);
            }
            let mut found = bits::combine(&seeds, &open, |seed, open| seed & open);
            if bits::uniform(&found) != Some(0) {
                spread_in_chunk(&mut found, &open);
                reached.add(chunk, &found);
                for (step, face) in faces(&found).filter(|face| bits::uniform(&face.1) != Some(0)) {
                    self.add(chunk.offset(step[0], step[1], step[2]), &face);
                }
            }
        }
        reached
    }
}

/// The voxels of a chunk that are in the zone.
fn inside(room: Voxel) -> Bits {
    let mut inside = [0; _];
    for row in inside.chunks_exact_mut(32).take(room.z as usize) {
        row[..room.x.min(32) as usize].fill(bits::below(room.y));
    }
    inside
}

/// For each of the six neighbouring chunks, its voxels that touch these.
fn faces(voxels: &Bits) -> impl Iterator<Item = ([i32; 3], Bits)> {
    let side = |from: usize, to: usize, stride: usize| {
        let mut face = [0; _];
        (0..32).for_each(|i| face[to + i * stride] = voxels[from + i * stride]);
        face
    };
    let last_row = COLUMNS - 32;
    [
        ([-1, 0, 0], side(0, 31, 32)),
        ([1, 0, 0], side(31, 0, 32)),
        ([0, 0, -1], side(0, last_row, 1)),
        ([0, 0, 1], side(last_row, 0, 1)),
        ([0, -1, 0], voxels.map(|word| word << 31)),
        ([0, 1, 0], voxels.map(|word| word >> 31)),
    ]
    .into_iter()
}

fn spread_in_chunk(found: &mut Bits, open: &Bits) {
    if bits::uniform(open) == Some(u32::MAX) {
        *found = *open;
        return;
    }
    found.iter_mut().zip(open).for_each(|(word, &open)| *word = spread_in_word(*word, open));
    loop {
        let mut grew = false;
        for column in (0..COLUMNS).chain((0..COLUMNS).rev()) {
            let left = open[column] & !found[column];
            let new = if left == 0 { 0 } else { left & beside(found, column) };
            if new != 0 {
                found[column] |= spread_in_word(new, open[column]);
                grew = true;
            }
        }
        if !grew {
            return;
        }
    }
}

/// The voxels of the four neighbouring columns in the chunk, together.
#[inline]
fn beside(voxels: &Bits, column: usize) -> u32 {
    let at = |column: usize| voxels.get(column).copied().unwrap_or(0);
    let west = if column.is_multiple_of(32) { 0 } else { at(column - 1) };
    let east = if column % 32 == 31 { 0 } else { at(column + 1) };
    west | east | at(column.wrapping_sub(32)) | at(column + 32)
}

/// The runs of `open` bits that hold a seed.
#[inline]
fn spread_in_word(seeds: u32, open: u32) -> u32 {
    // A carry runs up from each seed, and five doubling steps run down.
    let mut found = seeds | (open.wrapping_add(seeds) ^ open) & open;
    let mut clear_run = open;
    for step in [1, 2, 4, 8, 16] {
        found |= found >> step & clear_run;
        clear_run &= clear_run >> step;
    }
    found
}
