//! What an editor asks of a world: why a prop does what it does, where it can go, and whether
//! another would fit. Nothing here changes a world, and no step depends on it.

mod body;
mod errands;
mod fit;
mod ground;
mod life;
mod reason;
mod tactics;
mod words;

pub use body::Reach;
pub use fit::Fit;
pub use ground::Cover;
