//! Sets of connected voxels, found a column of 32 at a time.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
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

    pub fn add(&mut self, chunk: Voxel, voxels: &Bits) {
        if !bits::is_empty(voxels) {
            let joined = bits::combine(&self.get(chunk), voxels, |a, b| a | b);
            self.0.insert(chunk, bits::share(&joined));
        }
    }

    pub fn get(&self, chunk: Voxel) -> Arc<Bits> {
        self.0.get(&chunk).cloned().unwrap_or_else(|| bits::all(false))
    }

    /// Those of its voxels that are in the zone and are `wanted`.
    pub fn filtered(&self, terrain: &Terrain, wanted: impl Fn(Voxel) -> Bits) -> Self {
        let mut kept = Self::default();
        for (&chunk, voxels) in self.0.iter().filter(|part| terrain.has_chunk(*part.0)) {
            kept.add(
                chunk,
                &bits::both(&bits::both(voxels, &wanted(chunk)), &inside(terrain.room(chunk))),
            );
        }
        kept
    }

    /// The voxels that share a face with one of its own.
    pub fn touching(&self) -> Self {
        let mut touching = Self::default();
        for (&chunk, voxels) in &self.0 {
            let around =
                |column| beside(voxels, column) | voxels[column] << 1 | voxels[column] >> 1;
            touching.add(chunk, &std::array::from_fn(around));
            faces(voxels).for_each(|([x, y, z], face)| touching.add(chunk.offset(x, y, z), &face));
        }
        touching
    }

    /// One of its voxels, always the same.
    pub fn first(&self) -> Option<Voxel> {
        let (&chunk, voxels) = self.0.first_key_value()?;
        let column = voxels.iter().position(|&word| word != 0)?;
        let (x, y, z) =
            (column as i32 % 32, voxels[column].trailing_zeros() as i32, column as i32 / 32);
        Some(Terrain::chunk_bounds(chunk).min.offset(x, y, z))
    }

    /// The y of its highest voxel.
    pub fn top(&self) -> Option<i32> {
        let top = |(chunk, voxels): (&Voxel, &Arc<Bits>)| {
            let levels = voxels.iter().fold(0, |all, word| all | word);
            Some(chunk.y * 32 + levels.checked_ilog2()? as i32)
        };
        self.0.iter().filter_map(top).max()
    }

    /// The `allowed` voxels of the zone that these reach, face to face, through allowed voxels.
    /// The cost follows the chunks that are reached, not the zone.
    pub fn spread(self, terrain: &Terrain, allowed: impl Fn(Voxel) -> Bits) -> Self {
        self.spread_until(terrain, allowed, |_, _| false)
    }

    /// As [`Self::spread`], but upwards first, and only until what it finds in a chunk is `enough`.
    pub fn spread_until(
        self,
        terrain: &Terrain,
        allowed: impl Fn(Voxel) -> Bits,
        enough: impl Fn(Voxel, &Bits) -> bool,
    ) -> Self {
        // Among chunks of one level the oldest goes first, so that the search stays near its start.
        let mut queue: BinaryHeap<_> =
            self.0.keys().map(|&chunk| (chunk.y, Reverse(0), chunk)).collect();
        let (mut waiting, mut reached) = (self, Self::default());
        while let Some((_, Reverse(steps), chunk)) = queue.pop() {
            let Some(seeds) = waiting.0.remove(&chunk).filter(|_| terrain.has_chunk(chunk)) else {
                continue;
            };
            let open = bits::both(&allowed(chunk), &inside(terrain.room(chunk)));
            let open = bits::combine(&open, &reached.get(chunk), |open, known| open & !known);
            let mut found = bits::both(&seeds, &open);
            if bits::is_empty(&found) {
                continue;
            }
            spread_in_chunk(&mut found, &open);
            reached.add(chunk, &found);
            if enough(chunk, &found) {
                break;
            }
            for ([x, y, z], face) in faces(&found) {
                waiting.add(chunk.offset(x, y, z), &face);
                queue.push((chunk.y + y, Reverse(steps + 1), chunk.offset(x, y, z)));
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
