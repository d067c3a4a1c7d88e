//! Day and night.

use ecotone::{Verifier, WorldBuilder};

use super::*;

const FERN: &str = "[prop.fern]\nmovement = 'static'\nsize = 1\ninventory.energy = { start = 0, max = 9000, rate = 1 }\n";

fn with_day(tables: &str, day: &str) -> World {
    world(&format!("{}day = {{ {day} }}", field(tables, "")))
}

#[test]
fn doubling_the_days_length_leaves_a_days_mean_production_the_same() {
    let [short, long] = [("8m", 480.0), ("16m", 960.0)].map(|(length, seconds)| {
        let mut world = with_day(FERN, &format!("length = '{length}', night = 0"));
        let fern = put(&mut world, "fern", [1, 1, 1]);
        run(&mut world, length);
        assert_books_close(&world);
        energy(&world, fern) as f64 / UNIT as f64 / seconds
    });
    assert!((short - long).abs() < 1e-4 && (short - 0.5).abs() < 1e-3, "{short} and {long}");
}

#[test]
fn the_light_follows_the_hour() {
    let mut world = with_day(FERN, "length = '24m', start = 0");
    let mut seen = Vec::new();
    for _ in 0..4 {
        let zone = world.default_zone();
        seen.push((zone.hour().unwrap(), (zone.light([1, 1, 1]) * 100.0).round()));
        run(&mut world, "6m");
    }
    assert_eq!(seen, [(0.0, 2.0), (6.0, 57.0), (12.0, 100.0), (18.0, 45.0)]);
}

#[test]
fn at_night_a_creature_sees_less_far() {
    for (start, flees) in [(12, true), (0, false)] {
        let mut world = with_day(
            &format!(
                "{HERO}[prop.hare]\nmovement = 'walk'\nsize = 0.5\nfears = 'hero'\nbrain.behaviours = ['flee']"
            ),
            &format!("length = '1h', start = {start}"),
        );
        let (hero, hare) =
            (put(&mut world, "hero", [9, 1, 9]), put(&mut world, "hare", [17, 1, 9]));
        steer(&mut world, hero, [9.5, 1.0, 9.5]);
        run(&mut world, "0.6s");
        assert_eq!(world.prop(hare).unwrap().behaviour().is_some(), flees);
    }
}

#[test]
fn a_creature_sleeps_outside_its_hours_and_a_day_survives_saves() {
    let tables = format!(
        "{FERN}[prop.owl]\nmovement = 'walk'\nsize = 0.5\nactive = {{ from = 20, to = 5 }}"
    );
    let text = format!(
        "{}day.length = '48s'",
        field(&tables, "{ prop = 'owl', count = 1 }, { prop = 'fern', count = 3 }")
    );
    let mut run =
        Verifier::new(&World::builder(&pack(&text)).threads(1), WorldBuilder::build, 7).unwrap();
    for _ in 0..960 {
        run.step().unwrap();
        let (hour, owl) = (
            run.world().default_zone().hour().unwrap(),
            run.world().props_of("owl").unwrap().next().unwrap(),
        );
        if (8.5..20.0).contains(&hour) || (5.5..8.0).contains(&hour) {
            assert_eq!(owl.behaviour(), Some("sleep"), "{hour}");
        } else if !(5.0..20.5).contains(&hour) {
            assert_eq!(owl.behaviour(), Some("wander"), "{hour}");
        }
    }
}
