//! Turns a survey into the voxels of one chunk.

use ecotone_core::{Voxel, math};
use ecotone_terrain::{Chunk, Terrain, bits, density};

use super::survey::Survey;

pub(super) fn chunk(survey: &Survey, place: Voxel) -> Option<Chunk> {
    let (corner, size) = (Terrain::chunk_bounds(place).min, survey.source.zone.size);
    let mut chunk = None;
    for z in corner.z..size.z.min(corner.z + 32) {
        for x in corner.x..size.x.min(corner.x + 32) {
            let height = survey.heights.at(x, z) - corner.y as f32;
            let steepness = survey.heights.steepness(x, z);
            // Metres straight down for each metre into the ground.
            let slant = (1.0 + steepness * steepness).sqrt();
            if height < -2.0 * slant {
                continue;
            }
            let chunk: &mut Chunk = chunk.get_or_insert_default();
            let (column, layers) = (bits::column_index(x, z), &survey.biome(x, z).layers);
            let densities =
                std::array::from_fn(|y| density::quantise((height - 0.5 - y as f32) / slant));
            chunk.shape(column, &densities, layers[layers.len() - 1]);
            let top = -math::floor(0.5 - height) - 1;
            for (&material, depth) in layers[..layers.len() - 1].iter().zip(0..) {
                chunk.paint(column, bits::between(top - depth, top - depth), material);
            }
        }
    }
    chunk
}
