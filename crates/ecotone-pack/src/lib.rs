//! Tables in, from files or bytes; a [`Catalog`] or diagnostics out.
//!
//! This crate is internal to Ecotone and may change in any release. Use the `ecotone` crate.
//!
//! [`load`] goes through these modules in turn, each guided by the one `schema`:
//!
//! 1. `source` finds the files of a pack and of those that it uses.
//! 2. `tree` parses them into values that remember where they were written.
//! 3. `check` holds each written value against its field, and gives short forms their long one.
//! 4. `rows` applies patches, `--set` and inheritance.
//! 5. `asset` reads and decodes the files that fields name.
//! 6. `build` resolves names and makes the typed rows.
//! 7. `lint` warns of what loads but cannot live.
//!
//! A stage marks what it finds wrong as faulty and goes on. Later stages pass over that in
//! silence, so all faults come in one go, and each comes once.
//!
//! [`outline`] runs the first four leniently, for a program that edits a pack.

mod asset;
mod build;
pub mod catalog;
mod check;
mod diagnostic;
pub mod limits;
mod lint;
mod load;
pub mod outline;
mod rows;
pub mod schema;
mod source;
mod tree;

pub use asset::{AssetFile, Bundle, Decoded};
pub use catalog::Catalog;
pub use diagnostic::words::{printable, suggest};
pub use diagnostic::{Diagnostic, Diagnostics, Severity};
pub use load::{Loaded, load, load_text, load_with_looks};
pub use schema::{Format, json_schema, reference_markdown};
pub use source::{DecodeError, Source, built_in_files, built_in_names, decode_text, starter_pack};
