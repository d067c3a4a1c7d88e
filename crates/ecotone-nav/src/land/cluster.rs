//! A tile with its gates, and the best path through it from each gate to each other.

use std::ops::Range;

use ecotone_core::Voxel;

use super::flood::{Flood, Listed};
use super::tile::{FORWARDS, Tile, WAYS, way_of};
use crate::regions::Tie;

const ADRIFT: u16 = u16::MAX;
/// The deepest drop, which is added to a rise to store it without a sign.
const DEEPEST: i32 = 16;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Gate {
    pub at: Voxel,
    pub cell: u32,
    /// The end of its paths, which follow those of the gate before.
    paths_end: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Path {
    /// A gate.
    pub to: u32,
    pub cost: u32,
    /// The end of its moves, which follow those of the path before.
    moves_end: u32,
}

#[derive(Clone, PartialEq)]
pub(super) struct Cluster {
    pub tile: Tile,
    pub gates: Box<[Gate]>,
    pub paths: Box<[Path]>,
    /// A step's way in the low three bits, and its rise above them. Each path's last step is first.
    moves: Box<[u8]>,
    /// For each cell, the first gate that straight two-way steps join it to.
    anchors: Box<[u16]>,
}

impl Cluster {
    pub fn new(tile: Tile, cells: &[usize], flood: &mut Flood) -> Self {
        let (mut gates, mut paths, mut moves) = (Vec::new(), Vec::new(), Vec::new());
        let steps = Listed::new(&tile);
        for &from in cells {
            flood.run(&steps, [from]);
            for (to, &cell) in (0..).zip(cells).filter(|&(_, &cell)| cell != from) {
                let Some(cost) = flood.cost(cell) else { continue };
                note_moves(&tile, cell, flood.trail(cell).skip(1), &mut moves);
                paths.push(Path { to, cost, moves_end: moves.len() as u32 });
            }
            let paths_end = paths.len() as u32;
            gates.push(Gate { at: tile.voxel(from), cell: from as u32, paths_end });
        }
        let anchors = anchors(&tile, cells);
        Self { tile, gates: gates.into(), paths: paths.into(), moves: moves.into(), anchors }
    }

    /// The same gates and paths, at the heights of a tile that [has its plan](Tile::has_plan_of).
    pub fn laid_over(&self, tile: Tile) -> Self {
        let mut moves = Vec::with_capacity(self.moves.len());
        for (index, path) in self.paths.iter().enumerate() {
            let trail = self.retrace(index).map(|at| self.tile.cells_at(at.x, at.z).start);
            note_moves(&tile, self.gates[path.to as usize].cell as usize, trail, &mut moves);
        }
        let lift = |gate: &Gate| Gate { at: tile.voxel(gate.cell as usize), ..*gate };
        let gates = self.gates.iter().map(lift).collect();
        let (paths, anchors) = (self.paths.clone(), self.anchors.clone());
        Self { tile, gates, paths, moves: moves.into(), anchors }
    }

    pub fn has_gates(&self, cells: &[usize]) -> bool {
        self.gates.iter().map(|gate| gate.cell as usize).eq(cells.iter().copied())
    }

    #[inline]
    pub fn anchor(&self, cell: usize) -> Option<usize> {
        Some(self.anchors[cell]).filter(|&gate| gate != ADRIFT).map(usize::from)
    }

    #[inline]
    pub fn paths_from(&self, gate: usize) -> Range<usize> {
        let start = gate.checked_sub(1).map_or(0, |before| self.gates[before].paths_end);
        start as usize..self.gates[gate].paths_end as usize
    }

    /// The voxels of a path, from its last but one to its first.
    pub fn retrace(&self, path: usize) -> impl Iterator<Item = Voxel> {
        let start = path.checked_sub(1).map_or(0, |before| self.paths[before].moves_end);
        let Path { to, moves_end, .. } = self.paths[path];
        let mut at = self.gates[to as usize].at;
        self.moves[start as usize..moves_end as usize].iter().map(move |&step| {
            let (dx, dz) = WAYS[usize::from(step & 7)];
            at = at.offset(-dx, DEEPEST - i32::from(step >> 3), -dz);
            at
        })
    }

    /// Few links between its gates, that lead wherever its paths do.
    pub fn ties(&self) -> impl Iterator<Item = (usize, usize, Tie)> {
        let anchor = |gate: usize| usize::from(self.anchors[self.gates[gate].cell as usize]);
        (0..self.gates.len()).flat_map(move |gate| {
            let is_anchor = anchor(gate) == gate;
            let ends = self.paths[self.paths_from(gate)].iter().map(|path| path.to as usize);
            let one_way = ends.filter(move |&to| is_anchor && anchor(to) == to);
            let two_way = (!is_anchor).then(|| (gate, anchor(gate), Tie::Both));
            one_way.map(move |to| (gate, to, Tie::To)).chain(two_way)
        })
    }
}

/// Adds the moves of a path, which is given by its last cell and the trail back from that.
#[inline]
fn note_moves(tile: &Tile, end: usize, trail: impl Iterator<Item = usize>, moves: &mut Vec<u8>) {
    let mut after = tile.voxel(end);
    moves.extend(trail.map(|cell| {
        let before = tile.voxel(cell);
        let after = std::mem::replace(&mut after, before);
        let way = way_of(after.x - before.x, after.z - before.z) as u8;
        ((after.y - before.y + DEEPEST) as u8) << 3 | way
    }));
}

fn anchors(tile: &Tile, gates: &[usize]) -> Box<[u16]> {
    let (mut anchors, mut waiting) = (vec![ADRIFT; tile.cells.len()], Vec::new());
    for (gate, &cell) in (0..).zip(gates) {
        if anchors[cell] == ADRIFT {
            anchors[cell] = gate;
            waiting.push(cell);
        }
        while let Some(cell) = waiting.pop() {
            tile.each_step::<FORWARDS>(cell, |next, way, _| {
                if anchors[next] == ADRIFT
                    && way & 1 == 0
                    && tile.gait.allows(tile.cells[next].floor, tile.cells[cell].floor)
                {
                    anchors[next] = gate;
                    waiting.push(next);
                }
            });
        }
    }
    anchors.into()
}
