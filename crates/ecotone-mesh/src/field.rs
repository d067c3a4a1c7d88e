//! Reads a chunk's frame from the terrain's own storage, a row of columns at a time.

use std::ops::Range;

use ecotone_core::{Id, IdSet};
use ecotone_pack::catalog::Material;
use ecotone_terrain::density::FULL;
use ecotone_terrain::{CHUNK, ChunkView, Row, Terrain, bits};
use fearless_simd::prelude::*;
use fearless_simd::{i8x32, mask8x32, u8x32};

use crate::columns::{self, APRON, Columns, Frame, SIDE};

const LENGTH: usize = CHUNK as usize;

/// The density of a frame's voxel is at `column * SIDE + y`. There is room to read the neighbours
/// of any `u16`, which saves checks.
pub(crate) type Densities = [i8; (1 << 16) + 2 * SIDE * SIDE];

/// A cube of a frame's voxels, as the parts of it that lie in each chunk of the zone.
pub(crate) struct Field<'a> {
    pieces: Vec<Piece<'a>>,
}

struct Piece<'a> {
    chunk: ChunkView<'a>,
    /// In the frame, along each axis.
    places: [Range<usize>; 3],
}

/// Where a place of the frame is in its own chunk.
#[inline(always)]
fn local(place: usize) -> usize {
    (place + LENGTH - APRON) % LENGTH
}

impl<'a> Field<'a> {
    /// The cube has the `wanted` places along each axis.
    pub fn new(terrain: &'a Terrain, frame: &Frame, wanted: Range<usize>) -> Self {
        let spans = frame.zone.each_ref().map(|zone| {
            let (start, end) = (zone.start.max(wanted.start), zone.end.min(wanted.end));
            [start..APRON, APRON..end.min(SIDE - APRON), SIDE - APRON..end]
        });
        let along = |axis: usize| spans[axis].iter().filter(|span| span.start < span.end);
        let mut pieces = Vec::with_capacity(27);
        for (zs, xs) in along(2).flat_map(|zs| along(0).map(move |xs| (zs, xs))) {
            for ys in along(1) {
                let first = frame.voxel_at([xs.start, ys.start, zs.start]);
                let chunk = terrain.view(Terrain::chunk_of(first));
                pieces.push(Piece { chunk, places: [xs.clone(), ys.clone(), zs.clone()] });
            }
        }
        Self { pieces }
    }

    /// The materials of the chunks that it touches.
    pub fn materials(&self) -> IdSet<Material> {
        self.pieces.iter().flat_map(|piece| piece.chunk.materials()).copied().collect()
    }

    /// The solid voxels. Those outside the cube or the zone are clear.
    #[inline(always)]
    pub fn read_solid(&self, out: &mut Columns) {
        out.fill(0);
        for piece in &self.pieces {
            for z in piece.places[2].clone() {
                piece.add_row(&piece.chunk.solid(local(z)), z, out);
            }
        }
    }

    /// The solid voxels of one material, likewise.
    #[inline(always)]
    pub fn read_made_of(&self, material: Id<Material>, out: &mut Columns) {
        out.fill(0);
        for piece in &self.pieces {
            if let Some(place) = piece.chunk.materials().iter().position(|&own| own == material) {
                for z in piece.places[2].clone() {
                    piece.add_row(&piece.chunk.made_of(place, local(z)), z, out);
                }
            }
        }
    }

    /// Outside the cube or the zone they are `-FULL`.
    #[inline(always)]
    pub fn read_densities<S: Simd>(&self, simd: S, out: &mut Densities) {
        out.fill(-FULL);
        for piece in &self.pieces {
            let [xs, ys, zs] = &piece.places;
            for z in zs.clone() {
                let piles = &mut out.as_chunks_mut().0[z * SIDE..][xs.clone()];
                if ys.start == APRON {
                    piece.read_whole_columns(simd, z, piles);
                } else {
                    ys.clone().for_each(|y| piece.read_level(y, z, piles));
                }
            }
        }
    }
}

impl Piece<'_> {
    #[inline(always)]
    fn add_row(&self, row: &Row, z: usize, out: &mut Columns) {
        let [xs, ys, _] = &self.places;
        let (levels, low) = (columns::word(ys), local(ys.start));
        for (column, &word) in out[z * SIDE..][xs.clone()].iter_mut().zip(&row[local(xs.start)..]) {
            *column |= u64::from(word) >> low << ys.start & levels;
        }
    }

    /// The place in its chunk of each column of a row.
    #[inline(always)]
    fn columns(&self, z: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (first, z) = (local(self.places[0].start), local(z) as i32);
        (first..LENGTH).map(move |x| (x, bits::column_index(x as i32, z)))
    }

    #[inline(always)]
    fn read_whole_columns<S: Simd>(&self, simd: S, z: usize, piles: &mut [[i8; SIDE]]) {
        let (solid, full) = (self.chunk.solid(local(z)), u8x32::splat(simd, FULL as u8));
        for (pile, (x, column)) in piles.iter_mut().zip(self.columns(z)) {
            let (present, packed) = self.chunk.sizes.packed(column);
            let present = mask8x32::from_bitmask(simd, present.into());
            let sizes: i8x32<S> =
                u8x32::from_slice(simd, &packed).expand_merge(present, full).bitcast();
            let is_solid = mask8x32::from_bitmask(simd, solid[x].into());
            is_solid.select(sizes, -sizes).store_slice(&mut pile[APRON..][..LENGTH]);
        }
    }

    #[inline(always)]
    fn read_level(&self, y: usize, z: usize, piles: &mut [[i8; SIDE]]) {
        let solid = self.chunk.solid(local(z));
        for (pile, (x, column)) in piles.iter_mut().zip(self.columns(z)) {
            let size = self.chunk.sizes.get(column, local(y));
            pile[y] = std::hint::select_unpredictable(solid[x] >> local(y) & 1 == 1, size, -size);
        }
    }
}
