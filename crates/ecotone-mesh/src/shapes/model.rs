//! A material's own models for the primitives.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::pieces::{self, Primitive, Turn};
use crate::cube::Side;
use crate::mesh::Projection;
use crate::vector::{self, Point, UP};
use crate::{AssetError, Mesh};

/// A model is drawn once for each voxel that shows, so it has to be light.
const MOST_TRIANGLES: usize = 2000;

/// How far from a side of the voxel a point still lies in it, in metres.
const NEAR: f32 = 1e-3;

/// A primitive without a model keeps its plain shape.
#[derive(Clone, Debug, Default)]
pub struct Models {
    pub block: Option<Model>,
    /// It stands on -y and falls towards +z.
    pub slope: Option<Model>,
    /// A block without its top corner at +x, +z.
    pub inner_corner: Option<Model>,
    /// It stands on -y, with its peak at -x, -z.
    pub outer_corner: Option<Model>,
}

impl Models {
    pub(crate) fn is_empty(&self) -> bool {
        let all = [&self.block, &self.slope, &self.inner_corner, &self.outer_corner];
        all.iter().all(|model| model.is_none())
    }

    pub(super) fn of(&self, primitive: Primitive) -> Option<&Model> {
        match primitive {
            Primitive::Block => self.block.as_ref(),
            Primitive::Slope => self.slope.as_ref(),
            Primitive::InnerCorner => self.inner_corner.as_ref(),
            Primitive::OuterCorner => self.outer_corner.as_ref(),
        }
    }
}

/// A mesh that is stretched to fill one voxel.
#[derive(Clone, Debug)]
pub struct Model(Arc<Groups>);

#[derive(Debug, Default)]
struct Groups {
    /// The triangles in each side of the voxel, which a neighbour may hide, and then the rest.
    meshes: [Mesh; 7],
    areas: [f32; 7],
}

impl Model {
    /// `file` names the model in an error.
    pub fn new(file: &str, mesh: &Mesh) -> Result<Self, AssetError> {
        let count = mesh.indices.len() / 3;
        if !(1..=MOST_TRIANGLES).contains(&count) {
            let cause = format!(
                "it has {count} triangles, and a model for a voxel needs 1 to {MOST_TRIANGLES}"
            );
            return Err(AssetError::new(file, cause));
        }
        let fitted = fitted(mesh);
        let (mut groups, mut places) = (Groups::default(), BTreeMap::new());
        for (corners, indices) in fitted.triangles().zip(fitted.indices.chunks(3)) {
            let in_side =
                |side: &Side| corners.iter().all(|at| at[side.axis] == f32::from(side.high));
            let group = Side::ALL.into_iter().find(in_side).map_or(6, Side::index);
            let (facing, mesh) = (vector::facing(corners), &mut groups.meshes[group]);
            groups.areas[group] += vector::dot(facing, facing).sqrt() / 2.0;
            let projection = fitted.uvs.is_empty().then(|| Projection::along(facing));
            for (&index, corner) in indices.iter().zip(corners) {
                let place = *places.entry((group, index, projection)).or_insert_with(|| {
                    let index = index as usize;
                    mesh.positions.push(corner);
                    mesh.normals.push(fitted.normals[index]);
                    mesh.uvs.push(projection.map_or_else(|| fitted.uvs[index], |p| p.uv(corner)));
                    mesh.positions.len() as u32 - 1
                });
                mesh.indices.push(place);
            }
        }
        Ok(Self(Arc::new(groups)))
    }

    /// What it covers of a side, given the corners of the piece that it stands for. Behind a side
    /// that it leaves open, as a rounded stone does, the neighbour draws its own face.
    pub(super) fn cover(&self, corners: u8, turn: Turn, side: Side) -> u8 {
        let plain = pieces::cover(corners, side);
        let area = plain.count_ones().saturating_sub(2) as f32 / 2.0;
        if self.0.areas[turn.source(side).index()] >= area - NEAR { plain } else { 0 }
    }

    /// Adds it at a voxel's lowest corner, without its triangles in the sides that are hidden.
    pub(super) fn place(
        &self,
        (at, turn): (Point, Turn),
        is_hidden: impl Fn(Side) -> bool,
        textured: bool,
        out: &mut Mesh,
    ) {
        let shown = Side::ALL.into_iter().filter(|&side| !is_hidden(side));
        for group in shown.map(|side| turn.source(side).index()).chain([6]) {
            let (mesh, first) = (&self.0.meshes[group], out.positions.len() as u32);
            out.indices.extend(mesh.indices.iter().map(|index| first + index));
            out.positions.extend(mesh.positions.iter().map(|&p| vector::add(at, turn.point(p))));
            out.normals.extend(mesh.normals.iter().map(|&normal| turn.direction(normal)));
            if textured {
                out.uvs.extend(&mesh.uvs);
            }
        }
    }
}

/// The mesh with its bounds on the unit cube. One that is flat along an axis lies in the middle.
fn fitted(mesh: &Mesh) -> Mesh {
    let [low, high] = vector::bounds(&mesh.positions);
    let size = vector::sub(high, low);
    let fit = |axis: usize, at: f32| match (at - low[axis]) / size[axis] {
        share if share < NEAR => 0.0,
        share if share > 1.0 - NEAR => 1.0,
        share if share.is_nan() => 0.5,
        share => share,
    };
    let turn = |normal: &Point| {
        let stretched = [0, 1, 2].map(|axis| normal[axis] * size[axis]);
        vector::unit(stretched).or(vector::unit(*normal)).unwrap_or(UP)
    };
    Mesh {
        positions: mesh.positions.iter().map(|at| [0, 1, 2].map(|i| fit(i, at[i]))).collect(),
        normals: mesh.normals.iter().map(turn).collect(),
        ..mesh.clone()
    }
}
