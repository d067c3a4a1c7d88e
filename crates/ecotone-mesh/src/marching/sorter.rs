//! Splits a marched mesh by material, and gives each material the vertices that its look needs.

use std::collections::BTreeMap;
use std::ops::Range;

use ecotone_core::{Id, IdSet};
use ecotone_pack::catalog::Material;

use crate::mesh::Projection;
use crate::vector::{self, Point, UP};
use crate::{Look, Looks, Mesh, Part, Style};

/// Indices that follow each other and have one material.
pub(super) type Run = (Id<Material>, Range<usize>);

#[derive(Default)]
pub(super) struct Sorter {
    /// For each vertex of the whole, its place in a part.
    places: Vec<u32>,
    /// For each vertex of a part, its number in the whole.
    numbers: Vec<u32>,
}

impl Sorter {
    pub fn split(&mut self, whole: &Mesh, runs: &[Run], looks: &Looks, parts: &mut Vec<Part>) {
        for material in runs.iter().map(|run| run.0).collect::<IdSet<_>>().iter() {
            let own = runs.iter().filter(|run| run.0 == material).map(|run| run.1.clone());
            let mut indices = Vec::with_capacity(own.clone().map(|range| range.len()).sum());
            own.for_each(|range| indices.extend_from_slice(&whole.indices[range]));
            let mesh = dressed(self.used(whole, indices), &looks[material]);
            parts.push(Part { material, mesh });
        }
    }

    /// These triangles, with only the vertices that they use.
    fn used(&mut self, whole: &Mesh, mut indices: Vec<u32>) -> Mesh {
        self.places.clear();
        self.places.resize(whole.positions.len(), 0);
        self.numbers.resize(whole.positions.len(), 0);
        let (places, numbers, mut count) = (&mut self.places[..], &mut self.numbers[..], 0);
        for &[a, b, c] in indices.as_chunks().0 {
            (places[a as usize], places[b as usize], places[c as usize]) = (1, 1, 1);
        }
        for (place, number) in places.iter_mut().zip(0..) {
            numbers[count as usize] = number;
            count += std::mem::replace(place, count);
        }
        indices.iter_mut().for_each(|index| *index = places[*index as usize]);
        let used =
            |all: &[Point]| numbers[..count as usize].iter().map(|&i| all[i as usize]).collect();
        Mesh {
            positions: used(&whole.positions),
            normals: used(&whole.normals),
            uvs: Vec::new(),
            indices,
        }
    }
}

#[inline(always)]
pub(super) fn dressed(mut mesh: Mesh, look: &Look) -> Mesh {
    let indices = std::mem::take(&mut mesh.indices);
    match (look.style, look.texture.is_some()) {
        (Style::Flat, textured) => flat(&mesh, indices, textured),
        (_, true) => smooth_with_uvs(&mesh, indices),
        (_, false) => Mesh { indices, ..mesh },
    }
}

#[inline(always)]
fn flat(whole: &Mesh, indices: Vec<u32>, textured: bool) -> Mesh {
    let positions: Vec<Point> = indices.iter().map(|&i| whole.positions[i as usize]).collect();
    let normal = |corners: &[Point; 3]| [vector::unit(vector::facing(*corners)).unwrap_or(UP); 3];
    let normals = positions.as_chunks().0.iter().map(normal).collect::<Vec<_>>().into_flattened();
    let uv = |(&position, &normal)| Projection::along(normal).uv(position);
    let uvs = if textured { positions.iter().zip(&normals).map(uv).collect() } else { Vec::new() };
    Mesh { indices: (0..positions.len() as u32).collect(), positions, normals, uvs }
}

/// Triangles share a vertex where they take the texture from the same direction.
fn smooth_with_uvs(whole: &Mesh, mut indices: Vec<u32>) -> Mesh {
    let (mut mesh, mut places) = (Mesh::default(), BTreeMap::new());
    for triangle in indices.as_chunks_mut::<3>().0 {
        let corners = triangle.map(|number| whole.positions[number as usize]);
        let projection = Projection::along(vector::facing(corners));
        for (index, corner) in triangle.iter_mut().zip(corners) {
            *index = *places.entry((*index, projection)).or_insert_with(|| {
                mesh.positions.push(corner);
                mesh.normals.push(whole.normals[*index as usize]);
                mesh.uvs.push(projection.uv(corner));
                mesh.positions.len() as u32 - 1
            });
        }
    }
    Mesh { indices, ..mesh }
}
