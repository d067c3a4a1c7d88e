//! Little-endian encoding for the sections of a save, and the name dictionaries that replace ids.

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

/// The rows of a dictionary that was read.
pub struct Dictionary<T>(Vec<Id<T>>);

impl<T> Dictionary<T> {
    #[inline]
    pub fn row(&self, code: u16) -> Result<Id<T>, DecodeError> {
        let row = self.0.get(usize::from(code)).copied();
        row.ok_or_else(|| DecodeError::Invalid("a code is not in its dictionary".into()))
    }
}

/// Reads what a [`Writer`] wrote. It allocates only for bytes that are really there.
#[derive(Clone)]
pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    #[inline]
    pub fn raw(&mut self, length: usize) -> Result<&'a [u8], DecodeError> {
        self.0.split_off(..length).ok_or(DecodeError::Truncated)
    }

    pub fn rest(&mut self) -> &'a [u8] {
        std::mem::take(&mut self.0)
    }

    #[inline]
    pub fn get<T: Scalar>(&mut self) -> Result<T, DecodeError> {
        self.raw(T::SIZE).map(T::get)
    }

    /// Reads how many things follow, each of which takes at least a byte.
    pub fn count(&mut self) -> Result<usize, DecodeError> {
        let count = self.get::<u32>()? as usize;
        if count <= self.0.len() { Ok(count) } else { Err(DecodeError::Truncated) }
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
    pub fn row<T>(&mut self, table: &Table<T>, label: &'static str) -> Result<Id<T>, DecodeError> {
        let name = self.text()?;
        let row = table.find_saved(name);
        row.ok_or_else(|| DecodeError::MissingRow { table: label, name: name.into() })
    }

    pub fn dictionary<T>(
        &mut self,
        table: &Table<T>,
        label: &'static str,
    ) -> Result<Dictionary<T>, DecodeError> {
        (0..self.count()?).map(|_| self.row(table, label)).collect::<Result<_, _>>().map(Dictionary)
    }

    /// Refuses bytes that are left over.
    pub fn finish(self) -> Result<(), DecodeError> {
        DecodeError::unless(self.0.is_empty(), "it has bytes left over")
    }
}
