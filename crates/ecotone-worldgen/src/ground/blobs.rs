//! Rough capsules, which caves are cut from and arches are built of.

use std::collections::BTreeMap;

use ecotone_core::{Vec3, Voxel, VoxelBox};
use ecotone_terrain::Terrain;

use crate::noise::Lanes;

/// The points within `radius` of a line, squashed so that it is `half_height` high.
#[derive(Clone, Copy)]
pub(super) struct Blob {
    pub from: Vec3,
    pub to: Vec3,
    pub radius: f32,
    pub half_height: f32,
}

impl Blob {
    /// The most metres that noise moves its surface. Its middle is always whole.
    pub fn roughness(&self) -> f32 {
        (0.3 * self.half_height).min(1.5)
    }

    /// The voxels whose density it may change.
    pub fn bounds(&self) -> VoxelBox {
        let up = self.half_height + self.roughness() + 2.0;
        let side = up * self.radius / self.half_height;
        let (VoxelBox { min, max }, side, up) =
            (VoxelBox::between(self.from.voxel(), self.to.voxel()), side as i32 + 1, up as i32 + 1);
        VoxelBox { min: min.offset(-side, -up, -side), max: max.offset(side, up, side) }
    }

    /// Raises each of `inside` to the metres that its voxel is in the blob, for the column up from
    /// `foot`. `grain` is noise from -1 to 1.
    #[inline(always)]
    pub fn raise(&self, foot: Voxel, grain: &Lanes, inside: &mut Lanes) {
        let (squash, roughness) = (self.half_height / self.radius, self.roughness());
        let squashed = |way: Vec3| Vec3::new(way.x * squash, way.y, way.z * squash);
        let line = squashed(self.to - self.from);
        let start = squashed(foot.floor_centre() + Vec3::new(0.0, 0.5, 0.0) - self.from);
        let per_length = 1.0 / line.length_squared().max(1e-6);
        let level_part = start.x * line.x + start.z * line.z;
        for (lane, (inside, grain)) in (0i32..).zip(inside.iter_mut().zip(grain)) {
            let y = start.y + lane as f32;
            let along = ((level_part + y * line.y) * per_length).clamp(0.0, 1.0);
            let off = Vec3::new(start.x, y, start.z) - line * along;
            let depth = self.half_height - off.length_squared().sqrt() + roughness * grain;
            *inside = if depth > *inside { depth } else { *inside };
        }
    }
}

/// Blobs by the chunks that they reach.
#[derive(Default)]
pub(super) struct Blobs(BTreeMap<Voxel, Vec<Blob>>);

impl Blobs {
    pub fn push(&mut self, blob: Blob) {
        let VoxelBox { min, max } = blob.bounds();
        for chunk in
            (VoxelBox { min: Terrain::chunk_of(min), max: Terrain::chunk_of(max) }).voxels()
        {
            self.0.entry(chunk).or_default().push(blob);
        }
    }

    pub fn in_chunk(&self, chunk: Voxel) -> &[Blob] {
        self.0.get(&chunk).map_or(&[], Vec::as_slice)
    }
}
