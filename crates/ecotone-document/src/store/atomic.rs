//! Writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::Error;
use crate::error::Result;

/// New contents that lie beside their file, ready to take its place.
pub struct Staged {
    draft: NamedTempFile,
    target: PathBuf,
}

impl Staged {
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self> {
        Self::write(path, bytes).map_err(|cause| Error::system("write", path, cause))
    }

    fn write(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        // Through a link, the file is replaced and the link stays.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let permissions = fs::metadata(&target).ok().map(|former| former.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::other("it is read-only"));
        }
        let folder = target.parent().unwrap_or(&target);
        fs::create_dir_all(folder)?;
        // Hidden, so that one that a crash leaves behind is no part of the pack.
        let mut builder = tempfile::Builder::new();
        let mut draft = builder
            .prefix(".ecotone-")
            .suffix(".draft")
            .make_in(folder, |name| File::create_new(name))?;
        draft.write_all(bytes)?;
        permissions.map_or(Ok(()), |it| draft.as_file().set_permissions(it))?;
        draft.as_file().sync_all()?;
        Ok(Self { draft, target })
    }

    pub fn commit(self) -> Result {
        let Self { draft, target } = self;
        draft.persist(&target).map_err(|failure| Error::system("write", &target, failure.error))?;
        // So that it outlives a power cut. Not every system can open a folder.
        _ = target.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }
}
