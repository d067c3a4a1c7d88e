//! What the name of a pack means.

use std::path::{Path, PathBuf};

use super::disk::{self, Refusal};
use super::{built_in, built_in_names};
use crate::diagnostic::words;

pub enum Content {
    OnDisk(PathBuf),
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

pub fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// Finds a file or a folder, or else a built-in pack. Without a `base`, only the last is sought.
pub fn locate(name: &Path, base: Option<&Path>) -> Result<Located, Refusal> {
    let Some(path) = base.map(|base| base.join(name)) else {
        return embedded(name).ok_or_else(|| {
            let message = format!("there is no built-in pack `{}`", name.display());
            let names = words::list(built_in_names(), "or");
            Refusal::new(message, format!("a pack that is not a file can use only {names}"))
        });
    };
    let files = if path.is_dir() {
        disk::toml_files(&path)?
    } else {
        path.exists().then(|| path.clone()).into_iter().collect()
    };
    if files.is_empty() {
        // A folder without tables, such as that of a report, does not hide a built-in pack.
        return embedded(name).ok_or_else(|| missing(&path));
    }
    let whole = canonical(&path);
    Ok(Located {
        name: stem(if path.is_dir() { &whole } else { &path }),
        identity: Identity::Path(whole),
        files: files.into_iter().map(Content::OnDisk).collect(),
    })
}

fn embedded(name: &Path) -> Option<Located> {
    let name = name.to_str()?;
    let files = built_in::files(name)?.iter().map(|&(file, text)| Content::Text {
        name: format!("<built-in>/{file}"),
        text: text.into(),
    });
    Some(Located {
        identity: Identity::BuiltIn(name.into()),
        name: name.into(),
        files: files.collect(),
    })
}

fn missing(path: &Path) -> Refusal {
    let shown = path.display();
    if path.is_dir() {
        let message = format!("the folder `{shown}` holds no `.toml` file");
        return Refusal::new(message, "`ecotone new` writes a pack to start from");
    }
    let neighbours = disk::neighbours(path, |other| disk::is_toml(other) || other.is_dir());
    let candidates = built_in_names().into_iter().chain(neighbours.iter().map(|name| &**name));
    let word = path.file_name().unwrap_or_default().to_string_lossy();
    let help = words::nearest(&word, candidates).map(words::did_you_mean).unwrap_or_else(|| {
        let names = words::list(built_in_names(), "or");
        format!("name a `.toml` file, a folder of them, or a built-in pack: {names}")
    });
    Refusal::new(format!("there is no file, folder or built-in pack `{shown}`"), help)
}
