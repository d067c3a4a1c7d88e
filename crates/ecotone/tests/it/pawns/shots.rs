//! What shots hit, how often, and for how much.

use super::*;
use crate::support::{fill, run};

const RAPID: &str = "weapon.sure.every=0.05s";

/// The hits of 2,000 shots over 20 seeds, at an ox `metres` away whom `shield` prepares.
fn volley(sets: &[&str], metres: i32, shield: impl Fn(&mut World)) -> Vec<(f32, bool)> {
    let pack = drills(&[sets, &[RAPID]].concat());
    let each = (1..=20).flat_map(|seed| {
        let mut world = seeded(&pack, seed);
        let (ox, me) = (
            post(&mut world, "ox", [10, 20], EAST),
            post(&mut world, "recruit", [10 + metres, 20], WEST),
        );
        shield(&mut world);
        apply(&mut world, Command::order_attack(me, [10, 1, 20]));
        run(&mut world, "1s");
        hits(&mut world, "5s", ox)
    });
    each.collect()
}

#[track_caller]
fn assert_share(count: usize, expected: f32) {
    // Three standard deviations.
    let tolerance = 3.0 * (2000.0 * expected * (1.0 - expected)).sqrt();
    assert!((count as f32 - 2000.0 * expected).abs() <= tolerance, "{count} of 2000");
}

fn wall(material: &str, thickness: i32) -> impl Fn(&mut World) {
    move |world| fill(world, material, [15, 1, 0], [14 + thickness, 3, 40])
}

#[test]
fn spread_makes_far_targets_harder_to_hit() {
    let hits = |metres| volley(&["weapon.sure.spread=2"], metres, |_| {}).len();
    assert_eq!(hits(5), 2000);
    // The share of a disc of 0.7 m radius that a strip 0.45 m wide covers.
    assert_share(hits(20), 0.403);
}

#[test]
fn a_shot_passes_with_enough_penetration_and_then_by_chance() {
    let hits = |set, material, thickness| volley(&[set], 20, wall(material, thickness)).len();
    assert_eq!(hits("weapon.sure.penetration=1", "planks", 1), 2000);
    assert_eq!(hits("weapon.sure.penetration=0.9", "planks", 1), 0);
    assert_eq!(hits("weapon.sure.penetration=1000", "dirt", 1), 0);
    assert_share(hits("weapon.sure.penetration=1", "thicket", 1), 0.25);
    assert_share(hits("weapon.sure.penetration=1", "thicket", 2), 0.0625);
}

#[test]
fn a_prop_lets_shots_through_by_the_same_rule() {
    let sets = ["prop.crate.health=1000000", "prop.crate.stops=2", "prop.crate.pass_chance=0.4"];
    assert_share(volley(&sets, 20, |it| _ = post(it, "crate", [15, 20], 0.0)).len(), 0.4);
}

#[test]
fn a_slanting_or_slow_shot_meets_a_wall_once() {
    let pack = drills(&[RAPID, "weapon.sure.speed=7", "weapon.sure.range=25"]);
    let each = (1..=20).map(|seed| {
        let mut world = seeded(&pack, seed);
        let (ox, me) =
            (post(&mut world, "ox", [10, 20], EAST), post(&mut world, "recruit", [21, 29], WEST));
        wall("thicket", 1)(&mut world);
        apply(&mut world, Command::order_attack(me, [10, 1, 20]));
        assert!(hits(&mut world, "1.9s", ox).is_empty(), "14 m take two seconds");
        run(&mut world, "1s");
        hits(&mut world, "5s", ox).len()
    });
    assert_share(each.sum(), 0.25);
}

#[test]
fn low_cover_meets_shots_from_afar_by_its_chance_and_none_from_beside_it() {
    let hits = |x| volley(&[], 20, |it| _ = post(it, "sandbags", [x, 20], 0.0)).len();
    assert_share(hits(11), 0.4);
    assert_share(hits(28), 0.4);
    assert_eq!(hits(29), 2000);
}

#[test]
fn a_tenth_of_the_hits_on_the_upper_half_are_headshots_for_double() {
    // The rifle has the default chance. A falling shot enters above the middle that it aims at.
    let upper = volley(
        &["weapon.rifle.spread=0", "weapon.rifle.every=0.05s", "prop.recruit.equipment=rifle"],
        5,
        |_| {},
    );
    assert_eq!(upper.len(), 2000);
    assert_share(upper.iter().filter(|hit| hit.1).count(), 0.1);
    assert!(upper.iter().all(|&(amount, headshot)| amount == if headshot { 60.0 } else { 30.0 }));

    // One who is much shorter than the ox hits its legs.
    let lower = volley(&["weapon.sure.headshot_chance=1", "prop.recruit.size=0.5"], 5, |_| {});
    assert_eq!(lower, [(30.0, false); 2000]);
}

#[test]
fn armour_subtracts_and_a_headshot_meets_only_the_helmet() {
    let damage = |equipment: &str, chance: u8| {
        let sets = [
            format!("prop.ox.equipment={equipment}"),
            format!("weapon.sure.headshot_chance={chance}"),
        ];
        let mut world = range(&[&sets[0], &sets[1]]);
        let (ox, me) =
            (post(&mut world, "ox", [10, 20], EAST), post(&mut world, "recruit", [15, 20], WEST));
        apply(&mut world, Command::order_attack(me, [10, 1, 20]));
        let [(amount, _)] = hits(&mut world, "0.4s", ox)[..] else { panic!("not one hit") };
        assert_eq!(health(&world, ox), 1e6 - amount);
        amount
    };
    assert_eq!(damage("['vest', 'helmet']", 0), 10.0);
    assert_eq!(damage("['vest', 'pads']", 0), 5.0);
    assert_eq!(damage("['plate']", 0), 0.0);
    assert_eq!(damage("['plate', 'helmet']", 1), 45.0);
    assert_eq!(damage("['plate']", 1), 60.0);
}

#[test]
fn a_shot_is_told_from_muzzle_to_wall_and_wears_that_down() {
    let mut world = range(&[]);
    let me = post(&mut world, "recruit", [30, 20], WEST);
    wall("brick", 1)(&mut world);
    apply(&mut world, Command::order_attack(me, [15, 2, 20]));
    let told = collect(&mut world, "5s", |event| match event.kind() {
        EventKind::Shot { from, to, weapon: "sure", .. } => Some(format!("{from:.1?} {to:.1?}")),
        EventKind::Broke { material, .. } => Some(format!("{material} {:?}", event.position())),
        EventKind::OrderEnded { done, .. } => Some(format!("done: {done}")),
        _ => None,
    });
    let shot = "[30.5, 2.4, 20.5] [16.0, 2.5, 20.5]";
    let told: Vec<_> = told.iter().map(|it| it.1.as_str()).collect();
    assert_eq!(told, [shot, shot, shot, "brick [15.5, 2.5, 20.5]", shot, "done: true"]);
    assert_eq!(world.default_zone().material([15, 2, 20]), Some("air"));
}

#[test]
fn a_death_names_a_killer_who_has_died_since() {
    let mut world =
        range(&["weapon.sure.speed=5", "weapon.sure.damage=100", "prop.dummy.equipment=sure"]);
    let (red, blue) =
        (post(&mut world, "dummy", [10, 20], EAST), post(&mut world, "recruit", [20, 20], WEST));
    apply(&mut world, Command::order_attack(red, blue));
    run(&mut world, "1s");
    apply(&mut world, Command::order_attack(blue, red));
    let deaths = collect(&mut world, "5s", |event| match event.kind() {
        EventKind::Died { cause, killer, .. } => Some((event.id(), cause.name(), killer)),
        _ => None,
    });
    assert_eq!([deaths[0].1, deaths[1].1], [(blue, "shot", Some(red)), (red, "shot", Some(blue))]);
}
