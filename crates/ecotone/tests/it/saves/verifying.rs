//! `Verifier`, on sound worlds and on a faulty one.

use std::sync::atomic::{AtomicU64, Ordering};

use ecotone::{Action, ErrorKind, Pack, Verifier, World, WorldBuilder};

use super::farm::*;
use crate::support::*;

#[test]
fn every_built_in_pack_passes() {
    for name in Pack::built_in() {
        let builder = World::builder(&Pack::load(name).unwrap()).threads(2);
        let mut verifier = Verifier::new(&builder, WorldBuilder::build, 13).unwrap();
        let verdict = (0..900).try_for_each(|_| verifier.step());
        assert!(verdict.is_ok(), "{name}: {verdict:?}");
    }
}

/// So large a zone is saved and loaded on several threads.
#[test]
fn a_large_world_with_walls_resumes_as_if_never_stopped() {
    let wall = "[prop.wall]\nmovement = 'static'\nsize = 1\nvolume = [{ from = [0, 0, 0], to = [30, 2, 0] }]\n[prop.gate]";
    let crowd = "{ prop = 'wall', count = 20 }, { prop = 'clover', count = 22000 }, { prop = 'hare', count = 200 }";
    let changes = [
        ("[24, 12, 24]", "[200, 12, 200]"),
        ("[prop.gate]", wall),
        ("{ prop = \"clover\", count = 30 }", crowd),
    ];
    let builder = builder(&farm_with(&changes)).threads(2);
    let mut world = builder.build().unwrap();
    let mut resumed = builder.load_bytes(&world.save_bytes()).unwrap();
    [&mut world, &mut resumed].into_iter().for_each(|world| run(world, "10s"));
    assert!(world.route_searches() > 0);
    assert_eq!(resumed.hash(), world.hash());
}

#[test]
fn a_behaviour_that_keeps_state_outside_the_world_is_caught() {
    let save = farm().save_bytes();
    let verify = |builder: &WorldBuilder| {
        let mut verifier = Verifier::new(builder, |it| it.load_bytes(&save), 1)?;
        (0..200).try_for_each(|_| verifier.step())
    };
    verify(&builder(&farm_with(&[]))).unwrap();

    let calls = AtomicU64::new(0);
    let faulty = builder(&farm_with(&[])).behaviour("doze", move |senses, notes| {
        notes[0] =
            if senses.tick() < 150 { 0 } else { calls.fetch_add(1, Ordering::Relaxed) as i64 };
        Some(Action::stand())
    });
    let error = verify(&faulty).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Mismatch);
    let text = error.to_string();
    assert!(text.starts_with("at tick 15") && text.ends_with("`zone/field/walkers`"), "{text}");
}
