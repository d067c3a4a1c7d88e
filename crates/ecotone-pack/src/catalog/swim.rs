//! How a fish swims.

use ecotone_core::{IdSet, Span, Tick};

use super::Prop;

#[derive(Clone, Debug, PartialEq)]
pub struct Swimming {
    /// Degrees a second.
    pub turn: f32,
    /// Its steepest climb or dive, in degrees.
    pub pitch: f32,
    /// How long it keeps up its sprint. At least 1.
    pub stamina: Tick,
    /// The weights of cruising, darting, gliding, hovering and turning. Some are above 0.
    pub gaits: [f32; 5],
    pub hover: Span<Tick>,
    /// Metres under the surface.
    pub depth: Option<Span<f32>>,
    /// Metres above the floor.
    pub floor: Option<Span<f32>>,
    /// The share of its time in which it is inclined to follow.
    pub shoal: f32,
    /// Those that it follows.
    pub with: IdSet<Prop>,
    /// Body lengths.
    pub spacing: f32,
    pub unstick: bool,
}

impl Swimming {
    /// The heights above the floor that suit it in water so deep, if any do.
    pub fn heights_in(&self, deep: f32) -> Option<Span<f32>> {
        let any = Span::new(0.0, deep);
        let (depth, floor) = (self.depth.unwrap_or(any), self.floor.unwrap_or(any));
        let (low, high) = (floor.min.max(deep - depth.max), floor.max.min(deep - depth.min));
        (low <= high).then_some(Span::new(low, high))
    }

    pub fn is_choosy(&self) -> bool {
        self.depth.is_some() || self.floor.is_some()
    }
}
