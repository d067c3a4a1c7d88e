//! Grows ground from biomes, and finds places for props.
//!
//! This crate is internal to Ecotone and may change in any release. Use the `ecotone` crate.

mod ground;
mod life;
pub mod noise;
mod sculpt;

pub use ground::generate;
pub use life::{Host, Niches, Placement, buried_anchors, level_over, populate};
pub use noise::Vectors;
pub use sculpt::{SculptCache, Sculptor, dab_seed, dabs_of};
