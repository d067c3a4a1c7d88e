//! The models of props, for a program that draws them itself.

mod part;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use ecotone_core::Id;
use ecotone_mesh::Figure;
use ecotone_pack::catalog::{self, Item, gait_names};

pub use part::{Clip, Flex, ModelPart};

use crate::error::find_row;
use crate::{Error, Pack};

/// Those that a pack has built so far, by prop and by the name of a piece of its equipment.
#[derive(Default)]
pub(crate) struct Models(Mutex<BTreeMap<Key, Model>>);

type Key = (Id<catalog::Prop>, Option<String>);

impl Models {
    fn get<E>(&self, key: Key, build: impl FnOnce() -> Result<Figure, E>) -> Result<Model, E> {
        let all = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = all().get(&key) {
            return Ok(known.clone());
        }
        let model = Model::new(build()?);
        Ok(all().entry(key).or_insert(model).clone())
    }
}

impl Pack {
    /// The model of a prop. It is built when it is first asked for.
    ///
    /// ```
    /// let hare = ecotone::Pack::load("meadow")?.model("doe")?;
    /// let [low, high] = hare.bounds();
    /// assert!(low[1].abs() < 0.01 && high[1] > 0.3);
    /// println!("{} triangles", hare.parts()[0].indices().len() / 3);
    /// # Ok::<(), ecotone::Error>(())
    /// ```
    pub fn model(&self, prop: &str) -> Result<Model, Error> {
        let id = find_row(&self.catalog.props, "prop", prop)?;
        self.models.get((id, None), || Ok(self.wardrobe.figure(&self.catalog, id)))
    }

    /// A piece of armour or a weapon as a prop wears or holds it, in that prop's coordinates. A
    /// weapon points along +z from the [shoulder](Model::shoulder). `None` for what does not show.
    pub fn equipment_model(&self, prop: &str, item: &str) -> Option<Model> {
        let id = self.catalog.props.find(prop)?;
        let build = || self.wardrobe.equipment(&self.catalog, id, self.find_item(item)?);
        self.models.get((id, Some(item.into())), || build().ok_or(())).ok()
    }

    fn find_item(&self, name: &str) -> Option<Item> {
        ["weapon", "armor"].into_iter().find_map(|table| Item::find(&self.catalog, table, name))
    }
}

/// A prop's triangles, in metres at its row's size. It is cheap to clone.
///
/// Its front is +z, and its origin is where [`Zone::drawn_at`](crate::Zone::drawn_at) says. Fins
/// and leaves are single sheets, so draw both sides of each triangle.
#[derive(Clone)]
pub struct Model(Arc<Built>);

struct Built {
    parts: Vec<ModelPart>,
    bounds: [[f32; 3]; 2],
    stride: f32,
    shoulder: [f32; 3],
    clips: Vec<Clip>,
    gaits: Vec<usize>,
}

impl Model {
    fn new(figure: Figure) -> Self {
        let bounds = figure.bounds();
        let Figure { parts, stride, shoulder, clips, gaits } = figure;
        let parts = parts.into_iter().map(ModelPart::new).collect();
        let clips = clips.into_iter().map(Clip).collect();
        Self(Arc::new(Built { parts, bounds, stride, shoulder, clips, gaits }))
    }

    /// One, unless it is from a `.glb` with several textures.
    pub fn parts(&self) -> &[ModelPart] {
        &self.0.parts
    }

    /// The lowest and the highest corner of the box round it, at rest.
    pub fn bounds(&self) -> [[f32; 3]; 2] {
        self.0.bounds
    }

    /// The metres that it walks in one cycle of its legs, or of its clip for `walk`.
    pub fn stride(&self) -> f32 {
        self.0.stride
    }

    /// The point round which a weapon that it holds tilts.
    pub fn shoulder(&self) -> [f32; 3] {
        self.0.shoulder
    }

    /// The animation for `idle`, `walk`, `run`, `cruise`, `dart`, `glide`, `hover`, `turn`, `feed`
    /// or `die`. If it has any clips, each of these has one, and any other gait that of `idle`.
    pub fn clip(&self, gait: &str) -> Option<&Clip> {
        let gait = gait_names().iter().position(|it| *it == gait).unwrap_or(0);
        self.0.gaits.get(gait).map(|&clip| &self.0.clips[clip])
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Model").field(&self.parts()).finish()
    }
}
