//! Where a pack's paths lead: to the disk, or to files in memory and nowhere else.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::Source;

#[derive(Clone)]
pub enum Drive {
    /// With the files that are laid over it.
    Disk(Arc<Files>),
    /// By their plain paths.
    Memory(Arc<Files>),
}

impl Default for Drive {
    fn default() -> Self {
        Self::Disk(Arc::default())
    }
}

impl Drive {
    pub fn of(source: &Source) -> Self {
        match source {
            Source::Files { files, .. } => {
                let files =
                    files.iter().map(|(name, bytes)| (plain(Path::new(name)), bytes.clone()));
                Self::Memory(Arc::new(files.collect()))
            }
            Source::Overlaid { files, .. } => Self::Disk(Arc::new(files.clone())),
            _ => Self::default(),
        }
    }

    /// The same for every way of naming one file or folder.
    pub fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        match self {
            Self::Disk(_) => path.canonicalize(),
            Self::Memory(_) if self.exists(path) => Ok(plain(path)),
            Self::Memory(_) => Err(io::ErrorKind::NotFound.into()),
        }
    }

    pub fn exists(&self, path: &Path) -> bool {
        (self.is_disk() && path.exists()) || self.is_file(path) || self.is_folder(path)
    }

    pub fn is_disk(&self) -> bool {
        matches!(self, Self::Disk(_))
    }

    pub fn is_file(&self, path: &Path) -> bool {
        self.held(path).is_some() || (self.is_disk() && path.is_file())
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        let (files, folder) = self.in_memory(path);
        below(files, &folder).next().is_some() || (self.is_disk() && path.is_dir())
    }

    /// The paths in a folder, in no fixed order, up to so many.
    pub fn entries(&self, folder: &Path, most: usize) -> io::Result<Vec<PathBuf>> {
        let (files, folder) = self.in_memory(folder);
        let names = below(files, &folder).filter_map(|rest| rest.components().next());
        let mut entries: Vec<_> = names.map(|name| folder.join(name)).collect();
        if self.is_disk() && (entries.is_empty() || folder.is_dir()) {
            for entry in folder.read_dir()?.take(most) {
                entries.push(entry?.path());
            }
            entries.sort();
        }
        entries.dedup();
        entries.truncate(most);
        Ok(entries)
    }

    pub fn length(&self, file: &Path) -> io::Result<u64> {
        match self.held(file) {
            Some(bytes) => Ok(bytes.len() as u64),
            None if self.is_disk() => file.metadata().map(|metadata| metadata.len()),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }

    /// The start of a file, up to so many bytes.
    pub fn read(&self, file: &Path, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match self.held(file) {
            Some(held) => held.take(most).read_to_end(&mut bytes)?,
            None if self.is_disk() => File::open(file)?.take(most).read_to_end(&mut bytes)?,
            None => return Err(io::ErrorKind::NotFound.into()),
        };
        Ok(bytes)
    }

    /// The files in memory, and a path as they would have it.
    fn in_memory(&self, path: &Path) -> (&Files, PathBuf) {
        match self {
            Self::Disk(files) => (files, path.into()),
            Self::Memory(files) => (files, plain(path)),
        }
    }

    fn held(&self, file: &Path) -> Option<&[u8]> {
        let (files, file) = self.in_memory(file);
        files.get(&file).map(|bytes| &**bytes)
    }
}

type Files = BTreeMap<PathBuf, Arc<[u8]>>;

/// The ways from a folder to the files in it, at any depth.
fn below<'a>(files: &'a Files, folder: &'a Path) -> impl Iterator<Item = &'a Path> {
    let later = files.range(folder.to_owned()..).filter(move |file| file.0 != folder);
    later.map_while(move |file| file.0.strip_prefix(folder).ok())
}

/// A path without its root, `.` and needless `..`. Either slash will do.
fn plain(path: &Path) -> PathBuf {
    let (path, mut plain) = (path.to_string_lossy().replace('\\', "/"), PathBuf::new());
    for part in Path::new(&path).components() {
        match part {
            Component::ParentDir if plain.file_name().is_some() => _ = plain.pop(),
            Component::ParentDir | Component::Normal(_) => plain.push(part),
            _ => {}
        }
    }
    plain
}
