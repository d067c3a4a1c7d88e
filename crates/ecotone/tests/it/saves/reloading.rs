//! Taking changed tables into a running world.

use ecotone::{Pack, World};

use super::farm::*;
use crate::support::*;

#[test]
fn a_reload_is_a_save_and_a_load() {
    let changes = [
        ("speed = 2", "speed = 5"),
        ("[prop.carp]", "[prop.pike]\nwas = ['carp']"),
        ("\"carp\"", "'pike'"),
    ];
    let (mut world, mut loaded, mut left_alone) = (farm(), farm_under(&changes), farm());
    world.reload(&farm_with(&changes)).unwrap();
    assert_eq!((count(&world, "pike").count, world.game_data()), (2, &b"gold = 12"[..]));
    let lead = world.prop_named("lead").unwrap().id();
    let start = position(&world, lead);
    [&mut world, &mut loaded, &mut left_alone].into_iter().for_each(|world| run(world, "1s"));
    assert_eq!(world.hash(), loaded.hash());
    let metres = [&world, &left_alone].map(|world| distance(start, position(world, lead)).round());
    assert_eq!(metres, [5.0, 2.0], "also on a walk that had begun");
}

#[test]
fn a_refused_reload_leaves_the_world_as_it_was() {
    let (mut world, mut left_alone) = (farm(), farm());
    let without_hares = farm_with(&[("hare", "vole")]);
    assert_eq!(world.reload(&without_hares).unwrap_err().missing_rows(), ["prop.hare"]);
    assert!(world.reload_dropping(&pack("")).unwrap_err().to_string().contains("no zone"));
    [&mut world, &mut left_alone].into_iter().for_each(|world| run(world, "10s"));
    assert_eq!(world.save_bytes(), left_alone.save_bytes());

    world.reload_dropping(&without_hares).unwrap();
    assert!(world.prop_named("lead").is_none());
    assert!(
        world.reload(&farm_with(&[("hare", "vole"), ("carp", "pike")])).is_err(),
        "dropping is not kept"
    );
}

#[test]
fn the_default_zone_and_the_games_behaviours_follow_their_rows() {
    let mut world = builder(&farm_with(&[])).zone("pond").build().unwrap();
    let changes = [
        ("doze", "nap"),
        ("[behaviour.nap]", "[behaviour.nap]\nwas = ['doze']"),
        ("[zone.pond]", "[zone.bay]\nwas = ['pond']"),
    ];
    world.reload(&farm_with(&changes)).unwrap();
    run(&mut world, "0.9s");
    assert_eq!(world.default_zone().name(), "bay");
    assert_eq!(world.props_of("hare").unwrap().next().unwrap().behaviour(), Some("nap"));
}

#[test]
fn a_reload_that_adds_unused_rows_changes_nothing_in_any_built_in_pack() {
    for name in Pack::built_in() {
        let (plain, mut more) = (Pack::load(name).unwrap(), None);
        let [mut world, mut left_alone] =
            [0, 1].map(|_| World::builder(&plain).threads(1).build().unwrap());
        for turn in 0..6 {
            let more = more.get_or_insert_with(|| {
                let (start, version) = (world.default_zone().name(), plain.version());
                let rows = "[resource.aa]\n[material.aa]\n[prop.aaa]\nmovement = 'walk'\nsize = 3";
                Pack::from_text(
                    "more.toml",
                    &format!(
                        "[pack]\nuses = ['{name}']\nstart = '{start}'\nversion = {version}\n{rows}"
                    ),
                )
                .unwrap()
            });
            [&mut world, &mut left_alone].into_iter().for_each(|world| run(world, "3.35s"));
            world.reload(if turn % 2 == 0 { more } else { &plain }).unwrap();
            assert_eq!(world.hash(), left_alone.hash(), "{name}, turn {turn}");
        }
    }
}
