//! Who gets which cover, and when it is left.

use std::collections::BTreeSet;

use super::*;
use crate::support::{fill, position, run, voxel, watch};

fn cover(world: &World, id: PropId) -> Option<[i32; 3]> {
    world.prop(id).unwrap().cover()
}

const HARMLESS: &str = "prop.guard.equipment=blank";

#[test]
fn each_spot_is_on_the_far_side_from_the_threat_and_has_one_holder() {
    let pack = drills(&[HARMLESS]);
    for (seed, (threat, side)) in (1..=10).zip([(10, 31), (50, 29)].into_iter().cycle()) {
        let mut world = seeded(&pack, seed);
        let facing = if threat < 30 { WEST } else { EAST };
        post(&mut world, "heckler", [threat, 20], 360.0 - facing);
        post(&mut world, "sandbags", [30, 20], 0.0);
        let guards = [23, 24, 25, 26, 27].map(|z| post(&mut world, "guard", [30, z], facing));
        let held =
            |world: &World| guards.iter().filter_map(|&it| cover(world, it)).collect::<Vec<_>>();
        watch(&mut world, "10s", |it| {
            assert_eq!(held(it).len(), BTreeSet::from_iter(held(it)).len())
        });
        assert_eq!(BTreeSet::from_iter(held(&world)), [19, 20, 21].map(|z| [side, 1, z]).into());
        for guard in guards.into_iter().filter(|&it| cover(&world, it).is_some()) {
            assert_eq!(Some(voxel(position(&world, guard))), cover(&world, guard));
        }
    }
}

#[test]
fn what_the_threat_shoots_through_is_no_cover() {
    for (material, is_cover) in [("planks", false), ("concrete", true)] {
        let mut world = range(&[HARMLESS]);
        post(&mut world, "heckler", [10, 20], EAST);
        fill(&mut world, material, [28, 1, 22], [28, 3, 22]);
        let guard = post(&mut world, "guard", [30, 20], WEST);
        run(&mut world, "3s");
        assert_eq!(cover(&world, guard).is_some(), is_cover, "{material}");
    }
}

#[test]
fn a_flanked_pawn_does_not_cross_open_ground_for_other_cover() {
    let spot_after_flanking = |has_a_wall_to_follow| {
        let mut world = range(&[HARMLESS]);
        let enemy = post(&mut world, "heckler", [10, 20], EAST);
        post(&mut world, "sandbags", [29, 21], 0.0);
        post(&mut world, "sandbags", [36, 21], 90.0);
        fill(
            &mut world,
            "concrete",
            [26, 1, 19],
            [if has_a_wall_to_follow { 35 } else { 30 }, 3, 19],
        );
        let guard = post(&mut world, "guard", [30, 20], WEST);
        run(&mut world, "3s");
        assert_eq!(cover(&world, guard), Some([30, 1, 20]));
        apply(&mut world, Command::order_move(enemy, [32, 1, 38]));
        run(&mut world, "20s");
        voxel(position(&world, guard))
    };
    assert_eq!(spot_after_flanking(false), [30, 1, 20]);
    assert_eq!(spot_after_flanking(true), [35, 1, 20]);
}

#[test]
fn cover_that_is_destroyed_is_left() {
    let mut world = range(&[HARMLESS, "prop.sandbags.health=200", "weapon.blank.object_damage=30"]);
    post(&mut world, "heckler", [10, 20], EAST);
    let first = post(&mut world, "sandbags", [29, 20], 0.0);
    post(&mut world, "sandbags", [29, 26], 0.0);
    let guard = post(&mut world, "guard", [30, 20], WEST);
    while world.prop(first).is_some() {
        assert!(world.tick() < 600);
        world.step().unwrap();
    }
    run(&mut world, "3s");
    assert_eq!(cover(&world, guard), Some([30, 1, 25]));
}
