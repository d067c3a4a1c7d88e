//! The smooth and flat styles: marching cubes.
//!
//! Each pass is a plain loop over a list, with few branches.

mod cases;
mod cells;
mod mark;
mod sorter;
mod tables;
mod vertices;

use ecotone_core::{Id, Voxel};
use ecotone_pack::catalog::Material;
use ecotone_terrain::Window;
use fearless_simd::Simd;

use crate::columns::{Columns, Frame, SIDE};
use crate::field::material_at;
use crate::{Field, Looks, Mesh, Part};
use cells::Cells;
use mark::Mark;
use sorter::{Run, Sorter};

/// Voxels round a chunk whose solid bits it needs.
pub(crate) const MARGIN: usize = 1;

#[derive(Default)]
pub(crate) struct Marching {
    cells: Cells,
    window: Window,
    runs: Vec<Run>,
    sorter: Sorter,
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
        self.cells.find(simd, frame, solid);
        if self.cells.indices.items().is_empty() {
            return;
        }
        let densities = field.densities(vertices::area(frame), &mut self.window);
        let mut mesh = vertices::place(simd, frame, self.cells.edges.items(), densities);
        mesh.indices = self.cells.indices.items().to_vec();
        self.find_runs(field, frame);
        if looks.any_shapes {
            let material = |place| material_at(field, frame.voxel_at(place));
            let ends = self.cells.edges.items().iter().map(|&edge| solid_end(edge, solid));
            let ends: Vec<_> = ends.map(|end| (end, material(end))).collect();
            self.runs = end_in_blocks(&mut mesh, &self.runs, &ends, looks, frame);
        }
        self.sorter.split(mesh, &self.runs, looks, parts);
    }

    /// All triangles of a cell take one material, so borders between materials have no spikes.
    #[inline(always)]
    fn find_runs(&mut self, field: &impl Field, frame: &Frame) {
        self.runs.clear();
        let (mut current, mut start, mut end) = (Id::new(0), 0, 0);
        let (mut voxels, mut materials) = ([Voxel::default(); 64], [current; 64]);
        for sources in self.cells.sources.items().chunks(voxels.len()) {
            for (voxel, source) in voxels.iter_mut().zip(sources) {
                *voxel = frame.voxel_at(source.place());
            }
            field.materials(&voxels[..sources.len()], &mut materials);
            for (&material, source) in materials.iter().zip(sources) {
                if material != current {
                    self.runs.extend((start < end).then_some((current, start..end)));
                    (current, start) = (material, end);
                }
                end += source.number();
            }
        }
        self.runs.push((current, start..end));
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
    ends: &[([usize; 3], Id<Material>)],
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
