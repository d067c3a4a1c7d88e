//! Where a moving sphere first touches a convex shape.

use std::array::from_fn;

use ecotone_core::VoxelBox;

use super::line::{Line, Point, dot, minus};

/// A sphere passes what it would go into by less than this many metres. So one that rests on a
/// floor can slide or leave, however its position was rounded.
const SKIN: f64 = 0.001;

/// A gap of this many metres counts as none.
const CLOSED: f64 = 1e-6;

/// A graze, which is the slowest case, halves the gap with each step.
const MOST_STEPS: usize = 64;

#[derive(Clone, Copy)]
pub(super) enum Convex {
    Voxels(VoxelBox),
    Cylinder { foot: Point, radius: f64, height: f64 },
    Capsule { middle: Point, heading: Point, half: f64, radius: f64 },
}

#[derive(Clone, Copy)]
pub(super) struct Touch {
    /// How far the sphere has gone.
    pub distance: f64,
    /// How far it is in the shape, if it was so from the start.
    pub depth: f64,
    pub point: Point,
    pub normal: Point,
}

impl Convex {
    /// Its point that is nearest to another, which is that one itself if it is inside.
    #[inline]
    fn nearest(&self, to: Point) -> Point {
        let towards = |core: Point, radius: f64| {
            let offset = minus(to, core);
            let share = radius / dot(offset, offset).sqrt();
            if share < 1.0 { from_fn(|axis| core[axis] + offset[axis] * share) } else { to }
        };
        match *self {
            Self::Voxels(VoxelBox { min, max }) => {
                let (min, max) = (min.to_array(), max.to_array());
                from_fn(|axis| to[axis].max(min[axis].into()).min((max[axis] + 1).into()))
            }
            Self::Cylinder { foot, radius, height } => {
                let [x, y, z] = towards([foot[0], to[1], foot[2]], radius);
                [x, y.max(foot[1]).min(foot[1] + height), z]
            }
            Self::Capsule { middle, heading, half, radius } => {
                let along = dot(minus(to, middle), heading).max(-half).min(half);
                towards(from_fn(|axis| middle[axis] + heading[axis] * along), radius)
            }
        }
    }

    /// The first touch of a sphere whose middle follows the line. With no radius it is a ray.
    pub fn touch(&self, line: Line, radius: f64) -> Option<Touch> {
        let touch = self.approach(line, radius)?;
        let onwards = Line { start: touch.distance, end: f64::MAX, ..line };
        self.approach(onwards, radius - SKIN.min(radius / 2.0)).map(|_| touch)
    }

    /// Newton's method. The gap is a convex function of the distance, so no step overshoots, and
    /// a gap that has stopped shrinking never closes.
    fn approach(&self, line: Line, radius: f64) -> Option<Touch> {
        let (mut distance, mut normal) = (line.start, line.backwards());
        for _ in 0..MOST_STEPS {
            let middle = line.at(distance);
            let point = self.nearest(middle);
            let offset = minus(middle, point);
            let apart = dot(offset, offset).sqrt();
            if apart > CLOSED {
                normal = offset.map(|part| part / apart);
            }
            let (gap, closing) = (apart - radius, -dot(normal, line.way));
            if gap <= CLOSED {
                let depth = if distance == 0.0 { -gap } else { 0.0 };
                return Some(Touch { distance, depth, point, normal });
            }
            distance += gap / closing;
            if closing <= 0.0 || distance > line.end {
                break;
            }
        }
        None
    }
}
