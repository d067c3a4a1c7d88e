//! Finds the cells that the surface passes through, a column of them at a time.
//!
//! A cell lies between the centres of eight voxels, and is named after the lowest. It goes to
//! that voxel's chunk, and those that start outside the zone go to the nearest chunk.

use std::ops::Range;
use std::sync::LazyLock;

use super::cases;
use crate::columns::{self, APRON, Columns, Frame, SIDE};
use crate::cube;

/// Names the edge along an axis from a voxel's centre: `(column * SIDE + y) * 3 + axis`.
pub(super) type EdgeKey = u32;

/// A power of two over every key.
pub(super) const EDGE_KEYS: usize = (SIDE * SIDE * SIDE * 3).next_power_of_two();

/// Three keys, and then 1 if it is the chunk's own or 0 if it only has a say in normals.
pub(super) type Triangle = [u32; 4];

const MOST_IN_A_CELL: usize = 5;

struct Case {
    /// With the keys of the cell at the frame's origin.
    triangles: [Triangle; MOST_IN_A_CELL],
    count: usize,
}

static CASES: LazyLock<[Case; 256]> = LazyLock::new(|| {
    let key = |edge: cases::Edge| {
        let [x, y, z] = cube::offset(edge.corner);
        (((z * SIDE + x) * SIDE + y) * 3 + edge.axis) as EdgeKey
    };
    std::array::from_fn(|solid| {
        let found = cases::triangles(solid as u8);
        let mut triangles = [[0; 4]; _];
        for (place, triangle) in found.iter().enumerate() {
            triangles[place][..3].copy_from_slice(&triangle.map(key));
        }
        Case { triangles, count: found.len() }
    })
});

/// The column, the level and the axis of an edge.
#[inline(always)]
pub(super) fn unpack(key: EdgeKey) -> (usize, usize, usize) {
    let voxel = key / 3;
    ((voxel / SIDE as u32) as usize, (voxel % SIDE as u32) as usize, (key % 3) as usize)
}

/// Both lists keep spare room after their ends, so that items are written without a branch and
/// then counted or not.
#[derive(Default)]
pub(super) struct Cells {
    edges: Vec<EdgeKey>,
    triangles: Vec<Triangle>,
    counts: Counts,
}

#[derive(Clone, Copy, Default)]
struct Counts {
    edges: usize,
    triangles: usize,
}

/// Which cells along an axis matter.
struct Reach {
    own: Range<usize>,
    /// With one more at each end, for normals.
    drawn: Range<usize>,
}

impl Reach {
    fn new(zone: &Range<usize>) -> Self {
        let start = if zone.start == APRON { APRON - 1 } else { APRON };
        let end = zone.end.min(SIDE - APRON);
        Self { own: start..end, drawn: start - 1..end + 1 }
    }

    /// The voxels at the corners of the drawn cells.
    fn corners(&self) -> Range<usize> {
        self.drawn.start..self.drawn.end + 1
    }
}

impl Cells {
    /// The edges that the surface crosses.
    #[inline(always)]
    pub fn edges(&self) -> &[EdgeKey] {
        &self.edges[..self.counts.edges]
    }

    #[inline(always)]
    pub fn triangles(&self) -> &[Triangle] {
        &self.triangles[..self.counts.triangles]
    }

    /// Keeps the triangles that pass a test.
    pub fn retain(&mut self, keep: impl FnMut(&Triangle) -> bool) {
        self.triangles.truncate(self.counts.triangles);
        self.triangles.retain(keep);
        self.counts.triangles = self.triangles.len();
    }

    #[inline(always)]
    pub fn find(&mut self, frame: &Frame, solid: &Columns) {
        let [xs, ys, zs] = frame.zone.each_ref().map(Reach::new);
        let [own, drawn, corners] = [&ys.own, &ys.drawn, &ys.corners()].map(columns::word);
        let (cases, mut counts) = (&*CASES, Counts::default());
        let only = |word: u64, wanted: bool| if wanted { word } else { 0 };
        for z in zs.corners() {
            self.make_room_for_a_row(counts);
            for x in xs.corners() {
                let square @ [here, east, south, far] = columns::square(solid, z * SIDE + x);
                let (any, all) = (here | east | south | far, here & east & south & far);
                let mixed = (any | any >> 1) & !(all & all >> 1) & corners;
                if mixed == 0 {
                    continue;
                }
                let (has_east, has_south) = (x < xs.drawn.end, z < zs.drawn.end);
                let crossed = [
                    only(here ^ east, has_east),
                    (here ^ here >> 1) & drawn,
                    only(here ^ south, has_south),
                ];
                let drawn = only(drawn, has_east && has_south);
                let own = only(own, xs.own.contains(&x) && zs.own.contains(&z));
                for y in columns::ones(mixed) {
                    let key = (((z * SIDE + x) * SIDE + y) * 3) as EdgeKey;
                    for (crossed, axis) in crossed.into_iter().zip(0..) {
                        self.edges[counts.edges] = key + axis;
                        counts.edges += (crossed >> y & 1) as usize;
                    }
                    let case = &cases[usize::from(cube::corners_at(square, y))];
                    self.write(counts.triangles, case, [key, key, key, (own >> y & 1) as u32]);
                    counts.triangles += case.count * (drawn >> y & 1) as usize;
                }
            }
        }
        self.counts = counts;
    }

    #[inline(always)]
    fn write(&mut self, place: usize, case: &Case, offset: Triangle) {
        let room = &mut self.triangles[place..place + MOST_IN_A_CELL];
        for (triangle, keys) in room.iter_mut().zip(case.triangles) {
            *triangle = std::array::from_fn(|i| keys[i] + offset[i]);
        }
    }

    #[inline(always)]
    fn make_room_for_a_row(&mut self, counts: Counts) {
        let cells = SIDE * SIDE;
        self.edges.resize(self.edges.len().max(counts.edges + cells * 3), 0);
        let triangles = counts.triangles + cells * MOST_IN_A_CELL;
        self.triangles.resize(self.triangles.len().max(triangles), [0; 4]);
    }
}
