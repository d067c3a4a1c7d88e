//! A pack's models and textures, and the looks that its tables make of them.

use std::collections::BTreeMap;

use ecotone_core::Id;
use ecotone_pack::catalog::{Material, Zone};
use ecotone_pack::{AssetFile, Catalog, Format};

use crate::{AssetError, Look, Looks, Model, Models, Style, Texture, read_glb};

/// By the names of their files.
#[derive(Debug, Default)]
pub struct Wardrobe {
    models: BTreeMap<String, Model>,
    textures: BTreeMap<String, Texture>,
}

impl Wardrobe {
    /// Decodes a model or a texture, as [`ecotone_pack::load_with_looks`] hands them out.
    pub fn add(&mut self, format: Format, file: &AssetFile) -> Result<(), AssetError> {
        let AssetFile { name, bytes, .. } = file;
        if format == Format::Model {
            self.models.insert(name.clone(), Model::new(name, &read_glb(name, bytes)?)?);
        } else {
            self.textures.insert(name.clone(), Texture::new(name, bytes)?);
        }
        Ok(())
    }

    /// The looks in a zone. `style` takes the place of the zone's and of every material's.
    pub fn looks(&self, catalog: &Catalog, zone: Id<Zone>, style: Option<Style>) -> Looks {
        let look = |(id, Material { color, look, .. }): (_, &Material)| {
            let [block, slope, inner_corner, outer_corner] =
                look.models.each_ref().map(|file| self.models.get(file.as_ref()?).cloned());
            Look {
                name: catalog.materials.name(id).into(),
                color: *color,
                style: style.or(look.style).unwrap_or(catalog.zones[zone].style),
                blocky: look.blocky,
                models: Models { block, slope, inner_corner, outer_corner },
                texture: look.texture.as_ref().and_then(|file| self.textures.get(file).cloned()),
            }
        };
        Looks::new(catalog.materials.iter().map(look).collect())
    }
}
