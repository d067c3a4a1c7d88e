//! Internal to Ecotone: runs a pack's scenarios. It may change in any release.
//!
//! One [`Run`] is one scenario on one seed, and gives an [`Outcome`]. A [`Bench`] does many at once.
//!
//! ```
//! use ecotone::Pack;
//! use ecotone_lab::Run;
//!
//! let sets = ["prop.fox.inventory.energy.rate=-20"];
//! let scenario = Pack::load_with("meadow", &sets)?.scenario("lasts")?;
//! let outcome = Run::new(&scenario, 1)?.finish()?;
//! assert!(outcome.misses[0].expected.contains("foxes"));
//!
//! // The moment of the failure.
//! let world = ecotone_lab::world_at(&scenario, 1, outcome.lasted)?;
//! assert_eq!(world.props_of("foxes")?.count(), 0);
//! # Ok::<(), ecotone::Error>(())
//! ```

mod bench;
mod check;
mod film;
mod outcome;
mod run;
mod subject;
mod watch;

pub use bench::{Bench, Plan};
pub use ecotone_report::Ring;
pub use outcome::{Culprit, Miss, Outcome};
pub use run::{Run, world_at};
