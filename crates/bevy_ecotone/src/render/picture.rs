//! Textures that move to the graphics card when they are first drawn.

use std::sync::{Arc, OnceLock};

use bevy::asset::RenderAssetUsages;
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;
use bevy::render::render_resource::{
    Extent3d, TextureDataOrder, TextureDescriptor, TextureDimension, TextureFormat, TextureUsages,
    TextureView,
};

use super::upload::Uploader;

/// The longest side that any graphics card takes.
const LARGEST: u32 = 2048;

pub(crate) struct Picture {
    size: UVec2,
    format: TextureFormat,
    /// Each level of detail after the last.
    texels: Vec<u8>,
    levels: u32,
    view: OnceLock<TextureView>,
}

impl Picture {
    pub fn new(size: UVec2, format: TextureFormat, texels: Vec<u8>) -> Arc<Self> {
        Arc::new(Self { size, format, texels, levels: 1, view: OnceLock::new() })
    }

    /// `None` if there are too many, or none.
    pub fn of_floats(size: UVec2, texels: &[[f32; 4]]) -> Option<Arc<Self>> {
        let fits = size.min_element() > 0 && size.max_element() <= LARGEST;
        fits.then(|| {
            Self::new(size, TextureFormat::Rgba32Float, bytemuck::cast_slice(texels).into())
        })
    }

    /// Reads a PNG or a JPEG. One that is damaged is logged, and plain colour takes its place.
    pub fn decode(file: &[u8]) -> Option<Arc<Self>> {
        let format = ImageType::Extension(if file.starts_with(b"\x89PNG") { "png" } else { "jpg" });
        let image = Image::from_buffer(
            file,
            format,
            CompressedImageFormats::NONE,
            true,
            ImageSampler::Default,
            RenderAssetUsages::MAIN_WORLD,
        );
        let image = image.inspect_err(|cause| warn!("a texture cannot be read: {cause}")).ok()?;
        let mut size = image.size();
        let mut level: Vec<[u8; 4]> = match (image.texture_descriptor.format, &image.data) {
            (TextureFormat::Rgba8UnormSrgb, Some(bytes)) => bytemuck::cast_slice(bytes).into(),
            // Sixteen bits are kept as they are in the file, which is sRGB all the same.
            _ => {
                let texel = |index: u32| {
                    image
                        .get_color_at(index % size.x, index / size.x)
                        .map_or([u8::MAX; 4], |it| it.to_linear().to_u8_array())
                };
                (0..size.element_product()).map(texel).collect()
            }
        };
        while size.max_element() > LARGEST {
            (level, size) = halved(&level, size);
        }
        let mut picture = Self {
            size,
            format: TextureFormat::Rgba8UnormSrgb,
            texels: level.as_flattened().into(),
            levels: 1,
            view: OnceLock::new(),
        };
        while size.max_element() > 1 {
            (level, size) = halved(&level, size);
            picture.texels.extend(level.as_flattened());
            picture.levels += 1;
        }
        Some(Arc::new(picture))
    }

    pub(super) fn view(&self, uploader: &Uploader) -> &TextureView {
        self.view.get_or_init(|| {
            let descriptor = TextureDescriptor {
                label: Some("ecotone picture"),
                size: Extent3d {
                    width: self.size.x,
                    height: self.size.y,
                    depth_or_array_layers: 1,
                },
                mip_level_count: self.levels,
                sample_count: 1,
                dimension: TextureDimension::D2,
                format: self.format,
                usage: TextureUsages::TEXTURE_BINDING,
                view_formats: &[],
            };
            let texture = uploader.device.create_texture_with_data(
                uploader.queue,
                &descriptor,
                TextureDataOrder::LayerMajor,
                &self.texels,
            );
            texture.create_view(&default())
        })
    }
}

fn halved(texels: &[[u8; 4]], size: UVec2) -> (Vec<[u8; 4]>, UVec2) {
    let half = (size / 2).max(UVec2::ONE);
    let texel = |index: u32| {
        let corner = 2 * UVec2::new(index % half.x, index / half.x);
        let four = [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE]
            .map(|offset| (corner + offset).min(size - 1));
        let four = four.map(|at| texels[(at.y * size.x + at.x) as usize]);
        std::array::from_fn(|channel| {
            ((four.iter().map(|it| u32::from(it[channel])).sum::<u32>() + 2) / 4) as u8
        })
    };
    ((0..half.element_product()).map(texel).collect(), half)
}
