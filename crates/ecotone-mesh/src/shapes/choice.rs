//! Picks a piece for each voxel from its neighbours.
//!
//! A corner stays where two by two solid voxels lie on any side of it, as on a floor, a wall or a
//! ceiling, and goes where it juts out. A voxel becomes the piece with just the corners that stay,
//! so neighbours fit. Where no piece has them, as in a thin post, it is a block.

use ecotone_core::{Id, Voxel};
use ecotone_pack::catalog::Material;

use super::pieces::{self, BLOCK};
use crate::columns::{self, Columns, Frame, SIDE};
use crate::cube::{self, Side};
use crate::{Looks, Style};

/// A voxel of the frame.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub column: usize,
    pub y: usize,
}

impl Place {
    #[inline]
    pub fn beyond(self, side: Side) -> Self {
        let (columns, levels) = [(1, 0), (0, 1), (SIDE, 0)][side.axis];
        if side.high {
            Self { column: self.column + columns, y: self.y + levels }
        } else {
            Self { column: self.column - columns, y: self.y - levels }
        }
    }

    #[inline]
    pub fn is_in(self, columns: &Columns) -> bool {
        columns[self.column] >> self.y & 1 == 1
    }

    #[inline]
    fn index(self) -> usize {
        self.column * SIDE + self.y
    }
}

/// What is chosen for the voxels of a chunk and those that touch them.
pub(super) struct Choice<'a> {
    pub material_at: &'a dyn Fn(Voxel) -> Id<Material>,
    pub looks: &'a Looks,
    pub frame: &'a Frame,
    pub solid: &'a Columns,
    /// Voxels that are cut or `exposed`.
    pub shaped: Columns,
    /// Voxels in another style that have an open neighbour.
    pub marched: Columns,
    /// Those, and all that touch them even at a corner. None is cut.
    pub seam: Columns,
    /// Voxels in the shapes style that have an open neighbour.
    exposed: Columns,
    /// The corners that each voxel has lost.
    lost: Vec<u8>,
}

impl<'a> Choice<'a> {
    /// `None` where nothing in the shapes style shows.
    pub fn new(
        material_at: &'a dyn Fn(Voxel) -> Id<Material>,
        looks: &'a Looks,
        frame: &'a Frame,
        solid: &'a Columns,
    ) -> Option<Self> {
        let (mut shaped, mut marched) = ([0; _], [0; _]);
        let open = solid.map(|word| !word);
        for Place { column, y } in places(3, |column| solid[column] & beside(&open, column)) {
            let is_shapes =
                !looks.any_marched || looks.is_shapes(material_at(frame.voxel(column, y)));
            (if is_shapes { &mut shaped } else { &mut marched })[column] |= 1 << y;
        }
        shaped.iter().any(|&word| word != 0).then(|| {
            let (seam, lost) = (grown(&marched), vec![0; SIDE * SIDE * SIDE]);
            let mut choice = Self {
                material_at,
                looks,
                frame,
                solid,
                shaped,
                marched,
                seam,
                exposed: shaped,
                lost,
            };
            choice.cut();
            choice
        })
    }

    /// A buried voxel that a cut lays bare looks like the voxel that was cut, or else the layer
    /// under grass would speckle every bank.
    pub fn material(&self, place: Place) -> Id<Material> {
        let own = self.own_material(place);
        if self.is_exposed(place) || self.stays_blocky(own) {
            return own;
        }
        let lays_bare = |&side: &Side| {
            let beyond = place.beyond(side);
            self.is_cut_on(beyond, side.opposite()) && self.is_exposed(beyond)
        };
        let side = [Side::TOP].into_iter().chain(Side::ALL).find(lays_bare);
        side.map_or(own, |side| self.own_material(place.beyond(side)))
    }

    #[inline]
    fn is_exposed(&self, place: Place) -> bool {
        place.is_in(&self.exposed)
    }

    #[inline]
    fn is_cut_on(&self, place: Place, side: Side) -> bool {
        self.lost[place.index()] & side.corner_set() != 0
    }

    #[inline]
    fn own_material(&self, place: Place) -> Id<Material> {
        (self.material_at)(self.frame.voxel(place.column, place.y))
    }

    /// The corners that a solid voxel keeps.
    #[inline]
    pub fn corners(&self, place: Place) -> u8 {
        !self.lost[place.index()]
    }

    /// Cuts first where that opens on the air, and then where it opens on one of those cuts.
    /// Any other cut would be a hollow that nobody sees.
    fn cut(&mut self) {
        let kept = kept_corners(&carried_outside(self.solid, self.frame));
        let jutting = |column: usize| {
            let whole = columns::square(&kept, column).into_iter().fold(!0, |all, word| all & word);
            self.solid[column] & !self.seam[column] & !(whole & whole >> 1)
        };
        let cuts = places(2, jutting)
            .filter_map(|place| Some((place, fitting_piece(&kept, place)?)))
            .filter(|&(place, _)| !self.stays_blocky(self.own_material(place)));
        let (outer, mut inner): (Vec<_>, Vec<_>) = cuts.partition(|&(place, corners)| {
            sides_cut(corners).any(|side| !place.beyond(side).is_in(self.solid))
        });
        self.apply(&outer);
        inner.retain(|&(place, corners)| {
            sides_cut(corners).any(|side| self.is_cut_on(place.beyond(side), side.opposite()))
        });
        self.apply(&inner);
    }

    fn stays_blocky(&self, material: Id<Material>) -> bool {
        let look = &self.looks[material];
        look.blocky && look.style == Style::Shapes
    }

    fn apply(&mut self, cuts: &[(Place, u8)]) {
        for &(place, corners) in cuts {
            self.lost[place.index()] = BLOCK - corners;
            self.shaped[place.column] |= 1 << place.y;
        }
    }
}

/// The corners of the piece that fits the corners that stay, if one does.
fn fitting_piece(kept: &Columns, place: Place) -> Option<u8> {
    let at = |place: Place| cube::corners_at(columns::square(kept, place.column), place.y);
    match pieces::peak_on_a_side(at(place)) {
        // Two that stood on each other would cover different halves of their base.
        Some((base, corners)) => (at(place.beyond(base)).count_ones() != 5).then_some(corners),
        None => pieces::piece(at(place)).map(|_| at(place)),
    }
}

fn sides_cut(corners: u8) -> impl Iterator<Item = Side> {
    Side::ALL.into_iter().filter(move |side| side.corner_set() & !corners != 0)
}

/// The voxels within a margin of the chunk that are set in their column's word.
pub(super) fn places(margin: usize, word: impl Fn(usize) -> u64) -> impl Iterator<Item = Place> {
    let range = columns::within(margin);
    let levels = columns::word(&range);
    let columns = range.flat_map(move |z| columns::within(margin).map(move |x| z * SIDE + x));
    columns.flat_map(move |column| {
        columns::ones(word(column) & levels).map(move |y| Place { column, y })
    })
}

/// The voxels of a column that are set or share a face with one that is.
#[inline]
pub(super) fn beside(set: &Columns, column: usize) -> u64 {
    let level = set[column - 1] | set[column + 1] | set[column - SIDE] | set[column + SIDE];
    set[column] | set[column] << 1 | set[column] >> 1 | level
}

/// With each voxel that touches one, even at a corner.
fn grown(set: &Columns) -> Columns {
    let mut grown = set.map(|word| word | word << 1 | word >> 1);
    for step in [1, SIDE] {
        let before = grown;
        for column in step..before.len() - step {
            grown[column] |= before[column - step] | before[column + step];
        }
    }
    grown
}

/// The ground as if it ran on past the zone's faces, so that the zone's own edges stay square.
fn carried_outside(solid: &Columns, frame: &Frame) -> Columns {
    let [xs, ys, zs] = &frame.zone;
    let nearest = |at: usize, zone: &std::ops::Range<usize>| at.clamp(zone.start, zone.end - 1);
    std::array::from_fn(|column| {
        let word = solid[nearest(column / SIDE, zs) * SIDE + nearest(column % SIDE, xs)];
        word | (word & 1 << ys.start) >> 1 | (word & 1 << (ys.end - 1)) << 1
    })
}

/// For each voxel, whether its lowest corner stays.
fn kept_corners(solid: &Columns) -> Columns {
    let mut kept = [0; _];
    for (column, word) in kept.iter_mut().skip(SIDE + 1).enumerate() {
        let [a, b, c, d] = columns::square(solid, column);
        let level = a & b & c & d;
        let walls = [a & b, c & d, a & c, b & d].map(|pair| pair & pair << 1);
        *word = walls.into_iter().fold(level | level << 1, |any, wall| any | wall);
    }
    kept
}
