//! Saving, the journal of unsaved work, and changes on disk.

use std::path::PathBuf;

use ecotone_document::{Disk, Document};

use crate::{Question, Workbench};

/// The seconds between looks at the disk, which is also the most work that a crash can lose.
const EVERY: f32 = 0.5;

pub(crate) struct Keeping {
    journals: PathBuf,
    since: f32,
    /// The revision that the journal holds.
    written: u64,
    /// The designer has put off settling a conflict, and is not asked again until a save.
    is_put_off: bool,
}

impl Keeping {
    pub fn new(journals: PathBuf, document: &Document) -> Self {
        Self { journals, since: 0.0, written: document.revision(), is_put_off: false }
    }
}

impl Workbench {
    /// False if it could not, or has to ask first.
    pub fn save(&mut self) -> bool {
        self.question = None;
        match self.document.save() {
            Err(cause) if cause.is_conflict() => {
                self.keeping.is_put_off = false;
                self.look_at_disk();
                if self.question.is_none() {
                    self.notices.warn(cause);
                }
                false
            }
            saved => self.note_saved(saved),
        }
    }

    /// Answers [`Question::Conflict`] for the editor's side.
    pub fn save_over(&mut self) {
        self.question = None;
        let saved = self.document.save_over();
        self.note_saved(saved);
    }

    /// Answers [`Question::Conflict`] for the disk's side.
    pub fn take_disk(&mut self) {
        self.question = None;
        self.notices.check(self.document.take_disk());
    }

    /// Answers [`Question::Recover`] with yes.
    pub fn recover(&mut self) {
        self.question = None;
        self.notices.check(self.document.recover(&self.keeping.journals));
    }

    /// Answers [`Question::Recover`] with no.
    pub fn forget_unsaved(&mut self) {
        self.question = None;
        self.document.discard_journal(&self.keeping.journals);
    }

    /// Closes the question, and does nothing.
    pub fn put_off(&mut self) {
        self.keeping.is_put_off |= matches!(self.question.take(), Some(Question::Conflict(_)));
    }

    pub(crate) fn keep(&mut self, seconds: f32) {
        self.keeping.since += seconds;
        if self.keeping.since < EVERY {
            return;
        }
        self.keeping.since = 0.0;
        if self.question.is_none() {
            self.look_at_disk();
        }
        if self.keeping.written != self.document.revision() {
            self.keep_journal();
        }
    }

    pub(crate) fn keep_journal(&mut self) {
        // Until that is answered, the journal holds an earlier run's work.
        if self.question != Some(Question::Recover) {
            self.keeping.written = self.document.revision();
            self.notices.check(self.document.write_journal(&self.keeping.journals));
        }
    }

    fn look_at_disk(&mut self) {
        match self.document.poll_disk() {
            Disk::Same => self.keeping.is_put_off = false,
            Disk::TakenIn => {
                self.selection.placed = None;
                self.notices.tell("Took in changes from the disk");
            }
            Disk::Conflict(_) if self.keeping.is_put_off => {}
            Disk::Conflict(files) => self.question = Some(Question::Conflict(files)),
        }
    }

    fn note_saved(&mut self, saved: Result<(), ecotone_document::Error>) -> bool {
        let is_saved = self.notices.check(saved).is_some();
        if is_saved {
            self.notices.tell(format!("Saved {}", self.document.path().display()));
            self.keep_journal();
        }
        is_saved
    }
}
