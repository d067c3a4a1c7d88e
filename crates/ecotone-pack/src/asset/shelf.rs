//! Where the bytes of a pack's files come from: its drive, or a bundle and nothing else.

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::words;
use crate::limits;
use crate::source::{Drive, Refusal, Source, neighbours};

/// A file that a field names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AssetFile {
    /// What the catalog and the resolved text call it. No other file of the pack has this name.
    pub name: String,
    /// `None` for one from memory.
    pub path: Option<PathBuf>,
    pub bytes: Arc<[u8]>,
}

impl AssetFile {
    /// What messages call it.
    pub fn label(&self) -> String {
        self.path.as_ref().map_or_else(|| self.name.clone(), |path| path.display().to_string())
    }
}

#[derive(Default)]
pub struct Shelf {
    drive: Drive,
    is_bundled: bool,
    /// Every path that was asked for.
    pub(super) sought: BTreeSet<PathBuf>,
    by_name: BTreeMap<String, AssetFile>,
    /// The name of each file that was read, under every path that led to it.
    names: BTreeMap<PathBuf, String>,
    bytes: usize,
}

impl Shelf {
    pub fn new(source: &Source) -> Self {
        let Source::Bundled { files, .. } = source else {
            return Self { drive: Drive::of(source), ..Self::default() };
        };
        let file = |(name, bytes): (&String, &Arc<[u8]>)| {
            (name.clone(), AssetFile { name: name.clone(), path: None, bytes: bytes.clone() })
        };
        Self { is_bundled: true, by_name: files.iter().map(file).collect(), ..Self::default() }
    }

    pub fn into_files(self) -> Vec<AssetFile> {
        self.by_name.into_values().collect()
    }

    /// `folder` is where the path starts, if it is written anywhere on disk.
    pub(super) fn fetch(
        &mut self,
        written: &str,
        folder: Option<&Path>,
    ) -> Result<AssetFile, Refusal> {
        let Some(folder) = folder.filter(|_| !self.is_bundled) else {
            let file = self.by_name.get(written).filter(|_| self.is_bundled);
            return file.cloned().ok_or_else(|| {
                let message = format!("`{written}` is not part of this pack, which is in memory");
                Refusal::new(message, "only a pack that is read from disk can name files there")
            });
        };
        let path = folder.join(written.replace('\\', "/"));
        if !self.names.contains_key(&path) {
            self.sought.insert(path.clone());
            let name = self.open(&path)?;
            self.names.insert(path.clone(), name);
        }
        Ok(self.by_name[&self.names[&path]].clone())
    }

    fn open(&mut self, path: &Path) -> Result<String, Refusal> {
        let whole = self.drive.canonical(path).map_err(|error| match error.kind() {
            ErrorKind::NotFound => missing(&self.drive, path),
            _ => Refusal::unreadable(path, &error),
        })?;
        if let Some(name) = self.names.get(&whole) {
            return Ok(name.clone());
        }
        let (bytes, name) = (self.read(path)?, self.free_name(path));
        self.bytes += bytes.len();
        self.names.insert(whole, name.clone());
        let path = self.drive.is_disk().then(|| path.into());
        let file = AssetFile { name: name.clone(), path, bytes: bytes.into() };
        self.by_name.insert(name.clone(), file);
        Ok(name)
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, Refusal> {
        let (shown, unreadable) = (path.display(), |error| Refusal::unreadable(path, &error));
        // Opening a pipe would wait for its other end.
        let length = self.drive.is_file(path).then(|| self.drive.length(path));
        let Some(length) = length.transpose().map_err(unreadable)? else {
            let message = format!("`{shown}` is a folder or a device, not a file");
            return Err(Refusal::new(message, "name the file itself"));
        };
        let (one, all) = (limits::ASSET_BYTES, limits::ALL_ASSET_BYTES);
        let limit = if length > one as u64 {
            format!("{} MiB for one file", one >> 20)
        } else if length > (all - self.bytes) as u64 {
            format!("{} MiB for all the files that a pack names", all >> 20)
        } else if self.by_name.len() == limits::ASSETS {
            format!("{} files that a pack may name", limits::ASSETS)
        } else {
            return self.drive.read(path, length).map_err(unreadable);
        };
        let message = format!("`{shown}` is over the limit of {limit}");
        Err(Refusal::new(message, "use smaller or fewer files"))
    }

    /// Its own name, or else that in a numbered folder.
    fn free_name(&self, path: &Path) -> String {
        let own = path.file_name().unwrap_or_default().to_string_lossy();
        let (mut name, mut number) = (own.to_string(), 1);
        while self.by_name.contains_key(&name) {
            number += 1;
            name = format!("{number}/{own}");
        }
        name
    }
}

fn missing(drive: &Drive, path: &Path) -> Refusal {
    let (others, own) =
        (neighbours(drive, path, |it| drive.is_file(it)), path.file_name().unwrap_or_default());
    let meant = words::nearest(&own.to_string_lossy(), others.iter().map(String::as_str));
    let usual =
        "a path starts at the file that it is written in, and in `--set` at the current folder";
    let help = meant.map_or_else(|| usual.into(), words::did_you_mean);
    Refusal::new(format!("there is no file `{}`", path.display()), help)
}
