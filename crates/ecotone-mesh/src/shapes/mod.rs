//! The shapes style: a low-poly primitive for each voxel, with only the faces that show.

mod choice;
mod model;
mod pieces;

use ecotone_core::{Id, Voxel};
use ecotone_pack::catalog::Material;

use crate::columns::{Columns, Frame};
use crate::cube::{self, Side};
use crate::mesh::mesh_of;
use crate::vector::{self, Point};
use crate::{Looks, Mesh, Part, Style};
use choice::{Choice, Place};
pub use model::{Model, Models};
use pieces::Turn;

pub(crate) fn add(
    material_at: &dyn Fn(Voxel) -> Id<Material>,
    looks: &Looks,
    frame: &Frame,
    solid: &Columns,
    parts: &mut Vec<Part>,
) {
    let Some(choice) = Choice::new(material_at, looks, frame, solid) else {
        return;
    };
    // A cut or a model can lay bare a face of the voxel behind it.
    let may_show =
        |column| choice::beside(&choice.shaped, column) & solid[column] & !choice.marched[column];
    for place in choice::places(0, may_show) {
        choice.draw(place, parts);
    }
}

impl<'a> Choice<'a> {
    /// A voxel's own model, if it has one, and how that is turned.
    #[inline(always)]
    fn model(&self, place: Place) -> Option<(&'a Model, Turn)> {
        if !self.looks.any_models || !place.is_in(&self.shaped) {
            return None;
        }
        let (look, piece) =
            (&self.looks[self.material(place)], pieces::piece(self.corners(place))?);
        let model = look.models.of(piece.primitive).filter(|_| look.style == Style::Shapes)?;
        Some((model, piece.turn))
    }

    /// The corners of what the neighbour hides of a voxel's side.
    #[inline(always)]
    fn hidden(&self, place: Place, side: Side) -> u8 {
        let (beyond, facing) = (place.beyond(side), side.opposite());
        // A marched surface may pass anywhere through a voxel of the seam.
        let is_unsure = place.is_in(&self.seam)
            && beyond.is_in(&self.seam)
            && place.is_in(&self.shaped)
            && !beyond.is_in(&self.shaped);
        let corners = self.corners(beyond) * u8::from(beyond.is_in(self.solid) && !is_unsure);
        facing.across(match self.model(beyond) {
            Some((model, turn)) => model.cover(corners, turn, facing),
            None => pieces::cover(corners, facing),
        })
    }

    fn draw(&self, place: Place, parts: &mut Vec<Part>) {
        let (corners, mut hidden, mut shown) = (self.corners(place), [0; 6], [0; 6]);
        for (i, side) in Side::ALL.into_iter().enumerate() {
            hidden[i] = self.hidden(place, side);
            shown[i] = left_over(pieces::cover(corners, side), hidden[i], side);
        }
        if shown == [0; 6] && !place.is_in(&self.shaped) {
            return;
        }
        let material = self.material(place);
        let (mesh, textured) = (mesh_of(parts, material), self.looks[material].texture.is_some());
        let at = self.frame.voxel(place.column, place.y).to_array().map(|along| along as f32);
        if let Some((model, turn)) = self.model(place) {
            let is_hidden = |side: Side| hidden[side.index()] != 0 && shown[side.index()] == 0;
            return model.place((at, turn), is_hidden, textured, mesh);
        }
        if let Some(piece) = pieces::piece(corners).filter(|piece| !piece.slant.is_empty()) {
            push_face(mesh, at, piece.slant.iter().copied(), textured);
        }
        for (side, shown) in Side::ALL.into_iter().zip(shown).filter(|side| side.1 != 0) {
            let corners = side.corners().into_iter().filter(|corner| shown >> corner & 1 == 1);
            push_face(mesh, at, corners.map(cube::point), textured);
        }
    }
}

/// The corners of what shows of a side, from those of what is there and what is hidden.
#[inline(always)]
fn left_over(there: u8, hidden: u8, side: Side) -> u8 {
    if there & !hidden == 0 {
        0
    } else if there == side.corner_set() && hidden != 0 {
        let bare = (there & !hidden).trailing_zeros() as usize;
        let opposite = bare ^ 7 ^ cube::AXIS_BITS[side.axis];
        there & !(1 << opposite)
    } else {
        there
    }
}

fn push_face(mesh: &mut Mesh, at: Point, points: impl Iterator<Item = Point>, textured: bool) {
    let mut corners = [at; 4];
    let moved = corners.iter_mut().zip(points).map(|(to, point)| *to = vector::add(at, point));
    let count = moved.fold(0, |count, ()| count + 1);
    mesh.push_face(&corners[..count], textured);
}
