//! Hunters and their prey.

use ecotone::{Cause, EventKind, World};

use crate::support::*;

fn chase(hare: &str, diet: &str) -> World {
    on_field(&format!(
        "[prop.hare]
        movement = 'walk'
        inventory.energy = {{ start = 40 }}
        drops = 'carcass'
        {hare}
        [prop.fox]
        movement = 'walk'
        size = 1
        speed = 3
        sight = 15
        inventory.energy = {{ start = 10, max = 400 }}
        diet = {{ eats = ['hare'], {diet} }}
        brain.behaviours = ['hunt']
        [prop.carcass]
        movement = 'dynamic'
        size = 0.5
        inventory.energy = {{ start = 0, max = 100 }}
        [prop.thicket]
        movement = 'static'
        size = 1"
    ))
}

const SITTING: &str = "size = 0.5\nbrain.behaviours = []";

#[test]
fn a_hunter_kills_smaller_prey_and_what_it_leaves_is_dropped() {
    let mut world = chase("size = 0.5\nspeed = 1.5", "success = 1, leaves = 0.25");
    let (fox, hare) = (put(&mut world, "fox", [10, 1, 20]), put(&mut world, "hare", [16, 1, 20]));
    let died = collect(&mut world, "10s", |event| match event.kind() {
        EventKind::Died { cause, killer, .. } => Some((event.id(), cause, killer)),
        _ => None,
    });
    assert_eq!(
        died.iter().map(|death| death.1).collect::<Vec<_>>(),
        [(hare, Cause::Eaten, Some(fox))]
    );
    let carcass = world.props_of("carcass").unwrap().next().unwrap().id();
    assert_eq!((energy(&world, fox), energy(&world, carcass)), (40 * UNIT, 10 * UNIT));
    assert_books_close(&world);
}

#[test]
fn prey_as_big_as_its_hunter_is_neither_hunted_nor_afraid() {
    let mut world = chase("size = 1", "success = 1");
    let (fox, hare) = (put(&mut world, "fox", [10, 1, 20]), put(&mut world, "hare", [12, 1, 20]));
    watch(&mut world, "20s", |world| {
        assert_eq!(world.prop(fox).unwrap().behaviour(), None);
        assert_ne!(world.prop(hare).unwrap().behaviour(), Some("flee"));
    });
}

#[test]
fn prey_flees_and_a_faster_one_gets_away() {
    let mut world =
        chase("size = 0.5\nspeed = 1\nsprint = 5", "success = 1, chase = '3s', recover = '1m'");
    let (fox, hare) = (put(&mut world, "fox", [4, 1, 20]), put(&mut world, "hare", [10, 1, 20]));
    run(&mut world, "1s");
    assert_eq!(world.prop(hare).unwrap().behaviour(), Some("flee"));
    assert_eq!(world.prop(fox).unwrap().behaviour(), Some("hunt"));
    run(&mut world, "4s");
    assert_eq!(world.prop(fox).unwrap().behaviour(), None, "it has given up");
    assert!(distance(position(&world, fox), position(&world, hare)) > 9.0);
}

#[test]
fn a_strike_can_miss() {
    let mut world = chase(SITTING, "success = 0.25, recover = '1s'");
    put(&mut world, "fox", [10, 1, 20]);
    for _ in 0..9 {
        put(&mut world, "hare", [10, 1, 20]);
    }
    run(&mut world, "6s");
    let early = deaths(&world, "hare", Cause::Eaten);
    run(&mut world, "3m");
    assert!(early < 6, "{early}");
    assert_eq!(deaths(&world, "hare", Cause::Eaten), 9);
}

#[test]
fn a_hunter_digests_between_kills() {
    let mut world = chase(SITTING, "success = 1, digest = '30s'");
    put(&mut world, "fox", [10, 1, 20]);
    (11..16).for_each(|x| _ = put(&mut world, "hare", [x, 1, 20]));
    run(&mut world, "70s");
    assert_eq!(deaths(&world, "hare", Cause::Eaten), 3);
}

#[test]
fn prey_runs_into_shelter_and_is_safe_there() {
    for (shelter, survivors) in [("shelter.near = ['thicket']", 1), ("", 0)] {
        let mut world =
            chase(&format!("size = 0.5\nspeed = 2\nsight = 20\n{shelter}"), "success = 1");
        put(&mut world, "thicket", [20, 1, 24]);
        put(&mut world, "fox", [10, 1, 20]);
        put(&mut world, "hare", [20, 1, 20]);
        run(&mut world, "40s");
        assert_eq!(count(&world, "hare").count, survivors, "{shelter}");
    }
}

#[test]
fn no_strike_goes_through_a_wall() {
    let mut world = chase(SITTING, "success = 1");
    fill(&mut world, "dirt", [11, 1, 0], [11, 5, 39]);
    put(&mut world, "fox", [10, 1, 20]);
    put(&mut world, "hare", [12, 1, 20]);
    run(&mut world, "20s");
    assert_eq!(count(&world, "hare").count, 1);
}

#[test]
fn starving_prey_dares_to_feed_in_sight_of_a_predator() {
    let tables = "
        [prop.clover]
        movement = 'static'
        size = 0.2
        inventory.energy = { start = 50, rate = 5 }
        [prop.hare]
        movement = 'walk'
        size = 0.5
        sight = 12
        diet = ['clover']
        inventory.energy = { start = 30, max = 60, rate = -0.5 }
        [prop.fox]
        movement = 'walk'
        size = 1
        diet = ['hare']
        brain.behaviours = []";
    let mut world = on_map(tables, &".".repeat(18));
    put(&mut world, "fox", [0, 1, 0]);
    put(&mut world, "clover", [7, 1, 0]);
    put(&mut world, "hare", [11, 1, 0]);
    run(&mut world, "25s");
    assert_eq!(eaten(&world, "hare", "clover"), 0, "while it can afford to, it only flees");
    run(&mut world, "5m");
    assert_eq!(count(&world, "hare").count, 1);
}
