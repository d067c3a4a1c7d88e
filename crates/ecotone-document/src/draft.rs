//! The full check of the texts as they stand.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ecotone::{Diagnostic, Pack};
use ecotone_pack::outline::{Map, parse_text};
use ecotone_pack::printable;

use crate::mention::walk_file;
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
        let (mut parsed, mut faults) = (BTreeMap::new(), Vec::new());
        for diagnostic in &diagnostics {
            let file =
                parsed.entry(diagnostic.file()).or_insert_with(|| self.parse(diagnostic.file()));
            let fault = Fault {
                at: file.as_ref().and_then(|(text, tables)| self.address(diagnostic, text, tables)),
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

    fn parse(&self, file: &str) -> Option<(&str, Map)> {
        let own = self.model.own.iter().map(|(path, it)| (path.display().to_string(), &it.text));
        let used = self.model.outline.used.iter().map(|it| (it.name.clone(), &it.text));
        let (_, text) = own.chain(used).find(|(name, _)| printable(name) == file)?;
        Some((text, parse_text(text).0))
    }

    /// The outermost value whose key is at fault, or else the innermost that holds the fault.
    fn address(&self, fault: &Diagnostic, text: &str, tables: &Map) -> Option<Address> {
        let line_start: usize =
            text.split_inclusive('\n').take(fault.line().checked_sub(1)?).map(str::len).sum();
        let byte =
            line_start + text[line_start..].char_indices().nth(fault.column().checked_sub(1)?)?.0;
        let (mut by_key, mut by_value) = (None, None);
        walk_file(&self.model, tables, &mut |spot| {
            let (key, value) = (spot.node.key, spot.node.place);
            if key != value && key.start == byte {
                by_key.get_or_insert_with(|| spot.at.clone());
            } else if (value.start..value.end).contains(&byte) {
                by_value = Some(spot.at.clone());
            }
        });
        by_key.or(by_value)
    }
}
