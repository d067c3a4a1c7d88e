//! Queries: against brute force in worlds made at random, and in small cases with known answers.

mod brute;
mod casts;
mod colliders;
mod edges;
mod game;
mod searches;

use ecotone::{Command, World};
use ecotone_core::{Purpose, Stream};

use crate::support::*;

/// More than a chunk along each axis, and not a whole number of tiles.
const SIZE: [i32; 3] = [43, 36, 37];

const TABLES: &str = "
[material.stone]
[prop.weed]
category = 'small'
movement = 'static'
size = 0.4
[prop.tree]
movement = 'static'
size = 12
[prop.ball]
category = 'small'
movement = 'dynamic'
size = 0.5
bounce = 0.7
roll = 0.8
density = 0.5
[prop.porter]
category = 'animals'
movement = 'walk'
size = 1.8
wade = 16
opens_doors = true
[prop.fish]
category = ['animals', 'small']
movement = 'swim'
size = 0.8
genes.size = { range = [0.5, 2] }
[prop.shark]
category = 'animals'
movement = 'swim'
size = 6
girth = 1
[prop.bench]
movement = 'static'
size = 3
volume = [{ from = [0, 0, 0], to = [2, 0, 1] }]
[prop.door]
movement = 'static'
size = 2
door = true
volume = [{ from = [0, 0, 0], to = [0, 1, 0] }]
";

const KINDS: [&str; 8] = ["weed", "tree", "ball", "porter", "fish", "shark", "bench", "door"];

struct Dice(Stream);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(Stream::new(seed, Purpose::named("queries"), 0, 0))
    }

    fn below(&mut self, bound: i32) -> i32 {
        self.0.below(bound as u64) as i32
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.unit()
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as i32) as usize]
    }

    fn voxel(&mut self) -> [i32; 3] {
        SIZE.map(|side| self.below(side))
    }

    /// In or near the zone, and at times on the faces of voxels.
    fn point(&mut self) -> [f32; 3] {
        let point = SIZE.map(|side| self.between(-6.0, side as f32 + 6.0));
        if self.below(5) == 0 { point.map(f32::round) } else { point }
    }

    fn near(&mut self, point: [f32; 3], metres: f32) -> [f32; 3] {
        point.map(|it| it + self.between(-metres, metres))
    }
}

fn seeds() -> std::ops::Range<u64> {
    0..soak_or(50, 4)
}

/// Changes the ground, adds props, steers one and lets time pass. What does not fit is left out.
fn stir(world: &mut World, dice: &mut Dice, props: usize) {
    let from = dice.voxel();
    let to = [0, 1, 2].map(|axis| (from[axis] + dice.below(7)).min(SIZE[axis] - 1));
    fill(world, dice.pick(&["stone", "dirt", "air"]), from, to);
    for _ in 0..props {
        let (kind, at, facing) = (dice.pick(&KINDS), dice.voxel(), dice.between(0.0, 360.0));
        let command = match kind {
            "ball" => Command::throw(kind, at, dice.near([0.0; 3], 8.0)),
            _ => Command::place_facing(kind, at, facing),
        };
        world.apply(&command).ok();
    }
    let animals: Vec<_> = world.props_of("animals").unwrap().map(|it| it.id()).collect();
    if !animals.is_empty() {
        let (at, heading) = (dice.point(), dice.near([0.0; 3], 1.0));
        world.apply(&Command::steer(dice.pick(&animals), at, heading)).ok();
    }
    (0..dice.below(8)).for_each(|_| world.step().unwrap());
}

/// A pool with blocks in and over it, and props of every sort on the move.
fn jumble(dice: &mut Dice) -> World {
    let zone = format!("[zone.pool]\nsize = {SIZE:?}\nsea_level = 14\nground = ['dirt']");
    let mut world = world(&format!("{TABLES}{zone}"));
    (0..30).for_each(|_| stir(&mut world, dice, 14));
    world
}

fn plus(a: [f32; 3], b: [f32; 3], times: f32) -> [f32; 3] {
    [0, 1, 2].map(|axis| a[axis] + b[axis] * times)
}

fn apart(a: [f32; 3], b: [f32; 3]) -> f64 {
    (0..3).map(|axis| (f64::from(a[axis]) - f64::from(b[axis])).powi(2)).sum::<f64>().sqrt()
}
