//! What is decided for a zone as a whole, from above, before any chunk is made.

use ecotone_core::Id;
use ecotone_pack::catalog::{Biome, Landform};

use super::map::Map;
use super::pads::Pads;
use super::patches::Patches;
use super::sites::Sites;
use super::{Source, picture, relief};

pub(super) struct Survey<'a> {
    pub source: Source<'a>,
    pub patches: Patches,
    pub heights: Map,
    /// The biomes' `overhangs`, blended. `None` where no biome has any.
    pub overhangs: Option<Map>,
    pub pads: Pads,
    pub sites: Sites,
    /// What all the ground is made of, in a zone without biomes. Its patches are empty.
    bare: Option<&'a Biome>,
}

impl<'a> Survey<'a> {
    pub fn new(source: &Source<'a>, shares: &[(Id<Biome>, f32)]) -> Self {
        let mut survey = Self::pictured(source, None);
        if source.zone.heightmap.is_some() {
            survey.patches = Patches::by_height(source, shares, &survey.heights);
        } else {
            survey.patches = Patches::new(source, shares);
            (survey.heights, survey.overhangs) = blend(source, &survey.patches);
        }
        (survey.pads, survey.sites) = Sites::choose(&survey);
        survey.pads.level(&mut survey.heights, survey.overhangs.as_mut());
        survey
    }

    /// The zone's heightmap, with nothing on it. Without a heightmap, it has no heights yet.
    pub fn pictured(source: &Source<'a>, bare: Option<&'a Biome>) -> Self {
        let heights = source.zone.heightmap.as_ref().map(|it| picture::heights(source, it));
        let (patches, overhangs, pads, sites) = Default::default();
        let heights = heights.unwrap_or_default();
        Self { source: *source, patches, heights, overhangs, pads, sites, bare }
    }

    /// Beyond the zone's edge, the one at the edge.
    #[inline]
    pub fn owner(&self, x: i32, z: i32) -> Id<Biome> {
        let size = self.source.zone.size;
        self.patches.owners[(z.clamp(0, size.z - 1) * size.x + x.clamp(0, size.x - 1)) as usize]
    }

    #[inline]
    pub fn biome(&self, x: i32, z: i32) -> &'a Biome {
        self.bare.unwrap_or_else(|| &self.source.catalog.biomes[self.owner(x, z)])
    }

    /// Whether any of the zone's biomes has this feature.
    pub fn has(&self, feature: impl Fn(&Landform) -> f32) -> bool {
        self.patches
            .biomes
            .iter()
            .any(|&biome| feature(&self.source.catalog.biomes[biome].form) > 0.0)
    }
}

/// Each biome shapes ground of its own everywhere, and only the results are blended. Blending the
/// settings would sweep through the noise's frequencies, and leave stripes along each border.
fn blend(source: &Source, patches: &Patches) -> (Map, Option<Map>) {
    let (mut heights, mut totals) = (Map::level(source, 0.0), Map::level(source, 0.0));
    let mut overhangs = None;
    for &id in &patches.biomes {
        let (biome, weights) = (&source.catalog.biomes[id], patches.weights(source, id));
        let own = relief::heights(&source.and(source.catalog.biomes.name(id)), biome, &weights);
        heights.update(|column, sum| sum + weights.values[column] * own.values[column]);
        totals.update(|column, sum| sum + weights.values[column]);
        if biome.form.overhangs > 0.0 {
            let map = overhangs.get_or_insert_with(|| Map::level(source, 0.0));
            map.update(|column, sum| {
                (sum + 2.0 * weights.values[column].min(0.5) * biome.form.overhangs).min(1.0)
            });
        }
    }
    let highest = (source.zone.size.y - 1).max(1) as f32;
    heights.update(|column, sum| (sum / totals.values[column].max(1e-9)).clamp(1.0, highest));
    (heights, overhangs)
}
