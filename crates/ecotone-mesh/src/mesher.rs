//! Turns one chunk at a time into triangles.

use ecotone_core::Voxel;
use ecotone_pack::catalog::WATER;
use ecotone_terrain::Terrain;
use fearless_simd::{Level, Simd, dispatch};

use crate::columns::{self, APRON, Columns, Frame};
use crate::field::Field;
use crate::marching::{self, Marching};
use crate::{Looks, Part, shapes, water};

/// Working space. Keep one for each thread; what it gives never depends on what it did before.
pub struct Mesher {
    level: Level,
    solid: Box<Columns>,
    marching: Marching,
}

impl Default for Mesher {
    fn default() -> Self {
        Self { level: Level::new(), solid: Box::new([0; _]), marching: Marching::default() }
    }
}

impl Mesher {
    /// A chunk's water and ground, in the order of their materials. A chunk outside the zone has
    /// none. A vertex on a chunk's border has the same bits on both sides.
    pub fn chunk(&mut self, terrain: &Terrain, looks: &Looks, chunk: Voxel) -> Vec<Part> {
        let mut parts = self.ground(terrain, looks, chunk);
        if Frame::new(terrain.size(), chunk).is_some() {
            let mesh = water::surface(terrain, chunk, looks[WATER].texture.is_some());
            if !mesh.indices.is_empty() {
                parts.insert(0, Part { material: WATER, mesh });
            }
        }
        parts
    }

    /// The ground alone, as for a collider.
    pub fn ground(&mut self, terrain: &Terrain, looks: &Looks, chunk: Voxel) -> Vec<Part> {
        let mut parts = Vec::new();
        if let Some(frame) = Frame::new(terrain.size(), chunk) {
            dispatch!(self.level, simd => self.add_ground(simd, terrain, looks, &frame, &mut parts));
        }
        parts.retain(|part| !part.mesh.indices.is_empty());
        parts
    }

    #[inline(always)]
    fn add_ground<S: Simd>(
        &mut self,
        simd: S,
        terrain: &Terrain,
        looks: &Looks,
        frame: &Frame,
        parts: &mut Vec<Part>,
    ) {
        let margin = if looks.any_shapes { APRON } else { marching::MARGIN };
        Field::new(terrain, frame, columns::within(margin)).read_solid(&mut self.solid);
        if !columns::has_surface(&self.solid, margin) {
            return;
        }
        if looks.any_marched {
            self.marching.add(simd, terrain, looks, frame, &self.solid, parts);
        }
        if looks.any_shapes {
            shapes::add(&|voxel| terrain.material(voxel), looks, frame, &self.solid, parts);
        }
    }
}
