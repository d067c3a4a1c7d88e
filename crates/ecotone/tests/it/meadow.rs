//! The built-in meadow. `cargo xtask soak` runs it for longer, on many seeds.

use std::collections::BTreeMap;

use ecotone::{Cause, Pack, World};

use crate::support::*;

#[test]
fn it_has_no_warnings_and_every_seed_has_hills_and_a_pond() {
    let pack = Pack::load("meadow").unwrap();
    assert!(pack.warnings().is_empty(), "{:?}", pack.warnings());
    for seed in 1..=20 {
        let world = World::new(&pack, seed).unwrap();
        assert_eq!(world.notices().collect::<Vec<_>>(), [""; 0], "seed {seed}");
        let zone = world.default_zone();
        let columns: Vec<_> =
            (0..128 * 128).map(|i| zone.surface(i % 128, i / 128).unwrap()).collect();
        let wet = columns.iter().filter(|column| column.water_depth > 0).count();
        assert!((100..5000).contains(&wet), "seed {seed} has {wet} m² of water");
        assert!(columns.iter().any(|column| column.height >= 17), "seed {seed} is flat");
    }
}

#[test]
fn every_species_lives_and_breeds_for_half_an_hour() {
    let pack = Pack::load("meadow").unwrap();
    let mut world = World::new(&pack, 1).unwrap();
    run(&mut world, "30m");
    let mut species = BTreeMap::<_, (u64, u64)>::new();
    for (kind, count) in pack.kinds().zip(world.census()).filter(|it| it.1.name != "carcass") {
        let totals = species.entry(kind.species()).or_default();
        *totals = (totals.0 + count.count, totals.1 + count.born);
    }
    assert_eq!(species.len(), 8, "{species:?}");
    assert!(species.values().all(|&(alive, born)| alive > 5 && born > 5), "{species:?}");
    assert!(deaths(&world, "doe", Cause::Eaten) > 5 && eaten(&world, "sow", "carcass") > 0);
    assert_books_close(&world);
}
