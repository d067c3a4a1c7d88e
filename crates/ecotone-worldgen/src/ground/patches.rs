//! Shares a zone's columns out among its biomes, and blends across their borders.

use ecotone_core::Id;
use ecotone_pack::catalog::Biome;

use super::Source;
use super::map::Map;

pub(super) struct Patches {
    /// For each column, at `z * size.x + x`.
    pub owners: Vec<Id<Biome>>,
    /// Those that have any share, with the smallest patches first.
    pub biomes: Vec<Id<Biome>>,
}

impl Patches {
    /// The biome with the largest patches is the background. Each other in turn claims the peaks
    /// of a noise among the columns that are left, so that it gets its exact share on every seed.
    pub fn new(source: &Source, shares: &[(Id<Biome>, f32)]) -> Self {
        let mut order: Vec<_> = shares.iter().copied().filter(|share| share.1 > 0.0).collect();
        order.sort_by(|a, b| {
            let by_patch = patch(source, a.0).total_cmp(&patch(source, b.0));
            let name = |biome| source.catalog.biomes.name(biome);
            by_patch.then(a.1.total_cmp(&b.1)).then(name(a.0).cmp(name(b.0)))
        });
        let background = order.last().unwrap_or(&shares[0]).0;
        let mut owners =
            vec![background; source.zone.size.x as usize * source.zone.size.z as usize];
        let total: f32 = order.iter().map(|share| share.1).sum();
        let mut biomes = Vec::new();
        if let [claimants @ .., _] = order.as_slice()
            && !claimants.is_empty()
        {
            let resistance = claims(source, background);
            for &(biome, weight) in claimants {
                let mut claims = claims(source, biome);
                claims.update(|column, claim| claim - 0.5 * resistance.values[column]);
                let wanted = (owners.len() as f32 * weight / total).ceil() as usize;
                claim(&mut owners, &claims.values, wanted, [background, biome]);
                biomes.push(biome);
            }
        }
        biomes.push(background);
        Self { owners, biomes }
    }

    /// How much say a biome has in each column: a half on its border, whatever the border's shape,
    /// and from there an even ramp, which is wide enough for the step to its neighbours' heights.
    pub fn weights(&self, source: &Source, biome: Id<Biome>) -> Map {
        if self.biomes.len() == 1 {
            return Map::level(source, 1.0);
        }
        let row = |biome| &source.catalog.biomes[biome];
        let gaps = self.biomes.iter().map(|&other| (row(other).height - row(biome).height).abs());
        let smallest = patch(source, self.biomes[0]);
        let gentle = (16.0 + gaps.fold(0.0, f32::max)).min(0.45 * smallest);
        let ease = 1.0 - super::relief::abruptness(row(biome));
        let width = (gentle * ease * ease).max(3.0);
        let mut ramp = self.distances_to_border(source, biome);
        ramp.update(|column, distance| {
            let inside = if self.owners[column] == biome { distance } else { -distance };
            (0.5 + inside / width).clamp(0.0, 1.0)
        });
        // The ramp has creases where two parts of the border are equally near.
        ramp.blurred(width / 4.0)
    }

    fn distances_to_border(&self, source: &Source, biome: Id<Biome>) -> Map {
        let mut map = Map::level(source, 1e6);
        let (width, owns) = (map.width, |column: usize| self.owners[column] == biome);
        let differ = |a: usize, b: usize| b < self.owners.len() && owns(a) != owns(b);
        map.update(|column, far| {
            let (west, east) = (column.wrapping_sub(1), column + 1);
            let on_border = (differ(column, west) && column % width > 0)
                || (differ(column, east) && east % width > 0)
                || differ(column, column.wrapping_sub(width))
                || differ(column, column + width);
            if on_border { 0.5 } else { far }
        });
        map.spread_distances();
        map
    }
}

/// About how many metres a biome's patches are across.
fn patch(source: &Source, biome: Id<Biome>) -> f32 {
    let side = source.zone.size.x.max(source.zone.size.z) as f32;
    source.catalog.biomes[biome].patch.unwrap_or((0.75 * side).min(192.0))
}

fn claims(source: &Source, biome: Id<Biome>) -> Map {
    let own = source.and(source.catalog.biomes.name(biome));
    // Down to a few metres, so that a cliff on the border has bays and buttresses.
    let period = 1.2 * patch(source, biome);
    let octaves = (period as u32).ilog2() - 1;
    Map::noise(&own, "patches", period, octaves, 0.44)
}

/// Hands over the `wanted` columns with the strongest claims.
fn claim(owners: &mut [Id<Biome>], claims: &[f32], wanted: usize, [from, to]: [Id<Biome>; 2]) {
    let free = claims.iter().zip(&*owners).filter(|column| *column.1 == from);
    let mut free: Vec<f32> = free.map(|column| *column.0).collect();
    if let Some(last) = wanted.min(free.len()).checked_sub(1) {
        let least = *free.select_nth_unstable_by(last, |a, b| b.total_cmp(a)).1;
        let won =
            owners.iter_mut().zip(claims).filter(|column| *column.0 == from && *column.1 >= least);
        won.for_each(|(owner, _)| *owner = to);
    }
}
