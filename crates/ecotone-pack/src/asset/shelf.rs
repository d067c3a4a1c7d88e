//! Where the bytes of a pack's files come from: the disk, or a bundle and nothing else.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::diagnostic::words;
use crate::limits;
use crate::source::{Refusal, Source, neighbours};

/// A file that a field names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AssetFile {
    /// What the catalog and the resolved text call it. No other file of the pack has this name.
    pub name: String,
    /// `None` for one from a bundle.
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
    is_bundled: bool,
    by_name: BTreeMap<String, AssetFile>,
    /// The name of each file that was read, under every path that led to it.
    names: BTreeMap<PathBuf, String>,
    bytes: usize,
}

impl Shelf {
    pub fn new(source: &Source) -> Self {
        let Source::Bundled { files, .. } = source else { return Self::default() };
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
            let name = self.open(&path)?;
            self.names.insert(path.clone(), name);
        }
        Ok(self.by_name[&self.names[&path]].clone())
    }

    fn open(&mut self, path: &Path) -> Result<String, Refusal> {
        let whole = path.canonicalize().map_err(|error| match error.kind() {
            ErrorKind::NotFound => missing(path),
            _ => Refusal::unreadable(path, &error),
        })?;
        if let Some(name) = self.names.get(&whole) {
            return Ok(name.clone());
        }
        let (bytes, name) = (self.read(path)?, self.free_name(path));
        self.bytes += bytes.len();
        self.names.insert(whole, name.clone());
        let file = AssetFile { name: name.clone(), path: Some(path.into()), bytes: bytes.into() };
        self.by_name.insert(name.clone(), file);
        Ok(name)
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, Refusal> {
        let (shown, unreadable) = (path.display(), |error| Refusal::unreadable(path, &error));
        // Opening a pipe would wait for its other end.
        let metadata = path.metadata().map_err(unreadable)?;
        if !metadata.is_file() {
            let message = format!("`{shown}` is a folder or a device, not a file");
            return Err(Refusal::new(message, "name the file itself"));
        }
        let (one, all) = (limits::ASSET_BYTES, limits::ALL_ASSET_BYTES);
        let limit = if metadata.len() > one as u64 {
            format!("{} MiB for one file", one >> 20)
        } else if metadata.len() > (all - self.bytes) as u64 {
            format!("{} MiB for all the files that a pack names", all >> 20)
        } else if self.by_name.len() == limits::ASSETS {
            format!("{} files that a pack may name", limits::ASSETS)
        } else {
            let (file, mut bytes) = (File::open(path).map_err(unreadable)?, Vec::new());
            return file
                .take(metadata.len())
                .read_to_end(&mut bytes)
                .map_or_else(|error| Err(unreadable(error)), |_| Ok(bytes));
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

fn missing(path: &Path) -> Refusal {
    let (others, own) = (neighbours(path, Path::is_file), path.file_name().unwrap_or_default());
    let meant = words::nearest(&own.to_string_lossy(), others.iter().map(String::as_str));
    let usual =
        "a path starts at the file that it is written in, and in `--set` at the current folder";
    let help = meant.map_or_else(|| usual.into(), words::did_you_mean);
    Refusal::new(format!("there is no file `{}`", path.display()), help)
}
