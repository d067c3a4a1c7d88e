//! The primitives in every turn, each known by the corners of the voxel that it keeps.

use std::sync::LazyLock;

use crate::cube::{self, AXIS_BITS, Side};
use crate::vector::Point;

pub(super) const BLOCK: u8 = 0xff;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Primitive {
    Block,
    Slope,
    InnerCorner,
    OuterCorner,
}

impl Primitive {
    /// The corners that it keeps before it is turned, and those of its slanted face.
    fn unturned(self) -> (u8, &'static [usize]) {
        match self {
            Self::Block => (BLOCK, &[]),
            Self::Slope => (0b0101_1111, &[4, 6, 3, 1]),
            Self::InnerCorner => (0b0111_1111, &[5, 6, 3]),
            Self::OuterCorner => (0b0001_0111, &[2, 1, 4]),
        }
    }
}

pub(super) struct Piece {
    pub primitive: Primitive,
    pub turn: Turn,
    /// Its face that is in no side of the voxel. A block has none.
    pub slant: Vec<Point>,
}

/// The piece that has just these corners, if there is one.
#[inline]
pub(super) fn piece(corners: u8) -> Option<&'static Piece> {
    PIECES[usize::from(corners)].as_ref()
}

static PIECES: LazyLock<[Option<Piece>; 256]> = LazyLock::new(|| {
    use Primitive::*;
    let mut pieces = [const { None }; 256];
    for turn in Turn::upright_first() {
        for primitive in [Block, Slope, InnerCorner, OuterCorner] {
            let (corners, slant) = primitive.unturned();
            let slant = slant.iter().map(|&corner| turn.point(cube::point(corner))).collect();
            let place = usize::from(turn.corner_set(corners));
            pieces[place].get_or_insert(Piece { primitive, turn, slant });
        }
    }
    pieces
});

/// For a whole side and one corner over it, that side and the outer corner that stands on it.
/// Such corners and inner ones together make one straight bank along a diagonal.
pub(super) fn peak_on_a_side(corners: u8) -> Option<(Side, u8)> {
    let is_base = |side: &Side| corners.count_ones() == 5 && side.corner_set() & !corners == 0;
    let base = Side::ALL.into_iter().find(is_base)?;
    let peak = (corners & !base.corner_set()).trailing_zeros();
    Some((base, corners & !(1 << (peak ^ 7))))
}

/// The corners of what a piece covers of a side: all four, three for a half, or none.
#[inline]
pub(super) fn cover(corners: u8, side: Side) -> u8 {
    let on_side = corners & side.corner_set();
    let missing = side.corner_set() & !corners;
    if missing & missing.wrapping_sub(1) == 0 { on_side } else { 0 }
}

/// One of the 24 rotations of a cube: the sides that end up facing along x, y and z.
#[derive(Clone, Copy)]
pub(super) struct Turn([Side; 3]);

impl Turn {
    /// No turn comes first, and then those that leave a model standing.
    fn upright_first() -> Vec<Self> {
        let mut turns = Vec::new();
        for (x, y) in Side::ALL.into_iter().flat_map(|x| Side::ALL.map(|y| (x, y))) {
            if x.axis != y.axis {
                let in_order = (x.axis + 1) % 3 == y.axis;
                let z = Side { axis: 3 - x.axis - y.axis, high: in_order == (x.high == y.high) };
                turns.push(Self([x, y, z]));
            }
        }
        turns.sort_by_key(|Self([x, y, _])| (y.axis != 1, !y.high, y.axis, x.axis, !x.high));
        turns
    }

    pub fn direction(self, direction: Point) -> Point {
        self.0.map(|from| if from.high { direction[from.axis] } else { -direction[from.axis] })
    }

    /// Turns a point of the unit cube about its centre.
    pub fn point(self, point: Point) -> Point {
        self.0.map(|from| if from.high { point[from.axis] } else { 1.0 - point[from.axis] })
    }

    /// The side that ends up as this one.
    pub fn source(self, side: Side) -> Side {
        if side.high { self.0[side.axis] } else { self.0[side.axis].opposite() }
    }

    fn corner_set(self, corners: u8) -> u8 {
        let turned = |corner| {
            let point = self.point(cube::point(corner));
            1 << (0..3).map(|axis| point[axis] as usize * AXIS_BITS[axis]).sum::<usize>()
        };
        (0..8)
            .filter(|corner| corners >> corner & 1 == 1)
            .fold(0, |set, corner| set | turned(corner))
    }
}
