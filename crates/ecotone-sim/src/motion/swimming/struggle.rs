//! Noticing that it gets nowhere, and trying manoeuvres until it does. Nothing but the fish's own
//! swimming ever frees it.

use ecotone_core::{Purpose, Span, Tick};

use super::escape::BACKING;
use super::{Fish, Wish};
use crate::state::{Course, Gait, MANOEUVRES};

const STRUGGLE: Purpose = Purpose::named("struggle");

/// The ticks over which it averages its position. Standing still or shuttling, the two agree.
const RECENT: f32 = 15.0;
const LONGER: f32 = 75.0;

/// The ticks for which they have to be near each other before it acts. Where it hardly moves at
/// all, each counts three times.
const SURE: u8 = 80;

const ATTEMPT: Span<Tick> = Span::new(12, 36);
const REST: Span<Tick> = Span::new(10, 20);

/// It ends a manoeuvre that has been blocked for more than this many ticks.
const GIVING_UP: u8 = 6;

const MOST_FAVOUR: u8 = 24;

/// Each manoeuvre is a bit. Two that are next to each other here are opposites.
const LEFT: u8 = 1;
const RIGHT: u8 = 2;
const RISE: u8 = 4;
const SINK: u8 = 8;
const BACK: u8 = 16;
const DART: u8 = 32;

impl Fish<'_> {
    #[inline]
    pub(super) fn note_progress(&mut self, elapsed: f32) {
        let (struggle, at) = (&mut self.fins.struggle, *self.at);
        struggle.recent = struggle.recent + (at - struggle.recent) * (elapsed / RECENT);
        struggle.longer = struggle.longer + (at - struggle.longer) * (elapsed / LONGER);
    }

    /// How far apart its averages are, as a share of [`Self::stir`].
    #[inline]
    fn progress(&self) -> f32 {
        (self.fins.struggle.recent - self.fins.struggle.longer).length() / self.stir()
    }

    /// The least metres that count as getting somewhere.
    #[inline]
    fn stir(&self) -> f32 {
        let build = &self.fins.build;
        (0.9 + 0.05 * build.hull.length()).min(1.5 * build.cruise).max(1e-6)
    }

    pub(super) fn has_travelled(&self) -> bool {
        self.progress() > 1.3
    }

    /// Whether it has begun to doubt that it is getting anywhere.
    #[inline]
    pub(super) fn is_restless(&self) -> bool {
        self.fins.struggle.doubt > 0
    }

    /// The manoeuvre that takes the place of its wish, if any.
    #[inline]
    pub(super) fn struggle(&mut self, wish: &Wish, elapsed: f32) -> Option<Wish> {
        let is_pinned = self.leg.jam > 0 && self.fins.struggle.moves == 0;
        let progress = if is_pinned { 0.0 } else { self.progress() };
        let (struggle, ticks) = (&mut self.fins.struggle, elapsed as u8);
        struggle.doubt = match wish.gait {
            // It does not let up until it has backed out.
            _ if wish.speed < 0.0 => (struggle.doubt + ticks).clamp(SURE * 3 / 4, SURE),
            Gait::Hover | Gait::Feed => 0,
            _ if !self.kind.swim.unstick || self.kind.speed == 0.0 => 0,
            _ if progress < 0.4 => struggle.doubt.saturating_add(3 * ticks).min(SURE),
            _ if progress < 1.0 => struggle.doubt.saturating_add(ticks).min(SURE),
            _ => struggle.doubt.saturating_sub(ticks),
        };
        self.leg.jam *= u8::from(struggle.moves != 0);
        // Its averages lag, so one that is just getting away is left to it.
        let way = self.leg.heading * 1f32.copysign(self.fins.speed);
        let usual = self.fins.build.cruise * if wish.speed < 0.0 { BACKING } else { 1.0 };
        let is_leaving = self.fins.speed.abs() > 0.6 * usual
            && (wish.speed < 0.0
                || (*self.at - struggle.longer).dot(way) > 0.0
                    && (*self.at - struggle.recent).dot(way) > 0.3 * usual);
        if struggle.moves == 0 && (struggle.doubt < SURE || is_leaving) {
            struggle.attempts *= u8::from(struggle.doubt > 0);
            return None;
        }
        self.go_on_struggling()
    }

    #[cold]
    fn go_on_struggling(&mut self) -> Option<Wish> {
        let (now, struggle) = (self.world.now, self.fins.struggle);
        if struggle.moves == 0 {
            self.begin_attempt();
        } else if now >= struggle.until && struggle.is_resting {
            self.judge_attempt();
        } else if !struggle.is_resting && (now >= struggle.until || self.is_in_vain()) {
            let rest = self.random(STRUGGLE).within(REST);
            (self.fins.struggle.is_resting, self.fins.struggle.until) = (true, now + rest);
            // It starts afresh from where the manoeuvre has left it.
            (self.fins.aim, self.fins.mood.until) = (Course::of(self.leg.heading), now);
        }
        let struggle = self.fins.struggle;
        (struggle.moves != 0 && !struggle.is_resting).then(|| self.manoeuvre(struggle.moves))
    }

    /// Whether a manoeuvre that has had time to start neither moves nor turns it.
    fn is_in_vain(&self) -> bool {
        self.leg.jam > GIVING_UP
    }

    fn begin_attempt(&mut self) {
        self.leg.jam = 0;
        let is_wedged = !self.has_room_to_turn();
        let mut random = self.random(STRUGGLE);
        let struggle = &mut self.fins.struggle;
        let mut choices: [_; MANOEUVRES] =
            std::array::from_fn(|it| (it, f32::from(struggle.scores[it])));
        // Backing is of use only where it cannot turn.
        choices[BACK.ilog2() as usize].1 *= if is_wedged { 3.0 } else { 0.3 };
        let first = random.weighted(&choices).unwrap_or_default();
        (choices[first].1, choices[first ^ 1].1) = (0.0, 0.0);
        let second = random.weighted(&choices).filter(|_| random.chance(0.7));
        struggle.moves = 1 << first | second.map_or(0, |second| 1 << second);
        // A slow turner needs longer, and so does one that has failed before.
        let quarter_turn = (1.5 / self.fins.build.turn).min(200.0) as Tick;
        let ticks = random.within(ATTEMPT) * (4 + Tick::from(struggle.attempts.min(4))) / 4;
        (struggle.until, struggle.from) =
            (self.world.now + ticks.max(quarter_turn), struggle.longer);
        if struggle.attempts == 0 {
            self.desk.walkers.push(self.world.props.handle(self.mind.slot));
        }
        struggle.attempts = struggle.attempts.saturating_add(1);
        // Where it cannot turn round, trying to would only wedge it.
        let ahead = if is_wedged { 2.0 } else { 0.7 - 2.5 * random.unit() };
        let (side, climb) = sides(struggle.moves);
        let own = Course { rise: climb * self.kind.steepest, ..Course::of(self.leg.heading) };
        self.fins.aim = if side == 0.0 { own } else { own.veered(ahead, side) };
    }

    fn judge_attempt(&mut self) {
        let has_worked = (*self.at - self.fins.struggle.from).length() > 1.3 * self.stir();
        let struggle = &mut self.fins.struggle;
        for (index, score) in struggle.scores.iter_mut().enumerate() {
            if struggle.moves >> index & 1 == 1 {
                *score = if has_worked { *score + 3 } else { *score / 2 }.clamp(1, MOST_FAVOUR);
            }
        }
        (struggle.moves, struggle.is_resting, self.leg.jam) = (0, false, 0);
        // Its averages need a moment to catch up.
        struggle.doubt = if has_worked { SURE / 4 } else { struggle.doubt };
    }

    fn manoeuvre(&mut self, moves: u8) -> Wish {
        if moves & (BACK | DART) == 0
            && let Some(spiral) = self.spiral()
        {
            return spiral;
        }
        let (own, build, (side, climb)) =
            (Course::of(self.leg.heading), self.fins.build, sides(moves));
        if moves & BACK != 0 {
            let course = match self.has_room_to_turn() {
                // Tail first, a dive lifts it.
                true => Course { rise: -climb * self.kind.steepest, ..own.veered(1.0, side) },
                false => self.way_out(-1.0).0,
            };
            return self.back(course);
        }
        let (aim, reach) = (self.fins.aim, build.hull.length().max(2.0));
        let has_turned = own.turn_to(aim).0 > 0.8;
        let course = match has_turned {
            true if self.has_room_to_turn() => self.freest(self.head(1.0), aim, reach, 0.05, 0.6),
            true => self.way_out(1.0).0,
            false => aim,
        };
        let course = if climb == 0.0 {
            self.wind(course)
        } else {
            Course { rise: climb * self.kind.steepest, ..course }
        };
        let speed = build.cruise * if moves & DART != 0 { 2.5 } else { 0.9 };
        self.brake(Wish::new(course, speed, Gait::Cruise))
    }
}

/// Which way some manoeuvres turn and climb, each as -1, 0 or 1.
fn sides(moves: u8) -> (f32, f32) {
    let has = |bit: u8| f32::from(u8::from(moves & bit != 0));
    (has(LEFT) - has(RIGHT), has(RISE) - has(SINK))
}
