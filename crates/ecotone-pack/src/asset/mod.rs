//! Reads and decodes the files that fields name, each once.
//!
//! Each path in the rows is replaced by its file's name within the pack, so that later stages, and
//! the resolved text, do not depend on where anything lies.

mod boxes;
mod bundle;
mod heightmap;
mod shelf;
mod vox;

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use ecotone_core::VoxelBox;

pub use bundle::Bundle;
pub use shelf::{AssetFile, Shelf};

use crate::catalog::{Heightmap, Scene};
use crate::diagnostic::Report;
use crate::limits;
use crate::rows::Rows;
use crate::schema::{self, Format, Kind};
use crate::source::Refusal;
use crate::tree::{Node, Value};

/// What is wrong with a model or a texture, or else the names of its clips, if they are known.
pub type Decoded = Result<Option<Vec<String>>, String>;

type Decode<'a> = &'a mut dyn FnMut(Format, &AssetFile) -> Decoded;

type Volume = Result<Vec<VoxelBox>, String>;

/// What the files hold, by their names.
#[derive(Default)]
pub struct Assets {
    heightmaps: BTreeMap<String, Heightmap>,
    scenes: BTreeMap<String, (Scene, OnceCell<Volume>)>,
    /// The sound `.glb` models of props, with their clips.
    figures: BTreeMap<String, Option<Vec<String>>>,
}

impl Assets {
    pub fn heightmap(&self, name: &str) -> &Heightmap {
        &self.heightmaps[name]
    }

    pub fn scene(&self, name: &str) -> &Scene {
        &self.scenes[name].0
    }

    pub fn scene_if_any(&self, name: &str) -> Option<&Scene> {
        self.scenes.get(name).map(|it| &it.0)
    }

    pub fn clips(&self, name: &str) -> Option<&Option<Vec<String>>> {
        self.figures.get(name)
    }

    /// A scene as a prop's volume, or why it cannot be one.
    pub fn volume(&self, name: &str) -> Volume {
        let (scene, volume) = &self.scenes[name];
        volume.get_or_init(|| boxes::volume(scene)).clone()
    }
}

/// A path whose file cannot be used is reported, and becomes faulty unless it is dispensable.
pub fn gather(
    rows: &mut Rows,
    shelf: Shelf,
    decode: Decode,
    report: &Report,
) -> (Assets, Vec<AssetFile>) {
    let Gatherer { assets, shelf, .. } = visit_rows(rows, shelf, decode, report);
    (assets, shelf.into_files())
}

/// The paths that fields name, whether or not their files can be used.
pub fn paths(rows: &mut Rows, shelf: Shelf, report: &Report) -> BTreeSet<PathBuf> {
    visit_rows(rows, shelf, &mut |_, _| Ok(None), report).shelf.sought
}

fn visit_rows<'a>(
    rows: &mut Rows,
    shelf: Shelf,
    decode: Decode<'a>,
    report: &'a Report,
) -> Gatherer<'a> {
    let (assets, verdicts) = Default::default();
    let room = limits::ALL_ASSET_BYTES;
    let mut gatherer = Gatherer { shelf, decode, report, assets, verdicts, room };
    for &table in schema::TABLES {
        for row in rows.table_mut(table.name) {
            gatherer.visit(&table.body, &mut row.fields);
        }
    }
    gatherer
}

struct Gatherer<'a> {
    shelf: Shelf,
    decode: Decode<'a>,
    report: &'a Report,
    assets: Assets,
    verdicts: BTreeMap<(String, Format), Result<(), String>>,
    /// The bytes that heights and voxels may still take.
    room: usize,
}

impl Gatherer<'_> {
    fn visit(&mut self, kind: &Kind, node: &mut Node) {
        match (*kind, &mut node.value) {
            (Kind::File(format) | Kind::FileOr(format, _), Value::Text(path)) => {
                let folder = self.report.folder(node.place.file);
                let file = self.shelf.fetch(path, folder);
                let name = file.as_ref().map_or_else(|_| absent(path), |file| file.name.clone());
                node.value = match file.and_then(|file| self.admit(format, &file)) {
                    Ok(()) => Value::Text(name.into()),
                    Err(Refusal { message, help }) if format.is_dispensable() => {
                        let instead =
                            if format == Format::Figure { "a placeholder" } else { "a plain halo" };
                        let help = format!("{instead} is drawn; {help}");
                        self.report.warn("unusable file", node.place, message, help);
                        Value::Text(name.into())
                    }
                    Err(refusal) => {
                        self.report.error(node.place, refusal.message, refusal.help);
                        Value::Faulty
                    }
                };
            }
            (Kind::Group(table), Value::Table(_)) => self.visit(&table.body, node),
            (Kind::List { of, .. }, Value::List(items)) if names_files(of) => {
                std::sync::Arc::make_mut(items).iter_mut().for_each(|item| self.visit(of, item));
            }
            (Kind::Record(fields), _) => {
                // Rows share what they inherit, so only what may change is opened for writing.
                for field in fields {
                    let may_change = node.get(field.name).is_some() && names_files(&field.kind);
                    let entries = may_change.then(|| node.table_mut()).flatten();
                    if let Some(child) = entries.and_then(|entries| entries.get_mut(field.name)) {
                        self.visit(&field.kind, child);
                    }
                }
            }
            _ => {}
        }
    }

    fn admit(&mut self, format: Format, file: &AssetFile) -> Result<(), Refusal> {
        let format = if format == Format::Figure && is_vox(file) { Format::Voxels } else { format };
        let key = (file.name.clone(), format);
        let known = self.verdicts.get(&key).cloned();
        let verdict = known.unwrap_or_else(|| self.decode(format, file));
        self.verdicts.insert(key, verdict.clone());
        let help = match format {
            Format::Heightmap => "a heightmap is a grey PNG of 8 or 16 bits",
            Format::Voxels => "open it in MagicaVoxel, and save it again",
            Format::Model => "a model is a small mesh in binary glTF",
            Format::Texture => "a texture is a PNG or JPEG picture",
            Format::Figure => "a model is a `.glb` or `.vox` file",
            Format::Sprite => "a sprite is a PNG or JPEG picture",
        };
        let refuse = |cause| Refusal::new(format!("cannot use `{}`: {cause}", file.label()), help);
        verdict.map_err(refuse)
    }

    fn decode(&mut self, format: Format, file: &AssetFile) -> Result<(), String> {
        match format {
            Format::Heightmap => {
                self.charge(1)?;
                let heightmap = heightmap::read(&file.bytes)?;
                self.charge(size_of_val(&heightmap.samples[..]))?;
                self.assets.heightmaps.insert(file.name.clone(), heightmap);
            }
            Format::Voxels => {
                self.charge(1)?;
                let scene = vox::read(&file.bytes)?;
                // Merging makes most scenes far smaller, but each voxel has cost its time.
                self.charge(size_of_val(&scene.runs[..]).max(4 * scene.voxels))?;
                self.assets.scenes.insert(file.name.clone(), (scene, OnceCell::new()));
            }
            Format::Figure => {
                let clips = (self.decode)(format, file)?;
                self.assets.figures.insert(file.name.clone(), clips);
            }
            Format::Model | Format::Texture | Format::Sprite => drop((self.decode)(format, file)?),
        }
        Ok(())
    }

    /// Once the room is used up it stays so, and no more files are decoded.
    fn charge(&mut self, bytes: usize) -> Result<(), String> {
        let (left, limit) = (self.room.checked_sub(bytes), limits::ALL_ASSET_BYTES >> 20);
        self.room = left.unwrap_or(0);
        let cause = || format!("the pack's heights and voxels are over the limit of {limit} MiB");
        left.map(drop).ok_or_else(cause)
    }
}

/// A name for a file that is not there, which no file of the pack can have.
fn absent(path: &str) -> String {
    format!("missing/{}", path.rsplit(['/', '\\']).next().unwrap_or(path))
}

fn is_vox(file: &AssetFile) -> bool {
    file.bytes.starts_with(b"VOX ") || file.name.to_lowercase().ends_with(".vox")
}

fn names_files(kind: &Kind) -> bool {
    match kind {
        Kind::Group(table) => names_files(&table.body),
        Kind::File(_) | Kind::FileOr(..) => true,
        Kind::List { of, .. } => names_files(of),
        Kind::Record(fields) => fields.iter().any(|field| names_files(&field.kind)),
        _ => false,
    }
}
