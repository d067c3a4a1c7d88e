//! A fish's look round: from what its brain wants to a course, a speed and a gait.

use ecotone_core::units::SECONDS_PER_TICK;
use ecotone_core::{TICKS_PER_SECOND, Tick, Vec3};
use ecotone_pack::catalog::Behaviour;

use super::stroke::SURGE;
use super::{Fish, Wish};
use crate::state::{Course, Gait, NEVER};

/// It looks four times a second at least.
pub(super) const LONGEST_LOOK: Tick = TICKS_PER_SECOND / 4;

/// A leader that it has lost sight of may be back within this many looks.
const PATIENCE: u8 = 3;

/// How long before it dies of age or hunger it stops swimming.
const DYING: Tick = 2 * TICKS_PER_SECOND;

/// Above this many times its cruising speed it tires.
const AEROBIC: f32 = 1.5;

/// The share of its cruising speed at which it hangs in the water.
pub(super) const IDLING: f32 = 0.04;

impl Fish<'_> {
    #[inline]
    pub(super) fn look(&mut self) {
        let now = self.world.now;
        if self.fins.is_steered {
            return self.mime();
        }
        let elapsed = now.saturating_sub(self.fins.looked_at).clamp(1, LONGEST_LOOK) as f32;
        // It looks just after each thought, so that it acts on that at once.
        let thinks_at = self.leg.thinks_at.max(now + 1);
        (self.fins.looked_at, self.fins.looks_at) = (now, thinks_at.min(now + LONGEST_LOOK));
        self.tire(elapsed);
        self.note_progress(elapsed);
        if self.is_restless() || self.fins.struggle.folds > 0 {
            self.fold();
        }
        if self.is_dying() {
            self.leg.thinks_at = now + LONGEST_LOOK + 1;
            return self.adopt(Wish::new(Course::of(self.leg.heading), 0.0, Gait::Die));
        }

        let is_routed = self.leg.stride > 0.0;
        let is_free =
            !is_routed && matches!(self.mind.running, Some(Behaviour::Wander | Behaviour::Shoal));
        let is_inclined = self.mind.waits[Behaviour::Shoal.index()] <= self.fins.looks_at;
        let company = self.company(is_free && is_inclined && self.kind.swim.shoal > 0.0);
        self.fins.is_hemmed = company.is_hemmed;
        self.leg.company =
            if company.leader.is_some() { PATIENCE } else { self.leg.company.saturating_sub(1) };
        let wish = match company.leader.filter(|_| self.mind.running == Some(Behaviour::Shoal)) {
            _ if is_free && self.is_restless() => self.strike_out(),
            Some(leader) => self.keep_to_depth(self.follow(&leader)),
            None if is_free => {
                let wish = self.roam(elapsed);
                self.keep_to_depth(wish)
            }
            None if is_routed => match self.make_passage() {
                Some(wish) => wish,
                // It has arrived, and coasts for the tick that its brain needs to say what is next.
                None => return self.fins.looks_at = now + 1,
            },
            None => self.stay(),
        };
        let wish = match self.struggle(&wish, elapsed) {
            Some(manoeuvre) => manoeuvre,
            None if wish.speed < 0.0 => wish,
            None if company.push == Vec3::default() || wish.gait == Gait::Feed => {
                self.feel_way(wish)
            }
            None => self.feel_way(self.give_way(wish, company.push)),
        };
        self.adopt(wish);
    }

    /// Gives one that a game moves the gait that suits its speed.
    #[cold]
    fn mime(&mut self) {
        let (now, fins) = (self.world.now, &mut *self.fins);
        fins.speed *= f32::from(u8::from(now <= fins.looked_at + 1));
        fins.looks_at = now + 1;
        let gait = if fins.speed > IDLING * fins.build.cruise { Gait::Cruise } else { Gait::Hover };
        self.adopt(Wish::new(self.fins.aim, self.fins.speed, gait));
    }

    /// Hangs where it is, facing what it eats.
    fn stay(&self) -> Wish {
        let (food, level) = (self.mind.memory.target, Course { rise: 0.0, ..self.fins.aim });
        let speed = IDLING * self.fins.build.cruise;
        if !matches!(self.mind.running, Some(Behaviour::Feed | Behaviour::Hunt)) {
            return Wish::new(level, speed, Gait::Hover);
        }
        let way =
            self.world.props.is_alive(food).then(|| self.world.position(food.slot) - *self.at);
        Wish::new(way.map_or(level, |way| level.along(way, self.kind.steepest)), speed, Gait::Feed)
    }

    #[inline]
    fn is_dying(&self) -> bool {
        let (props, slot) = (self.world.props, self.mind.slot);
        let is_last_stage = self.kind.growth.as_ref().is_some_and(|growth| growth.into.is_empty());
        let ages = if is_last_stage { props.life(slot).stage_ends } else { NEVER };
        let starves =
            (0..self.kind.inventory.len()).map(|place| props.stock(slot, place).runs_out());
        starves.fold(ages, Tick::min) <= self.world.now + DYING && !self.kind.play.is_immortal
    }

    #[inline]
    fn tire(&mut self, elapsed: f32) {
        let (fins, stamina) = (&mut *self.fins, self.kind.swim.stamina as f32);
        let easy = AEROBIC * fins.build.cruise;
        let strain = (fins.speed - easy) / (fins.build.top / (1.0 + SURGE) - easy).max(1e-3);
        let change = if strain > 0.0 { -strain.min(1.0) } else { 0.25 };
        fins.stamina = (fins.stamina + change * elapsed / stamina).clamp(0.0, 1.0);
        fins.is_spent = fins.stamina <= if fins.is_spent { 0.5 } else { 0.0 };
    }

    #[inline]
    fn adopt(&mut self, wish: Wish) {
        let fins = &mut *self.fins;
        let (cruise, top) = (fins.build.cruise, fins.build.top);
        let most = if fins.is_spent { top.min(AEROBIC * cruise) } else { top };
        let speed = wish.speed.min((most / (1.0 + SURGE)).max(cruise));
        let is_turning = !fins.is_steered && self.leg.heading.dot(wish.course.heading()) < 0.7;
        let gait = match wish.gait {
            Gait::Feed | Gait::Die => wish.gait,
            _ if speed > AEROBIC * cruise => Gait::Dart,
            _ if is_turning => Gait::Turn,
            Gait::Dart => Gait::Cruise,
            gait => gait,
        };
        (fins.aim, fins.wanted_speed, fins.gait) = (wish.course, speed, fins.gait.towards(gait));
        // A fish goes about three quarters of its length with each beat.
        let length = fins.build.hull.length();
        let beats = (speed.abs() / (0.75 * length)).max(0.5 / length.max(1.0)).min(6.0);
        let is_still = matches!(fins.gait, Gait::Glide | Gait::Die);
        fins.beat = if is_still { 0.0 } else { beats * SECONDS_PER_TICK };
    }
}
