//! 5,000 pawns fighting in a town, beside a plain ray for each hostile pair in range.

mod town;

use std::collections::BTreeMap;
use std::error::Error;
use std::hint::black_box;

use ecotone_benchmarks::{Target, medians, plain_ray, report, seconds};
use ecotone_core::{TICKS_PER_SECOND, Vec3};
use ecotone_sim::{Happening, PHASES, Source};
use ecotone_terrain::Plane;

use self::town::{BLOCKS, Town};

const ROUNDS: usize = 5;
const TICKS_A_ROUND: u32 = 40;

/// Nearly ten times the area. The figure is scaled to just ten times the pawns.
const MORE_BLOCKS: usize = 44;

/// The milliseconds of a frame at 144 a second.
const FRAME: f64 = 6.9;

/// Metres. The rays grow fewer with the range while a tick hardly changes, so this is harder.
const SHORTER_SIGHT: f32 = 60.0;

/// Those of the pack: metres up to the eyes, and the cosine of half a field of view.
const EYES: f32 = 0.8 * 1.8;
const VIEW: f32 = 0.342_03;

struct Pawn {
    serial: u64,
    is_red: bool,
    eyes: Vec3,
    heading: Vec3,
    sees_an_enemy: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut town, mut on_two) = (Town::new(BLOCKS, 1)?, Town::new(BLOCKS, 2)?);
    let mut large = Town::new(MORE_BLOCKS, 1)?;
    let [one, two, ten] =
        medians(ROUNDS, || [&mut town, &mut on_two, &mut large].map(milliseconds));
    report("Pawns", pawns(&town).len() as f64, Target::AtLeast(5000.0));
    report("A whole tick on one thread, ms", one, Target::None);
    report("A whole tick on two threads, ms", two, Target::None);
    report(&format!("A whole tick of {} pawns on one thread, ms", large.pawns), ten, Target::None);
    let growth = ten / large.pawns as f64 / (one / town.pawns as f64) * 10.0;
    report("Time for ten times the pawns", growth, Target::AtMost(15.0));
    for (index, phase) in PHASES.iter().enumerate() {
        let [few, many] = [&town, &large].map(|Town { world, pawns, .. }| {
            world.phase_times()[index].as_secs_f64() * 1e9 / f64::from(world.tick()) / *pawns as f64
        });
        eprintln!("{phase}: {few:.0} ns a pawn and tick, and {many:.0} in the large town");
    }
    compare_with_rays(&mut town);
    compare_with_rays(&mut Town::with_sight(SHORTER_SIGHT, BLOCKS, 1)?);
    describe_workload(&mut town);
    report("Pawns in 6.9 ms on one thread", most_in_a_frame(one, 1)? as f64, Target::None);
    report("Pawns in 6.9 ms on two threads", most_in_a_frame(two, 2)? as f64, Target::None);
    Ok(())
}

/// Both on one thread.
fn compare_with_rays(town: &mut Town) {
    let (mut fewest, mut all) = (usize::MAX, 0usize);
    let [tick, rays] = medians(ROUNDS, || {
        let tick = milliseconds(town);
        let (rays, enemies) = cast_every_ray(town);
        fewest = enemies.iter().copied().fold(fewest, usize::min);
        all = enemies.iter().sum();
        [tick, rays]
    });
    for (measure, figure, target) in [
        ("enemies in range, for the pawn with the fewest", fewest as f64, Target::AtLeast(100.0)),
        ("enemies in range, on average", all as f64 / town.pawns as f64, Target::None),
        ("a plain ray for each hostile pair in range, ms", rays, Target::None),
        ("a whole tick against those rays", rays / tick, Target::AtLeast(20.0)),
    ] {
        report(&format!("Sight of {} m: {measure}", town.sight), figure, target);
    }
}

/// For one tick.
fn milliseconds(town: &mut Town) -> f64 {
    seconds(|| (0..TICKS_A_ROUND).for_each(|_| town.tick())) * 1e3 / f64::from(TICKS_A_ROUND)
}

/// The pawns of the largest town that is seen to fit a frame.
fn most_in_a_frame(tick: f64, threads: usize) -> Result<usize, Box<dyn Error>> {
    for blocks in (1..=(BLOCKS as f64 * (FRAME / tick).sqrt()) as usize).rev() {
        let mut town = Town::new(blocks, threads)?;
        if medians(3, || [milliseconds(&mut town)])[0] <= FRAME {
            return Ok(town.pawns);
        }
    }
    Ok(0)
}

fn pawns(town: &Town) -> Vec<Pawn> {
    let catalog = town.world.catalog();
    let pawns = town.world.props().filter_map(|prop| {
        Some(Pawn {
            serial: prop.serial(),
            is_red: catalog.factions.name(catalog.props[prop.kind()].pawn.faction?) == "red",
            eyes: prop.position() + Vec3::new(0.0, EYES, 0.0),
            heading: prop.heading(),
            sees_an_enemy: prop.knowledge().is_some_and(|it| it.source == Source::Seeing),
        })
    });
    pawns.collect()
}

/// The milliseconds for one ray between each two enemies in range, and how many enemies each pawn
/// has there. Finding the pairs is not timed.
fn cast_every_ray(town: &Town) -> (f64, Vec<usize>) {
    let (pawns, terrain) = (pawns(town), town.world.terrain(town.zone));
    let (mut pairs, mut enemies) = (Vec::new(), vec![0; pawns.len()]);
    for (a, red) in pawns.iter().enumerate().filter(|it| it.1.is_red) {
        for (b, blue) in pawns.iter().enumerate().filter(|it| !it.1.is_red) {
            if red.eyes.distance_squared(blue.eyes) <= town.sight * town.sight {
                pairs.push([a as u32, b as u32]);
                (enemies[a], enemies[b]) = (enemies[a] + 1, enemies[b] + 1);
            }
        }
    }
    let eyes: Vec<_> = pawns.iter().map(|pawn| pawn.eyes).collect();
    let is_clear =
        |&&[a, b]: &&[u32; 2]| plain_ray::walk(terrain, eyes[a as usize], eyes[b as usize]);
    (seconds(|| _ = black_box(pairs.iter().filter(is_clear).count())) * 1e3, enemies)
}

/// Watches the fight for two seconds, and checks by brute force how soon pawns notice.
fn describe_workload(town: &mut Town) {
    const TICKS: u32 = 2 * TICKS_PER_SECOND;
    let (mut waits, mut longest) = (BTreeMap::<u64, u32>::new(), 0);
    let (mut seeing, mut shots, mut deaths, mut blasts) = (0, 0, 0, 0);
    for _ in 0..TICKS {
        let (pawns, terrain) = (pawns(town), town.world.terrain(town.zone));
        let is_in_plain_view = |me: &Pawn, other: &Pawn| {
            let way = other.eyes - me.eyes;
            me.is_red != other.is_red
                && way.length_squared() <= town.sight * town.sight
                && way.x * me.heading.x + way.z * me.heading.z >= VIEW * way.level_length()
                && terrain.is_clear(Plane::Opaque, me.eyes, other.eyes)
        };
        let unaware = pawns.iter().filter(|me| !me.sees_an_enemy);
        let overdue = unaware.filter(|me| pawns.iter().any(|other| is_in_plain_view(me, other)));
        waits = overdue.map(|me| (me.serial, waits.get(&me.serial).unwrap_or(&0) + 1)).collect();
        longest = waits.values().copied().fold(longest, u32::max);
        seeing += pawns.iter().filter(|pawn| pawn.sees_an_enemy).count();
        town.tick();
        for event in town.world.events() {
            match event.what {
                Happening::Noticed { .. } => _ = waits.remove(&event.serial),
                Happening::Fired { .. } => shots += 1,
                Happening::Died { .. } => deaths += 1,
                Happening::Exploded { .. } => blasts += 1,
                _ => {}
            }
        }
    }
    let wait = f64::from(longest) / f64::from(TICKS_PER_SECOND);
    report("The longest that an enemy was in plain view unnoticed, s", wait, Target::AtMost(0.25));
    let seeing = 100.0 * seeing as f64 / f64::from(TICKS) / town.pawns as f64;
    report("Pawns that have an enemy in sight, %", seeing, Target::None);
    for (what, count) in [("Shots", shots), ("Deaths", deaths - blasts), ("Blasts", blasts)] {
        let rate = f64::from(count * TICKS_PER_SECOND) / f64::from(TICKS);
        report(&format!("{what} a second"), rate, Target::None);
    }
}
