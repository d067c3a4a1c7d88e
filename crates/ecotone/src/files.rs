//! Reading files within a limit, and writing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::{Error, ErrorKind};

const LARGEST_SAVE: u64 = 4 << 30;

pub(crate) fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let too_large = || io::Error::other(format!("it is over the limit of {} MiB", limit >> 20));
    let whole = || {
        let (file, mut bytes) = (File::open(path)?, Vec::new());
        if file.metadata()?.len() > limit {
            return Err(too_large());
        }
        // A pipe does not tell its length.
        let length = file.take(limit + 1).read_to_end(&mut bytes)?;
        if length as u64 > limit { Err(too_large()) } else { Ok(bytes) }
    };
    whole().map_err(|cause| system_error("read", path, cause))
}

pub(crate) fn read_save<T>(
    path: &Path,
    load: impl FnOnce(&[u8]) -> Result<T, Error>,
) -> Result<T, Error> {
    let loaded = load(&read(path, LARGEST_SAVE)?);
    loaded.map_err(|error| error.during(format_args!("cannot load {}", path.display())))
}

/// Writes beside the file and then renames, so that a crash or a full disk leaves what was there.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let whole = || {
        // Through a link, the file is replaced and the link stays.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let former = fs::metadata(&path).ok();
        if former.as_ref().is_some_and(|former| !former.is_file()) {
            return Err(io::Error::other("it is a folder or a device, not a file"));
        }
        let folder = path.parent().unwrap_or(&path);
        // Unlike the usual temporary file, this one gets the permissions of any new file. If the
        // program is killed it stays, hidden, under a name that tells what it is.
        let mut draft = (tempfile::Builder::new().prefix(".ecotone-").suffix(".draft"))
            .make_in(folder, |name| File::create_new(name))?;
        if let Some(former) = former {
            draft.as_file().set_permissions(former.permissions())?;
        }
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(&path).map_err(|failure| failure.error)?;
        // So that the new name outlives a power cut. Not every system can open a folder.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    };
    whole().map_err(|cause| system_error("write", path, cause))
}

fn system_error(verb: &str, path: &Path, cause: io::Error) -> Error {
    Error::new(ErrorKind::System, format!("cannot {verb} {}: {cause}", path.display()))
}
