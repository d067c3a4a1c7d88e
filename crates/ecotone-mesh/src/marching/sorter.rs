//! Sorts marched triangles by material, and gives each material the vertices that its look needs.

use std::collections::BTreeMap;

use ecotone_core::Id;
use ecotone_pack::catalog::Material;

use super::Vertex;
use crate::mesh::{Projection, mesh_of};
use crate::vector::{self, UP};
use crate::{Looks, Mesh, Part, Style};

#[derive(Default)]
pub(super) struct Sorter {
    /// For each material, triangles of vertex numbers.
    piles: Vec<Vec<[u32; 3]>>,
    in_use: Vec<Id<Material>>,
    /// For each vertex, its latest place among the vertices of all parts, counted from 1.
    places: Vec<u32>,
    /// The vertices of one part.
    order: Vec<u32>,
}

impl Sorter {
    pub fn begin(&mut self, looks: &Looks) {
        self.piles.resize(looks.len(), Vec::new());
    }

    #[inline(always)]
    pub fn push(&mut self, material: Id<Material>, triangle: [u32; 3]) {
        let pile = &mut self.piles[material.index()];
        if pile.is_empty() {
            self.in_use.push(material);
        }
        pile.push(triangle);
    }

    #[inline(always)]
    pub fn drain(&mut self, vertices: &[Vertex], looks: &Looks, parts: &mut Vec<Part>) {
        self.places.clear();
        self.places.resize(vertices.len(), 0);
        self.order.resize(vertices.len() + 1, 0);
        let mut first_place = 1;
        while let Some(material) = self.in_use.pop() {
            let (look, mesh) = (&looks[material], mesh_of(parts, material));
            let pile = &self.piles[material.index()];
            if look.style == Style::Flat {
                *mesh = flat(pile, vertices, look.texture.is_some());
            } else if look.texture.is_some() {
                *mesh = smooth_with_uvs(pile, vertices);
            } else {
                *mesh = self.smooth(material, vertices, first_place);
                first_place += mesh.positions.len() as u32;
            }
            self.piles[material.index()].clear();
        }
    }

    #[inline(always)]
    fn smooth(&mut self, material: Id<Material>, vertices: &[Vertex], first_place: u32) -> Mesh {
        let mut indices = self.piles[material.index()].as_flattened().to_vec();
        let (places, order, mut count) = (&mut self.places[..], &mut self.order[..], 0);
        for index in &mut indices {
            let place = &mut places[*index as usize];
            let is_new = *place < first_place;
            *place = std::hint::select_unpredictable(is_new, first_place + count, *place);
            order[count as usize] = *index;
            count += u32::from(is_new);
            *index = *place - first_place;
        }
        let used = order[..count as usize].iter().map(|&number| &vertices[number as usize]);
        let (positions, mut normals): (_, Vec<_>) =
            used.map(|vertex| (vertex.position(), vertex.normal())).unzip();
        for normal in &mut normals {
            *normal = vector::unit(*normal).unwrap_or(UP);
        }
        Mesh { positions, normals, uvs: Vec::new(), indices }
    }
}

fn flat(triangles: &[[u32; 3]], vertices: &[Vertex], textured: bool) -> Mesh {
    let mut mesh = Mesh::default();
    for triangle in triangles {
        mesh.push_face(&triangle.map(|number| vertices[number as usize].position()), textured);
    }
    mesh
}

/// Triangles share a vertex where they take the texture from the same direction.
fn smooth_with_uvs(triangles: &[[u32; 3]], vertices: &[Vertex]) -> Mesh {
    let (mut mesh, mut places) = (Mesh::default(), BTreeMap::new());
    for triangle in triangles {
        let corners = triangle.map(|number| vertices[number as usize].position());
        let projection = Projection::along(vector::facing(corners));
        for (number, corner) in triangle.iter().zip(corners) {
            let place = *places.entry((number, projection)).or_insert_with(|| {
                mesh.positions.push(corner);
                mesh.normals.push(vector::unit(vertices[*number as usize].normal()).unwrap_or(UP));
                mesh.uvs.push(projection.uv(corner));
                mesh.positions.len() as u32 - 1
            });
            mesh.indices.push(place);
        }
    }
    mesh
}
