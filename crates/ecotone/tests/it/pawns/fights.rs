//! Whole fights, over many seeds.

use super::*;
use crate::support::count;

/// Four against four with rifles, 20 m apart, each side with sandbags 2 m ahead of it.
/// Gives the wins of the west, which is placed first, and of the east.
fn wins(west: &str, east: &str, seeds: u64) -> [u64; 2] {
    let brains = [format!("prop.dummy.brain={west}"), format!("prop.recruit.brain={east}")];
    let pack = drills(&[
        &brains[0],
        &brains[1],
        "prop.dummy.equipment=rifle",
        "prop.recruit.equipment=rifle",
    ]);
    let mut wins = [0; 2];
    for seed in 1..=seeds {
        let mut world = seeded(&pack, seed);
        for (row, x, bags, facing) in [("dummy", 21, 23, EAST), ("recruit", 42, 40, WEST)] {
            for z in [11, 17, 23, 29] {
                post(&mut world, row, [x, z], facing);
                post(&mut world, "sandbags", [bags, z + 2], 0.0);
            }
        }
        let left = |world: &World| ["dummy", "recruit"].map(|side| count(world, side).count);
        while !left(&world).contains(&0) && world.tick() < 6000 {
            (0..20).for_each(|_| world.step().unwrap());
        }
        let [west, east] = left(&world);
        wins = [
            wins[0] + u64::from(west > 0 && east == 0),
            wins[1] + u64::from(east > 0 && west == 0),
        ];
    }
    println!("{west} against {east}: {wins:?} of {seeds}");
    wins
}

const STANDING: &str = "{ behaviours = ['attack'] }";

#[test]
fn those_who_use_cover_beat_those_who_stand_still() {
    assert!(wins("defensive", STANDING, 100)[0] >= 70);
    assert!(wins(STANDING, "defensive", 100)[1] >= 70);
}

#[test]
fn a_mirrored_fight_is_even() {
    for brain in ["defensive", STANDING] {
        let [west, east] = wins(brain, brain, 400);
        // Three standard deviations of the difference.
        assert!(west + east > 350 && west.abs_diff(east) <= 60, "{brain}: {west} to {east}");
    }
}

#[test]
fn a_large_fight_is_the_same_on_any_number_of_threads() {
    let pack = drills(&[
        "zone.range.size=[160, 12, 160]",
        "zone.range.place=[{ prop = 'sandbags', count = 300 }, { prop = 'crate', count = 900 }, \
         { prop = 'grenadier', count = 1100 }, { prop = 'dummy', count = 1100 }]",
        "prop.dummy.equipment=rifle",
        "prop.dummy.brain=rush",
    ]);
    let [one, three] = [1, 3].map(|threads| {
        let mut world = World::builder(&pack).threads(threads).build().unwrap();
        let events = collect(&mut world, "5s", |event| Some(format!("{event:?}")));
        assert!(count(&world, "grenadier").count < 1000);
        (world.hash(), events)
    });
    assert!(one == three);
}
