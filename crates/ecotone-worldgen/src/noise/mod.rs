//! Gradient noise on the voxel grid, with equal bits at every vector width.
//!
//! On a grid, the blend between lattice points splits into one pass for each axis, and only the
//! last pass runs for each sample. Lanes never mix, and nothing is fused or reordered.

mod lattice;

use std::ops::Range;

use ecotone_core::{Stream, Voxel};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use lattice::{Curve, Lattice};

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

/// The octaves that are summed in one pass. Silent ones make up the number.
const AT_ONCE: usize = 3;

/// The standard deviation of one octave.
const DEVIATION: f32 = 0.255;

impl Noise {
    /// Each octave has half the period of the one before, and `falloff` times its strength.
    pub fn new(dice: &mut Stream, period: [f32; 3], octaves: u32, falloff: f32) -> Self {
        let strengths = std::iter::successors(Some(1.0), |strength| Some(strength * falloff));
        let strengths: Vec<f32> = strengths.take(octaves as usize).collect();
        let deviation = DEVIATION * strengths.iter().map(|s| s * s).sum::<f32>().sqrt();
        let octave = |(strength, halvings): (&f32, u32)| {
            let period = period.map(|period| (period as i32 >> halvings).clamp(2, 1 << 16));
            let mut shift = period.map(|period| dice.below(period as u64) as i32);
            // A lattice that can be in line with the chunks is, since it then has fewer cells in each.
            for axis in [0, 2].into_iter().filter(|&axis| period[axis].count_ones() == 1) {
                shift[axis] &= !31;
            }
            Octave { period, shift, amplitude: strength / deviation, key: dice.bits() }
        };
        let mut octaves: Vec<Octave> = strengths.iter().zip(0..).map(octave).collect();
        let silent = || Octave { period: [1 << 16; 3], shift: [0; 3], amplitude: 0.0, key: 0 };
        octaves.resize_with(octaves.len().next_multiple_of(AT_ONCE), silent);
        Self { octaves }
    }

    /// Samples from `origin`: 32 along y and x, and as many along z, from 1 to 32, as `out` holds.
    /// `out[z * 32 + x][y]` depends only on the place, for blocks that are in line along x, as
    /// chunks are. For others it differs by rounding.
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
        for (number, octaves) in self.octaves.as_chunks::<AT_ONCE>().0.iter().enumerate() {
            let mut lattices = Vec::with_capacity(AT_ONCE);
            for octave in octaves {
                lattices.push(Lattice::new(simd, octave, origin, out.len() / 32));
            }
            let sweep = Sweep::new(&lattices);
            for (z, row) in out.as_chunks_mut().0.iter_mut().enumerate() {
                if number == 0 {
                    sweep.row::<false>(simd, z, row);
                } else {
                    sweep.row::<true>(simd, z, row);
                }
            }
        }
    }
}

/// The last pass, along x, for a few octaves together.
struct Sweep<'a, S: Simd> {
    lattices: &'a [Lattice<S>],
    /// The runs of samples in which no octave enters a new cell.
    runs: Vec<Range<usize>>,
    /// By sample and octave, the shares of a curve's `gap` and `turn`.
    shares: [[[f32; 2]; AT_ONCE]; 32],
}

impl<'a, S: Simd> Sweep<'a, S> {
    #[inline(always)]
    fn new(lattices: &'a [Lattice<S>]) -> Self {
        let (mut runs, mut shares, mut start) =
            (Vec::with_capacity(32), [[[0.0; 2]; AT_ONCE]; 32], 0);
        for (x, shares) in shares.iter_mut().enumerate() {
            for (share, Lattice { xs, .. }) in shares.iter_mut().zip(lattices) {
                *share = [xs.eased[x], xs.eased[x] * xs.along[x]];
            }
            if x == 31 || lattices.iter().any(|lattice| lattice.xs.enters_cell(x + 1)) {
                runs.push(std::mem::replace(&mut start, x + 1)..x + 1);
            }
        }
        Self { lattices, runs, shares }
    }

    /// The sum stays in registers, so that each sample is written once, and in order.
    #[inline(always)]
    fn row<const ADDS: bool>(&self, simd: S, z: usize, row: &mut [Lanes; 32]) {
        let zero = f32x16::splat(simd, 0.0);
        let mut ends = [[[zero; 2]; 2]; AT_ONCE];
        let mut curves = [[Curve::new([zero; 2], [zero; 2]); 2]; AT_ONCE];
        for run in &self.runs {
            // Along a run, the octaves' straight parts add up to one line.
            let (mut line, mut rise) = ([zero; 2], [zero; 2]);
            for (octave, lattice) in self.lattices[..AT_ONCE].iter().enumerate() {
                if lattice.xs.enters_cell(run.start) {
                    lattice.enter(run.start, z, &mut ends[octave], &mut curves[octave]);
                }
                for (half, curve) in curves[octave].iter().enumerate() {
                    line[half] += curve.value + curve.slope * lattice.xs.along[run.start];
                    rise[half] += curve.slope * lattice.xs.stride;
                }
            }
            for (lanes, shares) in row[run.clone()].iter_mut().zip(&self.shares[run.clone()]) {
                for (half, lanes) in lanes.as_chunks_mut::<16>().0.iter_mut().enumerate() {
                    let [a, b, c] = [&curves[0][half], &curves[1][half], &curves[2][half]];
                    let sum = (line[half] + a.bend(&shares[0]))
                        + (b.bend(&shares[1]) + c.bend(&shares[2]));
                    line[half] += rise[half];
                    (if ADDS { sum + f32x16::from_slice(simd, lanes) } else { sum })
                        .store_slice(lanes);
                }
            }
        }
    }
}
