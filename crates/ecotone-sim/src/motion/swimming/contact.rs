//! Collisions. A fish takes no pose that would put it deeper into rock, air or another fish.

use ecotone_core::Vec3;
use ecotone_core::units::SECONDS_PER_TICK;

use super::Fish;
use super::company::heeds;
use crate::state::Course;

/// The share of its cruising speed at which it draws back from a bump.
const RETREAT: f32 = 0.1;

/// The share of its stride that it keeps when it glances off another fish.
const SLIPPING: f32 = 0.7;

impl Fish<'_> {
    /// Does as much of a stroke as there is room for.
    #[cold]
    pub(super) fn wriggle(&mut self, course: Course, turned: Course) {
        let (at, heading, now) = (*self.at, self.leg.heading, self.world.now);
        let (stride, arm) = (self.fins.speed * SECONDS_PER_TICK, self.arm());
        self.fins.looks_at = self.fins.looks_at.min(now + 2);
        let parts = [
            turned,
            Course { rise: course.rise, ..turned },
            Course { rise: turned.rise, ..course },
        ];
        let turns = parts.map(Course::heading);
        // To get its tail clear, it bends its head round.
        let bent = |to: Vec3| at + (to - heading) * arm;
        let step = heading * stride;
        let is_under_way = self.fins.speed.abs() > RETREAT * self.fins.build.cruise;
        let goes_on = is_under_way
            && (turns.into_iter().any(|it| self.try_pose(bent(it) + it * stride, it))
                || self.try_pose(at + step, heading)
                || self.glances(step).into_iter().flatten().any(|step| {
                    self.try_pose(at + step, turns[0]) || self.try_pose(at + step, heading)
                })
                || (self.is_restless() && self.sidle(course, stride)));
        if goes_on {
            return;
        }

        if is_under_way {
            self.fins.speed = 0.0;
        }
        // With its nose against something, it swings its tail round and draws back a little.
        let retreat = (RETREAT * self.fins.build.cruise * SECONDS_PER_TICK).copysign(arm);
        let swung = |to: Vec3| at - (to - heading) * arm - to * retreat;
        let turns = turns.into_iter().filter(|it| it.distance_squared(heading) > 1e-5);
        let has_turned = turns
            .clone()
            .any(|it| [at, bent(it), swung(it)].into_iter().any(|at| self.try_pose(at, it)))
            || (self.is_restless() && turns.clone().any(|it| self.squeeze(it)));
        if !has_turned {
            self.leg.jam = (self.leg.jam + 1).min(100);
        }
    }

    /// Eases past a corner that has caught between two of its spheres.
    fn sidle(&mut self, course: Course, stride: f32) -> bool {
        let (at, heading) = (*self.at, self.leg.heading);
        let steps = [1.0, -1.0].map(|side| course.veered(1.0, side).heading() * stride);
        steps.into_iter().any(|step| self.try_pose(at + step, heading))
    }

    /// Turns a long body round a corner, by sliding along whatever it touches.
    fn squeeze(&mut self, to: Vec3) -> bool {
        let (at, heading, arm) = (*self.at, self.leg.heading, self.arm());
        let (own, slide) =
            (Course { rise: 0.0, ..Course::of(heading) }, (to - heading).length() * arm);
        let climb = Vec3::new(0.0, heading.y * slide, 0.0);
        let ways = [
            (1.0, 0.0),
            (1.0, 1.0),
            (1.0, -1.0),
            (0.0, 1.0),
            (0.0, -1.0),
            (-1.0, 1.0),
            (-1.0, -1.0),
            (-1.0, 0.0),
        ];
        let steps = ways.map(|(ahead, across)| own.veered(ahead, across).heading() * slide + climb);
        [1.0, 2.0]
            .into_iter()
            .any(|far| steps.iter().any(|&step| self.try_pose(at + step * far, to)))
    }

    /// What is left of a step that glances off a fish, or off a wall that it meets at a slant.
    fn glances(&mut self, step: Vec3) -> [Option<Vec3>; 3] {
        let (length, steepest) = (step.length(), self.kind.steepest);
        let eased = |step: Vec3| {
            let most = steepest * step.level_length();
            Vec3 { y: step.y.clamp(-most, most), ..step }
        };
        let away =
            self.fins.is_hemmed.then(|| self.bump(*self.at + step, self.leg.heading)).flatten();
        let past = away.map(|away| step - away * (1.05 * step.dot(away)));
        let slip = |way: Vec3| eased(way) * (SLIPPING * length / eased(way).length().max(1e-6));
        let along = if step.x.abs() > step.z.abs() {
            Vec3::new(step.x, 0.0, 0.0)
        } else {
            Vec3::new(0.0, 0.0, step.z)
        };
        // Right under or over the other, it slips out to a side.
        let aside = |way: Vec3| {
            Vec3::new(step.z, 0.0, -step.x) * 1f32.copysign(way.x * step.z - way.z * step.x)
        };
        [
            past.map(slip),
            past.map(|way| slip(aside(way))),
            (along.length() > 0.8 * length).then_some(along),
        ]
    }

    /// Metres along its heading to the end that leads.
    #[inline]
    pub(super) fn arm(&self) -> f32 {
        self.fins.build.hull.half.copysign(self.fins.wanted_speed)
    }

    /// Takes a pose, if there is room for it.
    #[inline]
    pub(super) fn try_pose(&mut self, at: Vec3, heading: Vec3) -> bool {
        let fits = self.has_water(at, heading)
            && (!self.fins.is_hemmed || self.bump(at, heading).is_none());
        if fits {
            (*self.at, self.leg.heading) = (at, heading);
        }
        fits
    }

    fn has_water(&mut self, at: Vec3, heading: Vec3) -> bool {
        let (terrain, hull, extent) =
            (self.world.terrain, self.fins.build.hull, self.extent(at, heading));
        let is_open = self.fins.open.move_to(&extent, terrain);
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

    /// If its leading end would go into another fish: the way out of the one that it is nearest to.
    fn bump(&mut self, at: Vec3, heading: Vec3) -> Option<Vec3> {
        let (hull, arm) = (self.fins.build.hull, self.arm());
        let (before, after) = (*self.at + self.leg.heading * arm, at + heading * arm);
        let others = self.school.near(after, hull.radius, self.index, &mut self.desk.near);
        let bumps = others.filter_map(|other| {
            let (room, away) = (hull.radius + other.hull.radius, other.way_to(before));
            let (was, is) = (away.length_squared(), other.way_to(after).length_squared());
            // Two that were born or put in one place have to be able to part.
            let is_inside = was < room * room / 16.0;
            (is < room * room && is < was && !is_inside && heeds(hull, other.hull))
                .then_some((was, away))
        });
        let mark = |(was, away): &(f32, Vec3)| (was.to_bits(), away.to_array().map(f32::to_bits));
        bumps.min_by_key(mark).map(|(was, away)| away * (1.0 / was.sqrt()))
    }
}
