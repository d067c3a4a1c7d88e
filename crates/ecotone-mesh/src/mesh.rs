//! Triangle meshes.

use ecotone_core::Id;
use ecotone_pack::catalog::Material;

use crate::vector::{self, Point};

/// Triangles that are anticlockwise seen from outside. Metres, y up, right-handed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    pub positions: Vec<[f32; 3]>,
    /// One of unit length for each position.
    pub normals: Vec<[f32; 3]>,
    /// One for each position, or none.
    pub uvs: Vec<[f32; 2]>,
    /// Three for each triangle.
    pub indices: Vec<u32>,
}

/// What a chunk shows of one material, in zone coordinates. It is never empty, and it has UVs
/// exactly when the material has a texture.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub material: Id<Material>,
    pub mesh: Mesh,
}

impl Mesh {
    /// The corners of each triangle.
    pub fn triangles(&self) -> impl ExactSizeIterator<Item = [[f32; 3]; 3]> + '_ {
        let corners = |triangle: &[u32; 3]| triangle.map(|index| self.positions[index as usize]);
        self.indices.as_chunks().0.iter().map(corners)
    }

    /// Both have UVs, or neither.
    pub(crate) fn append(&mut self, other: Self) {
        let first = self.positions.len() as u32;
        self.indices.extend(other.indices.iter().map(|index| first + index));
        self.positions.extend(other.positions);
        self.normals.extend(other.normals);
        self.uvs.extend(other.uvs);
    }

    /// Adds a flat face as a fan from its first corner, with vertices of its own.
    /// One without an area is left out.
    #[inline]
    pub(crate) fn push_face(&mut self, corners: &[Point], textured: bool) {
        let Some(normal) = vector::unit(vector::facing([corners[0], corners[1], corners[2]]))
        else {
            return;
        };
        let first = self.positions.len() as u32;
        self.positions.extend_from_slice(corners);
        self.normals.extend(corners.iter().map(|_| normal));
        if textured {
            let projection = Projection::along(normal);
            self.uvs.extend(corners.iter().map(|&corner| projection.uv(corner)));
        }
        for last in first + 2..self.positions.len() as u32 {
            self.indices.extend([first, last - 1, last]);
        }
    }
}

/// The mesh of a material among parts that are in the order of their materials.
pub(crate) fn mesh_of(parts: &mut Vec<Part>, material: Id<Material>) -> &mut Mesh {
    let place = parts.binary_search_by_key(&material, |part| part.material).unwrap_or_else(|gap| {
        parts.insert(gap, Part { material, mesh: Mesh::default() });
        gap
    });
    &mut parts[place].mesh
}

/// Lays a texture on a face from the nearest of six directions, once a metre, upright on walls.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Projection {
    axis: u8,
    from_behind: bool,
}

impl Projection {
    pub fn along(normal: Point) -> Self {
        let [x, y, z] = normal.map(f32::abs);
        let axis = if y >= x.max(z) { 1 } else { 2 * u8::from(z > x) };
        Self { axis, from_behind: normal[usize::from(axis)] < 0.0 }
    }

    pub fn uv(self, [x, y, z]: Point) -> [f32; 2] {
        let [u, v] = [[-z, -y], [x, z], [x, -y]][usize::from(self.axis)];
        [if self.from_behind { -u } else { u }, v]
    }
}
