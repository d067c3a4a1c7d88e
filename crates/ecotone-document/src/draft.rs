//! The full check of the texts as they stand.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ecotone::{Diagnostic, Pack};
use ecotone_pack::outline::parse_text;
use ecotone_pack::printable;

use crate::mention::{Scope, walk_file};
use crate::model::Model;
use crate::{Address, Document};

/// The texts at one revision, to be checked on another thread.
#[derive(Clone)]
pub struct Draft {
    revision: u64,
    path: PathBuf,
    overlay: BTreeMap<PathBuf, Arc<[u8]>>,
    model: Arc<Model>,
}

#[derive(Clone, Default)]
pub struct Checked {
    pub revision: u64,
    /// `None` if it does not load. One whose only errors are in scenarios' commands does.
    pub pack: Option<Pack>,
    pub faults: Vec<Fault>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The value that is at fault, where that is written. `None` for what is in no row.
    pub at: Option<Address>,
    pub is_error: bool,
    pub message: String,
    pub help: String,
    /// From the pack's folder, if it is in that.
    pub file: String,
    /// Counted from 1. It is 0 for a fault of a whole file.
    pub line: usize,
}

impl Document {
    pub fn draft(&self) -> Draft {
        let (path, model) = (self.path.clone(), self.model().clone());
        Draft { revision: self.revision, path, overlay: self.overlay(), model }
    }
}

impl Draft {
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Loads the pack with the unsaved texts, and finds the faults that `ecotone check` finds in them.
    pub fn check(&self) -> Checked {
        let loaded = Pack::from_unsaved(&self.path, self.overlay.clone());
        let diagnostics = match &loaded {
            Ok(pack) => {
                let of_scenarios = match pack.scenarios() {
                    Ok(all) => all.iter().flat_map(|it| it.warnings().to_vec()).collect(),
                    Err(error) => error.diagnostics().to_vec(),
                };
                [pack.warnings(), &of_scenarios].concat()
            }
            Err(error) => error.diagnostics().to_vec(),
        };
        let (mut by_file, mut faults) = (BTreeMap::new(), Vec::new());
        for diagnostic in &diagnostics {
            let file = diagnostic.file();
            let addresses =
                by_file.entry(file).or_insert_with(|| self.addresses(file, &diagnostics));
            let fault = Fault {
                at: addresses.get(&(diagnostic.line(), diagnostic.column())).cloned(),
                is_error: diagnostic.is_error(),
                message: diagnostic.message().into(),
                help: diagnostic.help().into(),
                file: self.short_name(diagnostic.file()),
                line: diagnostic.line(),
            };
            if !faults.contains(&fault) {
                faults.push(fault);
            }
        }
        Checked { revision: self.revision, pack: loaded.ok(), faults }
    }

    fn short_name(&self, file: &str) -> String {
        let is_file = self.model.own.iter().any(|(path, _)| *path == self.path);
        let folder = self.path.parent().filter(|_| is_file).unwrap_or(&self.path);
        Path::new(file).strip_prefix(folder).map_or(file.into(), |it| it.display().to_string())
    }

    fn text(&self, file: &str) -> Option<&str> {
        let own = self.model.own.iter().map(|(path, it)| (path.display().to_string(), &it.text));
        let used = self.model.outline.used.iter().map(|it| (it.name.clone(), &it.text));
        own.chain(used).find(|(name, _)| printable(name) == file).map(|(_, text)| &**text)
    }

    /// For the line and column of each fault in a file: the outermost value whose key is there, or
    /// else the innermost that reaches over it.
    fn addresses(&self, file: &str, faults: &[Diagnostic]) -> BTreeMap<(usize, usize), Address> {
        let text = self.text(file).unwrap_or_default();
        let starts: Vec<_> =
            [0].into_iter().chain(text.match_indices('\n').map(|it| it.0 + 1)).collect();
        let locate = |fault: &Diagnostic| {
            let (line, column) = (fault.line(), fault.column());
            let start = starts.get(line.checked_sub(1)?)?;
            let (offset, _) = text[*start..].char_indices().nth(column.checked_sub(1)?)?;
            Some((start + offset, (line, column)))
        };
        let by_byte: BTreeMap<_, _> =
            faults.iter().filter(|it| it.file() == file).filter_map(locate).collect();
        let (mut by_key, mut by_value) = (BTreeMap::new(), BTreeMap::new());
        walk_file(&self.model, &parse_text(text).0, Scope::Everything, &mut |spot| {
            let (key, value) = (spot.node.key, spot.node.place);
            if let Some(&position) = by_byte.get(&key.start).filter(|_| key != value) {
                by_key.entry(position).or_insert_with(|| spot.at.clone());
            }
            by_value
                .extend(by_byte.range(value.start..value.end).map(|it| (*it.1, spot.at.clone())));
        });
        by_value.extend(by_key);
        by_value
    }
}
