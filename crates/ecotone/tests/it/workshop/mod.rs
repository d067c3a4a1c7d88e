//! Strokes in packs, and what the editor asks of a world.

mod faults;
mod ground;
mod placing;
mod props;
mod reasons;
mod strokes;

use ecotone::{Pack, PropId, World, workshop};
use ecotone_core::{Purpose, Stream};

use crate::support::*;

/// Hills with a lake, and props of every kind of movement. The zone's table is last.
const DALE: &str = "
    [material.clay]
    [prop.fern]
    movement = 'static'
    size = 0.5
    inventory.energy = { start = 5, max = 9, rate = 1 }
    growth.after = '10m'
    [prop.stone]
    movement = 'static'
    size = 1
    [prop.wall]
    movement = 'static'
    size = 3
    volume = [{ from = [-1, 0, 0], to = [1, 1, 0] }]
    [prop.cork]
    movement = 'dynamic'
    size = 0.3
    density = 0.5
    [prop.goat]
    movement = 'walk'
    size = 1.5
    growth.after = '1h'
    genes.size = {}
    [prop.pike]
    movement = 'swim'
    size = 1.5
    [biome.dale]
    height = 13
    relief = 7
    layers = ['dirt']
    habitats = [
      { prop = 'fern', density = 0.15, slope = [0, 35] },
      { prop = { stone = 2, wall = 1, cork = 1 }, count = 160 },
    ]
    [zone.dale]
    size = [48, 40, 48]
    sea_level = 12
    biomes = ['dale']
";

const HERDS: &str = "{ prop = 'goat', count = 30 }, { prop = 'pike', count = 10 }";

/// `entries` come before those with `count`, and each ends in a comma.
fn dale(entries: &str, strokes: &str) -> World {
    world(&format!("{DALE}place = [{entries}\n{HERDS}]\nsculpt = [{strokes}]"))
}

fn edited(pack: &Pack) -> World {
    workshop::unwarmed(World::builder(pack).threads(1)).build().unwrap()
}

/// The voxel on top of a column's ground.
fn top(world: &World, x: i32, z: i32) -> [i32; 3] {
    [x, world.default_zone().surface(x, z).unwrap().height, z]
}

fn generated(world: &World) -> impl Iterator<Item = ecotone::Prop<'_>> {
    world.props().filter(|prop| workshop::placement(world, prop.id()).is_none())
}

fn made_by(world: &World, entry: usize) -> Option<PropId> {
    world.props().map(|it| it.id()).find(|&id| workshop::placement(world, id) == Some(entry))
}

fn assert_nobody_died(world: &World) {
    assert!(world.census().all(|count| count.died.iter().all(|death| death.1 == 0)));
    assert_books_close(world);
}

struct Dice(Stream);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(Stream::new(seed, Purpose::named("workshop"), 0, 0))
    }

    /// Both ends are included.
    fn roll(&mut self, min: i32, max: i32) -> i32 {
        min + self.0.below((max - min + 1) as u64) as i32
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.below(choices.len() as u64) as usize]
    }
}
