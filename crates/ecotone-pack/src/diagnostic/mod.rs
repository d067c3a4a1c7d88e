//! Errors and warnings, each with its place and a suggestion.

mod report;
pub(crate) mod words;

use std::fmt;
use std::ops::{Deref, Range};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

pub(crate) use report::{FileId, Place, Report};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    pub file: String,
    /// Counted from 1. It is 0 for a fault of a whole file, such as a missing one.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// The line itself, or the part of a very long one that holds the fault.
    pub source_line: String,
    /// The bytes of `source_line` that are at fault.
    pub highlight: Range<usize>,
    /// What to do about it.
    pub help: String,
}

impl Diagnostic {
    /// The diagnostic as a compiler would show it, with terminal colours or without.
    pub fn render(&self, colored: bool) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let mut group = Group::with_title(level.primary_title(&self.message));
        let origin = Origin::path(&self.file);
        if let Some(before) = self.source_line.get(..self.highlight.start).filter(|_| self.line > 0)
        {
            let mut snippet = Snippet::source(&self.source_line)
                .line_start(self.line)
                .annotation(AnnotationKind::Primary.span(self.highlight.clone()));
            // The renderer counts columns itself, which is wrong for a line that lost its start.
            if before.chars().count() + 1 == self.column {
                snippet = snippet.path(&self.file);
            } else {
                group = group.element(origin.line(self.line).char_column(self.column));
            }
            group = group.element(snippet);
        } else {
            group = group.element(origin);
        }
        let renderer = if colored { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group.element(Level::HELP.message(&self.help))])
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

/// Diagnostics in the order of their files and lines.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Diagnostics(Vec<Diagnostic>);

impl Diagnostics {
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.iter().filter(|diagnostic| diagnostic.severity == Severity::Error)
    }

    pub fn warnings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.iter().filter(|diagnostic| diagnostic.severity == Severity::Warning)
    }

    pub fn has_errors(&self) -> bool {
        self.errors().next().is_some()
    }

    /// All of them, with an empty line between two.
    pub fn render(&self, colored: bool) -> String {
        self.iter().map(|diagnostic| diagnostic.render(colored)).collect::<Vec<_>>().join("\n\n")
    }
}

impl Deref for Diagnostics {
    type Target = [Diagnostic];

    fn deref(&self) -> &[Diagnostic] {
        &self.0
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

// An `unwrap` of a broken pack then reads like `ecotone check`.
impl fmt::Debug for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}\n")
    }
}

impl std::error::Error for Diagnostics {}
