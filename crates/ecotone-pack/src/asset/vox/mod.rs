//! MagicaVoxel files. Their z is up and their front is -y, which become our y and +z.

mod census;
mod graph;

use std::collections::BTreeMap;

use dot_vox::DotVoxData;
use ecotone_core::{Voxel, VoxelBox};

use crate::catalog::{Run, Scene};
use crate::diagnostic::words::grouped;
use crate::limits::{SCENE_VOXELS, ZONE_SIDE};
use census::Census;

/// A voxel's z, x and y, and its place in the stored palette.
type Cell = ([i16; 3], u8);

pub fn read(bytes: &[u8]) -> Result<Scene, String> {
    let census = Census::take(bytes)?;
    let data = dot_vox::load_bytes(bytes).map_err(|_| "it is damaged")?;
    census.compare(&data)?;
    let mut cells = cells(&graph::instances(&data, &census)?)?;
    // Where models overlap, the last one wins.
    cells.reverse();
    cells.sort_by_key(|cell| cell.0);
    cells.dedup_by_key(|cell| cell.0);
    scene(&cells, &data)
}

/// The voxels of all instances, counted from the first of them.
fn cells(instances: &[graph::Instance]) -> Result<Vec<Cell>, String> {
    let count: u64 = instances.iter().map(|it| it.model.voxels.len() as u64).sum();
    if count > SCENE_VOXELS as u64 {
        let (count, limit) = (grouped(count), grouped(SCENE_VOXELS));
        return Err(format!("it has {count} voxels, over the limit of {limit}"));
    }
    let (mut cells, mut first) = (Vec::with_capacity(count as usize), None);
    for instance in instances {
        for voxel in &instance.model.voxels {
            let [x, y, z] = instance.place(voxel)?;
            let at = [-y, x, z];
            let first = first.get_or_insert(at);
            let offset = [0, 1, 2].map(|axis| at[axis] - first[axis]);
            if offset.iter().any(|along| along.abs() >= ZONE_SIDE) {
                return Err(format!("its models are more than {ZONE_SIDE} voxels apart"));
            }
            cells.push((offset.map(|along| along as i16), voxel.i));
        }
    }
    Ok(cells)
}

fn scene(cells: &[Cell], data: &DotVoxData) -> Result<Scene, String> {
    let voxels = cells.iter().map(|&([z, x, y], _)| Voxel::from([x, y, z].map(i32::from)));
    let whole = around(voxels.clone()).ok_or("it has no visible voxels")?;
    let base = around(voxels.filter(|voxel| voxel.y == whole.min.y)).unwrap_or(whole);
    let middle = |low: i32, high: i32| low + (high - low) / 2;
    let root = [middle(base.min.x, base.max.x), base.min.y, middle(base.min.z, base.max.z)];
    let (mut runs, mut palette) = (Vec::new(), BTreeMap::new());
    let stacked = |a: &Cell, b: &Cell| ([a.0[0], a.0[1], a.0[2] + 1], a.1) == *b;
    for run in cells.chunk_by(stacked) {
        let ([z, x, y], stored) = run[0];
        let (index, _) = *palette.entry(stored).or_insert_with(|| swatch(data, stored));
        let foot = [0, 1, 2].map(|axis| [x, y, z][axis] - root[axis] as i16);
        runs.push(Run { foot, top: foot[1] + (run.len() - 1) as i16, index });
    }
    let colors: BTreeMap<_, _> = palette.into_values().collect();
    Ok(Scene {
        runs: runs.into(),
        bounds: whole.placed(root.map(|along| -along).into(), 0),
        voxels: cells.len(),
        colors: colors.into_iter().collect(),
    })
}

fn around(voxels: impl Iterator<Item = Voxel>) -> Option<VoxelBox> {
    voxels.map(VoxelBox::single).reduce(|all, one| all.union(&one))
}

/// A colour with the index that the editor shows, which changes when colours are dragged about.
fn swatch(data: &DotVoxData, stored: u8) -> (u8, [u8; 3]) {
    let shown = data.index_map.iter().take(255).position(|&index| index == stored + 1);
    let color = data.palette[usize::from(stored)];
    (shown.map_or(stored, |place| place as u8) + 1, [color.r, color.g, color.b])
}
