//! The colours and the texture of a primitive.

use gltf::json::mesh::{Primitive, Semantic};
use gltf::json::validation::Checked::Valid;

use super::accessor::{Array, item};
use super::read::File;
use crate::Texture;
use crate::sketch::paint::{Paint, from_linear};

pub(super) struct Surface<'a> {
    /// The index of its picture.
    pub image: Option<usize>,
    factor: [f32; 4],
    emissive: [f32; 3],
    colors: Colors<'a>,
}

enum Colors<'a> {
    None,
    Opaque(Array<'a, 3>),
    WithAlpha(Array<'a, 4>),
}

impl<'a> Surface<'a> {
    pub fn new(file: &'a File, primitive: &Primitive) -> Result<Self, String> {
        let (root, binary) = (&file.root, file.binary());
        let material = primitive.material.map(|it| item(&root.materials, it, "material"));
        let material = material.transpose()?;
        let base = material.map(|it| &it.pbr_metallic_roughness);
        let has_uvs = primitive.attributes.contains_key(&Valid(Semantic::TexCoords(0)));
        let texture = base.and_then(|it| it.base_color_texture.as_ref()).filter(|_| has_uvs);
        let texture = texture.map(|it| item(&root.textures, it.index, "texture")).transpose()?;
        let colors = match primitive.attributes.get(&Valid(Semantic::Colors(0))) {
            Some(&index) => (Array::new(root, binary, index).map(Colors::Opaque))
                .or_else(|_| Array::new(root, binary, index).map(Colors::WithAlpha))?,
            None => Colors::None,
        };
        // A texture would say where it glows, and is not read.
        let glowing = material.filter(|it| it.emissive_texture.is_none());
        Ok(Self {
            image: texture.map(|it| it.source.value()),
            factor: base.map_or([1.0; 4], |it| it.base_color_factor.0),
            emissive: glowing.map_or([0.0; 3], |it| it.emissive_factor.0),
            colors,
        })
    }

    pub fn paint(&self, vertex: usize) -> Result<Paint, String> {
        let own = match &self.colors {
            Colors::None => [1.0; 3],
            Colors::Opaque(colors) => colors.floats(vertex)?,
            Colors::WithAlpha(colors) => colors.floats(vertex).map(|[r, g, b, _]| [r, g, b])?,
        };
        let [r, g, b] =
            [0, 1, 2].map(|i| from_linear((own[i] * self.factor[i]).max(self.emissive[i])));
        Ok([r, g, b, (self.emissive.into_iter().fold(0.0, f32::max) * 255.0) as u8])
    }
}

/// `room` is the bytes that pictures may still take. Many may share one view.
pub(super) fn texture(file: &File, image: usize, room: &mut usize) -> Result<Texture, String> {
    let missing = || format!("it refers to picture {image}, which is missing");
    let view = file.root.images.get(image).ok_or_else(missing)?.buffer_view;
    let view = view.ok_or("its texture is outside the file; export the model as one .glb")?;
    let view = item(&file.root.buffer_views, view, "buffer view")?;
    let inside = || {
        let start = usize::try_from(view.byte_offset.unwrap_or_default().0).ok()?;
        file.binary().get(start..)?.get(..usize::try_from(view.byte_length.0).ok()?)
    };
    let bytes = inside().ok_or("its texture runs past the end of its data")?;
    *room = room.checked_sub(bytes.len()).ok_or("its textures overlap")?;
    Texture::new("", bytes).map_err(|fault| format!("its texture is unusable: {}", fault.cause))
}
