//! Shares a zone's columns out among its biomes, and blends across their borders.

use ecotone_core::Id;
use ecotone_pack::catalog::Biome;

use super::Source;
use super::map::Map;

#[derive(Default)]
pub(super) struct Patches {
    /// For each column, at `z * size.x + x`.
    pub owners: Vec<Id<Biome>>,
    /// Those that have any share, with the smallest patches first.
    pub biomes: Vec<Id<Biome>>,
}

impl Patches {
    /// The biome with the largest patches is the background. Each other in turn claims the peaks
    /// of a noise among the columns that are left, so that it gets its share on every seed.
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
                let free: Vec<bool> = owners.iter().map(|&owner| owner == background).collect();
                let (width, detail) = (claims.width, (patch(source, biome) / 10.0).min(16.0));
                let mut won = winners(&rounded(claims, &free, wanted, detail), &free, wanted);
                let rarer = wanted.min(owners.len().saturating_sub(wanted));
                remove_specks(&mut won, width, ((0.5 * detail * detail) as usize).min(rarer / 20));
                won.iter_mut().zip(free).for_each(|(won, is_free)| *won &= is_free);
                owners
                    .iter_mut()
                    .zip(won)
                    .filter(|column| column.1)
                    .for_each(|column| *column.0 = biome);
                biomes.push(biome);
            }
        }
        biomes.push(background);
        Self { owners, biomes }
    }

    /// On ground that is given, each column goes to the biome whose `height` is nearest. Between
    /// two of them, the border lies further from the one with more weight.
    pub fn by_height(source: &Source, shares: &[(Id<Biome>, f32)], heights: &Map) -> Self {
        let (biomes, mut order) = (&source.catalog.biomes, shares.to_vec());
        let level = |share: &(Id<Biome>, f32)| biomes[share.0].height;
        order.sort_by(|a, b| {
            level(a).total_cmp(&level(b)).then(biomes.name(a.0).cmp(biomes.name(b.0)))
        });
        let border = |[low, high]: &[(Id<Biome>, f32); 2]| {
            level(low) + (level(high) - level(low)) * low.1 / (low.1 + high.1)
        };
        let borders: Vec<f32> = order.array_windows().map(border).collect();
        let owner = |&height: &f32| order[borders.partition_point(|&border| border <= height)].0;
        Self {
            owners: heights.values.iter().map(owner).collect(),
            biomes: order.iter().map(|share| share.0).collect(),
        }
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

/// Claims that win nearly the same columns, but no spit much narrower than `detail` metres.
fn rounded(claims: Map, free: &[bool], wanted: usize, detail: f32) -> Map {
    let values = winners(&claims, free, wanted).into_iter().map(f32::from).collect();
    let mut support = Map { width: claims.width, values }.blurred(detail);
    support.update(|column, support| support + 0.001 * claims.values[column]);
    support
}

/// Marks the `wanted` columns with the strongest claims among the `free` ones.
fn winners(claims: &Map, free: &[bool], wanted: usize) -> Vec<bool> {
    let columns = || claims.values.iter().copied().zip(free.iter().copied());
    let mut open: Vec<f32> = columns().filter(|column| column.1).map(|column| column.0).collect();
    let least = match wanted.min(open.len()).checked_sub(1) {
        Some(last) => *open.select_nth_unstable_by(last, |a, b| b.total_cmp(a)).1,
        None => f32::INFINITY,
    };
    columns().map(|(claim, is_free)| is_free && claim >= least).collect()
}

/// Flips each island, of either kind, that has fewer than `least` columns. Cliffs would turn it
/// into a spike or a well.
fn remove_specks(won: &mut [bool], width: usize, least: usize) {
    let (mut seen, mut island, mut specks) = (vec![false; won.len()], Vec::new(), Vec::new());
    for start in 0..won.len() {
        if std::mem::replace(&mut seen[start], true) {
            continue;
        }
        island.clear();
        island.push(start);
        let mut visited = 0;
        while let Some(&column) = island.get(visited) {
            visited += 1;
            let x = column % width;
            let (west, east) = (column - usize::from(x > 0), column + usize::from(x + 1 < width));
            for next in [west, east, column.wrapping_sub(width), column + width] {
                if won.get(next) == Some(&won[start]) && !std::mem::replace(&mut seen[next], true) {
                    island.push(next);
                }
            }
        }
        if island.len() < least {
            specks.append(&mut island);
        }
    }
    specks.into_iter().for_each(|column| won[column] = !won[column]);
}
