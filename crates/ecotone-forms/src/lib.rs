//! The editor's panels for tables, made from the schema.
//!
//! This crate is internal to Ecotone and may change in any release.
