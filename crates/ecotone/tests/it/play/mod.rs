//! A game's part in a world.

mod acting;
mod days;
mod steering;
mod stocks;
mod urges;

#[path = "../../../examples/scripted_diver/dive.rs"]
mod dive;

use ecotone::{Command, ErrorKind, PropId, World};

use crate::support::*;

const HERO: &str = "[prop.hero]\nmovement = 'walk'\nsize = 1.8\nhealth = 100\nopens_doors = true\n";

fn steer(world: &mut World, who: PropId, at: [f32; 3]) {
    world.apply(&Command::steer(who, at, [1.0, 0.0, 0.0])).unwrap();
}

fn health(world: &World, id: PropId) -> f32 {
    world.prop(id).unwrap().health().unwrap()
}

#[track_caller]
fn assert_refused(world: &mut World, command: Command, why: &str) {
    let before = world.hash();
    let error = world.apply(&command).unwrap_err();
    assert!(error.kind() == ErrorKind::Refused && error.to_string().contains(why), "{error}");
    assert_eq!(world.hash(), before);
}

#[test]
fn a_scripted_diver_plays_in_the_reef_and_its_log_replays() {
    let tale = dive::play(1).unwrap();
    println!("{tale:?}");
    assert!(2 * tale.scattered > tale.shoal, "{tale:?}");
    assert!(tale.scattered >= 5 && tale.spread_after > tale.spread_before, "{tale:?}");
    assert!(tale.bites >= 1 && tale.health == 100.0 - 15.0 * tale.bites as f32, "{tale:?}");
    assert!(tale.harvested > 0 && tale.regrown > 0 && tale.tunnel >= 6.0, "{tale:?}");
    assert!(tale.ledger_closes && tale.replays, "{tale:?}");
}
