//! A pack's models and textures, and the looks that its tables make of them.

use std::collections::BTreeMap;

use ecotone_core::Id;
use ecotone_pack::catalog::{Item, Material, Prop, Zone};
use ecotone_pack::{AssetFile, Catalog, Decoded, Format};

use crate::figure::Subject;
use crate::glb::Puppet;
use crate::{AssetError, Figure, Look, Looks, Model, Models, Style, Texture, read_glb};

/// By the names of their files.
#[derive(Debug, Default)]
pub struct Wardrobe {
    models: BTreeMap<String, Model>,
    textures: BTreeMap<String, Texture>,
    puppets: BTreeMap<String, Puppet>,
}

impl Wardrobe {
    /// Decodes a model or a texture, as [`ecotone_pack::load_with_looks`] hands them out.
    pub fn add(&mut self, format: Format, file: &AssetFile) -> Decoded {
        let AssetFile { name, bytes, .. } = file;
        let cause = |fault: AssetError| fault.cause;
        if format == Format::Figure {
            let puppet = Puppet::read(bytes)?;
            let clips = puppet.rig.clip_names();
            self.puppets.insert(name.clone(), puppet);
            return Ok(Some(clips));
        } else if format == Format::Model {
            let model = read_glb(name, bytes).and_then(|mesh| Model::new(name, &mesh));
            self.models.insert(name.clone(), model.map_err(cause)?);
        } else {
            self.textures.insert(name.clone(), Texture::new(name, bytes).map_err(cause)?);
        }
        Ok(None)
    }

    pub fn texture(&self, file: &str) -> Option<&Texture> {
        self.textures.get(file)
    }

    /// Builds the model of a prop.
    pub fn figure(&self, catalog: &Catalog, prop: Id<Prop>) -> Figure {
        Subject::new(catalog, prop).figure(&self.puppets)
    }

    /// Builds a piece of equipment as a prop wears or holds it, if it shows.
    pub fn equipment(&self, catalog: &Catalog, prop: Id<Prop>, item: Item) -> Option<Figure> {
        Subject::new(catalog, prop).equipment(item, &self.puppets)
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
