//! Lines and shapes that are drawn over the picture, in the world's own coordinates.

use std::f32::consts::TAU;

use glam::{IVec3, Vec3, vec3};

const CIRCLE_SIDES: usize = 32;

/// What a mark means. The panels choose its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Selection,
    Fits,
    Refused,
    Grid,
    Link,
    /// A step that can be taken only one way.
    Drop,
    Route,
    Sight,
    Hearing,
    LowCover,
    HighCover,
    Habitat,
    Body,
    Anchor,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Line(Vec<Vec3>, Ink),
    /// Flat and convex.
    Patch(Vec<Vec3>, Ink),
    /// A ball's outline.
    Ball(Vec3, f32, Ink),
    /// Triangles that are seen through.
    Ghost(Vec<[Vec3; 3]>, Ink),
    Text(Vec3, String, Ink),
}

impl Mark {
    pub fn ink(&self) -> Ink {
        let (Self::Line(_, ink)
        | Self::Patch(_, ink)
        | Self::Ball(.., ink)
        | Self::Ghost(_, ink)
        | Self::Text(.., ink)) = self;
        *ink
    }

    pub(crate) fn ring(middle: Vec3, radius: f32, ink: Ink) -> Self {
        Self::Line(arc(middle, radius, 0.0, TAU).collect(), ink)
    }

    /// The edges of a box.
    pub(crate) fn cage(low: Vec3, high: Vec3, ink: Ink) -> impl Iterator<Item = Self> {
        let level = move |y: f32| {
            let corners = [[low.x, low.z], [high.x, low.z], [high.x, high.z], [low.x, high.z]];
            corners.map(|[x, z]| vec3(x, y, z))
        };
        let round = move |y: f32| Self::Line(level(y).into_iter().cycle().take(5).collect(), ink);
        let posts = level(low.y).map(|foot| Self::Line(vec![foot, foot.with_y(high.y)], ink));
        [round(low.y), round(high.y)].into_iter().chain(posts)
    }

    /// A square on the floor of a voxel.
    pub(crate) fn tile(voxel: IVec3, ink: Ink) -> Self {
        let corners = [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]];
        Self::Patch(corners.map(|[x, z]| voxel.as_vec3() + vec3(x, 0.0, z)).into(), ink)
    }

    /// On the level, a metre long. `facing` is in degrees.
    pub(crate) fn arrow(from: Vec3, facing: f32, ink: Ink) -> Self {
        let way = |turn: f32| level_way((facing + turn).to_radians());
        let tip = from + way(0.0);
        Self::Line(vec![from, tip, tip + 0.35 * way(150.0), tip, tip + 0.35 * way(-150.0)], ink)
    }
}

/// On the level, so many radians wide about a facing.
pub(crate) fn arc(
    middle: Vec3,
    radius: f32,
    facing: f32,
    width: f32,
) -> impl Iterator<Item = Vec3> {
    let angle = move |side: usize| facing + width * (side as f32 / CIRCLE_SIDES as f32 - 0.5);
    (0..=CIRCLE_SIDES).map(move |side| middle + radius * level_way(angle(side)))
}

/// The middle of a voxel's floor.
pub(crate) fn foot(voxel: impl Into<IVec3>) -> Vec3 {
    voxel.into().as_vec3() + vec3(0.5, 0.0, 0.5)
}

fn level_way(facing: f32) -> Vec3 {
    vec3(facing.sin(), 0.0, facing.cos())
}
