//! The same queries in a small world, and in one with 64 times its ground and props.

use std::error::Error;
use std::hint::black_box;

use ecotone::{Cast, Collider, Command, Pack, Search, World, Zone};
use ecotone_benchmarks::{Target, medians, report, seconds};
use ecotone_core::{Purpose, Stream};

const SIDES: [u32; 2] = [128, 1024];
const ROUNDS: usize = 11;
const PLACES: usize = 4000;

/// Where a query starts, and where a cast of some 20 m ends.
type Place = [[f32; 3]; 2];

type Query = fn(Zone, Place) -> Result<bool, ecotone::Error>;

const QUERIES: [(&str, Query); 7] = [
    ("A ray of 20 m", |zone, [from, to]| Ok(zone.cast(&Cast::ray(from, to))?.is_some())),
    ("It, at the ground only", |zone, [from, to]| {
        Ok(zone.cast(&Cast::ray(from, to).ground_only())?.is_some())
    }),
    ("A sphere 1 m wide", |zone, [from, to]| {
        Ok(zone.cast(&Cast::sphere(from, to, 0.5))?.is_some())
    }),
    ("The props within 8 m", |zone, [at, _]| {
        Ok(zone.props_in(&Search::within(at, 8.0))?.count() > 0)
    }),
    ("The props in a box", |zone, [from, to]| {
        Ok(zone.props_in(&Search::between(from, to))?.count() > 0)
    }),
    ("The nearest walker anywhere", |zone, [at, _]| {
        Ok(zone.nearest(&Search::within(at, f32::MAX).among("walker"))?.is_some())
    }),
    ("What is at a point", |zone, [at, _]| Ok(zone.at(at)?.is_some())),
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut worlds = [hills(SIDES[0])?, hills(SIDES[1])?];
    for (side, world) in SIDES.iter().zip(&worlds) {
        report(&format!("Props on {side} × {side} m"), world.props().count() as f64, Target::None);
    }
    let [small, large] = worlds.each_ref().map(World::default_zone);
    // Round a player, a query finds its memory in the cache. All over a large world, it does not.
    let runs = [(small, 80.0), (large, 80.0), (large, 976.0)].map(|it| (it.0, places(it.0, it.1)));
    for (name, query) in QUERIES {
        let [micros, near, anywhere] = medians(ROUNDS, || {
            let [small, near, anywhere] = runs.each_ref().map(|(zone, places)| {
                let ask = |&place| black_box(query(*zone, place)).is_ok();
                seconds(|| assert!(places.iter().all(ask)))
            });
            [small * 1e6 / PLACES as f64, near / small, anywhere / small]
        });
        report(&format!("{name}, microseconds in the small world"), micros, Target::None);
        report("In the large one, against that", near, Target::AtMost(1.25));
        report("Spread over all of the large one, against that", anywhere, Target::None);
    }
    for (side, world) in SIDES.iter().zip(&mut worlds) {
        time_collider(*side, world)?;
    }
    Ok(())
}

fn time_collider(side: u32, world: &mut World) -> Result<(), Box<dyn Error>> {
    let (mut collider, mut x) = (Collider::new(), 10);
    collider.changed(world)?.for_each(drop);
    let [idle, dug] = medians(ROUNDS, || {
        let mut time = |world: &World| {
            seconds(|| collider.changed(world).expect("it has a zone").for_each(drop)) * 1e6
        };
        let idle = time(world);
        x += 1;
        world.apply(&Command::fill("air", [x, 4, 16], [x, 6, 17])).expect("that is in the zone");
        [idle, time(world)]
    });
    report(
        &format!("Collision meshes of {side} m, microseconds with no change"),
        idle,
        Target::None,
    );
    report("After a dig", dug, Target::None);
    Ok(())
}

/// From eye height, a little downwards, in a square at the zone's middle.
fn places(zone: Zone, square: f32) -> Vec<Place> {
    let mut random = Stream::new(1, Purpose::named("places"), 0, 0);
    let place = |_| {
        let [x, z] = [(); 2].map(|()| zone.size()[0] as f32 / 2.0 + (random.unit() - 0.5) * square);
        let y = zone.surface(x as i32, z as i32).map_or(0, |it| it.height) as f32 + 1.6;
        let (sin, cos) = (random.unit() * std::f32::consts::TAU).sin_cos();
        [[x, y, z], [x + 20.0 * sin, y - 2.0 * random.unit(), z + 20.0 * cos]]
    };
    (0..PLACES).map(place).collect()
}

fn hills(side: u32) -> Result<World, ecotone::Error> {
    let walkers = side * side / 64;
    let text = format!(
        "[material.dirt]
        [prop.grass]
        movement = 'static'
        size = 0.4
        [prop.boulder]
        movement = 'static'
        size = 2
        volume = [{{ from = [0, 0, 0], to = [1, 1, 0] }}]
        [prop.walker]
        movement = 'walk'
        size = 1.8
        [biome.hills]
        height = 14
        relief = 3
        layers = ['dirt']
        habitats = [{{ prop = 'grass', density = 0.2 }}, {{ prop = 'boulder', density = 0.004 }}]
        [zone.hills]
        size = [{side}, 32, {side}]
        biomes = ['hills']
        place = [{{ prop = 'walker', count = {walkers} }}]"
    );
    let mut world = World::builder(&Pack::from_text("hills.toml", &text)?).threads(1).build()?;
    (0..20).try_for_each(|_| world.step())?;
    Ok(world)
}
