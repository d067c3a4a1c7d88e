//! The cells on a tile's sides by which long routes cross to the next.
//!
//! The choice depends only on the side's columns and those next to them, so both tiles agree on it.
//! The cells of a side fall into chains that can be walked both ways. A chain that has any step to
//! or from the lower tile gets a gate. So no way is lost, provided that a route from or to a cell
//! on a side uses the higher tile, which is that cell's home.

use super::floor::each_floor;
use super::tile::{SIDE, Tile};
use crate::walker::Walker;

/// The gates of a chain are more than this many columns apart.
const SPACING: i32 = 2;

/// A cell on a side.
#[derive(Clone, Copy)]
struct Spot {
    cell: usize,
    /// From 0 to `SIDE`.
    place: i32,
    /// Bits for a step to and from the lower tile, and to and from the higher.
    crossings: u8,
    toll: u8,
}

impl Spot {
    fn is_corner(&self) -> bool {
        self.place % SIDE == 0
    }

    /// The directions in which it leads straight across.
    fn passages(&self) -> u8 {
        u8::from(self.crossings & 0b0110 == 0b0110) + u8::from(self.crossings & 0b1001 == 0b1001)
    }
}

/// In order.
pub(super) fn choose_gates(walker: Walker, tile: &Tile) -> Vec<usize> {
    let mut gates = Vec::new();
    for (x, z, along) in [(0, 0, (1, 0)), (0, SIDE, (1, 0)), (0, 0, (0, 1)), (SIDE, 0, (0, 1))] {
        for chain in chains(walker, tile, (tile.origin.x + x, tile.origin.z + z), along) {
            gates.extend(gates_of(&chain).iter().map(|spot| spot.cell));
        }
    }
    gates.sort_unstable();
    gates.dedup();
    gates
}

fn chains(walker: Walker, tile: &Tile, start: (i32, i32), (dx, dz): (i32, i32)) -> Vec<Vec<Spot>> {
    let (gait, mut chains) = (tile.gait, Vec::<Vec<Spot>>::new());
    for place in 0..=SIDE {
        let (x, z) = (start.0 + dx * place, start.1 + dz * place);
        for cell in tile.cells_at(x, z) {
            let (floor, mut crossings) = (tile.cells[cell].floor, 0);
            for (across, shift) in [(-1, 0), (1, 2)] {
                each_floor(walker, x + dz * across, z + dx * across, |other| {
                    let (to, from) = (gait.allows(floor, other), gait.allows(other, floor));
                    crossings |= (u8::from(to) | u8::from(from) << 1) << shift;
                });
            }
            let spot = Spot { cell, place, crossings, toll: tile.cells[cell].toll };
            let leads_here = |last: &Spot| {
                let other = tile.cells[last.cell].floor;
                last.place + 1 == place && gait.allows(floor, other) && gait.allows(other, floor)
            };
            match chains.iter_mut().find(|chain| chain.last().is_some_and(leads_here)) {
                Some(chain) => chain.push(spot),
                None => chains.push(vec![spot]),
            }
        }
    }
    chains
}

/// Corners, the middles of narrow openings, and the ends of wide ones, where routes turn.
fn gates_of(chain: &[Spot]) -> Vec<Spot> {
    let mut wishes = Vec::new();
    for opening in chain.chunk_by(|a, b| (a.crossings, a.toll) == (b.crossings, b.toll)) {
        let [first, middle, last] = [0, opening.len() / 2, opening.len() - 1].map(|i| opening[i]);
        match opening.len() {
            _ if first.passages() == 0 => {}
            ..=4 => wishes.push(middle),
            5..=10 => wishes.extend([first, last]),
            _ => wishes.extend([first, middle, last]),
        }
    }
    wishes.sort_unstable_by_key(|spot| (spot.toll, 2 - spot.passages(), spot.place));
    let mut gates: Vec<Spot> = chain.iter().copied().filter(Spot::is_corner).collect();
    for wish in wishes {
        let serves =
            |gate: &Spot| (gate.place - wish.place).abs() <= SPACING && gate.toll <= wish.toll;
        if !gates.iter().any(serves) {
            gates.push(wish);
        }
    }
    if gates.is_empty() && chain.iter().any(|spot| spot.crossings & 0b0011 != 0) {
        gates.push(chain[chain.len() / 2]);
    }
    gates
}
