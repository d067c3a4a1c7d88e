use std::ops::{Deref, DerefMut};
use std::path::PathBuf;

pub use ecotone_document::schema::{self, Kind, Target};
pub use ecotone_document::{Address, Disk, Document, Origin, Start, Step, Table, Value};
use tempfile::TempDir;

/// Every way of writing things that TOML has, over [`BASE`].
pub const STYLES: &str = include_str!("styles.toml");
pub const BASE: &str = include_str!("base.toml");
pub const USES_BASE: &str = "[pack]\nuses = [\"base\"]\n";

/// A document in a folder of its own.
pub struct Desk {
    pub document: Document,
    pub folder: TempDir,
}

impl Desk {
    /// The first file, or its folder, is the pack.
    pub fn with_files(files: &[(&str, impl AsRef<[u8]>)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, bytes).unwrap();
        }
        let pack = files[0].0.split('/').next().unwrap();
        Self { document: Document::open(&folder.path().join(pack)).unwrap(), folder }
    }

    pub fn new(text: impl AsRef<[u8]>) -> Self {
        Self::with_files(&[("pack.toml", text)])
    }

    pub fn styles() -> Self {
        Self::over_base(STYLES)
    }

    pub fn over_base(text: &str) -> Self {
        Self::with_files(&[("pack.toml", text), ("base/base.toml", BASE)])
    }

    /// A pack that has nothing of its own.
    pub fn patching() -> Self {
        Self::over_base(USES_BASE)
    }

    pub fn starting(start: &Start) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { document: Document::create(&folder.path().join("world"), start).unwrap(), folder }
    }

    pub fn built_in() -> impl Iterator<Item = Self> {
        ecotone_pack::built_in_names()
            .into_iter()
            .map(|it| Self::starting(&Start::BuiltIn(it.into())))
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn on_disk(&self, name: &str) -> String {
        std::fs::read_to_string(self.file(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::write(self.file(name), text).unwrap();
    }

    pub fn reopen(&mut self) {
        self.document = Document::open(self.document.path()).unwrap();
    }

    pub fn text(&self) -> String {
        self.texts().map(|(_, text)| text).collect()
    }

    #[track_caller]
    pub fn put(&mut self, address: &str, toml: &str) {
        self.set(&at(address), value(toml)).unwrap();
    }

    pub fn value(&self, address: &str) -> Option<Value> {
        self.get(&at(address)).value
    }

    #[track_caller]
    pub fn assert_is(&self, address: &str, toml: &str) {
        assert_eq!(self.value(address), Some(value(toml)), "{address}");
    }

    #[track_caller]
    pub fn assert_says(&self, lines: &str) {
        assert!(self.text().contains(lines), "no\n{lines}\nin\n{}", self.text());
    }

    #[track_caller]
    pub fn assert_loads(&self) {
        assert_eq!(self.errors(), [] as [String; 0]);
    }

    pub fn errors(&self) -> Vec<String> {
        let faults = self.draft().check().faults.into_iter().filter(|fault| fault.is_error);
        faults.map(|fault| format!("{:?}: {}", fault.at, fault.message)).collect()
    }

    pub fn all_rows(&self) -> Vec<Address> {
        self.rows_that(|_| true)
    }

    pub fn own_rows(&self) -> Vec<Address> {
        self.rows_that(|row| row.is_own)
    }

    fn rows_that(&self, test: fn(&ecotone_document::RowInfo) -> bool) -> Vec<Address> {
        let of = |table: &'static str| {
            self.rows(table).into_iter().filter(test).map(move |it| Address::row(table, &it.name))
        };
        schema::TABLES.iter().flat_map(|table| of(table.name)).collect()
    }
}

impl Deref for Desk {
    type Target = Document;

    fn deref(&self) -> &Document {
        &self.document
    }
}

impl DerefMut for Desk {
    fn deref_mut(&mut self) -> &mut Document {
        &mut self.document
    }
}

pub fn at(text: &str) -> Address {
    let mut parts = text.split('.');
    let row = match parts.next().unwrap() {
        "pack" => Address::header(),
        table => Address::row(table, parts.next().unwrap()),
    };
    parts.fold(row, |at, part| part.parse().map_or_else(|_| at.key(part), |index| at.index(index)))
}

pub fn value(toml: &str) -> Value {
    toml.parse().unwrap()
}

pub fn table(toml: &str) -> Table {
    toml.parse().unwrap()
}

/// Every address in a value, itself first.
pub fn addresses(at: &Address, value: &Value) -> Vec<(Address, Value)> {
    let inner: Vec<_> = match value {
        Value::Table(table) => {
            table.iter().flat_map(|(key, it)| addresses(&at.key(key), it)).collect()
        }
        Value::Array(items) => {
            (0..).zip(items).flat_map(|(index, it)| addresses(&at.index(index), it)).collect()
        }
        _ => Vec::new(),
    };
    [(at.clone(), value.clone())].into_iter().chain(inner).collect()
}

/// The lines that went and those that came, between the first and the last that differ.
pub fn difference<'a>(before: &'a str, after: &'a str) -> (Vec<&'a str>, Vec<&'a str>) {
    let (mut went, mut came): (Vec<_>, Vec<_>) =
        (before.lines().collect(), after.lines().collect());
    let same = went.iter().zip(&came).take_while(|(a, b)| a == b).count();
    (went, came) = (went.split_off(same), came.split_off(same));
    while !went.is_empty() && went.last() == came.last() {
        went.pop();
        came.pop();
    }
    (went, came)
}
