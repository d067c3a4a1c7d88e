//! The smooth and flat styles: marching cubes.
//!
//! Each material's cells are marched by themselves, straight into its own mesh. Each pass is a
//! plain loop over words or a list, with few branches.

mod cases;
mod cells;
mod mark;
mod owners;
mod sorter;
mod tables;
mod vertices;

use ecotone_core::Id;
use ecotone_pack::catalog::Material;
use ecotone_terrain::Terrain;
use fearless_simd::Simd;

use crate::columns::{APRON, Columns, Frame, SIDE};
use crate::field::{Densities, Field};
use crate::{Looks, Mesh, Part};
use cells::Cells;
use mark::Mark;
use sorter::{Run, Sorter};

/// Voxels round a chunk whose solid bits it needs.
pub(crate) const MARGIN: usize = 1;

pub(crate) struct Marching {
    /// The cells that no material has taken yet.
    left: Box<Columns>,
    /// The voxels of the material in hand, and its cells.
    made_of: Box<Columns>,
    taken: Box<Columns>,
    densities: Box<Densities>,
    cells: Cells,
    sorter: Sorter,
}

impl Default for Marching {
    fn default() -> Self {
        let [left, made_of, taken] = [(); 3].map(|()| Box::new([0; _]));
        let (cells, sorter) = Default::default();
        Self { left, made_of, taken, densities: Box::new([0; _]), cells, sorter }
    }
}

impl Marching {
    #[inline(always)]
    pub fn add<S: Simd>(
        &mut self,
        simd: S,
        terrain: &Terrain,
        looks: &Looks,
        frame: &Frame,
        solid: &Columns,
        parts: &mut Vec<Part>,
    ) {
        if !owners::find_mixed(frame, solid, &mut self.left) {
            return;
        }
        // Normals need one more voxel on each side of the cells' corners.
        let corners = APRON..SIDE - APRON + 1;
        let sloped = Field::new(terrain, frame, corners.start - 1..corners.end + 1);
        sloped.read_densities(simd, &mut self.densities);
        let (field, mut joined) = (Field::new(terrain, frame, corners), Joined::default());
        for material in field.materials().iter() {
            field.read_made_of(material, &mut self.made_of);
            if !owners::take(solid, &self.made_of, &mut self.left, &mut self.taken) {
                continue;
            }
            self.cells.find(simd, frame, solid, &self.taken);
            let edges = self.cells.edges.items();
            let mut mesh = vertices::place(simd, frame, edges, &self.densities);
            mesh.indices = self.cells.indices.items().to_vec();
            if looks.any_shapes {
                let ends = edges.iter().map(|&edge| solid_end(edge, solid));
                let ends = ends.map(|end| (end, terrain.material(frame.voxel_at(end))));
                joined.add(material, mesh, ends);
            } else {
                parts.push(Part { material, mesh: sorter::dressed(mesh, &looks[material]) });
            }
        }
        if looks.any_shapes {
            let runs = end_in_blocks(&mut joined.mesh, &joined.runs, &joined.ends, looks, frame);
            self.sorter.split(&joined.mesh, &runs, looks, parts);
        }
    }
}

/// The solid end of a vertex's edge, and its material.
type End = ([usize; 3], Id<Material>);

/// The meshes of all materials as one, since beside the shapes style triangles change hands.
#[derive(Default)]
struct Joined {
    mesh: Mesh,
    runs: Vec<Run>,
    ends: Vec<End>,
}

impl Joined {
    fn add(&mut self, material: Id<Material>, mesh: Mesh, ends: impl Iterator<Item = End>) {
        let (start, first) = (self.mesh.indices.len(), self.mesh.positions.len() as u32);
        self.runs.push((material, start..start + mesh.indices.len()));
        self.mesh.indices.extend(mesh.indices.iter().map(|index| first + index));
        self.mesh.positions.extend(mesh.positions);
        self.mesh.normals.extend(mesh.normals);
        self.ends.extend(ends);
    }
}

fn solid_end(edge: Mark, solid: &Columns) -> [usize; 3] {
    let mut end @ [x, y, z] = edge.place();
    end[edge.number()] += (!solid[z * SIDE + x] >> y & 1) as usize;
    end
}

/// Where the surface meets the shapes style, it runs on to the centres of those voxels and ends.
/// They are blocks there, and a line between the centres of two blocks of a cell never leaves
/// them, so the surface's rim is hidden and there is no gap.
///
/// `ends` has the solid end of each vertex's edge. Returns the runs of the triangles that are left.
fn end_in_blocks(
    mesh: &mut Mesh,
    runs: &[Run],
    ends: &[End],
    looks: &Looks,
    frame: &Frame,
) -> Vec<Run> {
    for (position, &(end, material)) in mesh.positions.iter_mut().zip(ends) {
        if looks.is_shapes(material) {
            *position = frame.voxel_at(end).to_array().map(|along| along as f32 + 0.5);
        }
    }
    let mut left: Vec<Run> = Vec::new();
    let triangles =
        runs.iter().flat_map(|run| run.1.clone().step_by(3).map(|first| (run.0, first)));
    for (of_cell, first) in triangles {
        let numbers = [0, 1, 2].map(|corner| mesh.indices[first + corner] as usize);
        let [a, b, c] = numbers.map(|number| mesh.positions[number]);
        let marched = numbers.into_iter().map(|i| ends[i].1).find(|&end| !looks.is_shapes(end));
        if let Some(of_corner) = marched.filter(|_| a != b && b != c && c != a) {
            let material = if looks.is_shapes(of_cell) { of_corner } else { of_cell };
            match left.last_mut() {
                Some(run) if run.0 == material && run.1.end == first => run.1.end += 3,
                _ => left.push((material, first..first + 3)),
            }
        }
    }
    left
}
