//! The game's own data: the `game` tables of rows.

use std::fmt;

use serde_json::Value;

use crate::{Pack, PropKind};

/// A row's `game` table, or a value in one.
///
/// Each way to read it gives `None` for a value of another sort.
///
/// ```
/// let pack = ecotone::Pack::load_with("meadow", &["prop.fox.game={ loot = { pelts = 2 } }"])?;
/// let pelts = pack.game("prop", "vixen").and_then(|it| it.get("loot")?.get("pelts")?.integer());
/// assert_eq!(pelts, Some(2));
/// # Ok::<(), ecotone::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq)]
pub struct GameValue<'a>(&'a Value);

impl<'a> GameValue<'a> {
    /// A field of a table.
    pub fn get(&self, key: &str) -> Option<Self> {
        self.0.get(key).map(Self)
    }

    /// The fields of a table, by name.
    pub fn fields(&self) -> Option<impl Iterator<Item = (&'a str, Self)> + use<'a>> {
        Some(self.0.as_object()?.iter().map(|(key, value)| (key.as_str(), Self(value))))
    }

    /// The items of a list.
    pub fn items(&self) -> Option<impl Iterator<Item = Self> + use<'a>> {
        Some(self.0.as_array()?.iter().map(Self))
    }

    /// A text, or a date as it is written.
    pub fn text(&self) -> Option<&'a str> {
        self.0.as_str()
    }

    /// Any number, whole or not. One that is not finite reads as NaN.
    pub fn number(&self) -> Option<f64> {
        self.0.as_f64().or(self.0.is_null().then_some(f64::NAN))
    }

    /// A number that is written without a point.
    pub fn integer(&self) -> Option<i64> {
        self.0.as_i64()
    }

    /// `true` or `false`.
    pub fn flag(&self) -> Option<bool> {
        self.0.as_bool()
    }
}

impl fmt::Debug for GameValue<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

impl Pack {
    /// The `game` table of a row of any table, with what the row inherits. `None` where it has
    /// none, is abstract, or does not exist.
    pub fn game(&self, table: &str, row: &str) -> Option<GameValue<'_>> {
        GameValue(&self.game).get(table)?.get(row)
    }
}

impl PropKind<'_> {
    /// Its `game` table in the pack that it comes from, with what it inherits.
    pub fn game<'a>(&self, pack: &'a Pack) -> Option<GameValue<'a>> {
        pack.game("prop", self.name())
    }
}
