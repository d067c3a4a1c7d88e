//! A zone's ground, from its row.

mod columns;
mod map;
mod patches;
mod relief;
mod survey;
mod voxels;

use ecotone_core::{Id, Purpose, Stream, Voxel};
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{Ground, Zone};
use ecotone_terrain::{Chunk, Terrain};
use rayon::prelude::*;

use crate::Vectors;
use survey::Survey;

/// Makes a zone's terrain, on the threads of the caller's pool.
/// It is the same at any thread count and with any `vectors`.
pub fn generate(catalog: &Catalog, zone: Id<Zone>, seed: u64, vectors: Vectors) -> Terrain {
    let row = &catalog.zones[zone];
    let purpose = Purpose::named("ground").and(catalog.zones.name(zone));
    let mut terrain = match &row.ground {
        Ground::Biomes(shares) => {
            let survey =
                Survey::new(&Source { catalog, zone: row, seed, purpose, vectors }, shares);
            let mut terrain = build(row.size, |chunk| voxels::chunk(&survey, chunk));
            terrain.set_biomes(survey.biome_of_each_column());
            terrain
        }
        Ground::Uniform(column) => columns::terrain(row.size, std::slice::from_ref(column), |_| 0),
        Ground::Drawn { columns, signs } => {
            columns::terrain(row.size, columns, |at| signs[at].into())
        }
    };
    if let Some(level) = row.sea_level {
        terrain.pour_sea(level);
    }
    terrain
}

/// What a zone's ground is made from.
#[derive(Clone, Copy)]
struct Source<'a> {
    catalog: &'a Catalog,
    zone: &'a Zone,
    seed: u64,
    purpose: Purpose,
    vectors: Vectors,
}

impl Source<'_> {
    /// The same, with random numbers of its own.
    fn and(self, name: &str) -> Self {
        Self { purpose: self.purpose.and(name), ..self }
    }

    fn dice(&self, name: &str) -> Stream {
        Stream::new(self.seed, self.purpose.and(name), 0, 0)
    }
}

/// Each chunk is made from its place alone, so their order cannot matter. `None` is air.
fn build(size: Voxel, make: impl Fn(Voxel) -> Option<Chunk> + Sync) -> Terrain {
    let mut terrain = Terrain::new(size);
    let places: Vec<Voxel> = terrain.chunks_in(terrain.bounds()).map(|(place, _)| place).collect();
    let packed = |&place: &Voxel| Some((place, make(place)?.pack(terrain.room(place))));
    let chunks: Vec<_> = places.par_iter().filter_map(packed).collect();
    for (place, chunk) in chunks {
        terrain.set_chunk(place, chunk);
    }
    terrain
}
