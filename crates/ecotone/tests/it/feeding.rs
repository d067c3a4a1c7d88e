//! Grazing and scavenging.

use ecotone::{Cause, EventKind};

use crate::support::*;

fn grazing(hare: &str) -> String {
    format!(
        "[prop.clover]
        category = 'plants'
        movement = 'static'
        size = 0.2
        inventory.energy = {{ start = 8, max = 8, rate = 0.05 }}
        [prop.hare]
        movement = 'walk'
        size = 0.5
        speed = 2
        sight = 14
        inventory.energy = {{ start = 20, max = 60, rate = -0.01 }}
        {hare}
        "
    )
}

fn first_food(world: &mut ecotone::World, duration: &str) -> Option<ecotone::PropId> {
    let meals = collect(world, duration, |event| match event.kind() {
        EventKind::Ate { food, .. } => Some(food),
        _ => None,
    });
    meals.first().map(|meal| meal.1)
}

#[test]
fn a_diet_names_props_categories_or_resources() {
    for diet in ["clover", "plants", "energy"] {
        let mut world = on_field(&grazing(&format!("diet = ['{diet}']")));
        let (hare, clover) =
            (put(&mut world, "hare", [5, 1, 5]), put(&mut world, "clover", [15, 1, 5]));
        assert_eq!(first_food(&mut world, "4s"), None, "{diet}: it has to walk there first");
        assert_eq!(first_food(&mut world, "3s"), Some(clover), "{diet}");
        assert!(energy(&world, hare) > 25 * UNIT, "{diet}: a bite is a tenth of its 60");
    }
}

#[test]
fn a_grazed_plant_stands_keeps_its_reserve_and_regrows() {
    let tables =
        grazing("diet = ['clover']\ngrowth.after = '3s'").replace("0.05", "0.05, reserve = 1");
    let mut world = on_field(&tables);
    let clover = put(&mut world, "clover", [5, 1, 5]);
    put(&mut world, "hare", [5, 1, 5]);
    let mut least = i64::MAX;
    watch(&mut world, "3m", |world| least = least.min(energy(world, clover)));
    assert!((UNIT..3 * UNIT).contains(&least), "{least}");
    assert_eq!(energy(&world, clover), 8 * UNIT);
}

#[test]
fn feeding_starts_when_hungry_and_ends_when_full() {
    let tables = grazing("diet = { eats = ['clover'], hungry = 0.25, full = 0.5, bite = 1 }");
    let mut world =
        world(&field(&tables.replace("-0.01", "-0.1"), "{ prop = 'clover', count = 800 }"));
    let hare = put(&mut world, "hare", [20, 1, 20]);
    assert_eq!(first_food(&mut world, "49s"), None, "20 of 60 is not yet hungry");
    let mut most = 0;
    watch(&mut world, "2m", |world| most = most.max(energy(world, hare)));
    assert!((30 * UNIT..=31 * UNIT).contains(&most), "{most}");
}

#[test]
fn it_walks_round_a_wall_to_its_food() {
    let map = "..#.. ..#.. ..#.. ..#.. ..#.. .....";
    let mut world = on_map(&grazing("diet = ['clover']"), map);
    let (hare, clover) = (put(&mut world, "hare", [1, 1, 0]), put(&mut world, "clover", [3, 1, 0]));
    let mut furthest: f32 = 0.0;
    watch(&mut world, "8s", |world| furthest = furthest.max(position(world, hare)[2]));
    assert!(furthest >= 5.0);
    assert!(energy(&world, clover) < 4 * UNIT);
}

#[test]
fn food_that_is_fenced_off_or_across_water_is_passed_over_for_farther_food() {
    for map in ["###......... #.#......... ###.........", "..~......... ..~......... ..~........."]
    {
        let mut world = on_map(&grazing("diet = ['clover']"), map);
        put(&mut world, "hare", [3, 1, 1]);
        put(&mut world, "clover", [1, 1, 1]);
        let farther = put(&mut world, "clover", [11, 1, 1]);
        assert_eq!(first_food(&mut world, "5s"), Some(farther), "{map}");
    }
}

#[test]
fn food_with_a_volume_is_eaten_from_beside_it() {
    let bulky = "size = 3\nvolume = [{ from = [-1, 0, -1], to = [1, 2, 1] }]";
    let mut world = on_field(&grazing("diet = ['clover']").replace("size = 0.2", bulky));
    let (hare, bush) = (put(&mut world, "hare", [5, 1, 5]), put(&mut world, "clover", [12, 1, 5]));
    assert_eq!(first_food(&mut world, "3.2s"), Some(bush));
    assert_eq!(voxel(position(&world, hare)), [10, 1, 5]);
}

#[test]
fn remains_are_eaten_up() {
    let carcass =
        "[prop.carcass]\nmovement = 'dynamic'\nsize = 1\ninventory.energy = { start = 10 }";
    let mut world = on_field(&(grazing("diet = ['carcass']") + carcass));
    put(&mut world, "hare", [5, 1, 5]);
    put(&mut world, "carcass", [8, 1, 5]);
    run(&mut world, "5s");
    assert_eq!(deaths(&world, "carcass", Cause::Eaten), 1);
    assert_eq!(eaten(&world, "hare", "carcass"), (10 * UNIT).into());
}

#[test]
fn it_seeks_the_food_that_has_what_it_lacks() {
    let thirsty = "inventory.water = { start = 1, max = 10 }\ndiet = ['clover', 'spring']";
    let spring = "[resource.water]\n[prop.spring]\nmovement = 'static'\nsize = 1\n\
                  inventory.water = { start = 50, rate = 1 }";
    let mut world = on_field(&(grazing(thirsty).replace("start = 20", "start = 60") + spring));
    let hare = put(&mut world, "hare", [5, 1, 5]);
    put(&mut world, "clover", [6, 1, 5]);
    put(&mut world, "spring", [12, 1, 5]);
    run(&mut world, "15s");
    assert_eq!((held(&world, hare, "water"), eaten(&world, "hare", "clover")), (10 * UNIT, 0));
}

#[test]
fn one_that_switches_passes_over_nearer_food_for_commoner() {
    for (switching, takes_the_rare_one) in [(0, true), (1, false)] {
        let hare = format!("diet = {{ eats = ['plants'], switching = {switching} }}");
        let mut world = on_field(&(grazing(&hare) + "[prop.orchid]\nextends = 'clover'"));
        put(&mut world, "hare", [5, 1, 5]);
        let orchid = put(&mut world, "orchid", [7, 1, 5]);
        (10..13).for_each(|z| _ = put(&mut world, "clover", [5, 1, z]));
        assert_eq!(first_food(&mut world, "5s").unwrap() == orchid, takes_the_rare_one);
    }
}
