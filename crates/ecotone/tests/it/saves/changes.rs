//! Loading a save under tables whose values have changed.

use ecotone::{Cause, Command, World};

use super::farm::*;
use crate::support::*;

const HARE: &str = "[prop.hare]\nmovement = \"walk\"";
const CARP: &str = "[prop.carp]\nmovement = \"swim\"";

fn assert_goes_on(world: World) {
    let builder = builder(world.pack());
    assert_sound(world, &builder);
}

#[test]
fn a_row_that_is_not_in_use_changes_nothing_now_or_later() {
    let added = "[resource.aether]\n[material.basalt]\n[prop.ant]\nmovement = 'walk'\nsize = 0.1\n[prop.ball]";
    let mut worlds = [farm(), farm_under(&[("[prop.ball]", added)])];
    for world in &mut worlds {
        world.apply(&Command::redo()).unwrap();
        run(world, "20s");
    }
    assert_eq!(worlds[0].hash(), worlds[1].hash());
}

#[test]
fn a_walker_that_became_static_is_rooted_in_a_voxel_of_its_own() {
    let rooted = ("brain.behaviours = [\"doze\", \"feed\", \"wander\"]", "");
    let (before, mut world) =
        (farm(), farm_under(&[(HARE, "[prop.hare]\nmovement = 'static'"), rooted]));
    assert_eq!(count(&world, "hare").count, count(&before, "hare").count);
    for hare in world.props_of("hare").unwrap() {
        let (at, was) = (hare.position(), position(&before, hare.id()));
        assert!(
            at[0].fract() == 0.5 && at[2].fract() == 0.5 && distance(at, was) < 2.5,
            "{hare:?}"
        );
        let sharers = world.props().filter(|it| it.kind().is_static() && it.position() == at);
        assert_eq!((sharers.count(), hare.behaviour()), (1, None));
        assert_eq!(energy(&world, hare.id()), energy(&before, hare.id()));
    }
    let lead = world.prop_named("lead").unwrap().id();
    let at = position(&world, lead);
    run(&mut world, "3s");
    assert_eq!(position(&world, lead), at);
    assert_goes_on(world);
}

#[test]
fn a_body_that_changed_its_element_is_stranded_or_drowns() {
    let world = farm_under(&[
        (HARE, "[prop.hare]\nmovement = 'swim'"),
        (CARP, "[prop.carp]\nmovement = 'walk'"),
    ]);
    assert_eq!(
        (deaths(&world, "hare", Cause::Stranded), deaths(&world, "carp", Cause::Drowned)),
        (6, 2)
    );
    assert_eq!(count(&world, "ball").count, 7, "the hares leave their remains");
    assert_goes_on(world);
}

#[test]
fn a_swimmer_that_became_dynamic_sinks_and_a_plant_that_became_a_walker_walks() {
    let walks = ("[prop.clover]\nmovement = \"static\"", "[prop.clover]\nmovement = 'walk'");
    let mut world = farm_under(&[(CARP, "[prop.carp]\nmovement = 'dynamic'"), walks]);
    let before = survey(&world);
    run(&mut world, "12s");
    let moved = |name: &str| {
        before
            .iter()
            .filter(|it| it.1 == name)
            .filter_map(|it| Some((it.3, world.prop(it.0)?.position())))
            .collect::<Vec<_>>()
    };
    assert!(moved("clover").iter().any(|(was, now)| distance(*was, *now) > 1.0));
    let pond = world.zones().find(|zone| zone.name() == "pond").unwrap();
    assert_eq!(moved("carp").len(), 2);
    for (_, at) in moved("carp") {
        let [x, y, z] = voxel(at);
        assert!(pond.is_solid([x, y - 1, z]), "{at:?}");
    }
    assert_goes_on(world);
}

#[test]
fn a_bigger_body_steps_out_from_under_a_low_roof() {
    let mut before = farm();
    let lead = before.prop_named("lead").unwrap().id();
    let [x, _, z] = voxel(position(&before, lead));
    fill(&mut before, "stone", [x, 2, z], [x, 2, z]);
    let tall = builder(&farm_with(&[("size = 0.5\nspeed = 2", "size = 2.5\nspeed = 2")]));
    let world = tall.load_bytes(&before.save_bytes()).unwrap();
    assert_eq!(distance(position(&world, lead), [x as f32 + 0.5, 1.0, z as f32 + 0.5]), 1.0);
    assert_goes_on(world);
}

#[test]
fn volumes_that_have_grown_into_each_other_are_set_apart() {
    let mut before = farm();
    fill(&mut before, "air", [0, 1, 0], [23, 11, 23]);
    let second = put(&mut before, "gate", [13, 1, 3]);
    let wide = builder(&farm_with(&[("to = [0, 1, 0]", "to = [1, 1, 0]")]));
    let world = wide.load_bytes(&before.save_bytes()).unwrap();
    assert_ne!(position(&world, second), position(&before, second));
    let solid = (0..24 * 24).filter(|i| world.default_zone().is_solid([i % 24, 1, i / 24]));
    assert_eq!(solid.count(), 4);
    assert_goes_on(world);
}

#[test]
fn what_a_smaller_inventory_cannot_hold_is_lost_and_a_new_entry_is_placed() {
    let salt = "inventory.salt = { start = 5, max = 9 }";
    let world =
        farm_under(&[(salt, ""), ("bounce = 0.6", "inventory.salt = { start = 2, max = 2 }")]);
    let account = world.ledger().find(|account| account.resource == "salt").unwrap();
    let units = [account.placed, account.lost, account.held].map(|it| it as i64 / UNIT);
    assert_eq!(units, [32, 30, 2]);
    assert_goes_on(world);
}

#[test]
fn two_rows_that_became_one_pool_their_props_and_amounts() {
    let changes = [
        ("[resource.energy]\n[resource.salt]", "[resource.energy]\nwas = ['salt']"),
        ("inventory.salt = { start = 5, max = 9 }", ""),
    ];
    let (before, world) = (farm(), farm_under(&changes));
    let lead = world.prop_named("lead").unwrap().id();
    assert_eq!(energy(&world, lead), energy(&before, lead) + 5 * UNIT);
    assert_goes_on(world);
}

#[test]
fn a_behaviour_that_left_a_brain_ends_at_the_next_thought() {
    let runs = |world: &World, name| world.props().any(|prop| prop.behaviour() == Some(name));
    assert!(runs(&farm(), "doze") && runs(&farm(), "patrol"));
    let mut world = farm_under(&[("[\"doze\", ", "["), ("[\"patrol\"]", "['wander']")]);
    run(&mut world, "1s");
    watch(&mut world, "10s", |world| assert!(!runs(world, "doze") && !runs(world, "patrol")));
    assert_goes_on(world);
}

#[test]
fn a_patrol_keeps_its_next_anchor_when_anchors_are_added_moved_or_renamed() {
    let mut before = farm();
    let warden = before.prop_named("warden").unwrap().id();
    run(&mut before, "3s");
    assert!(position(&before, warden)[2] > 5.0, "it has left the east for the north");
    let cases = [
        ("anchors = { ", "anchors = { barn = [2, 1, 21], ", [12, 1, 21]),
        ("north = [12, 1, 21]", "arctic = [12, 1, 21]", [12, 1, 21]),
        ("north = [12, 1, 21]", "barn = [12, 1, 21], north = [22, 1, 22]", [22, 1, 22]),
        ("north = [12, 1, 21], ", "", [2, 1, 3]),
    ];
    for (old, new, next) in cases {
        let mut world =
            builder(&farm_with(&[(old, new)])).load_bytes(&before.save_bytes()).unwrap();
        let (anchors, mut visited) =
            ([[21, 1, 3], [12, 1, 21], [2, 1, 3], [2, 1, 21], [22, 1, 22]], Vec::new());
        let mut last = position(&world, warden);
        watch(&mut world, "15s", |world| {
            let was = std::mem::replace(&mut last, position(world, warden));
            visited.extend(Some(voxel(was)).filter(|at| was == last && anchors.contains(at)));
        });
        assert_eq!(visited.first(), Some(&next), "{new}");
    }
}

#[test]
fn the_terrain_stays_when_biomes_grounds_and_sizes_change() {
    let changes = [
        ("size = [24, 12, 24]\nground = [\"dirt\"]", "size = [60, 20, 60]\nground = ['stone']"),
        ("west = [2, 1, 3]", "west = [50, 15, 50]"),
        ("size = [16, 12, 16]", "size = [10, 10, 10]"),
        ("downs", "moor"),
        ("height = 4", "height = 7"),
    ];
    let (before, mut world) = (farm(), farm_under(&changes));
    for zone in ["field", "pond"] {
        assert_eq!(voxels(&world, zone), voxels(&before, zone));
    }
    assert_eq!(survey(&world), survey(&before));
    assert_eq!(world.zones().last().unwrap().biome(15, 15), Some("moor"));
    let notices: Vec<_> = world.notices().collect();
    assert!(notices.iter().any(|it| it.contains("`biome.downs` is gone")), "{notices:?}");
    assert!(
        notices.iter().any(|it| it.contains("`zone.field` keeps its saved size")),
        "{notices:?}"
    );
    run(&mut world, "40s"); // The patrol comes to the anchor that is outside the kept ground.
    assert_goes_on(world);
}

#[test]
fn a_change_of_sunlight_applies() {
    let world = farm_under(&[("ground = [\"dirt\"]", "ground = ['dirt']\nsunlight = 0.25")]);
    assert_eq!(world.default_zone().light([1, 8, 1]), 0.25);
    assert_goes_on(world);
}

#[test]
fn a_new_zone_is_generated_and_a_renamed_one_keeps_its_life() {
    let barn = "[zone.barn]\nsize = [4, 4, 4]\nground = ['stone']\nplace = [{ prop = 'hare', count = 2 }]\n[zone.acre]\nwas = ['pond']";
    let world = farm_under(&[("[zone.pond]", barn)]);
    let in_zone = |world: &World, zone| {
        world
            .props()
            .filter(|it| it.zone() == zone)
            .map(|it| (it.id(), it.position()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (in_zone(&world, "barn").len(), in_zone(&world, "acre")),
        (2, in_zone(&farm(), "pond"))
    );
    assert_goes_on(world);
}
