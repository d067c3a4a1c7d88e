//! Finds and reads the files of a pack, within the limits.

use std::io;
use std::path::{Path, PathBuf};

use super::Drive;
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

pub fn read(drive: &Drive, path: &Path, most: usize) -> Result<Vec<u8>, Refusal> {
    let bytes =
        drive.read(path, most as u64 + 1).map_err(|error| Refusal::unreadable(path, &error))?;
    if bytes.len() > most {
        return Err(Refusal::too_large(&path.display().to_string()));
    }
    Ok(bytes)
}

/// The `.toml` files in a folder and below it, shallowest first and then by name.
/// Hidden ones are left out, since editors and version control keep copies there.
/// Each folder that is looked into is added to `visited`.
pub fn toml_files(
    drive: &Drive,
    folder: &Path,
    visited: &mut Vec<PathBuf>,
) -> Result<Vec<PathBuf>, Refusal> {
    let (mut files, mut level, mut seen) = (Vec::new(), vec![folder.to_owned()], 0);
    for _ in 0..=limits::NESTING {
        let mut paths = Vec::new();
        for folder in &level {
            visited.push(folder.clone());
            let entries = drive.entries(folder, limits::FOLDER_ENTRIES + 1);
            let entries = entries.map_err(|error| Refusal::unreadable(folder, &error))?;
            seen += entries.len();
            if seen > limits::FOLDER_ENTRIES {
                let limit = grouped(limits::FOLDER_ENTRIES);
                let message = format!("the folder has more than the limit of {limit} entries");
                return Err(Refusal::new(message, "name the pack's own folder"));
            }
            paths.extend(entries.into_iter().filter(|path| !file_name(path).starts_with('.')));
        }
        paths.sort();
        let others: Vec<_>;
        (level, others) = paths.into_iter().partition(|path| drive.is_folder(path));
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
pub fn neighbours(
    drive: &Drive,
    path: &Path,
    could_be_meant: impl Fn(&Path) -> bool,
) -> Vec<String> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let entries = drive.entries(folder, limits::FILES).unwrap_or_default();
    entries.iter().filter(|other| could_be_meant(other)).map(|other| file_name(other)).collect()
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
