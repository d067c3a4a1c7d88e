//! The models of props.

mod clips;
mod subject;
mod voxels;

pub(crate) use subject::Subject;

use crate::vector::{self, Point};
use crate::{Mesh, Texture};

/// A prop's model, in metres. Its front is +z. Both sides of its triangles are to be drawn.
#[derive(Clone, Debug, Default)]
pub struct Figure {
    /// At least one, and none is empty.
    pub parts: Vec<FigurePart>,
    /// Metres for each cycle of its legs.
    pub stride: f32,
    /// What a weapon tilts round.
    pub shoulder: Point,
    pub clips: Vec<Clip>,
    /// The index of the clip for each of [`ecotone_pack::catalog::gait_names`]. Empty without clips.
    pub gaits: Vec<usize>,
}

/// Each list has an item for each vertex, but without clips there are no joints or weights.
#[derive(Clone, Debug, Default)]
pub struct FigurePart {
    pub mesh: Mesh,
    /// sRGB, and how much it glows.
    pub colors: Vec<[u8; 4]>,
    pub texture: Option<Texture>,
    pub flex: Vec<Flex>,
    pub joints: Vec<[u16; 4]>,
    pub weights: Vec<[f32; 4]>,
}

/// How a vertex moves with a wave: it swings about a level axis through `pivot`, which is a y and
/// a z, and then shifts by `side` and `lift`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flex {
    pub side: f32,
    pub lift: f32,
    /// The share of a cycle by which it trails.
    pub lag: f32,
    /// Radians.
    pub swing: f32,
    pub pivot: [f32; 2],
}

#[derive(Clone, Debug)]
pub struct Clip {
    pub seconds: f32,
    /// At least one.
    pub joints: usize,
    /// For each frame, the rows of a matrix for each joint.
    pub matrices: Vec<[[f32; 4]; 3]>,
}

impl Figure {
    pub fn bounds(&self) -> [Point; 2] {
        vector::bounds(self.parts.iter().flat_map(|part| &part.mesh.positions))
    }
}
