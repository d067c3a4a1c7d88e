//! The world and its step.
//!
//! `state` holds everything that is saved, and the caches over it. The features (`brain`, `life`
//! and `motion`) meet only there and through intents, and do not import each other.
//!
//! This crate is internal to Ecotone and may change in any release. Use the `ecotone` crate.

mod brain;
mod command;
mod crew;
mod genesis;
mod life;
mod motion;
mod rules;
mod save;
mod sculpting;
mod state;
mod view;
mod world;

pub use brain::{Action, Perception, Routine, Sighting};
pub use command::{CommandError, Placing};
pub use save::*;
pub use state::{Account, Cause, Destination, Event, Gait, Happening, Notes, Tally};
pub use view::PropView;
pub use world::{Halt, PHASES, Settings, World};
