//! How hard blasts hit.

use super::*;
use crate::support::{fill, run};

#[test]
fn a_blast_falls_off_with_distance_and_meets_armour() {
    let mut world = range(&["prop.ox.equipment=['vest', 'helmet']"]);
    let oxen = [21, 22, 23, 25].map(|x| post(&mut world, "ox", [x, 20], EAST));
    let chest = post(&mut world, "crate", [19, 20], 0.0);
    post(&mut world, "frag", [20, 20], 0.0);
    run(&mut world, "2.95s");
    assert_eq!(health(&world, oxen[0]), 1e6);
    run(&mut world, "0.05s");
    assert_eq!(oxen.map(|ox| 1e6 - health(&world, ox)), [130.0, 80.0, 30.0, 0.0]);
    assert_eq!(health(&world, chest), 60.0);
}

#[test]
fn what_a_charge_destroys_does_not_shield_and_what_survives_does() {
    for (health, is_hurt) in [(100, true), (500, false)] {
        let mut world = range(&[&format!("material.brick.health={health}")]);
        fill(&mut world, "brick", [20, 1, 0], [20, 3, 40]);
        let (ox, chest) =
            (post(&mut world, "ox", [18, 20], EAST), post(&mut world, "crate", [19, 21], 0.0));
        let blow_up = |world: &mut World| {
            let charge = post(world, "charge", [21, 20], 0.0);
            apply(world, Command::detonate(charge));
            hits(world, "0.05s", ox).len()
        };
        assert_eq!(blow_up(&mut world), usize::from(is_hurt));
        assert_eq!(world.prop(chest).is_none(), is_hurt);
        assert_eq!(world.default_zone().sees([25.5, 1.5, 20.5], [15.5, 1.5, 20.5]), is_hurt);
        // The wall remembers the first.
        assert_eq!(blow_up(&mut world), 1);
    }
}

#[test]
fn a_stun_is_shorter_farther_off_and_stops_animals_too() {
    let mut world =
        range(&["prop.flashbang.gadget.effects.0.falloff=1", "prop.hare.brain.behaviours=[]"]);
    let (hare, ox) =
        (post(&mut world, "hare", [21, 20], EAST), post(&mut world, "ox", [24, 20], EAST));
    post(&mut world, "flashbang", [20, 20], 0.0);
    let stuns = collect(&mut world, "3s", |event| match event.kind() {
        EventKind::Stunned { ticks, .. } => Some((event.id(), ticks)),
        _ => None,
    });
    assert_eq!(stuns, [(60, (hare, 64)), (60, (ox, 16))]);
    apply(&mut world, Command::order_move(hare, [40, 1, 20]));
    run(&mut world, "3s");
    assert_eq!(world.prop(hare).unwrap().position(), [21.5, 1.0, 20.5]);
    run(&mut world, "1s");
    assert!(world.prop(hare).unwrap().position()[0] > 22.0);
}

#[test]
fn a_gadget_goes_off_in_the_tick_that_it_is_shot_whether_or_not_another_fuse_burns() {
    for has_other in [false, true] {
        let mut world = range(&["prop.frag.gadget.trigger.timer=1m"]);
        let (barrel, me) = (
            post(&mut world, "barrel", [15, 20], 0.0),
            post(&mut world, "recruit", [30, 20], WEST),
        );
        if has_other {
            post(&mut world, "frag", [60, 38], 0.0);
        }
        apply(&mut world, Command::order_attack(me, barrel));
        let ticks = collect(&mut world, "3s", |event| {
            let is_told =
                matches!(event.kind(), EventKind::Hit { .. } | EventKind::Exploded { .. });
            (is_told && event.id() == barrel).then_some(())
        });
        assert!(matches!(ticks[..], [hit, blast] if hit == blast), "{ticks:?}");
    }
}
