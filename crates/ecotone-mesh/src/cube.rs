//! The corners and sides of a cube.
//!
//! A corner is a number with a bit for each axis, and a set of corners is a byte. The bit for y is
//! the lowest, so two neighbouring bits of a column's word are two neighbouring corners.

use crate::vector::Point;

/// A corner's bit for x, y and z.
pub(crate) const AXIS_BITS: [usize; 3] = [2, 1, 4];

#[inline]
pub(crate) fn offset(corner: usize) -> [usize; 3] {
    [corner >> 1 & 1, corner & 1, corner >> 2 & 1]
}

#[inline]
pub(crate) fn point(corner: usize) -> Point {
    let [x, y, z] = offset(corner);
    [x as f32, y as f32, z as f32]
}

/// The set of corners at bits `y` and `y + 1` of four columns, which run along x and then z.
#[inline(always)]
pub(crate) fn corners_at([a, b, c, d]: [u64; 4], y: usize) -> u8 {
    (a >> y & 3 | (b >> y & 3) << 2 | (c >> y & 3) << 4 | (d >> y & 3) << 6) as u8
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Side {
    pub axis: usize,
    /// Whether it faces along the axis, not against it.
    pub high: bool,
}

impl Side {
    pub const TOP: Self = Self { axis: 1, high: true };

    pub const ALL: [Self; 6] = {
        let (mut all, mut i) = ([Self { axis: 0, high: false }; 6], 0);
        while i < 6 {
            all[i] = Self { axis: i / 2, high: i % 2 == 1 };
            i += 1;
        }
        all
    };

    #[inline]
    pub fn index(self) -> usize {
        self.axis * 2 + usize::from(self.high)
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self { high: !self.high, ..self }
    }

    /// Anticlockwise, seen from outside.
    #[inline]
    pub fn corners(self) -> [usize; 4] {
        let bit = |turn: usize| AXIS_BITS[(self.axis + turn) % 3];
        let (out, u, v) = (bit(0), bit(1), bit(2));
        if self.high { [out, out | u, out | u | v, out | v] } else { [0, v, u | v, u] }
    }

    /// This side of the box between a lowest and a highest corner.
    pub fn of_box(self, ends: [Point; 2]) -> [Point; 4] {
        self.corners().map(|corner| [0, 1, 2].map(|axis| ends[offset(corner)[axis]][axis]))
    }

    #[inline]
    pub fn corner_set(self) -> u8 {
        [0x33, 0xcc, 0x55, 0xaa, 0x0f, 0xf0][self.index()]
    }

    /// Corners on this side, as the cube beyond it numbers them.
    #[inline]
    pub fn across(self, corners: u8) -> u8 {
        let shift = AXIS_BITS[self.axis];
        if self.high { corners >> shift } else { corners << shift }
    }
}
