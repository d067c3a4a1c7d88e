//! Gradient noise on the voxel grid, with equal bits at every vector width.
//!
//! On a grid, the blend between lattice points splits into one pass for each axis, and only the
//! last pass runs for each sample. Lanes never mix, and nothing is fused or reordered.

use ecotone_core::{Stream, Voxel};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

/// Whether to use the processor's vector instructions. The results are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vectors {
    Best,
    Off,
}

impl Vectors {
    pub(crate) fn level(self) -> Level {
        match self {
            Self::Best => Level::new(),
            Self::Off => Level::fallback(),
        }
    }
}

/// 32 samples along y.
pub type Lanes = [f32; 32];

/// A sum of octaves with a mean of 0 and a standard deviation of about 1.
pub struct Noise {
    octaves: Vec<Octave>,
}

struct Octave {
    /// Voxels between lattice points, along x, y and z.
    period: [i32; 3],
    /// Keeps the octaves' lattice points, where each is 0, apart.
    shift: [i32; 3],
    amplitude: f32,
    key: u64,
}

/// The standard deviation of one octave.
const DEVIATION: f32 = 0.255;

impl Noise {
    /// Each octave has half the period of the one before, and `falloff` times its strength.
    pub fn new(dice: &mut Stream, period: [f32; 3], octaves: u32, falloff: f32) -> Self {
        let strengths = std::iter::successors(Some(1.0), |strength| Some(strength * falloff));
        let strengths: Vec<f32> = strengths.take(octaves as usize).collect();
        let deviation = DEVIATION * strengths.iter().map(|s| s * s).sum::<f32>().sqrt();
        let octave = |(strength, halvings): (&f32, u32)| {
            let period = period.map(|period| (period as i32 >> halvings).clamp(2, 1 << 20));
            let shift = period.map(|period| dice.below(period as u64) as i32);
            Octave { period, shift, amplitude: strength / deviation, key: dice.bits() }
        };
        Self { octaves: strengths.iter().zip(0..).map(octave).collect() }
    }

    /// Samples from `origin`: 32 along y and x, and as many along z as `out` has room for.
    /// `out[z * 32 + x][y]` depends only on the place, not on the block that it is asked in.
    pub fn fill(&self, vectors: Vectors, origin: Voxel, out: &mut [Lanes]) {
        dispatch!(vectors.level(), simd => self.fill_with(simd, origin, out));
    }

    /// Samples a level square from `[x, z]`, as `[z][x]`. Its periods are the first two.
    pub fn square(&self, vectors: Vectors, x: i32, z: i32) -> [Lanes; 32] {
        let mut square = [[0.0; 32]; 32];
        self.fill(vectors, Voxel::new(z, x, 0), &mut square);
        square
    }

    #[inline(always)]
    fn fill_with<S: Simd>(&self, simd: S, origin: Voxel, out: &mut [Lanes]) {
        let mut lattices = Vec::with_capacity(self.octaves.len());
        for octave in &self.octaves {
            lattices.push(Lattice::new(simd, octave, origin, out.len() / 32));
        }
        for (z, row) in out.as_chunks_mut().0.iter_mut().enumerate() {
            lattices[0].blend_row::<false>(z, row);
            for lattice in &lattices[1..] {
                lattice.blend_row::<true>(z, row);
            }
        }
    }
}

/// Where a sample is between two lattice points along one axis.
#[derive(Clone, Copy)]
struct Step {
    /// Counted from the block's first cell.
    cell: usize,
    along: f32,
    eased: f32,
}

/// The first cell along an axis, and a step for each sample.
#[inline(always)]
fn steps(octave: &Octave, axis: usize, start: i32, count: usize) -> (i32, Vec<Step>) {
    let (period, start) = (octave.period[axis], start + octave.shift[axis]);
    let (mut cell, mut within, width) = (0, start.rem_euclid(period), 1.0 / period as f32);
    let mut steps = Vec::with_capacity(count);
    for _ in 0..count {
        let t = (within as f32 + 0.5) * width;
        steps.push(Step { cell, along: t, eased: t * t * t * (t * (t * 6.0 - 15.0) + 10.0) });
        (cell, within) = if within + 1 == period { (cell + 1, 0) } else { (cell, within + 1) };
    }
    (start.div_euclid(period), steps)
}

/// A vertical line of lattice points, blended along y, for half of the lanes.
#[derive(Clone, Copy)]
struct Post<S: Simd> {
    value: f32x16<S>,
    slope_x: f32x16<S>,
    slope_z: f32x16<S>,
}

/// One octave over one block.
struct Lattice<S: Simd> {
    xs: Vec<Step>,
    zs: Vec<Step>,
    /// Posts along x.
    width: usize,
    posts: Vec<[Post<S>; 2]>,
}

impl<S: Simd> Lattice<S> {
    #[inline(always)]
    fn new(simd: S, octave: &Octave, origin: Voxel, depth: usize) -> Self {
        let (first_x, xs) = steps(octave, 0, origin.x, 32);
        let (first_y, ys) = steps(octave, 1, origin.y, 32);
        let (first_z, zs) = steps(octave, 2, origin.z, depth);
        let points = |steps: &[Step]| steps.last().map_or(0, |step| step.cell + 2);
        // For each level of points, its share in each lane, alone and times the way to the lane.
        let mut levels = vec![[[0.0; 32]; 2]; points(&ys)];
        for (lane, &Step { cell, along, eased }) in ys.iter().enumerate() {
            for (level, share, way) in [(cell, 1.0 - eased, along), (cell + 1, eased, along - 1.0)]
            {
                levels[level][0][lane] = share * octave.amplitude;
                levels[level][1][lane] = share * octave.amplitude * way;
            }
        }
        let (width, zero) = (points(&xs), f32x16::splat(simd, 0.0));
        let blank = Post { value: zero, slope_x: zero, slope_z: zero };
        let mut posts = vec![[blank; 2]; width * points(&zs)];
        for (row, z) in posts.chunks_exact_mut(width).zip(first_z..) {
            for (halves, x) in row.iter_mut().zip(first_x..) {
                for ([share, way], y) in levels.iter().zip(first_y..) {
                    let slope = gradient(octave.key, [x, y, z]);
                    for (post, start) in halves.iter_mut().zip([0, 16]) {
                        let share = f32x16::from_slice(simd, &share[start..][..16]);
                        post.value += f32x16::from_slice(simd, &way[start..][..16]) * slope[1];
                        post.slope_x += share * slope[0];
                        post.slope_z += share * slope[2];
                    }
                }
            }
        }
        Self { xs, zs, width, posts }
    }

    /// The value and the slope along x at one post of a row, blended along z.
    #[inline(always)]
    fn rail(&self, z: Step, post: usize, half: usize) -> (f32x16<S>, f32x16<S>) {
        let near = &self.posts[z.cell * self.width + post][half];
        let far = &self.posts[(z.cell + 1) * self.width + post][half];
        let from = near.value + near.slope_z * z.along;
        let to = far.value + far.slope_z * (z.along - 1.0);
        (from + (to - from) * z.eased, near.slope_x + (far.slope_x - near.slope_x) * z.eased)
    }

    #[inline(always)]
    fn blend_row<const ADD: bool>(&self, z: usize, row: &mut [Lanes; 32]) {
        for half in 0..2 {
            let (mut x, mut next) = (0, self.rail(self.zs[z], 0, half));
            for post in 1..self.width {
                let (value, slope) = next;
                next = self.rail(self.zs[z], post, half);
                let (gap, turn) = (next.0 - next.1 - value, next.1 - slope);
                while x < 32 && self.xs[x].cell < post {
                    let (step, out) = (self.xs[x], &mut row[x][half * 16..][..16]);
                    let sample =
                        value + slope * step.along + (gap + turn * step.along) * step.eased;
                    let sum =
                        if ADD { f32x16::from_slice(value.simd, out) + sample } else { sample };
                    sum.store_slice(out);
                    x += 1;
                }
            }
        }
    }
}

/// A lattice point's slope, spread evenly over a cube.
#[inline(always)]
fn gradient(key: u64, [x, y, z]: [i32; 3]) -> [f32; 3] {
    let place = (x as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        ^ (y as u64).wrapping_mul(0xc2b2_ae3d_27d4_eb4f)
        ^ (z as u64).wrapping_mul(0x1656_67b1_9e37_79f9);
    let hash = (place ^ key).wrapping_mul(0xd6e8_feb8_6659_fd93);
    let hash = (hash ^ hash >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    let part = |shift: u32| f32::from((hash >> shift) as i16) * (1.3 / 32768.0);
    [part(48), part(32), part(16)]
}
