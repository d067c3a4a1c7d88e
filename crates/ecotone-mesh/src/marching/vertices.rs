//! Puts a vertex on each crossed edge, eight at a time. Lanes never mix and nothing is fused, so
//! the bits are the same in every chunk and at every vector width.

use ecotone_terrain::density::FULL;
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8};

use super::mark::Mark;
use crate::Mesh;
use crate::columns::{Frame, SIDE};
use crate::field::Densities;
use crate::vector::Point;

const LANES: usize = 8;

/// From one density to the next along x, y and z.
const STEPS: [usize; 3] = [SIDE, 1, SIDE * SIDE];

/// The densities round some voxels.
#[derive(Clone, Copy, Default)]
struct Samples {
    /// Where the density before each along z is.
    places: [i32; LANES],
    /// How much the density falls across each.
    along_x: [i32; LANES],
    along_z: [i32; LANES],
    /// The densities under, in and over each, as the three low bytes.
    piles: [i32; LANES],
}

/// Some edges, and the voxels at their two ends.
#[derive(Clone, Copy, Default)]
struct Batch {
    marks: [i32; LANES],
    ends: [Samples; 2],
}

/// Batches are read well before they are used, since a processor stalls on loading a vector that
/// it has just stored lane by lane.
const BATCHES: usize = 16;

/// A mesh with positions and normals, and no triangles yet.
#[inline(always)]
pub(super) fn place<S: Simd>(
    simd: S,
    frame: &Frame,
    edges: &[Mark],
    densities: &Densities,
) -> Mesh {
    let room = edges.len().next_multiple_of(LANES);
    let (mut positions, mut normals) = (Vec::with_capacity(room), Vec::with_capacity(room));
    let mut batches = [Batch::default(); BATCHES];
    for run in edges.chunks(LANES * BATCHES) {
        let batches = &mut batches[..run.len().div_ceil(LANES)];
        for (batch, edges) in batches.iter_mut().zip(run.chunks(LANES)) {
            batch.locate(simd, edges);
        }
        for samples in batches.iter_mut().flat_map(|batch| &mut batch.ends) {
            samples.read(densities);
        }
        for batch in batches {
            let [position, normal] = batch.vertices(simd, frame);
            positions.extend_from_slice(&points(position));
            normals.extend_from_slice(&points(normal));
        }
    }
    positions.truncate(edges.len());
    normals.truncate(edges.len());
    Mesh { positions, normals, ..Mesh::default() }
}

#[inline(always)]
fn floats<S: Simd>(simd: S, whole: &[i32; LANES]) -> f32x8<S> {
    i32x8::from_slice(simd, whole).to_float()
}

#[inline(always)]
fn points<S: Simd>([x, y, z]: [f32x8<S>; 3]) -> [Point; LANES] {
    let mut points = [[0.0; 3]; LANES];
    for (lane, point) in points.iter_mut().enumerate() {
        *point = [x[lane], y[lane], z[lane]];
    }
    points
}

impl Samples {
    #[inline(always)]
    fn read(&mut self, densities: &Densities) {
        const MIDDLE: usize = STEPS[2];
        for lane in 0..LANES {
            let start = self.places[lane] as u16 as usize;
            let near = &densities[start..start + 2 * MIDDLE + 1];
            let fall =
                |step: usize| i32::from(near[MIDDLE - step]) - i32::from(near[MIDDLE + step]);
            let byte = |up: usize| near[MIDDLE - 1 + up] as u8;
            self.piles[lane] = i32::from_le_bytes([byte(0), byte(1), byte(2), byte(3)]);
            (self.along_x[lane], self.along_z[lane]) = (fall(STEPS[0]), fall(STEPS[2]));
        }
    }

    /// The densities, and how much they fall along x, y and z.
    #[inline(always)]
    fn unpack<S: Simd>(&self, simd: S) -> (f32x8<S>, [f32x8<S>; 3]) {
        let piles = i32x8::from_slice(simd, &self.piles);
        let (under, own, over) = (piles << 24 >> 24, piles << 16 >> 24, piles << 8 >> 24);
        let along_y = (under - over).to_float();
        (own.to_float(), [floats(simd, &self.along_x), along_y, floats(simd, &self.along_z)])
    }
}

impl Batch {
    /// Spare lanes repeat the first edge.
    #[inline(always)]
    fn locate<S: Simd>(&mut self, simd: S, edges: &[Mark]) {
        let marks = match edges.first_chunk::<LANES>() {
            Some(edges) => i32x8::from_fn(simd, |lane| edges[lane].0 as i32),
            None => i32x8::from_fn(simd, |lane| edges.get(lane).unwrap_or(&edges[0]).0 as i32),
        };
        let mut from = i32x8::splat(simd, -(STEPS[2] as i32));
        let mut step = i32x8::splat(simd, 0);
        for (stride, axis) in STEPS.into_iter().zip(0..) {
            let stride = i32x8::splat(simd, stride as i32);
            from += (marks >> (8 * axis) & 0xff) * stride;
            step = (marks >> 24).simd_eq(axis as i32).select(stride, step);
        }
        marks.store_slice(&mut self.marks);
        from.store_slice(&mut self.ends[0].places);
        (from + step).store_slice(&mut self.ends[1].places);
    }

    /// Positions and normals, each as x, y and z.
    ///
    /// A vertex is where `density::crossing` says. No density is 0, so it keeps 1/127 m from both
    /// centres, which `f32` can tell up to 65,536 m. Its normal is the way in which the density
    /// falls, except that it never leans towards the edge's solid end.
    #[inline(always)]
    fn vertices<S: Simd>(&self, simd: S, frame: &Frame) -> [[f32x8<S>; 3]; 2] {
        let zero = f32x8::splat(simd, 0.0);
        let ((from, near), (to, far)) = (self.ends[0].unpack(simd), self.ends[1].unpack(simd));
        let (fall, is_whole) = (from - to, from.abs().max(to.abs()).simd_eq(f32::from(FULL)));
        let along = is_whole.select(zero + 0.5, from / fall);
        let (marks, origin) = (i32x8::from_slice(simd, &self.marks), frame.origin.to_array());
        let (mut position, mut normal) = ([zero; 3], [zero; 3]);
        for axis in 0..3 {
            let is_along = (marks >> 24).simd_eq(axis as i32);
            let voxel: f32x8<S> = ((marks >> (8 * axis as u32) & 0xff) + origin[axis]).to_float();
            position[axis] = voxel + 0.5 + is_along.select(along, zero);
            let blend = near[axis] + (far[axis] - near[axis]) * along;
            normal[axis] = (is_along & (blend * fall).simd_lt(1.0)).select(fall, blend);
        }
        let [x, y, z] = normal;
        let shrink = (zero + 1.0) / (x * x + y * y + z * z).sqrt();
        [position, [x * shrink, y * shrink, z * shrink]]
    }
}
