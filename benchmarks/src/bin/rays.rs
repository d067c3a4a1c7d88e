//! The exact ray across `meadow`, beside a plain walk from voxel to voxel over the same bits.

use std::error::Error;
use std::hint::black_box;

use ecotone_benchmarks::plain_ray::walk;
use ecotone_benchmarks::{Target, medians, report, seconds};
use ecotone_core::{Purpose, Stream, Vec3, math};
use ecotone_pack::Source;
use ecotone_sim::{Settings, World};
use ecotone_terrain::{Plane, Terrain};
use ecotone_worldgen::Vectors;

/// Of each sort. They are too many for a branch predictor to learn.
const RAYS: usize = 100_000;
const ROUNDS: usize = 9;
/// Over the ground, in metres: from a hare's to a person's.
const EYES: [f32; 2] = [0.4, 1.7];

type Ray = [Vec3; 2];

fn main() -> Result<(), Box<dyn Error>> {
    let pack = ecotone_pack::load(Source::Named("meadow".into()), &[]);
    let catalog = pack.map_err(|_| "meadow does not load")?.catalog;
    let zone = catalog.zones.find("meadow").ok_or("meadow has no such zone")?;
    let settings = Settings { threads: 1, vectors: Vectors::Best, routines: Default::default() };
    let world = World::new(catalog.into(), 1, &settings)?;
    compare(world.terrain(zone), [30.0, 60.0], || Target::AtLeast(2.0));
    compare(world.terrain(zone), [2.0, 15.0], || Target::None);
    Ok(())
}

fn compare(terrain: &Terrain, lengths: [f32; 2], target: fn() -> Target) {
    let exact = |[from, to]: Ray| terrain.is_clear(Plane::Opaque, from, to);
    let plain = |[from, to]: Ray| walk(terrain, from, to);
    let rays = || random_rays(terrain, lengths);
    let those = |is_clear| rays().filter(|&ray| exact(ray) == is_clear).take(RAYS).collect();
    let any: Vec<Ray> = rays().take(RAYS).collect();
    let (clear, blocked): (Vec<Ray>, Vec<Ray>) = (those(true), those(false));
    let mut dice = Stream::new(1, Purpose::named("halves"), 0, 0);
    let halves = (0..RAYS).map(|i| if dice.chance(0.5) { clear[i] } else { blocked[i] }).collect();

    let name = format!("Rays of {} to {} m", lengths[0], lengths[1]);
    let percent = |count: usize| 100.0 * count as f64 / RAYS as f64;
    let seeing = percent(any.iter().filter(|&&ray| exact(ray)).count());
    report(&format!("{name}: clear, of those at random, %"), seeing, Target::None);
    let agreeing = percent(any.iter().filter(|&&ray| exact(ray) == plain(ray)).count());
    report(&format!("{name}: same answer as the walk, %"), agreeing, Target::AtLeast(99.9));
    for (sort, rays, target) in [
        ("at random", any, target()),
        ("half of them clear", halves, target()),
        ("clear", clear, Target::None),
        ("blocked", blocked, Target::None),
    ] {
        let [exact, plain] =
            medians(ROUNDS, || [nanoseconds(&rays, exact), nanoseconds(&rays, plain)]);
        report(&format!("{name}, {sort}: Ecotone, ns"), exact, Target::None);
        report(&format!("{name}, {sort}: plain walk, ns"), plain, Target::None);
        report(&format!("{name}, {sort}: speed against the walk"), plain / exact, target);
    }
}

fn nanoseconds(rays: &[Ray], cast: impl Fn(Ray) -> bool) -> f64 {
    let took = seconds(|| {
        black_box(rays.iter().filter(|&&ray| cast(black_box(ray))).count());
    });
    took * 1e9 / rays.len() as f64
}

/// From eye to eye over dry ground, in any direction, with `lengths` measured on the level.
fn random_rays(terrain: &Terrain, lengths: [f32; 2]) -> impl Iterator<Item = Ray> {
    let (mut dice, size) = (Stream::new(1, Purpose::named("rays"), 0, 0), terrain.size());
    let mut between = move |[low, high]: [f32; 2]| low + (high - low) * dice.unit();
    let eye = |spot: Vec3, height: f32| {
        let column = spot.voxel();
        let floor = column.with_y(terrain.top(Plane::Solid, column.x, column.z)? + 1);
        let is_free = !terrain.is(Plane::Water, floor) && !terrain.is(Plane::Blocked, floor);
        is_free.then(|| Vec3::new(spot.x, floor.y as f32 + height, spot.z))
    };
    let attempt = move || {
        let from = Vec3::new(between([0.0, size.x as f32]), 0.0, between([0.0, size.z as f32]));
        let to = from + math::heading(between([0.0, 360.0])) * between(lengths);
        Some([eye(from, between(EYES))?, eye(to, between(EYES))?])
    };
    std::iter::repeat_with(attempt).flatten()
}
