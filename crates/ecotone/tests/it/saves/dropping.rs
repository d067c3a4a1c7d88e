//! Loading a save that needs rows which are gone.

use ecotone::{ErrorKind, World};

use super::farm::*;
use crate::support::*;

/// Renamed without `was`, the old rows are gone.
const RENAMES: [(&str, &str); 5] =
    [("clover", "vetch"), ("gate", "hatch"), ("salt", "sugar"), ("dirt", "loam"), ("pond", "pool")];

fn dropping(changes: &[(&str, &str)]) -> World {
    let builder = builder(&farm_with(changes));
    let load = || builder.clone().drop_missing(true).load_bytes(&farm().save_bytes()).unwrap();
    assert_sound(load(), &builder);
    load()
}

#[test]
fn the_refusal_names_all_that_is_gone() {
    let pack = farm_with(&[&RENAMES[..], &[("doze", "nap")]].concat());
    let error = World::builder(&pack).load_bytes(&farm().save_bytes()).unwrap_err();
    let gone = [
        "behaviour.doze",
        "material.dirt",
        "prop.clover",
        "prop.gate",
        "resource.salt",
        "zone.pond",
    ];
    assert_eq!(
        (error.kind(), error.missing_rows()),
        (ErrorKind::Save, &gone.map(String::from)[..])
    );
    assert!(
        error.to_string().contains("`prop.gate`, `resource.salt` and `zone.pond`, which"),
        "{error}"
    );
}

#[test]
fn dropped_props_go_with_what_they_held_and_the_others_stay() {
    for name in ["clover", "hare", "gate", "ball", "carp", "warden"] {
        let (before, world) = (farm(), dropping(&[(name, "other")]));
        let others: Census = survey(&before).into_iter().filter(|prop| prop.1 != name).collect();
        assert_eq!(survey(&world), others, "{name}");
        assert!(world.notices().any(|it| it.starts_with(&format!("dropped `prop.{name}`"))));
        let energy = |world: &World| world.ledger().next().map(|it| it.lost + it.held);
        assert_eq!(energy(&world), energy(&before));
    }
}

#[test]
fn a_dropped_resource_leaves_the_inventories() {
    let world =
        dropping(&[("[resource.salt]", ""), ("inventory.salt = { start = 5, max = 9 }", "")]);
    let mut expected = survey(&farm());
    expected.iter_mut().for_each(|prop| prop.4.retain(|holding| holding.0 != "salt"));
    assert_eq!(survey(&world), expected);
}

#[test]
fn a_dropped_material_gives_way_to_the_deepest_of_its_zone() {
    let (before, world) = (farm(), dropping(&[("dirt", "loam")]));
    for (zone, heir) in [("field", "loam"), ("pond", "stone")] {
        let expected = voxels(&before, zone).into_iter().map(|it| it.replace("dirt", heir));
        assert!(voxels(&world, zone).into_iter().eq(expected), "{zone}");
    }
}

#[test]
fn a_dropped_zone_takes_its_props_out_of_the_books() {
    let world = dropping(&[("field", "acre"), ("{ prop = \"hare\", count = 5 },", "")]);
    assert_eq!((count(&world, "hare").count, count(&world, "hare").placed), (1, 1));
    assert_eq!(count(&world, "carp").count, 2);
    dropping(&RENAMES);
}

#[test]
fn of_two_zones_that_became_one_the_second_counts_as_gone() {
    let pack = pack(
        "[material.stone]\n[zone.all]\nwas = ['field', 'pond']\nsize = [4, 4, 4]\nground = ['dirt']",
    );
    let (builder, save) = (World::builder(&pack).threads(1), farm().save_bytes());
    assert!(builder.load_bytes(&save).unwrap_err().missing_rows().contains(&"zone.pond".into()));
    let world = builder.clone().drop_missing(true).load_bytes(&save).unwrap();
    assert_eq!((world.props().count(), voxels(&world, "all")), (0, voxels(&farm(), "field")));
    assert_sound(world, &builder);
}

#[test]
fn walkers_keep_their_routes_when_a_behaviour_is_dropped() {
    let builder = World::builder(&farm_with(&[("doze", "nap")])).drop_missing(true);
    let (before, world) = (farm(), builder.load_bytes(&farm().save_bytes()).unwrap());
    assert!(world.props().map(|it| it.heading()).eq(before.props().map(|it| it.heading())));
    assert_eq!(world.prop_named("lead").unwrap().behaviour(), Some("order"));
}
