//! Distances to the surface, for a box of voxels.
//!
//! Stored densities reach only two metres. A brush that moved those alone would do nothing to deep
//! rock for many dabs and then open all of it at once, so it works on true distances.

use ecotone_core::{Id, Voxel, VoxelBox};
use ecotone_pack::catalog::Material;

use crate::density::{FULL, PER_METRE};
use crate::{Terrain, Window};

/// Further than any surface that matters to a brush.
const FAR: f32 = 200.0;

/// Marks a voxel that the surface passes, whose distance is final.
const FIXED: u8 = 1;
/// Marks one that has had news from a neighbour. A sweep passes over all others.
const DUE: u8 = 2;

pub(super) struct Field {
    pub window: Window,
    /// Metres inside the ground, in the window's order. Negative in the open.
    pub distances: Vec<f32>,
    /// The material of the nearest solid voxel, if the box has one.
    pub ground: Vec<Option<Id<Material>>>,
}

impl Field {
    /// The area has to be inside the zone.
    pub fn new(terrain: &Terrain, area: VoxelBox) -> Self {
        let mut window = Window::default();
        window.copy(terrain, area);
        let voxels = window.densities.iter().zip(&window.materials);
        let ground =
            voxels.map(|(&density, &material)| (density > 0).then_some(material)).collect();
        let mut field = Self { distances: vec![FAR; window.densities.len()], window, ground };
        let mut marks = field.seed(area);
        for corner in 0..8 {
            if marks.contains(&DUE) {
                field.sweep(corner, &mut marks);
            }
        }
        for (distance, density) in field.distances.iter_mut().zip(&field.window.densities) {
            *distance *= f32::from(density.signum());
        }
        field
    }

    /// For each axis, the indices on both sides of a voxel. At the box's edge it is its own neighbour.
    #[inline]
    fn neighbours(&self, voxel: Voxel) -> [[usize; 2]; 3] {
        let Window { origin, size, .. } = self.window;
        let index = self.window.index(voxel);
        let sides = |place: i32, length: i32, stride: i32| {
            let step = |inside: bool| if inside { stride as usize } else { 0 };
            [index - step(place > 0), index + step(place + 1 < length)]
        };
        [
            sides(voxel.y - origin.y, size.y, 1),
            sides(voxel.x - origin.x, size.x, size.y),
            sides(voxel.z - origin.z, size.z, size.y * size.x),
        ]
    }

    /// Takes the distances of the voxels that the surface passes between from their densities.
    fn seed(&mut self, area: VoxelBox) -> Vec<u8> {
        let mut marks = vec![0; self.distances.len()];
        for (index, voxel) in area.voxels().enumerate() {
            let (densities, neighbours) = (&self.window.densities, self.neighbours(voxel));
            let across = |&&other: &&usize| (densities[other] > 0) != (densities[index] > 0);
            if let Some(&other) = neighbours.as_flattened().iter().find(across) {
                let size = densities[index].abs();
                self.distances[index] =
                    if size == FULL { 0.5 } else { f32::from(size) / PER_METRE };
                self.ground[index] = self.ground[index].or(self.ground[other]);
                marks[index] |= FIXED;
                neighbours.as_flattened().iter().for_each(|&other| marks[other] |= DUE);
            }
        }
        marks
    }

    /// Carries distances away from one of the box's eight corners: the fast sweeping method.
    fn sweep(&mut self, corner: u8, marks: &mut [u8]) {
        let size = self.window.size;
        let [deep, wide, tall] = [size.z, size.x, size.y].map(|side| side as usize);
        let order = |bit: u8, length: usize| {
            (0..length).map(move |i| if corner >> bit & 1 == 0 { i } else { length - 1 - i })
        };
        let sides = |index: usize, place: usize, length: usize, stride: usize| {
            let step = |inside: bool| if inside { stride } else { 0 };
            [index - step(place > 0), index + step(place + 1 < length)]
        };
        for z in order(0, deep) {
            for x in order(1, wide) {
                let foot = (z * wide + x) * tall;
                let (along_x, along_z) =
                    (sides(foot, x, wide, tall), sides(foot, z, deep, tall * wide));
                for y in order(2, tall) {
                    let index = foot + y;
                    if marks[index] != DUE {
                        continue;
                    }
                    marks[index] = 0;
                    let level = |[before, after]: [usize; 2]| [before + y, after + y];
                    let neighbours = [sides(index, y, tall, 1), level(along_x), level(along_z)];
                    if self.relax(index, neighbours) {
                        neighbours.as_flattened().iter().for_each(|&other| marks[other] |= DUE);
                    }
                }
            }
        }
    }

    /// Whether its neighbours have brought a voxel nearer to the surface.
    #[inline]
    fn relax(&mut self, index: usize, neighbours: [[usize; 2]; 3]) -> bool {
        let nearer = |a: usize, b: usize| if self.distances[b] < self.distances[a] { b } else { a };
        let sources = neighbours.map(|[a, b]| nearer(a, b));
        let nearest = nearer(nearer(sources[0], sources[1]), sources[2]);
        // No front arrives sooner than along a cube's diagonal.
        if self.distances[nearest] + 0.577 >= self.distances[index] {
            return false;
        }
        let distance = arrival(sources.map(|source| self.distances[source]));
        let is_nearer = distance < self.distances[index];
        if is_nearer {
            self.distances[index] = distance;
            if self.window.densities[index] < 0 {
                self.ground[index] = self.ground[nearest];
            }
        }
        is_nearer
    }

    /// The distances, averaged with their neighbours' this many times.
    pub fn blurred(&self, area: VoxelBox, passes: i32) -> Vec<f32> {
        let mut values = self.distances.clone();
        for axis in (0..3).cycle().take(3 * passes as usize) {
            let average = |(index, voxel)| {
                let [before, after] = self.neighbours(voxel)[axis];
                (values[before] + values[index] + values[after]) / 3.0
            };
            values = area.voxels().enumerate().map(average).collect();
        }
        values
    }
}

/// The distance of a flat front that has these distances one voxel away along each axis.
#[inline]
fn arrival([p, q, r]: [f32; 3]) -> f32 {
    let (a, c) = (p.min(q).min(r), p.max(q).max(r));
    let b = p.min(q).max(p.max(q).min(r));
    if a + 1.0 <= b {
        return a + 1.0;
    }
    let (b, c) = (b - a, c - a);
    let from_two = (b + (2.0 - b * b).sqrt()) / 2.0;
    if from_two <= c {
        return a + from_two;
    }
    a + (b + c + ((b + c) * (b + c) - 3.0 * (b * b + c * c - 1.0)).max(0.0).sqrt()) / 3.0
}
