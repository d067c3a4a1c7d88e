//! Finds places for a zone's props.

mod floors;
mod niche;
mod scatter;

use ecotone_core::{Id, Purpose, Stream, Voxel};
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{Abundance, Movement, Placing, Prop, Spot, Zone};
use ecotone_terrain::Terrain;

use niche::Niche;
pub use niche::Niches;
use scatter::Batch;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub prop: Id<Prop>,
    pub at: Voxel,
    /// Degrees.
    pub facing: f32,
    pub random_age: bool,
}

/// The world that takes the props.
pub trait Host {
    fn terrain(&self) -> &Terrain;

    /// Places the prop, or says why it does not fit.
    fn try_place(&mut self, placement: Placement) -> Result<(), String>;
}

/// Places the zone's `place` list and its habitats' props: exact spots first, then props with
/// volumes, then the rest. Returns a notice for each shortfall.
pub fn populate(catalog: &Catalog, zone: Id<Zone>, seed: u64, host: &mut impl Host) -> Vec<String> {
    let (row, mut notices) = (&catalog.zones[zone], Vec::new());
    for placing in &row.place {
        notices.extend(place_exactly(catalog, placing, host));
    }
    let planner = Planner {
        catalog,
        niches: Niches::new(catalog, zone),
        floors: floors::main_ground(host.terrain(), &row.ground),
        seed,
        purpose: Purpose::named("populate").and(catalog.zones.name(zone)),
    };
    let mut batches = planner.batches(row, host.terrain());
    batches.sort_by_key(|batch| catalog.props[batch.prop].volume.is_empty());
    for batch in batches {
        let spots = planner.spots(&batch, host.terrain());
        notices.extend(batch.scatter(catalog, spots, host));
    }
    notices
}

fn place_exactly(catalog: &Catalog, placing: &Placing, host: &mut impl Host) -> Option<String> {
    let Spot::At(at) = placing.spot else { return None };
    let (prop, facing) = (placing.prop, placing.facing.unwrap_or(0.0));
    let why = host.try_place(Placement { prop, at, facing, random_age: false }).err()?;
    Some(format!(
        "{}: `{}` was not placed at {at}: {why}",
        placing.origin,
        catalog.props.name(prop)
    ))
}

struct Planner<'a> {
    catalog: &'a Catalog,
    niches: Niches,
    floors: Vec<Voxel>,
    seed: u64,
    purpose: Purpose,
}

impl Planner<'_> {
    fn batches<'a>(&'a self, zone: &'a Zone, terrain: &Terrain) -> Vec<Batch<'a>> {
        let mut batches = Vec::new();
        for (placing, number) in zone.place.iter().zip(0..) {
            if let Spot::Scattered(count) = placing.spot {
                let Placing { prop, facing, ref origin, .. } = *placing;
                let dice = Stream::new(self.seed, self.purpose.and("place"), number, 0);
                batches.push(Batch { prop, count, facing, niche: None, origin, dice });
            }
        }
        for (niche, number) in self.niches.all().iter().zip(0..) {
            let dice = |part| Stream::new(self.seed, self.purpose.and("habitat"), number, part);
            let counts = self.counts(niche, terrain, &mut dice(0));
            for ((&(prop, _), count), part) in niche.habitat.props.iter().zip(counts).zip(1..) {
                let (origin, dice) = (&niche.habitat.origin, dice(part));
                batches.push(Batch { prop, count, facing: None, niche: Some(niche), origin, dice });
            }
        }
        batches.retain(|batch| batch.count > 0);
        batches
    }

    /// How many of each of a habitat's props to place.
    fn counts(&self, niche: &Niche, terrain: &Terrain, dice: &mut Stream) -> Vec<u32> {
        let total = match niche.habitat.abundance {
            Abundance::Count(span) => dice.within(span),
            Abundance::Density(density) => {
                let area = self.floors.iter().filter(|&&at| niche.fits(terrain, at)).count();
                (area as f64 * f64::from(density) + f64::from(dice.unit())) as u32
            }
        };
        // Cuts at the running weights, from one random offset, give each its share to within one.
        let weights = niche.habitat.props.iter().map(|choice| f64::from(choice.1));
        let (whole, offset) = (weights.clone().sum::<f64>(), f64::from(dice.unit()));
        let (mut so_far, mut given) = (0.0, 0);
        let share = |weight| {
            so_far += weight;
            let cut = (f64::from(total) * (so_far / whole) + offset) as u32;
            cut - std::mem::replace(&mut given, cut)
        };
        weights.map(share).collect()
    }

    /// The floors that a batch may use.
    fn spots(&self, batch: &Batch, terrain: &Terrain) -> Vec<Voxel> {
        let prop = &self.catalog.props[batch.prop];
        let keeps_to_habitats = prop.movement == Movement::Static && self.niches.has(batch.prop);
        let fits = |&at: &Voxel| match batch.niche {
            Some(niche) => niche.fits(terrain, at),
            None => !keeps_to_habitats || self.niches.suits(terrain, batch.prop, at) == Some(true),
        };
        let mut spots: Vec<Voxel> = self.floors.iter().copied().filter(fits).collect();
        if prop.movement == Movement::Walk {
            spots.retain(|&at| terrain.depth(at) <= prop.wade.into());
        }
        let is_dry = |&at: &Voxel| terrain.depth(at) == 0;
        if batch.niche.is_none() && !keeps_to_habitats && spots.iter().any(is_dry) {
            spots.retain(is_dry);
        }
        spots
    }
}
