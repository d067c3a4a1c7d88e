//! Walking, falling, and finding a footing again after the ground has changed.

mod falling;
mod settling;
mod walking;

pub(crate) use falling::fall;
pub(crate) use settling::{seat, settle};
pub(crate) use walking::walk;
