//! Terrains to mesh.

use ecotone_core::{Id, Stream, Voxel, VoxelBox};
use ecotone_pack::catalog::{AIR, Material, WATER};
use ecotone_terrain::{Brush, Chunk, Mode, Shape, Terrain, bits};
use ecotone_worldgen::{Vectors, generate};

use crate::{STONES, dice, stone};

const COAST: &str = r##"
[pack]
name = "coast"
format = 1

[material.grass]
color = "#5a9a48"
[material.rock]
color = "#6a6c72"
[material.sand]
color = "#d9c58b"

[biome.hills]
height = 30
relief = 14
layers = ["grass", "rock"]

[biome.beach]
height = 18
relief = 3
layers = ["sand", "sand", "rock"]

[zone.coast]
size = [70, 40, 64]
sea_level = 20
biomes = ["hills", "beach"]
"##;

pub fn generated(seed: u64) -> Terrain {
    let catalog = ecotone_pack::load_text(COAST).unwrap().catalog;
    generate(&catalog, catalog.start.unwrap(), seed, Vectors::Best)
}

pub fn sculpted(seed: u64) -> Terrain {
    let (mut terrain, mut dice) = (generated(seed), dice(seed));
    (0..60).for_each(|_| sculpt(&mut terrain, &mut dice));
    terrain
}

/// One dab or one filled box, anywhere.
pub fn sculpt(terrain: &mut Terrain, dice: &mut Stream) {
    let at = Voxel::from(terrain.size().to_array().map(|side| dice.below(side as u64) as i32));
    let material = stone(dice.below(STONES.into()) as u16);
    let mode = match dice.below(9) {
        0 | 1 => Mode::Add(material),
        2 | 3 => Mode::Remove,
        4 => Mode::Paint(material),
        5 => Mode::Roughen,
        6 => Mode::Flatten(at.y as f32),
        _ => {
            let far = at.to_array().map(|along| along + dice.below(6) as i32);
            let material = [material, material, AIR, WATER][dice.below(4) as usize];
            terrain.fill(VoxelBox::between(at, far.into()), material);
            return;
        }
    };
    let shape = [Shape::Sphere, Shape::Box, Shape::Cylinder][dice.below(3) as usize];
    terrain.brush(&Brush::new(mode, shape, at, 1.0 + dice.unit() * 7.0)).unwrap();
}

/// Any density at each voxel, with many that are zero, least or whole.
pub fn random(size: [i32; 3], seed: u64) -> Terrain {
    let mut dice = dice(seed);
    from_densities(size, |_| {
        let any = (dice.below(255) as i32 - 127) as i8;
        let density = [any, any, any, 0, 1, 1, -126, 126, -127, 127][dice.below(10) as usize];
        (density, stone(dice.below(STONES.into()) as u16))
    })
}

pub fn from_densities(size: [i32; 3], mut at: impl FnMut(Voxel) -> (i8, Id<Material>)) -> Terrain {
    let mut terrain = Terrain::new(size.into());
    for (place, part) in terrain.chunks_in(terrain.bounds()) {
        let mut chunk = Chunk::default();
        for foot in (VoxelBox { min: part.min, max: part.max.with_y(part.min.y) }).voxels() {
            let column = bits::column_index(foot.x, foot.z);
            let voxels: [_; 32] = std::array::from_fn(|y| at(foot.offset(0, y as i32, 0)));
            chunk.shape(column, &voxels.map(|voxel| voxel.0), stone(0));
            voxels.iter().zip(0..).for_each(|(voxel, y)| chunk.paint(column, 1 << y, voxel.1));
        }
        terrain.set_chunk(place, chunk.pack(terrain.room(place)));
    }
    terrain
}

/// Whole voxels of one stone.
pub fn whole(size: [i32; 3], is_solid: impl Fn(Voxel) -> bool) -> Terrain {
    from_densities(size, |voxel| (if is_solid(voxel) { 127 } else { -127 }, stone(0)))
}

/// Generated, sculpted and random zones, and one that is solid up to every face.
pub fn assorted() -> Vec<Terrain> {
    let solid = whole([64, 32, 33], |_| true);
    vec![
        generated(1),
        sculpted(2),
        sculpted(3),
        random([35, 34, 9], 4),
        random([5, 6, 40], 5),
        solid,
    ]
}
