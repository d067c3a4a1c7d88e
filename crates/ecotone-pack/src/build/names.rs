//! From names to ids.

use std::cell::Cell;
use std::collections::BTreeMap;

use ecotone_core::Id;

use crate::asset::Assets;
use crate::catalog::Prop;
use crate::diagnostic::words::grouped;
use crate::diagnostic::{Place, Report};
use crate::limits;
use crate::rows::{Row, Rows};
use crate::schema::{self, Target, land, prop};
use crate::tree::Node;

/// The materials whose ids are fixed, in their order.
pub const OPEN_MATERIALS: [&str; 2] = ["air", "water"];

pub struct Names<'a> {
    pub rows: &'a Rows,
    pub assets: &'a Assets,
    pub report: &'a Report,
    /// The index of each row that is not abstract, by table and name.
    indexes: BTreeMap<&'static str, BTreeMap<&'a str, u16>>,
    pub categories: BTreeMap<&'a str, Vec<Id<Prop>>>,
    /// The concrete descendants of each abstract prop that has any.
    pub families: BTreeMap<&'a str, Vec<Id<Prop>>>,
    links: Cell<usize>,
}

/// A row or a category.
#[derive(Clone, Copy)]
pub struct Match<'n> {
    pub table: &'static str,
    pub name: &'n str,
}

impl<'a> Names<'a> {
    pub fn new(rows: &'a Rows, assets: &'a Assets, report: &'a Report) -> Self {
        let (categories, families) = Default::default();
        let indexes = BTreeMap::new();
        let mut names =
            Self { rows, assets, report, indexes, categories, families, links: Cell::new(0) };
        for table in schema::TABLES {
            let concrete = names.concrete(table.name).into_iter();
            let indexes = concrete.zip(0..=u16::MAX).map(|((name, _), index)| (name, index));
            names.indexes.insert(table.name, indexes.collect());
        }
        for (name, row) in rows.table(prop::TABLE.name) {
            names.enrol(row, names.id(prop::TABLE.name, name));
        }
        names
    }

    /// Adds a prop to its categories and families.
    fn enrol(&mut self, row: &'a Row, id: Option<Id<Prop>>) {
        let items = row.fields.get(prop::CATEGORY.name).map_or(&[][..], Node::items);
        for (item, category) in items.iter().filter_map(|item| Some((item, item.text()?))) {
            if self.categories.len() == limits::ROWS && !self.categories.contains_key(category) {
                let limit = grouped(limits::ROWS);
                let message = format!("there are more than the limit of {limit} categories");
                self.report.error(item.place, message, "remove some categories");
                return self.report.lose_file();
            }
            let members = self.categories.entry(category).or_default();
            members.extend(id.filter(|id| members.last() != Some(id)));
        }
        let ancestors = self.rows.ancestors(prop::TABLE.name, row);
        for ((name, _), id) in ancestors.filter(|it| it.1.is_abstract()).zip(id.iter().cycle()) {
            self.families.entry(name).or_default().push(*id);
        }
    }

    /// The rows that reach the catalog, in the order of their ids.
    pub fn concrete(&self, table: &str) -> Vec<(&'a str, &'a Row)> {
        let rows = self.rows.table(table).iter().map(|(name, row)| (name.as_str(), row));
        let mut rows: Vec<_> = rows.filter(|(_, row)| !row.is_abstract()).collect();
        if table == land::material::TABLE.name {
            rows.sort_by_key(|(name, _)| !OPEN_MATERIALS.contains(name));
        }
        rows
    }

    pub fn id<T>(&self, table: &str, name: &str) -> Option<Id<T>> {
        self.indexes.get(table)?.get(name).copied().map(Id::new)
    }

    /// All that a reference fits. It is sound if that is one thing.
    pub fn matches<'n>(&self, name: &'n str, target: Target) -> Vec<Match<'n>> {
        let exists = |it: &Match| match it.table {
            Target::CATEGORY => self.categories.contains_key(it.name),
            table => self.rows.table(table).contains_key(it.name),
        };
        let plain = target.tables.iter().map(|&table| Match { table, name });
        let plain: Vec<_> = plain.filter(exists).collect();
        if !plain.is_empty() {
            return plain;
        }
        let qualified = target.tables.iter().filter_map(|&table| {
            Some(Match { table, name: name.strip_prefix(table)?.strip_prefix('.')? })
        });
        qualified.filter(exists).collect()
    }

    pub fn find<'n>(&self, name: &'n str, target: Target) -> Option<Match<'n>> {
        let [found] = self.matches(name, target)[..] else { return None };
        Some(found)
    }

    /// The one row that a reference names.
    pub fn one<T>(&self, name: &str, target: Target) -> Option<Id<T>> {
        self.find(name, target).and_then(|found| self.id(found.table, found.name))
    }

    /// The props that a prop, an abstract prop or a category stands for, in order.
    pub fn props(&self, found: Match, place: Place) -> Vec<Id<Prop>> {
        let many = match found.table {
            Target::CATEGORY => self.categories.get(found.name),
            _ => self.families.get(found.name),
        };
        match many {
            Some(many) if self.charge(many.len(), place) => many.clone(),
            Some(_) => Vec::new(),
            None => self.id(found.table, found.name).into_iter().collect(),
        }
    }

    /// Counts links between props against the limit, and says whether they still fit.
    /// Without it, a small file could ask for a link between every two of many thousand props.
    pub fn charge(&self, links: usize, place: Place) -> bool {
        if self.is_exhausted() {
            return false;
        }
        self.links.set(self.links.get() + links);
        if self.is_exhausted() {
            let limit = grouped(limits::LINKS);
            let message =
                format!("the pack has more than the limit of {limit} links between props");
            self.report.error(
                place,
                message,
                "name smaller categories, or name them in fewer props",
            );
        }
        !self.is_exhausted()
    }

    pub fn is_exhausted(&self) -> bool {
        self.links.get() > limits::LINKS
    }
}
