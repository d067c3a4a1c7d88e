//! Where water meets air.

use ecotone_core::{Voxel, VoxelBox};
use ecotone_terrain::{CHUNK, Plane, Terrain, bits};

use crate::Mesh;
use crate::columns::{ones, word};
use crate::cube::Side;
use crate::vector::{self, Point};

/// How far the surface lies under the top of its voxels, so that it does not flicker against
/// ground that is level with it.
const DIP: f32 = 1.0 / 32.0;

/// Voxels from open water to which a shore has a say in the surface.
pub(crate) const REACH: i32 = 15;

const WIDTH: usize = (CHUNK + 2 * REACH) as usize;

/// One level of a chunk and all in reach of it: bit `x` of word `z`.
type Rows = [u64; WIDTH];

pub(crate) fn surface(terrain: &Terrain, chunk: Voxel, textured: bool) -> Mesh {
    let (bounds, mut mesh) = (Terrain::chunk_bounds(chunk), Mesh::default());
    let face = |area: VoxelBox, side: Side, dip: f32| {
        let [low, high] =
            [area.min, area.max.offset(1, 1, 1)].map(|v| v.to_array().map(|i| i as f32));
        side.of_box([low, [high[0], high[1] - dip, high[2]]])
    };
    let corner = bounds.min.offset(-REACH, 0, -REACH);
    for (level, tops) in tops_by_level(terrain, corner) {
        let wet = up_the_shore(terrain, corner.offset(0, level, 0), tops);
        for area in rectangles(&wet) {
            let top = face(area.placed(corner.offset(0, level, 0), 0), Side::TOP, DIP);
            mesh.push_face(&fan(top), textured);
        }
    }
    for foot in (VoxelBox { min: bounds.min, max: bounds.max.with_y(bounds.min.y) }).voxels() {
        let water = terrain.column(Plane::Water, foot.x, foot.y, foot.z);
        for (side, voxels) in walls(terrain, foot, water) {
            for y in bits::ones(voxels) {
                let dip = if tops(terrain, foot) >> y & 1 == 1 { DIP } else { 0.0 };
                let voxel = VoxelBox::single(foot.offset(0, y as i32, 0));
                mesh.push_face(&face(voxel, side, dip), textured);
            }
        }
    }
    mesh
}

/// A level rectangle's middle, and then a point at each metre round it. Where a corner of one
/// rectangle lay on a long side of the next, the ground would sparkle through the seam.
fn fan(corners: [Point; 4]) -> Vec<Point> {
    let mut points = vec![vector::scale(vector::add(corners[0], corners[2]), 0.5)];
    for (i, from) in corners.into_iter().enumerate() {
        let way = vector::sub(corners[(i + 1) % 4], from);
        let metres = way[0].abs() + way[2].abs();
        let step = way.map(|along| along / metres);
        points.extend((0..metres as u8).map(|n| vector::add(from, vector::scale(step, n.into()))));
    }
    points.push(corners[0]);
    points
}

/// Which of the 32 voxels up from `foot` are water with air or the zone's top over them.
#[inline]
pub(crate) fn tops(terrain: &Terrain, foot: Voxel) -> u32 {
    let water = terrain.column(Plane::Water, foot.x, foot.y, foot.z);
    if water == 0 {
        return 0;
    }
    water & (air(terrain, foot.offset(0, 1, 0)) | !bits::below(terrain.size().y - 1 - foot.y))
}

/// Which of the 32 voxels up from `foot` are dry, open and in the zone.
#[inline]
fn air(terrain: &Terrain, Voxel { x, y, z }: Voxel) -> u32 {
    !(terrain.column(Plane::Solid, x, y, z) | terrain.column(Plane::Water, x, y, z))
}

/// The sides and bottoms of a column's water that face air, as those of a filled box do.
fn walls(terrain: &Terrain, foot: Voxel, water: u32) -> impl Iterator<Item = (Side, u32)> {
    let wanted = move |side: &Side| water != 0 && *side != Side::TOP;
    Side::ALL.into_iter().filter(wanted).map(move |side| {
        let mut beyond = foot.to_array();
        beyond[side.axis] += if side.high { 1 } else { -1 };
        (side, water & air(terrain, beyond.into()))
    })
}

fn tops_by_level(terrain: &Terrain, corner: Voxel) -> Vec<(i32, Rows)> {
    let mut levels: Vec<(i32, Rows)> = Vec::new();
    for (x, z) in (0..WIDTH).flat_map(|z| (0..WIDTH).map(move |x| (x, z))) {
        for y in bits::ones(tops(terrain, corner.offset(x as i32, 0, z as i32))) {
            let place = levels.iter().position(|level| level.0 == y as i32).unwrap_or_else(|| {
                levels.push((y as i32, [0; _]));
                levels.len() - 1
            });
            levels[place].1[z] |= 1 << x;
        }
    }
    levels
}

/// Smooth ground can lie under the water's level in a voxel that is solid. So the surface runs on
/// over such shallows, and then into the bank, but not through a thin wall with air behind it.
fn up_the_shore(terrain: &Terrain, corner: Voxel, mut wet: Rows) -> Rows {
    let is_shallow = |voxel: Voxel| {
        let above = voxel.offset(0, 1, 0);
        air(terrain, above) & 1 == 1 && terrain.floor_height(above) < above.y as f32 - DIP
    };
    let is_bank = |voxel: Voxel| {
        let sides = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        sides.iter().all(|&(x, z)| air(terrain, voxel.offset(x, 0, z)) & 1 == 0)
    };
    let mut tried = wet;
    for _ in 2..REACH {
        spread(terrain, corner, (&mut wet, &mut tried), is_shallow);
    }
    tried = wet;
    spread(terrain, corner, (&mut wet, &mut tried), is_bank);
    wet
}

/// Takes one step, eight ways, on to the solid voxels that are not yet tried and pass a test.
fn spread(
    terrain: &Terrain,
    corner: Voxel,
    (wet, tried): (&mut Rows, &mut Rows),
    test: impl Fn(Voxel) -> bool,
) {
    let wide = wet.map(|row| (row | row << 1 | row >> 1) & word(&(0..WIDTH)));
    for z in 1..WIDTH - 1 {
        let new = (wide[z - 1] | wide[z] | wide[z + 1]) & !tried[z];
        tried[z] |= new;
        for x in ones(new) {
            let voxel = corner.offset(x as i32, 0, z as i32);
            let passes = terrain.contains(voxel) && terrain.is(Plane::Solid, voxel) && test(voxel);
            wet[z] |= u64::from(passes) << x;
        }
    }
}

/// Covers the chunk's part of a level with few rectangles.
fn rectangles(rows: &Rows) -> Vec<VoxelBox> {
    let own = REACH as usize..(REACH + CHUNK) as usize;
    let (mut left, mut found) = (rows.map(|row| row & word(&own)), Vec::new());
    for z in own.clone() {
        while left[z] != 0 {
            let x = left[z].trailing_zeros() as usize;
            let xs = x..x + (left[z] >> x).trailing_ones() as usize;
            let run = word(&xs);
            let depth = left[z..own.end].iter().take_while(|&row| row & run == run).count();
            left[z..z + depth].iter_mut().for_each(|row| *row &= !run);
            let [min, max] = [(x, z), (xs.end - 1, z + depth - 1)]
                .map(|(x, z)| Voxel::new(x as i32, 0, z as i32));
            found.push(VoxelBox { min, max });
        }
    }
    found
}
