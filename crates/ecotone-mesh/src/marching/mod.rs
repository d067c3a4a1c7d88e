//! The smooth and flat styles: marching cubes.
//!
//! Each pass is a plain loop over a list, with few branches. A vertex's normal is the sum of its
//! triangles', by area, so it follows the surface also where densities are no distances.

mod cases;
mod cells;
mod sorter;

use ecotone_core::{Id, Voxel};
use ecotone_pack::catalog::Material;
use ecotone_terrain::density::FULL;
use fearless_simd::f32x4;
use fearless_simd::prelude::*;

use crate::columns::{Columns, Frame};
use crate::vector::Point;
use crate::{Field, Looks, Part};
use cells::{Cells, EDGE_KEYS, EdgeKey};
use sorter::Sorter;

/// Voxels round a chunk that it reads.
pub(crate) const MARGIN: usize = 2;

#[derive(Clone, Copy)]
struct Vertex {
    /// As x, y, z, x, so that moving the lanes by one turns the axes.
    position: [f32; 4],
    /// Not yet of unit length, as z, x, y.
    normal: [f32; 4],
}

impl Vertex {
    #[inline(always)]
    fn new([x, y, z]: Point) -> Self {
        Self { position: [x, y, z, x], normal: [0.0; 4] }
    }

    #[inline(always)]
    fn position(&self) -> Point {
        [self.position[0], self.position[1], self.position[2]]
    }

    #[inline(always)]
    fn normal(&self) -> Point {
        [self.normal[1], self.normal[2], self.normal[0]]
    }
}

pub(crate) struct Marching {
    cells: Cells,
    /// By key. Only the entries of crossed edges mean anything.
    vertex_on_edge: Vec<u32>,
    vertices: Vec<Vertex>,
    /// For each vertex, that of the solid end of its edge.
    materials: Vec<Id<Material>>,
    sorter: Sorter,
}

impl Default for Marching {
    fn default() -> Self {
        Self {
            cells: Cells::default(),
            vertex_on_edge: vec![0; EDGE_KEYS],
            vertices: Vec::new(),
            materials: Vec::new(),
            sorter: Sorter::default(),
        }
    }
}

impl Marching {
    #[inline(always)]
    pub fn add<S: Simd>(
        &mut self,
        simd: S,
        field: &impl Field,
        looks: &Looks,
        frame: &Frame,
        solid: &Columns,
        parts: &mut Vec<Part>,
    ) {
        simd.vectorize(
            #[inline(always)]
            || self.cells.find(frame, solid),
        );
        simd.vectorize(
            #[inline(always)]
            || self.place_vertices(field, frame),
        );
        if looks.any_shapes {
            self.end_in_blocks(looks, frame, solid);
        }
        simd.vectorize(
            #[inline(always)]
            || self.join_triangles(simd, looks),
        );
        simd.vectorize(
            #[inline(always)]
            || self.sorter.drain(&self.vertices, looks, parts),
        );
    }

    #[inline(always)]
    fn place_vertices(&mut self, field: &impl Field, frame: &Frame) {
        let edges = self.cells.edges();
        self.vertices.resize(edges.len(), Vertex::new([0.0; 3]));
        self.materials.resize(edges.len(), Id::new(0));
        let outputs = self.vertices.iter_mut().zip(&mut self.materials);
        for (number, (&key, (vertex, material))) in edges.iter().zip(outputs).enumerate() {
            let (column, y, axis) = cells::unpack(key);
            let [dx, dy, dz] = [0, 1, 2].map(|other| i32::from(other == axis));
            let from = frame.voxel(column, y);
            let ends = [field.density(from), field.density(from.offset(dx, dy, dz))];
            let to_solid = i32::from(ends[1] > 0);
            *material = field.material(from.offset(dx * to_solid, dy * to_solid, dz * to_solid));
            let (along, [x, y, z]) = (crossing(ends), centre(from));
            *vertex =
                Vertex::new([x + dx as f32 * along, y + dy as f32 * along, z + dz as f32 * along]);
            self.vertex_on_edge[key as usize] = number as u32;
        }
    }

    /// Where the surface meets the shapes style, it runs on to the centres of those voxels and
    /// ends. They are blocks there, and a line between the centres of two blocks of a cell never
    /// leaves them, so the surface's rim is hidden and there is no gap.
    fn end_in_blocks(&mut self, looks: &Looks, frame: &Frame, solid: &Columns) {
        for (number, &key) in self.cells.edges().iter().enumerate() {
            if looks.is_shapes(self.materials[number]) {
                let (column, y, axis) = cells::unpack(key);
                let mut block = centre(frame.voxel(column, y));
                block[axis] += (!solid[column] >> y & 1) as f32;
                self.vertices[number] = Vertex::new(block);
            }
        }
        self.cells.retain(|triangle| {
            let numbers = [0, 1, 2].map(|i| self.vertex_on_edge[triangle[i] as usize] as usize);
            let [a, b, c] = numbers.map(|number| self.vertices[number].position);
            let shows = numbers.iter().any(|&number| !looks.is_shapes(self.materials[number]));
            shows && a != b && b != c && c != a
        });
    }

    /// Adds each triangle to its vertices' normals, and sorts the chunk's own by material.
    #[inline(always)]
    fn join_triangles<S: Simd>(&mut self, simd: S, looks: &Looks) {
        let vertex_on_edge = &self.vertex_on_edge[..EDGE_KEYS];
        let number = |key: EdgeKey| vertex_on_edge[key as usize % EDGE_KEYS] as usize;
        let (vertices, materials) = (&mut self.vertices[..], &self.materials[..]);
        self.sorter.begin(looks);
        for &[a, b, c, own] in self.cells.triangles() {
            let (a, b, c) = (number(a), number(b), number(c));
            let start = f32x4::from_slice(simd, &vertices[a].position);
            let first = f32x4::from_slice(simd, &vertices[b].position) - start;
            let second = f32x4::from_slice(simd, &vertices[c].position) - start;
            let facing = first * second.rotate_elements_left::<1>()
                - first.rotate_elements_left::<1>() * second;
            for number in [a, b, c] {
                let normal = &mut vertices[number].normal;
                (f32x4::from_slice(simd, normal) + facing).store_slice(normal);
            }
            if own != 0 {
                let material = prevailing([materials[a], materials[b], materials[c]], looks);
                self.sorter.push(material, [a as u32, b as u32, c as u32]);
            }
        }
    }
}

#[inline(always)]
fn centre(voxel: Voxel) -> Point {
    [voxel.x as f32 + 0.5, voxel.y as f32 + 0.5, voxel.z as f32 + 0.5]
}

/// As `density::crossing`, without a branch. No density is 0, so it keeps 1/127 m from both
/// centres, which `f32` can tell up to 65,536 m.
#[inline(always)]
fn crossing([from, to]: [i8; 2]) -> f32 {
    let whole = (from.abs() == FULL) | (to.abs() == FULL);
    let (from, to) = std::hint::select_unpredictable(whole, (1, -1), (from, to));
    f32::from(from) / (f32::from(from) - f32::from(to))
}

/// The material of most of a triangle's corners, leaving out those that lie in blocks.
#[inline(always)]
fn prevailing([a, b, c]: [Id<Material>; 3], looks: &Looks) -> Id<Material> {
    let most = std::hint::select_unpredictable(b == c, b, a);
    if looks.any_shapes {
        [most, a, b].into_iter().find(|&material| !looks.is_shapes(material)).unwrap_or(c)
    } else {
        most
    }
}
