//! Tubes, lumps, blocks and leaves.

use std::f32::consts::{PI, TAU};

use ecotone_core::math::{cos, sin};

use super::Sketch;
use super::paint::{Paint, shade};
use crate::cube::Side;
use crate::vector::{self, Point};

/// A cross-section of a tube. It is `wide` along x, unless the tube runs that way.
#[derive(Clone, Copy)]
pub(crate) struct Ring {
    pub at: Point,
    pub wide: f32,
    pub deep: f32,
}

pub(crate) fn ring(at: Point, wide: f32, deep: f32) -> Ring {
    Ring { at, wide, deep }
}

/// One face of a tube.
#[derive(Clone, Copy)]
pub(crate) struct Facet {
    /// The ring that it starts at.
    pub along: usize,
    /// From 1 on top of a tube that runs along +z, to -1 underneath.
    pub up: f32,
}

/// A point so many turns round the y axis from +z.
pub(crate) fn around(turns: f32, radius: f32, y: f32) -> Point {
    [radius * sin(turns * TAU), y, radius * cos(turns * TAU)]
}

impl Sketch {
    /// Joins loops that have equally many points. `paint` gets a loop's index and a point's.
    pub fn loft(&mut self, loops: &[Vec<Point>], mut paint: impl FnMut(usize, usize) -> Paint) {
        for (along, pair) in loops.windows(2).enumerate() {
            for round in 0..pair[0].len() {
                let (next, paint) = ((round + 1) % pair[0].len(), paint(along, round));
                self.face(&[pair[0][next], pair[1][next], pair[1][round], pair[0][round]], paint);
            }
        }
    }

    /// A closed tube, flat on top.
    pub fn tube(&mut self, rings: &[Ring], sides: usize, paint: impl Fn(Facet) -> Paint) {
        let (step, last) = (TAU / sides as f32, rings.len() - 1);
        let run = |from: usize, to: usize| {
            vector::unit(vector::sub(rings[to].at, rings[from].at)).unwrap_or(vector::UP)
        };
        let mut right = if run(0, 1)[0].abs() > 0.9 { [0.0, 0.0, 1.0] } else { [1.0, 0.0, 0.0] };
        let mut loops = Vec::new();
        for (index, Ring { at, wide, deep }) in rings.iter().enumerate() {
            let ahead = run(index.saturating_sub(1), last.min(index + 1));
            let up = vector::unit(vector::cross(ahead, right)).unwrap_or(vector::UP);
            right = vector::cross(up, ahead);
            let corner = |round: usize| {
                let (angle, reach) = ((round as f32 - 0.5) * step, 1.0 / cos(step / 2.0));
                let (x, y) = (-sin(angle) * wide * reach, cos(angle) * deep * reach);
                vector::add(*at, vector::add(vector::scale(right, x), vector::scale(up, y)))
            };
            loops.push((0..sides).map(corner).collect::<Vec<_>>());
        }
        self.loft(&loops, |along, round| paint(Facet { along, up: cos(round as f32 * step) }));
        loops[0].reverse();
        self.face(&loops[0], paint(Facet { along: 0, up: 0.0 }));
        self.face(&loops[last], paint(Facet { along: last - 1, up: 0.0 }));
    }

    /// A round tube of one colour, through points that each have a radius.
    pub fn stick(&mut self, path: &[(Point, f32)], sides: usize, paint: Paint) {
        let rings: Vec<_> = path.iter().map(|&(at, radius)| ring(at, radius, radius)).collect();
        self.tube(&rings, sides, |_| paint);
    }

    /// Spins radii at heights, from the bottom up, about the y axis.
    pub fn lathe(
        &mut self,
        profile: &[(f32, f32)],
        sides: usize,
        paint: impl FnMut(usize, usize) -> Paint,
    ) {
        let circle = |&(radius, y): &(f32, f32)| {
            (0..sides).map(|it| around(it as f32 / sides as f32, radius, y)).collect()
        };
        self.loft(&profile.iter().map(circle).collect::<Vec<_>>(), paint);
    }

    /// A ball of `2 * sides * (sides / 2)` triangles or so. `rough` dents it and mottles it.
    pub fn lump(&mut self, at: Point, radii: Point, sides: usize, rough: f32, paint: Paint) {
        let (mark, bands) = (self.mark(), sides.div_ceil(2).max(2) + usize::from(sides == 6));
        let mut loops = Vec::new();
        for band in 0..=bands {
            let angle = PI * band as f32 / bands as f32;
            let corner = |round: usize| {
                let turns = (round as f32 + 0.5 * band as f32) / sides as f32;
                match band % bands {
                    0 => [0.0, -cos(angle) * (1.0 - rough / 2.0), 0.0],
                    _ => vector::scale(
                        around(turns, sin(angle), -cos(angle)),
                        1.0 + self.roll(-rough, rough),
                    ),
                }
            };
            loops.push((0..sides).map(corner).collect());
        }
        for pair in loops.windows(2) {
            let (low, high): (&Vec<_>, _) = (&pair[0], &pair[1]);
            for (this, next) in (0..sides).map(|it| (it, (it + 1) % sides)) {
                for face in
                    [[low[this], low[next], high[this]], [low[next], high[next], high[this]]]
                {
                    let mottle = 1.0 + self.roll(-rough, rough) * 0.45;
                    self.face(&face, shade(paint, mottle));
                }
            }
        }
        self.place(mark, radii, [0.0; 3], at);
    }

    /// A ball of eight triangles.
    pub fn bead(&mut self, at: Point, radius: f32, paint: Paint) {
        self.lump(at, [radius; 3], 4, 0.0, paint);
    }

    pub fn block(&mut self, middle: Point, size: Point, paint: Paint) {
        let ends = [-0.5, 0.5].map(|half| vector::add(middle, vector::scale(size, half)));
        Side::ALL.into_iter().for_each(|side| self.face(&side.of_box(ends), paint));
    }

    /// A strip through points, each with the way from it to one edge.
    pub fn ribbon(&mut self, path: &[(Point, Point)], paint: impl Fn(usize) -> Paint) {
        for (along, pair) in path.windows(2).enumerate() {
            let [(from, first), (to, second)] = [pair[0], pair[1]];
            let corners = [
                vector::sub(from, first),
                vector::add(from, first),
                vector::add(to, second),
                vector::sub(to, second),
            ];
            self.face(&corners, paint(along));
        }
    }
}
