//! What a game asks of a world. All of it only reads, so any number of threads may ask at once.

mod cast;
mod choice;
mod collider;
mod faces;
mod game;
mod search;
mod spot;

use ecotone_core::Vec3;
use ecotone_sim::query::Query;

pub use cast::{Cast, Hit};
pub use collider::{Collider, CollisionMesh};
pub use game::GameValue;
pub use search::Search;
pub use spot::Spot;

use crate::{Error, Zone};

impl<'a> Zone<'a> {
    fn query(&self) -> Query<'a> {
        self.sim.query(self.id, self.builds)
    }
}

/// `what` names it in the error.
fn point(what: &str, [x, y, z]: [f32; 3]) -> Result<Vec3, Error> {
    if [x, y, z].iter().all(|it| it.is_finite()) {
        return Ok(Vec3::new(x, y, z));
    }
    Err(Error::input(format!("{what} is [{x}, {y}, {z}], and has to be three finite numbers")))
}

fn radius(what: &str, metres: f32) -> Result<f32, Error> {
    if metres.is_finite() && metres >= 0.0 {
        return Ok(metres);
    }
    Err(Error::input(format!("{what} is {metres}, and has to be a finite number, 0 or more")))
}
