//! A town in which two sides fight for ever, since each who falls is replaced.

use std::error::Error;

use ecotone_core::{Id, Purpose, Stream, Voxel};
use ecotone_pack::catalog::{Prop, Zone};
use ecotone_sim::{Happening, Placing, Settings, World};
use ecotone_worldgen::Vectors;

const ROWS: &str = include_str!("../../../packs/pawns.toml");

/// That of the pack, in metres.
const SIGHT: f32 = 80.0;

/// A house of four rooms, with streets on two sides. One doorway gets a door.
const BLOCK: [&str; 16] = [
    "................",
    "......sss.......",
    "................",
    "................",
    "................",
    ".....##w#####w##",
    ".....#....#....#",
    "..s..w....d....w",
    "..s..#....#....#",
    "..s..#....#....#",
    ".....##d####d###",
    ".....#....#....#",
    ".....d....d....w",
    ".....#....#....#",
    ".....#....#....#",
    ".....##w#####d##",
];
const SIDE: usize = BLOCK.len();
const DOOR: [usize; 2] = [5, 12];

/// The blocks along each side of the town that holds 5,000 pawns.
pub const BLOCKS: usize = 14;

/// Of ten pawns.
const ARMIES: [(&str, usize); 6] = [
    ("red_holder", 3),
    ("blue_holder", 3),
    ("red_grenadier", 1),
    ("blue_grenadier", 1),
    ("red_rusher", 1),
    ("blue_rusher", 1),
];

/// Long enough for the first pawns to have fallen, and for the others to be in cover.
const WARM_UP_TICKS: u32 = 200;

pub struct Town {
    pub world: World,
    pub zone: Id<Zone>,
    pub pawns: usize,
    pub sight: f32,
    side: u64,
    dice: Stream,
}

impl Town {
    pub fn new(blocks: usize, threads: usize) -> Result<Self, Box<dyn Error>> {
        Self::with_sight(SIGHT, blocks, threads)
    }

    pub fn with_sight(sight: f32, blocks: usize, threads: usize) -> Result<Self, Box<dyn Error>> {
        let rows = ROWS.replace(&format!("sight = {SIGHT}"), &format!("sight = {sight}"));
        let lines = BLOCK.iter().cycle().take(blocks * SIDE).map(|line| line.repeat(blocks) + "\n");
        let doors = (0..blocks * blocks).map(|block| {
            let (x, z) = (block % blocks * SIDE + DOOR[0], block / blocks * SIDE + DOOR[1]);
            format!("{{ prop = 'door', at = [{x}, 1, {z}] }},\n")
        });
        let (map, doors): (String, String) = (lines.collect(), doors.collect());
        let text = format!("{rows}map = '''\n{map}'''\nplace = [{doors}]");
        let catalog = ecotone_pack::load_text(&text).map_err(|it| format!("{it:?}"))?.catalog;
        let zone = catalog.start.ok_or("the pack has no zone")?;
        let settings = Settings { threads, vectors: Vectors::Best, routines: Vec::new() };
        let mut town = Self {
            world: World::new(catalog.into(), 1, &settings)?,
            zone,
            pawns: 500 * blocks * blocks / (BLOCKS * BLOCKS) * 10,
            sight,
            side: (blocks * SIDE) as u64,
            dice: Stream::new(1, Purpose::named("recruits"), 0, 0),
        };
        for (name, share) in ARMIES {
            let prop = town.world.catalog().props.find(name).ok_or("a pawn has no row")?;
            (0..town.pawns / 10 * share).for_each(|_| town.recruit(prop));
        }
        (0..WARM_UP_TICKS).for_each(|_| town.tick());
        Ok(town)
    }

    /// A step, and the placing of those who replace its dead.
    pub fn tick(&mut self) {
        self.world.step().expect("nothing breeds");
        let is_pawn = |kind| self.world.catalog().props[kind].pawn.keeps_watch;
        let deaths =
            self.world.events().iter().filter(|it| matches!(it.what, Happening::Died { .. }));
        let fallen: Vec<_> = deaths.map(|event| event.kind).filter(|&kind| is_pawn(kind)).collect();
        fallen.into_iter().for_each(|prop| self.recruit(prop));
    }

    /// Places a pawn anywhere that there is room for one.
    fn recruit(&mut self, prop: Id<Prop>) {
        loop {
            let [x, z] = [(); 2].map(|()| self.dice.below(self.side) as i32);
            let (at, facing) = (Voxel::new(x, 1, z), 360.0 * self.dice.unit());
            let placing = Placing { prop, at, facing, name: None, velocity: None };
            if self.world.place(self.zone, placing).is_ok() {
                return;
            }
        }
    }
}
