//! Where the clouds have drifted to.

use bevy::math::{DMat2, DVec2};
use ecotone::Sky;

/// For each octave of the clouds' noise: how many of its cells make a cloud, and the radians by
/// which it drifts off the wind. That they differ is why clouds change their shapes.
const OCTAVES: [(f64, f64); 3] = [(1.0, 0.0), (2.3, 0.25), (5.1, -0.2)];

/// For each octave, the whole cells that have passed along x and z, and the bits of the rest.
///
/// The noise hashes whole cells, so it does not repeat, and it stays as fine after any time.
pub(super) fn drift(sky: &Sky, seed: u64, seconds: f64) -> [[u32; 4]; 3] {
    let passed = DVec2::from(sky.wind.map(f64::from)) * seconds / f64::from(sky.cloud_size);
    OCTAVES.map(|(cells, veer)| {
        let offset = DMat2::from_angle(veer) * passed * -cells;
        let [x, z] = offset
            .floor()
            .to_array()
            .map(|whole| (whole as i64 as u32).wrapping_add((seed as u32).wrapping_mul(7919)));
        let [across, along] =
            (offset - offset.floor()).to_array().map(|rest| (rest as f32).to_bits());
        [x, z, across, along]
    })
}
