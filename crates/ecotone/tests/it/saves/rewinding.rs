//! Logs, replays and going back in time.

use ecotone::{Command, ErrorKind, Input, Pack, World};

use super::farm::*;
use crate::support::*;

const END: u64 = 1300;

/// Steps to the end with commands, reloads and game data on the way. Gives the hash and the game's
/// bytes on reaching each tick.
fn live(world: &mut World) -> Vec<(String, Vec<u8>)> {
    let mut states = Vec::new();
    loop {
        states.push((world.hash(), world.game_data().to_vec()));
        let (tick, x) = (world.tick(), (world.tick() / 60) as i32);
        match tick {
            END => return states,
            200 => world.reload(&farm_with(&[("speed = 2", "speed = 4")])).unwrap(),
            730 => world.reload_dropping(&farm_with(&[("carp", "pike")])).unwrap(),
            _ if tick % 170 == 0 => world.set_game_data(&tick.to_le_bytes()),
            _ if tick % 140 == 0 => _ = world.apply(&Command::undo()).unwrap(),
            _ if tick % 50 == 0 => fill(world, "stone", [x, 1, 9], [x, 2, 13]),
            _ if tick % 99 == 0 => _ = world.apply(&Command::place("hare", [0, 0, 0])).unwrap_err(),
            _ => {}
        }
        world.step().unwrap();
    }
}

fn recorded(budget: usize) -> World {
    builder(&farm_with(&[])).seed(5).record(budget).build().unwrap()
}

#[test]
fn a_seed_and_a_log_reproduce_a_run() {
    let mut world = recorded(0);
    live(&mut world);
    fill(&mut world, "air", [0, 0, 0], [0, 0, 0]);
    let log = world.log().unwrap();
    let reloads = log.inputs().filter(|input| matches!(input.1, Input::Reload { .. }));
    assert!(reloads.map(|input| input.0).eq([200, 730]));

    let mut again = builder(&farm_with(&[])).seed(log.seed()).build().unwrap();
    again.replay(log).unwrap();
    assert_eq!(again.save_bytes(), world.save_bytes());

    let mut stranger = builder(&farm_with(&[])).seed(6).build().unwrap();
    assert_eq!(stranger.replay(log).unwrap_err().kind(), ErrorKind::Mismatch);
    let mut stoneless = builder(&farm_with(&[("stone", "rock")])).seed(5).build().unwrap();
    assert!(stoneless.replay(log).unwrap_err().to_string().contains("at tick 50"));
}

#[test]
fn it_goes_back_to_any_tick_whatever_the_budget() {
    for budget in [0, 30_000, usize::MAX] {
        let mut world = recorded(budget);
        let states = live(&mut world);
        for tick in [END, 1299, 1000, 731, 730, 600, 201, 200, 199, 171, 1, 0] {
            world.rewind(tick).unwrap();
            let state = (world.hash(), world.game_data().to_vec());
            assert_eq!((world.tick(), &state), (tick, &states[tick as usize]), "{budget}");
        }
        assert_eq!(world.log().unwrap().inputs().count(), 0);
        assert_eq!(live(&mut world), states);
    }
}

#[test]
fn it_carries_on_differently_and_the_new_past_is_the_only_one() {
    let mut world = recorded(usize::MAX);
    let states = live(&mut world);
    world.rewind(310).unwrap();
    put(&mut world, "hare", [20, 9, 20]);
    run(&mut world, "25s");
    let hash = world.hash();
    assert_ne!(hash, states[810].0);
    run(&mut world, "25s");
    world.rewind(810).unwrap();
    assert_eq!((world.hash(), count(&world, "carp").count), (hash, 2));

    let mut again = recorded(0);
    again.replay(world.log().unwrap()).unwrap();
    assert_eq!(again.hash(), world.hash());
}

#[test]
fn a_tick_outside_the_recording_is_refused() {
    assert!(farm().rewind(0).unwrap_err().to_string().contains("without `record`"));
    let mut world = builder(&farm_with(&[])).record(0).load_bytes(&farm().save_bytes()).unwrap();
    run(&mut world, "1s");
    for tick in [109, 131] {
        assert!(world.rewind(tick).unwrap_err().to_string().contains("ticks 110 to 130"));
    }
    world.rewind(110).unwrap();
    assert_eq!(world.save_bytes(), farm().save_bytes());
}

#[test]
fn a_run_that_went_on_after_a_runaway_replays() {
    let crowded = farm_with(&[("ground = [\"dirt\"]", "ground = ['dirt']\nmax_props = 39")]);
    let mut world = builder(&crowded).record(0).build().unwrap();
    assert!((0..2000).any(|_| world.step().is_err()));
    world.reload(&farm_with(&[])).unwrap();
    run(&mut world, "1s");
    let (tick, hash) = (world.tick(), world.hash());
    world.step().unwrap();
    world.rewind(tick).unwrap();
    assert_eq!(world.hash(), hash);
}

fn hills(budget: usize) -> World {
    let text = "[material.dirt]\n[biome.hills]\nheight = 16\nrelief = 9\nlayers = ['dirt']\n[zone.hills]\nsize = [256, 32, 256]\nbiomes = ['hills']";
    World::builder(&Pack::from_text("hills.toml", text).unwrap())
        .threads(1)
        .record(budget)
        .build()
        .unwrap()
}

#[test]
fn snapshots_pay_only_for_the_chunks_that_changed() {
    let mut world = hills(usize::MAX);
    let first = world.snapshot_bytes();
    run(&mut world, "100s");
    let ten_idle = world.snapshot_bytes() - first;
    fill(&mut world, "air", [1, 1, 1], [2, 30, 2]);
    run(&mut world, "1s");
    let one_chunk = world.snapshot_bytes() - first - ten_idle;
    fill(&mut world, "air", [0, 0, 0], [255, 31, 255]);
    run(&mut world, "1s");
    let all_chunks = world.snapshot_bytes() - first - ten_idle;
    assert!(one_chunk > 4096 && all_chunks > 40 * one_chunk, "{one_chunk} {all_chunks}");
    assert!(ten_idle < all_chunks / 40, "{ten_idle}");
}

#[test]
fn snapshots_keep_to_their_budget() {
    let budget = 200_000;
    let (mut world, mut most) = (hills(budget), 0);
    for turn in 0..60 {
        fill(&mut world, "air", [turn % 32, 1, turn / 32], [turn % 32, 30, turn / 32]);
        watch(&mut world, "10s", |world| most = world.snapshot_bytes().max(most));
    }
    assert!((budget * 3 / 4..=budget).contains(&most), "{most}");
    world.rewind(30 * 200).unwrap();
    assert_eq!([29, 30].map(|x| world.default_zone().is_solid([x, 1, 0])), [false, true]);
}
