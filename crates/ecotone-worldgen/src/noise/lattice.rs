//! One octave over one block: its lattice points, blended along y and then along z.

use ecotone_core::Voxel;
use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::{Lanes, Octave};

/// Where a block's samples lie among an octave's lattice points, along one axis.
pub(super) struct Steps {
    first_point: i32,
    /// Lattice points from the one before the first sample to the one after the last.
    points: usize,
    /// For each sample, the point before it, counted from the first.
    cells: [u8; 32],
    /// For each sample, how far it is towards the next point, from 0 to 1.
    pub along: Lanes,
    pub eased: Lanes,
    /// What `along` grows by with each sample.
    pub stride: f32,
}

impl Steps {
    #[inline(always)]
    pub fn enters_cell(&self, sample: usize) -> bool {
        sample == 0 || self.cells[sample] != self.cells[sample - 1]
    }

    #[inline(always)]
    fn new(octave: &Octave, axis: usize, start: i32, count: usize) -> Self {
        let (period, start) = (octave.period[axis], start + octave.shift[axis]);
        let (within, width) = (start.rem_euclid(period) as f32, 1.0 / period as f32);
        let (mut cells, mut along, mut eased) = ([0; 32], [0.0; 32], [0.0; 32]);
        for i in 0..32 {
            // Adding 2²³ rounds to a whole number, which is then in the low bits.
            const ROUND: f32 = 8_388_608.0;
            let place = within + (i as i32 as f32 + 0.5);
            let cell = place * width + 0.5 + ROUND;
            let t = (place - (cell - (ROUND + 1.0)) * period as f32) * width;
            (cells[i], along[i]) = ((cell.to_bits() - 1) as u8, t);
            eased[i] = t * t * t * (t * (t * 6.0 - 15.0) + 10.0);
        }
        let points = usize::from(cells[count - 1]) + 2;
        Self { first_point: start.div_euclid(period), points, cells, along, eased, stride: width }
    }
}

/// The noise along a line from one lattice point to the next, for half of the lanes.
#[derive(Clone, Copy)]
pub(super) struct Curve<S: Simd> {
    pub value: f32x16<S>,
    pub slope: f32x16<S>,
    /// What the far point's plane adds to `value` and to `slope`.
    gap: f32x16<S>,
    turn: f32x16<S>,
}

impl<S: Simd> Curve<S> {
    /// Each end is a value and a slope.
    #[inline(always)]
    pub fn new(near: [f32x16<S>; 2], far: [f32x16<S>; 2]) -> Self {
        Self {
            value: near[0],
            slope: near[1],
            gap: far[0] - far[1] - near[0],
            turn: far[1] - near[1],
        }
    }

    /// How far it is from its straight part.
    #[inline(always)]
    pub fn bend(&self, shares: &[f32; 2]) -> f32x16<S> {
        self.gap * shares[0] + self.turn * shares[1]
    }

    #[inline(always)]
    fn at(&self, along: f32, eased: f32) -> f32x16<S> {
        self.value + self.slope * along + (self.gap + self.turn * along) * eased
    }
}

/// A line along z between two posts, which are vertical lines of lattice points.
#[derive(Clone, Copy)]
struct Rail<S: Simd> {
    curve: Curve<S>,
    /// The slope along x at the near post, and what the far post adds.
    cross_slope: [f32x16<S>; 2],
}

/// One octave over one block.
pub(super) struct Lattice<S: Simd> {
    pub xs: Steps,
    zs: Steps,
    /// By cell along z, then by point along x, then by half.
    rails: Vec<[Rail<S>; 2]>,
}

impl<S: Simd> Lattice<S> {
    #[inline(always)]
    pub fn new(simd: S, octave: &Octave, origin: Voxel, depth: usize) -> Self {
        let xs = Steps::new(octave, 0, origin.x, 32);
        let ys = Steps::new(octave, 1, origin.y, 32);
        let zs = Steps::new(octave, 2, origin.z, depth);
        let (shares, zero) = (shares(simd, &ys, octave.amplitude), f32x16::splat(simd, 0.0));
        let mut rails = Vec::with_capacity(xs.points * (zs.points - 1));
        let mut last_posts = vec![[[zero; 3]; 2]; xs.points];
        for z in zs.first_point..zs.first_point + zs.points as i32 {
            for (near, x) in last_posts.iter_mut().zip(xs.first_point..) {
                // For each half, the slope along x, the value and the slope along z.
                let mut far = [[zero; 3]; 2];
                for (level, y) in shares.iter().zip(ys.first_point..) {
                    let slope = gradient(octave.key, [x, y, z]);
                    for (post, &[share, way]) in far.iter_mut().zip(level) {
                        *post = [
                            post[0] + share * slope[0],
                            post[1] + way * slope[1],
                            post[2] + share * slope[2],
                        ];
                    }
                }
                if z > zs.first_point {
                    rails.push([Rail::new(near[0], far[0]), Rail::new(near[1], far[1])]);
                }
                *near = far;
            }
        }
        Self { xs, zs, rails }
    }

    /// Sets `curve` to that of the cell that starts at this sample. `rail` carries the far end of
    /// each cell in a row over to the next.
    #[inline(always)]
    pub fn enter(
        &self,
        x: usize,
        z: usize,
        rail: &mut [[f32x16<S>; 2]; 2],
        curve: &mut [Curve<S>; 2],
    ) {
        let first = usize::from(self.zs.cells[z]) * self.xs.points + usize::from(self.xs.cells[x]);
        let (rails, along, eased) =
            (&self.rails[first..first + 2], self.zs.along[z], self.zs.eased[z]);
        for half in 0..2 {
            let near = if x == 0 { rails[0][half].at(along, eased) } else { rail[half] };
            rail[half] = rails[1][half].at(along, eased);
            curve[half] = Curve::new(near, rail[half]);
        }
    }
}

impl<S: Simd> Rail<S> {
    #[inline(always)]
    fn new(near: [f32x16<S>; 3], far: [f32x16<S>; 3]) -> Self {
        let curve = Curve::new([near[1], near[2]], [far[1], far[2]]);
        Self { curve, cross_slope: [near[0], far[0] - near[0]] }
    }

    /// The value and the slope along x.
    #[inline(always)]
    fn at(&self, along: f32, eased: f32) -> [f32x16<S>; 2] {
        [self.curve.at(along, eased), self.cross_slope[0] + self.cross_slope[1] * eased]
    }
}

/// For each level of lattice points and each half, its share in each lane, alone and times the way
/// from it to the lane.
#[inline(always)]
fn shares<S: Simd>(simd: S, ys: &Steps, amplitude: f32) -> Vec<[[f32x16<S>; 2]; 2]> {
    let mut levels = Vec::with_capacity(ys.points);
    for level in 0..ys.points as u8 {
        let (mut shares, mut ways) = ([0.0; 32], [0.0; 32]);
        for y in 0..32 {
            let (is_under, is_over) = (ys.cells[y] == level, ys.cells[y].wrapping_add(1) == level);
            let share = if is_under { 1.0 - ys.eased[y] } else { ys.eased[y] };
            shares[y] = if is_under | is_over { share * amplitude } else { 0.0 };
            ways[y] = shares[y] * if is_under { ys.along[y] } else { ys.along[y] - 1.0 };
        }
        levels.push([
            [f32x16::from_slice(simd, &shares[..16]), f32x16::from_slice(simd, &ways[..16])],
            [f32x16::from_slice(simd, &shares[16..]), f32x16::from_slice(simd, &ways[16..])],
        ]);
    }
    levels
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
