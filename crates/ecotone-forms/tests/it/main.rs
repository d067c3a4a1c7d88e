//! The panels, driven through their widgets.

mod bench;
mod every_field;
mod form;
mod graphs;
mod grid;
mod list;
mod templates;
mod volume;
