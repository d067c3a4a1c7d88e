//! Routes, walking, swimming, doors, falling, and finding a footing again after the ground has changed.

mod crowd;
mod doors;
mod falling;
mod routing;
mod settling;
mod swimming;
mod walking;

pub(crate) use crowd::Crowd;
pub(crate) use doors::swing_doors;
pub(crate) use falling::fall;
pub(crate) use routing::Planner;
pub(crate) use settling::{seat, settle, settle_all_props, settle_props};
pub(crate) use swimming::{School, swim};
pub(crate) use walking::{STUCK, walk};
