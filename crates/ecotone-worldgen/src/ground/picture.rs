//! Ground from a heightmap.

use ecotone_core::Id;
use ecotone_pack::catalog::{Biome, Heightmap, Material};
use rayon::prelude::*;

use super::Source;
use super::map::Map;

/// The metres of each column, with the picture stretched over the zone.
pub(super) fn heights(source: &Source, picture: &Heightmap) -> Map {
    let (size, mut map) = (source.zone.size, Map::level(source, 0.0));
    let across = Taps::all(picture.width, size.x as usize);
    let down = Taps::all(picture.depth, size.z as usize);
    let metres = f64::from(size.y) / f64::from(u16::MAX);
    map.values.par_chunks_mut(map.width).zip(&down).for_each(|(row, down)| {
        let sample = |x: usize, z: usize| f64::from(picture.samples[z * picture.width + x]);
        let line: Vec<f64> = (0..picture.width).map(|x| down.blend(|z| sample(x, z))).collect();
        for (height, across) in row.iter_mut().zip(&across) {
            *height = (across.blend(|x| line[x]) * metres) as f32;
        }
    });
    map
}

/// The pixels along one axis that make a column, each with its share.
struct Taps {
    shares: Vec<(usize, f64)>,
    /// The pixels that it lies between, or covers.
    near: std::ops::RangeInclusive<usize>,
}

impl Taps {
    /// A Catmull-Rom curve, widened when shrinking so that no pixel is skipped.
    fn all(pixels: usize, columns: usize) -> Vec<Self> {
        let step = pixels as f64 / columns as f64;
        let (reach, inside) = (step.max(1.0), |at: i64| at.clamp(0, pixels as i64 - 1) as usize);
        let taps = |column: usize| {
            let centre = (column as f64 + 0.5) * step - 0.5;
            let span = |by: f64| (centre - by).ceil() as i64..=(centre + by).floor() as i64;
            let share = |at: i64| (inside(at), catmull_rom((at as f64 - centre).abs() / reach));
            let mut shares: Vec<_> =
                span(2.0 * reach).map(share).filter(|it| it.1 != 0.0).collect();
            let total: f64 = shares.iter().map(|it| it.1).sum();
            shares.iter_mut().for_each(|it| it.1 /= total);
            Self { shares, near: inside(*span(reach).start())..=inside(*span(reach).end()) }
        };
        (0..columns).map(taps).collect()
    }

    /// It keeps between the nearest pixels, or a cliff would get a lip above and a ditch below.
    fn blend(&self, sample: impl Fn(usize) -> f64) -> f64 {
        let near = self.near.clone().map(&sample);
        let (low, high) = near.fold((f64::MAX, 0.0), |(low, high), it| (it.min(low), it.max(high)));
        self.shares.iter().map(|&(at, share)| share * sample(at)).sum::<f64>().clamp(low, high)
    }
}

fn catmull_rom(distance: f64) -> f64 {
    if distance < 1.0 {
        (1.5 * distance - 2.5) * distance * distance + 1.0
    } else {
        ((2.5 - 0.5 * distance) * distance - 4.0) * distance + 2.0
    }
}

/// A biome that has nothing but its layers.
pub(super) fn bare_biome(layers: &[Id<Material>]) -> Biome {
    Biome { layers: layers.into(), ..Biome::default() }
}
