//! What a fish makes of the others: whom to keep clear of, and whom to follow.

use ecotone_core::Vec3;
use ecotone_core::units::SECONDS_PER_TICK;
use ecotone_terrain::Plane;

use super::look::LONGEST_LOOK;
use super::school::Swimmer;
use super::{Fish, Wish};
use crate::rules::Kind;
use crate::state::{Extent, Gait, Hull};

/// The cosine of the widest angle at which another counts as ahead.
const AHEAD: f32 = 0.17;

/// The cosine between two headings under which the other is coming its way, and cannot be followed.
const ONCOMING: f32 = -0.3;

/// Pushes are summed in fixed point, so that the order of the neighbours leaves no trace.
const FIXED_ONE: f32 = 4096.0;

/// The least and the most of its cruising speed that it spends on keeping its place.
const KEEPING_UP: (f32, f32) = (0.4, 1.45);

pub(super) struct Company {
    /// Away from those that are too near. About 1 long for one that it touches.
    pub push: Vec3,
    pub is_hemmed: bool,
    pub leader: Option<Swimmer>,
}

/// Whether a fish minds another. It leaves it to much smaller ones to get out of its way.
#[inline]
pub(super) fn heeds(own: Hull, other: Hull) -> bool {
    3.5 * other.length() > own.length()
}

impl Fish<'_> {
    #[inline]
    pub(super) fn company(&mut self, seeks_leader: bool) -> Company {
        let (at, heading, hull) = (*self.at, self.leg.heading, self.fins.build.hull);
        let (speed, span) = (self.fins.speed, LONGEST_LOOK as f32 * SECONDS_PER_TICK);
        let nose = at + heading * self.arm();
        let personal = self.kind.swim.spacing * hull.length();
        let sight =
            if seeks_leader { self.world.sight(self.mind.slot, self.kind, at) } else { 0.0 };
        // One that is hemmed in is at most this far from the gap to another.
        let widest = personal.max(span * (speed.abs() + self.fins.build.cruise));
        let close = hull.half + hull.radius + widest;

        let (mut sum, mut is_hemmed) = ([0i32; 3], false);
        let mut choice = Choice { fish: None, reach: (2.0 * close).min(sight) };
        let others = self.school.near(at, close.max(choice.reach), self.index, &mut self.desk.near);
        for other in others {
            choice.consider(self.kind, at, heading, other);
            let away = other.way_to(nose);
            let (room, distance) = (hull.radius + other.hull.radius, away.length_squared());
            if distance < (room + widest) * (room + widest) && heeds(hull, other.hull) {
                let distance = distance.sqrt().max(1e-4);
                let (gap, away) = (distance - room, away * (1.0 / distance));
                let closing = (other.heading * other.speed - heading * speed).dot(away).max(0.0);
                is_hemmed |= gap < closing * span + 2.0 * hull.radius;
                let force = FIXED_ONE * (1.0 - (gap - closing * span) / personal).clamp(0.0, 1.5);
                for (sum, part) in sum.iter_mut().zip(away.to_array()) {
                    *sum = sum.wrapping_add((part * force) as i32);
                }
            }
        }
        if choice.fish.is_none() && choice.reach < sight {
            choice.reach = sight;
            let others = self.school.ahead(at, heading, sight, &mut self.desk.near);
            others.for_each(|other| choice.consider(self.kind, at, heading, other));
        }
        let sees = |other: &Swimmer| {
            let (seen, share) = (&self.world.rules[other.kind], choice.reach / sight);
            self.world.is_lit(self.kind, seen, other.at, share)
                && (self.fins.open.holds(&Extent::round([at, other.at], 0.01))
                    || self.world.terrain.is_clear(Plane::Opaque, at, other.at))
        };
        let [x, y, z] = sum.map(|part| part as f32 / FIXED_ONE);
        Company { push: Vec3::new(x, y, z), is_hemmed, leader: choice.fish.filter(sees) }
    }

    /// Takes the leader's heading, and closes up to a place behind it and to its own side.
    #[inline]
    pub(super) fn follow(&self, leader: &Swimmer) -> Wish {
        let (length, cruise) = (self.fins.build.hull.length(), self.fins.build.cruise);
        let gap = (length + leader.hull.length()) / 2.0 * (0.5 + self.kind.swim.spacing);
        let offset = leader.at - *self.at;
        let behind = offset.dot(leader.heading);
        let aside = offset - leader.heading * behind;
        let stray = aside.length().max(1e-4);
        let pull = ((stray - 0.8 * gap) / (3.0 * gap)).clamp(0.0, 1.0);
        let way = leader.heading + aside * (pull / stray);
        let hurry = (behind - 0.4 * gap) / gap * 0.25 + 0.3 * pull;
        let speed =
            (leader.speed + hurry * cruise).clamp(KEEPING_UP.0 * cruise, KEEPING_UP.1 * cruise);
        let gait = if speed < 0.8 * self.fins.speed { Gait::Glide } else { Gait::Cruise };
        Wish::new(self.fins.aim.along(way, self.kind.steepest), speed, gait)
    }

    /// Bends a wish away from the others. It passes one that is right ahead on a side, slowly.
    #[inline]
    pub(super) fn give_way(&self, wish: Wish, push: Vec3) -> Wish {
        let way = wish.course.heading();
        let ahead = push.dot(way);
        let mut aside = push - way * ahead;
        let (press, strength) = ((-ahead).clamp(0.0, 1.0), aside.length());
        if strength < 0.3 * press {
            aside = aside + Vec3::new(way.z, 0.0, -way.x) * (0.5 * press);
        }
        let course = wish.course.along(way + aside * (0.5 / strength.max(0.6)), self.kind.steepest);
        Wish { course, speed: wish.speed * (1.0 - 0.4 * press), ..wish }
    }
}

/// The nearest fish to follow so far.
struct Choice {
    fish: Option<Swimmer>,
    /// Its distance, or how far one may be.
    reach: f32,
}

impl Choice {
    #[inline]
    fn consider(&mut self, kind: &Kind, at: Vec3, heading: Vec3, other: &Swimmer) {
        let offset = other.at - at;
        let distance = offset.length();
        let is_ahead = (heading.dot(offset) > AHEAD.max(kind.view) * distance)
            & (heading.dot(other.heading) > ONCOMING);
        if (distance <= self.reach) & is_ahead && kind.swim.with.contains(other.kind) {
            // Of two as near, any will do that does not depend on their order.
            let mark =
                |it: &Swimmer| (it.at.to_array(), it.heading.to_array(), it.speed, it.hull.half);
            if distance < self.reach || self.fish.is_none_or(|best| mark(other) < mark(&best)) {
                (self.fish, self.reach) = (Some(*other), distance);
            }
        }
    }
}
