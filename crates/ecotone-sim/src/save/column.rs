//! Numbers that are read where they lie. Copying a large zone's columns takes as long as using them.

use std::marker::PhantomData;

use ecotone_core::bytes::{DecodeError, Reader, Scalar};

pub(super) struct Column<'a, T>(&'a [u8], PhantomData<T>);

impl<'a, T: Scalar> Column<'a, T> {
    pub fn read(input: &mut Reader<'a>, count: usize) -> Result<Self, DecodeError> {
        input.raw(count.saturating_mul(T::SIZE)).map(|bytes| Self(bytes, PhantomData))
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> T {
        T::get(&self.0[index * T::SIZE..][..T::SIZE])
    }

    #[inline(always)]
    pub fn triple(&self, index: usize) -> [T; 3] {
        [self.get(3 * index), self.get(3 * index + 1), self.get(3 * index + 2)]
    }
}
