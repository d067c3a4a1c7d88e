//! The first thing in the way of a ray or a sphere.

use ecotone_core::{Id, IdSet, Vec3, Voxel};
use ecotone_pack::catalog::{Material, Prop};

use super::Query;
use super::convex::Touch;
use super::line::{Line, precise, rounded};
use crate::PropView;

/// The props that a query counts.
#[derive(Clone, Copy)]
pub struct Filter<'a> {
    /// `None` is every kind.
    pub kinds: Option<&'a IdSet<Prop>>,
    /// Serials.
    pub ignored: &'a [u64],
}

/// What a cast can hit. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layers {
    Ground,
    Volumes,
    Bodies,
}

/// Its numbers are finite, and its radius is not negative.
#[derive(Clone, Copy)]
pub struct Cast<'a> {
    pub from: Vec3,
    pub to: Vec3,
    pub radius: f32,
    pub layers: Layers,
    pub filter: Filter<'a>,
}

#[derive(Clone, Copy)]
pub enum Struck<'a> {
    Ground(Id<Material>, Voxel),
    Volume(PropView<'a>, Voxel),
    Body(PropView<'a>),
}

#[derive(Clone, Copy)]
pub struct Hit<'a> {
    pub distance: f32,
    pub point: Vec3,
    pub normal: Vec3,
    pub struck: Struck<'a>,
}

/// The earliest touch so far.
pub(super) struct First<'a> {
    /// Nothing further along than this can be earlier.
    pub within: f64,
    found: Option<(Touch, Struck<'a>)>,
}

impl<'a> First<'a> {
    /// Of two at once the deeper wins, then a voxel, and then the older body.
    pub fn offer(&mut self, touch: Touch, struck: Struck<'a>) {
        let rank = |touch: &Touch, struck: &Struck| {
            let serial = if let Struck::Body(prop) = struck { prop.serial() } else { 0 };
            (touch.distance, -touch.depth, serial)
        };
        let wins = |(first, other): &(Touch, Struck)| rank(&touch, &struck) < rank(first, other);
        if touch.distance <= self.within && self.found.as_ref().is_none_or(wins) {
            (self.within, self.found) = (touch.distance, Some((touch, struck)));
        }
    }
}

impl<'a> Query<'a> {
    pub fn cast(&self, cast: &Cast) -> Option<Hit<'a>> {
        let line = Line::new(precise(cast.from), precise(cast.to));
        let mut first = First { within: line.end, found: None };
        if cast.radius == 0.0 {
            self.ray_meets_voxels(cast, line, &mut first);
        } else {
            self.sphere_meets_voxels(cast, line, &mut first);
        }
        if cast.layers == Layers::Bodies {
            self.meet_bodies(cast, line, &mut first);
        }
        first.found.map(|(Touch { distance, point, normal, .. }, struck)| Hit {
            distance: distance as f32,
            point: rounded(point),
            normal: rounded(normal),
            struck,
        })
    }
}
