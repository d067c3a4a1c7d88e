//! Giving a value.

use super::inside::{Change, apply};
use crate::error::Result;
use crate::model::Groups;
use crate::schema::Kind;
use crate::text::Slot;
use crate::value::{kind_under, lengthen, plain, short_field, table_of, tidy};
use crate::{Address, Document, Error, Origin, Table, Value};

impl Document {
    /// Makes a value hold, for this row alone. It may be in a long or a short form, and unsound.
    ///
    /// A table replaces all that is in force, but an empty one only makes a group or a record
    /// present. Text for a group names a row. A short form sets just the field that it stands for.
    pub fn set(&mut self, at: &Address, value: Value) -> Result {
        let kind = self.check_place(at, &value)?;
        self.together(&format!("Set {at}"), |document| match value {
            Value::Table(table)
                if table.is_empty() && matches!(kind, Kind::Group(_) | Kind::Record(_)) =>
            {
                document.make_present(at)
            }
            _ => document.assign(at, &kind, value),
        })
    }

    /// Adds an item at the end of a list, or a name to weights.
    pub fn push(&mut self, list: &Address, item: Value) -> Result {
        let kind = self.check_place(list, &item)?;
        self.together(&format!("Add to {list}"), |document| {
            let length = document.written_items(list);
            match (kind.in_place(), length, item.as_str()) {
                (Kind::List { of, .. }, Some(length), _) => {
                    let item = tidy(document.model(), of, item);
                    let slots = (0..length).map(Slot::Kept).chain([Slot::New(item)]);
                    document.relist(list, slots.collect())
                }
                (Kind::List { .. } | Kind::Free, ..) => {
                    let mut items = match document.get(list).value {
                        Some(Value::Array(items)) => items,
                        _ => Vec::new(),
                    };
                    items.push(item);
                    document.assign(list, &kind, items.into())
                }
                (Kind::Weighted { .. }, _, Some(name)) => {
                    let before = document.get(&list.key(name)).value.and_then(|it| it.as_float());
                    document.assign(
                        &list.key(name),
                        &Kind::WEIGHT,
                        (before.unwrap_or(0.0) + 1.0).into(),
                    )
                }
                _ => Err(Error::at(list, "this is not a list of such items")),
            }
        })
    }

    pub(super) fn assign(&mut self, at: &Address, kind: &Kind, value: Value) -> Result {
        let is_name = value.as_str().is_some_and(|text| self.model().group(kind, text).is_some());
        match (value, short_field(kind).filter(|_| !is_name)) {
            (value, _) if at.inside().is_some() => self.change_inside(at, Change::Set(value)),
            (Value::Table(table), _) if kind.merges() => self.conform(at, kind, table),
            _ if at.steps.is_empty() => Err(Error::at(at, "a row has to be a table of fields")),
            (value, Some(field)) => self.put(&at.key(field.name), value),
            (value, None) => {
                self.stop_unsetting(at)?;
                self.put(at, value)
            }
        }
    }

    fn make_present(&mut self, at: &Address) -> Result {
        self.stop_unsetting(at)?;
        match (self.get(at).value, at.inside()) {
            (Some(Value::Table(_)), _) => Ok(()),
            (_, Some(_)) => self.change_inside(at, Change::Set(Table::new().into())),
            (_, None) => self.put(at, Table::new().into()),
        }
    }

    /// Makes a table that merges have just these entries, writing only those that differ.
    pub(super) fn conform(&mut self, at: &Address, kind: &Kind, wanted: Table) -> Result {
        if self.model().node(at).is_none_or(|node| node.table().is_none()) {
            self.put(at, wanted.clone().into())?;
        }
        for (key, value) in &wanted {
            let (at, kind, model) = (at.key(key), kind_under(kind, key), self.model());
            let tidied = tidy(model, &kind, value.clone());
            let holds = |groups| {
                let now = model.get(&at, groups);
                now.origin != Origin::Default
                    && now.value.is_some_and(|it| tidy(model, &kind, it) == tidied)
            };
            let is_same = holds(Groups::Named) || (value.is_table() && holds(Groups::Spelled));
            if !is_same {
                let is_name = matches!(kind, Kind::Group(_)) && value.is_str();
                self.assign(
                    &at,
                    &kind,
                    if is_name { value.clone() } else { lengthen(&kind, value.clone()) },
                )?;
            }
        }
        let now = self.model().node(at).into_iter().flat_map(|node| node.entries());
        let spare: Vec<_> =
            now.filter(|it| !wanted.contains_key(it.0)).map(|it| at.key(it.0)).collect();
        spare.iter().try_for_each(|at| self.take_away(at))
    }

    /// Makes the own text say this. The way there has to lead through tables, or own lists.
    pub(super) fn put(&mut self, at: &Address, value: Value) -> Result {
        self.claim(at)?;
        if let Some(obstacle) = self.obstacle(at) {
            return self.change_beyond(&obstacle, at, Change::Set(value));
        }
        let (model, kind) = (self.model().clone(), at.kind().unwrap_or(Kind::Free));
        if let (Some(holder), Some(field)) = (at.parent(), at.field())
            && holder.kind().as_ref().and_then(short_field).is_some_and(|it| it.name == field.name)
            && model.written(&holder).is_none()
        {
            return self.put(&holder, table_of(field.name, value));
        }
        let value = tidy(&model, &kind, value);
        match model.written(at) {
            Some(old) => self.reconcile(&model, at, &kind, plain(old), value),
            None => self.write(at, &value),
        }
    }

    /// The place on the way to an address where the own text has a name or a short form.
    pub(super) fn obstacle(&self, at: &Address) -> Option<Address> {
        let is_obstacle = |&steps: &usize| {
            let node = self.model().written(&at.cut(steps));
            at.steps[steps].as_key().is_some() && node.is_some_and(|node| node.table().is_none())
        };
        (0..at.steps.len()).find(is_obstacle).map(|steps| at.cut(steps))
    }

    /// Spells out what stands in the way, with a change made in it.
    pub(super) fn change_beyond(
        &mut self,
        obstacle: &Address,
        at: &Address,
        change: Change,
    ) -> Result {
        let (model, kind) = (self.model(), obstacle.kind().unwrap_or(Kind::Free));
        let written = model.written(obstacle).map(plain);
        let is_name = written
            .as_ref()
            .and_then(Value::as_str)
            .is_some_and(|it| model.group(&kind, it).is_some());
        let long =
            if is_name { self.get(obstacle).value } else { written.map(|it| lengthen(&kind, it)) };
        match apply(obstacle, long, at, change)? {
            // A name hid what is inherited, and fields in its place do not.
            Value::Table(table) if is_name => self.conform(obstacle, &kind, table),
            value => self.put(obstacle, value),
        }
    }
}
