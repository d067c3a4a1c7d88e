//! Binary glTF, in and out.

mod accessor;
mod document;
mod export;
mod read;

pub use export::Export;
pub use read::{MAX_GLB_BYTES, read_glb};
