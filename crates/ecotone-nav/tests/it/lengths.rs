//! Default routes are nearly the best, on maps of many kinds.

use ecotone_core::math::sin;
use ecotone_core::{Voxel, VoxelBox};
use ecotone_nav::{Footing, Graph, Scratch};
use ecotone_terrain::Terrain;

use crate::support::*;

const SIDE: i32 = 150;

fn assert_near_best(map: &str, terrain: &Terrain) {
    let footing = Footing { terrain, body: walker(2) };
    let (graph, places) = (Graph::new(terrain, footing.body, &PACES), standing_places(footing));
    let (mut dice, mut excess) = (Dice::new(1), Excess::default());
    let (mut scratch, mut steps) = (Scratch::default(), Vec::new());
    for _ in 0..6 {
        let from = dice.pick(&places);
        let times: Vec<(Voxel, f64)> = times_from(footing, from).into_iter().collect();
        for (to, best) in (0..times.len().min(400)).map(|_| dice.pick(&times)) {
            graph.route(terrain, &mut scratch, from, VoxelBox::single(to), false, &mut steps);
            assert_eq!(steps.last(), Some(&to));
            excess.note(time(footing, &steps), best);
        }
    }
    excess.assert_small(map);
}

/// A number under the bound, that is always the same for one place.
fn roll(x: i32, z: i32, bound: i32) -> i32 {
    Dice::new((x * 1000 + z) as u64).below(bound)
}

#[test]
fn among_scattered_blocks() {
    for (percent, size) in [(10, 1), (25, 1), (35, 1), (30, 3), (25, 7)] {
        let terrain = plan(SIDE, SIDE, |x, z| roll(x / size, z / size, 100) < percent);
        assert_near_best(&format!("{percent}% of blocks {size} wide"), &terrain);
    }
}

#[test]
fn through_rooms() {
    for (pitch, shift) in [(5, 0), (8, 2), (8, 3), (13, 0), (16, 2), (32, 5)] {
        let terrain = plan(SIDE, SIDE, |x, z| {
            let (x, z) = (x + shift, z + shift);
            // A quarter of the walls have no door.
            let door = |salt| 1 + roll(x / pitch + salt, z / pitch, (pitch - 1) * 4 / 3);
            x % pitch == 0 && z % pitch != door(0) || z % pitch == 0 && x % pitch != door(500)
        });
        assert_near_best(&format!("rooms {pitch} apart, shifted by {shift}"), &terrain);
    }
}

#[test]
fn through_mazes() {
    for pitch in [2, 3, 6, 11, 21] {
        // Each square opens to the west or to the north, which joins them all in a tree.
        let terrain = plan(SIDE, SIDE, |x, z| {
            let (column, row) = (x / pitch, z / pitch);
            let opens_west = row == 0 || column > 0 && roll(column, row, 2) == 0;
            if opens_west { z % pitch == 0 } else { x % pitch == 0 }
        });
        assert_near_best(&format!("maze of squares {pitch} apart"), &terrain);
    }
}

#[test]
fn over_hills_with_cliffs_and_mud() {
    for (steepness, mud) in
        [(4.0, 2.0), (11.0, 2.0), (4.0, 0.3), (9.0, 0.0), (2.0, -0.3), (7.0, 0.6)]
    {
        let terrain = landscape([SIDE, 64, SIDE], |x, z| {
            let (x, z) = (x as f32, z as f32);
            let height = sin(x / 7.0 + sin(z / 19.0)) * sin(z / 9.0) + sin((x + z) / 23.0);
            let is_muddy = sin(x / 11.0 + 1.0) * sin(z / 5.0 + sin(x / 8.0)) > mud;
            ((30.0 + steepness * height) as i32, if is_muddy { "mud" } else { "stone" })
        });
        assert_near_best(&format!("hills {steepness} high, with mud over {mud}"), &terrain);
    }
}
