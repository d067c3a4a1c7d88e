//! What the editor keeps between runs, outside any pack.

use std::fs;
use std::path::{Path, PathBuf};

const MOST_RECENT: usize = 10;

#[derive(Clone, Debug)]
pub struct Home {
    own: PathBuf,
    /// Where new packs go, unless the designer says otherwise.
    pub packs: PathBuf,
}

impl Home {
    /// In the folders that this system has for a user's data and documents.
    pub fn of_user() -> Self {
        let documents = dirs::document_dir().or_else(dirs::home_dir).unwrap_or_default();
        let own = dirs::data_local_dir().unwrap_or_else(std::env::temp_dir).join("ecotone");
        Self { own, packs: documents.join("Ecotone") }
    }

    /// All under one folder.
    pub fn at(folder: &Path) -> Self {
        Self { own: folder.join("editor"), packs: folder.join("packs") }
    }

    /// The packs that were open last and are still there, latest first.
    pub fn recent(&self) -> Vec<PathBuf> {
        let list = fs::read_to_string(self.recent_file()).unwrap_or_default();
        list.lines().map(PathBuf::from).filter(|path| path.exists()).collect()
    }

    /// A name that no pack in [`Home::packs`] has.
    pub fn free_name(&self, stem: &str) -> String {
        let numbered = (2..).map(|number| format!("{stem}_{number}"));
        let mut names = std::iter::once(stem.to_owned()).chain(numbered);
        names.find(|name| !self.packs.join(name).exists()).expect("the numbers do not end")
    }

    pub(crate) fn note_opened(&self, pack: &Path) {
        let pack = std::path::absolute(pack).unwrap_or(pack.into());
        let others = self.recent().into_iter().filter(|other| *other != pack);
        let all = [pack.clone()].into_iter().chain(others).take(MOST_RECENT);
        let lines: String = all.map(|path| format!("{}\n", path.display())).collect();
        // The list is a convenience, and no reason not to open a pack.
        fs::create_dir_all(&self.own).and_then(|()| fs::write(self.recent_file(), lines)).ok();
    }

    pub(crate) fn journals(&self) -> PathBuf {
        self.own.join("unsaved")
    }

    /// The designer's own copy of a built-in pack that was asked for by name.
    pub(crate) fn copy_of(&self, built_in: &str) -> PathBuf {
        self.own.join("copies").join(built_in)
    }

    fn recent_file(&self) -> PathBuf {
        self.own.join("recent.txt")
    }
}
