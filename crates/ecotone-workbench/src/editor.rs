//! Opening, making and leaving packs.

use std::path::{Path, PathBuf};

use ecotone::Pack;
use ecotone_document::{Document, Start};

use crate::job::{Job, words};
use crate::{Activity, Home, Notices, Question, Workbench};

/// Why the open pack is left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Leaving {
    Quit,
    /// For the start page.
    Close,
    Open(PathBuf),
}

pub struct Editor {
    pub home: Home,
    /// `None` is the start page.
    pub bench: Option<Workbench>,
    /// For the start page.
    pub notices: Notices,
    /// Then a pack opens in low quality.
    pub has_weak_graphics: bool,
    recent: Vec<PathBuf>,
    opening: Option<Job<Document>>,
    has_quit: bool,
}

impl Editor {
    pub fn new(home: Home) -> Self {
        let (recent, notices) = (home.recent(), Notices::default());
        Self {
            home,
            bench: None,
            notices,
            has_weak_graphics: false,
            recent,
            opening: None,
            has_quit: false,
        }
    }

    pub fn recent(&self) -> &[PathBuf] {
        &self.recent
    }

    /// Opens a file or a folder, or else the designer's own copy of the built-in pack of that name.
    pub fn open(&mut self, pack: &Path) {
        let built_in = Pack::built_in().find(|name| !pack.exists() && pack == Path::new(name));
        let path = built_in.map_or(pack.into(), |name| self.home.copy_of(name));
        match built_in {
            Some(name) if !path.exists() => self.create(&path, Start::BuiltIn(name.into())),
            _ => {
                let label = format!("Opening {}", pack.display());
                let open = move |_: &_| Document::open(&path).map_err(words);
                self.opening = Some(Job::start(label, open));
            }
        }
    }

    pub fn create(&mut self, folder: &Path, start: Start) {
        let (label, folder) = (format!("Making {}", folder.display()), folder.to_owned());
        let create = move |_: &_| Document::create(&folder, &start).map_err(words);
        self.opening = Some(Job::start(label, create));
    }

    /// Leaves at once if all is saved, and else asks.
    pub fn leave(&mut self, leaving: Leaving) {
        match &mut self.bench {
            Some(bench) if bench.document.is_dirty() => {
                bench.question = Some(Question::Leave(leaving));
            }
            _ => self.go(leaving),
        }
    }

    /// It stays if the pack cannot be saved.
    pub fn save_and_leave(&mut self, leaving: Leaving) {
        if self.bench.as_mut().is_none_or(Workbench::save) {
            self.go(leaving);
        }
    }

    pub fn discard_and_leave(&mut self, leaving: Leaving) {
        self.bench.iter_mut().for_each(Workbench::forget_unsaved);
        self.go(leaving);
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// All that is under way.
    pub fn activities(&self) -> Vec<Activity> {
        let opening = self.opening.iter().map(Job::activity);
        opening.chain(self.bench.iter().flat_map(Workbench::activities)).collect()
    }

    /// Whether all that was asked for is done, and shown.
    pub fn is_idle(&self) -> bool {
        self.opening.is_none() && self.bench.as_ref().is_none_or(Workbench::is_idle)
    }

    /// Once a frame, with the seconds since the last.
    pub fn update(&mut self, seconds: f32) {
        self.notices.age(seconds);
        if let Some(document) =
            Job::finished(&mut self.opening).and_then(|it| self.notices.check(it))
        {
            self.home.note_opened(document.path());
            self.recent = self.home.recent();
            let bench = self.bench.insert(Workbench::new(document, self.home.journals()));
            bench.view.is_low_quality = self.has_weak_graphics;
        }
        self.bench.iter_mut().for_each(|bench| bench.update(seconds));
    }

    fn go(&mut self, leaving: Leaving) {
        if let Some(mut bench) = self.bench.take().filter(|bench| !bench.document.is_dirty()) {
            bench.keep_journal();
        }
        match leaving {
            Leaving::Quit => self.has_quit = true,
            Leaving::Close => {}
            Leaving::Open(pack) => self.open(&pack),
        }
    }
}
