//! What pawns know, and what they cannot.

use super::*;
use crate::support::{distance, fill, run, watch};

#[test]
fn a_hit_gives_the_exact_spot_a_noise_a_rough_one_and_both_are_forgotten() {
    let (pack, mut errors) = (drills(&["prop.recruit.sight=1"]), Vec::new());
    for seed in 1..=20 {
        let mut world = seeded(&pack, seed);
        let gun = post(&mut world, "heckler", [10, 20], EAST);
        let (hit, hearer) = (
            post(&mut world, "recruit", [30, 20], EAST),
            post(&mut world, "recruit", [10, 0], EAST),
        );
        apply(&mut world, Command::order_attack(gun, hit));
        run(&mut world, "1s");
        apply(&mut world, Command::unequip(gun, "blank"));
        let contact = |world: &World, id| world.prop(id).unwrap().contact();
        let (exact, rough) = (contact(&world, hit).unwrap(), contact(&world, hearer).unwrap());
        assert_eq!(
            (exact.enemy, exact.is_exact, exact.position),
            (Some(gun), true, [10.5, 1.0, 20.5])
        );
        assert_eq!((rough.enemy, rough.is_exact), (None, false));
        errors.push(distance(rough.position, exact.position));
        run(&mut world, "20s");
        assert_eq!(contact(&world, hit).unwrap().age, exact.age + 400);
        run(&mut world, "11s");
        assert_eq!([contact(&world, hit), contact(&world, hearer)], [None; 2]);
    }
    // A quarter of 20 m, to the nearest voxel.
    assert!(errors.iter().all(|&it| it < 5.8) && errors.iter().any(|&it| it > 3.0), "{errors:?}");
}

#[test]
fn a_friend_in_earshot_is_told_of_an_enemy() {
    let mut world = range(&[]);
    let ox = post(&mut world, "ox", [10, 20], WEST);
    let [_, near, far] = [(30, WEST), (44, EAST), (47, EAST)]
        .map(|(x, way)| post(&mut world, "recruit", [x, 20], way));
    run(&mut world, "1s");
    let told = world.prop(near).unwrap().contact().unwrap();
    assert_eq!((told.enemy, told.is_exact, told.is_in_sight), (Some(ox), true, false));
    assert_eq!(world.prop(far).unwrap().contact(), None);
}

#[test]
fn an_enemy_that_is_neither_seen_nor_heard_changes_nothing_that_a_pawn_does() {
    let pack = drills(&["prop.ox.brain.behaviours=['wander']"]);
    for seed in 1..=10 {
        let tracks = [false, true].map(|has_enemies| {
            let (mut world, mut track) = (seeded(&pack, seed), Vec::new());
            fill(&mut world, "planks", [28, 1, 0], [28, 4, 40]);
            let pawns =
                ["grenadier", "patroller", "rusher"].map(|it| post(&mut world, it, [30, 20], WEST));
            (15..25)
                .filter(|_| has_enemies)
                .for_each(|z| _ = post(&mut world, "ox", [26, z], EAST));
            watch(&mut world, "30s", |world| {
                track.extend(
                    pawns
                        .map(|id| world.prop(id).unwrap())
                        .map(|it| (it.position(), it.heading(), it.contact())),
                );
            });
            track
        });
        assert!(tracks[0] == tracks[1] && tracks[0][0] != tracks[0][1797], "seed {seed}");
    }
}

#[test]
fn it_goes_to_where_it_lost_an_enemy_and_not_to_where_that_is() {
    let mut world = range(&["prop.guard.equipment=blank"]);
    fill(&mut world, "concrete", [12, 1, 0], [12, 4, 18]);
    let (ox, guard) =
        (post(&mut world, "ox", [10, 20], EAST), post(&mut world, "guard", [38, 20], WEST));
    run(&mut world, "1s");
    apply(&mut world, Command::order_move(ox, [10, 1, 1]));
    run(&mut world, "5s");
    let (guard, ox) = (world.prop(guard).unwrap(), world.prop(ox).unwrap());
    let contact = guard.contact().unwrap();
    assert!(
        !contact.is_in_sight && contact.position[2] > 18.0 && ox.position()[2] < 7.0,
        "{contact:?}"
    );
    assert_eq!(guard.behaviour(), Some("investigate"));
    assert!(guard.position()[2] > 19.0);
}

/// A crowd takes another way to its nearest enemy than a few pawns do.
#[test]
fn in_a_crowd_each_notices_the_nearest_enemy_in_plain_view_within_a_quarter_second() {
    let pack = drills(&["prop.pawn.speed=0", "prop.pawn.senses.voice=0"]);
    let mut dice = 1u32;
    let mut roll = |sides: u32| {
        dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        ((dice >> 8) % sides) as i32
    };
    let mut tally = [0; 2];
    for seed in 1..=12 {
        let mut world = seeded(&pack, seed);
        for _ in 0..seed * 12 {
            let (from, length) = ([roll(64), 1, roll(41)], roll(8));
            let [x, z] = if roll(2) == 0 { [length, 0] } else { [0, length] };
            fill(
                &mut world,
                "concrete",
                from,
                [from[0] + x, [1, 2, 3, 3, 3, 3, 3, 3][roll(8) as usize], from[2] + z],
            );
        }
        for row in ["ox", "recruit"].repeat(70) {
            // A few stand on the walls.
            let (at, facing) =
                ([roll(64), if roll(6) == 0 { 4 } else { 1 }, roll(41)], roll(360) as f32);
            if at[1] == 1 || world.default_zone().is_solid([at[0], 3, at[2]]) {
                _ = world.apply(&Command::place_facing(row, at, facing));
            }
        }
        run(&mut world, "0.25s");
        let eyes = |[x, y, z]: [f32; 3]| [x, y + 0.8 * 1.8, z];
        for me in world.props() {
            let ([x, y, z], heading) = (me.position(), me.heading());
            let in_view = world.props().filter(|it| it.name() != me.name()).filter_map(|other| {
                let [dx, dy, dz] =
                    [other.position()[0] - x, other.position()[1] - y, other.position()[2] - z];
                let (level, square) = (dx.hypot(dz), dx * dx + dy * dy + dz * dz);
                let is_faced = level <= 2.0
                    || dx * heading[0] + dz * heading[2] >= 70f32.to_radians().cos() * level;
                let is_clear =
                    || world.default_zone().sees(eyes(me.position()), eyes(other.position()));
                (square <= 900.0 && is_faced && is_clear())
                    .then_some((square.to_bits(), other.id()))
            });
            let nearest = in_view.min().map(|it| it.1);
            assert_eq!(me.contact().and_then(|it| it.enemy), nearest, "{me:?} on seed {seed}");
            tally[usize::from(nearest.is_some())] += 1;
        }
    }
    assert!(tally.iter().all(|&count| count > 100), "{tally:?}");
}

#[test]
fn a_faction_sees_its_own_and_what_they_have_in_view() {
    let mut world = range(&[]);
    fill(&mut world, "concrete", [20, 1, 10], [20, 4, 14]);
    let me = post(&mut world, "recruit", [30, 20], WEST);
    let [ahead, _behind, _hidden] =
        [[15, 20], [40, 20], [15, 8]].map(|at| post(&mut world, "ox", at, WEST));
    let chest = post(&mut world, "crate", [25, 24], 0.0);
    let view = world.default_zone().seen_by("blue").unwrap();
    assert_eq!(view.props().map(|it| it.id()).collect::<Vec<_>>(), [me, ahead, chest]);
    let points =
        [[5.0, 20.0], [0.2, 20.0], [35.0, 20.0], [31.5, 20.5], [15.5, 8.5], [f32::NAN, 1.0]];
    assert_eq!(
        points.map(|[x, z]| view.sees([x, 1.5, z])),
        [true, false, false, true, false, false]
    );
    assert!(world.default_zone().seen_by("blu").unwrap_err().to_string().contains("blue"));
}
