//! A zone's `terrain` section under its row as it is now. The voxels stay whatever the row says.

use ecotone_core::Id;
use ecotone_core::bytes::{DecodeError, Reader};
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{AIR, Biome, Ground, Material, WATER, Zone};
use ecotone_terrain::{Daylight, Terrain};

pub(super) fn read(
    input: &mut Reader,
    catalog: &Catalog,
    zone: Id<Zone>,
    notices: &mut Vec<String>,
) -> Result<Terrain, DecodeError> {
    let (row, name) = (&catalog.zones[zone], catalog.zones.name(zone));
    // Voxels do not need their biome, so the loss of one is told but never refused.
    let heir = |gone: &str| {
        let heir = main_biome(row);
        let fate = heir.map_or("have no biome".into(), |heir| {
            format!("count as `biome.{}`", catalog.biomes.name(heir))
        });
        notices.push(format!("`biome.{gone}` is gone, so its columns in `zone.{name}` {fate}"));
        heir
    };
    let mut terrain = Terrain::read_with_heirs(input, catalog, bedrock(catalog, row), heir)?;
    terrain.daylight = Daylight { sun: row.sunlight, half_depth: row.light_depth };
    if terrain.size() != row.size {
        let (kept, wanted) = (terrain.size(), row.size);
        notices.push(format!("`zone.{name}` keeps its saved size of {kept}, in place of {wanted}"));
    }
    Ok(terrain)
}

fn main_biome(row: &Zone) -> Option<Id<Biome>> {
    let Ground::Biomes(shares) = &row.ground else { return None };
    shares.iter().min_by(|a, b| b.1.total_cmp(&a.1)).map(|share| share.0)
}

/// The deepest material of a zone's ground.
fn bedrock(catalog: &Catalog, row: &Zone) -> Option<Id<Material>> {
    let is_solid = |&material: &Id<Material>| material != AIR && material != WATER;
    let own = match &row.ground {
        Ground::Biomes(_) => catalog.biomes[main_biome(row)?].layers.last().copied(),
        Ground::Layers(layers) => layers.last().copied(),
        Ground::Uniform(column) => column.iter().copied().find(is_solid),
        Ground::Drawn { columns, .. } => columns.iter().flatten().copied().find(is_solid),
    };
    own.or_else(|| catalog.materials.ids().find(is_solid))
}
