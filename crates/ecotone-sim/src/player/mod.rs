//! The inputs by which a game takes part. One that is refused changes nothing.

mod acting;
mod steering;

pub use acting::{Deed, Selection};
