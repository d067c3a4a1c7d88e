//! Fights across saves, strokes and changed tables.

use ecotone::{Verifier, WorldBuilder};

use super::*;
use crate::support::{fill, run};

#[test]
fn the_breach_can_be_saved_and_resumed_at_any_tick() {
    let builder = World::builder(&Pack::load("breach").unwrap()).threads(1);
    let mut verifier = Verifier::new(&builder, WorldBuilder::build, 3).unwrap();
    (0..900).for_each(|_| verifier.step().unwrap());
}

const TABLES: &str = "
    [material.dirt]
    [faction.a]
    [weapon.gun]
    damage = 30
    speed = 4
    spread = 0
    headshot_chance = 0
    magazine = 9
    [armor.vest]
    value = 5
    [prop.man]
    movement = 'walk'
    size = 1.8
    health = 100
    faction = 'a'
    equipment = ['gun', 'vest']
    brain.behaviours = []
    [zone.z]
    size = [20, 4, 4]
    ground = ['dirt']
    place = [{ prop = 'man', at = [1, 1, 1] }, { prop = 'man', at = [6, 1, 1] }]";

/// One man has been hit once, and two more shots are on their way.
fn duel() -> (World, [PropId; 2]) {
    let mut world = seeded(
        &Pack::from_text("a.toml", &TABLES.replace("speed = 4", "speed = 4\nevery = '0.5s'"))
            .unwrap(),
        1,
    );
    let men = [1, 2].map(PropId::from);
    apply(&mut world, Command::order_attack(men[0], [6, 1, 1]));
    run(&mut world, "1.3s");
    assert_eq!(health(&world, men[1]), 75.0);
    (world, men)
}

fn reloaded(changes: &[(&str, &str)]) -> (World, [PropId; 2]) {
    let (mut world, men) = duel();
    let text = changes.iter().fold(TABLES.to_owned(), |text, (old, new)| text.replace(old, new));
    world.reload(&Pack::from_text("b.toml", &text).unwrap()).unwrap();
    (world, men)
}

#[test]
fn a_renamed_weapon_keeps_its_rounds_and_its_shots() {
    let (mut world, [a, b]) =
        reloaded(&[("[weapon.gun]", "[weapon.bow]\nwas = 'gun'"), ("['gun',", "['bow',")]);
    assert_eq!(world.prop(a).unwrap().rounds("bow").unwrap().loaded, 6);
    assert_eq!(hits(&mut world, "1s", b).len(), 2);
}

#[test]
fn health_and_rounds_are_clamped_and_the_unhurt_stay_whole() {
    let (world, [a, b]) =
        reloaded(&[("health = 100", "health = 50"), ("magazine = 9", "magazine = 2")]);
    assert_eq!(
        (health(&world, b), world.prop(a).unwrap().rounds("gun").unwrap().loaded),
        (50.0, 2)
    );
    let (world, [a, b]) = reloaded(&[("health = 100", "health = 200")]);
    assert_eq!([health(&world, a), health(&world, b)], [200.0, 75.0]);
}

#[test]
fn equipment_follows_its_row_and_what_is_gone_is_dropped() {
    let (mut world, [a, b]) = reloaded(&[
        ("[weapon.gun]", "[weapon.bow]"),
        ("['gun', 'vest']", "['bow']"),
        ("[faction.a]", ""),
        ("faction = 'a'", ""),
    ]);
    assert_eq!(world.prop(b).unwrap().equipment().collect::<Vec<_>>(), ["bow"]);
    apply(&mut world, Command::order_stop(a));
    assert!(hits(&mut world, "3s", b).is_empty());
}

#[test]
fn a_death_that_is_undone_brings_back_the_wounds() {
    let (mut world, [_, b]) = duel();
    let hash = world.hash();
    fill(&mut world, "dirt", [4, 1, 0], [19, 3, 3]);
    assert!(world.prop(b).is_none());
    let mut world = World::load_bytes(&world.save_bytes()).unwrap();
    apply(&mut world, Command::undo());
    assert_eq!((health(&world, b), world.hash()), (75.0, hash));
}
