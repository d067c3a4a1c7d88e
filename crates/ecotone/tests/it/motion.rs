//! Walking, falling and volumes.

use std::collections::BTreeSet;

use ecotone::{Cause, Command, World};

use crate::support::*;

const THINGS: &str = "
    [prop.ball]
    movement = 'dynamic'
    size = 0.3
    [prop.crate]
    movement = 'dynamic'
    size = 1
    volume = [{ from = [0, 0, 0], to = [0, 0, 0] }]
    [prop.bench]
    movement = 'static'
    size = 3
    volume = [{ from = [0, 0, 0], to = [2, 0, 0] }]
    [prop.rock]
    movement = 'static'
    size = 1
    [prop.tree]
    movement = 'static'
    size = 3
    growth.after = '1h'
    [prop.sitter]
    movement = 'walk'
    size = 0.5
    brain.behaviours = []
    [prop.roamer]
    movement = 'walk'
    size = 0.5
    speed = 4
    brain.rest = '0s'
";

/// The x of every column that a walker gets to in a corridor.
fn range_of(body: &str, corridor: &str, prepare: impl Fn(&mut World)) -> BTreeSet<i32> {
    let mut world = on_map(&format!("{THINGS}\n{body}"), corridor);
    prepare(&mut world);
    let floor = world.default_zone().surface(0, 0).unwrap().height;
    let roamer = put(&mut world, "roamer", [0, floor, 0]);
    let mut reached = BTreeSet::new();
    watch(&mut world, "3m", |world| _ = reached.insert(voxel(position(world, roamer))[0]));
    reached
}

#[test]
fn a_body_decides_what_a_walker_gets_over_under_and_through() {
    let passes = |body, corridor| range_of(body, corridor, |_| {}).contains(&4);
    assert!(passes("", ".._.."));
    assert!(!passes("climb = 0", ".._.."));
    assert!(!passes("", "..#.."));
    assert!(passes("climb = 4\ndrop = 4", "..#.."));
    assert!(!passes("", "##..."), "a drop of 4");
    assert!(passes("", "##__."), "a drop of 3");
    assert!(!passes("", "..~.."));
    assert!(passes("wade = 1", "..~.."));
    let roof = |world: &mut World| fill(world, "dirt", [2, 2, 0], [2, 7, 0]);
    assert!(range_of("height = 1", ".....", roof).contains(&4));
    assert!(!range_of("height = 2", ".....", roof).contains(&2));
}

#[test]
fn no_walker_squeezes_between_two_corners() {
    assert_eq!(range_of("", "..## ..## ##.. ##..", |_| {}), BTreeSet::from([0, 1]));
}

#[test]
fn a_wall_built_across_a_route_is_never_entered() {
    let mut world = world(&field(THINGS, "{ prop = 'roamer', count = 200 }"));
    run(&mut world, "2s");
    fill(&mut world, "dirt", [20, 1, 0], [20, 6, 39]);
    let west = |world: &World| world.props().filter(|it| it.position()[0] < 20.0).count();
    let (before, mut last) =
        (west(&world), world.props().map(|it| it.position()).collect::<Vec<_>>());
    watch(&mut world, "1m", |world| {
        assert_eq!(west(world), before);
        for (prop, last) in world.props().zip(&mut last) {
            assert!(!world.default_zone().is_solid(voxel(prop.position())), "{prop:?}");
            assert!(distance(prop.position(), *last) < 0.201, "4 m/s is 0.2 m a tick");
            *last = prop.position();
        }
    });
    assert_eq!(last.len(), 200);
}

#[test]
fn a_dynamic_prop_falls_ever_faster_and_comes_to_rest() {
    let mut world = on_field(THINGS);
    let ball = put(&mut world, "ball", [5, 11, 5]);
    let mut heights = vec![11.0];
    watch(&mut world, "2s", |world| heights.push(position(world, ball)[1]));
    let landed = heights.iter().position(|&y| y == 1.0).unwrap();
    assert!((27..=30).contains(&landed), "10 m take 1.43 s, not {landed} ticks");
    assert!(heights[..landed].windows(3).all(|y| y[0] - y[1] < y[1] - y[2]));
    assert_eq!(position(&world, ball), [5.5, 1.0, 5.5]);
}

#[test]
fn crates_stack_and_come_down_when_their_floor_goes() {
    let mut world = on_field(THINGS);
    fill(&mut world, "dirt", [5, 1, 5], [5, 2, 5]);
    let crates = [4, 7, 10].map(|y| put(&mut world, "crate", [5, y, 5]));
    run(&mut world, "3s");
    assert_eq!(crates.map(|id| position(&world, id)[1]), [3.0, 4.0, 5.0]);
    fill(&mut world, "air", [5, 1, 5], [5, 2, 5]);
    run(&mut world, "3s");
    assert_eq!(crates.map(|id| position(&world, id)[1]), [1.0, 2.0, 3.0]);
    assert!(world.default_zone().is_solid([5, 3, 5]) && !world.default_zone().is_solid([5, 4, 5]));
}

#[test]
fn a_volume_turns_with_its_prop_and_pushes_a_walker_aside() {
    let mut world = on_field(THINGS);
    let sitter = put(&mut world, "sitter", [10, 1, 9]);
    world.apply(&Command::place_facing("bench", [10, 1, 10], 90.0)).unwrap();
    let zone = world.default_zone();
    assert!(zone.is_solid([10, 1, 8]) && !zone.is_solid([11, 1, 10]));
    assert!(!zone.is_solid(voxel(position(&world, sitter))));
    let error = world.apply(&Command::place("bench", [8, 1, 9])).unwrap_err();
    assert!(error.to_string().contains("overlap"), "{error}");
}

#[test]
fn without_ground_the_living_plant_dies_and_the_rest_come_down() {
    let mut world = on_field(THINGS);
    fill(&mut world, "dirt", [0, 1, 0], [9, 4, 9]);
    let fallen =
        [("rock", 1), ("sitter", 2), ("ball", 3)].map(|(it, x)| put(&mut world, it, [x, 5, 1]));
    let spared = put(&mut world, "tree", [8, 5, 1]);
    put(&mut world, "tree", [4, 5, 1]);
    fill(&mut world, "air", [0, 2, 0], [6, 4, 9]);
    run(&mut world, "2s");
    assert_eq!(fallen.map(|id| position(&world, id)[1]), [2.0; 3]);
    assert_eq!((deaths(&world, "tree", Cause::Uprooted), position(&world, spared)[1]), (1, 5.0));
}

#[test]
fn nothing_stays_buried() {
    let mut world = on_field(THINGS);
    let lifted =
        [("rock", 1), ("sitter", 2), ("ball", 3)].map(|(it, x)| put(&mut world, it, [x, 1, 1]));
    put(&mut world, "tree", [4, 1, 1]);
    fill(&mut world, "dirt", [0, 1, 0], [9, 4, 9]);
    assert_eq!(lifted.map(|id| position(&world, id)[1]), [5.0; 3]);
    assert_eq!(deaths(&world, "tree", Cause::Buried), 1);
    fill(&mut world, "dirt", [0, 1, 0], [9, 11, 9]);
    assert_eq!((world.props().count(), deaths(&world, "sitter", Cause::Buried)), (0, 1));
}

#[test]
fn in_a_flood_a_walker_gets_ashore_or_drowns() {
    let mut world = on_field(THINGS);
    let near_shore = put(&mut world, "sitter", [9, 1, 5]);
    put(&mut world, "sitter", [3, 1, 3]);
    fill(&mut world, "water", [0, 1, 0], [9, 1, 9]);
    assert_eq!(voxel(position(&world, near_shore)), [10, 1, 5]);
    assert_eq!(deaths(&world, "sitter", Cause::Drowned), 1);
}
