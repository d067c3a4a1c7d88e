//! Routes for a creature's body.

use std::fmt;

use ecotone_core::{Voxel, VoxelBox};
use ecotone_nav::{Body, Footing, Graph, Paces, Scratch};
use ecotone_terrain::Terrain;

use crate::error::find_row;
use crate::{Error, Zone};

/// Finds routes for one prop's body in a zone. Making it reads the whole zone, so keep it for many
/// routes.
///
/// ```
/// # let pack = ecotone::Pack::from_text("pen.toml", r#"
/// # pack.name = "pen"
/// # material.dirt = {}
/// # prop.goat = { movement = "walk", size = 1 }
/// # zone.pen = { size = [20, 4, 8], ground = ["dirt"] }
/// # "#)?;
/// let world = ecotone::World::new(&pack, 1)?;
/// let mut router = world.default_zone().router("goat")?;
/// let route = router.route([1, 1, 3], [14, 1, 3]).expect("nothing is in the way");
/// assert_eq!((route.length(), route.steps().len()), (13.0, 14));
/// # Ok::<(), ecotone::Error>(())
/// ```
pub struct Router<'a> {
    terrain: &'a Terrain,
    graph: Graph,
    scratch: Scratch,
    steps: Vec<Voxel>,
}

/// A way from one voxel to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    steps: Vec<[i32; 3]>,
}

impl<'a> Zone<'a> {
    /// A router for the prop with this name, which has to walk or swim.
    pub fn router(&self, prop: &str) -> Result<Router<'a>, Error> {
        let Self { catalog, terrain, .. } = *self;
        let row = &catalog.props[find_row(&catalog.props, "prop", prop)?];
        if !row.movement.is_creature() {
            let cause = "its `movement` is neither \"walk\" nor \"swim\"";
            return Err(Error::input(format!("the prop {prop:?} takes no routes: {cause}")));
        }
        let graph = Graph::new(terrain, Body::of(row), &Paces::new(catalog));
        Ok(Router { terrain, graph, scratch: Scratch::default(), steps: Vec::new() })
    }
}

impl Router<'_> {
    /// A route that is nearly the quickest, as creatures take. `None` where there is none, or where
    /// the body does not fit at an end.
    pub fn route(&mut self, from: [i32; 3], to: [i32; 3]) -> Option<Route> {
        self.search(from, to, false)
    }

    /// The quickest route of all. A long one takes far longer to find than with [`Self::route`].
    pub fn exact_route(&mut self, from: [i32; 3], to: [i32; 3]) -> Option<Route> {
        self.search(from, to, true)
    }

    /// Whether the body can stand in a voxel, or for a swimmer, float there.
    pub fn fits(&self, at: [i32; 3]) -> bool {
        let (terrain, at) = (self.terrain, Voxel::from(at));
        terrain.contains(at) && Footing { terrain, body: self.graph.body() }.can_stand(at)
    }

    fn search(&mut self, from: [i32; 3], to: [i32; 3], exact: bool) -> Option<Route> {
        let Self { terrain, graph, scratch, steps } = self;
        let goal = VoxelBox::single(to.into());
        let search = graph.route(terrain, scratch, from.into(), goal, exact, steps);
        search.found.then(|| Route { steps: steps.iter().map(|step| step.to_array()).collect() })
    }
}

impl fmt::Debug for Router<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Router").field(&self.graph.body()).finish()
    }
}

impl Route {
    /// Each voxel on the way, with both ends.
    pub fn steps(&self) -> &[[i32; 3]] {
        &self.steps
    }

    /// In metres on the level: 1 for each straight step, and √2 for each diagonal.
    pub fn length(&self) -> f64 {
        let axes =
            |pair: &[[i32; 3]]| pair[0][0].abs_diff(pair[1][0]) + pair[0][2].abs_diff(pair[1][2]);
        let count =
            |wanted| self.steps.windows(2).filter(|pair| axes(pair) == wanted).count() as f64;
        count(1) + count(2) * std::f64::consts::SQRT_2
    }
}
