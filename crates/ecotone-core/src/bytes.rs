//! Little-endian encoding for the sections of a save, and the name dictionaries that replace ids.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use crate::{Id, IdSet, Table};

/// Why saved bytes cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("it ends too early")]
    Truncated,
    #[error("{0}")]
    Invalid(String),
    #[error("it needs `{table}.{name}`, which the pack does not have")]
    MissingRow { table: &'static str, name: String },
}

impl DecodeError {
    /// `Ok` if the condition holds, and otherwise an error that says what is wrong.
    #[inline]
    pub fn unless(condition: bool, wrong: &str) -> Result<(), Self> {
        if condition { Ok(()) } else { Err(Self::Invalid(wrong.into())) }
    }
}

/// A number with a fixed little-endian form.
pub trait Scalar: Copy {
    const SIZE: usize;
    fn put(self, out: &mut Vec<u8>);
    /// Reads from exactly [`Self::SIZE`] bytes.
    fn get(bytes: &[u8]) -> Self;
}

macro_rules! scalars {
    ($($number:ty),*) => {$(
        impl Scalar for $number {
            const SIZE: usize = size_of::<Self>();

            #[inline]
            fn put(self, out: &mut Vec<u8>) {
                out.extend_from_slice(&self.to_le_bytes());
            }

            #[inline]
            fn get(bytes: &[u8]) -> Self {
                let mut array = [0; size_of::<Self>()];
                array.copy_from_slice(bytes);
                Self::from_le_bytes(array)
            }
        }
    )*};
}
scalars!(u8, i8, u16, i16, u32, i32, u64, i64, i128, f32);

#[derive(Default)]
pub struct Writer(Vec<u8>);

impl Writer {
    #[inline]
    pub fn put<T: Scalar>(&mut self, value: T) {
        value.put(&mut self.0);
    }

    /// Writes how many things follow.
    pub fn count(&mut self, count: usize) {
        self.put(count as u32);
    }

    /// Writes the values back to back. The reader has to know how many there are.
    pub fn column<T: Scalar>(&mut self, values: impl IntoIterator<Item = T>) {
        values.into_iter().for_each(|value| self.put(value));
    }

    pub fn raw(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    pub fn text(&mut self, text: &str) {
        self.count(text.len());
        self.raw(text.as_bytes());
    }

    /// Writes the names of the rows in use, sorted, so that the bytes do not depend on ids
    /// or on rows that are not in use.
    pub fn dictionary<T>(&mut self, table: &Table<T>, used: &IdSet<T>) -> Codes<T> {
        let mut ids: Vec<Id<T>> = used.iter().collect();
        ids.sort_by_key(|&id| table.name(id));
        self.count(ids.len());
        let mut codes = vec![u16::MAX; table.len()];
        for (code, &id) in ids.iter().enumerate() {
            self.text(table.name(id));
            codes[id.index()] = code as u16;
        }
        Codes(codes, std::marker::PhantomData)
    }

    pub fn finish(self) -> Vec<u8> {
        self.0
    }
}

/// The place of each row in a dictionary that was written.
pub struct Codes<T>(Vec<u16>, std::marker::PhantomData<fn() -> T>);

impl<T> Codes<T> {
    #[inline]
    pub fn of(&self, id: Id<T>) -> u16 {
        self.0[id.index()]
    }
}

/// The rows that a save needs and the pack lacks, as `table.row`. Clones share one list.
#[derive(Clone, Default)]
pub struct Gone(Rc<RefCell<BTreeSet<String>>>);

impl Gone {
    pub fn note(&self, table: &str, name: &str) {
        self.0.borrow_mut().insert(format!("{table}.{name}"));
    }

    pub fn names(&self) -> Vec<String> {
        self.0.borrow().iter().cloned().collect()
    }
}

/// The rows of a dictionary that was read. One that is gone counts only when its code is used.
pub struct Dictionary<T> {
    /// Each is a row, or the name of one that is gone.
    rows: Vec<Result<Id<T>, String>>,
    label: &'static str,
    gone: Gone,
}

impl<T> Dictionary<T> {
    /// As [`Reader::row`], for a code.
    #[inline]
    pub fn row(&self, code: u16) -> Result<Id<T>, DecodeError> {
        self.entry(code)?.clone().map_err(|name| {
            // Reading ends here, so this is the last chance to name the others.
            let others = self.rows.iter().filter_map(|row| row.as_ref().err());
            others.for_each(|other| self.gone.note(self.label, other));
            DecodeError::MissingRow { table: self.label, name }
        })
    }

    /// As [`Reader::kept_row`], for a code.
    #[inline]
    pub fn kept_row(&self, code: u16) -> Result<Option<Id<T>>, DecodeError> {
        let row = self.entry(code)?.as_ref();
        Ok(row.inspect_err(|name| self.gone.note(self.label, name)).ok().copied())
    }

    #[inline]
    fn entry(&self, code: u16) -> Result<&Result<Id<T>, String>, DecodeError> {
        let entry = self.rows.get(usize::from(code));
        entry.ok_or_else(|| DecodeError::Invalid("a code is not in its dictionary".into()))
    }
}

/// Reads what a [`Writer`] wrote. It allocates only for bytes that are really there.
#[derive(Clone)]
pub struct Reader<'a> {
    bytes: &'a [u8],
    gone: Option<Gone>,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, gone: None }
    }

    /// A reader that lists the rows which it does not find.
    pub fn noting(bytes: &'a [u8], gone: &Gone) -> Self {
        Self { bytes, gone: Some(gone.clone()) }
    }

    #[inline]
    pub fn raw(&mut self, length: usize) -> Result<&'a [u8], DecodeError> {
        self.bytes.split_off(..length).ok_or(DecodeError::Truncated)
    }

    pub fn rest(&mut self) -> &'a [u8] {
        std::mem::take(&mut self.bytes)
    }

    #[inline]
    pub fn get<T: Scalar>(&mut self) -> Result<T, DecodeError> {
        self.raw(T::SIZE).map(T::get)
    }

    /// Reads how many things follow, each of which takes at least a byte.
    #[inline]
    pub fn count(&mut self) -> Result<usize, DecodeError> {
        let count = self.get::<u32>()? as usize;
        if count <= self.bytes.len() { Ok(count) } else { Err(DecodeError::Truncated) }
    }

    pub fn column<T: Scalar>(&mut self, count: usize) -> Result<Vec<T>, DecodeError> {
        let bytes = self.raw(count.saturating_mul(T::SIZE))?;
        Ok(bytes.chunks_exact(T::SIZE).map(T::get).collect())
    }

    pub fn text(&mut self) -> Result<&'a str, DecodeError> {
        let length = self.count()?;
        str::from_utf8(self.raw(length)?)
            .map_err(|_| DecodeError::Invalid("a name is not UTF-8".into()))
    }

    /// Reads a name and finds its row, also by a former name. `label` is the table's name.
    ///
    /// A row that is gone ends the reading of a section. Where the rest of it can do without the
    /// row, use [`Reader::kept_row`].
    pub fn row<T>(&mut self, table: &Table<T>, label: &'static str) -> Result<Id<T>, DecodeError> {
        let name = self.clone().text()?;
        let row = self.kept_row(table, label)?;
        row.ok_or_else(|| DecodeError::MissingRow { table: label, name: name.into() })
    }

    /// As [`Reader::row`], but a row that is gone is listed and read as `None`.
    pub fn kept_row<T>(
        &mut self,
        table: &Table<T>,
        label: &'static str,
    ) -> Result<Option<Id<T>>, DecodeError> {
        let name = self.text()?;
        let row = table.find_saved(name);
        if let (None, Some(gone)) = (row, &self.gone) {
            gone.note(label, name);
        }
        Ok(row)
    }

    pub fn dictionary<T>(
        &mut self,
        table: &Table<T>,
        label: &'static str,
    ) -> Result<Dictionary<T>, DecodeError> {
        let count = self.count()?;
        DecodeError::unless(count <= Id::<T>::LIMIT, "a dictionary is too long")?;
        let find = |name: &str| table.find_saved(name).ok_or_else(|| name.into());
        let rows = (0..count).map(|_| self.text().map(find)).collect::<Result<_, _>>()?;
        Ok(Dictionary { rows, label, gone: self.gone.clone().unwrap_or_default() })
    }

    /// Refuses bytes that are left over.
    pub fn finish(self) -> Result<(), DecodeError> {
        DecodeError::unless(self.bytes.is_empty(), "it has bytes left over")
    }
}
