//! What a world needs to be played in.

use ecotone_core::{IdSet, Tick};

use super::Prop;

/// A prop's part in play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Play {
    pub bite: Option<Bite>,
    pub drawn_to: IdSet<Prop>,
    /// The hours at which it wakes and falls asleep.
    pub active: Option<[f32; 2]>,
    pub is_immortal: bool,
    pub restock: Option<Restock>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bite {
    pub damage: f32,
    pub every: Tick,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Restock {
    pub below: u32,
    pub every: Tick,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Day {
    /// At least 1.
    pub length: Tick,
    /// Hours.
    pub start: f32,
    /// The share of the light that is left at night.
    pub night: f32,
}

impl Day {
    /// From 0 up to 24. A tick before the world's first is negative.
    pub fn hour(&self, tick: i64) -> f32 {
        let share = tick.rem_euclid(self.length.into()) as f64 / f64::from(self.length);
        ((f64::from(self.start) + 24.0 * share) % 24.0).min(23.99999) as f32
    }

    /// The share of the noon's light. It rises from 5 to 7, and falls from 17 to 19.
    pub fn light(&self, hour: f32) -> f32 {
        self.night + (1.0 - self.night) * ((7.0 - (hour - 12.0).abs()) / 2.0).clamp(0.0, 1.0)
    }
}

impl Play {
    pub fn is_awake(&self, hour: f32) -> bool {
        self.active.is_none_or(|[from, to]| match from <= to {
            true => from <= hour && hour < to,
            false => from <= hour || hour < to,
        })
    }
}
