//! How props are drawn. No world's state depends on it. Colours are sRGB, and lengths metres.

use super::{Form, Pattern, Plan, Scene, Solid, Tail};
use crate::schema::appearance::GAITS;

#[derive(Clone, Debug, PartialEq)]
pub struct Appearance {
    pub shape: Shape,
    /// A factor on how large it is drawn.
    pub scale: f32,
    pub lift: f32,
    /// Degrees: where a model looks in its file.
    pub facing: f32,
    /// Whether it is drawn on the voxels of its volume, rather than scaled to its size.
    pub fills_volume: bool,
    pub light: Option<Light>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Plan(Box<Design>),
    /// A `.glb` by its [`AssetFile::name`](crate::AssetFile::name), and the clips that are chosen
    /// for [`gait_names`].
    Glb {
        file: String,
        clips: Vec<Option<String>>,
    },
    Voxels(Scene),
    /// Its model is missing or damaged.
    Placeholder,
}

/// The gaits that a model may have clips for.
pub fn gait_names() -> [&'static str; GAITS.len()] {
    GAITS.map(|gait| gait.name)
}

/// A body plan with its proportions, which are factors. `None` is the plan's own.
#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    pub plan: Plan,
    /// One of the plan's, if it has any.
    pub form: Option<Form>,
    pub color: Option<[u8; 3]>,
    pub belly: Option<[u8; 3]>,
    pub accent: Option<[u8; 3]>,
    pub stem: Option<[u8; 3]>,
    pub skin: Option<[u8; 3]>,
    pub hair: Option<[u8; 3]>,
    pub pattern: Pattern,
    pub marks: Option<[u8; 3]>,
    pub width: f32,
    pub height: f32,
    pub head: f32,
    pub snout: f32,
    pub neck: f32,
    pub legs: f32,
    pub ears: f32,
    pub fins: f32,
    pub tail: f32,
    pub tail_shape: Option<Tail>,
    pub antlers: f32,
    pub crest: f32,
    pub lure: f32,
    pub whiskers: f32,
    pub count: Option<u8>,
    /// With none, [`Plan::Parts`] is a stock object that suits the prop.
    pub parts: Vec<Part>,
}

/// A simple shape, or a row of them. Angles are degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub solid: Solid,
    pub size: [f32; 3],
    pub at: [f32; 3],
    pub turn: [f32; 3],
    pub taper: f32,
    pub color: Option<[u8; 3]>,
    pub glow: f32,
    pub repeat: u8,
    pub step: [f32; 3],
    pub spin: [f32; 3],
    /// The index of an axis.
    pub mirror: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Light {
    pub color: [u8; 3],
    pub range: f32,
    pub strength: f32,
    pub height: f32,
    /// The name of a file, which may be one that could not be used.
    pub sprite: Option<String>,
}
