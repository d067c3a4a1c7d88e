//! The own files, and what is known of them on disk.

mod atomic;
mod form;
mod journal;
mod save;
mod start;
mod watch;

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ecotone_pack::outline::{Node, Outline};
use ecotone_pack::{Source, limits};
use form::Form;
pub use save::Disk;
pub use start::Start;
pub use watch::Watch;

use crate::error::Result;
use crate::schema::pack;
use crate::text::Sheet;
use crate::{Document, Error};

pub struct File {
    pub sheet: Arc<Sheet>,
    /// The text that the edits started from.
    base: Arc<str>,
    /// What the disk had when it was last looked at. A file that is gone counts as empty.
    stored: Arc<str>,
    is_gone: bool,
    form: Option<Form>,
}

/// What decides which files a pack is made of: the own ones that there are, and their headers.
#[derive(Clone, Default, PartialEq)]
pub struct Shape(Vec<(PathBuf, [Option<String>; 2])>);

impl File {
    fn open(path: &Path) -> Result<Self> {
        let (base, stored) = (Arc::from(""), Arc::from(""));
        let sheet = Arc::new(Sheet::new("".into()));
        let mut file = Self { sheet, base, stored, is_gone: true, form: Some(Form::USUAL) };
        file.look(path)?;
        file.base = file.stored.clone();
        Ok(Self { sheet: Arc::new(Sheet::new(file.stored.clone())), ..file })
    }

    /// Reads what the disk has now.
    fn look(&mut self, path: &Path) -> Result {
        match read(path, limits::BYTES) {
            Ok(bytes) => ((self.stored, self.form), self.is_gone) = (Form::decode(&bytes), false),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                (self.stored, self.is_gone) = ("".into(), true)
            }
            Err(cause) => return Err(Error::system("read", path, cause)),
        }
        Ok(())
    }

    fn is_dirty(&self) -> bool {
        self.sheet.text != self.base && self.sheet.text != self.stored
    }

    fn exists(&self) -> bool {
        !self.is_gone || !self.sheet.text.is_empty()
    }

    /// Its text is only what could be made of bytes in an unknown encoding.
    pub fn is_garbled(&self) -> bool {
        self.form.is_none() && self.sheet.text == self.stored
    }
}

fn read(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for its other end.
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is a folder or a device, not a file"));
    }
    let mut bytes = Vec::new();
    if std::fs::File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes)? > most {
        return Err(io::Error::other(format!("it is over the limit of {} MiB", most >> 20)));
    }
    Ok(bytes)
}

fn outline(source: Source) -> Result<Arc<Outline>> {
    Outline::read(source).map(Arc::new).map_err(|faults| {
        let causes: Vec<_> =
            faults.errors().map(|it| format!("{}; {}", it.message, it.help)).collect();
        Error::new(causes.join("\n"))
    })
}

impl Document {
    /// Opens a file or a folder, also one that has faults.
    pub fn open(pack: &Path) -> Result<Self> {
        let path = std::path::absolute(pack).map_err(|cause| Error::system("open", pack, cause))?;
        let mut document = Self {
            outline: outline(Source::Named(path.clone()))?,
            path,
            files: BTreeMap::new(),
            shape: Shape::default(),
            model: Default::default(),
            revision: 0,
            history: Default::default(),
            watch: Watch::default(),
        };
        document.adopt(document.outline.clone())?;
        document.watch_assets();
        Ok(document)
    }

    /// Gives an own file another text.
    pub(crate) fn replace(&mut self, path: &Path, sheet: Arc<Sheet>) {
        if let Some(file) = self.files.get_mut(path) {
            file.sheet = sheet;
        }
        self.model.take();
        if self.shape() != self.shape {
            self.read_outline();
        }
    }

    /// If the files cannot be listed now, the former list stays, and a check tells of it.
    fn read_outline(&mut self) {
        let source = Source::Overlaid { pack: self.path.clone(), files: self.overlay() };
        _ = outline(source).and_then(|outline| self.adopt(outline));
    }

    fn adopt(&mut self, outline: Arc<Outline>) -> Result {
        // Watching starts before reading, so that no change can fall between the two.
        self.watch.start(outline.visited());
        for path in &outline.own {
            if !self.files.contains_key(path) {
                self.files.insert(path.clone(), File::open(path)?);
            }
        }
        (self.outline, self.shape) = (outline, self.shape());
        self.model.take();
        Ok(())
    }

    fn shape(&self) -> Shape {
        // Of a pack in a newer format, not even `uses` is read.
        let header = |file: &File| {
            let header = file.sheet.root.get(pack::NAME_OF_TABLE);
            [pack::USES, pack::FORMAT].map(|field| header?.get(field.name).map(Node::to_toml))
        };
        let files = self.files.iter().filter(|(_, file)| file.exists());
        Shape(files.map(|(path, file)| (path.clone(), header(file))).collect())
    }

    /// The texts that stand in for the disk's.
    pub(crate) fn overlay(&self) -> BTreeMap<PathBuf, Arc<[u8]>> {
        let files = self.files.iter().filter(|(_, file)| file.exists() && !file.is_garbled());
        files.map(|(path, file)| (path.clone(), file.sheet.text.clone().into())).collect()
    }
}
