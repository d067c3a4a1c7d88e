mod biomes;
mod habitats;
mod landforms;
mod needs_shared;
mod placing;
mod sites;

use std::collections::BTreeSet;

use ecotone_core::{Id, Voxel, VoxelBox, math};
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{Movement, Zone};
use ecotone_terrain::{Plane, Presence, Terrain};
use ecotone_worldgen::{Host, Placement, Vectors, generate, populate};

const BASICS: &str = r#"
[pack]
name = "test"
format = 1

[material]
grass = {}
dirt = {}
sand = {}
rock = {}

[prop]
fern = { movement = "static", size = 0.5 }
moss = { movement = "static", size = 0.5 }
hare = { movement = "walk", size = 0.5 }
ruin = { movement = "static", size = 7, volume = [{ from = [-1, 0, 0], to = [5, 2, 3] }] }
"#;

fn catalog(tables: &str) -> Catalog {
    let loaded = ecotone_pack::load_text(&format!("{BASICS}{tables}"));
    loaded.unwrap_or_else(|faults| panic!("{faults}")).catalog
}

/// A generated zone with its props. It refuses what a world would.
struct Land {
    catalog: Catalog,
    zone: Id<Zone>,
    terrain: Terrain,
    placed: Vec<Placement>,
    roots: BTreeSet<Voxel>,
    notices: Vec<String>,
}

impl Land {
    fn new(tables: &str, seed: u64) -> Self {
        Self::of(catalog(tables), seed)
    }

    /// A zone of 128 by 96 by 128 with one biome, which has these fields beside `layers`.
    fn of_biome(fields: &str, seed: u64) -> Self {
        let zone = "[zone.z]\nsize = [128, 96, 128]\nbiomes = ['b']";
        Self::new(&format!("[biome.b]\nlayers = ['grass', 'dirt', 'rock']\n{fields}\n{zone}"), seed)
    }

    fn of(catalog: Catalog, seed: u64) -> Self {
        let zone = catalog.start.unwrap();
        let terrain = generate(&catalog, zone, seed, Vectors::Best);
        let (placed, roots, notices) = Default::default();
        let mut land = Self { catalog: catalog.clone(), zone, terrain, placed, roots, notices };
        land.notices = populate(&catalog, zone, seed, &mut land);
        land
    }

    /// The lowest voxel under the sky in each column.
    fn surface(&self) -> impl Iterator<Item = Voxel> {
        let columns = VoxelBox { min: Voxel::default(), max: self.terrain.bounds().max.with_y(0) };
        columns.voxels().map(|at| at.with_y(self.level(at.x, at.z)))
    }

    fn level(&self, x: i32, z: i32) -> i32 {
        self.terrain.top(Plane::Solid, x, z).map_or(0, |top| top + 1)
    }

    fn range(&self) -> (i32, i32) {
        self.surface().fold((i32::MAX, 0), |(low, high), at| (low.min(at.y), high.max(at.y)))
    }

    /// The steps in level between neighbouring columns.
    fn steps(&self) -> impl Iterator<Item = i32> {
        let inner = self.surface().filter(|at| at.x > 0 && at.z > 0);
        inner.flat_map(|at| {
            [self.level(at.x - 1, at.z), self.level(at.x, at.z - 1)].map(|y| (y - at.y).abs())
        })
    }

    /// The open voxels that have ground over them.
    fn covered(&self) -> Vec<Voxel> {
        let under = self.surface().flat_map(|top| (0..top.y).map(move |y| top.with_y(y)));
        under.filter(|&at| !self.terrain.is(Plane::Solid, at)).collect()
    }

    fn material(&self, at: Voxel) -> &str {
        self.catalog.materials.name(self.terrain.material(at))
    }

    fn biome(&self, at: Voxel) -> &str {
        self.catalog.biomes.name(self.terrain.biome(at.x, at.z).unwrap())
    }

    fn placements(&self, prop: &str) -> impl Iterator<Item = &Placement> {
        self.placed.iter().filter(move |it| self.catalog.props.name(it.prop) == prop)
    }

    fn spots(&self, prop: &str) -> Vec<Voxel> {
        self.placements(prop).map(|it| it.at).collect()
    }

    fn volume(&self, placement: &Placement) -> Vec<VoxelBox> {
        let parts = self.catalog.props[placement.prop].volume.iter();
        parts.map(|part| part.placed(placement.at, math::quarter_turns(placement.facing))).collect()
    }
}

impl Host for Land {
    fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    fn try_place(&mut self, placement: Placement) -> Result<(), String> {
        let volume = self.volume(&placement);
        let mut voxels = volume.iter().flat_map(VoxelBox::voxels).chain([placement.at]);
        if voxels.any(|at| self.terrain.is(Plane::Blocked, at)) {
            return Err("it is blocked".into());
        }
        if self.catalog.props[placement.prop].movement == Movement::Static
            && !self.roots.insert(placement.at)
        {
            return Err("it is taken".into());
        }
        volume.into_iter().for_each(|part| {
            self.terrain.set_volume(part, Presence { solid: true, ..Presence::default() })
        });
        self.placed.push(placement);
        Ok(())
    }
}

fn apart(a: Voxel, b: Voxel) -> f32 {
    (a.floor_centre() - b.floor_centre()).level_length()
}

/// For each spot, the metres to the nearest other.
fn gaps(spots: &[Voxel]) -> impl Iterator<Item = f32> {
    spots.iter().enumerate().map(|(index, &a)| {
        let others = spots[..index].iter().chain(&spots[index + 1..]);
        others.map(|&b| apart(a, b)).fold(f32::MAX, f32::min)
    })
}
