//! Where a pack's paths lead: to the disk, or to files in memory and nowhere else.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::Source;

#[derive(Clone, Default)]
pub enum Drive {
    #[default]
    Disk,
    /// By their plain paths.
    Memory(Arc<BTreeMap<PathBuf, Arc<[u8]>>>),
}

impl Drive {
    pub fn of(source: &Source) -> Self {
        let Source::Files { files, .. } = source else { return Self::Disk };
        let files = files.iter().map(|(name, bytes)| (plain(Path::new(name)), bytes.clone()));
        Self::Memory(Arc::new(files.collect()))
    }

    /// The same for every way of naming one file or folder.
    pub fn canonical(&self, path: &Path) -> io::Result<PathBuf> {
        match self {
            Self::Disk => path.canonicalize(),
            Self::Memory(_) if self.is_file(path) || self.is_folder(path) => Ok(plain(path)),
            Self::Memory(_) => Err(io::ErrorKind::NotFound.into()),
        }
    }

    pub fn exists(&self, path: &Path) -> bool {
        match self {
            Self::Disk => path.exists(),
            Self::Memory(_) => self.is_file(path) || self.is_folder(path),
        }
    }

    pub fn is_file(&self, path: &Path) -> bool {
        match self {
            Self::Disk => path.is_file(),
            Self::Memory(files) => files.contains_key(&plain(path)),
        }
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        match self {
            Self::Disk => path.is_dir(),
            Self::Memory(files) => below(files, &plain(path)).next().is_some(),
        }
    }

    /// The paths in a folder, in no fixed order, up to so many.
    pub fn entries(&self, folder: &Path, most: usize) -> io::Result<Vec<PathBuf>> {
        let Self::Memory(files) = self else {
            return folder.read_dir()?.take(most).map(|entry| Ok(entry?.path())).collect();
        };
        let folder = plain(folder);
        let names = below(files, &folder).filter_map(|rest| rest.components().next());
        let mut entries: Vec<_> = names.map(|name| folder.join(name)).collect();
        entries.dedup();
        entries.truncate(most);
        Ok(entries)
    }

    pub fn length(&self, file: &Path) -> io::Result<u64> {
        match self {
            Self::Disk => file.metadata().map(|metadata| metadata.len()),
            Self::Memory(files) => contents(files, file).map(|bytes| bytes.len() as u64),
        }
    }

    /// The start of a file, up to so many bytes.
    pub fn read(&self, file: &Path, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match self {
            Self::Disk => File::open(file)?.take(most).read_to_end(&mut bytes)?,
            Self::Memory(files) => contents(files, file)?.take(most).read_to_end(&mut bytes)?,
        };
        Ok(bytes)
    }
}

type Files = BTreeMap<PathBuf, Arc<[u8]>>;

fn contents<'a>(files: &'a Files, file: &Path) -> io::Result<&'a [u8]> {
    files.get(&plain(file)).map(|bytes| &**bytes).ok_or_else(|| io::ErrorKind::NotFound.into())
}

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
