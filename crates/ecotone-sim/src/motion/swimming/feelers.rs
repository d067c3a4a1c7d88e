//! Looking ahead, and turning away from rock and air before it gets there.

use ecotone_core::Vec3;
use ecotone_core::units::SECONDS_PER_TICK;

use super::{Fish, Wish};
use crate::state::{Course, Extent, Gait, is_sphere_wet};

/// The seconds ahead that it looks, beside the room that it needs to turn.
const FORESIGHT: f32 = 0.8;

/// It goes no faster than to cover the free water ahead in this many seconds.
const BRAKING: f32 = 0.5;

/// The share of its cruising speed at which it edges on where there is hardly room.
const EDGING: f32 = 0.2;

/// The ways that it tries, as the cosine and sine of a turn and a share of its steepest climb.
/// Those with a turn are tried to either side.
const DETOURS: [(f32, f32, f32); 10] = [
    (1.0, 0.0, 0.0),
    (0.94, 0.34, 0.0),
    (1.0, 0.0, 1.0),
    (1.0, 0.0, -1.0),
    (0.71, 0.71, 0.0),
    (0.71, 0.71, 1.0),
    (0.26, 0.97, 0.0),
    (-0.26, 0.97, 0.0),
    (-0.77, 0.64, 0.0),
    (-1.0, 0.0, 0.0),
];

const AXES: [(f32, f32); 4] = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];

impl Fish<'_> {
    /// The nearest thing to a wish that the water allows.
    #[inline]
    pub(super) fn feel_way(&mut self, wish: Wish) -> Wish {
        let (at, build) = (*self.at, self.fins.build);
        let speed = wish.speed.max(self.fins.speed).max(0.5 * build.cruise);
        let reach = speed * (FORESIGHT + SECONDS_PER_TICK / build.turn);
        let (whole, berth) = (build.hull.half + reach, self.berth());
        let ends = [at, at + wish.course.heading() * whole, at + self.leg.heading * whole];
        let extent = Extent::round(ends, build.hull.radius + berth);
        // For a long fish the box would be mostly water that it is not heading for.
        let is_small = whole < 4.0;
        if is_small && self.fins.open.move_to(&extent, self.world.terrain) {
            return wish;
        }
        if matches!(wish.gait, Gait::Hover | Gait::Feed) {
            return wish;
        }
        let course = if wish.range.is_finite() {
            let reach = reach.min(wish.range - build.hull.half).max(0.1);
            self.freest(at, wish.course, reach, 0.5 * berth, 1.2)
        } else if self.is_restless() {
            wish.course // It has just looked farther than this.
        } else {
            let course = self.freest(at, wish.course, reach, berth, 0.25);
            // It curves on away from what it has met, and so does not hug the walls for ever.
            let across = wish.course.turn_to(course).1;
            if across.abs() > 0.1 {
                self.fins.mood.curve = self.fins.mood.curve.abs().max(0.12).copysign(across);
            }
            course
        };
        self.brake(Wish { course, ..wish })
    }

    /// How far it would like to stay from things.
    #[inline]
    fn berth(&self) -> f32 {
        0.05 + 0.1 * self.fins.build.hull.length()
    }

    /// Slows a wish down for what lies straight ahead.
    pub(super) fn brake(&self, wish: Wish) -> Wish {
        let room = self.room(*self.at, self.leg.heading, BRAKING * wish.speed, 0.0);
        let is_on_course = self.leg.heading.dot(wish.course.heading()) > 0.5;
        let least = if is_on_course { EDGING * self.fins.build.cruise } else { 0.0 };
        let safe = (room / BRAKING).max(least);
        if safe < 0.9 * wish.speed {
            Wish { speed: safe, gait: Gait::Cruise, ..wish }
        } else {
            wish
        }
    }

    /// The course with the most room for the least change. `reluctance` is the share of its reach
    /// that turning right round counts against.
    pub(super) fn freest(
        &self,
        from: Vec3,
        wanted: Course,
        reach: f32,
        berth: f32,
        reluctance: f32,
    ) -> Course {
        // It keeps to the side that it is already on, so that it does not dither.
        let lean = wanted.turn_to(Course::of(self.leg.heading)).1;
        let side = 1f32.copysign(if lean.abs() > 0.1 { lean } else { self.fins.mood.curve });
        let detours = DETOURS.iter().flat_map(|&(ahead, across, climb)| {
            let course = Course { rise: climb * self.kind.steepest, ..wanted };
            let sides = [side, -side].into_iter().take(if across == 0.0 { 1 } else { 2 });
            sides.map(move |side| course.veered(ahead, across * side))
        });
        // Passages among voxels mostly run along these.
        let axes = AXES.iter().map(|&(x, z)| Course { x, z, rise: 0.0 });
        let (way, mut best) = (wanted.heading(), (f32::MIN, wanted));
        for course in std::iter::once(wanted).chain(detours).chain(axes) {
            let heading = course.heading();
            let cost = reluctance * (heading - way).length() / 2.0;
            if 1.0 - cost > best.0 {
                let worth = self.room(from, heading, reach, berth) / reach - cost;
                best = if worth > best.0 { (worth, course) } else { best };
            }
        }
        best.1
    }

    /// How many metres its nose could advance if it lay at a point facing this way, up to `reach`. Negative if it
    /// could not even face that way. The berth that it asks for grows with the distance.
    pub(super) fn room(&self, from: Vec3, heading: Vec3, reach: f32, berth: f32) -> f32 {
        let hull = self.fins.build.hull;
        let whole = hull.half + reach;
        let steps = ((whole / hull.radius.max(0.3)) as u32 + 1).min(64);
        let mut open = self.fins.open;
        let is_wet = |step: &u32| {
            let share = *step as f32 / steps as f32;
            let point = from + heading * (whole * share);
            let (terrain, radius) = (self.world.terrain, hull.radius + berth * share);
            (radius < 1.0 && open.move_to(&Extent::round([point], radius), terrain))
                || is_sphere_wet(terrain, point, radius)
        };
        whole * (1..=steps).take_while(is_wet).count() as f32 / steps as f32 - hull.half
    }
}
