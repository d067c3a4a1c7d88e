//! Alarms, so that a prop costs nothing between its events.
//!
//! This is a cache: a prop that is woken checks its own state for what is due, so an alarm that
//! rings early, or for the former owner of a slot, changes nothing.

use ecotone_core::Tick;

use super::{NEVER, Slot};

const SPOKES: usize = 1024;

pub(crate) struct Timers {
    /// The earliest alarm of each slot.
    earliest: Vec<Tick>,
    /// Each alarm waits on the spoke of its tick, for as many turns as it takes.
    wheel: Vec<Vec<(Tick, Slot)>>,
}

impl Timers {
    pub fn new() -> Self {
        Self { earliest: Vec::new(), wheel: vec![Vec::new(); SPOKES] }
    }

    /// Makes sure that the slot is woken at `tick` or before.
    pub fn wake_by(&mut self, slot: Slot, tick: Tick) {
        if self.earliest.len() <= slot as usize {
            self.earliest.resize(slot as usize + 1, NEVER);
        }
        if tick < self.earliest[slot as usize] {
            self.earliest[slot as usize] = tick;
            self.wheel[tick as usize % SPOKES].push((tick, slot));
        }
    }

    /// Hands over the slots whose alarms ring now, in no fixed order.
    pub fn ring(&mut self, now: Tick, mut wake: impl FnMut(Slot)) {
        self.wheel[now as usize % SPOKES].retain(|&(tick, slot)| {
            if tick == now && self.earliest[slot as usize] == now {
                self.earliest[slot as usize] = NEVER;
                wake(slot);
            }
            tick > now
        });
    }
}
