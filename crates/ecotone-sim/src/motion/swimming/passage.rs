//! Following a route with a body that has to turn, and cannot go straight up.

use ecotone_core::units::SECONDS_PER_TICK;
use ecotone_core::{TICKS_PER_SECOND, Tick, VoxelBox};
use ecotone_pack::catalog::{Behaviour, Tactic};

use super::{Fish, Wish};
use crate::state::{Course, Gait};

impl Fish<'_> {
    /// `None` once it has arrived, or has lost its way.
    pub(super) fn make_passage(&mut self) -> Option<Wish> {
        let (at, now, build) = (*self.at, self.world.now, self.fins.build);
        let footing = self.kind.footing(self.world.terrain);
        let distance_to = |voxel| (self.kind.seat(voxel) - at).length();
        let turning = self.fins.speed.abs() * SECONDS_PER_TICK / build.turn;
        while let Some(&next) = self.mind.route.last() {
            let distance = distance_to(self.leg.to) - self.kind.slack as f32;
            let may_cut = distance < 0.6 + turning && footing.walks_straight(at, next);
            if distance > 0.2 && !may_cut {
                break;
            }
            self.leg.to = next;
            self.mind.route.pop();
        }

        let is_last = self.mind.route.is_empty();
        let is_chasing =
            matches!(self.mind.running, Some(Behaviour::Hunt | Behaviour::Tactic(Tactic::Bite)));
        let quarry = Some(self.mind.memory.target)
            .filter(|&it| is_last && is_chasing && self.world.props.is_alive(it));
        let has_arrived = is_last
            && quarry.is_none()
            && VoxelBox::single(self.leg.to).grown(self.kind.slack).contains(at.voxel());
        // Once a second is often enough to ask for another route.
        let is_due = now % TICKS_PER_SECOND < self.fins.looks_at - now;
        if has_arrived || (is_due && !footing.walks_straight(at, self.leg.to)) {
            self.mind.halt(self.leg);
            self.leg.thinks_at = now + 1;
            return None;
        }

        let goal = quarry.map_or(self.kind.seat(self.leg.to), |it| self.world.position(it.slot));
        let (way, own) = (goal - at, Course::of(self.leg.heading));
        let (course, distance) = (own.along(way, self.kind.steepest), way.length());
        // Any faster, and it would circle its goal for ever.
        let (ahead, across) = own.turn_to(course);
        let off_course = if ahead > 0.0 { across.abs().max(0.05) } else { 2.0 };
        let tightest = 0.4 * distance * build.turn / SECONDS_PER_TICK / off_course;
        let is_urgent = is_chasing || self.mind.running == Some(Behaviour::Flee);
        let braking =
            if is_last && !is_urgent { 1.5 * distance + 0.3 * build.cruise } else { build.top };
        let mut wish = Wish::new(course, self.mind.speed.min(tightest).min(braking), Gait::Cruise);
        if self.mind.speed <= build.cruise {
            // With no hurry it still beats and glides by turns.
            let is_gliding = self.roam(0.0).gait == Gait::Glide && distance > 2.0 * build.cruise;
            if is_gliding {
                wish = Wish { speed: 0.4 * wish.speed, gait: Gait::Glide, ..wish };
            }
        }
        let ticks_to_go = distance / (self.fins.speed.abs() * SECONDS_PER_TICK).max(1e-3);
        self.fins.looks_at =
            self.fins.looks_at.min(now + 1 + (ticks_to_go.min(100.0) / 2.0) as Tick);
        Some(Wish { range: way.level_length(), ..wish })
    }
}
