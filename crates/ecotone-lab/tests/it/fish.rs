//! No fish stays stuck. `cargo xtask soak` runs these on all their seeds.

use ecotone::{Pack, Scenario};
use ecotone_lab::Run;

use crate::random_tank;

fn is_soak() -> bool {
    std::env::var_os("ECOTONE_SOAK").is_some()
}

fn misses(scenario: &Scenario, seed: u64) -> Vec<String> {
    let outcome = Run::new(scenario, seed).unwrap().finish().unwrap();
    outcome
        .misses
        .iter()
        .map(|miss| format!("{} on seed {seed}: {}", scenario.name(), miss.seen))
        .collect()
}

#[test]
fn the_aquariums_scenarios_pass() {
    let short = ["scenario.tight.for=2m", "scenario.tank.for=2m"];
    let pack = Pack::load_with("aquarium", if is_soak() { &[] } else { &short[..] }).unwrap();
    let (scenarios, seeds) = (pack.scenarios().unwrap(), 1..=if is_soak() { 20 } else { 2 });
    let all = scenarios.iter().flat_map(|it| seeds.clone().flat_map(|seed| misses(it, seed)));
    assert_eq!(all.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn each_tight_space_fails_without_unsticking() {
    let pack = Pack::load_with("aquarium", &["prop.fish.swim.unstick=false"]).unwrap();
    for name in ["corners", "pockets", "u_bend", "gap", "packed"] {
        let scenario = pack.scenario(name).unwrap();
        assert!((1..=20).any(|seed| !misses(&scenario, seed).is_empty()), "{name}");
    }
}

#[test]
fn no_fish_is_stuck_in_random_tanks() {
    let tanks = if is_soak() { 100 } else { 4 };
    let stuck = |seed, seconds: u32| {
        let tables = random_tank::tables(seed).replace("30s", &format!("{seconds}s"));
        misses(&Pack::from_text("tank.toml", &tables).unwrap().scenario("free").unwrap(), seed)
    };
    let slow: Vec<_> = (1..=tanks).filter(|&seed| !stuck(seed, 30).is_empty()).collect();
    // The manual states these limits.
    assert!(slow.len() as u64 <= tanks / 100, "{slow:?}");
    for seed in slow {
        assert_eq!(stuck(seed, 50), [""; 0]);
    }
}
