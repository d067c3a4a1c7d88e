//! How the water looks at a point.

use ecotone_core::{Vec3, math};
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{WATER, Zone};

use crate::Terrain;

/// The water at a point, blended from the biomes near it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Murk {
    /// sRGB, from 0 to 255.
    pub color: [f32; 3],
    /// Metres.
    pub visibility: f32,
    /// How much matter drifts in it, from 0 to 1.
    pub drift: f32,
    /// sRGB, from 0 to 255.
    pub tint: [f32; 3],
    /// Stops.
    pub exposure: f32,
    pub bloom: f32,
    pub vignette: f32,
}

/// Metres between the columns that are asked for their biome.
const PITCH: f32 = 4.0;

impl Terrain {
    /// It changes smoothly, over about 16 metres, from one biome's water to the next's.
    /// Whether there is any water at the point does not matter.
    pub fn murk(&self, catalog: &Catalog, zone: &Zone, point: Vec3) -> Murk {
        let size = self.size();
        // The four nearest columns along an axis, each with a share that falls evenly with distance.
        let near = |place: f32, side: i32| {
            let place = place.clamp(0.0, side as f32) / PITCH;
            (math::floor(place) - 1..=math::floor(place) + 2).map(move |post| {
                (
                    (post * PITCH as i32).clamp(0, side - 1),
                    (2.0 - (place - post as f32).abs()) / 4.0,
                )
            })
        };
        let mut murk = Murk::default();
        for (z, share_z) in near(point.z, size.z) {
            for (x, share_x) in near(point.x, size.x) {
                let own = self.biome(x, z).and_then(|biome| catalog.biomes[biome].water);
                let (water, share) = (own.unwrap_or(zone.water), share_x * share_z);
                let color = water.color.unwrap_or(catalog.materials[WATER].color);
                let grading = water.grading;
                for (sums, color) in [(&mut murk.color, color), (&mut murk.tint, grading.tint)] {
                    sums.iter_mut()
                        .zip(color)
                        .for_each(|(sum, part)| *sum += share * f32::from(part));
                }
                murk.exposure += share * grading.exposure;
                murk.bloom += share * grading.bloom;
                murk.vignette += share * grading.vignette;
                murk.visibility += share * water.visibility;
                murk.drift += share * water.drift;
            }
        }
        murk
    }
}
