//! Who is treading on whom. It is built anew each tick, from where the walkers were at its start.

use ecotone_core::Vec3;

use crate::rules::Rules;
use crate::state::Walkers;

/// The most room that a walker claims round itself, in metres. Two still pass in a doorway.
const WIDEST: f32 = 0.3;

/// Cells are 2 m wide, so that most walkers have all their neighbours in one or two.
const CELLS_A_METRE: f32 = 0.5;

const END: u32 = u32::MAX;

/// Pushes are summed in fixed point, so that the order of the neighbours leaves no trace.
const FIXED_ONE: f32 = 4096.0;

/// A walker in a press of more than this many is pushed by none, since it has nowhere to go.
const CRUSH: u32 = 64;

#[derive(Clone, Copy)]
struct Place {
    at: Vec3,
    room: f32,
    /// The next walker in its cell.
    next: u32,
}

/// A grid that wraps round, with about two cells for each walker whatever the zone's size.
#[derive(Default)]
pub(crate) struct Crowd {
    side: usize,
    first: Vec<u32>,
    places: Vec<Place>,
}

/// How the others press on one walker.
pub(super) enum Press {
    None,
    /// Level, and about 1 long where one other is in its very place.
    Towards(Vec3),
    /// Another is in its very place, so that no way out is better than another.
    Anywhere,
}

impl Crowd {
    pub(super) fn gather(&mut self, rules: &Rules, walkers: &Walkers) {
        self.side = (2 * walkers.len()).isqrt().max(2).next_power_of_two();
        self.first.clear();
        self.first.resize(self.side * self.side, END);
        self.places.clear();
        for ((&at, &kind), index) in walkers.at.iter().zip(&walkers.kinds).zip(0..) {
            let cell = self.cell(column(at.x), column(at.z));
            let next = std::mem::replace(&mut self.first[cell], index);
            self.places.push(Place { at, room: (rules[kind].size / 2.0).min(WIDEST), next });
        }
    }

    #[inline]
    fn cell(&self, x: u16, z: u16) -> usize {
        (usize::from(z) & (self.side - 1)) * self.side + (usize::from(x) & (self.side - 1))
    }

    #[inline]
    pub(super) fn press_on(&self, index: usize) -> Press {
        let me = self.places[index];
        let reach = me.room + WIDEST;
        let (mut sum, mut touching) = ([0i32; 2], 0);
        for z in column(me.at.z - reach)..=column(me.at.z + reach) {
            for x in column(me.at.x - reach)..=column(me.at.x + reach) {
                let mut next = self.first[self.cell(x, z)];
                while let Some(other) = self.places.get(next as usize) {
                    let (away, room) = (me.at - other.at, me.room + other.room);
                    let gap = away.x * away.x + away.z * away.z;
                    if (gap < room * room) & (away.y.abs() < 1.0) & (next as usize != index) {
                        touching += 1;
                        if touching > CRUSH {
                            return Press::None;
                        }
                        let gap = gap.sqrt().max(1e-6);
                        let force = FIXED_ONE * (1.0 - gap / room) / gap;
                        sum = [sum[0] + (away.x * force) as i32, sum[1] + (away.z * force) as i32];
                    }
                    next = other.next;
                }
            }
        }
        match (touching, sum.map(|part| part as f32 / FIXED_ONE)) {
            (0, _) => Press::None,
            (_, [0.0, 0.0]) => Press::Anywhere,
            (_, [x, z]) => Press::Towards(Vec3::new(x, 0.0, z)),
        }
    }
}

#[inline]
fn column(metres: f32) -> u16 {
    (metres * CELLS_A_METRE) as u16
}
