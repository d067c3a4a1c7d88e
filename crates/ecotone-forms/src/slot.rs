//! An address with what the schema says of it.

use ecotone_document::schema::{self, Fallback, Field, Kind};
use ecotone_document::{Address, Step};

use crate::words;

#[derive(Clone)]
pub struct Slot {
    pub at: Address,
    pub kind: Kind,
    /// The field that it is, or that it is an item of. `None` for a row.
    pub field: Option<&'static Field>,
    /// The name of the field or the table that holds that field.
    pub owner: &'static str,
    /// Whether it is an item of a list or an entry of a map.
    pub is_item: bool,
    /// What stands beside it.
    pub title: String,
    /// Its title after those of all that hold it, which makes it unique in its row.
    pub label: String,
}

impl Slot {
    pub fn of(at: &Address) -> Option<Self> {
        let (kind, owner) = match schema::table(&at.table) {
            Some(table) => (Kind::Row(table), table.name),
            None => (at.of_row() == Address::header()).then_some((schema::pack::HEADER, "pack"))?,
        };
        let (title, label) = Default::default();
        let row = Self { at: at.of_row(), kind, field: None, owner, is_item: false, title, label };
        Some(at.steps.iter().fold(row, |slot, step| match step {
            Step::Key(key) => slot.key(key),
            Step::Index(index) => slot.index(*index),
        }))
    }

    pub fn key(&self, key: &str) -> Self {
        let Some(field) = self.kind.field(key) else {
            let kind = self.kind.child(key).copied().unwrap_or(Kind::Free);
            return self.item(self.at.key(key), kind, key.into());
        };
        let (owner, title) = (self.name(), words::field(self.name(), key));
        Self {
            field: Some(field),
            owner,
            is_item: false,
            ..self.item(self.at.key(key), field.kind, title)
        }
    }

    pub fn index(&self, index: usize) -> Self {
        let kind = if let Kind::List { of, .. } = *self.kind.in_place() { *of } else { Kind::Free };
        self.item(self.at.index(index), kind, (index + 1).to_string())
    }

    fn item(&self, at: Address, kind: Kind, title: String) -> Self {
        let label = self.part(&title);
        Self { at, kind, field: self.field, owner: self.owner, is_item: true, title, label }
    }

    /// The label of something inside it.
    pub fn part(&self, title: &str) -> String {
        if self.label.is_empty() { title.into() } else { format!("{} / {title}", self.label) }
    }

    /// The name of its field, or else of its table.
    pub fn name(&self) -> &'static str {
        self.field.map_or(self.owner, |field| field.name)
    }

    pub fn unit(&self) -> &'static str {
        self.field.map_or("", |field| field.unit)
    }

    pub fn fallback(&self) -> Fallback {
        self.field.filter(|_| !self.is_item).map_or(Fallback::Absent, |field| field.default)
    }

    /// Whether it holds fields or records, and so takes more than a line or a plain list.
    pub fn is_section(&self) -> bool {
        match self.kind.in_place() {
            Kind::List { of, .. } => of.merges(),
            kind => kind.merges(),
        }
    }
}
