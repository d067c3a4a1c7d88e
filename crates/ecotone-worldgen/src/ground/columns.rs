//! Ground from columns of whole voxels: uniform, or drawn as a map.

use ecotone_core::{Id, Voxel};
use ecotone_pack::catalog::Material;
use ecotone_terrain::{Chunk, Terrain, bits};

/// `sign` picks the column for each `z * size.x + x`.
pub(super) fn terrain(
    size: Voxel,
    columns: &[Vec<Id<Material>>],
    sign: impl Fn(usize) -> usize + Sync,
) -> Terrain {
    let tallest = columns.iter().map(Vec::len).max().unwrap_or(0);
    super::build(size, |place| {
        let corner = Terrain::chunk_bounds(place).min;
        (tallest > corner.y as usize).then(|| {
            let mut chunk = Chunk::default();
            for z in corner.z..size.z.min(corner.z + 32) {
                for x in corner.x..size.x.min(corner.x + 32) {
                    let column = &columns[sign((z * size.x + x) as usize)];
                    let part = column.get(corner.y as usize..).unwrap_or_default();
                    stack(&mut chunk, bits::column_index(x, z), &part[..part.len().min(32)]);
                }
            }
            chunk
        })
    })
}

fn stack(chunk: &mut Chunk, column: usize, materials: &[Id<Material>]) {
    let mut y = 0;
    for run in materials.chunk_by(|a, b| a == b) {
        chunk.fill(column, bits::below(run.len() as i32) << y, run[0]);
        y += run.len();
    }
}
