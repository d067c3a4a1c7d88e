//! Habitats that bring in a prop every so often, such as carrion from the water above.

use ecotone_core::{Purpose, Stream, Voxel};
use ecotone_pack::catalog::Movement;

use crate::state::{Arrival, Scene, open_water};

const SUPPLY: Purpose = Purpose::named("supply");

/// The columns that it tries for one that fits the habitat.
const TRIES: u32 = 200;

pub(crate) fn supply(scene: &mut Scene) {
    for index in 0..scene.zone.niches.supplies().len() {
        let (niche, every) = scene.zone.niches.supplies()[index];
        if scene.zone.clock.is_multiple_of(every) {
            let purpose = SUPPLY.and(scene.rules.catalog.zones.name(scene.zone.id));
            let now = scene.zone.clock.into();
            bring_one(scene, niche, Stream::new(scene.rules.seed, purpose, niche as u64, now));
        }
    }
}

fn bring_one(scene: &mut Scene, niche: usize, mut random: Stream) {
    let size = scene.zone.terrain.size();
    let Some(kind) = random.weighted(&scene.zone.niches.habitat(niche).props) else { return };
    let row = &scene.rules[kind];
    for _ in 0..TRIES {
        let [x, y, z] = size.to_array().map(|side| random.below(side as u64) as i32);
        let (terrain, niches) = (&scene.zone.terrain, &scene.zone.niches);
        let Some(floor) = niches.spot_in_column(terrain, niche, Voxel::new(x, y, z)) else {
            continue;
        };
        let at = match row.movement {
            Movement::Dynamic => {
                let is_open = |at: &Voxel| open_water(terrain, at.x, at.y, at.z) & 1 == 1;
                (0..).map(|up| floor.offset(0, up, 0)).take_while(is_open).last().or(Some(floor))
            }
            _ => ecotone_worldgen::level_over(terrain, row, floor, &mut random),
        };
        let facing = random.below(4) as f32 * 90.0;
        if at.is_some_and(|at| scene.place(kind, at, facing, Arrival::Placed).is_ok()) {
            return;
        }
    }
}
