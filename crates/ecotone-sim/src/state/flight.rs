//! One tick of a prop that falls, flies, bounces, rolls, sinks or floats.

use ecotone_core::units::SECONDS_PER_TICK;
use ecotone_core::{Vec3, Voxel};
use ecotone_pack::catalog::Physics;
use ecotone_terrain::{Plane, Terrain};

use super::AFLOAT;

/// Metres a second, each second.
pub(crate) const GRAVITY: f32 = 9.81;
/// Metres a second.
pub(crate) const FASTEST: f32 = 50.0;
/// A bounce that is slower than this is none.
const LEAST_BOUNCE: f32 = 0.6;
/// The share of its speed that a prop keeps from tick to tick in water.
const IN_WATER: f32 = 0.85;
/// How fast the ground slows what does not roll at all, and what rolls freely.
const GRIP: (f32, f32) = (30.0, 0.4);
/// No part of a tick's way is longer than this many metres, so that none skips a voxel.
const PART: f32 = 0.45;

/// Meeting something at more metres a second than this is an impact.
const IMPACT: f32 = 1.0;

pub(crate) struct Flight<'a> {
    terrain: &'a Terrain,
    plane: Plane,
    physics: Physics,
    pub at: Vec3,
    pub velocity: Vec3,
    pub has_struck: bool,
}

impl<'a> Flight<'a> {
    pub fn new(
        terrain: &'a Terrain,
        plane: Plane,
        physics: Physics,
        at: Vec3,
        velocity: Vec3,
    ) -> Self {
        Self { terrain, plane, physics, at, velocity, has_struck: false }
    }

    /// `current` tells how the water that it drifts in moves at a point.
    pub fn advance(&mut self, current: impl FnOnce(Vec3) -> Option<Vec3>) {
        self.accelerate();
        if let Some(current) = self.is_in_midwater().then(|| current(self.at)).flatten() {
            self.drift(current * SECONDS_PER_TICK);
        }
        self.travel();
    }

    fn accelerate(&mut self) {
        let voxel = self.at.voxel();
        let mut weight = GRAVITY;
        if self.terrain.is(Plane::Water, voxel) {
            // However near to water's its density is, it gets somewhere.
            let sinking = 1.0 - 1.0 / self.physics.density;
            weight *= if sinking < 0.0 { sinking.clamp(-2.0, -0.1) } else { sinking.max(0.1) };
            self.velocity = self.velocity * IN_WATER;
            self.brake(GRIP.1);
        }
        let is_grounded =
            self.at.y == voxel.y as f32 && self.terrain.is(self.plane, voxel.offset(0, -1, 0));
        if is_grounded && self.velocity.y <= 0.0 {
            if self.physics.roll > 0.0 {
                self.velocity = self.velocity + self.downhill(voxel) * (weight * SECONDS_PER_TICK);
            }
            let stiffness = 1.0 - self.physics.roll;
            self.brake(GRIP.0 * stiffness * stiffness + GRIP.1);
        }
        self.velocity.y -= weight * SECONDS_PER_TICK;
        let speed = self.velocity.length_squared().sqrt();
        self.velocity = self.velocity * (FASTEST / speed.max(FASTEST));
    }

    fn is_in_midwater(&self) -> bool {
        let (voxel, is_wet) = (self.at.voxel(), |at| self.terrain.is(Plane::Water, at));
        let end = voxel.offset(0, if self.physics.density < 1.0 { 1 } else { -1 }, 0);
        is_wet(voxel) && is_wet(end) && !self.terrain.is(self.plane, end)
    }

    /// Goes with the water, as far as that leads through water.
    fn drift(&mut self, step: Vec3) {
        for step in [Vec3 { z: 0.0, ..step }, Vec3 { x: 0.0, ..step }] {
            if self.terrain.is(Plane::Water, (self.at + step).voxel()) {
                self.shift(step);
            }
        }
    }

    /// Slows it on the level, by so many metres a second each second.
    fn brake(&mut self, rate: f32) {
        let (speed, loss) = (self.velocity.level_length(), rate * SECONDS_PER_TICK);
        let keep = if speed > loss { 1.0 - loss / speed } else { 0.0 };
        (self.velocity.x, self.velocity.z) = (self.velocity.x * keep, self.velocity.z * keep);
    }

    /// The fall of the ground for each metre, judged from the floors two columns away.
    fn downhill(&self, at: Voxel) -> Vec3 {
        let level = |dx: i32, dz: i32| {
            let column = self.terrain.column(self.plane, at.x + dx, at.y - 3, at.z + dz) & 0x3f;
            // A wall or a pit there says nothing of the slope here.
            column.checked_ilog2().filter(|&top| top < 5).map_or(0.0, |top| top as f32 - 2.0)
        };
        Vec3::new(level(-2, 0) - level(2, 0), 0.0, level(0, -2) - level(0, 2)) * 0.25
    }

    fn travel(&mut self) {
        let parts = (self.velocity.length_squared().sqrt() * SECONDS_PER_TICK / PART) as u32 + 1;
        let time = SECONDS_PER_TICK / parts as f32;
        for _ in 0..parts {
            if !self.shift(Vec3::new(self.velocity.x * time, 0.0, 0.0)) {
                self.velocity.x = self.rebound(self.velocity.x);
            }
            if !self.shift(Vec3::new(0.0, 0.0, self.velocity.z * time)) {
                self.velocity.z = self.rebound(self.velocity.z);
            }
            let voxel = self.at.voxel();
            let is_at_surface = self.physics.density < 1.0
                && self.terrain.is(Plane::Water, voxel)
                && !self.terrain.is(Plane::Water, voxel.offset(0, 1, 0));
            let (rise, waterline) = (self.velocity.y * time, voxel.y as f32 + AFLOAT);
            if is_at_surface && rise > 0.0 && self.at.y + rise >= waterline {
                (self.at.y, self.velocity.y) = (waterline, 0.0);
            } else if !self.shift(Vec3::new(0.0, rise, 0.0)) {
                self.at.y = if rise < 0.0 { voxel.y as f32 } else { self.at.y };
                // What gravity added in this very tick would otherwise keep it hopping for ever.
                self.velocity.y = self.rebound(self.velocity.y + GRAVITY * SECONDS_PER_TICK);
            }
        }
    }

    /// Moves it, unless that would be into something solid.
    fn shift(&mut self, step: Vec3) -> bool {
        let is_free = !self.terrain.is(self.plane, (self.at + step).voxel());
        if is_free {
            self.at = self.at + step;
        }
        is_free
    }

    fn rebound(&mut self, speed: f32) -> f32 {
        self.has_struck |= speed.abs() > IMPACT;
        let back = -speed * self.physics.bounce;
        if back.abs() < LEAST_BOUNCE { 0.0 } else { back }
    }
}
