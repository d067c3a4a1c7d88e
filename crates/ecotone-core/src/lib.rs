//! Ids, units, reproducible maths and random streams.
//!
//! This crate is internal to Ecotone and may change in any release. Use the `ecotone` crate.

pub mod bytes;
pub mod math;
mod random;
mod space;
mod table;
pub mod units;

pub use random::{Purpose, Stream};
pub use space::{Vec3, Voxel, VoxelBox};
pub use table::{Id, IdSet, Table};
pub use units::{Amount, Span, TICKS_PER_SECOND, Tick, UNIT};
