//! Dynamic props that bounce, roll, sink, float and fly.

use ecotone::{Command, PropId, World};

use crate::support::*;

fn thing(fields: &str) -> String {
    format!("[prop.thing]\nmovement = 'dynamic'\nsize = 0.3\n{fields}\n")
}

fn throw(world: &mut World, from: [i32; 3], velocity: [f32; 3]) -> PropId {
    world.apply(&Command::throw("thing", from, velocity)).unwrap().unwrap()
}

/// Where it is at each tick. It has to be at rest by the end, and never in a solid.
fn track(world: &mut World, id: PropId, duration: &str) -> Vec<[f32; 3]> {
    let mut track = Vec::new();
    watch(world, duration, |world| track.push(position(world, id)));
    assert!(track.iter().all(|&at| !world.default_zone().is_solid(voxel(at))));
    assert!(track[track.len() - 20..].iter().all(|at| Some(at) == track.last()), "it still moves");
    track
}

#[test]
fn each_bounce_is_lower_by_the_square_of_its_share() {
    let mut world = on_field(&thing("bounce = 0.7"));
    let ball = put(&mut world, "thing", [5, 11, 5]);
    let heights: Vec<_> = track(&mut world, ball, "12s").iter().map(|at| at[1] - 1.0).collect();
    let peaks: Vec<_> =
        heights.windows(3).filter(|y| y[1] > y[0] && y[1] >= y[2]).map(|y| y[1]).collect();
    assert!((4.0..5.2).contains(&peaks[0]) && (1.6..2.6).contains(&peaks[1]), "{peaks:?}");
}

#[test]
fn a_throw_follows_its_arc() {
    let mut world = on_field(&thing(""));
    let stone = throw(&mut world, [2, 1, 5], [8.0, 9.81, 0.0]);
    let track = track(&mut world, stone, "5s");
    let top = track.iter().map(|at| at[1]).fold(0.0, f32::max);
    let landing = track.iter().find(|at| at[1] == 1.0).unwrap();
    assert!(
        (5.9..6.5).contains(&top) && (18.0..19.5).contains(&landing[0]),
        "{top} m, to {landing:?}"
    );
}

#[test]
fn the_hardest_throw_comes_back_off_a_thin_wall() {
    let mut world = on_field(&thing("bounce = 0.3"));
    fill(&mut world, "dirt", [20, 1, 0], [20, 11, 39]);
    let ball = throw(&mut world, [10, 5, 5], [50.0, 0.0, 0.0]);
    let track = track(&mut world, ball, "8s");
    assert!(track.iter().all(|at| at[0] < 20.0) && track[track.len() - 1][0] < 15.0);
    for bad in [[51.0, 0.0, 0.0], [f32::NAN; 3]] {
        assert!(world.apply(&Command::throw("thing", [1, 1, 1], bad)).is_err());
    }
}

#[test]
fn what_is_round_rolls_down_a_slope_and_what_is_not_stays() {
    for (roll, gets_down) in [(1, true), (0, false)] {
        let mut world = on_field(&thing(&format!("roll = {roll}")));
        (0..6).for_each(|step| fill(&mut world, "dirt", [0, 1, 0], [17 - 3 * step, 1 + step, 39]));
        let ball = put(&mut world, "thing", [4, 6, 5]);
        let end = *track(&mut world, ball, "40s").last().unwrap();
        assert_eq!(end[0] > 18.0 && end[1] == 1.0, gets_down, "{end:?}");
        assert!(gets_down || end == [4.5, 6.0, 5.5]);
    }
}

#[test]
fn what_is_denser_than_water_sinks_slowly_and_what_is_not_comes_up_and_floats() {
    let sea = |fields| world(&(field(&thing(fields), "") + "sea_level = 9"));
    let mut world = sea("");
    let stone = put(&mut world, "thing", [5, 8, 5]);
    let sunk = track(&mut world, stone, "10s").iter().position(|at| at[1] == 1.0).unwrap();
    assert!(sunk > 80, "7 m of air would take 24 ticks, and this took {sunk}");

    let mut world = sea("density = 0.5");
    for from in [1, 11] {
        let cork = put(&mut world, "thing", [5, from, 5]);
        assert!((8.5..9.0).contains(&track(&mut world, cork, "10s").last().unwrap()[1]));
    }
    fill(&mut world, "water", [0, 9, 0], [39, 9, 39]);
    run(&mut world, "5s");
    assert!(world.props().all(|cork| cork.position()[1] > 9.5), "it rises with the water");
}
