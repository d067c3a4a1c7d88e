//! The types of fields.

use super::{Fallback, Field, TableSchema, row};

#[derive(Clone, Copy)]
pub enum Kind {
    Flag,
    Text,
    /// A name that is made up here, such as a category's.
    Name,
    /// One character of a map.
    Sign,
    Color,
    Number {
        min: f64,
        max: f64,
    },
    Whole {
        min: i64,
        max: i64,
    },
    /// Units a second, which must come to whole millionths a tick.
    Rate {
        most: f64,
    },
    Duration {
        may_be_zero: bool,
    },
    Choice(&'static [&'static str]),
    /// `[x, y, z]`.
    Triple(&'static [Kind; 3]),
    Reference(Target),
    /// A path from the pack file that it is written in.
    File(Format),
    /// Such a path, or else a list.
    FileOr(Format, &'static Kind),
    /// `[a, b]`, `{ min, max }` or one value. An `open` one may leave out an end.
    Range {
        of: &'static Kind,
        open: bool,
    },
    /// A list of names may be one name.
    List {
        of: &'static Kind,
        fewest: usize,
        most: usize,
    },
    /// `"a"`, `["a", "b"]` or `{ a = 3, b = 1 }`. It replaces when inherited, as a list does.
    Weighted {
        target: Target,
        may_be_empty: bool,
    },
    Record(&'static [Field]),
    /// A table whose keys the designer chooses. `label` stands for one in the reference.
    Map {
        label: &'static str,
        key: &'static Kind,
        value: &'static Kind,
        most: usize,
    },
    /// Written in place, or the name of a row of this table.
    Group(&'static TableSchema),
    /// A whole row of this table.
    Row(&'static TableSchema),
    /// A table that may hold anything.
    Free,
}

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    Heightmap,
    Voxels,
    Model,
    Texture,
    /// A prop's model, as `.glb` or `.vox`.
    Figure,
    /// A light's halo.
    Sprite,
}

impl Format {
    /// Whether a pack can do without the file, so that a fault in it is only a warning.
    pub fn is_dispensable(self) -> bool {
        matches!(self, Self::Figure | Self::Sprite)
    }
}

/// What a name may refer to.
#[derive(Clone, Copy)]
pub struct Target {
    /// Tables, and perhaps [`Target::CATEGORY`].
    pub tables: &'static [&'static str],
    /// Whether it stands for many props, so that an abstract prop gives its descendants.
    pub is_set: bool,
}

impl Target {
    /// Not a table, but referred to like one.
    pub const CATEGORY: &'static str = "category";
    pub const PROP: Self = Self::row_of(&["prop"]);
    pub const PROPS: Self = Self { tables: &["prop", Self::CATEGORY], is_set: true };
    pub const FOODS: Self = Self { tables: &["prop", Self::CATEGORY, "resource"], is_set: true };
    pub const RESOURCE: Self = Self::row_of(&["resource"]);
    pub const MATERIAL: Self = Self::row_of(&["material"]);
    pub const BIOME: Self = Self::row_of(&["biome"]);
    pub const ZONE: Self = Self::row_of(&["zone"]);
    pub const FACTION: Self = Self::row_of(&["faction"]);
    pub const DIALOGUE: Self = Self::row_of(&["dialogue"]);
    pub const ITEM: Self = Self { tables: &["weapon", "armor", "gear", "prop"], is_set: false };

    const fn row_of(tables: &'static [&'static str; 1]) -> Self {
        Self { tables, is_set: false }
    }
}

impl Kind {
    pub const SHARE: Self = Self::number(0.0, 1.0);
    pub const DISTANCE: Self = Self::number(0.0, 256.0);
    pub const WEIGHT: Self = Self::number(0.0, 1e6);
    /// A duration that may be zero.
    pub const PAUSE: Self = Self::Duration { may_be_zero: true };
    /// A duration of at least a tick.
    pub const PERIOD: Self = Self::Duration { may_be_zero: false };
    /// Props, categories and the descendants of abstract props.
    pub const PROPS: Self = Self::list(&Self::Reference(Target::PROPS));

    pub const fn number(min: f64, max: f64) -> Self {
        Self::Number { min, max }
    }

    pub const fn whole(min: i64, max: i64) -> Self {
        Self::Whole { min, max }
    }

    pub const fn range(of: &'static Self) -> Self {
        Self::Range { of, open: false }
    }

    pub const fn open_range(of: &'static Self) -> Self {
        Self::Range { of, open: true }
    }

    pub const fn list(of: &'static Self) -> Self {
        Self::List { of, fewest: 0, most: usize::MAX }
    }

    /// Whether it is written as text, so that one alone can stand for a list.
    pub fn is_name(&self) -> bool {
        matches!(self, Self::Text | Self::Name | Self::Choice(_) | Self::Reference(_))
    }

    /// Whether a patch or a child changes it field by field, rather than as a whole.
    pub fn merges(&self) -> bool {
        matches!(
            self,
            Self::Record(_) | Self::Map { .. } | Self::Group(_) | Self::Row(_) | Self::Free
        )
    }

    /// The kind of a value that is written out, rather than taken from a file.
    pub fn in_place(&self) -> &Self {
        if let Self::FileOr(_, kind) = self { kind } else { self }
    }

    /// For a record that starts with a voxel which it needs: that field, which may stand for it.
    pub fn short_form(&self) -> Option<&'static Field> {
        let Self::Record([first, ..]) = *self else { return None };
        (first.name == "at" && first.default == Fallback::Required).then_some(first)
    }

    /// The record or the map inside a group or a row.
    pub fn body(&self) -> &Self {
        match self {
            Self::Group(table) | Self::Row(table) => &table.body,
            _ => self,
        }
    }

    pub fn fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        let own = if let Self::Record(fields) = *self.body() { fields } else { &[] };
        own.iter().chain(if let Self::Row(_) = self { row::FIELDS } else { &[] })
    }

    pub fn field(&self, key: &str) -> Option<&'static Field> {
        self.fields().find(|field| field.name == key)
    }

    /// The kind of the value under a key, in a kind that [merges](Self::merges).
    pub fn child(&self, key: &str) -> Option<&'static Self> {
        self.field(key).map(|field| &field.kind).or(match *self.body() {
            Self::Map { value, .. } => Some(value),
            Self::Free => Some(&Self::Free),
            _ => None,
        })
    }
}
