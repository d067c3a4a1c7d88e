//! The same inputs give the same world.

use ecotone::{Command, Pack, Verifier, World, WorldBuilder};

use crate::support::*;

/// The meadow, with enough walkers that a step is shared between threads.
fn crowded_meadow() -> Pack {
    let place = "zone.meadow.place=[{ prop = 'doe', count = 2500 }, { prop = 'buck', count = 2500 }, \
                 { prop = 'vixen', count = 200 }, { prop = 'sow', count = 200 }]";
    Pack::load_with("meadow", &["zone.meadow.size=[400, 32, 400]", place]).unwrap()
}

#[test]
fn the_hash_is_the_same_on_any_threads_with_and_without_vectors() {
    let builder = World::builder(&crowded_meadow()).seed(9);
    let hash = |(threads, vectors)| {
        let mut world = builder.clone().threads(threads).vectors(vectors).build().unwrap();
        run(&mut world, "40s");
        assert!(eaten(&world, "vixen", "doe") > 0 && count(&world, "leveret").born > 0);
        world.hash()
    };
    let hashes = [(1, true), (2, true), (8, true), (1, false), (8, false)].map(hash);
    assert!(hashes.iter().all(|hash| *hash == hashes[0]), "{hashes:?}");
}

#[test]
fn the_hash_tells_seeds_ticks_and_single_voxels_apart() {
    let pack = Pack::load("meadow").unwrap();
    let mut world = World::new(&pack, 1).unwrap();
    let mut hashes = vec![world.hash(), World::new(&pack, 2).unwrap().hash()];
    world.step().unwrap();
    hashes.push(world.hash());
    fill(&mut world, "soil", [9, 0, 9], [9, 0, 9]);
    hashes.push(world.hash());
    assert!((1..4).all(|i| !hashes[..i].contains(&hashes[i])), "{hashes:?}");
}

#[test]
fn rows_that_are_not_in_use_change_nothing() {
    let extra = "[pack]\nname = 'more'\nformat = 1\nuses = ['meadow']\n[resource.aether]\n\
                 [material.basalt]\n[prop.aardvark]\nmovement = 'walk'\nsize = 1";
    let packs = [Pack::load("meadow").unwrap(), Pack::from_text("more.toml", extra).unwrap()];
    let [plain, with_extra] = packs.map(|pack| {
        let mut world = World::new(&pack, 4).unwrap();
        run(&mut world, "3m");
        world.hash()
    });
    assert_eq!(plain, with_extra);
}

#[test]
fn the_meadow_passes_verification_while_it_is_dug() {
    let builder = World::builder(&Pack::load("meadow").unwrap());
    let mut verifier = Verifier::new(&builder, WorldBuilder::build, 37).unwrap();
    for tick in 0..6000 {
        if tick % 500 == 0 {
            let (x, material) = (tick / 50, if tick % 1000 == 0 { "air" } else { "stone" });
            verifier.apply(&Command::fill(material, [x, 9, 20], [x + 3, 16, 100])).unwrap();
        }
        verifier.step().unwrap();
    }
    assert_eq!(verifier.world().tick(), 6000);
}
