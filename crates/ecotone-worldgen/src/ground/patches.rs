//! Shares a zone's columns out among its biomes.

use ecotone_core::Id;
use ecotone_pack::catalog::Biome;

use super::Source;
use super::map::Map;

/// For each column, the place of its biome in `shares`.
///
/// Each biome in turn claims the highest ground of a noise of its own among the columns that are
/// left, so that it gets its exact share on every seed. The rarest go first, and so keep whole patches.
pub(super) fn owners(source: &Source, shares: &[(Id<Biome>, f32)]) -> Vec<u16> {
    let size = source.zone.size;
    let columns = (size.x * size.z) as usize;
    let mut order: Vec<usize> = (0..shares.len()).collect();
    order.sort_by(|&a, &b| shares[a].1.total_cmp(&shares[b].1).then(a.cmp(&b)));
    let commonest = order.pop().unwrap_or(0) as u16;
    let total: f32 = shares.iter().map(|share| share.1).sum();
    let mut owners = vec![commonest; columns];
    for place in order {
        let (biome, weight) = shares[place];
        let period = (size.x.max(size.z) as f32).min(256.0);
        let source = source.and(source.catalog.biomes.name(biome));
        let claims = Map::noise(&source, "patches", period, 4, 0.4).values;
        let free = claims.iter().zip(&owners).filter(|column| *column.1 == commonest);
        let mut free: Vec<f32> = free.map(|column| *column.0).collect();
        let wanted = ((columns as f32 * weight / total).ceil() as usize).min(free.len());
        if wanted > 0 {
            let least = *free.select_nth_unstable_by(wanted - 1, |a, b| b.total_cmp(a)).1;
            let won = owners.iter_mut().zip(claims).filter(|c| *c.0 == commonest && c.1 >= least);
            won.for_each(|(owner, _)| *owner = place as u16);
        }
    }
    owners
}
