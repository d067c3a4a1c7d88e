//! One chunk's triangles, ready to draw.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ecotone::{ChunkMesh, MeshPart};

use crate::render::{Geometry, GroundVertex, Picture};

/// The side of a chunk, in voxels.
pub(super) const CHUNK: i32 = 32;

struct Material {
    color: [u8; 3],
    /// A texture's file, which is decoded once for all chunks.
    file: Option<Vec<u8>>,
    texture: Option<Arc<Picture>>,
}

/// The materials that have been met, by name.
#[derive(Clone, Default)]
pub(super) struct Palette(Arc<Mutex<BTreeMap<String, Material>>>);

impl Palette {
    fn lock(&self) -> MutexGuard<'_, BTreeMap<String, Material>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn color_of(&self, material: &str) -> Option<[u8; 3]> {
        self.lock().get(material).map(|material| material.color)
    }

    fn texture_of(&self, part: &MeshPart) -> Option<Arc<Picture>> {
        let (mut materials, color, file) = (self.lock(), part.color(), part.texture());
        // A reload may have changed it.
        if materials
            .get(part.material())
            .is_none_or(|it| (it.color, it.file.as_deref()) != (color, file))
        {
            let material = Material {
                color,
                file: file.map(Vec::from),
                texture: file.and_then(Picture::decode),
            };
            materials.insert(part.material().into(), material);
        }
        materials[part.material()].texture.clone()
    }
}

pub(super) struct Chunk {
    /// One for each texture, and one for all the plain colours.
    pub ground: Vec<Arc<Geometry>>,
    pub water: Option<Arc<Geometry>>,
}

impl Chunk {
    pub fn new(mesh: &ChunkMesh, palette: &Palette) -> Self {
        let (mut chunk, mut plain) = (Self { ground: Vec::new(), water: None }, Vec::new());
        for part in mesh.parts() {
            match palette.texture_of(part) {
                texture if part.material() == "water" => chunk.water = Some(join(&[part], texture)),
                None => plain.push(part),
                texture => chunk.ground.push(join(&[part], texture)),
            }
        }
        chunk.ground.extend((!plain.is_empty()).then(|| join(&plain, None)));
        chunk
    }

    pub fn is_empty(&self) -> bool {
        self.ground.is_empty() && self.water.is_none()
    }
}

fn join(parts: &[&MeshPart], texture: Option<Arc<Picture>>) -> Arc<Geometry> {
    let (mut vertices, mut indices) = (Vec::new(), Vec::new());
    for part in parts {
        let [red, green, blue] = if texture.is_some() { [u8::MAX; 3] } else { part.color() };
        indices.extend(part.indices().iter().map(|index| index + vertices.len() as u32));
        vertices.extend(part.positions().iter().zip(part.normals()).enumerate().map(
            |(index, (&position, &[x, y, z]))| GroundVertex {
                position,
                normal: [x, y, z, 0.0].map(|part| (part * 127.0) as i8),
                color: [red, green, blue, 0],
                uv: part.uvs().get(index).copied().unwrap_or_default(),
            },
        ));
    }
    Geometry::new(&vertices, indices, texture, None)
}
