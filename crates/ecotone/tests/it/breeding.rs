//! Seeds, litters, the young, and what holds breeding back.

use std::collections::BTreeSet;

use ecotone::{ErrorKind, EventKind, World};

use crate::support::*;

fn weed(reproduction: &str) -> String {
    format!(
        "[prop.weed]
        movement = 'static'
        size = 0.2
        inventory.energy = {{ start = 1, max = 10, rate = 1 }}
        reproduction = {{ mode = 'asexual', every = '2s', {reproduction} }}
        "
    )
}

fn hares(doe: &str) -> String {
    format!(
        "[prop.hare]
        abstract = true
        movement = 'walk'
        size = 0.5
        speed = 2
        sight = 20
        [prop.buck]
        extends = 'hare'
        sex = 'male'
        brain.behaviours = []
        [prop.leveret]
        extends = 'hare'
        inventory.energy = {{ start = 10 }}
        growth = {{ after = '1h', into = ['doe', 'buck'] }}
        [prop.doe]
        extends = 'hare'
        sex = 'female'
        reproduction.mode = 'sexual'
        reproduction.offspring = ['leveret']
        reproduction.every = '5s'
        {doe}
        "
    )
}

const RICH: &str = "inventory.energy = { start = 5000 }\n";

#[test]
fn seeds_land_within_range_and_the_parent_pays_for_each() {
    let seed = "[prop.seed]\nmovement = 'static'\nsize = 0.1\ninventory.energy = { start = 2 }";
    let tables = weed("offspring = ['seed'], range = 4").replace("1, max = 10, rate = 1", "21");
    let mut world = on_field(&(tables + seed));
    let parent = put(&mut world, "weed", [20, 1, 20]);
    run(&mut world, "2m");
    assert_eq!((count(&world, "seed").born, energy(&world, parent)), (10, UNIT));
    for seed in world.props_of("seed").unwrap() {
        assert!(distance(seed.position(), [20.5, 1.0, 20.5]) <= 4.0, "{seed:?}");
        assert_eq!(seed.parent(), Some(parent));
    }
}

#[test]
fn a_seed_with_no_free_spot_is_neither_born_nor_paid_for() {
    let mut world = on_map(&weed("range = 2"), "~~~~~ ~...~ ~~~~~");
    put(&mut world, "weed", [2, 1, 1]);
    run(&mut world, "2m");
    let spots: BTreeSet<_> = world.props().map(|weed| voxel(weed.position())).collect();
    assert_eq!(spots, BTreeSet::from([[1, 1, 1], [2, 1, 1], [3, 1, 1]]));
    assert_eq!(count(&world, "weed").born, 2);
    assert!(world.props().all(|weed| energy(&world, weed.id()) == 10 * UNIT));
}

#[test]
fn seeds_keep_to_the_habitat_of_their_species() {
    let mut world = world(&format!(
        "{}
        [material.sand]
        [zone.shore]
        height = 3
        map = \"...,,,\\n...,,,\\n...,,,\"
        legend = {{ '.' = ['dirt'], ',' = ['sand'] }}
        habitats = [{{ prop = 'weed', count = 1, on = ['sand'] }}]",
        weed("range = 4")
    ));
    run(&mut world, "2m");
    assert_eq!(count(&world, "weed").count, 9);
    assert!(world.props().all(|weed| weed.position()[0] > 3.0));
}

#[test]
fn crowding_keeps_plants_apart() {
    let mut world = on_field(&weed("range = 8, crowding = { limit = 1, radius = 4 }"));
    put(&mut world, "weed", [20, 1, 20]);
    run(&mut world, "2m");
    let spots: Vec<_> = world.props().map(|weed| weed.position()).collect();
    assert!(spots.len() > 40, "{}", spots.len());
    for (i, &spot) in spots.iter().enumerate() {
        assert!(spots[..i].iter().all(|&other| distance(spot, other) > 4.0));
    }
}

#[test]
fn a_plant_that_breeds_sexually_needs_a_mate_in_range() {
    for (apart, breeds) in [(3, true), (9, false)] {
        let mut world = on_field(&weed("range = 4").replace("'asexual'", "'sexual'"));
        put(&mut world, "weed", [10, 1, 10]);
        put(&mut world, "weed", [10 + apart, 1, 10]);
        run(&mut world, "10s");
        assert_eq!(count(&world, "weed").born > 0, breeds);
    }
}

#[test]
fn a_female_walks_to_a_male_and_litters_span_their_range() {
    let mut world = on_field(&hares(&format!("{RICH}reproduction.litter = [2, 4]")));
    let doe = put(&mut world, "doe", [10, 1, 10]);
    run(&mut world, "20s");
    assert_eq!(count(&world, "leveret").born, 0, "there is no male yet");
    let buck = put(&mut world, "buck", [20, 1, 15]);
    let mut litters = BTreeSet::new();
    watch(&mut world, "3m", |world| {
        let born = world.events().filter(|event| matches!(event.kind(), EventKind::Born { .. }));
        let born: Vec<_> = born.collect();
        assert!(born.iter().all(|young| distance(young.position(), position(world, buck)) < 1.5));
        litters.insert(born.len());
    });
    assert_eq!(litters, BTreeSet::from([0, 2, 3, 4]));
    assert_eq!(energy(&world, doe), (5000 - 10 * count(&world, "leveret").born as i64) * UNIT);
}

#[test]
fn a_female_that_cannot_afford_a_litter_does_not_seek_a_male() {
    let poor = "inventory.energy = { start = 29, max = 100, rate = -0.01 }";
    let mut world = on_field(&hares(poor));
    let doe = put(&mut world, "doe", [10, 1, 10]);
    put(&mut world, "buck", [12, 1, 10]);
    watch(&mut world, "1m", |world| assert_ne!(world.prop(doe).unwrap().behaviour(), Some("mate")));
    assert_eq!(count(&world, "leveret").born, 0, "10 for the young and 20 to keep are over 29");
}

#[test]
fn the_young_follow_their_parent() {
    let mut world = on_field(&hares("inventory.energy = { start = 10 }\nbrain.roam = 15"));
    let doe = put(&mut world, "doe", [10, 1, 10]);
    put(&mut world, "buck", [12, 1, 10]);
    run(&mut world, "20s");
    let young = world.props_of("leveret").unwrap().next().unwrap().id();
    let (mut gaps, mut furthest) = (Vec::new(), 0f32);
    watch(&mut world, "5m", |world| {
        gaps.push(distance(position(world, young), position(world, doe)));
        furthest = furthest.max(distance(position(world, doe), [12.0, 1.0, 10.0]));
    });
    assert!(furthest > 20.0, "the parent has to go somewhere");
    assert!(gaps.iter().all(|&gap| gap < 8.0));
}

fn penned(doe: &str) -> (World, [ecotone::PropId; 2]) {
    let mut world = on_map(&hares(&format!("{RICH}{doe}")), "..... ..... .....");
    put(&mut world, "buck", [2, 1, 1]);
    let does = [put(&mut world, "doe", [0, 1, 1]), put(&mut world, "doe", [4, 1, 1])];
    run(&mut world, "2m");
    (world, does)
}

#[test]
fn a_crowded_female_stops_breeding() {
    let (world, _) = penned("reproduction.crowding = { limit = 6, radius = 10 }");
    assert_eq!(world.props().count(), 7, "she and six others");
}

#[test]
fn only_the_holder_of_a_territory_breeds() {
    let (world, [older, _]) = penned("territory = 10");
    let parents: BTreeSet<_> = world.props().filter_map(|prop| prop.parent()).collect();
    assert_eq!(parents, BTreeSet::from([older]));
}

#[test]
fn the_younger_rival_leaves_a_territory() {
    let mut world = on_field(&hares("territory = 12\nbrain.behaviours = ['keep_territory']"));
    let (older, younger) =
        (put(&mut world, "doe", [20, 1, 20]), put(&mut world, "doe", [22, 1, 20]));
    run(&mut world, "20s");
    assert_eq!(position(&world, older), [20.5, 1.0, 20.5]);
    assert!(distance(position(&world, older), position(&world, younger)) > 12.0);
}

#[test]
fn a_runaway_population_stops_the_world_and_is_named() {
    let mut world = on_field(
        "[prop.tribble]
        movement = 'walk'
        size = 0.2
        reproduction = { mode = 'asexual', litter = 1000, every = '1s' }",
    );
    put(&mut world, "tribble", [20, 1, 20]);
    let error = (0..100).find_map(|_| world.step().err()).unwrap();
    assert_eq!(error.kind(), ErrorKind::Runaway);
    assert!(
        error.to_string().contains("tribble") && error.to_string().contains("10000"),
        "{error}"
    );
    assert_eq!((world.step().is_err(), world.tick()), (true, 40));
    assert_books_close(&world);
}
