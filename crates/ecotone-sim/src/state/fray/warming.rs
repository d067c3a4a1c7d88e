//! Touches the data of a group of pawns before any is worked on. See `Props::warm`.
//!
//! A slot leads to a fighter, and that to its kit and its target. Each link is a short loop of its
//! own, so that a group waits for memory once a link rather than once a pawn.

use std::hint::black_box;

use super::Roster;
use crate::state::{Slot, Zone};

impl Zone {
    /// Their heads, bodies, minds, fighters and kits. A slot may be that of nobody.
    pub fn warm_pawns(&self, slots: impl Iterator<Item = Slot> + Clone) {
        let Self { props, walkers, fray, .. } = self;
        let walker = |slot: Slot| props.heads.get(slot as usize)?.walker;
        slots.clone().for_each(|slot| _ = black_box((walker(slot), fray.fighters.place(slot))));
        for index in slots.clone().filter_map(walker).map(|index| index as usize) {
            black_box((walkers.at[index].x, walkers.legs[index].stride, walkers.minds[index].slot));
        }
        fray.fighters.warm(slots);
    }

    /// The same for those that they have in mind.
    pub fn warm_contacts(&self, slots: impl Iterator<Item = Slot> + Clone) {
        self.warm_pawns(slots.filter_map(|it| Some(self.fray.fighters.get(it)?.contact?.who.slot)));
    }
}

impl Roster {
    /// Their fighters and kits alone.
    #[inline]
    pub fn warm(&self, slots: impl Iterator<Item = Slot> + Clone) {
        let fighters = slots.filter_map(|slot| self.get(slot));
        fighters.clone().for_each(|it| _ = black_box((it.looks_at, it.health, it.kit.len())));
        fighters.for_each(|it| _ = black_box(it.kit.first().map(|carried| carried.loaded)));
    }
}

/// As `Vec::retain`, without the branch that would keep the reads of `keeps` from overlapping.
#[inline]
pub(super) fn sift<T: Copy>(list: &mut Vec<T>, keeps: impl Fn(T) -> bool) {
    let mut kept = 0;
    for index in 0..list.len() {
        let item = list[index];
        list[kept] = item;
        kept += usize::from(keeps(item));
    }
    list.truncate(kept);
}
