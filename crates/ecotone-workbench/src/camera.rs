//! Where the designer looks from. A point of the view is in shares of it, from its top left.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use ecotone::{PropId, Zone};
use glam::{IVec3, Vec2, Vec3, vec2, vec3};

/// From the top of the view to its bottom, in radians.
const FIELD_OF_VIEW: f32 = 0.8;

/// The tilt at which a cube's three sides look alike.
const ISOMETRIC_PITCH: f32 = 0.615_479_7;

const DISTANCES: [f32; 2] = [1.0, 4000.0];

/// An isometric eye stands at least so far back, whatever the zoom, so that it is out of the ground.
const STANDOFF: f32 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rig {
    Orbit,
    Isometric,
    Fly,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lens {
    /// With the radians from top to bottom.
    Perspective(f32),
    /// With the metres from top to bottom.
    Parallel(f32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    pub rig: Rig,
    /// The view's width over its height.
    pub aspect: f32,
    pub follows: Option<PropId>,
    target: Vec3,
    distance: f32,
    yaw: f32,
    /// Downwards.
    pitch: f32,
}

impl Default for Camera {
    fn default() -> Self {
        let (rig, target) = (Rig::Orbit, Vec3::ZERO);
        Self { rig, aspect: 1.5, follows: None, target, distance: 50.0, yaw: 3.6, pitch: 0.7 }
    }
}

impl Camera {
    /// The point in the middle of the view that it turns round.
    pub fn target(&self) -> Vec3 {
        self.target
    }

    pub fn forward(&self) -> Vec3 {
        let (yaw, pitch) = match self.rig {
            Rig::Isometric => {
                ((self.yaw / FRAC_PI_2).floor() * FRAC_PI_2 + FRAC_PI_4, ISOMETRIC_PITCH)
            }
            _ => (self.yaw, self.pitch),
        };
        vec3(yaw.sin() * pitch.cos(), -pitch.sin(), yaw.cos() * pitch.cos())
    }

    pub fn eye(&self) -> Vec3 {
        let least = if self.rig == Rig::Isometric { STANDOFF } else { 0.0 };
        self.target - self.forward() * self.distance.max(least)
    }

    pub fn lens(&self) -> Lens {
        match self.rig {
            Rig::Isometric => Lens::Parallel(2.0 * self.half_view(self.distance).y),
            _ => Lens::Perspective(FIELD_OF_VIEW),
        }
    }

    /// Where a point of the world shows. `None` behind the eye.
    pub fn project(&self, at: Vec3) -> Option<Vec2> {
        let ([right, up, forward], offset) = (self.axes(), at - self.eye());
        let depth = Some(offset.dot(forward)).filter(|&depth| depth > 0.05)?;
        Some(0.5 + 0.5 * vec2(offset.dot(right), -offset.dot(up)) / self.half_view(depth))
    }

    /// The start and the unit direction of the ray through a point of the view.
    pub fn ray(&self, point: Vec2) -> (Vec3, Vec3) {
        let [right, up, forward] = self.axes();
        let across = (2.0 * point - 1.0) * self.half_view(1.0);
        let across = right * across.x - up * across.y;
        match self.rig {
            Rig::Isometric => (self.eye() + across, forward),
            _ => (self.eye(), (forward + across).normalize()),
        }
    }

    /// The metres that the view's height spans, so far from the eye.
    pub(crate) fn height_at(&self, depth: f32) -> f32 {
        2.0 * self.half_view(depth).y
    }

    /// By a drag, in shares of the view's height.
    pub fn turn(&mut self, drag: Vec2) {
        let eye = self.eye();
        let pace = if self.rig == Rig::Fly { 1.5 } else { 3.0 };
        self.yaw -= pace * drag.x;
        self.pitch = (self.pitch + pace * drag.y).clamp(-1.5, 1.5);
        if self.rig == Rig::Fly && self.follows.is_none() {
            self.target += eye - self.eye();
        }
    }

    /// By a drag, in shares of the view's height.
    pub fn pan(&mut self, drag: Vec2) {
        let [right, up, _] = self.axes();
        self.shift((up * drag.y - right * drag.x) * self.height_at(self.distance));
    }

    /// Nearer by a factor, while a point stays where it is in the view.
    pub(crate) fn zoom(&mut self, factor: f32, towards: Option<Vec3>) {
        let distance = (self.distance / factor).clamp(DISTANCES[0], DISTANCES[1]);
        let fixed = towards.filter(|_| self.follows.is_none()).unwrap_or(self.target);
        (self.target, self.distance) =
            (fixed.lerp(self.target, distance / self.distance), distance);
    }

    /// For so many seconds to the right, up and ahead. Only a flying camera leaves the level ahead.
    pub fn travel(&mut self, seconds: Vec3) {
        let [right, _, forward] = self.axes();
        let ahead = if self.rig == Rig::Fly { forward } else { forward.with_y(0.0).normalize() };
        let speed = if self.rig == Rig::Fly { 14.0 } else { 4.0 + 0.7 * self.distance };
        self.shift(speed * (right * seconds.x + Vec3::Y * seconds.y + ahead * seconds.z));
    }

    /// Looks at a thing of this size from near by.
    pub fn close_in(&mut self, at: Vec3, size: f32) {
        (self.target, self.distance) = (at, self.distance.min(5.0 + 7.0 * size));
    }

    pub(crate) fn frame(&mut self, zone: &Zone) {
        let size = IVec3::from(zone.size());
        let ground = zone.surface(size.x / 2, size.z / 2).map_or(0, |it| it.height);
        let side = size.x.max(size.z).min(200) as f32;
        let (rig, aspect, target) = (self.rig, self.aspect, (size / 2).with_y(ground).as_vec3());
        *self = Self { rig, aspect, target, distance: 6.0 + 1.25 * side, ..Self::default() };
    }

    pub(crate) fn glide_to(&mut self, at: Vec3, seconds: f32) {
        let target = at.lerp(self.target, (-5.0 * seconds).exp());
        // It has to come to rest, or the picture would be drawn again for ever.
        self.target = if target.distance(at) < 0.01 { at } else { target };
    }

    fn shift(&mut self, by: Vec3) {
        if by != Vec3::ZERO {
            (self.target, self.follows) = (self.target + by, None);
        }
    }

    fn axes(&self) -> [Vec3; 3] {
        let forward = self.forward();
        let right = forward.cross(Vec3::Y).normalize();
        [right, right.cross(forward), forward]
    }

    fn half_view(&self, depth: f32) -> Vec2 {
        let depth = if self.rig == Rig::Isometric { self.distance } else { depth };
        vec2(self.aspect, 1.0) * depth * (FIELD_OF_VIEW / 2.0).tan()
    }
}
