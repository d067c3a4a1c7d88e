//! 100,000 shoaling fish among rocks, beside krabMAGa's 100,000 boids.

use std::error::Error;

use ecotone::{Pack, World};
use ecotone_benchmarks::boids::Flock;
use ecotone_benchmarks::{Target, medians, report, seconds};

const PACK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/packs/fish.toml");

const BOIDS: u32 = 100_000;
const ROUNDS: usize = 7;
/// Long enough for shoals to form.
const WARM_UP_TICKS: u32 = 600;

/// As in the pack: metres, and the cosine of half the field of view.
const SIGHT: f32 = 4.0;
const EDGE_OF_VIEW: f32 = -0.866;

fn main() -> Result<(), Box<dyn Error>> {
    let pack = Pack::load(PACK)?;
    let mut usual = World::builder(&pack).threads(2).build()?;
    (0..WARM_UP_TICKS).try_for_each(|_| usual.step())?;
    // The same shoals, whose fish now think and look on every tick.
    let alert = Pack::load_with(PACK, &["prop.sardine.brain.think=0.05s"])?;
    let mut alert = World::builder(&alert).threads(1).load_bytes(&usual.save_bytes())?;
    (0..5).try_for_each(|_| alert.step())?;
    let mut flock = Flock::new(BOIDS);
    flock.step();

    let [two, like, peer] = medians(ROUNDS, || {
        [
            rate(&mut usual, 40),
            rate(&mut alert, 10),
            f64::from(3 * BOIDS) / seconds(|| (0..3).for_each(|_| flock.step())),
        ]
    });
    report("krabMAGa, million boid steps a second", peer / 1e6, Target::None);
    report("Ecotone on two threads, million fish steps a second", two / 1e6, Target::None);
    report("Two threads against krabMAGa", two / peer, Target::AtLeast(12.0));
    report(
        "One thread, sensing on every tick, against krabMAGa",
        like / peer,
        Target::AtLeast(3.0),
    );
    for (phase, time) in usual.phase_times() {
        eprintln!("{phase}: {:.2} ms a tick", time.as_secs_f64() * 1e3 / usual.tick() as f64);
    }
    describe_workload(&mut usual)
}

/// Creature steps a second.
fn rate(world: &mut World, ticks: u32) -> f64 {
    let before = world.creature_steps();
    let took = seconds(|| (0..ticks).for_each(|_| world.step().expect("nothing breeds")));
    (world.creature_steps() - before) as f64 / took
}

/// Shows that the fish really swim, shoal and see each other.
fn describe_workload(world: &mut World) -> Result<(), Box<dyn Error>> {
    let before: Vec<_> = world.props_of("sardine")?.map(|fish| fish.position()).collect();
    world.step()?;
    let fish: Vec<_> = world.props_of("sardine")?.collect();
    let places: Vec<_> = fish.iter().map(|fish| fish.position()).collect();
    let zone = world.default_zone();
    let in_sight = |me: &ecotone::Prop| {
        let (at, heading) = (me.position(), me.heading());
        let sees = |&&there: &&[f32; 3]| {
            let offset: [f32; 3] = std::array::from_fn(|axis| there[axis] - at[axis]);
            let dot = |with: [f32; 3]| (0..3).map(|axis| offset[axis] * with[axis]).sum::<f32>();
            let distance = dot(offset).sqrt();
            (0.0 < distance && distance <= SIGHT)
                && dot(heading) >= EDGE_OF_VIEW * distance
                && zone.sees(at, there)
        };
        places.iter().filter(sees).count()
    };
    let sample = || fish.iter().step_by(50);
    let seen = sample().map(in_sight).sum::<usize>() as f64 / sample().count() as f64;
    let percent = |count: usize| 100.0 * count as f64 / fish.len() as f64;
    let moving = before.iter().zip(&places).filter(|(before, now)| before != now).count();
    let following = fish.iter().filter(|fish| fish.behaviour() == Some("shoal")).count();
    report("Fish at the end", fish.len() as f64, Target::AtLeast(100_000.0));
    report("Fish in sight of each", seen, Target::AtLeast(8.0));
    report("Fish that move in a tick, %", percent(moving), Target::None);
    report("Fish that follow another, %", percent(following), Target::None);
    Ok(())
}
