//! Worlds that players cannot empty, and that start settled.

use ecotone::{Cause, EventKind, Which};
use ecotone_lab::Run;

use super::*;

const POND: &str = "[prop.perch]\nmovement = 'swim'\nsize = 0.4\ngrowth.after = ['8m', '12m']\n\
    reproduction = { every = '4m', crowding = { limit = 30, radius = 90 } }\n";

const ZONE: &str = "[zone.pond]\nsize = [40, 8, 40]\nsea_level = 7\nground = ['dirt']\nplace = [{ prop = 'perch', count = 30 }]\n";

#[test]
fn a_steady_catch_wipes_a_species_out_unless_it_is_restocked() {
    let scenario = "[scenario.fishing]\nfor = '20m'\nexpect = [{ prop = 'perch', count = { min = 1 } }]\n\
                    commands = [{ time = '1m', every = '1m', do = 'remove', all = 'perch', most = 8 }]";
    for seed in 1..=soak_or(20, 2) {
        for (restock, lasts) in [("", false), ("restock.below = 15", true)] {
            let scenario =
                pack(&format!("{POND}{restock}\n{ZONE}{scenario}")).scenario("fishing").unwrap();
            let mut run = Run::new(&scenario, seed).unwrap();
            while !run.is_over() {
                run.step().unwrap();
            }
            let perch = count(run.world(), "perch");
            assert_eq!((run.outcome().passed(), perch.restocked > 30), (lasts, lasts), "{perch:?}");
            assert_eq!(perch.placed, 30 + perch.restocked);
            assert_books_close(run.world());
        }
    }
}

#[test]
fn newcomers_arrive_out_of_sight_and_only_where_the_species_belongs() {
    let mut world = world(&format!(
        "[pack]\nname = 'p'\nstart = 'pond'\n{POND}restock = {{ below = 40, every = '1s' }}\n{ZONE}\
         [zone.moat]\nextends = 'pond'\nplace = []\n[prop.diver]\nmovement = 'swim'\nsize = 1.8\nsight = 22"
    ));
    let diver = put(&mut world, "diver", [12, 3, 12]);
    steer(&mut world, diver, [12.0, 3.0, 12.0]);
    world.apply(&Command::remove(Which::all("perch"))).unwrap();
    let is_newcomer = |event: &ecotone::Event| {
        matches!(event.kind(), EventKind::Placed { .. }) && event.name() == "perch"
    };
    let arrivals = collect(&mut world, "1m", |it| {
        is_newcomer(&it).then(|| (it.position(), it.zone() == "pond"))
    });
    assert!(arrivals.len() >= 30 && count(&world, "perch").count <= 41);
    assert!(
        arrivals
            .iter()
            .all(|&(_, (at, is_pond))| is_pond && distance(at, [12.0, 3.0, 12.0]) > 22.0)
    );
}

#[test]
fn the_immortal_are_spared_and_that_is_counted() {
    let mut world = on_field(
        "[prop.hen]\nmovement = 'walk'\nsize = 0.4\nspeed = 0\nimmortal = true\nhealth = 5\ngrowth.after = '10s'\n\
         inventory.energy = { start = 4, rate = -1 }\n\
         [prop.fox]\nmovement = 'walk'\nsize = 1\ndiet = { eats = ['hen'], success = 1 }\ninventory.energy = { start = 1, max = 90 }",
    );
    let hen = put(&mut world, "hen", [9, 1, 9]);
    run(&mut world, "21s");
    assert_eq!(count(&world, "hen").spared, 2 + 5);
    assert_refused(&mut world, Command::remove(hen), "immortal");
    world.apply(&Command::remove(Which::everything())).unwrap();
    world.apply(&Command::damage(hen, 99.0)).unwrap();
    assert_eq!((count(&world, "hen").spared, health(&world, hen)), (9, 1.0));
    put(&mut world, "fox", [10, 1, 9]);
    run(&mut world, "20s");
    assert!(count(&world, "hen").spared > 9 + 7 && count(&world, "hen").died.is_empty());
    assert_eq!(deaths(&world, "hen", Cause::Eaten), 0);
    assert_books_close(&world);
}

#[test]
fn a_warmed_up_zone_starts_as_it_would_have_been_by_then() {
    let tables = "[prop.moss]\nmovement = 'static'\nsize = 0.1\ninventory.energy = { start = 1, max = 5, rate = 0.1 }\n\
        growth.after = ['1m', '2m']\nreproduction = { every = '20s', crowding = { limit = 3, radius = 2 } }\n\
        [prop.snail]\nmovement = 'walk'\nsize = 0.2\ndiet = ['moss']\ninventory.energy = { start = 5, max = 9, rate = -0.02 }";
    let text = field(tables, "{ prop = 'moss', count = 10 }, { prop = 'snail', count = 5 }");
    let (mut cold, mut warm) = (world(&text), world(&format!("{text}warm_up = '5m'")));
    run(&mut cold, "5m");
    let moss = count(&warm, "moss");
    assert!(warm.tick() == 0 && moss.placed > 100 && moss.born == 0 && warm.meals().count() == 0);
    assert_books_close(&warm);
    warm = World::load_bytes(&warm.save_bytes()).unwrap();
    let state =
        |world: &World| Vec::from_iter(world.props().map(|it| format!("{it:?} {}", it.age())));
    for world in [&mut cold, &mut warm] {
        run(world, "30s");
    }
    assert_eq!(state(&warm), state(&cold));
    assert_books_close(&warm);
}
