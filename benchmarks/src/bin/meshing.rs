//! Meshing zones with caves on one thread, beside `fast-surface-nets` on the same densities.
//!
//! The peer gets padded chunks of `f32` that are made beforehand, only those with a surface, and
//! one output buffer. Ecotone visits every chunk, reads the terrain's own storage, and returns
//! new meshes with unit normals, sorted by material.

use std::error::Error;
use std::hint::black_box;

use ecotone_benchmarks::{Target, medians, report, seconds};
use ecotone_core::Voxel;
use ecotone_mesh::{Looks, Mesher, Style};
use ecotone_pack::Catalog;
use ecotone_terrain::Terrain;
use ecotone_terrain::density::PER_METRE;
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
    let padded = padded_chunks(&terrain);
    let [smooth, flat, shapes] =
        [Style::Smooth, Style::Flat, Style::Shapes].map(|style| Looks::plain(catalog, style));
    let (mut mesher, mut buffer) = (Mesher::default(), SurfaceNetsBuffer::default());

    let rounds = medians(ROUNDS, || {
        [
            rate(|| mesh_with_peer(&padded, &mut buffer)),
            rate(|| mesh(&mut mesher, &terrain, &smooth, &chunks)),
            rate(|| mesh(&mut mesher, &terrain, &flat, &chunks)),
            rate(|| mesh(&mut mesher, &terrain, &shapes, &chunks)),
        ]
    });
    let [peer, whole, flat, shapes] = rounds;
    let report = |measure, figure, target| report(&format!("{zone}: {measure}"), figure, target);
    report("fast-surface-nets, million triangles a second", peer, Target::None);
    report("Ecotone smooth, million triangles a second", whole, Target::None);
    report("Ecotone flat, million triangles a second", flat, Target::None);
    report("Ecotone shapes, million triangles a second", shapes, Target::None);
    report("Smooth against fast-surface-nets", whole / peer, Target::AtLeast(3.0));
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

fn mesh(mesher: &mut Mesher, terrain: &Terrain, looks: &Looks, chunks: &[Voxel]) -> usize {
    let parts = chunks.iter().flat_map(|&chunk| black_box(mesher.ground(terrain, looks, chunk)));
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
