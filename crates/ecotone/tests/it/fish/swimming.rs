//! Gaits, speeds, depths and errands.

use std::collections::HashMap;

use ecotone::{Command, EventKind, Gait};

use super::*;

/// The share of its time that ten fish spend in each gait.
fn gait_shares(swim: &str) -> HashMap<Gait, f32> {
    let place = "place = [{ prop = 'sardine', count = 10 }]";
    let mut world = world(&tank(&format!("{SARDINE}{swim}"), [200, 40, 200], place));
    let mut shares = HashMap::new();
    watch(&mut world, "5m", |world| {
        for fish in world.props() {
            *shares.entry(fish.swimming().unwrap().gait).or_insert(0.0) += 1.0 / 60_000.0;
        }
    });
    shares
}

#[test]
fn a_species_beats_glides_hovers_darts_and_turns_in_its_own_proportions() {
    let even = gait_shares("swim.gaits = { cruise = 4, glide = 2, hover = 2, dart = 1, turn = 1 }");
    for (gait, share) in [
        (Gait::Cruise, 0.4),
        (Gait::Glide, 0.2),
        (Gait::Hover, 0.2),
        (Gait::Dart, 0.1),
        (Gait::Turn, 0.1),
    ] {
        assert!((even[&gait] / share - 1.0).abs() < 0.45, "{even:?}");
    }
    let plain = gait_shares("swim.gaits = { glide = 0, hover = 0, dart = 0, turn = 0 }");
    assert!(plain[&Gait::Cruise] > 0.97 && !plain.contains_key(&Gait::Dart), "{plain:?}");
}

#[test]
fn its_speed_is_never_constant_and_its_tail_beats_unless_it_glides() {
    let mut world = in_tank(SARDINE);
    let fish = put(&mut world, "sardine", [20, 8, 20]);
    let mut history = Vec::new();
    watch(&mut world, "2m", |world| history.push(world.prop(fish).unwrap().swimming().unwrap()));
    let mean = history.iter().map(|it| it.speed).sum::<f32>() / history.len() as f32;
    assert!((0.6..1.1).contains(&mean), "{mean}");
    assert!(history.windows(4).all(|run| run.iter().any(|it| it.speed != run[0].speed)));
    for pair in history.windows(2) {
        assert!((0.0..1.0).contains(&pair[1].tail));
        assert_eq!(pair[1].tail == pair[0].tail, pair[1].gait == Gait::Glide, "{pair:?}");
    }
}

#[test]
fn its_top_speed_is_ten_lengths_a_second_and_tires_it_within_seconds() {
    let tables = format!(
        "{SARDINE}inventory.energy.start = 1\n[prop.pike]\nmovement = 'swim'\nsize = 1\nspeed = 1.6\nsprint = 1.6\n\
         diet = {{ eats = ['sardine'], success = 0, recover = '0s' }}\ninventory.energy = {{ start = 1, max = 9 }}"
    );
    let mut world = world(&tank(
        &tables.replace("sight = 4", "sight = 30\nfield_of_view = 360"),
        [200, 16, 200],
        "",
    ));
    let fish = put(&mut world, "sardine", [100, 8, 100]);
    put(&mut world, "pike", [100, 8, 96]);
    let mut speeds = Vec::new();
    watch(&mut world, "8s", |world| speeds.push(speed(world, fish)));
    let fastest = |speeds: &[f32]| speeds.iter().copied().fold(0.0, f32::max);
    assert!((2.5..=3.0).contains(&fastest(&speeds[..50])), "{speeds:?}");
    assert!(fastest(&speeds[100..]) < 1.5, "{speeds:?}");
}

#[test]
fn each_species_keeps_to_its_depth_or_its_height_above_the_floor() {
    let tables = format!(
        "{SARDINE}swim.depth = [1, 3]\n[prop.goby]\nmovement = 'swim'\nsize = 0.3\nswim.floor = [0.2, 1]"
    );
    let mut world = in_tank(&tables);
    let (high, low) =
        (put(&mut world, "sardine", [9, 2, 9]), put(&mut world, "goby", [30, 13, 30]));
    run(&mut world, "1m");
    watch(&mut world, "3m", |world| {
        assert!((11.7..14.3).contains(&position(world, high)[1]), "{:?}", world.prop(high));
        assert!(position(world, low)[1] < 2.4, "{:?}", world.prop(low));
    });
}

#[test]
fn a_bottom_dweller_of_the_shallows_turns_back_from_the_deep() {
    let mut world =
        in_tank(&format!("{SARDINE}swim = {{ floor = [0, 1], depth = {{ max = 6 }} }}"));
    fill(&mut world, "dirt", [0, 1, 0], [14, 10, 39]);
    let (fish, mut farthest) = (put(&mut world, "sardine", [7, 11, 20]), 0f32);
    watch(&mut world, "10m", |world| farthest = farthest.max(position(world, fish)[0]));
    assert!((14.0..18.0).contains(&farthest), "{farthest}");
}

#[test]
fn it_keeps_to_a_leash() {
    let mut world = in_tank(&format!("{SARDINE}brain.leash = 5"));
    let (fish, mut farthest) = (put(&mut world, "sardine", [20, 8, 20]), 0f32);
    watch(&mut world, "10m", |world| {
        farthest = farthest.max(apart(position(world, fish), [20.5, 8.5, 20.5]))
    });
    assert!((3.5..5.8).contains(&farthest), "{farthest}");
}

#[test]
fn it_spirals_up_to_a_goal_straight_above_it() {
    let mut world = in_tank(&format!("{SARDINE}brain.behaviours = []"));
    let fish = put(&mut world, "sardine", [20, 2, 20]);
    world.apply(&Command::order_move(fish, [20, 12, 20])).unwrap();
    let arrivals = collect(&mut world, "90s", |it| {
        matches!(it.kind(), EventKind::Arrived { .. }).then_some(())
    });
    // At 30 degrees, the way is twice as long as the climb.
    assert!(arrivals.len() == 1 && arrivals[0].0 > 20 * 19, "{arrivals:?}");
}

#[test]
fn it_turns_away_before_it_hits_anything() {
    let mut world = world(&tank(SARDINE, [12, 6, 12], "place = [{ prop = 'sardine', count = 5 }]"));
    let (mut ticks, mut bumps) = (0, 0);
    watch(&mut world, "5m", |world| {
        for (middle, radius) in world.props().filter_map(|fish| fish.spheres().last()) {
            let gaps = [
                middle[0],
                12.0 - middle[0],
                middle[2],
                12.0 - middle[2],
                middle[1] - 1.0,
                5.0 - middle[1],
            ];
            (ticks, bumps) =
                (ticks + 1, bumps + u32::from(gaps.iter().any(|gap| gap - radius < 0.02)));
        }
    });
    assert!(bumps < ticks / 500, "{bumps} of {ticks}");
}

/// An eel of this size, nose first in a blind pipe.
fn eel_in_a_pipe(size: f32) -> (World, PropId) {
    let mut world =
        in_tank(&format!("[prop.eel]\nmovement = 'swim'\nsize = {size}\ngirth = 0.2\nspeed = 1.2"));
    fill(&mut world, "dirt", [30, 1, 0], [39, 14, 39]);
    fill(&mut world, "water", [30, 5, 20], [36, 5, 20]);
    let eel = world.apply(&Command::place_facing("eel", [34, 5, 20], 90.0)).unwrap().unwrap();
    (world, eel)
}

#[test]
fn a_long_fish_folds_its_body_in_a_tight_place_and_stretches_out_again() {
    let (mut world, eel) = eel_in_a_pipe(2.0);
    let (mut most, mut is_out_and_straight) = (0f32, false);
    watch(&mut world, "1m", |world| {
        let fold = world.prop(eel).unwrap().swimming().unwrap().fold;
        most = most.max(fold);
        is_out_and_straight |= fold == 0.0 && position(world, eel)[0] < 29.0;
    });
    assert!(is_out_and_straight && (0.2..0.6).contains(&most), "{most}");
}

#[test]
fn one_that_is_walled_in_says_that_it_is_stuck() {
    let (mut world, _) = eel_in_a_pipe(2.0);
    fill(&mut world, "dirt", [30, 5, 20], [32, 5, 20]);
    fill(&mut world, "dirt", [36, 5, 20], [36, 5, 20]);
    let mut reports = 0;
    watch(&mut world, "1m", |world| {
        reports += world.events().filter(|it| matches!(it.kind(), EventKind::Stuck { .. })).count();
    });
    assert!((1..12).contains(&reports), "{reports}");
}

#[test]
fn one_that_is_too_long_to_turn_backs_out_slowly() {
    let (mut world, eel) = eel_in_a_pipe(3.5);
    let (mut slowest, mut is_out) = (0f32, false);
    watch(&mut world, "1m", |world| {
        (slowest, is_out) =
            (slowest.min(speed(world, eel)), is_out | (position(world, eel)[0] < 29.0));
    });
    assert!(is_out);
    assert!((-0.6..-0.2).contains(&slowest), "{slowest}");
}
