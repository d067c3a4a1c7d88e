//! The peer of the creature benchmarks: Reynolds's boids on krabMAGa, with 0.1 birds for each unit
//! of area and a vision of 5.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};

use krabmaga::engine::agent::Agent;
use krabmaga::engine::fields::field::Field;
use krabmaga::engine::fields::field_2d::{Field2D, Location2D, toroidal_distance};
use krabmaga::engine::location::Real2D;
use krabmaga::engine::schedule::Schedule;
use krabmaga::engine::state::State;
use krabmaga::rand::rngs::StdRng;
use krabmaga::rand::{Rng, SeedableRng};

const DENSITY: f32 = 0.1;
const VISION: f32 = 5.0;
const SEPARATION: f32 = 1.0;

pub struct Flock {
    sky: Sky,
    schedule: Schedule,
}

impl Flock {
    pub fn new(birds: u32) -> Self {
        let side = (birds as f32 / DENSITY).sqrt();
        // Cells as wide as the vision are the fewest with which its search misses nobody.
        let mut sky = Sky { field: Field2D::new(side, side, VISION, true), side, birds };
        let mut schedule = Schedule::new();
        sky.init(&mut schedule);
        Self { sky, schedule }
    }

    pub fn step(&mut self) {
        self.schedule.step(&mut self.sky);
    }
}

struct Sky {
    field: Field2D<Bird>,
    side: f32,
    birds: u32,
}

impl State for Sky {
    fn init(&mut self, schedule: &mut Schedule) {
        let mut random = StdRng::seed_from_u64(1);
        for id in 0..self.birds {
            let [x, y, turn]: [f32; 3] = random.random();
            let (sin, cos) = (turn * std::f32::consts::TAU).sin_cos();
            let at = Real2D { x: x * self.side, y: y * self.side };
            let bird = Bird { id, at, heading: [cos, sin] };
            self.field.set_object_location(bird, at);
            schedule.schedule_repeating(Box::new(bird), 0.0, 0);
        }
    }

    fn update(&mut self, _step: u64) {
        self.field.lazy_update();
    }

    fn reset(&mut self) {
        self.field = Field2D::new(self.side, self.side, VISION, true);
    }

    fn as_any(&self) -> &dyn Any {
        self
    }

    fn as_any_mut(&mut self) -> &mut dyn Any {
        self
    }

    fn as_state(&self) -> &dyn State {
        self
    }

    fn as_state_mut(&mut self) -> &mut dyn State {
        self
    }
}

#[derive(Clone, Copy)]
struct Bird {
    id: u32,
    at: Real2D,
    heading: [f32; 2],
}

impl Agent for Bird {
    fn step(&mut self, state: &mut dyn State) {
        let sky: &Sky = state.as_any().downcast_ref().expect("birds fly only in a sky");
        let seen = sky.field.get_neighbors_within_distance(self.at, VISION);
        let share = 1.0 / seen.len().max(1) as f32;
        let mut steer = self.heading;
        for other in seen.iter().filter(|other| other.id != self.id) {
            let offset = [(other.at.x, self.at.x), (other.at.y, self.at.y)]
                .map(|(there, here)| toroidal_distance(there, here, sky.side));
            let is_too_near = offset[0].powi(2) + offset[1].powi(2) < SEPARATION.powi(2);
            let pull = if is_too_near { 0.03 - 0.25 } else { 0.03 };
            for axis in 0..2 {
                steer[axis] += (offset[axis] * pull + other.heading[axis] * 0.05) * share;
            }
        }
        let length = (steer[0].powi(2) + steer[1].powi(2)).sqrt().max(f32::EPSILON);
        self.heading = steer.map(|part| part / length);
        let wrap = |at: f32| (at + sky.side) % sky.side;
        self.at =
            Real2D { x: wrap(self.at.x + self.heading[0]), y: wrap(self.at.y + self.heading[1]) };
        sky.field.set_object_location(*self, self.at);
    }
}

impl Location2D<Real2D> for Bird {
    fn get_location(self) -> Real2D {
        self.at
    }

    fn set_location(&mut self, at: Real2D) {
        self.at = at;
    }
}

impl PartialEq for Bird {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Bird {}

impl Hash for Bird {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.id.hash(hasher);
    }
}

impl fmt::Display for Bird {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "bird {}", self.id)
    }
}
