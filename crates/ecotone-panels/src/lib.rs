//! The editor's window, without its 3D view.
//!
//! This crate is internal to Ecotone and may change in any release.
