//! Meshing zones with caves on one thread, beside `fast-surface-nets` on the same densities.
//!
//! The peer gets padded chunks of `f32` that are made beforehand, only those with a surface, and
//! one output buffer. Ecotone visits every chunk, reads the terrain's own storage, and returns
//! new meshes with unit normals, sorted by material.

use std::collections::BTreeMap;
use std::error::Error;
use std::hint::black_box;

use ecotone_benchmarks::{Target, medians, report, seconds};
use ecotone_core::{Id, Voxel, VoxelBox};
use ecotone_mesh::{Field, Looks, Mesher, Style};
use ecotone_pack::Catalog;
use ecotone_pack::catalog::Material;
use ecotone_terrain::density::PER_METRE;
use ecotone_terrain::{Terrain, Window};
use ecotone_worldgen::{Vectors, generate};
use fast_surface_nets::ndshape::ConstShape3u32;
use fast_surface_nets::{SurfaceNetsBuffer, surface_nets};

const PACK: &str = include_str!("../../packs/meshing.toml");
const ROUNDS: usize = 11;

fn main() -> Result<(), Box<dyn Error>> {
    let catalog = ecotone_pack::load_text(PACK).map_err(|faults| faults.to_string())?.catalog;
    for zone in catalog.zones.ids() {
        compare(&catalog, catalog.zones.name(zone), generate(&catalog, zone, 1, Vectors::Best));
    }
    Ok(())
}

fn compare(catalog: &Catalog, zone: &str, terrain: Terrain) {
    let chunks: Vec<Voxel> = terrain.chunks_in(terrain.bounds()).map(|part| part.0).collect();
    let (padded, arrays) = (padded_chunks(&terrain), Arrays::new(&terrain));
    let [smooth, flat, shapes] =
        [Style::Smooth, Style::Flat, Style::Shapes].map(|style| Looks::plain(catalog, style));
    let (mut mesher, mut buffer) = (Mesher::default(), SurfaceNetsBuffer::default());

    let rounds = medians(ROUNDS, || {
        [
            rate(|| mesh_with_peer(&padded, &mut buffer)),
            rate(|| mesh(&mut mesher, &terrain, &smooth, &chunks)),
            rate(|| mesh(&mut mesher, &arrays, &smooth, &chunks)),
            rate(|| mesh(&mut mesher, &terrain, &flat, &chunks)),
            rate(|| mesh(&mut mesher, &terrain, &shapes, &chunks)),
        ]
    });
    let [peer, whole, kernel, flat, shapes] = rounds;
    let report = |measure, figure, target| report(&format!("{zone}: {measure}"), figure, target);
    report("fast-surface-nets, million triangles a second", peer, Target::None);
    report("Ecotone smooth, million triangles a second", whole, Target::None);
    report("Ecotone smooth from plain arrays, million triangles a second", kernel, Target::None);
    report("Ecotone flat, million triangles a second", flat, Target::None);
    report("Ecotone shapes, million triangles a second", shapes, Target::None);
    report("Smooth against fast-surface-nets", whole / peer, Target::AtLeast(3.0));
    report("Smooth from plain arrays against fast-surface-nets", kernel / peer, Target::None);
    eprintln!(
        "{zone}: {} triangles by the peer from {} chunks, {} by Ecotone from {}",
        mesh_with_peer(&padded, &mut buffer),
        padded.len(),
        mesh(&mut mesher, &terrain, &smooth, &chunks),
        chunks.len(),
    );
}

/// Millions of triangles a second.
fn rate(work: impl FnOnce() -> usize) -> f64 {
    let mut triangles = 0;
    let time = seconds(|| triangles = work());
    triangles as f64 / time / 1e6
}

fn mesh(mesher: &mut Mesher, field: &impl Field, looks: &Looks, chunks: &[Voxel]) -> usize {
    let parts = chunks.iter().flat_map(|&chunk| black_box(mesher.ground(field, looks, chunk)));
    parts.map(|part| part.mesh.indices.len() / 3).sum()
}

fn mesh_with_peer(padded: &[Vec<f32>], buffer: &mut SurfaceNetsBuffer) -> usize {
    let triangles = |distances: &Vec<f32>| {
        surface_nets(distances, &ConstShape3u32::<34, 34, 34>, [0; 3], [33; 3], buffer);
        black_box(&buffer).indices.len() / 3
    };
    padded.iter().map(triangles).sum()
}

/// Signed distances with x running fastest. As for Ecotone, it is open outside the zone.
fn padded_chunks(terrain: &Terrain) -> Vec<Vec<f32>> {
    let distances = |(chunk, _)| {
        let corner = Terrain::chunk_bounds(chunk).min.offset(-1, -1, -1);
        let voxels = (0..34 * 34 * 34).map(|i| corner.offset(i % 34, i / 34 % 34, i / (34 * 34)));
        voxels.map(|voxel| -f32::from(terrain.density(voxel)) / PER_METRE).collect()
    };
    let has_surface = |all: &Vec<f32>| all.iter().any(|one| one * all[0] < 0.0);
    terrain.chunks_in(terrain.bounds()).map(distances).filter(has_surface).collect()
}

/// The zone unpacked, to time the mesher without the terrain's compact storage.
struct Arrays {
    size: Voxel,
    window: Window,
    /// For each chunk, by the lowest corner of its padding.
    densities: BTreeMap<Voxel, Vec<i8>>,
    /// For each column, its solid bits from y = -32, which are at most 256.
    solid: Vec<[u32; 8]>,
}

impl Arrays {
    fn new(terrain: &Terrain) -> Self {
        let (size, mut window) = (terrain.size(), Window::default());
        let padded = |(chunk, _)| {
            window.copy_densities(terrain, Terrain::chunk_bounds(chunk).grown(2));
            (window.origin, window.densities.clone())
        };
        let densities = terrain.chunks_in(terrain.bounds()).map(padded).collect();
        window.copy(terrain, terrain.bounds());
        let words =
            |i| std::array::from_fn(|n| terrain.solid(i % size.x, n as i32 * 32 - 32, i / size.x));
        Self { size, window, densities, solid: (0..size.x * size.z).map(words).collect() }
    }
}

impl Field for Arrays {
    fn size(&self) -> Voxel {
        self.size
    }

    #[inline(always)]
    fn solid(&self, x: i32, y: i32, z: i32) -> u32 {
        let (words, low) = (&self.solid[(z * self.size.x + x) as usize], (y + 32) as usize / 32);
        ((u64::from(words[low + 1]) << 32 | u64::from(words[low])) >> (y & 31)) as u32
    }

    #[inline(always)]
    fn densities<'a>(&'a self, area: VoxelBox, _: &'a mut Window) -> &'a [i8] {
        &self.densities[&area.min]
    }

    #[inline(always)]
    fn materials(&self, voxels: &[Voxel], out: &mut [Id<Material>]) {
        for (material, &voxel) in out.iter_mut().zip(voxels) {
            *material = self.window.materials[self.window.index(voxel)];
        }
    }
}
