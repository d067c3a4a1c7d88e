//! Takes the slack out of a route that went by gates, as if pulling a string.

use ecotone_core::Voxel;

use super::Land;
use super::tile::{WAYS, way_of};
use crate::search::{DIAGONAL, STRAIGHT};

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub to: Voxel,
    way: u8,
    pub cost: u32,
}

impl Step {
    pub fn is_slow(&self) -> bool {
        self.cost > [STRAIGHT, DIAGONAL][usize::from(self.way & 1)]
    }
}

/// The eighths of a turn between two ways.
#[inline]
fn angle(a: Step, b: Step) -> u8 {
    let turn = a.way.wrapping_sub(b.way) & 7;
    turn.min(8 - turn)
}

#[derive(Default)]
pub(super) struct Pull {
    /// The steps that have been pulled tight.
    done: Vec<Step>,
    /// The rest, with the next one last.
    waiting: Vec<Step>,
    line: Vec<Step>,
}

impl Pull {
    /// Each bend of a right angle or more gives way to the line across it, where that is open and
    /// cheaper. The new steps are looked at again, until each bend rests on something.
    pub fn tighten(&mut self, land: &Land, steps: &mut Vec<Voxel>) {
        let Some(&start) = steps.first() else { return };
        self.done.clear();
        let step = |pair: &[Voxel]| {
            let way = way_of(pair[1].x - pair[0].x, pair[1].z - pair[0].z);
            land.step(pair[0], way, pair[1].y).expect("a route is made of steps")
        };
        self.waiting.extend(steps.windows(2).rev().map(step));
        while let Some(step) = self.waiting.pop() {
            self.done.push(step);
            let Some(bend) = last_bend(&self.done) else { continue };
            let from = bend.checked_sub(1).map_or(start, |before| self.done[before].to);
            let cheaper = self.done[bend..].iter().map(|step| step.cost).sum::<u32>() - 1;
            if land.line(from, step.to, true, cheaper, &mut self.line) == Some(step.to) {
                self.done.truncate(bend);
                self.waiting.extend(self.line.iter().rev());
            }
        }
        steps.truncate(1);
        steps.extend(self.done.iter().map(|step| step.to));
    }

    /// Those of the route that it last tightened.
    pub fn steps(&self) -> &[Step] {
        &self.done
    }
}

/// Where the bend that the last step completes begins.
#[inline]
fn last_bend(steps: &[Step]) -> Option<usize> {
    let &[.., middle, last] = steps else { return None };
    match angle(middle, last) {
        0 => None,
        1 => (steps[..steps.len() - 1].iter().rposition(|step| step.way != middle.way))
            .filter(|&first| angle(steps[first], last) >= 2),
        _ => Some(steps.len() - 2),
    }
}

impl Land {
    /// The step has to stay in the zone.
    #[inline]
    fn step(&self, from: Voxel, way: usize, aim_y: i32) -> Option<Step> {
        let (dx, dz) = WAYS[way];
        let tile = &self.clusters[self.home(from.offset(dx.min(0), 0, dz.min(0)))].tile;
        let (end, cost) = tile.step(tile.find(from)?, way, aim_y)?;
        let to = from.offset(dx, 0, dz).with_y(tile.cells[end].floor.y.into());
        Some(Step { to, way: way as u8, cost })
    }

    /// Replaces `line` with the fewest steps to the column of `to`, with one turn at most, and
    /// gives their end. It fails where they are blocked or cost more than `budget`.
    pub(super) fn line(
        &self,
        mut at: Voxel,
        to: Voxel,
        diagonals_first: bool,
        mut budget: u32,
        line: &mut Vec<Step>,
    ) -> Option<Voxel> {
        line.clear();
        while at.x != to.x || at.z != to.z {
            let (dx, dz) = (to.x - at.x, to.z - at.z);
            let along = |own: i32, other: i32| {
                if diagonals_first || own.abs() >= other.abs() { own.signum() } else { 0 }
            };
            let step = self.step(at, way_of(along(dx, dz), along(dz, dx)), to.y)?;
            (at, budget) = (step.to, budget.checked_sub(step.cost)?);
            line.push(step);
        }
        Some(at)
    }
}
