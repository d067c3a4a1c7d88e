//! Whether a voxel meets a habitat's conditions.

use ecotone_core::{Id, Voxel};
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{AIR, Biome, Ground, Habitat, Material, Prop, WATER, Zone};
use ecotone_terrain::{Plane, Terrain};

/// A habitat as it holds in one zone.
#[derive(Clone)]
pub(super) struct Niche {
    pub habitat: Habitat,
    biome: Option<Id<Biome>>,
    /// Which side of the waterline it means, if it names no depth.
    submerged: bool,
}

impl Niche {
    #[inline]
    pub fn fits(&self, terrain: &Terrain, at: Voxel) -> bool {
        let habitat = &self.habitat;
        self.biome.is_none_or(|biome| terrain.biome(at.x, at.z) == Some(biome))
            && match habitat.depth {
                Some(depth) => depth.contains(terrain.depth(at) as f32),
                None => terrain.is(Plane::Water, at) == self.submerged,
            }
            && (habitat.on.is_empty()
                || habitat.on.contains(&terrain.material(at.offset(0, -1, 0))))
            && habitat.slope.is_none_or(|slope| slope.contains(terrain.slope(at)))
    }
}

/// A zone's habitats, by the props that they hold for.
#[derive(Clone)]
pub struct Niches {
    all: Vec<Niche>,
    /// For each prop, the places in `all` of its species' habitats.
    by_prop: Vec<Vec<usize>>,
}

impl Niches {
    pub fn new(catalog: &Catalog, zone: Id<Zone>) -> Self {
        let zone = &catalog.zones[zone];
        let mut all = Vec::new();
        let mut add = |habitats: &[Habitat], biome, submerged| {
            all.extend(habitats.iter().cloned().map(|habitat| Niche { habitat, biome, submerged }));
        };
        if let Ground::Biomes(shares) = &zone.ground {
            for &(id, _) in shares {
                let biome = &catalog.biomes[id];
                add(&biome.habitats, Some(id), is_sea_floor(biome, zone));
            }
        }
        add(&zone.habitats, None, is_all_sea(catalog, zone));
        let mut by_prop = vec![Vec::new(); catalog.props.len()];
        for (place, niche) in all.iter().enumerate() {
            for &(prop, _) in &niche.habitat.props {
                let kin = catalog.species[catalog.props[prop].species].members.iter();
                kin.for_each(|member| by_prop[member.index()].push(place));
            }
        }
        by_prop.iter_mut().for_each(Vec::dedup);
        Self { all, by_prop }
    }

    /// Whether a habitat of the prop's species fits this voxel, which is an open one with a floor.
    /// `None` if the species has no habitat in this zone.
    #[inline]
    pub fn suits(&self, terrain: &Terrain, prop: Id<Prop>, at: Voxel) -> Option<bool> {
        let mut places = self.by_prop[prop.index()].iter();
        self.has(prop).then(|| places.any(|&place| self.all[place].fits(terrain, at)))
    }

    #[inline]
    pub(super) fn has(&self, prop: Id<Prop>) -> bool {
        !self.by_prop[prop.index()].is_empty()
    }

    pub(super) fn all(&self) -> &[Niche] {
        &self.all
    }
}

fn is_sea_floor(biome: &Biome, zone: &Zone) -> bool {
    zone.sea_level.is_some_and(|level| biome.height < level as f32)
}

/// Whether the zone is a sea or a tank, rather than land that may have ponds.
fn is_all_sea(catalog: &Catalog, zone: &Zone) -> bool {
    let is_wet = |column: &Vec<Id<Material>>| {
        let ground = column.iter().rposition(|&material| material != AIR && material != WATER);
        let floor = ground.map_or(0, |top| top + 1);
        column.get(floor) == Some(&WATER)
            || zone.sea_level.is_some_and(|level| (floor as i32) < level)
    };
    match &zone.ground {
        Ground::Biomes(shares) => {
            shares.iter().all(|share| is_sea_floor(&catalog.biomes[share.0], zone))
        }
        Ground::Uniform(column) => is_wet(column),
        Ground::Drawn { columns, signs } => {
            let wet: Vec<bool> = columns.iter().map(is_wet).collect();
            signs.iter().filter(|&&sign| wet[usize::from(sign)]).count() > signs.len() / 2
        }
    }
}
