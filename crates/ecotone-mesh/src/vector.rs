//! Arithmetic on the plain arrays that meshes hold.

use ecotone_core::math;

pub(crate) type Point = [f32; 3];

pub(crate) const UP: Point = [0.0, 1.0, 0.0];

#[inline]
pub(crate) fn add(a: Point, b: Point) -> Point {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
}

#[inline]
pub(crate) fn sub(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

#[inline]
pub(crate) fn scale(a: Point, factor: f32) -> Point {
    [a[0] * factor, a[1] * factor, a[2] * factor]
}

#[inline]
pub(crate) fn dot(a: Point, b: Point) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

#[inline]
pub(crate) fn cross(a: Point, b: Point) -> Point {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

/// Points out of an anticlockwise triangle, and is twice as long as its area.
#[inline]
pub(crate) fn facing([a, b, c]: [Point; 3]) -> Point {
    cross(sub(b, a), sub(c, a))
}

/// The direction, if there is one.
#[inline]
pub(crate) fn unit(a: Point) -> Option<Point> {
    let squared = dot(a, a);
    squared.is_normal().then(|| scale(a, 1.0 / squared.sqrt()))
}

/// The lowest and the highest corner of the box round some points.
pub(crate) fn bounds<'a>(points: impl IntoIterator<Item = &'a Point>) -> [Point; 2] {
    points.into_iter().fold([[f32::MAX; 3], [f32::MIN; 3]], |[low, high], point| {
        [[0, 1, 2].map(|i| low[i].min(point[i])), [0, 1, 2].map(|i| high[i].max(point[i]))]
    })
}

#[inline]
pub(crate) fn lerp(a: Point, b: Point, share: f32) -> Point {
    add(a, scale(sub(b, a), share))
}

#[inline]
pub(crate) fn length(a: Point) -> f32 {
    dot(a, a).sqrt()
}

/// Turned anticlockwise about the axis with this index, by radians.
pub(crate) fn turned(mut point: Point, axis: usize, angle: f32) -> Point {
    let (sin, cos) = (math::sin(angle), math::cos(angle));
    let (u, v) = ((axis + 1) % 3, (axis + 2) % 3);
    (point[u], point[v]) = (point[u] * cos - point[v] * sin, point[u] * sin + point[v] * cos);
    point
}
