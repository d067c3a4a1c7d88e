//! Edits. Each public one is a step of undo, and changes nothing if it fails.

mod delete;
mod drop;
mod inside;
mod reconcile;
mod rename;
mod rows;
mod set;
mod unset;

use std::path::Path;
use std::sync::Arc;

use crate::error::Result;
use crate::schema::Kind;
use crate::text::Sheet;
use crate::value::{depth, plain};
use crate::{Address, Document, Error, Step, Table, Value};

/// Well within what a pack may nest.
const DEEPEST: usize = 24;

impl Document {
    /// Changes the text of an own file.
    fn revise(&mut self, file: &Path, edit: impl FnOnce(&Sheet) -> Option<String>) -> Result {
        self.check_editable(file)?;
        let sheet = &self.files[file].sheet;
        let edited = edit(sheet).and_then(|text| sheet.changed_to(&text)).ok_or_else(|| {
            Error::new(format!(
                "{}: this change does not fit what is written there",
                file.display()
            ))
        })?;
        self.replace(file, Arc::new(edited));
        Ok(())
    }

    /// The same, for the file that holds a row. The edit gets the path of the address.
    fn revise_at(
        &mut self,
        at: &Address,
        edit: impl FnOnce(&Sheet, &[Step]) -> Option<String>,
    ) -> Result {
        let file = self.model().home(at).0.clone();
        self.revise(&file, |sheet| edit(sheet, &at.path()))
    }

    fn write(&mut self, at: &Address, value: &Value) -> Result {
        self.revise_at(at, |sheet, path| sheet.write(path, value))
    }

    /// A row stays, even if it was written only by its fields.
    fn erase(&mut self, at: &Address) -> Result {
        if self.model().written(at).is_none() {
            return Ok(());
        }
        let (file, row) = (self.model().home(at).0.clone(), at.of_row().path());
        self.revise(&file, |sheet| sheet.erase(&at.path()))?;
        if !at.steps.is_empty() && self.files[&file].sheet.get(&row).is_none() {
            self.revise(&file, |sheet| sheet.write(&row, &Table::new().into()))?;
        }
        Ok(())
    }

    /// Makes sure that the own text has the row. A patch starts empty, but the engine's rows cannot
    /// be patched, only replaced.
    fn claim(&mut self, at: &Address) -> Result {
        let row = at.of_row();
        if self.model().written(&row).is_some() {
            return Ok(());
        }
        let fields = self.engine_row(&row).unwrap_or_else(|| Table::new().into());
        self.write(&row, &fields)
    }

    fn engine_row(&self, row: &Address) -> Option<Value> {
        let (file, fields) = self.model().beneath(row)?;
        file.pack.is_none().then(|| plain(fields))
    }

    fn check_row(&self, at: &Address) -> Result {
        match at.of_row().kind() {
            None => Err(Error::new(format!("there is no table `{}`", at.table))),
            Some(_) if !self.has_row(at) => {
                Err(Error::new(format!("there is no {} `{}`", at.table, at.row)))
            }
            Some(_) => Ok(()),
        }
    }

    /// The kind of a place that is to get this value.
    fn check_place(&self, at: &Address, value: &Value) -> Result<Kind> {
        self.check_row(at)?;
        check_depth(at, value)?;
        at.kind().ok_or_else(|| Error::at(at, format!("a {} has no such field", at.table)))
    }

    /// What is not understood could be damaged, so its file is left alone.
    fn check_editable(&self, path: &Path) -> Result {
        let (file, name) = (&self.files[path], path.display());
        let cause = match file.sheet.broken_line {
            _ if file.is_garbled() => "it is not UTF-8 or UTF-16 text".into(),
            Some(line) => format!("its line {line} is not valid TOML"),
            None => return Ok(()),
        };
        Err(Error::new(format!("cannot change {name}: {cause}; mend that in a text editor first")))
    }
}

fn check_depth(at: &Address, value: &Value) -> Result {
    match at.steps.len() + depth(value) {
        ..=DEEPEST => Ok(()),
        _ => Err(Error::at(at, format!("this is nested deeper than {DEEPEST} levels"))),
    }
}
