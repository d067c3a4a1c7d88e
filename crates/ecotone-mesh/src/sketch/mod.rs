//! Coloured triangles that plans draw with, in whatever units suit them.

pub(crate) mod paint;
mod solids;

use ecotone_core::{Purpose, Stream};
pub(crate) use solids::{Facet, around, ring};

use crate::affine::Affine;
use crate::vector::{self, Point};
use crate::{Figure, FigurePart, Flex};
use paint::Paint;

#[derive(Clone, Copy)]
pub(crate) struct Corner {
    pub at: Point,
    pub paint: Paint,
    pub flex: Flex,
}

pub(crate) struct Sketch {
    /// Three for each triangle.
    corners: Vec<Corner>,
    /// What is drawn next moves so.
    pub flex: Flex,
    /// Whether its origin is where it stands.
    pub is_anchored: bool,
    pub stride: Option<f32>,
    pub shoulder: Option<Point>,
    dice: Stream,
}

impl Default for Sketch {
    fn default() -> Self {
        let dice = Stream::new(0, Purpose::named("sketch"), 0, 0);
        Self {
            corners: vec![],
            flex: Flex::default(),
            is_anchored: false,
            stride: None,
            shoulder: None,
            dice,
        }
    }
}

impl Sketch {
    pub fn anchored() -> Self {
        Self { is_anchored: true, ..Self::default() }
    }

    /// A number between two. They come in the same order in each sketch.
    pub fn roll(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.dice.unit()
    }

    /// Where what is drawn next will start.
    pub fn mark(&self) -> usize {
        self.corners.len()
    }

    pub fn since(&mut self, mark: usize) -> &mut [Corner] {
        &mut self.corners[mark..]
    }

    /// A fan from its first corner. Triangles without an area are left out.
    pub fn face(&mut self, corners: &[Point], paint: Paint) {
        for pair in corners[1..].windows(2) {
            let triangle = [corners[0], pair[0], pair[1]];
            if vector::unit(vector::facing(triangle)).is_some() {
                self.corners.extend(triangle.map(|at| Corner { at, paint, flex: self.flex }));
            }
        }
    }

    /// Moves what was drawn since a mark.
    pub fn apply(&mut self, mark: usize, affine: &Affine) {
        let (wider, taller) = (affine.factor(0), affine.factor(1));
        for Corner { at, flex, .. } in self.since(mark) {
            let [_, y, z] = affine.point([0.0, flex.pivot[0], flex.pivot[1]]);
            *flex =
                Flex { side: flex.side * wider, lift: flex.lift * taller, pivot: [y, z], ..*flex };
            *at = affine.point(*at);
        }
        if affine.mirrors() {
            self.since(mark).chunks_mut(3).for_each(|triangle| triangle.swap(1, 2));
        }
    }

    /// Scales what was drawn since a mark, turns it by degrees, and moves it.
    pub fn place(&mut self, mark: usize, scale: Point, turn: Point, at: Point) {
        let turned = Affine::turn(turn).after(&Affine::stretch(scale, [0.0; 3]));
        self.apply(mark, &Affine::stretch([1.0; 3], at).after(&turned));
    }

    /// Adds the mirror image along an axis of what was drawn since a mark, and returns its mark.
    pub fn mirror(&mut self, mark: usize, axis: usize) -> usize {
        let (image, mut scale) = (self.mark(), [1.0; 3]);
        scale[axis] = -1.0;
        self.corners.extend_from_within(mark..);
        self.apply(image, &Affine::stretch(scale, [0.0; 3]));
        image
    }

    /// Adds the other limb of a pair, which swings the other way.
    pub fn alternate(&mut self, mark: usize) {
        let image = self.mirror(mark, 0);
        self.since(image).iter_mut().for_each(|corner| corner.flex.swing *= -1.0);
    }

    /// Scatters spots on the triangles since a mark whose middle and normal `fits` takes.
    pub fn dapple(
        &mut self,
        mark: usize,
        (count, radius): (usize, f32),
        paint: Paint,
        fits: impl Fn(Point, Point) -> bool,
    ) {
        let mut found = Vec::new();
        for triangle in self.corners[mark..].as_chunks::<3>().0 {
            let [a, b, c] = triangle.map(|it| it.at);
            let sides =
                [(b, c), (c, a), (a, b)].map(|(from, to)| vector::length(vector::sub(to, from)));
            let (round, facing) = (sides.iter().sum::<f32>(), vector::facing([a, b, c]));
            // The middle of the largest circle that fits.
            let middle = vector::lerp(
                vector::lerp(a, b, sides[1] / (sides[0] + sides[1])),
                c,
                sides[2] / round,
            );
            let room = (vector::length(facing) / round).min(radius);
            let axes = vector::unit(facing).zip(vector::unit(vector::sub(b, a)));
            found.extend(
                axes.filter(|it| room > 0.4 * radius && fits(middle, it.0))
                    .map(|it| (middle, room, it)),
            );
        }
        for spot in 0..count.min(found.len()) {
            let (middle, room, (normal, along)) =
                found[spot * found.len() / count.min(found.len())];
            let (middle, across) = (
                vector::add(middle, vector::scale(normal, 0.15 * radius)),
                vector::cross(normal, along),
            );
            let corner = |k: usize| {
                let [x, _, z] = around(k as f32 / 5.0, room * 1.15, 0.0);
                vector::add(middle, vector::add(vector::scale(along, z), vector::scale(across, x)))
            };
            self.face(&[0, 1, 2, 3, 4].map(corner), paint);
        }
    }

    pub fn bounds(&self) -> [Point; 2] {
        vector::bounds(self.corners.iter().map(|corner| &corner.at))
    }

    pub fn usual_shoulder([low, high]: [Point; 2]) -> Point {
        let [x, _, z] = vector::lerp(low, high, 0.5);
        [x, low[1] + 0.78 * (high[1] - low[1]), z]
    }

    pub fn finish(mut self, fit: &Affine) -> Figure {
        let [low, high] = self.bounds();
        let longest = vector::sub(high, low).into_iter().fold(0.0, f32::max);
        let stride = self.stride.unwrap_or(longest) * fit.factor(2);
        let shoulder = fit.point(self.shoulder.unwrap_or(Self::usual_shoulder([low, high])));
        self.apply(0, fit);
        let mut part = FigurePart::default();
        for triangle in self.corners.as_chunks::<3>().0 {
            part.mesh.push_face(&triangle.map(|it| it.at), false);
            let kept = &triangle[..part.mesh.positions.len() - part.colors.len()];
            part.colors.extend(kept.iter().map(|it| it.paint));
            part.flex.extend(kept.iter().map(|it| it.flex));
        }
        Figure { parts: vec![part], stride, shoulder, ..Figure::default() }
    }
}
