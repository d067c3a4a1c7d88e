use ecotone_pack::catalog::AIR;
use ecotone_terrain::{Daylight, LIGHT_REACH};

use super::*;

#[test]
fn open_ground_has_the_zones_sun_and_props_cast_no_shade() {
    let (mut terrain, at) = (land(10, 0), Voxel::new(5, 10, 5));
    terrain.set_volume(area([0, 12, 0], [30, 13, 30]), BOULDER);
    terrain.fill(area([6, 10, 0], [6, 40, 30]), ROCK);
    assert_eq!(terrain.light(at), 1.0);
    for sun in [0.25, 0.0] {
        terrain.daylight = Daylight { sun, half_depth: 5.0 };
        assert_eq!(reloaded(&terrain, &catalog()).light(at), sun);
    }
}

#[test]
fn light_halves_with_each_half_depth_of_water() {
    let mut terrain = land(10, 50);
    terrain.daylight.half_depth = 10.0;
    for (y, light) in [(50, 1.0), (40, 0.5), (30, 0.25), (10, 0.0625), (9, 0.0)] {
        assert!((terrain.light(Voxel::new(5, y, 5)) - light).abs() < 1e-6, "{y}");
    }
}

#[test]
fn light_fades_into_a_tunnel_and_does_not_pass_a_wall() {
    let mut terrain = land(10, 0);
    terrain.fill(area([20, 10, 0], [63, 30, 63]), ROCK);
    terrain.fill(area([20, 10, 5], [50, 11, 5]), AIR);
    terrain.fill(area([21, 10, 9], [25, 12, 12]), AIR);
    let lights: Vec<f32> =
        (19..=20 + LIGHT_REACH).map(|x| terrain.light(Voxel::new(x, 10, 5))).collect();
    assert!(lights.is_sorted_by(|outer, inner| outer > inner), "{lights:?}");
    assert_eq!((lights[0], lights[lights.len() - 1]), (1.0, 0.0));
    assert_eq!(terrain.light(Voxel::new(21, 10, 9)), 0.0);
}

#[test]
fn a_skylight_changes_the_light_only_within_its_reach() {
    let mut terrain = land(40, 0);
    terrain.fill(area([1, 5, 1], [62, 38, 62]), AIR);
    terrain.fill(area([30, 39, 30], [30, 39, 30]), AIR);
    for at in area([1, 5, 1], [62, 5, 62]).voxels() {
        let near = (at.x - 30).abs() + (at.z - 30).abs() <= LIGHT_REACH;
        assert_eq!(terrain.light(at) > 0.0, near, "{at}");
    }
}
