//! 100,000 walkers feeding among 500,000 plants, beside krabMAGa's 100,000 boids.

use std::error::Error;

use ecotone::{EventKind, Pack, World};
use ecotone_benchmarks::boids::Flock;
use ecotone_benchmarks::{Target, medians, peak_megabytes, report, seconds};

const PACK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/packs/walkers.toml");

/// A tenth of the walkers and plants, on a tenth of the ground.
const A_TENTH: [&str; 3] = [
    "zone.downs.size=[316, 32, 316]",
    "zone.downs.place.0.count=50000",
    "zone.downs.place.1.count=10000",
];

const BOIDS: u32 = 100_000;
const ROUNDS: usize = 9;
/// Long enough for the first flush of full plants to be grazed down.
const WARM_UP_TICKS: u32 = 200;
const TICKS_A_ROUND: u32 = 64;

fn main() -> Result<(), Box<dyn Error>> {
    let pack = Pack::load(PACK)?;
    let mut two_threads = warm(&pack, 2)?;
    // Read while the process has held nothing but this one world.
    let peak = peak_megabytes();
    let (mut one_thread, mut twin) = (warm(&pack, 1)?, warm(&pack, 1)?);
    let tenth = Pack::load_with(PACK, &A_TENTH)?;
    let (mut tenth_on_one, mut tenth_on_two) = (warm(&tenth, 1)?, warm(&tenth, 2)?);
    let mut flock = Flock::new(BOIDS);
    flock.step();

    let [two, one, side_by_side, small_on_two, small_on_one, peer] = medians(ROUNDS, || {
        [
            rate(&mut two_threads),
            rate(&mut one_thread),
            std::thread::scope(|scope| {
                let other = scope.spawn(|| rate(&mut twin));
                rate(&mut one_thread) + other.join().expect("a step does not panic")
            }),
            rate(&mut tenth_on_two),
            rate(&mut tenth_on_one),
            f64::from(3 * BOIDS) / seconds(|| (0..3).for_each(|_| flock.step())),
        ]
    });
    report("krabMAGa, million boid steps a second", peer / 1e6, Target::None);
    report("Ecotone on one thread, million creature steps a second", one / 1e6, Target::None);
    report("Ecotone on two threads, million creature steps a second", two / 1e6, Target::None);
    report("Two threads against krabMAGa", two / peer, Target::AtLeast(10.0));
    report("One thread against krabMAGa", one / peer, Target::None);
    report("Two threads against one", two / one, Target::AtLeast(1.5));
    report(
        "The most that two threads can give: two separate worlds at once, against one",
        side_by_side / one,
        Target::None,
    );
    let growth = (small_on_one / one).max(small_on_two / two) * 10.0;
    report(
        "Time for ten times the population, the worse of one and two threads",
        growth,
        Target::AtMost(15.0),
    );
    if let Some(peak) = peak {
        report("Peak memory, MB", peak, Target::AtMost(250.0));
    }
    for (phase, time) in two_threads.phase_times() {
        eprintln!("{phase}: {:.2} ms a tick", time.as_secs_f64() * 1e3 / two_threads.tick() as f64);
    }
    describe_workload(&mut two_threads)
}

fn warm(pack: &Pack, threads: usize) -> Result<World, ecotone::Error> {
    let mut world = World::builder(pack).threads(threads).build()?;
    (0..WARM_UP_TICKS).try_for_each(|_| world.step())?;
    Ok(world)
}

/// Creature steps a second.
fn rate(world: &mut World) -> f64 {
    let before = world.creature_steps();
    let took = seconds(|| (0..TICKS_A_ROUND).for_each(|_| world.step().expect("nothing breeds")));
    (world.creature_steps() - before) as f64 / took
}

/// Shows that the walkers really walk and eat, by watching them for a second.
fn describe_workload(world: &mut World) -> Result<(), Box<dyn Error>> {
    let positions = |world: &World| -> Result<Vec<[f32; 3]>, ecotone::Error> {
        Ok(world.props_of("grazer")?.map(|grazer| grazer.position()).collect())
    };
    let (mut before, mut moves, mut bites) = (positions(world)?, 0, 0);
    for _ in 0..ecotone::TICKS_PER_SECOND {
        world.step()?;
        let now = positions(world)?;
        moves += before.iter().zip(&now).filter(|(before, now)| before != now).count();
        bites += world.events().filter(|it| matches!(it.kind(), EventKind::Ate { .. })).count();
        before = now;
    }
    let walkers = before.len() as f64;
    let moving = 100.0 * moves as f64 / walkers / ecotone::TICKS_PER_SECOND as f64;
    report("Walkers at the end", walkers, Target::AtLeast(100_000.0));
    report("Walkers that move in a tick, %", moving, Target::None);
    report("Bites a second for each walker", bites as f64 / walkers, Target::None);
    Ok(())
}
