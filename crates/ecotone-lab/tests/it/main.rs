//! Scenarios, tested through packs.

mod expectations;
mod faults;
mod fish;
mod needs_shared;
mod pictures;
mod random_tank;
mod running;
mod support;
