//! Finds and reads the files of a pack, within the limits.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::diagnostic::words::grouped;
use crate::limits;

/// Why a file or a folder was not read.
pub struct Refusal {
    pub message: String,
    pub help: String,
}

impl Refusal {
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { message: message.into(), help: help.into() }
    }

    pub fn unreadable(path: &Path, error: &io::Error) -> Self {
        let message = format!("cannot read `{}`: {error}", path.display());
        Self::new(message, "check that it exists and that you may read it")
    }

    pub fn too_large(name: &str) -> Self {
        let limit = limits::BYTES >> 20;
        let message = format!("`{name}` takes the pack over the size limit of {limit} MiB");
        Self::new(message, "check that it is a file of tables, and make it smaller")
    }

    pub fn too_many_files() -> Self {
        let message = format!("the pack has more than the limit of {} files", limits::FILES);
        Self::new(message, "name the pack's own folder, or join some files")
    }
}

pub fn read(path: &Path, most: usize) -> Result<Vec<u8>, Refusal> {
    let unreadable = |error| Refusal::unreadable(path, &error);
    let file = File::open(path).map_err(unreadable)?;
    let mut bytes = Vec::new();
    file.take(most as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > most {
        return Err(Refusal::too_large(&path.display().to_string()));
    }
    Ok(bytes)
}

/// The `.toml` files in a folder and below it, shallowest first and then by name.
/// Hidden ones are left out, since editors and version control keep copies there.
pub fn toml_files(folder: &Path) -> Result<Vec<PathBuf>, Refusal> {
    let (mut files, mut level, mut seen) = (Vec::new(), vec![folder.to_owned()], 0);
    for _ in 0..=limits::NESTING {
        let mut paths = Vec::new();
        for folder in &level {
            let unreadable = |error| Refusal::unreadable(folder, &error);
            for entry in folder.read_dir().map_err(unreadable)? {
                let entry = entry.map_err(unreadable)?;
                if !entry.file_name().to_string_lossy().starts_with('.') {
                    paths.push(entry.path());
                }
                seen += 1;
                if seen > limits::FOLDER_ENTRIES {
                    let limit = grouped(limits::FOLDER_ENTRIES);
                    let message = format!("the folder has more than the limit of {limit} entries");
                    return Err(Refusal::new(message, "name the pack's own folder"));
                }
            }
        }
        paths.sort();
        let others: Vec<_>;
        (level, others) = paths.into_iter().partition(|path| path.is_dir());
        files.extend(others.into_iter().filter(|path| is_toml(path)));
        if files.len() > limits::FILES {
            return Err(Refusal::too_many_files());
        }
        if level.is_empty() {
            return Ok(files);
        }
    }
    let message = format!("folders are nested deeper than the limit of {}", limits::NESTING);
    Err(Refusal::new(message, "look for a link that leads back to its own folder"))
}

pub(super) fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

/// The names beside a path that does not exist, of those that it could be a slip for.
pub fn neighbours(path: &Path, could_be_meant: impl Fn(&Path) -> bool) -> Vec<String> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let entries = folder.read_dir().into_iter().flatten().flatten().take(limits::FILES);
    let others = entries.filter(|entry| could_be_meant(&entry.path()));
    others.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
}
