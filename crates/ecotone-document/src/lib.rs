//! A pack that is being edited: its texts, the changes to them, and their undoing.
//!
//! This crate is internal to Ecotone and may change in any release.
