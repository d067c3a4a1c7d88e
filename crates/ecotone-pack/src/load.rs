//! From a source to a catalog.

use crate::asset::Decoded;
use crate::diagnostic::Report;
use crate::{AssetFile, Catalog, Diagnostics, Format, Source, asset, build, lint, rows, source};

/// A pack without errors.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub catalog: Catalog,
    /// The pack's own `version`.
    pub version: u32,
    pub warnings: Diagnostics,
    /// One TOML text that, with `files`, loads to an equal catalog, origins aside.
    pub resolved: String,
    /// The files that fields name.
    pub files: Vec<AssetFile>,
    /// The `game` tables of the rows that have one, as `game[table][row]`.
    pub game: serde_json::Value,
}

/// Reads and checks a pack. Each of `sets` is a `PATH=VALUE`, and together they act as a last pack.
///
/// The error holds the warnings too. Models and textures are read, but not looked into.
pub fn load(source: Source, sets: &[String]) -> Result<Loaded, Diagnostics> {
    load_with_looks(source, sets, |_, _| Ok(None))
}

/// As [`load`], and hands each model and texture once to `decode`, which says what is wrong with it.
pub fn load_with_looks(
    source: Source,
    sets: &[String],
    mut decode: impl FnMut(Format, &AssetFile) -> Decoded,
) -> Result<Loaded, Diagnostics> {
    let mut report = Report::default();
    let shelf = asset::Shelf::new(&source);
    let packs = source::read(source, &mut report);
    let Some(mut rows) = rows::resolve(&packs, sets, &mut report) else {
        return Err(report.finish());
    };
    let (assets, files) = asset::gather(&mut rows, shelf, &mut decode, &report);
    let names = build::Names::new(&rows, &assets, &report);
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
    let (version, game) = (rows.version, rows.game_data());
    Ok(Loaded { catalog, version, warnings: diagnostics, resolved, files, game })
}

/// Loads one text, as if from a file called `pack.toml`.
pub fn load_text(text: &str) -> Result<Loaded, Diagnostics> {
    load(Source::Text { name: "pack.toml".into(), text: text.into() }, &[])
}
