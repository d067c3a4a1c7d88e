//! Changes to what a file already says.

use std::ops::Range;

use ecotone_pack::outline::key_to_toml;

use super::brackets::{Brackets, Slot};
use super::{Sheet, Splice, insert, render, scan, splice};
use crate::{Step, Value};

/// A value after a `=`, or inside such a value.
struct Written<'a> {
    bytes: Range<usize>,
    /// The steps that are left, since nothing further in is written as one value.
    rest: &'a [Step],
    /// That of its statement, if it is the whole of that.
    indent: Option<&'a str>,
}

impl Sheet {
    /// Follows a path as far as it leads into single values, and leaves at least `spare` steps.
    fn follow<'a>(&'a self, path: &'a [Step], spare: usize) -> Option<Written<'a>> {
        let (pair, rest) = self.along(path).find(|(pair, rest)| {
            let keys = pair.keys();
            keys.len() + spare <= rest.len() && scan::shared(keys, rest) == keys.len()
        })?;
        let indent = Some(scan::indent(&self.text[pair.start..]));
        let mut found =
            Written { bytes: pair.value()?.0, rest: &rest[pair.keys().len()..], indent };
        while found.rest.len() > spare
            && let Some(brackets) = self.brackets(&found)
            && let Some((part, steps)) = brackets.enter(found.rest)
            && steps + spare <= found.rest.len()
        {
            let bytes = found.bytes.start + part.value.start..found.bytes.start + part.value.end;
            found = Written { bytes, rest: &found.rest[steps..], indent: None };
        }
        Some(found)
    }

    fn brackets(&self, written: &Written) -> Option<Brackets<'_>> {
        Brackets::new(&self.text[written.bytes.clone()])
    }

    /// Whether there is one value at a path, rather than dotted keys or headers.
    pub fn is_one_value(&self, path: &[Step]) -> bool {
        self.follow(path, 0).is_some_and(|found| found.rest.is_empty())
    }

    /// Puts a value in place of what is at a path, or adds it. All above it must be tables.
    pub fn write(&self, path: &[Step], value: &Value) -> Option<String> {
        let Some(found) = self.follow(path, 0) else {
            // An `[[item]]` cannot become anything else.
            path.last()?.as_key()?;
            return match self.get(path) {
                Some(_) => self.changed_to(&self.erase(path)?)?.insert(path, value),
                None => self.insert(path, value),
            };
        };
        let old = &self.text[found.bytes.clone()];
        let new = match (found.rest, value, found.indent) {
            ([], Value::String(text), _) => render::retext(old, text),
            ([], _, Some(indent)) => render::on_its_lines(value, indent),
            ([], ..) => render::on_one_line(value),
            (rest, ..) => {
                let table = self.brackets(&found).filter(|_| old.starts_with('{'))?;
                let mut slots = table.besides(rest);
                let keys = slots.iter().map(|slot| match slot {
                    Slot::Kept(index) => &table.parts[*index].keys[..],
                    Slot::New(_) => &[],
                });
                let position = insert::position(&keys.collect::<Vec<_>>(), path, rest);
                let pair = format!("{} = {}", render::dotted(rest), render::on_one_line(value));
                slots.insert(position, Slot::New(pair));
                table.rewrite(&slots, None)
            }
        };
        Some(splice(&self.text, [(found.bytes, new)]))
    }

    /// Takes out a key, and all that is under it.
    pub fn erase(&self, path: &[Step]) -> Option<String> {
        if let Some(found) = self.follow(path, 1) {
            let table = self.brackets(&found)?;
            let new = table.rewrite(&table.besides(found.rest), None);
            return Some(splice(&self.text, [(found.bytes, new)]));
        }
        let pairs = self.pairs_at(path).map(|(pair, _)| pair.start..pair.end());
        let sections = self.under(path).map(|section| self.extent(section));
        Some(splice(&self.text, pairs.chain(sections).map(|bytes| (bytes, String::new()))))
    }

    /// Leaves out items of a list, and adds others.
    pub fn relist(&self, path: &[Step], slots: &[Slot<Value>]) -> Option<String> {
        let Some(found) = self.follow(path, 0) else { return self.relist_sections(path, slots) };
        let adds_record = slots.iter().any(|slot| matches!(slot, Slot::New(Value::Table(_))));
        let slots = slots.iter().map(|slot| match slot {
            Slot::Kept(index) => Slot::Kept(*index),
            Slot::New(item) => Slot::New(render::on_one_line(item)),
        });
        let line_each = found.indent.filter(|_| adds_record);
        let new = self.brackets(&found)?.rewrite(&slots.collect::<Vec<_>>(), line_each);
        Some(splice(&self.text, [(found.bytes, new)]))
    }

    /// `None` if a new item is not a table.
    fn relist_sections(&self, path: &[Step], slots: &[Slot<Value>]) -> Option<String> {
        let mut items = Vec::<Vec<_>>::new();
        for section in self.under(path) {
            let index = section.path.get(path.len())?.as_index()?;
            items.resize_with(items.len().max(index + 1), Vec::new);
            items[index].push(section);
        }
        let (mut splices, mut is_kept) = (Vec::<Splice>::new(), vec![false; items.len()]);
        let mut previous = None;
        for slot in slots {
            match slot {
                Slot::Kept(index) => (is_kept[*index], previous) = (true, items[*index].last()),
                Slot::New(item) => {
                    let first = items.first()?.first()?;
                    let at =
                        previous.map_or_else(|| self.extent(first).start, |it| self.end_of(it));
                    let block = render::section(&first.path, item.as_table()?);
                    splices.push((at..at, format!("\n{block}")));
                }
            }
        }
        let dropped = items.iter().zip(is_kept).filter(|(_, is_kept)| !is_kept).flat_map(|it| it.0);
        splices.extend(dropped.map(|section| (self.extent(section), String::new())));
        Some(splice(&self.text, splices))
    }

    /// Changes the last key of a path, wherever that is spelled out.
    pub fn rename(&self, path: &[Step], name: &str) -> Option<String> {
        let mut keys = Vec::new();
        if let Some(found) = self.follow(path, 1) {
            let (start, depth) = (found.bytes.start, found.rest.len());
            let parts = self.brackets(&found)?.parts.into_iter();
            for part in parts.filter(|part| scan::shared(&part.keys, found.rest) == depth) {
                let bytes = &part.keys[depth - 1].bytes;
                keys.push(start + bytes.start..start + bytes.end);
            }
        } else {
            let depth = path.iter().filter_map(Step::as_key).count();
            keys.extend(self.pairs_at(path).map(|(pair, rest)| pair.key_bytes(rest.len() - 1)));
            keys.extend(
                self.under(path).filter_map(|it| Some(self.header(it)?.key_bytes(depth - 1))),
            );
        }
        Some(splice(&self.text, keys.into_iter().map(|bytes| (bytes, key_to_toml(name)))))
    }

    /// Adds a copy of a row below it, with its comments. `None` unless it is all under headers.
    pub fn copy_row(&self, row: &[Step], name: &str) -> Option<String> {
        if self.follow(row, 0).is_some() || self.pairs_at(row).next().is_some() {
            return None;
        }
        let (mut copy, mut end) = (String::new(), None);
        for section in self.under(row) {
            let header = self.header(section)?;
            let (key, stop) = (header.key_bytes(1), self.end_of(section));
            let (before, after) = (&self.text[header.start..key.start], &self.text[key.end..stop]);
            copy += &format!("\n{before}{}{after}", key_to_toml(name));
            end = Some(stop);
        }
        Some(splice(&self.text, [(end?..end?, copy)]))
    }
}
