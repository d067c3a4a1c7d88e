//! What is decided for a zone as a whole, before any chunk is made.

use ecotone_core::Id;
use ecotone_pack::catalog::Biome;

use super::map::Map;
use super::{Source, patches, relief};

pub(super) struct Survey<'a> {
    pub source: Source<'a>,
    biomes: Vec<Id<Biome>>,
    /// For each column, the place of its biome in `biomes`.
    owners: Vec<u16>,
    pub heights: Map,
}

impl<'a> Survey<'a> {
    pub fn new(source: &Source<'a>, shares: &[(Id<Biome>, f32)]) -> Self {
        let biomes: Vec<_> = shares.iter().map(|share| share.0).collect();
        let owners = patches::owners(source, shares);
        let levels = || biomes.iter().map(|&biome| source.catalog.biomes[biome].height);
        let gap = levels().fold(0.0, f32::max) - levels().fold(f32::MAX, f32::min);
        let mut heights = Map::level(source, 0.0);
        for (&biome, place) in biomes.iter().zip(0..) {
            let mut weights = Map::level(source, 0.0);
            weights.update(|column, _| f32::from(owners[column] == place));
            if biomes.len() > 1 {
                weights = weights.blurred(16.0 + gap);
            }
            let own_source = source.and(source.catalog.biomes.name(biome));
            let own = relief::heights(&own_source, &source.catalog.biomes[biome], &weights);
            heights.update(|column, height| height + weights.values[column] * own.values[column]);
        }
        let highest = (source.zone.size.y - 1).max(1) as f32;
        heights.update(|_, height| height.clamp(1.0, highest));
        Self { source: *source, biomes, owners, heights }
    }

    pub fn biome(&self, x: i32, z: i32) -> &'a Biome {
        let owner = self.owners[z as usize * self.heights.width + x as usize];
        &self.source.catalog.biomes[self.biomes[usize::from(owner)]]
    }

    pub fn biome_of_each_column(&self) -> Vec<Id<Biome>> {
        self.owners.iter().map(|&owner| self.biomes[usize::from(owner)]).collect()
    }
}
