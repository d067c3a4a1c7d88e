//! The voxels that scattered props may stand or hang in.

use std::cell::OnceCell;

use ecotone_core::{Voxel, VoxelBox};
use ecotone_pack::catalog::{Ground, Setting};
use ecotone_terrain::{Plane, Terrain, bits};

/// A zone's floors and ceilings, each found when it is first asked for. Placing props does not
/// change them.
pub(super) struct Floors<'a> {
    ground: &'a Ground,
    main: OnceCell<Vec<Voxel>>,
    covered: OnceCell<Vec<Voxel>>,
    ceilings: OnceCell<Vec<Voxel>>,
}

impl<'a> Floors<'a> {
    pub fn new(ground: &'a Ground) -> Self {
        Self { ground, main: OnceCell::new(), covered: OnceCell::new(), ceilings: OnceCell::new() }
    }

    /// The voxels that may have a setting, sorted by z, x and y.
    pub fn get(&self, terrain: &Terrain, setting: Option<Setting>) -> &[Voxel] {
        let columns =
            VoxelBox { min: Voxel::default(), max: terrain.bounds().max.with_y(0) }.voxels();
        let (floors, ceilings) =
            (|foot| beside_solid(terrain, foot, -1), |foot| beside_solid(terrain, foot, 1));
        let is_covered = |&at: &Voxel| !terrain.is_under_sky(at);
        match setting {
            Some(Setting::Cave) => {
                self.covered.get_or_init(|| columns.flat_map(floors).filter(is_covered).collect())
            }
            Some(Setting::Ceiling) => self
                .ceilings
                .get_or_init(|| columns.flat_map(ceilings).filter(is_covered).collect()),
            Some(Setting::Open) | None => self.main.get_or_init(|| match self.ground {
                Ground::Drawn { .. } => {
                    without_wall_tops(terrain, columns.flat_map(floors).collect())
                }
                // The zone's closed bottom is a floor too, so an empty column has one.
                _ => columns.filter_map(|foot| floors(foot).last()).collect(),
            }),
        }
    }
}

/// The open voxels of a column that have a solid one `side` voxels up, from the bottom up.
fn beside_solid(terrain: &Terrain, foot: Voxel, side: i32) -> impl Iterator<Item = Voxel> {
    (0..terrain.size().y).step_by(32).flat_map(move |y| {
        let solid = |y| terrain.column(Plane::Solid, foot.x, y, foot.z);
        bits::ones(solid(y + side) & !solid(y)).map(move |up| foot.with_y(y + up as i32))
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
    let fifth = (levels.len() - 1) / 5;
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
