//! Rays and swept spheres.

use ecotone_sim::query::{self, Layers, Struck};

use super::choice::Choice;
use super::{point, radius};
use crate::{Error, Prop, PropId, Zone};

/// The most metres from zero at which a cast starts, and its greatest radius.
const FARTHEST: f32 = 1e9;

/// A ray or a moving sphere, for [`Zone::cast`].
///
/// It hits the ground, props' volumes, shut doors and the bodies of all other props. It passes
/// water, open doors and all that is outside the zone.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Cast {
    from: [f32; 3],
    to: [f32; 3],
    radius: f32,
    layers: Layers,
    choice: Choice,
}

impl Cast {
    /// A straight line between two points, in metres.
    pub fn ray(from: [f32; 3], to: [f32; 3]) -> Self {
        Self::sphere(from, to, 0.0)
    }

    /// A sphere whose middle goes from one point to another. If they are the same, it tests that
    /// one place. It passes what it would go into by less than a millimetre.
    pub fn sphere(from: [f32; 3], to: [f32; 3], radius: f32) -> Self {
        Self { from, to, radius, layers: Layers::Bodies, choice: Choice::default() }
    }

    /// Passes this prop, such as the one that casts. It may be called for several.
    pub fn ignoring(mut self, prop: PropId) -> Self {
        self.choice.ignored.push(prop.into());
        self
    }

    /// Passes all props but those of one row or category. The ground still stops it.
    pub fn among(mut self, name: &str) -> Self {
        self.choice.name = Some(name.into());
        self
    }

    /// Passes bodies, and so hits just what [collision meshes](crate::Collider) hold.
    pub fn solids_only(self) -> Self {
        Self { layers: Layers::Volumes, ..self }
    }

    /// Passes all props.
    pub fn ground_only(self) -> Self {
        Self { layers: Layers::Ground, ..self }
    }
}

/// What a [`Cast`] met first: the ground, which has a `material`, or else a `prop`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Hit<'a> {
    /// The metres that the ray, or the sphere's middle, has gone. 0 if it started in the thing.
    pub distance: f32,
    /// Where it touches the thing.
    pub point: [f32; 3],
    /// A unit vector out of the thing. From inside, it points back along the cast.
    pub normal: [f32; 3],
    /// The material of the ground.
    pub material: Option<&'a str>,
    /// The prop whose volume or body it is.
    pub prop: Option<Prop<'a>>,
    /// The voxel of the ground or the volume. A body has none.
    pub voxel: Option<[i32; 3]>,
}

impl<'a> Zone<'a> {
    /// The first thing in the way of a ray or a sphere.
    ///
    /// ```
    /// use ecotone::{Cast, Pack, World};
    ///
    /// let world = World::new(&Pack::load("meadow")?, 1)?;
    /// let down = Cast::ray([40.5, 100.0, 40.5], [40.5, 0.0, 40.5]).ground_only();
    /// let hit = world.default_zone().cast(&down)?.expect("the meadow has a floor");
    /// assert_eq!(hit.normal, [0.0, 1.0, 0.0]);
    /// println!("{:?} at {:?}", hit.material, hit.point);
    /// # Ok::<(), ecotone::Error>(())
    /// ```
    pub fn cast(&self, cast: &Cast) -> Result<Option<Hit<'a>>, Error> {
        let (from, to) = (point("the cast's start", cast.from)?, point("the cast's end", cast.to)?);
        let (radius, layers) = (radius("the cast's radius", cast.radius)?, cast.layers);
        if let Some(far) = cast.from.iter().chain([&radius]).find(|it| it.abs() > FARTHEST) {
            let limit =
                format!("a cast's start and radius have to be within {FARTHEST:e} m of zero");
            return Err(Error::input(format!("{limit}, and {far:e} is not")));
        }
        let hit = cast.choice.ask(self.catalog, |filter| {
            self.query().cast(&query::Cast { from, to, radius, layers, filter })
        })?;
        Ok(hit.map(|query::Hit { distance, point, normal, struck }| {
            let (material, prop, voxel) = match struck {
                Struck::Ground(material, voxel) => (Some(material), None, Some(voxel)),
                Struck::Volume(prop, voxel) => (None, Some(prop), Some(voxel)),
                Struck::Body(prop) => (None, Some(prop), None),
            };
            Hit {
                distance,
                point: point.to_array(),
                normal: normal.to_array(),
                material: material.map(|id| self.catalog.materials.name(id)),
                prop: prop.map(Prop),
                voxel: voxel.map(|it| it.to_array()),
            }
        }))
    }
}
