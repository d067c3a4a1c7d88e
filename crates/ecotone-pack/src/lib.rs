//! Tables in, from files or bytes; a [`Catalog`] or diagnostics out.
//!
//! This crate is internal to Ecotone and may change in any release. Use the `ecotone` crate.

pub mod catalog;

pub use catalog::Catalog;
