//! From a source to a catalog.

use crate::diagnostic::Report;
use crate::{Catalog, Diagnostics, Source, build, lint, rows, source};

/// A pack without errors.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub catalog: Catalog,
    pub warnings: Diagnostics,
    /// One self-contained TOML text that loads to an equal catalog, origins aside.
    pub resolved: String,
    /// The `game` tables of the rows that have one, as `game[table][row]`.
    pub game: serde_json::Value,
}

/// Reads and checks a pack. Each of `sets` is a `PATH=VALUE`, and together they act as a last pack.
///
/// The error holds the warnings too.
pub fn load(source: Source, sets: &[String]) -> Result<Loaded, Diagnostics> {
    let mut report = Report::default();
    let packs = source::read(source, &mut report);
    let Some(rows) = rows::resolve(&packs, sets, &mut report) else {
        return Err(report.finish());
    };
    let names = build::Names::new(&rows, &report);
    let sound = build::verify(&names);
    // With part of the text unread, whatever seems to be missing may be in that part.
    if !report.is_whole() {
        return Err(report.finish());
    }
    let built = build::build(&names, &sound);
    if !names.is_exhausted() {
        lint::lint(&built, &report);
    }
    let catalog = built.catalog;
    let resolved = rows.to_toml(catalog.start.map(|zone| catalog.zones.name(zone)), &report);
    let diagnostics = report.finish();
    if diagnostics.has_errors() {
        return Err(diagnostics);
    }
    Ok(Loaded { catalog, warnings: diagnostics, resolved, game: rows.game_data() })
}

/// Loads one text, as if from a file called `pack.toml`.
pub fn load_text(text: &str) -> Result<Loaded, Diagnostics> {
    load(Source::Text { name: "pack.toml".into(), text: text.into() }, &[])
}
