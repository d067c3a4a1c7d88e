//! The props in a sphere or a box.

use std::array::from_fn;

use ecotone_sim::query::Region;

use super::choice::Choice;
use super::{point, radius};
use crate::{Error, Prop, PropId, Zone};

/// Where to look for props, and for which: for [`Zone::props_in`] and [`Zone::nearest`].
///
/// It finds those whose [position](Prop::position) is inside or on the edge.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Search {
    area: Area,
    choice: Choice,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Area {
    Sphere([f32; 3], f32),
    Box([f32; 3], [f32; 3]),
}

impl Search {
    /// Within so many metres of a point. `f32::MAX` is everywhere.
    pub fn within(middle: [f32; 3], radius: f32) -> Self {
        Self { area: Area::Sphere(middle, radius), choice: Choice::default() }
    }

    /// In the box between two opposite corners, in any order.
    pub fn between(corner: [f32; 3], opposite: [f32; 3]) -> Self {
        Self { area: Area::Box(corner, opposite), choice: Choice::default() }
    }

    /// Only the props of one row or category, named as for [`World::props_of`](crate::World::props_of).
    pub fn among(mut self, name: &str) -> Self {
        self.choice.name = Some(name.into());
        self
    }

    /// Leaves out this prop, such as the one that asks. It may be called for several.
    pub fn ignoring(mut self, prop: PropId) -> Self {
        self.choice.ignored.push(prop.into());
        self
    }

    fn region(&self) -> Result<Region, Error> {
        Ok(match self.area {
            Area::Sphere(middle, metres) => Region::Sphere {
                middle: point("the search's middle", middle)?,
                radius: radius("the search's radius", metres)?,
            },
            Area::Box(a, b) => {
                let corner = |at| point("a corner of the search", at);
                let (a, b) = (corner(a)?.to_array(), corner(b)?.to_array());
                let min = corner(from_fn(|axis| a[axis].min(b[axis])))?;
                Region::Box { min, max: corner(from_fn(|axis| a[axis].max(b[axis])))? }
            }
        })
    }
}

impl<'a> Zone<'a> {
    /// The props that a search finds, from its middle outwards. Of two as near, the one with the
    /// lower id comes first.
    ///
    /// ```
    /// use ecotone::{Pack, Search, World};
    ///
    /// let world = World::new(&Pack::load("meadow")?, 1)?;
    /// let hares = Search::within([64.0, 14.0, 64.0], 40.0).among("hares");
    /// let found: Vec<_> = world.default_zone().props_in(&hares)?.map(|it| it.id()).collect();
    /// let nearest = world.default_zone().nearest(&hares)?.expect("hares are everywhere");
    /// assert_eq!(nearest.id(), found[0]);
    /// # Ok::<(), ecotone::Error>(())
    /// ```
    pub fn props_in(
        &self,
        search: &Search,
    ) -> Result<impl Iterator<Item = Prop<'a>> + use<'a>, Error> {
        let region = search.region()?;
        search.choice.ask(self.catalog, |filter| self.query().props_in(region, filter).map(Prop))
    }

    /// The first of [`Zone::props_in`], found without a look at those far beyond it.
    pub fn nearest(&self, search: &Search) -> Result<Option<Prop<'a>>, Error> {
        let region = search.region()?;
        search.choice.ask(self.catalog, |filter| self.query().nearest(region, filter).map(Prop))
    }
}
