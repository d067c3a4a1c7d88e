//! Finds the texts that name something, and what they would say if it had another name.

mod paths;
mod role;
mod walk;

use std::ops::Range;

use ecotone_pack::outline::Map;
pub use paths::path_key;
use role::{Role, role};
pub use walk::{Scope, Spot, walk_file};

use crate::model::{Groups, Model};
use crate::schema::{Kind, pack, scenario};
use crate::{Address, Document, Origin, Step};

pub enum Subject<'a> {
    /// A row or a category.
    Row { table: &'a str, name: &'a str },
    Anchor {
        /// The zone that defines it, and those that inherit from that.
        zones: Vec<&'a str>,
        name: &'a str,
        /// No other zone has one of that name.
        is_unique: bool,
    },
    /// A name that a row of this table is about to take. What means something else by it now has
    /// to say so.
    Newcomer { table: &'a str, name: &'a str },
}

pub struct Mention {
    pub at: Address,
    pub is_key: bool,
    /// Where it is written, if the tables came straight from a text.
    pub bytes: Range<usize>,
    /// What it says with the new name.
    pub text: String,
}

pub struct Search<'a> {
    pub model: &'a Model,
    pub subject: Subject<'a>,
    pub new_name: &'a str,
}

impl<'a> Search<'a> {
    /// For a row or an anchor.
    pub fn new(model: &'a Model, of: &'a Address, new_name: &'a str) -> Self {
        let subject = of.as_anchor().map_or(
            Subject::Row { table: &of.table, name: &of.row },
            |(zone, name)| {
                let has_it = |zone: &&str| {
                    model.node(&Address { row: (*zone).into(), ..of.clone() }).is_some()
                };
                let first = model.lineage("zone", zone).take_while(has_it).last().unwrap_or(zone);
                let zones = model.table("zone").map(|(zone, _)| zone);
                let (zones, others): (Vec<_>, Vec<_>) =
                    zones.partition(|it| model.lineage("zone", it).any(|it| it == first));
                Subject::Anchor { zones, name, is_unique: !others.iter().any(has_it) }
            },
        );
        Self { model, subject, new_name }
    }

    pub fn in_file(&self, tables: &Map) -> Vec<Mention> {
        let mut mentions = Vec::new();
        walk_file(self.model, tables, Scope::WithoutPoints, &mut |spot| {
            mentions.extend(self.mention(&spot))
        });
        mentions
    }

    fn mention(&self, spot: &Spot) -> Option<Mention> {
        let text = self.respell(spot.at, spot.node.text()?, role(spot)?)?;
        let bytes = spot.node.place.start..spot.node.place.end;
        Some(Mention { at: spot.at.clone(), is_key: spot.is_key, bytes, text })
    }

    fn respell(&self, at: &Address, text: &str, role: Role) -> Option<String> {
        let (model, new) = (self.model, self.new_name);
        match (role, &self.subject) {
            (Role::FieldPath, _) => self.respell_path(at.of_row(), text),
            (Role::Set, _) => self.respell_set(text),
            (Role::Reference(target), &Subject::Row { table, name }) => (text.ends_with(name)
                && model.meanings(target, text).contains(&(table, name)))
            .then(|| {
                if text == name {
                    model.spell(target, table, new)
                } else {
                    format!("{table}.{new}")
                }
            }),
            (Role::Reference(target), &Subject::Newcomer { table, name }) if text == name => {
                let [(other, _)] = model.meanings(target, text)[..] else { return None };
                target.tables.contains(&table).then(|| format!("{other}.{name}"))
            }
            (Role::Row(of), &Subject::Row { table, name }) if of == table => {
                let prefix = text.strip_suffix(name)?;
                (model.row_called(table, text)?.0 == name).then(|| format!("{prefix}{new}"))
            }
            (Role::Anchor | Role::Placed, &Subject::Row { table: "zone", name }) => {
                let (zone, rest) = self.split_zone(text)?;
                (zone == name).then(|| format!("{new}.{rest}"))
            }
            (Role::AnchorKey, Subject::Anchor { zones, name, .. }) => {
                (text == *name && zones.contains(&&*at.row)).then(|| new.into())
            }
            (Role::Anchor, Subject::Anchor { zones, name, is_unique }) if text == *name => {
                let is_meant = self.zone_around(at).map_or(*is_unique, |it| zones.contains(&&*it));
                is_meant.then(|| new.into())
            }
            (Role::Anchor, Subject::Anchor { zones, name, .. }) => {
                let (zone, rest) = self.split_zone(text)?;
                (rest == *name && zones.contains(&zone)).then(|| format!("{zone}.{new}"))
            }
            _ => None,
        }
    }

    /// A zone's name may hold a dot too.
    fn split_zone<'t>(&self, text: &'t str) -> Option<(&'t str, &'t str)> {
        let mut splits = text.rmatch_indices('.').map(|(dot, _)| (&text[..dot], &text[dot + 1..]));
        splits.find(|(zone, _)| self.model.has("zone", zone))
    }

    /// The zone in which a part of a scenario takes place, if that is known.
    fn zone_around(&self, at: &Address) -> Option<String> {
        let row =
            self.model.row(&at.table, &at.row).filter(|_| at.table == scenario::TABLE.name)?;
        let text =
            |at: Address| Some(self.model.get(&at, Groups::Named).value?.as_str()?.to_owned());
        let start = || text(Address::header().key(pack::START.name)).filter(|_| !row.is_abstract());
        let zone_of = |at: Address| text(at.key(scenario::ZONE.name));
        zone_of(at.parent()?).or_else(|| zone_of(at.of_row())).or_else(start)
    }

    /// The mentions that are in force.
    pub fn uses(&self) -> Vec<Address> {
        let mut uses = Vec::new();
        for (index, (_, tables)) in self.model.files().enumerate() {
            let is_own = index >= self.model.outline.used.len();
            let holds = |at: &Address| {
                is_own || matches!(self.model.get(at, Groups::Named).origin, Origin::Used(_))
            };
            let mentions = self.in_file(tables).into_iter().map(|mention| mention.at);
            uses.extend(mentions.filter(|at| at.as_anchor().is_none() && holds(at)));
        }
        uses.sort();
        uses.dedup();
        uses
    }
}

impl Document {
    /// Every value that refers to a row or an anchor, where it is written, in order.
    pub fn uses_of(&self, row: &Address) -> Vec<Address> {
        Search::new(self.model(), row, &row.row).uses()
    }
}

/// The step that a part of a `--set` path is, in a value of this kind.
fn step_in(kind: &Kind, key: &str) -> Step {
    match (kind.in_place(), key.parse()) {
        (Kind::List { .. } | Kind::Triple(_) | Kind::Weighted { .. }, Ok(index)) => {
            Step::Index(index)
        }
        _ => Step::Key(key.into()),
    }
}
