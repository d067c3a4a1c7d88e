//! Packs, tested as their authors and the rest of Ecotone meet them.

mod documents;
mod faults;
mod fields;
mod files;
mod inheritance;
mod land;
mod limits;
mod lints;
mod mangled;
mod needs_shared;
mod sets;
mod species;
mod support;
mod syntax;
