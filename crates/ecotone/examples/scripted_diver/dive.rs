//! The dive. A game would read a controller where this follows a script.

use ecotone::{
    Brush, Cast, Command, Error, EventKind, Pack, PropId, Script, Search, TICKS_PER_SECOND, Which,
    World,
};

type Point = [f32; 3];

/// Metres a tick.
const PACE: f32 = 0.15;

/// What happened.
#[derive(Debug, Default)]
pub struct Tale {
    pub shoal: usize,
    pub scattered: usize,
    /// The mean distance of a shoal's fish from its middle.
    pub spread_before: f32,
    pub spread_after: f32,
    pub bites: usize,
    pub health: f32,
    /// In millionths.
    pub harvested: i64,
    pub regrown: i64,
    pub tunnel: f32,
    pub ledger_closes: bool,
    pub replays: bool,
}

struct Diver {
    world: World,
    id: PropId,
    at: Point,
    tale: Tale,
}

pub fn play(seed: u64) -> Result<Tale, Error> {
    let pack = Pack::load("reef")?;
    let mut world = World::builder(&pack).seed(seed).record(0).build()?;
    let id = world.apply(&Command::place("diver", [64, 58, 64]))?.expect("a placed prop has an id");
    let mut diver = Diver { world, id, at: [64.5, 58.5, 64.5], tale: Tale::default() };
    diver.scatter_a_shoal()?;
    diver.meet_a_shark()?;
    diver.harvest_kelp()?;
    diver.dig()?;

    let Diver { world, mut tale, .. } = diver;
    tale.ledger_closes =
        world.ledger().all(|it| it.held == it.placed + it.produced - it.burned - it.lost);
    let log = world.log().expect("it is recorded").to_script()?;
    let (script, mut again) =
        (Script::from_text("dive.jsonl", &log, &pack)?, World::new(&pack, seed)?);
    while again.tick() < world.tick() {
        script
            .due(again.tick())
            .iter()
            .try_for_each(|line| again.apply(&line.command).map(drop))?;
        again.step()?;
    }
    tale.replays = again.hash() == world.hash();
    Ok(tale)
}

impl Diver {
    /// One frame: the game's own physics, then the world's step. It stops short of rock.
    fn swim_towards(&mut self, goal: Point) -> Result<(), Error> {
        let way = distance(self.at, goal);
        let heading = if way > PACE {
            std::array::from_fn(|i| (goal[i] - self.at[i]) / way)
        } else {
            [1.0, 0.0, 0.0]
        };
        let ahead =
            |metres: f32| -> Point { std::array::from_fn(|i| self.at[i] + heading[i] * metres) };
        let sweep = Cast::sphere(self.at, ahead(PACE), 0.3).solids_only();
        if way > PACE && self.world.default_zone().cast(&sweep)?.is_none() {
            self.at = ahead(PACE);
        }
        self.world.apply(&Command::steer(self.id, self.at, heading))?;
        self.world.step()?;
        for event in self.world.events() {
            match event.kind() {
                EventKind::Hit { .. } if event.id() == self.id => self.tale.bites += 1,
                EventKind::Taken { amount, .. } => self.tale.harvested += amount,
                _ => {}
            }
        }
        self.tale.health = self.world.prop(self.id).and_then(|it| it.health()).unwrap_or(0.0);
        Ok(())
    }

    /// Swims until it is within so many metres of a prop, keeping over the ground on the way.
    fn approach(&mut self, prop: PropId, metres: f32) -> Result<(), Error> {
        for _ in 0..120 * TICKS_PER_SECOND {
            let Some(goal) = self.place_of(prop).filter(|&it| distance(it, self.at) > metres)
            else {
                break;
            };
            let is_far = (goal[0] - self.at[0]).hypot(goal[2] - self.at[2]) > 4.0;
            self.swim_towards([goal[0], if is_far { 58.5 } else { goal[1] + 0.6 }, goal[2]])?;
        }
        Ok(())
    }

    fn wait(&mut self, seconds: u64) -> Result<(), Error> {
        (0..seconds * TICKS_PER_SECOND).try_for_each(|_| self.swim_towards(self.at))
    }

    fn place_of(&self, prop: PropId) -> Option<Point> {
        self.world.prop(prop).map(|it| it.position())
    }

    fn nearest(&self, row: &str) -> Result<PropId, Error> {
        let found =
            self.world.default_zone().nearest(&Search::within(self.at, f32::MAX).among(row))?;
        Ok(found.expect("the reef has some").id())
    }

    fn scatter_a_shoal(&mut self) -> Result<(), Error> {
        self.wait(40)?;
        // The sardine with the closest company.
        let sardines: Vec<_> =
            self.world.props_of("sardine")?.map(|it| (it.id(), it.position())).collect();
        let company = |at: Point| sardines.iter().filter(|it| distance(it.1, at) < 3.0).count();
        let first =
            sardines.iter().max_by_key(|it| company(it.1)).expect("the reef has sardines").0;
        self.approach(first, 6.0)?;
        let around = Search::within(self.place_of(first).unwrap_or(self.at), 3.0).among("sardine");
        let shoal: Vec<_> =
            self.world.default_zone().props_in(&around)?.map(|it| it.id()).collect();
        self.tale.shoal = shoal.len();
        let (mut middle, mut fled) = (self.at, Vec::new());
        for tick in 0..6 * TICKS_PER_SECOND {
            let places: Vec<_> = shoal.iter().filter_map(|&it| self.place_of(it)).collect();
            let mean = |of: &dyn Fn(&Point) -> f32| {
                places.iter().map(of).sum::<f32>() / places.len() as f32
            };
            middle = if places.is_empty() { middle } else { [0, 1, 2].map(|i| mean(&|it| it[i])) };
            let spread =
                if tick == 0 { &mut self.tale.spread_before } else { &mut self.tale.spread_after };
            *spread = mean(&|&it| distance(it, middle));
            self.swim_towards(middle)?;
            let is_fleeing = |id: &&PropId| {
                self.world.prop(**id).is_some_and(|it| it.behaviour() == Some("flee"))
            };
            fled.extend(shoal.iter().filter(is_fleeing).copied());
        }
        self.tale.scattered = shoal.iter().filter(|it| fled.contains(it)).count();
        Ok(())
    }

    fn meet_a_shark(&mut self) -> Result<(), Error> {
        for _ in 0..120 * TICKS_PER_SECOND {
            let shark = self.nearest("shark")?;
            if self.tale.bites == 0 {
                self.swim_towards(self.place_of(shark).unwrap_or(self.at))?;
            }
        }
        // A shark repellent, as a game might have it.
        self.world
            .apply(&Command::force(Which::all("shark"), "wander", 600 * TICKS_PER_SECOND))
            .map(drop)
    }

    fn harvest_kelp(&mut self) -> Result<(), Error> {
        let kelp = self.nearest("kelp")?;
        self.approach(kelp, 1.5)?;
        self.world.apply(&Command::take(kelp, "energy", i64::MAX))?;
        self.wait(30)?;
        self.tale.regrown =
            self.world.prop(kelp).map_or(0, |it| it.inventory().map(|it| it.1).sum());
        Ok(())
    }

    /// Digs at a slant into the floor, and swims after its spade.
    fn dig(&mut self) -> Result<(), Error> {
        let (start, east) = (self.at, if self.at[0] < 64.0 { 1.0 } else { -1.0 });
        for metres in 1..=8 {
            let face =
                [start[0] + east * 0.7 * metres as f32, start[1] - 0.7 * metres as f32, start[2]];
            self.world.apply(&Command::brush(Brush::remove(), voxel(face), 1.8))?;
            (0..TICKS_PER_SECOND).try_for_each(|_| self.swim_towards(face))?;
        }
        self.tale.tunnel = distance(start, self.at);
        Ok(())
    }
}

fn distance(a: Point, b: Point) -> f32 {
    (0..3).map(|i| (a[i] - b[i]).powi(2)).sum::<f32>().sqrt()
}

fn voxel(point: Point) -> [i32; 3] {
    point.map(|metres| metres.floor() as i32)
}
