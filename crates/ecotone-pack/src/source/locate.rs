//! What the name of a pack means.

use std::path::{Path, PathBuf};

use super::disk::{self, Refusal};
use super::{Drive, built_in_files, built_in_names};
use crate::diagnostic::words;

pub enum Content {
    File(PathBuf),
    Text { name: String, text: String },
}

/// The same for every way of naming one pack.
#[derive(Clone, PartialEq, Eq)]
pub enum Identity {
    Path(PathBuf),
    BuiltIn(String),
    Memory,
}

pub struct Located {
    pub identity: Identity,
    /// What it is called if it does not say.
    pub name: String,
    pub files: Vec<Content>,
}

pub fn stem(path: &Path) -> String {
    path.file_stem().map_or("pack".into(), |stem| stem.to_string_lossy().into_owned())
}

pub fn canonical(drive: &Drive, path: &Path) -> PathBuf {
    drive.canonical(path).unwrap_or_else(|_| path.to_owned())
}

/// Finds a file or a folder, or else a built-in pack. Without a `base`, only the last is sought.
/// Each path that is looked at is added to `visited`.
pub fn locate(
    drive: &Drive,
    name: &Path,
    base: Option<&Path>,
    visited: &mut Vec<PathBuf>,
) -> Result<Located, Refusal> {
    let Some(path) = base.map(|base| base.join(name)) else {
        return embedded(name).ok_or_else(|| {
            let message = format!("there is no built-in pack `{}`", name.display());
            let names = words::list(built_in_names(), "or");
            Refusal::new(message, format!("a pack that is not a file can use only {names}"))
        });
    };
    let is_folder = drive.is_folder(&path);
    let files = if is_folder {
        disk::toml_files(drive, &path, visited)?
    } else {
        drive.exists(&path).then(|| path.clone()).into_iter().collect()
    };
    visited.extend(files.iter().chain([&path]).cloned());
    if files.is_empty() {
        // A folder without tables, such as that of a report, does not hide a built-in pack.
        return embedded(name).ok_or_else(|| missing(drive, &path));
    }
    let whole = canonical(drive, &path);
    Ok(Located {
        name: stem(if is_folder { &whole } else { &path }),
        identity: Identity::Path(whole),
        files: files.into_iter().map(Content::File).collect(),
    })
}

fn embedded(name: &Path) -> Option<Located> {
    let name = name.to_str()?;
    let files = built_in_files(name)?.iter().map(|&(file, text)| Content::Text {
        name: format!("<built-in>/{file}"),
        text: text.into(),
    });
    Some(Located {
        identity: Identity::BuiltIn(name.into()),
        name: name.into(),
        files: files.collect(),
    })
}

fn missing(drive: &Drive, path: &Path) -> Refusal {
    let shown = path.display();
    if drive.is_folder(path) {
        let message = format!("the folder `{shown}` holds no `.toml` file");
        return Refusal::new(message, "`ecotone new` writes a pack to start from");
    }
    let neighbours =
        disk::neighbours(drive, path, |other| disk::is_toml(other) || drive.is_folder(other));
    let candidates = built_in_names().into_iter().chain(neighbours.iter().map(|name| &**name));
    let word = path.file_name().unwrap_or_default().to_string_lossy();
    let help = words::nearest(&word, candidates).map(words::did_you_mean).unwrap_or_else(|| {
        let names = words::list(built_in_names(), "or");
        format!("name a `.toml` file, a folder of them, or a built-in pack: {names}")
    });
    Refusal::new(format!("there is no file, folder or built-in pack `{shown}`"), help)
}
