//! One chunk's triangles, ready to draw.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use ecotone::{ChunkMesh, MeshPart};

use crate::render::{Geometry, GroundVertex, Picture};

/// The side of a chunk, in voxels.
pub(super) const CHUNK: i32 = 32;

/// A texture's file, and its picture if that can be read.
type Decoded = (Vec<u8>, Option<Arc<Picture>>);

/// The textures of materials by name, each decoded once for all chunks.
#[derive(Clone, Default)]
pub(super) struct Textures(Arc<Mutex<BTreeMap<String, Decoded>>>);

impl Textures {
    fn of(&self, part: &MeshPart) -> Option<Arc<Picture>> {
        let (file, mut all) =
            (part.texture()?, self.0.lock().unwrap_or_else(PoisonError::into_inner));
        // A reload may have changed it.
        if all.get(part.material()).is_none_or(|(known, _)| known != file) {
            all.insert(part.material().into(), (file.into(), Picture::decode(file)));
        }
        all[part.material()].1.clone()
    }
}

pub(super) struct Chunk {
    /// One for each texture, and one for all the plain colours.
    pub ground: Vec<Arc<Geometry>>,
    pub water: Option<Arc<Geometry>>,
}

impl Chunk {
    pub fn new(mesh: &ChunkMesh, textures: &Textures) -> Self {
        let (mut chunk, mut plain) = (Self { ground: Vec::new(), water: None }, Vec::new());
        for part in mesh.parts() {
            match textures.of(part) {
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
        let is_blocks = part.positions().as_flattened().iter().all(|along| along.fract() == 0.0);
        let seams = if is_blocks && texture.is_none() { u8::MAX } else { 0 };
        indices.extend(part.indices().iter().map(|index| index + vertices.len() as u32));
        vertices.extend(part.positions().iter().zip(part.normals()).enumerate().map(
            |(index, (&position, &[x, y, z]))| GroundVertex {
                position,
                normal: [x, y, z, 0.0].map(|part| (part * 127.0) as i8),
                color: [red, green, blue, seams],
                uv: part.uvs().get(index).copied().unwrap_or_default(),
            },
        ));
    }
    Geometry::new(&vertices, indices, texture, None)
}
