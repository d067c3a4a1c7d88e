//! The swimmers as they were before the tick, by place. It is built anew for each use, and gives
//! its finds in no fixed order.

use std::hint::black_box;
use std::ops::Range;

use ecotone_core::units::SECONDS_PER_TICK;
use ecotone_core::{Id, Vec3, Voxel};
use ecotone_pack::catalog::Prop;

use crate::crew::{BATCH, Crew, Desk};
use crate::rules::Rules;
use crate::state::{Hull, Walkers};

/// Longer fish have a grid of their own, or each search would have to reach as far as their noses.
const LONG: f32 = 2.0;

/// What others know of a swimmer.
#[derive(Clone, Copy)]
pub(super) struct Swimmer {
    pub at: Vec3,
    pub heading: Vec3,
    pub speed: f32,
    pub hull: Hull,
    pub kind: Id<Prop>,
}

impl Swimmer {
    /// The way from its spine to a point. The spine reaches to where this tick will take it.
    #[inline]
    pub fn way_to(&self, point: Vec3) -> Vec3 {
        let (offset, stride) = (point - self.at, self.speed * SECONDS_PER_TICK);
        let (tail, nose) = (stride.min(0.0) - self.hull.half, stride.max(0.0) + self.hull.half);
        offset - self.heading * offset.dot(self.heading).max(tail).min(nose)
    }
}

#[derive(Default)]
pub(crate) struct School {
    /// Of all creatures.
    places: Vec<Vec3>,
    swimmers: Vec<Swimmer>,
    /// The short and the long.
    grids: [Grid; 2],
}

/// Rows of narrow cells, so that what a search needs of each row is one run of entries.
#[derive(Default)]
struct Grid {
    /// Cells a metre, along x and z.
    scale: [f32; 2],
    across: usize,
    rows: usize,
    /// By cell, with one more at the end: its first entry.
    starts: Vec<u32>,
    entries: Vec<(Vec3, u32)>,
    /// While it is built: each member's place among the swimmers, and its cell.
    members: Vec<(u32, u32)>,
    /// Half the length of its longest member.
    overhang: f32,
}

impl School {
    pub(super) fn gather(&mut self, rules: &Rules, walkers: &Walkers, size: Voxel, crew: &Crew) {
        let Self { places, swimmers, grids } = self;
        let Walkers { at, kinds, legs, fins, .. } = walkers;
        let describe = |i: usize| Swimmer {
            at: at[i],
            heading: legs[i].heading,
            speed: fins[i].speed,
            hull: fins[i].build.hull,
            kind: kinds[i],
        };
        swimmers.resize(fins.len(), describe(0));
        let fill = |_: &mut Desk, (batch, swimmers): (usize, &mut [Swimmer])| {
            (swimmers.iter_mut().zip(batch * BATCH..)).for_each(|(it, i)| *it = describe(i));
        };
        let sort = || {
            at.clone_into(places);
            for grid in &mut *grids {
                grid.members.clear();
                grid.overhang = 0.0;
            }
            let mut first = 0;
            for run in kinds[..fins.len()].chunk_by(|a, b| a == b) {
                let length = rules[run[0]].size * rules[run[0]].largest();
                let grid = &mut grids[usize::from(length > LONG)];
                grid.members.extend((first..first + run.len() as u32).map(|index| (index, 0)));
                grid.overhang = grid.overhang.max(length / 2.0);
                first += run.len() as u32;
            }
            grids.iter_mut().for_each(|grid| grid.sort(at, size));
        };
        crew.share(swimmers.chunks_mut(BATCH).enumerate(), sort, fill);
    }

    /// As `Props::warm`, for these swimmers, who are mostly each other's neighbours.
    pub(super) fn warm(&self, swimmers: Range<usize>) {
        self.swimmers[swimmers].iter().for_each(|swimmer| _ = black_box(swimmer.speed));
    }

    /// As `Props::warm`, for a search round a point.
    #[inline]
    pub(super) fn warm_round(&self, point: Vec3) {
        let grid = &self.grids[0];
        let (x, z) = ((point.x * grid.scale[0]) as u16, (point.z * grid.scale[1] + 0.5) as u16);
        for z in [z.saturating_sub(1), z] {
            let start = grid.starts.get(usize::from(z) * grid.across + usize::from(x));
            black_box(start.and_then(|&start| grid.entries.get(start as usize)).map(|it| it.1));
        }
    }

    pub(super) fn places(&self) -> &[Vec3] {
        &self.places
    }

    /// Those of whom any part may be within reach of a point, and some more.
    #[inline]
    pub(super) fn near<'a>(
        &'a self,
        point: Vec3,
        reach: f32,
        except: usize,
        found: &'a mut Vec<u32>,
    ) -> impl Iterator<Item = &'a Swimmer> {
        let mut count = 0;
        for grid in self.grids.iter().filter(|grid| !grid.entries.is_empty()) {
            let radius = reach + grid.overhang;
            let is_in = |at: Vec3, index| {
                (at.distance_squared(point) <= radius * radius) & (index != except)
            };
            count = grid.search(point, radius, is_in, found, count);
        }
        found[..count].iter().map(|&index| &self.swimmers[index as usize])
    }

    /// Those whose middles are within reach, in front of a point, and some more.
    #[inline]
    pub(super) fn ahead<'a>(
        &'a self,
        point: Vec3,
        heading: Vec3,
        reach: f32,
        found: &'a mut Vec<u32>,
    ) -> impl Iterator<Item = &'a Swimmer> {
        let (mut count, most) = (0, reach * reach * 1.001);
        let is_in = |at: Vec3, _| {
            ((at - point).length_squared() <= most) & ((at - point).dot(heading) > 0.0)
        };
        for grid in self.grids.iter().filter(|grid| !grid.entries.is_empty()) {
            count = grid.search(point, reach, is_in, found, count);
        }
        found[..count].iter().map(|&index| &self.swimmers[index as usize])
    }
}

impl Grid {
    fn sort(&mut self, places: &[Vec3], size: Voxel) {
        self.entries.resize(self.members.len(), Default::default());
        if self.members.is_empty() {
            return;
        }
        let area = (size.x * size.z) as f32 / self.members.len() as f32;
        let width = (area / 3.0).sqrt().max(0.5);
        self.scale = [1.0 / width, 1.0 / (3.0 * width)];
        self.across = (size.x as f32 * self.scale[0]) as usize + 1;
        self.rows = (size.z as f32 * self.scale[1]) as usize + 1;
        self.starts.clear();
        self.starts.resize(self.across * self.rows + 1, 0);
        for (index, cell) in &mut self.members {
            let at = places[*index as usize];
            let (x, z) = ((at.x * self.scale[0]) as u16, (at.z * self.scale[1]) as u16);
            *cell = u32::from(z) * self.across as u32 + u32::from(x);
            self.starts[*cell as usize] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        for &(index, cell) in &self.members {
            let start = &mut self.starts[cell as usize];
            *start -= 1;
            self.entries[*start as usize] = (places[index as usize], index);
        }
    }

    /// Adds to the first `count` of `found`, and gives the new count.
    #[inline]
    fn search(
        &self,
        point: Vec3,
        radius: f32,
        is_in: impl Fn(Vec3, usize) -> bool,
        found: &mut Vec<u32>,
        mut count: usize,
    ) -> usize {
        let cells = |middle: f32, scale: f32, cells: usize| {
            let cell = |at: f32| usize::from((at * scale) as u16).min(cells - 1);
            // A little is added, so that rounding never hides a fish on a cell's edge.
            (cell(middle - radius - 0.01), cell(middle + radius + 0.01) + 1)
        };
        let (left, right) = cells(point.x, self.scale[0], self.across);
        let (first, last) = cells(point.z, self.scale[1], self.rows);
        for row in (first..last).map(|row| row * self.across) {
            let run = self.starts[row + left] as usize..self.starts[row + right] as usize;
            if found.len() < count + run.len() {
                found.resize(count + run.len(), 0);
            }
            // Who is in reach is unpredictable, so this has no branch on it.
            let found = &mut found[..];
            for &(at, index) in &self.entries[run] {
                found[count] = index;
                count += usize::from(is_in(at, index as usize));
            }
        }
        count
    }
}
