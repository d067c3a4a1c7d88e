//! Places in a chunk's frame, packed for lists.

/// A voxel of the frame and a small number, as the bytes x, y, z and that number.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark(pub u32);

impl Mark {
    #[inline(always)]
    pub const fn new([x, y, z]: [usize; 3], number: usize) -> Self {
        Self((x | y << 8 | z << 16 | number << 24) as u32)
    }

    #[inline(always)]
    pub fn place(self) -> [usize; 3] {
        let bits = self.0 as usize;
        [bits & 0xff, bits >> 8 & 0xff, bits >> 16 & 0xff]
    }

    #[inline(always)]
    pub fn without_number(self) -> Self {
        Self(self.0 & 0xff_ffff)
    }

    #[inline(always)]
    pub fn number(self) -> usize {
        (self.0 >> 24) as usize
    }
}
