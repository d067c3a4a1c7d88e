//! Named rows behind dense, typed ids.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

/// The position of a row in its [`Table`]. It never reaches a hash, a save or the public API.
pub struct Id<T>(u16, PhantomData<fn() -> T>);

impl<T> Id<T> {
    /// The most rows that a table can hold.
    pub const LIMIT: usize = u16::MAX as usize;

    #[inline]
    pub const fn new(index: u16) -> Self {
        Self(index, PhantomData)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

// Derives would ask the same of `T`, which an id does not hold.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<T> Copy for Id<T> {}
impl<T> PartialEq for Id<T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}
impl<T> Eq for Id<T> {}
impl<T> PartialOrd for Id<T> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
impl<T> Ord for Id<T> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}
impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// A set of ids that answers `contains` in constant time and lists them in order.
pub struct IdSet<T> {
    words: Vec<u64>,
    marker: PhantomData<fn() -> T>,
}

impl<T> IdSet<T> {
    pub fn insert(&mut self, id: Id<T>) {
        let word = id.index() / 64;
        if self.words.len() <= word {
            self.words.resize(word + 1, 0);
        }
        self.words[word] |= 1 << (id.index() % 64);
    }

    #[inline]
    pub fn contains(&self, id: Id<T>) -> bool {
        self.words.get(id.index() / 64).is_some_and(|word| word >> (id.index() % 64) & 1 == 1)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Id<T>> + '_ {
        (0..self.words.len() * 64).map(|i| Id::new(i as u16)).filter(|&id| self.contains(id))
    }

    /// The set folded into one word, with bit `index % 64` for each member.
    /// Sets whose summaries share no bit share no id.
    #[inline]
    pub fn summary(&self) -> u64 {
        self.words.iter().fold(0, |all, word| all | word)
    }
}

impl<T> Default for IdSet<T> {
    fn default() -> Self {
        Self { words: Vec::new(), marker: PhantomData }
    }
}
impl<T> Clone for IdSet<T> {
    fn clone(&self) -> Self {
        Self { words: self.words.clone(), marker: PhantomData }
    }
}
impl<T> PartialEq for IdSet<T> {
    fn eq(&self, other: &Self) -> bool {
        self.words == other.words
    }
}
impl<T> fmt::Debug for IdSet<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
impl<T> FromIterator<Id<T>> for IdSet<T> {
    fn from_iter<I: IntoIterator<Item = Id<T>>>(ids: I) -> Self {
        let mut set = Self::default();
        ids.into_iter().for_each(|id| set.insert(id));
        set
    }
}

/// Rows, each with a unique name.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<T> {
    rows: Vec<T>,
    names: Vec<String>,
    by_name: BTreeMap<String, Id<T>>,
    by_former_name: BTreeMap<String, Id<T>>,
}

impl<T> Table<T> {
    /// Adds a row. The caller keeps names unique and the count within [`Id::LIMIT`].
    pub fn push(&mut self, name: impl Into<String>, row: T) -> Id<T> {
        debug_assert!(self.rows.len() < Id::<T>::LIMIT);
        let (id, name) = (Id::new(self.rows.len() as u16), name.into());
        self.by_name.insert(name.clone(), id);
        self.names.push(name);
        self.rows.push(row);
        id
    }

    /// Records a name from the row's `was`.
    pub fn add_former_name(&mut self, id: Id<T>, name: impl Into<String>) {
        self.by_former_name.insert(name.into(), id);
    }

    pub fn find(&self, name: &str) -> Option<Id<T>> {
        self.by_name.get(name).copied()
    }

    /// The row that a save means by this name: the one called so now, or else the one that was.
    pub fn find_saved(&self, name: &str) -> Option<Id<T>> {
        self.find(name).or_else(|| self.by_former_name.get(name).copied())
    }

    #[inline]
    pub fn name(&self, id: Id<T>) -> &str {
        &self.names[id.index()]
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn ids(&self) -> impl Iterator<Item = Id<T>> + use<T> {
        (0..self.rows.len() as u16).map(Id::new)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &T)> {
        self.ids().zip(&self.rows)
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self {
            rows: Vec::new(),
            names: Vec::new(),
            by_name: BTreeMap::new(),
            by_former_name: BTreeMap::new(),
        }
    }
}

impl<T> Index<Id<T>> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, id: Id<T>) -> &T {
        &self.rows[id.index()]
    }
}

impl<T> IndexMut<Id<T>> for Table<T> {
    fn index_mut(&mut self, id: Id<T>) -> &mut T {
        &mut self.rows[id.index()]
    }
}
