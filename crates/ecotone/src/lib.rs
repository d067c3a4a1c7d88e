//! Living voxel worlds made from data tables.
//!
//! A [`Pack`] holds the tables. A [`World`] grows from a pack and a seed, changes from outside
//! only through [`Command`]s, and steps 20 times for each second of its life. The same pack, seed
//! and commands give the same world, to the bit, on any number of threads.
//!
//! ```
//! use ecotone::{Command, EventKind, Pack, World};
//!
//! let pack = Pack::load("meadow")?;
//! let mut world = World::new(&pack, 7)?;
//!
//! // Drop a carcass from the sky.
//! let carcass = world.apply(&Command::place("carcass", [40, 30, 40]))?;
//! assert!(carcass.is_some());
//!
//! let mut bites = 0;
//! for _ in 0..ecotone::parse_duration("1m")? {
//!     world.step()?;
//!     bites += world.events().filter(|e| matches!(e.kind(), EventKind::Ate { .. })).count();
//! }
//! assert!(bites > 0);
//!
//! for hare in world.props_of("hares")? {
//!     println!("{} {} is at {:?}", hare.name(), hare.id(), hare.position());
//! }
//! # Ok::<(), ecotone::Error>(())
//! ```
//!
//! Lengths are metres, with y up, right-handed. A voxel is one metre. Amounts of resources are
//! whole millionths.
#![warn(missing_docs)]

mod behaviour;
mod brush;
mod builder;
mod census;
mod command;
mod diagnostic;
mod drawing;
mod error;
mod event;
mod export;
mod files;
mod fog;
mod kept_event;
mod mesh;
mod model;
mod motion;
mod order;
mod pack;
mod pawn;
mod player;
mod portal;
mod prop;
mod query;
mod routes;
mod saves;
mod scenario;
mod script;
mod sight;
mod swimming;
mod verify;
#[doc(hidden)]
pub mod workshop;
mod world;
mod zone;

pub use behaviour::{Action, Seen, Senses};
pub use brush::{Brush, Shape};
pub use builder::WorldBuilder;
pub use census::{Account, Count, Meal};
pub use command::Command;
pub use diagnostic::Diagnostic;
pub use drawing::{Light, Sky};
pub use error::{Error, ErrorKind};
pub use event::{Cause, Event, EventKind};
pub use export::Export;
pub use fog::FactionView;
pub use kept_event::KeptEvent;
pub use mesh::{ChunkMesh, MeshJob, MeshPart, Mesher, Style};
pub use model::{Clip, Flex, Model, ModelPart};
pub use motion::Walking;
pub use order::Target;
pub use pack::{Pack, PropKind};
pub use pawn::{Contact, Rounds};
pub use player::Which;
pub use portal::{Anchor, Portal, PortalState};
pub use prop::{Prop, PropId};
pub use query::{Cast, Collider, CollisionMesh, GameValue, Hit, Search, Spot};
pub use routes::{Route, Router};
pub use saves::{Input, Log, SaveInfo};
pub use scenario::Scenario;
pub use script::{Script, ScriptLine};
pub use swimming::{Gait, Swimming};
pub use verify::Verifier;
pub use world::World;
pub use zone::{Surface, Water, Zone};

/// The steps in one second of a world's life.
pub const TICKS_PER_SECOND: u64 = ecotone_core::TICKS_PER_SECOND as u64;

/// Reads a duration such as `"90s"`, `"5 min"` or `"1h30m"` as a number of ticks.
pub fn parse_duration(text: &str) -> Result<u64, Error> {
    let ticks = ecotone_core::units::parse_duration(text);
    ticks.map(u64::from).map_err(|cause| Error::input(format!("cannot read {text:?}: {cause}")))
}

/// Reads the bytes of a text file as a pack's are read: UTF-8 or UTF-16, with or without a byte
/// order mark.
pub fn decode_text(bytes: &[u8]) -> Result<String, Error> {
    ecotone_pack::decode_text(bytes).map_err(Error::input)
}

/// Writes a number of ticks as [`parse_duration`] reads it.
pub fn format_duration(ticks: u64) -> String {
    ecotone_core::units::format_duration(ticks)
}

// The example in the README is a test.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
