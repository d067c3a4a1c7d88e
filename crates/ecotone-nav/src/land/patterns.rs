//! Builds clusters one after another. Open ground and rows of houses repeat the same plan of steps
//! at other heights, and the paths through such a plan are searched for only once.

use super::cluster::Cluster;
use super::flood::Flood;
use super::tile::Tile;

/// How many plans are remembered.
const MOST: usize = 8;

#[derive(Default)]
pub(super) struct Patterns {
    flood: Flood,
    /// The one that was used last is first.
    models: Vec<Cluster>,
}

impl Patterns {
    /// The same as [`Cluster::new`] gives.
    pub fn cluster(&mut self, tile: Tile, gates: &[usize]) -> Cluster {
        if !tile.has_one_storey() {
            return Cluster::new(tile, gates, &mut self.flood);
        }
        let fits = |model: &Cluster| model.has_gates(gates) && model.tile.has_plan_of(&tile);
        if let Some(place) = self.models.iter().position(fits) {
            self.models[..=place].rotate_right(1);
            return self.models[0].laid_over(tile);
        }
        let cluster = Cluster::new(tile, gates, &mut self.flood);
        self.models.truncate(MOST - 1);
        self.models.insert(0, cluster.clone());
        cluster
    }
}
