//! Each field reaches the catalog, and each default is what the reference says.

use ecotone_core::{Span, Voxel, VoxelBox};
use ecotone_pack::catalog::{Behaviour::*, Diet, Holding, Movement};
use ecotone_pack::{Catalog, load_text};

use crate::support::*;

#[test]
fn two_fields_make_a_prop() {
    let catalog = catalog("[prop.deer]\nmovement = \"walk\"\nsize = 1.25");
    let deer = prop(&catalog, "deer");
    assert_eq!((catalog.name.as_str(), catalog.start), ("pack", None));
    assert_eq!(
        (deer.movement, deer.height, deer.speed, deer.sprint),
        (Movement::Walk, 2, 3.5, 3.5)
    );
    assert_eq!((deer.sight, deer.climb, deer.drop, deer.wade), (10.0, 1, 3, 0));
    let brain = &deer.brain;
    assert_eq!((brain.think, brain.wary, brain.roam, brain.follow), (10, 10.0, 6.0, 3.0));
    assert_eq!((brain.rest, &brain.behaviours[..]), (Span::new(20, 80), &[Wander][..]));
    assert!(deer.inventory.is_empty() && deer.growth.is_none() && deer.reproduction.is_none());
}

#[test]
fn the_body_and_the_brain_read_as_written() {
    let catalog = catalog(
        r#"[prop.elk]
        movement = "walk"
        size = 4
        height = 3.0
        sprint = 9
        sight = 20
        climb = 2
        drop = 5
        wade = 1
        brain = { behaviours = [], think = "1 s", wary = 7, roam = 8, rest = "2s", follow = 1 }"#,
    );
    let elk = prop(&catalog, "elk");
    assert_eq!((elk.height, elk.speed, elk.sprint, elk.sight), (3, 6.0, 9.0, 20.0));
    assert_eq!((elk.climb, elk.drop, elk.wade), (2, 5, 1));
    let brain = &elk.brain;
    assert_eq!((brain.think, brain.wary, brain.roam, brain.follow), (20, 7.0, 8.0, 1.0));
    assert_eq!((brain.rest, brain.behaviours.len()), (Span::exactly(40), 0));
}

#[test]
fn amounts_are_millionths_and_start_and_max_stand_in_for_each_other() {
    let inventory =
        "inventory = { b = { max = 2.5, reserve = 1 }, a = { start = 3, rate = -0.15 } }";
    let catalog = catalog(&format!("[resource.a]\n[resource.b]\n{ROCK}{inventory}"));
    let holding = |name, full, rate, reserve| {
        let resource = catalog.resources.find(name).unwrap();
        Holding { resource, start: full, max: full, rate, reserve, needs_light: true }
    };
    let expected = [holding("a", 3_000_000, -7500, 0), holding("b", 2_500_000, 0, 1_000_000)];
    assert_eq!(prop(&catalog, "rock").inventory, expected);
}

fn diet(catalog: &Catalog, name: &str) -> Diet {
    prop(catalog, name).diet.clone().unwrap()
}

fn foods(catalog: &Catalog, name: &str) -> Vec<String> {
    let foods = diet(catalog, name).foods.into_iter().map(|food| {
        let resources: Vec<_> =
            food.resources.iter().map(|&it| catalog.resources.name(it)).collect();
        format!("{}:{}", catalog.props.name(food.prop), resources.join("+"))
    });
    foods.collect()
}

#[test]
fn a_diet_has_defaults_and_takes_settings() {
    let defaults = diet(&catalog(WEB), "sow");
    let foods = defaults.foods.clone();
    let (hungry, full, bite, chew, switching) = (0.7, 0.95, None, 10, 0.0);
    let (chase, success, recover, digest, leaves) = (600, 0.8, 100, 0, 0.0);
    let expected = Diet {
        foods,
        hungry,
        full,
        bite,
        chew,
        switching,
        chase,
        success,
        recover,
        digest,
        leaves,
    };
    assert_eq!(defaults, expected);

    let set = r#"prop.sow.diet={ hungry = 0.1, full = 0.2, bite = 3, chew = "1s", switching = 0.3, chase = "2s", success = 0.4, recover = "3s", digest = "4s", leaves = 0.5 }"#;
    let it = diet(&clean(web_with(&[set])), "sow");
    assert_eq!(
        [it.hungry, it.full, it.switching, it.success, it.leaves],
        [0.1, 0.2, 0.3, 0.4, 0.5]
    );
    assert_eq!(
        (it.bite, [it.chew, it.chase, it.recover, it.digest]),
        (Some(3_000_000), [20, 40, 60, 80])
    );
}

#[test]
fn the_default_of_hungry_or_full_gives_way_to_the_other() {
    let catalog = clean(web_with(&["prop.sow.diet.hungry=1", "prop.boar.diet.full=0.5"]));
    assert_eq!((diet(&catalog, "sow").full, diet(&catalog, "boar").hungry), (1.0, 0.5));
}

#[test]
fn a_named_prop_passes_all_shared_resources_and_a_named_resource_only_itself() {
    let salty = "prop.vole.inventory.salt={ start = 0, max = 1 }";
    assert_eq!(foods(&clean(web_with(&[salty])), "sow"), ["herb:energy+salt"]);
    // Neither its own species nor the bigger stoat.
    let catalog = clean(web_with(&[salty, "prop.vole.diet=energy"]));
    assert_eq!(foods(&catalog, "sow"), ["herb:energy", "remains:energy"]);
}

#[test]
fn only_smaller_creatures_are_food_and_they_know_their_predators() {
    let catalog = clean(web_with(&["prop.stoat.size=0.4"]));
    assert_eq!(foods(&catalog, "stoat"), ["pup:energy", "remains:energy"]);
    assert_eq!(names(&catalog, &prop(&catalog, "pup").predators), ["stoat"]);
    assert!(prop(&catalog, "sow").predators.is_empty());
}

#[test]
fn prey_flees_a_hunter_that_would_gain_nothing() {
    let catalog = catalog(&format!("{WEB}[prop.dog]\nmovement = 'walk'\nsize = 1\ndiet = 'stoat'"));
    assert!(foods(&catalog, "dog").is_empty());
    assert_eq!(prop(&catalog, "stoat").brain.behaviours, [Flee, Feed, Hunt, Wander]);
}

#[test]
fn a_brain_follows_from_what_the_prop_is() {
    let catalog = catalog(WEB);
    let behaviours = |name| prop(&catalog, name).brain.behaviours.clone();
    assert_eq!(behaviours("pup"), [Flee, Feed, FollowParent, Wander]);
    assert_eq!(behaviours("sow"), [Flee, Feed, Mate, Wander]);
    assert_eq!(behaviours("boar"), [Flee, Feed, KeepTerritory, Wander]);
    assert_eq!(behaviours("stoat"), [Feed, Hunt, Wander]);
    assert_eq!(behaviours("herb"), []);
    assert_eq!(prop(&catalog, "stoat").brain.wary, 14.0);
}

#[test]
fn reproduction_has_defaults() {
    let catalog = catalog(WEB);
    let stoat = prop(&catalog, "stoat").reproduction.as_ref().unwrap();
    assert_eq!(stoat.offspring, [(catalog.props.find("stoat").unwrap(), 1.0)]);
    assert_eq!((stoat.litter, stoat.range, stoat.keep), (Span::exactly(1), 4.0, 0.2));
    assert_eq!((&stoat.mates, stoat.every), (&None, Span::exactly(6000)));
    let herb = prop(&catalog, "herb").reproduction.as_ref().unwrap();
    assert_eq!(herb.every, Span::exactly(1200));
}

#[test]
fn a_sexual_male_and_mode_none_bear_nothing() {
    let sets = ["prop.boar.reproduction.mode=sexual", "prop.stoat.reproduction.mode=none"];
    let catalog = clean(web_with(&sets));
    assert!(prop(&catalog, "boar").reproduction.is_none());
    assert!(prop(&catalog, "stoat").reproduction.is_none());
}

#[test]
fn mates_are_by_default_the_grown_of_the_species_and_never_of_its_own_sex() {
    let mates = |text: &str| {
        let catalog = catalog(text);
        let mates = prop(&catalog, "sow").reproduction.as_ref().unwrap().mates.as_ref().unwrap();
        names(&catalog, mates).join(" ")
    };
    assert_eq!(mates(&web_where("mode = \"sexual\", mates = [\"boar\"], ", "")), "boar");
    assert_eq!(mates(&web_where("[\"boar\"]", "[\"voles\"]")), "boar pup");
}

#[test]
fn crowds_are_of_the_species_and_a_dormant_seed_does_not_count_seeds() {
    let catalog = catalog(WEB);
    let crowding = prop(&catalog, "herb").reproduction.as_ref().unwrap().crowding.as_ref().unwrap();
    assert_eq!(
        (names(&catalog, &crowding.of), crowding.limit, crowding.radius),
        (vec!["herb", "seed"], 4, 2.0)
    );
    let dormant = prop(&catalog, "seed").growth.as_ref().unwrap().dormant.as_ref().unwrap();
    assert_eq!((names(&catalog, &dormant.crowding.of), dormant.patience), (vec!["herb"], 72_000));
}

#[test]
fn rivals_have_a_territory_and_are_not_of_the_other_sex() {
    let catalog = clean(web_with(&["prop.sow.territory=3", "prop.pup.territory=1"]));
    let territory = prop(&catalog, "boar").territory.as_ref().unwrap();
    assert_eq!((territory.radius, names(&catalog, &territory.rivals)), (5.0, vec!["boar", "pup"]));
}

#[test]
fn shelter_is_given_by_static_props_only() {
    let catalog = clean(web_with(&["prop.vole.shelter.near=['plants', 'remains']"]));
    let shelter = prop(&catalog, "sow").shelter.as_ref().unwrap();
    assert_eq!((names(&catalog, &shelter.near), shelter.radius), (vec!["herb"], 1.5));
}

#[test]
fn weights_come_from_a_table_or_from_repeats() {
    let into = |set: &str| {
        let catalog = load_text(&web_where("{ sow = 3, boar = 1 }", set)).unwrap().catalog;
        let into = &prop(&catalog, "pup").growth.as_ref().unwrap().into;
        format!(
            "{:?}",
            into.iter().map(|&(id, it)| (catalog.props.name(id), it)).collect::<Vec<_>>()
        )
    };
    assert_eq!(into("{ sow = 3, boar = 0.5, pup = 0 }"), r#"[("boar", 0.5), ("sow", 3.0)]"#);
    assert_eq!(into("['sow', 'boar', 'prop.sow']"), r#"[("sow", 2.0), ("boar", 1.0)]"#);
}

#[test]
fn a_range_has_three_spellings() {
    let with = |litter| catalog(&web_where("[1, 3]", litter));
    assert_eq!(with("{ min = 1, max = 3.0 }"), with("[1, 3]"));
    assert_eq!(with("2"), with("[2, 2]"));
    assert_ne!(with("2"), with("[1, 3]"));
}

#[test]
fn a_volume_takes_its_corners_in_any_order() {
    let expected = VoxelBox { min: Voxel::new(0, 0, 0), max: Voxel::new(1, 1, 0) };
    assert_eq!(prop(&catalog(WEB), "boulder").volume, [expected]);
}

#[test]
fn a_scenario_runs_in_the_start_zone_and_an_abstract_prop_stands_for_its_descendants() {
    let catalog = catalog(WEB);
    let (_, scenario) = catalog.scenarios.iter().next().unwrap();
    assert_eq!(
        (catalog.zones.name(scenario.zone), scenario.duration, scenario.seeds),
        ("dale", 6000, 1)
    );
    let it = &scenario.expect[0];
    assert_eq!((&*it.label, names(&catalog, &it.props)), ("vole", vec!["boar", "pup", "sow"]));
    assert_eq!(
        (it.count, it.born, it.died),
        (Some(Span::new(1, u64::MAX)), Some(Span::new(2, 9)), None)
    );
}

#[test]
fn saves_find_a_row_by_its_former_name_and_games_find_their_data() {
    let loaded = load_text(WEB).unwrap();
    let props = &loaded.catalog.props;
    assert_eq!(
        (props.find("male_vole"), props.find_saved("male_vole")),
        (None, props.find("boar"))
    );
    assert_eq!(loaded.game["prop"]["boulder"]["loot"]["gold"], 2);
}

#[test]
fn the_order_of_rows_changes_nothing() {
    let mut sections: Vec<_> = WEB.split("\n\n").collect();
    sections.reverse();
    assert_eq!(catalog(&sections.join("\n\n")), catalog(WEB));
}
