//! The voxels that scattered props may stand in.

use ecotone_core::{Voxel, VoxelBox};
use ecotone_pack::catalog::Ground;
use ecotone_terrain::{Plane, Terrain, bits};

/// The floors of a zone's main ground, sorted by z, x and y.
pub(super) fn main_ground(terrain: &Terrain, ground: &Ground) -> Vec<Voxel> {
    let columns = VoxelBox { min: Voxel::default(), max: terrain.bounds().max.with_y(0) }.voxels();
    let floors = |Voxel { x, z, .. }| floors(terrain, x, z);
    match ground {
        Ground::Drawn { .. } => without_wall_tops(terrain, columns.flat_map(floors).collect()),
        // The zone's closed bottom is a floor too, so an empty column has one.
        _ => columns.filter_map(|column| floors(column).last()).collect(),
    }
}

/// The open voxels of a column that have a solid under them, from the bottom up.
fn floors(terrain: &Terrain, x: i32, z: i32) -> impl Iterator<Item = Voxel> {
    (0..terrain.size().y).step_by(32).flat_map(move |y| {
        let solid = |y| terrain.column(Plane::Solid, x, y, z);
        bits::ones(solid(y - 1) & !solid(y)).map(move |up| Voxel::new(x, y + up as i32, z))
    })
}

/// Keeps the lowest levels that make up a fifth of the floors, and all that single steps reach
/// from them. So a pit does not pass for the main ground, and nor does a thick wall.
fn without_wall_tops(terrain: &Terrain, floors: Vec<Voxel>) -> Vec<Voxel> {
    let dry = floors.iter().filter(|&&at| terrain.depth(at) == 0 && at.y > 0);
    let mut levels: Vec<i32> = dry.map(|at| at.y).collect();
    // In a tank only the walls' tops are dry.
    let rims_only = levels.len() < floors.len() / 2;
    if rims_only {
        levels = floors.iter().map(|at| at.y).collect();
    }
    if levels.is_empty() {
        return floors;
    }
    let fifth = levels.len() / 5;
    let main_level = *levels.select_nth_unstable(fifth).1;
    let mut kept: Vec<bool> = floors.iter().map(|at| at.y <= main_level).collect();
    let mut frontier: Vec<Voxel> = floors.iter().copied().filter(|at| at.y == main_level).collect();
    while let Some(from) = frontier.pop() {
        for (x, z) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            let steps = (-1..=1).map(|y| from.offset(x, y, z));
            for to in steps.filter(|&to| to.y > main_level && !terrain.is(Plane::Solid, to)) {
                let found =
                    floors.binary_search_by_key(&(to.z, to.x, to.y), |at| (at.z, at.x, at.y));
                if found.is_ok_and(|index| !std::mem::replace(&mut kept[index], true)) {
                    frontier.push(to);
                }
            }
        }
    }
    floors.into_iter().zip(kept).filter_map(|(at, kept)| kept.then_some(at)).collect()
}
