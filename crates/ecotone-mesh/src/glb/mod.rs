//! Binary glTF, in and out.

mod accessor;
mod document;
mod export;
mod motion;
mod props;
mod puppet;
mod read;
mod surface;

pub use export::Export;
pub use props::PlacedProp;
pub(crate) use puppet::Puppet;
pub use read::{MAX_GLB_BYTES, read_glb};
