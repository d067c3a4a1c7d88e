//! The water's surface.

use ecotone_mesh::{Mesher, Style, Tracker};
use ecotone_pack::catalog::{AIR, WATER};
use ecotone_terrain::{Terrain, density};

use crate::checks::{inward_or_hidden, piercings, volume};
use crate::{Triangle, area, exported, glb, looks, stone, zones};

const DIP: f64 = 1.0 / 32.0;

fn surface(terrain: &Terrain) -> Vec<Triangle> {
    exported(&glb(terrain, &looks(Style::Smooth), &[]), "water")
}

/// It rises by 1 in 16 along x, through the sea's level of 5 at x = 36.
fn beach() -> Terrain {
    let mut terrain = zones::from_densities([64, 12, 40], |at| {
        let height = 5.0 + (at.x as f32 + 0.5 - 36.0) / 16.0;
        (density::quantise(height - at.y as f32 - 0.5), stone(0))
    });
    terrain.pour_sea(5);
    terrain
}

#[test]
fn the_sea_is_one_sheet_that_runs_up_a_gentle_beach_until_the_ground_hides_it() {
    let sheet = surface(&beach());
    let lines = piercings(&sheet, 1, [0.31, 0.47]);
    for (x, z) in (0..64).flat_map(|x| (0..40).map(move |z| (x, z))) {
        let hits = lines.get(&[z, x]).map_or(&[][..], |hits| hits);
        assert!(hits.iter().all(|hit| (hit.0 - 5.0 + DIP).abs() < 1e-9 && !hit.1));
        assert!(if x < 36 { hits.len() == 1 } else { x < 38 || hits.is_empty() }, "at {x}, {z}");
    }
    assert!(sheet.len() < 36 * 40 / 4, "{} triangles", sheet.len());
}

#[test]
fn no_corner_of_the_sea_lies_part_way_along_an_edge() {
    let mut terrain = Terrain::new([40, 4, 40].into());
    terrain.fill(area([9, 0, 13], [16, 3, 21]), stone(0));
    terrain.pour_sea(2);
    let sheet = surface(&terrain);
    for [a, b] in sheet.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]) {
        let is_on = |at: &&[_; 3]| {
            let [from, to] = [a, b].map(|end| [end[0] - at[0], end[2] - at[2]]);
            from[0] * to[1] == from[1] * to[0] && from[0] * to[0] + from[1] * to[1] < 0.0
        };
        assert_eq!(sheet.as_flattened().iter().find(is_on), None, "{a:?} to {b:?}");
    }
    assert!(!sheet.is_empty());
}

#[test]
fn a_dam_dries_the_shallows_behind_it_in_the_next_chunk() {
    let (mut terrain, mut tracker, looks) = (beach(), Tracker::default(), looks(Style::Smooth));
    let shallows = [1, 0, 0].into();
    let is_wet =
        |terrain: &Terrain| Mesher::default().chunk(terrain, &looks, shallows)[0].material == WATER;
    tracker.stale_chunks(&terrain);
    assert!(is_wet(&terrain));
    terrain.fill(area([20, 0, 0], [27, 8, 39]), stone(1));
    assert!(!is_wet(&terrain));
    assert!(tracker.stale_chunks(&terrain).contains(&shallows));
}

#[test]
fn a_box_of_water_in_the_air_has_sides_and_a_bottom() {
    let mut terrain = Terrain::new([40; 3].into());
    terrain.fill(area([30; 3], [33; 3]), WATER);
    let surface = surface(&terrain);
    assert_eq!(inward_or_hidden(&surface), 0);
    assert!((volume(&surface) - 16.0 * (4.0 - DIP)).abs() < 1e-6);
}

#[test]
fn the_sea_stays_out_of_a_dry_room_and_reaches_the_top_of_a_full_zone() {
    let mut terrain = Terrain::new([20, 8, 20].into());
    terrain.pour_sea(8);
    terrain.fill(area([5, 0, 5], [12, 7, 12]), stone(0));
    terrain.fill(area([6, 1, 6], [11, 7, 11]), AIR);
    let lines = piercings(&surface(&terrain), 1, [0.31, 0.47]);
    assert!(area([6, 0, 6], [11, 0, 11]).voxels().all(|at| !lines.contains_key(&[at.z, at.x])));
    assert!((lines[&[2, 2]][0].0 - 8.0 + DIP).abs() < 1e-9);
}
