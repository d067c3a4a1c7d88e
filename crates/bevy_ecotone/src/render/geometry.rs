//! Triangles that move to the graphics card when they are first drawn.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use bevy::render::render_resource::{BindGroup, Buffer, BufferInitDescriptor, BufferUsages};
use bytemuck::{Pod, Zeroable};

use super::Picture;
use super::upload::Uploader;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct GroundVertex {
    pub position: [f32; 3],
    pub normal: [i8; 4],
    /// In sRGB, and then how much the seams between voxels show.
    pub color: [u8; 4],
    pub uv: [f32; 2],
}

/// The fields are those of [`ecotone::ModelPart`].
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PropVertex {
    pub position: [f32; 3],
    pub color: [u8; 4],
    pub uv: [f32; 2],
    pub flex: [f32; 4],
    pub pivot: [f32; 2],
    pub joints: [u16; 4],
    pub weights: [f32; 4],
}

pub(super) struct Uploaded {
    pub vertices: Buffer,
    pub indices: Buffer,
    pub index_count: u32,
    pub textures: BindGroup,
}

pub(crate) struct Geometry {
    /// Vertices and indices, until they are uploaded.
    source: Mutex<(Vec<u8>, Vec<u32>)>,
    texture: Option<Arc<Picture>>,
    joints: Option<Arc<Picture>>,
    pub(super) uploaded: OnceLock<Uploaded>,
}

impl Geometry {
    pub fn new(
        vertices: &[impl Pod],
        indices: Vec<u32>,
        texture: Option<Arc<Picture>>,
        joints: Option<Arc<Picture>>,
    ) -> Arc<Self> {
        let source = Mutex::new((bytemuck::cast_slice(vertices).into(), indices));
        Arc::new(Self { source, texture, joints, uploaded: OnceLock::new() })
    }

    pub(super) fn upload(&self, uploader: &Uploader) {
        self.uploaded.get_or_init(|| {
            let (vertices, indices) =
                std::mem::take(&mut *self.source.lock().unwrap_or_else(PoisonError::into_inner));
            let buffer = |contents, usage| {
                uploader.device.create_buffer_with_data(&BufferInitDescriptor {
                    label: Some("ecotone geometry"),
                    contents,
                    usage,
                })
            };
            Uploaded {
                vertices: buffer(&vertices, BufferUsages::VERTEX),
                indices: buffer(bytemuck::cast_slice(&indices), BufferUsages::INDEX),
                index_count: indices.len() as u32,
                textures: uploader.textures(self.texture.as_deref(), self.joints.as_deref()),
            }
        });
    }
}
