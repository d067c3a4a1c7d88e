//! The height of one biome's ground.

use ecotone_pack::catalog::Biome;

use super::Source;
use super::map::Map;

/// The biome's height in every column. `weights` says where it really is.
pub(super) fn heights(source: &Source, biome: &Biome, weights: &Map) -> Map {
    // Higher hills are broader, so that they stay walkable.
    let mut hills = Map::noise(source, "hills", 44.0 + 5.0 * biome.relief, 3, 0.33);
    // Measured over this very zone, so that each seed has its heights and its hollows.
    // A zone that is smaller than a hill is not stretched without limit.
    let (mean, deviation) = hills.moments(weights);
    let gain = 0.62 / deviation.max(0.6);
    hills.update(|_, value| biome.height + biome.relief * soft_limit((value - mean) * gain));
    hills
}

/// Keeps small values, and bends large ones so that they stay between -1 and 1.
fn soft_limit(value: f32) -> f32 {
    let square = value * value;
    value / (1.0 + square * square).sqrt().sqrt()
}
