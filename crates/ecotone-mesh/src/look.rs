//! How each material is drawn.

use std::ops::Index;

use ecotone_core::Id;
use ecotone_pack::Catalog;
use ecotone_pack::catalog::Material;

use crate::{Models, Style, Texture};

#[derive(Clone, Debug, Default)]
pub struct Look {
    /// What exports call the material.
    pub name: String,
    /// sRGB. A texture takes its place.
    pub color: [u8; 3],
    pub style: Style,
    /// In [`Style::Shapes`], each voxel is a block.
    pub blocky: bool,
    /// In [`Style::Shapes`], these replace the plain primitives.
    pub models: Models,
    pub texture: Option<Texture>,
}

/// A look for each material of a catalog, air and water included.
#[derive(Clone, Debug)]
pub struct Looks {
    looks: Vec<Look>,
    pub(crate) any_marched: bool,
    pub(crate) any_shapes: bool,
    pub(crate) any_models: bool,
}

impl Looks {
    /// Takes the looks in the order of the materials' ids. Each material of a terrain needs one.
    pub fn new(looks: Vec<Look>) -> Self {
        // Air and water come first, and have no style.
        let any = |test: fn(&Look) -> bool| looks.iter().skip(2).any(test);
        Self {
            any_marched: any(|look| look.style != Style::Shapes),
            any_shapes: any(|look| look.style == Style::Shapes),
            any_models: any(|look| !look.models.is_empty()),
            looks,
        }
    }

    /// Each material's name and colour, in one style.
    pub fn plain(catalog: &Catalog, style: Style) -> Self {
        let look = |(id, material): (_, &Material)| Look {
            name: catalog.materials.name(id).into(),
            color: material.color,
            style,
            ..Look::default()
        };
        Self::new(catalog.materials.iter().map(look).collect())
    }

    #[inline]
    pub(crate) fn is_shapes(&self, material: Id<Material>) -> bool {
        self[material].style == Style::Shapes
    }
}

impl Index<Id<Material>> for Looks {
    type Output = Look;

    #[inline]
    fn index(&self, material: Id<Material>) -> &Look {
        &self.looks[material.index()]
    }
}
