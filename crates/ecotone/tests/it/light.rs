//! Plants and their light, ceilings, and water.

use ecotone::{Brush, Cause, Command, World};

use crate::support::*;

/// Land at x < 20, and beyond it a sea 20 m deep.
fn coast(zone: &str) -> World {
    let mut world = world(&format!(
        "[prop.weed]
        movement = 'static'
        size = 1
        inventory.energy = {{ start = 0, max = 1000, rate = 1 }}
        [prop.fungus]
        extends = 'weed'
        inventory.energy.needs_light = false
        [zone.coast]
        size = [60, 30, 40]
        sea_level = 21
        ground = ['dirt']
        water = {{ color = '#102030', visibility = 7, drift = 0.5 }}
        {zone}"
    ));
    fill(&mut world, "dirt", [0, 0, 0], [19, 21, 39]);
    world
}

fn made_in_ten_seconds<const N: usize>(world: &mut World, ids: [ecotone::PropId; N]) -> [i64; N] {
    let before = ids.map(|id| energy(world, id));
    run(world, "10s");
    std::array::from_fn(|i| energy(world, ids[i]) - before[i])
}

#[test]
fn plants_produce_in_proportion_to_their_light_unless_their_row_says_otherwise() {
    for (zone, expected) in [("", [10, 5, 10]), ("sunlight = 0", [0, 0, 10])] {
        let mut world = coast(zone);
        let ids = [("weed", [5, 22, 5]), ("weed", [40, 1, 5]), ("fungus", [40, 1, 9])];
        let ids = ids.map(|(prop, at)| put(&mut world, prop, at));
        assert_eq!(made_in_ten_seconds(&mut world, ids), expected.map(|units| units * UNIT));
    }
}

#[test]
fn a_roof_shades_a_plant_until_it_is_taken_away() {
    let mut world = coast("");
    let weed = [put(&mut world, "weed", [5, 22, 20])];
    fill(&mut world, "dirt", [0, 26, 0], [19, 26, 39]);
    assert_eq!(made_in_ten_seconds(&mut world, weed), [0]);
    fill(&mut world, "air", [8, 26, 20], [8, 26, 20]);
    let [dim] = made_in_ten_seconds(&mut world, weed);
    let light = world.default_zone().light([5, 22, 20]);
    assert!(
        light > 0.0 && light < 1.0 && (dim as f32 / 1e7 - light).abs() < 1e-4,
        "{dim} in {light}"
    );
    (0..2).for_each(|_| _ = world.apply(&Command::undo()).unwrap());
    assert_eq!(made_in_ten_seconds(&mut world, weed), [10 * UNIT]);
    assert_books_close(&world);
}

#[test]
fn digging_beside_the_sea_floods_a_sealed_room_and_undo_dries_it() {
    let mut world = coast("");
    fill(&mut world, "air", [5, 5, 5], [16, 8, 9]);
    assert_eq!(world.default_zone().water([6, 6, 6]), None);
    world.apply(&Command::brush(Brush::remove(), [18, 6, 7], 2.5)).unwrap();
    let water = world.default_zone().water([6, 6, 6]).unwrap();
    assert_eq!(water.color, [0x10, 0x20, 0x30]);
    assert!((water.visibility - 7.0).abs() < 1e-3 && (water.drift - 0.5).abs() < 1e-3);
    world.apply(&Command::undo()).unwrap();
    assert_eq!(world.default_zone().material([6, 6, 6]), Some("air"));
}

#[test]
fn what_lives_on_ceilings_seeds_there_and_dies_with_them() {
    let mut world = world(
        "[prop.moss]
        movement = 'static'
        size = 0.3
        growth.after = '1h'
        reproduction = { mode = 'asexual', every = '2s', range = 3 }
        [zone.cave]
        size = [6, 8, 6]
        ground = ['dirt', 'air', 'air', 'air', 'dirt']
        habitats = [{ prop = 'moss', count = 2, where = 'ceiling' }]",
    );
    run(&mut world, "1m");
    assert!(count(&world, "moss").born >= 34);
    assert!(world.props().all(|moss| moss.hangs() && moss.position()[1] == 3.0));
    fill(&mut world, "air", [0, 4, 0], [2, 4, 5]);
    assert_eq!(deaths(&world, "moss", Cause::Uprooted), 18);
}
