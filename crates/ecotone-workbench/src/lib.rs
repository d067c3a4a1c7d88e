//! The editor's model: the open pack, its world, the camera, the tools and the selection.
//!
//! This crate is internal to Ecotone and may change in any release.
