use ecotone_pack::catalog::{AIR, WATER};
use ecotone_terrain::{Brush, Mode, Plane, Shape};

use super::*;

/// Sea up to 40 over a floor at 10 where x is under 20, and land up to 50 beyond.
fn coast() -> Terrain {
    let mut terrain = land(10, 0);
    terrain.fill(area([20, 0, 0], [63, 49, 63]), ROCK);
    terrain.pour_sea(40);
    terrain
}

fn is_all(terrain: &Terrain, area: VoxelBox, material: Id<Material>) -> bool {
    area.voxels().all(|voxel| terrain.material(voxel) == material)
}

#[test]
fn the_sea_fills_what_a_plain_search_from_the_sky_reaches() {
    for seed in 0..3 {
        let (mut terrain, mut dice) = (Terrain::new(Voxel::new(70, 41, 37)), dice(seed));
        terrain.fill(area([0, 0, 0], [99, 38, 99]), ROCK);
        for tunnel in 0..260 {
            let (from, mut way) = (anywhere(&mut dice, terrain.size()), [1, 0, 1]);
            way[tunnel % 3] = 22;
            terrain.fill(VoxelBox::between(from, from.offset(way[0], way[1], way[2])), AIR);
        }
        let (mut reached, mut frontier) =
            (std::collections::BTreeSet::new(), vec![Voxel::new(0, 40, 0)]);
        while let Some(at) = frontier.pop() {
            if !terrain.is(Plane::Solid, at) && reached.insert(at) {
                frontier.extend(
                    [-1, 1].iter().flat_map(|&d| {
                        [at.offset(d, 0, 0), at.offset(0, d, 0), at.offset(0, 0, d)]
                    }),
                );
            }
        }
        let open = count(&terrain, AIR);
        assert!(open / 2 < reached.len() && reached.len() < open);
        terrain.pour_sea(35);
        for at in terrain.bounds().voxels() {
            assert_eq!(terrain.is(Plane::Water, at), at.y < 35 && reached.contains(&at), "{at}");
        }
    }
}

#[test]
fn a_sealed_cave_is_dry_until_it_is_opened_and_again_after_undo() {
    let (mut terrain, cave) = (coast(), area([22, 20, 5], [60, 45, 50]));
    terrain.fill(cave, AIR);
    terrain.fill(area([21, 21, 9], [21, 21, 9]), AIR);
    assert!(is_all(&terrain, cave, AIR));
    let breach = Brush::new(Mode::Remove, Shape::Sphere, Voxel::new(20, 21, 9), 0.5);
    let edit = terrain.brush(&breach).unwrap();
    assert!(is_all(&terrain, area([22, 20, 5], [60, 39, 50]), WATER));
    assert!(is_all(&terrain, area([22, 40, 5], [60, 45, 50]), AIR));
    assert_eq!(edit.changed().unwrap().max, Voxel::new(60, 39, 50));
    terrain.undo(&edit);
    assert!(is_all(&terrain, cave, AIR));
}

#[test]
fn a_shaft_at_the_end_of_a_flooded_tunnel_fills_to_the_seas_level() {
    let mut terrain = coast();
    terrain.fill(area([20, 12, 5], [55, 12, 5]), AIR);
    terrain.fill(area([55, 12, 5], [55, 12, 55]), AIR);
    terrain.fill(area([55, 13, 55], [55, 49, 55]), AIR);
    assert_eq!(terrain.top(Plane::Water, 55, 55), Some(39));
}

#[test]
fn a_room_under_the_sea_stays_dry_but_a_bubble_does_not() {
    let (mut terrain, room) = (coast(), area([5, 28, 28], [9, 34, 34]));
    assert_eq!(terrain.fill(room, AIR), None);
    for wall in room.grown(1).voxels().filter(|&voxel| !room.contains(voxel)) {
        terrain.fill(VoxelBox::single(wall), SAND);
    }
    assert_eq!(terrain.fill(room, AIR), Some(room));
    // An edge is no gap.
    terrain.fill(area([4, 35, 30], [4, 35, 30]), AIR);
    assert!(is_all(&terrain, room, AIR));
}

#[test]
fn a_ditch_over_the_waterline_stays_dry_and_a_pond_keeps_its_own_level() {
    let mut terrain = coast();
    terrain.fill(area([20, 40, 5], [30, 49, 5]), AIR);
    assert_eq!(terrain.top(Plane::Water, 20, 5), None);
    terrain.fill(area([40, 44, 40], [44, 49, 44]), AIR);
    terrain.fill(area([40, 44, 40], [44, 46, 44]), WATER);
    terrain.fill(area([45, 42, 42], [50, 49, 42]), AIR);
    assert_eq!(terrain.depth(Voxel::new(50, 42, 42)), 5);
    assert_eq!(terrain.top(Plane::Water, 0, 0), Some(39));
}

#[test]
fn a_pipe_between_two_wells_raises_the_lower_one() {
    let mut terrain = land(50, 0);
    for (x, level) in [(10, 20), (50, 45)] {
        terrain.fill(area([x, 10, 9], [x, 49, 9]), AIR);
        terrain.fill(area([x, 10, 9], [x, level, 9]), WATER);
    }
    terrain.fill(area([11, 10, 9], [49, 10, 9]), AIR);
    assert_eq!(terrain.top(Plane::Water, 10, 9), Some(45));
}

#[test]
fn filled_water_stays_in_its_box_also_when_some_is_taken_away() {
    let mut terrain = land(10, 0);
    terrain.fill(area([5, 10, 5], [9, 14, 9]), WATER);
    terrain.fill(area([5, 14, 5], [9, 14, 9]), AIR);
    terrain.fill(area([5, 10, 5], [5, 10, 5]), AIR);
    assert_eq!(count(&terrain, WATER), 100);
}
