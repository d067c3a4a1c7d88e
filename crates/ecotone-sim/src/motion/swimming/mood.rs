//! Exploring: spells of beating, gliding, hovering, darting and turning, at the depth that it likes.

use ecotone_core::{Purpose, Span, Tick};

use super::look::IDLING;
use super::{Fish, Wish};
use crate::state::{Course, Gait, Mood};

const MOOD: Purpose = Purpose::named("mood");

impl Fish<'_> {
    #[inline]
    pub(super) fn roam(&mut self, elapsed: f32) -> Wish {
        if self.world.now >= self.fins.mood.until {
            self.fins.mood = self.next_mood();
        }
        let Mood { gait, effort, curve, climb, .. } = self.fins.mood;
        let (aim, build) = (self.fins.aim, self.fins.build);
        // It adds nothing to a turn that it has not caught up with, or it would chase its tail.
        let is_on_course = Course::of(self.leg.heading).turn_to(aim).0 > 0.7;
        let across = if is_on_course { curve * build.turn * elapsed } else { 0.0 };
        let course = Course { rise: climb * self.kind.steepest, ..aim.veered(1.0, across) };
        Wish::new(course, effort * build.cruise, gait)
    }

    fn next_mood(&self) -> Mood {
        let (fins, swim, mut random) = (&*self.fins, &self.kind.swim, self.random(MOOD));
        let spells =
            [Span::new(20, 60), Span::new(8, 14), Span::new(10, 30), swim.hover, Span::new(10, 30)];
        let choices: [(usize, f32); 5] = std::array::from_fn(|index| {
            let is_possible = match Gait::ALL[index] {
                Gait::Dart => !fins.is_spent,
                Gait::Glide => fins.speed > 0.5 * fins.build.cruise,
                // One hover after another would keep it in one place.
                Gait::Hover => fins.mood.gait != Gait::Hover && self.has_travelled(),
                _ => true,
            };
            // Long spells start less often, so that the weights are shares of time.
            let usual = spells[index].min as f32 + spells[index].max as f32;
            (index, if is_possible { swim.gaits[index] / usual } else { 0.0 })
        });
        let mut index = random.weighted(&choices).unwrap_or_default();
        // It does not linger in a crush, or with its nose in a corner.
        if Gait::ALL[index] == Gait::Hover
            && (fins.is_hemmed || self.room(*self.at, self.leg.heading, 0.5, 0.0) < 0.4)
        {
            index = 0;
        }
        let ticks: Tick = random.within(spells[index]);
        let (gait, mut either_way) = (Gait::ALL[index], || 2.0 * random.unit() - 1.0);
        let (effort, curve, climb) = (either_way(), either_way(), either_way());
        let (effort, curve) = match gait {
            Gait::Dart => (3.0 + effort, 0.2 * curve),
            Gait::Glide => (0.3, 0.05 * curve),
            Gait::Hover => (IDLING, 0.05 * curve),
            Gait::Turn => (0.7, 0.3 * curve + 0.3f32.copysign(curve)),
            _ => (1.1 + 0.2 * effort, 0.1 * curve),
        };
        let climb = if gait == Gait::Hover { 0.0 } else { 0.5 * climb * climb.abs() };
        Mood { gait, until: self.world.now.saturating_add(ticks), effort, curve, climb }
    }

    /// Makes a wish climb or dive, where the fish is about to leave the heights that it likes.
    #[inline]
    pub(super) fn keep_to_depth(&self, mut wish: Wish) -> Wish {
        if self.kind.swim.is_choosy()
            && wish.gait != Gait::Hover
            && let Some(liked) = self.world.liked_heights(self.kind, self.at.voxel())
        {
            let ahead = self.fins.build.cruise + self.fins.build.hull.length();
            let steepest = self.kind.steepest;
            let rise_to = |height: f32| ((height - self.at.y) / ahead).clamp(-steepest, steepest);
            wish.course.rise = wish.course.rise.clamp(rise_to(liked.min), rise_to(liked.max));
        }
        wish
    }
}
