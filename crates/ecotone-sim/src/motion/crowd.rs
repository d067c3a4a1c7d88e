//! Who is treading on whom. It is built anew for each use, from where the next stride would take
//! each walker.

use ecotone_core::Vec3;

use crate::crew::{BATCH, Crew, Desk};
use crate::rules::Rules;
use crate::state::Walkers;

/// The most room that a walker claims round itself, in metres. Two still pass in a doorway.
const WIDEST: f32 = 0.3;

/// Cells are so wide that all who can touch a walker are in the two by two nearest to it.
const CELLS_A_METRE: f32 = 1.0 / (4.0 * WIDEST);

/// Pushes are summed in fixed point, so that the order of the neighbours leaves no trace.
const FIXED_ONE: f32 = 4096.0;

/// A walker in a press of more than this many is pushed by none, since it has nowhere to go.
const CRUSH: u32 = 64;

/// Set in a cell that has more walkers than its first.
const SEVERAL: u32 = 1 << 31;

#[derive(Clone, Copy)]
struct Place {
    at: Vec3,
    room: f32,
}

/// The first of the places, which ends each cell's list and is near nobody.
const NOWHERE: Place = Place { at: Vec3::new(-1e4, 0.0, -1e4), room: 0.0 };

/// A grid that wraps round, with some cells for each walker whatever the zone's size.
#[derive(Default)]
pub(crate) struct Crowd {
    side: usize,
    /// By cell: the place of its first walker.
    first: Vec<u32>,
    /// [`NOWHERE`], and then the walkers in their order.
    places: Vec<Place>,
    /// By place: its cell at first, and once the lists are linked, the next place in that.
    next: Vec<u32>,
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
    pub(super) fn gather(&mut self, rules: &Rules, walkers: &Walkers, crew: &Crew) {
        let (swimmers, count) = (walkers.fins.len(), walkers.len() - walkers.fins.len());
        let side = (4 * count).isqrt().max(2).next_power_of_two();
        self.side = side;
        self.first.resize(side * side, 0);
        self.places.resize(count + 1, NOWHERE);
        self.next.resize(count + 1, 0);
        let Self { first, places, next, .. } = self;
        let batches = places[1..].chunks_mut(BATCH).zip(next[1..].chunks_mut(BATCH)).enumerate();
        let locate =
            |_: &mut Desk, (batch, (places, cells)): (usize, (&mut [Place], &mut [u32]))| {
                for ((place, cell), index) in
                    places.iter_mut().zip(cells).zip(swimmers + batch * BATCH..)
                {
                    let leg = &walkers.legs[index];
                    let at = walkers.at[index]
                        + leg.heading * leg.stride.min(leg.left).min(WIDEST / 2.0);
                    *place =
                        Place { at, room: (rules[walkers.kinds[index]].size / 2.0).min(WIDEST) };
                    *cell = (wrapped(at.z, 1.0, side) * side + wrapped(at.x, 1.0, side)) as u32;
                }
            };
        crew.share(batches, || first.fill(0), locate);
        for (next, place) in next[1..].iter_mut().zip(1..) {
            let first = &mut first[*next as usize];
            (*next, *first) = (*first & !SEVERAL, place | (SEVERAL * u32::from(*first != 0)));
        }
    }

    /// The first walkers of the four cells round a point.
    #[inline]
    fn around(&self, at: Vec3) -> [u32; 4] {
        let (x, z) = (wrapped(at.x, 0.5, self.side), wrapped(at.z, 0.5, self.side));
        let (next_x, next_z) = ((x + 1) & (self.side - 1), (z + 1) & (self.side - 1));
        let first = |x: usize, z: usize| self.first[z * self.side + x];
        [first(x, z), first(next_x, z), first(x, next_z), first(next_x, next_z)]
    }

    /// Whether nobody touches a walker, as far as can be told without a branch.
    #[inline]
    pub(super) fn is_surely_clear(&self, index: usize) -> bool {
        let me = self.places[index + 1];
        let is_clear_of = |first: u32| {
            let other = self.places[(first & !SEVERAL) as usize];
            let (away, room) = (me.at - other.at, me.room + other.room);
            let is_apart = away.x * away.x + away.z * away.z >= room * room;
            (first < SEVERAL) & (is_apart | (first as usize == index + 1))
        };
        let [a, b, c, d] = self.around(me.at);
        is_clear_of(a) & is_clear_of(b) & is_clear_of(c) & is_clear_of(d)
    }

    #[inline]
    pub(super) fn press_on(&self, index: usize) -> Press {
        let me = self.places[index + 1];
        let (mut sum, mut touching) = ([0i32; 2], 0);
        for first in self.around(me.at) {
            let mut next = first & !SEVERAL;
            while next != 0 {
                let other = self.places[next as usize];
                let (away, room) = (me.at - other.at, me.room + other.room);
                let gap = away.x * away.x + away.z * away.z;
                if (gap < room * room) & (away.y.abs() < 1.0) & (next as usize != index + 1) {
                    touching += 1;
                    if touching > CRUSH {
                        return Press::None;
                    }
                    let gap = gap.sqrt().max(1e-6);
                    let force = FIXED_ONE * (1.0 - gap / room) / gap;
                    sum = [sum[0] + (away.x * force) as i32, sum[1] + (away.z * force) as i32];
                }
                next = self.next[next as usize];
            }
        }
        match (touching, sum.map(|part| part as f32 / FIXED_ONE)) {
            (0, _) => Press::None,
            (_, [0.0, 0.0]) => Press::Anywhere,
            (_, [x, z]) => Press::Towards(Vec3::new(x, 0.0, z)),
        }
    }
}

/// The row or column of the grid that is `shift` cells on from a place.
#[inline]
fn wrapped(metres: f32, shift: f32, side: usize) -> usize {
    // Adding 2²³ rounds to a whole number and leaves it in the low bits. A cast would cost more.
    (metres * CELLS_A_METRE + (shift + 0.5) + 8_388_608.0).to_bits() as usize & (side - 1)
}
