//! One tick of swimming: a beat of the tail, a turn within its limits, and a stride along its heading.

use ecotone_core::Vec3;
use ecotone_core::units::SECONDS_PER_TICK;

use super::Fish;
use crate::state::{Course, Extent, Gait};

/// The share of the way to its wanted speed that a tick takes it.
const QUICKENING: f32 = 0.25;
const COASTING: f32 = 0.06;

/// How much each beat of the tail adds to its thrust, and takes away.
pub(super) const SURGE: f32 = 0.15;

/// The share of the way to its aim that a tick turns it, where its limit allows.
const TURNING: f32 = 0.4;

/// The share of its turn that may go into climbing or diving.
const PITCHING: f32 = 0.6;

impl Fish<'_> {
    #[inline]
    pub(super) fn stroke(&mut self) {
        let fins = &mut *self.fins;
        fins.tail += fins.beat;
        fins.tail -= f32::from(u8::from(fins.tail >= 1.0));
        if fins.is_steered {
            return;
        }
        let surge = 1.0 + SURGE * (4.0 * (fins.tail - 0.5).abs() - 1.0);
        let rate = if fins.gait == Gait::Glide { COASTING } else { QUICKENING };
        let speed = fins.speed + (fins.wanted_speed * surge - fins.speed) * rate;
        fins.speed = if speed.abs() < 1e-4 { 0.0 } else { speed };

        let (course, turned) = self.turned();
        let heading = turned.heading();
        let next = *self.at + heading * (self.fins.speed * SECONDS_PER_TICK);
        let is_plain = !self.fins.is_hemmed & (self.kind.girth <= 1.0);
        if is_plain & self.fins.open.holds(&self.extent(next, heading)) {
            (*self.at, self.leg.heading) = (next, heading);
        } else if !self.try_pose(next, heading) {
            self.wriggle(course, turned);
        }
    }

    /// Its course, and that after this tick's turn.
    #[inline]
    fn turned(&self) -> (Course, Course) {
        let (heading, aim, most) = (self.leg.heading, self.fins.aim, self.fins.build.turn);
        let (course, within) = (Course::of(heading), |it: f32, most: f32| it.max(-most).min(most));
        // A change of the sine is at least this share of the change of the angle.
        let slant = 1.0 - self.kind.steepest * self.kind.steepest;
        let climb = within((aim.rise - course.rise) * TURNING, PITCHING * most * slant);
        let left = (most * most - climb * climb / slant).sqrt();
        let (ahead, across) = course.turn_to(aim);
        // A tangent is more than its angle, so this stays within the limit.
        let across = within(across * TURNING / ahead.max(1e-6), left);
        let across = if ahead < 0.0 { left.copysign(across) } else { across };
        let rise = course.rise + climb;
        // What is left of a dive would otherwise halve for ever, into numbers that are slow.
        (
            course,
            Course {
                rise: if rise.abs() < 1e-6 { 0.0 } else { rise },
                ..course.veered(1.0, across)
            },
        )
    }

    /// What holds the way to a pose, and its body there.
    #[inline]
    pub(super) fn extent(&self, at: Vec3, heading: Vec3) -> Extent {
        let hull = self.fins.build.hull;
        Extent::round([at + heading * hull.half, at - heading * hull.half, *self.at], hull.radius)
    }
}
