//! Triangles for terrain and props, and glTF in and out.
//!
//! This crate is internal to Ecotone and may change in any release. Use the `ecotone` crate.

mod affine;
mod columns;
mod cube;
mod error;
mod field;
mod figure;
mod glb;
mod heightmap;
mod look;
mod marching;
mod mesh;
mod mesher;
mod plans;
mod shapes;
mod sketch;
mod texture;
mod tracker;
mod vector;
mod wardrobe;
mod water;

pub use ecotone_pack::catalog::Style;
pub use error::{AssetError, ExportError};
pub use figure::{Clip, Figure, FigurePart, Flex};
pub use glb::{Export, MAX_GLB_BYTES, PlacedProp, read_glb};
pub use heightmap::write_heightmap;
pub use look::{Look, Looks};
pub use mesh::{Mesh, Part};
pub use mesher::Mesher;
pub use shapes::{Model, Models};

pub use texture::Texture;
pub use tracker::Tracker;
pub use wardrobe::Wardrobe;
