//! Where a body can go: steps between voxels, straight walks and routes.
//!
//! This crate is internal to Ecotone and may change in any release. Use the `ecotone` crate.

mod footing;
mod router;
mod visited;

pub use footing::{Body, Footing};
pub use router::Router;
