//! Scenarios, tested through packs.

mod expectations;
mod faults;
mod needs_shared;
mod pictures;
mod running;
mod support;
