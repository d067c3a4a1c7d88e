//! Where a node's axes point, and where its origin is.

use crate::vector::{self, Point};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Affine {
    axes: [Point; 3],
    origin: Point,
}

impl Affine {
    pub const NONE: Self =
        Self { axes: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]], origin: [0.0; 3] };

    /// From a 4 by 4 matrix, column by column.
    pub fn from_columns(matrix: &[f32]) -> Self {
        let column = |i: usize| [matrix[i * 4], matrix[i * 4 + 1], matrix[i * 4 + 2]];
        Self { axes: [0, 1, 2].map(column), origin: column(3) }
    }

    /// `rotation` is a quaternion, as x, y, z, w.
    pub fn from_parts(translation: Point, rotation: [f32; 4], scale: Point) -> Self {
        let parts = gltf::scene::Transform::Decomposed { translation, rotation, scale };
        Self::from_columns(parts.matrix().as_flattened())
    }

    /// Scales, and then moves.
    pub fn stretch(scale: Point, translation: Point) -> Self {
        Self::from_parts(translation, [0.0, 0.0, 0.0, 1.0], scale)
    }

    /// By degrees about x, then y, then z.
    pub fn turn(degrees: Point) -> Self {
        let turn = |axis| (0..3).fold(axis, |it, i| vector::turned(it, i, degrees[i].to_radians()));
        Self { axes: Self::NONE.axes.map(turn), ..Self::NONE }
    }

    /// First `inner`, and then this.
    pub fn after(&self, inner: &Self) -> Self {
        Self { axes: inner.axes.map(|it| mix(self.axes, it)), origin: self.point(inner.origin) }
    }

    /// `None` if it flattens things.
    pub fn inverse(&self) -> Option<Self> {
        let (rows, volume) = (self.cofactors(), self.volume());
        let axes = [0, 1, 2].map(|i| rows.map(|row| row[i] / volume));
        let inverse = Self { axes, origin: vector::scale(mix(axes, self.origin), -1.0) };
        inverse.is_finite().then_some(inverse)
    }

    pub fn is_finite(&self) -> bool {
        self.rows().as_flattened().iter().all(|it| it.is_finite())
    }

    pub fn rows(&self) -> [[f32; 4]; 3] {
        let [x, y, z] = self.axes;
        [0, 1, 2].map(|i| [x[i], y[i], z[i], self.origin[i]])
    }

    pub fn point(&self, point: Point) -> Point {
        vector::add(mix(self.axes, point), self.origin)
    }

    /// How much longer it makes what lies along an axis.
    pub fn factor(&self, axis: usize) -> f32 {
        vector::length(self.axes[axis])
    }

    pub fn mirrors(&self) -> bool {
        self.volume() < 0.0
    }

    pub fn normal(&self, normal: Point) -> Option<Point> {
        let turned = mix(self.cofactors(), normal);
        vector::unit(vector::scale(turned, if self.mirrors() { -1.0 } else { 1.0 }))
    }

    fn volume(&self) -> f32 {
        vector::dot(vector::cross(self.axes[0], self.axes[1]), self.axes[2])
    }

    fn cofactors(&self) -> [Point; 3] {
        let [x, y, z] = self.axes;
        [vector::cross(y, z), vector::cross(z, x), vector::cross(x, y)]
    }
}

fn mix(axes: [Point; 3], shares: Point) -> Point {
    (0..3).fold([0.0; 3], |sum, i| vector::add(sum, vector::scale(axes[i], shares[i])))
}
