//! Pawns. `drills.toml` has a scenario for each behaviour and rule, and the rows that these tests
//! use. What a scenario cannot tell, such as an amount or a rate, is checked here.

mod commands;
mod cover;
mod fights;
mod gadgets;
mod needs_shared;
mod saves;
mod scenarios;
mod senses;
mod shots;
mod tables;

use ecotone::{Command, EventKind, Pack, PropId, World};

use crate::support::collect;

const DRILLS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/pawns/drills.toml");

const EAST: f32 = 90.0;
const WEST: f32 = 270.0;

fn drills(sets: &[&str]) -> Pack {
    Pack::load_with(DRILLS, sets).unwrap()
}

fn seeded(pack: &Pack, seed: u64) -> World {
    World::builder(pack).seed(seed).threads(1).build().unwrap()
}

/// The empty range of 64 × 41 m.
fn range(sets: &[&str]) -> World {
    seeded(&drills(sets), 1)
}

fn post(world: &mut World, prop: &str, [x, z]: [i32; 2], facing: f32) -> PropId {
    world.apply(&Command::place_facing(prop, [x, 1, z], facing)).unwrap().unwrap()
}

fn apply(world: &mut World, command: Command) {
    world.apply(&command).unwrap();
}

/// Runs, and gives the amount of each hit on a prop and whether it was a headshot.
fn hits(world: &mut World, duration: &str, victim: PropId) -> Vec<(f32, bool)> {
    let hits = collect(world, duration, |event| match event.kind() {
        EventKind::Hit { amount, headshot, .. } if event.id() == victim => Some((amount, headshot)),
        _ => None,
    });
    hits.into_iter().map(|hit| hit.1).collect()
}

fn health(world: &World, id: PropId) -> f32 {
    world.prop(id).unwrap().health().unwrap()
}
