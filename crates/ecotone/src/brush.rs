//! Tools that sculpt the ground.

use ecotone_pack::Catalog;
use ecotone_terrain as terrain;

use crate::Error;
use crate::error::find_row;

/// A tool for [`Command::brush`](crate::Command::brush). It starts as a sphere of full strength
/// with a hard edge.
///
/// ```
/// use ecotone::{Brush, Command, Pack, Shape, World};
///
/// let mut world = World::new(&Pack::load("meadow")?, 1)?;
/// let before = world.hash();
/// let spade = Brush::remove().shape(Shape::Cylinder).height(12.0).falloff(0.5);
/// world.apply(&Command::brush(spade, [64, 14, 64], 5.0))?;
/// world.apply(&Command::undo())?;
/// assert_eq!(world.hash(), before);
/// # Ok::<(), ecotone::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Brush {
    pub(crate) mode: Mode,
    pub(crate) shape: Shape,
    pub(crate) height: Option<f32>,
    pub(crate) strength: f32,
    pub(crate) falloff: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mode {
    Add(String),
    Remove,
    Smooth,
    Flatten(Option<f32>),
    Paint(String),
    Roughen,
}

/// The form of a [`Brush`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// A ball.
    Sphere,
    /// Square from above.
    Box,
    /// Round from above.
    Cylinder,
}

impl Brush {
    fn new(mode: Mode) -> Self {
        Self { mode, shape: Shape::Sphere, height: None, strength: 1.0, falloff: 0.0 }
    }

    /// Grows ground of a solid material.
    pub fn add(material: &str) -> Self {
        Self::new(Mode::Add(material.into()))
    }

    /// Digs. Water beside the hole floods it.
    pub fn remove() -> Self {
        Self::new(Mode::Remove)
    }

    /// Rounds off edges and fills dents.
    pub fn smooth() -> Self {
        Self::new(Mode::Smooth)
    }

    /// Brings the ground to the floor of the voxel that the brush is applied in.
    pub fn flatten() -> Self {
        Self::new(Mode::Flatten(None))
    }

    /// Brings the ground to a level, in metres.
    pub fn flatten_to(level: f32) -> Self {
        Self::new(Mode::Flatten(Some(level)))
    }

    /// Changes the material of the ground, and keeps its form.
    pub fn paint(material: &str) -> Self {
        Self::new(Mode::Paint(material.into()))
    }

    /// Adds bumps.
    pub fn roughen() -> Self {
        Self::new(Mode::Roughen)
    }

    /// Its form.
    pub fn shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// How tall a box or a cylinder is, in metres. The default is as tall as it is wide.
    pub fn height(self, metres: f32) -> Self {
        Self { height: Some(metres), ..self }
    }

    /// From 0 to 1. At 1 a dab does all that it can, and weaker dabs add up to that.
    pub fn strength(self, strength: f32) -> Self {
        Self { strength, ..self }
    }

    /// From 0 to 1: the outer part of the shape in which the strength fades to nothing.
    pub fn falloff(self, falloff: f32) -> Self {
        Self { falloff, ..self }
    }

    /// One dab of it, checked.
    pub(crate) fn dab(
        &self,
        catalog: &Catalog,
        at: [i32; 3],
        radius: f32,
    ) -> Result<terrain::Brush, Error> {
        let material = |name: &str| find_row(&catalog.materials, "material", name);
        let mode = match &self.mode {
            Mode::Add(name) => terrain::Mode::Add(material(name)?),
            Mode::Remove => terrain::Mode::Remove,
            Mode::Smooth => terrain::Mode::Smooth,
            Mode::Flatten(level) => terrain::Mode::Flatten(level.unwrap_or(at[1] as f32)),
            Mode::Paint(name) => terrain::Mode::Paint(material(name)?),
            Mode::Roughen => terrain::Mode::Roughen,
        };
        let shape = match self.shape {
            Shape::Sphere if self.height.is_some() => {
                return Err(Error::input("only a box or a cylinder has a height"));
            }
            Shape::Sphere => terrain::Shape::Sphere,
            Shape::Box => terrain::Shape::Box,
            Shape::Cylinder => terrain::Shape::Cylinder,
        };
        let dab = terrain::Brush {
            half_height: self.height.map_or(radius, |height| height / 2.0),
            strength: self.strength,
            falloff: self.falloff,
            ..terrain::Brush::new(mode, shape, at.into(), radius)
        };
        dab.check().map(|()| dab).map_err(Error::input)
    }
}
