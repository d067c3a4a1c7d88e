//! The path of a cast, and the ground that it goes over.

use std::array::from_fn;

use ecotone_core::{Vec3, Voxel, VoxelBox};

/// In double precision, so that a cast from afar is as exact as one from nearby.
pub(super) type Point = [f64; 3];

pub(super) fn precise(point: Vec3) -> Point {
    point.to_array().map(f64::from)
}

pub(super) fn rounded([x, y, z]: Point) -> Vec3 {
    Vec3::new(x as f32, y as f32, z as f32)
}

pub(super) fn minus(a: Point, b: Point) -> Point {
    from_fn(|axis| a[axis] - b[axis])
}

pub(super) fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub(super) fn distance(a: Point, b: Point) -> f64 {
    dot(minus(a, b), minus(a, b)).sqrt()
}

/// The part of a line between two distances from its origin.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub origin: Point,
    /// A unit vector, or zero for a cast that goes nowhere.
    pub way: Point,
    pub start: f64,
    pub end: f64,
}

impl Line {
    pub fn new(from: Point, to: Point) -> Self {
        let end = distance(from, to);
        let way = minus(to, from).map(|part| if end > 0.0 { part / end } else { 0.0 });
        Self { origin: from, way, start: 0.0, end }
    }

    pub fn at(&self, distance: f64) -> Point {
        from_fn(|axis| self.origin[axis] + self.way[axis] * distance)
    }

    /// The normal of a hit from inside, which has no better one.
    pub fn backwards(&self) -> Point {
        if self.way == [0.0; 3] { [0.0, 1.0, 0.0] } else { minus([0.0; 3], self.way) }
    }

    /// Its part between two coordinates on an axis.
    pub fn between(self, axis: usize, low: f64, high: f64) -> Option<Self> {
        let (origin, way) = (self.origin[axis], self.way[axis]);
        if way == 0.0 {
            return (low..=high).contains(&origin).then_some(self);
        }
        let (a, b) = ((low - origin) / way, (high - origin) / way);
        let (start, end) = (self.start.max(a.min(b)), self.end.min(a.max(b)));
        (start <= end).then_some(Self { start, end, ..self })
    }

    /// Its part within a margin of a zone of this size.
    pub fn near_zone(self, size: Voxel, margin: f64) -> Option<Self> {
        let sides = size.to_array().map(f64::from);
        (0..3).try_fold(self, |line, axis| line.between(axis, -margin, sides[axis] + margin))
    }

    /// The first and the last of a zone's voxels on an axis that it comes within a margin of.
    pub fn covers(&self, axis: usize, margin: f64, size: Voxel) -> (i32, i32) {
        let [a, b] = [self.start, self.end].map(|it| self.origin[axis] + self.way[axis] * it);
        let last = size.to_array()[axis] - 1;
        let voxel = |at: f64| (at as i32).clamp(0, last);
        (voxel(a.min(b) - margin), voxel(a.max(b) + margin))
    }

    /// The columns within a margin of it, as strips across its way, in the order that it meets
    /// them. Each comes with the part of the line that is near it.
    pub fn strips(
        self,
        width: i32,
        margin: f64,
        size: Voxel,
    ) -> impl Iterator<Item = (Self, VoxelBox)> {
        let ahead = if self.way[0].abs() >= self.way[2].abs() { 0 } else { 2 };
        let (low, high) = self.covers(ahead, margin, size);
        let (first, last) = (low / width, high / width);
        (0..=last - first).filter_map(move |count| {
            let edge = width * if self.way[ahead] < 0.0 { last - count } else { first + count };
            let (near, far) = (f64::from(edge) - margin, f64::from(edge + width) + margin);
            let part = self.between(ahead, near, far)?;
            let (mut min, mut max) = ([0; 3], [0; 3]);
            (min[ahead], max[ahead]) = (edge, edge + width - 1);
            (min[2 - ahead], max[2 - ahead]) = part.covers(2 - ahead, margin, size);
            Some((part, VoxelBox { min: min.into(), max: max.into() }))
        })
    }
}
