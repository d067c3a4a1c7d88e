//! Taking a value back, or away.

use super::inside::Change;
use crate::error::Result;
use crate::schema::Kind;
use crate::text::Slot;
use crate::value::{plain, short_field, tidy};
use crate::{Address, Document, Error, Origin, Step, Value};

impl Document {
    /// Drops the own value, so that the inherited or the default one holds. For a row of a used
    /// pack, it drops the whole patch.
    pub fn reset(&mut self, at: &Address) -> Result {
        self.check_row(at)?;
        self.together(&format!("Reset {at}"), |document| document.take_back(at))
    }

    /// Whether the own text gives this value or removes it, and it is not an item of a list.
    pub fn can_reset(&self, at: &Address) -> bool {
        let is_own = self.get(at).origin == Origin::Own && !is_item(at);
        is_own || self.unset_items(at).iter().any(|it| it.1.starts_with(at))
    }

    /// Takes out an item of a list, an entry of a map, or a field, also an inherited one.
    pub fn remove(&mut self, at: &Address) -> Result {
        self.check_row(at)?;
        if at.steps.is_empty() {
            return self.delete(at);
        }
        self.together(&format!("Remove {at}"), |document| document.take_away(at))
    }

    /// Takes out many items of a list at once.
    pub fn remove_items(&mut self, list: &Address, indexes: &[usize]) -> Result {
        self.check_row(list)?;
        let length = self.count(list);
        let mut is_kept = vec![true; length];
        for &index in indexes {
            *is_kept
                .get_mut(index)
                .ok_or_else(|| Error::at(&list.index(index), "the list has no such item"))? = false;
        }
        let kind = list.kind().unwrap_or(Kind::Free);
        if !matches!(kind.in_place(), Kind::List { .. } | Kind::Free) {
            return Err(Error::at(list, "this is not a list"));
        }
        self.together(&format!("Remove from {list}"), |document| {
            let kept = (0..length).filter(|&index| is_kept[index]);
            match document.written_items(list) {
                _ if indexes.is_empty() => Ok(()),
                Some(_) => document.relist(list, kept.map(Slot::Kept).collect()),
                None => {
                    let Some(Value::Array(items)) = document.get(list).value else { return Ok(()) };
                    document.assign(
                        list,
                        &kind,
                        Value::Array(kept.map(|it| items[it].clone()).collect()),
                    )
                }
            }
        })
    }

    pub(super) fn take_away(&mut self, at: &Address) -> Result {
        if let (Some(&Step::Index(index)), Some(list)) = (at.steps.last(), at.parent()) {
            return self.remove_items(&list, &[index]);
        }
        if at.inside().is_some() {
            return self.change_inside(at, Change::Remove);
        }
        if self.model().node(at).is_none() {
            return Ok(());
        }
        if self.engine_row(at).is_some() {
            self.claim(at)?;
        }
        match self.obstacle(at) {
            Some(obstacle) => self.change_beyond(&obstacle, at, Change::Remove)?,
            None => self.erase(at)?,
        }
        if self.model().node(at).is_some() && !at.is_header() {
            self.start_unsetting(at)?;
            if self.model().node(at).is_some() {
                let cause =
                    "this is inherited and has an unknown name; remove it where it is written";
                return Err(Error::at(at, cause));
            }
        }
        self.tidy_above(at)
    }

    pub(super) fn take_back(&mut self, at: &Address) -> Result {
        let Some(holder) = at.parent() else {
            return match self.model().beneath(at) {
                Some(_) => self.erase(at),
                None => {
                    Err(Error::at(at, "this is the pack's own, so nothing would be left of it"))
                }
            };
        };
        if let Some(whole) = at.inside() {
            return match holder.kind().as_ref().map(Kind::in_place) {
                Some(Kind::Range { .. } | Kind::Triple(_) | Kind::Weighted { .. }) => {
                    self.take_back(&holder)
                }
                _ if is_item(at) => Err(Error::at(
                    at,
                    "an item has nothing to fall back on; remove it, or reset its list",
                )),
                _ if self.get(&whole).origin == Origin::Own => {
                    self.change_inside(at, Change::Remove)
                }
                _ => Ok(()),
            };
        }
        self.stop_unsetting_within(at)?;
        let engine = self.engine_row(at).filter(|_| self.model().written(&at.of_row()).is_some());
        let engine = engine.and_then(|row| {
            at.steps.iter().try_fold(row, |it, step| it.get(step.as_key()?).cloned())
        });
        match (engine, self.obstacle(at)) {
            (Some(value), _) => self.put(at, value)?,
            (None, Some(short)) if self.get(at).origin == Origin::Own => self.erase(&short)?,
            (None, _) => self.erase(at)?,
        }
        self.tidy_above(at)
    }

    /// Takes out what has become needless around a value that is gone.
    pub(super) fn tidy_above(&mut self, at: &Address) -> Result {
        for holder in (1..at.steps.len()).rev().map(|steps| at.cut(steps)) {
            let (model, kind) = (self.model().clone(), holder.kind().unwrap_or(Kind::Free));
            let Some(node) = model.written(&holder) else { continue };
            match node.table().map(|entries| entries.len()) {
                // An empty table stays only if nothing else makes it present.
                Some(0) => {
                    _ = self.together("", |document| {
                        document.erase(&holder)?;
                        document.model().node(&holder).map(drop).ok_or_else(|| Error::new("needed"))
                    })
                }
                Some(1)
                    if short_field(&kind).is_some()
                        && model.home(at).1.is_one_value(&holder.path()) =>
                {
                    let short = tidy(&model, &kind, plain(node));
                    if !short.is_table() {
                        self.write(&holder, &short)?;
                    }
                }
                _ => {}
            }
        }
        let (row, model) = (at.of_row(), self.model());
        let needless = self.engine_row(&row).unwrap_or(Value::Table(Default::default()));
        let is_patch = row.is_header() || model.beneath(&row).is_some();
        if is_patch && model.written(&row).is_some_and(|it| plain(it) == needless) {
            self.erase(&row)?;
        }
        Ok(())
    }
}

fn is_item(at: &Address) -> bool {
    let is_in_point = matches!(at.parent().and_then(|it| it.kind()), Some(Kind::Triple(_)));
    at.steps.last().and_then(Step::as_index).is_some() && !is_in_point
}
