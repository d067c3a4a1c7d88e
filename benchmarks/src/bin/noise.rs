//! Three octaves of 3D gradient noise on 128³, on one thread, beside `quick-noise` in grid mode.
//!
//! Both choose their vector instructions at run time and write every sample to memory that is
//! already there. The target is the peer's grid of 128³. The peer is faster still when it is fed
//! blocks of 32³, which stay in the cache between its octaves, so that is reported too.

use std::hint::black_box;

use ecotone_benchmarks::{Target, medians, report, seconds};
use ecotone_core::{Purpose, Stream, Voxel, VoxelBox};
use ecotone_terrain::Terrain;
use ecotone_worldgen::Vectors;
use ecotone_worldgen::noise::{Lanes, Noise};
use quick_noise::simd::dispatch_simd;
use quick_noise::{Fbm, Grid, Perlin};

const SAMPLES: usize = 128 * 128 * 128;
const BLOCK: usize = 32 * 32 * 32;

fn main() {
    let (mut ours, mut theirs) = (vec![[0.0; 32]; SAMPLES / 32], vec![0.0; SAMPLES]);
    for period in [32.0, 128.0] {
        let mut dice = Stream::new(1, Purpose::named("benchmark"), 0, 0);
        let noise = Noise::new(&mut dice, [period; 3], 3, 0.5);
        let [own, whole, blocks] = medians(101, || {
            [
                seconds(|| fill(&noise, black_box(&mut ours))),
                seconds(|| peer_whole(1.0 / period, black_box(&mut theirs))),
                seconds(|| peer_blocks(1.0 / period, black_box(&mut theirs))),
            ]
        });
        let row = |measure: &str, figure, target| {
            report(&format!("Period {period}: {measure}"), figure, target)
        };
        let rate = |seconds: f64| SAMPLES as f64 / seconds / 1e6;
        row("Ecotone, million samples a second", rate(own), Target::None);
        row("quick-noise at once, million samples a second", rate(whole), Target::None);
        row("quick-noise in blocks, million samples a second", rate(blocks), Target::None);
        row("times as fast as quick-noise", whole / own, Target::AtLeast(1.0));
        row("times as fast as quick-noise in blocks", blocks / own, Target::None);
    }
}

fn corners() -> impl Iterator<Item = Voxel> {
    let blocks = VoxelBox::between(Voxel::default(), Voxel::new(3, 3, 3));
    blocks.voxels().map(|block| Terrain::chunk_bounds(block).min)
}

/// A chunk at a time, as the generator does.
fn fill(noise: &Noise, out: &mut [Lanes]) {
    for (corner, block) in corners().zip(out.chunks_exact_mut(BLOCK / 32)) {
        noise.fill(Vectors::Best, corner, block);
    }
}

#[dispatch_simd(A)]
fn peer_whole(frequency: f32, out: &mut [f32]) {
    let grid = Grid::<3, A>::new(128, 128, 128);
    grid.builder::<Fbm, Perlin>().octaves(3).frequency(frequency).fill(out);
}

#[dispatch_simd(A)]
fn peer_blocks(frequency: f32, out: &mut [f32]) {
    for (Voxel { x, y, z }, block) in corners().zip(out.chunks_exact_mut(BLOCK)) {
        let grid = Grid::<3, A>::new(32, 32, 32).sample_position(x.into(), y.into(), z.into());
        grid.builder::<Fbm, Perlin>().octaves(3).frequency(frequency).fill(block);
    }
}
