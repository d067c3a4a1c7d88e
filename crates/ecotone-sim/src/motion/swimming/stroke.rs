//! One tick of swimming. A fish goes only along its heading, and takes no pose that would put its
//! body deeper into rock, air or another fish.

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

/// The share of its cruising speed at which it draws back from a bump.
const RETREAT: f32 = 0.1;

impl Fish<'_> {
    #[inline]
    pub(super) fn stroke(&mut self) {
        let fins = &mut *self.fins;
        fins.tail += fins.beat;
        fins.tail -= f32::from(u8::from(fins.tail >= 1.0));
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
    fn extent(&self, at: Vec3, heading: Vec3) -> Extent {
        let hull = self.fins.build.hull;
        Extent::round([at + heading * hull.half, at - heading * hull.half, *self.at], hull.radius)
    }

    /// Does as much of a stroke as there is room for. To get its tail clear it bends its head round.
    #[cold]
    fn wriggle(&mut self, course: Course, turned: Course) {
        let (at, heading, now) = (*self.at, self.leg.heading, self.world.now);
        let stride = self.fins.speed * SECONDS_PER_TICK;
        let arm = self.fins.build.hull.half.copysign(self.fins.wanted_speed);
        let bent = |to: Vec3| at + (to - heading) * arm;
        self.fins.looks_at = self.fins.looks_at.min(now + 2);
        let whole = turned.heading();
        if self.try_pose(bent(whole) + whole * stride, whole) {
            return;
        }
        let parts =
            [Course { rise: course.rise, ..turned }, Course { rise: turned.rise, ..course }];
        let [sideways, upwards] = parts.map(Course::heading);
        if [sideways, upwards].into_iter().any(|it| self.try_pose(bent(it) + it * stride, it))
            || self.try_pose(at + heading * stride, heading)
        {
            return;
        }
        self.fins.speed = 0.0;
        // With its nose against something, it swings its tail round and draws back a little.
        let retreat = (RETREAT * self.fins.build.cruise * SECONDS_PER_TICK).copysign(arm);
        let swung = |to: Vec3| at - (to - heading) * arm - to * retreat;
        let mut turns =
            [whole, sideways, upwards].into_iter().filter(|it| it.distance_squared(heading) > 1e-5);
        if !turns.any(|it| [at, bent(it), swung(it)].into_iter().any(|at| self.try_pose(at, it))) {
            self.leg.jam = (self.leg.jam + 1).min(100);
        }
    }

    /// Takes a pose, if there is room for it.
    fn try_pose(&mut self, at: Vec3, heading: Vec3) -> bool {
        let fits = self.has_water(at, heading) && !(self.fins.is_hemmed && self.bumps(at, heading));
        if fits {
            (*self.at, self.leg.heading) = (at, heading);
        }
        fits
    }

    fn has_water(&mut self, at: Vec3, heading: Vec3) -> bool {
        let (terrain, hull, extent) =
            (self.world.terrain, self.fins.build.hull, self.extent(at, heading));
        let is_open = self.fins.open.holds(&extent)
            || extent.in_open_water(terrain).inspect(|&open| self.fins.open = open).is_some();
        // Its middle keeps to the voxels that routes know, and leaps over none.
        let has_way = (is_open && self.kind.girth <= 1.0)
            || at.voxel() == self.at.voxel()
            || self.kind.footing(terrain).walk(*self.at, at).is_some();
        // One that the ground has closed in on may work itself free.
        has_way
            && (is_open || {
                let snags = hull.snags(terrain, at, heading);
                snags == 0 || snags <= hull.snags(terrain, *self.at, self.leg.heading)
            })
    }

    /// Whether its leading end would go into another fish.
    fn bumps(&mut self, at: Vec3, heading: Vec3) -> bool {
        let hull = self.fins.build.hull;
        let arm = hull.half.copysign(self.fins.wanted_speed);
        let (before, after) = (*self.at + self.leg.heading * arm, at + heading * arm);
        let mut others = self.school.near(after, hull.radius, self.index, &mut self.desk.near);
        others.any(|other| {
            let room = (hull.radius + other.hull.radius) * (hull.radius + other.hull.radius);
            let (was, is) =
                (other.way_to(before).length_squared(), other.way_to(after).length_squared());
            // Two that were born or put in one place have to be able to part.
            let is_inside = was < room / 16.0;
            super::company::heeds(hull, other.hull) && is < room && is < was && !is_inside
        })
    }
}
