use ecotone_core::Vec3;
use ecotone_terrain::Plane;

use super::*;

/// The units in a metre to which a ray's ends are rounded.
const UNIT: i128 = 1 << 16;

/// Clips the segment to one closed voxel, in fractions of its length.
fn touches(from: [i128; 3], to: [i128; 3], voxel: Voxel) -> bool {
    let is_less = |a: (i128, i128), b: (i128, i128)| a.0 * b.1 < b.0 * a.1;
    let (mut enter, mut leave) = ((0, 1), (1, 1));
    for (axis, place) in voxel.to_array().into_iter().enumerate() {
        let way = to[axis] - from[axis];
        let faces = [place, place + 1].map(|face| i128::from(face) * UNIT - from[axis]);
        if way == 0 {
            if faces[0] > 0 || faces[1] < 0 {
                return false;
            }
            continue;
        }
        let [a, b] = faces.map(|face| face * way.signum());
        let (near, far) = ((a.min(b), way.abs()), (a.max(b), way.abs()));
        enter = if is_less(enter, near) { near } else { enter };
        leave = if is_less(far, leave) { far } else { leave };
    }
    !is_less(leave, enter) && leave.0 > 0 && enter.0 < enter.1
}

fn oracle(set: &[Voxel], from: Vec3, to: Vec3) -> bool {
    let round = |metres: f32| (f64::from(metres) * UNIT as f64).round_ties_even() as i128;
    let [from, to] = [from, to].map(|end| end.to_array().map(round));
    from == to || !set.iter().any(|&voxel| touches(from, to, voxel))
}

/// Both directions, which have to agree.
#[track_caller]
fn sees(terrain: &Terrain, plane: Plane, from: [f32; 3], to: [f32; 3]) -> bool {
    let is_clear = terrain.is_clear(plane, point(from), point(to));
    assert_eq!(terrain.is_clear(plane, point(to), point(from)), is_clear, "{from:?} {to:?}");
    is_clear
}

fn point([x, y, z]: [f32; 3]) -> Vec3 {
    Vec3::new(x, y, z)
}

/// Near `around`, and mostly on whole or half metres or a hair off them, where rays graze.
fn end_near(dice: &mut Stream, around: [f32; 3], reach: [f32; 3]) -> [f32; 3] {
    let style = dice.below(5);
    std::array::from_fn(|axis| {
        let free = around[axis] + (dice.unit() * 2.0 - 1.0) * reach[axis];
        match if style == 4 { dice.below(4) } else { style } {
            0 => free.round(),
            1 => (free * 2.0).round() / 2.0,
            2 => free.round() + (dice.below(5) as f32 - 2.0) / UNIT as f32,
            _ => free,
        }
    })
}

#[test]
fn a_ray_is_the_same_both_ways_and_agrees_with_exact_fractions() {
    let zones = [([6, 5, 7], 25), ([40, 70, 36], 1500), ([70, 4, 67], 300), ([4000, 3, 3], 30)];
    for (seed, (size, solids)) in (0..).zip(zones) {
        let (mut dice, mut terrain) = (dice(seed), Terrain::new(size.into()));
        for _ in 0..solids {
            let foot = Voxel::from(size.map(|side| dice.below(side as u64) as i32));
            let max = foot.offset(0, dice.below(3) as i32, 0);
            terrain.set_volume(VoxelBox { min: foot, max }, BOULDER);
        }
        let mut answers = [0; 2];
        for _ in 0..12_000 {
            let half = size.map(|side| side as f32 / 2.0);
            let from = end_near(&mut dice, half, half.map(|it| it + 0.3));
            let reach = half.map(|half| [0.0, 1.5, 6.0, half, half][dice.below(5) as usize]);
            let to = end_near(&mut dice, from, reach);
            let plane = [Plane::Opaque, Plane::Volume][dice.below(2) as usize];
            let around = VoxelBox::between(point(from).voxel(), point(to).voxel()).grown(1);
            let set: Vec<_> = around.voxels().filter(|&voxel| terrain.is(plane, voxel)).collect();
            let expected = oracle(&set, point(from), point(to));
            assert_eq!(sees(&terrain, plane, from, to), expected, "{plane:?} {from:?} {to:?}");
            answers[usize::from(expected)] += 1;
        }
        assert!(answers.iter().all(|&count| count > 1500), "{size:?} {answers:?}");
    }
}

#[test]
fn a_ray_through_the_edge_where_two_solids_touch_is_blocked() {
    let mut terrain = land(1, 0);
    let is_open =
        |terrain: &Terrain| sees(terrain, Plane::Opaque, [4.5, 1.5, 4.5], [7.5, 1.5, 7.5]);
    assert!(is_open(&terrain));
    terrain.fill(area([5, 1, 4], [5, 1, 4]), ROCK);
    terrain.fill(area([4, 1, 5], [4, 1, 5]), ROCK);
    assert!(!is_open(&terrain));
}

#[test]
fn a_ray_may_end_on_a_surface_but_not_run_along_it() {
    let terrain = land(10, 0);
    let from_floor = |to| sees(&terrain, Plane::Opaque, [3.0, 10.0, 3.0], to);
    assert!(from_floor([50.0, 10.001, 20.0]) && from_floor([3.0, 64.0, 3.0]));
    assert!(from_floor([0.0, 11.0, 64.0]) && from_floor([3.0, 10.0, 3.0]));
    assert!(!from_floor([3.25, 10.0, 3.0]) && !from_floor([3.0, 9.999, 3.0]));
}

#[test]
fn wild_ends_are_answered() {
    let terrain = land(10, 20);
    let wild = [f32::NAN, f32::INFINITY, f32::MIN, 8192.0, -8191.9, 8191.9, -0.001, 64.001];
    for (value, axis) in wild.into_iter().flat_map(|value| [0, 1, 2].map(|axis| (value, axis))) {
        let (from, mut to) = ([30.99999, 30.0, 31.0], [31.00002, 30.0, 31.0]);
        to[axis] = value;
        assert!(!sees(&terrain, Plane::Opaque, from, to));
        assert_eq!(sees(&terrain, Plane::Volume, from, to), value.abs() <= 8191.9);
    }
    assert!(!sees(&terrain, Plane::Water, [-8191.9; 3], [8191.9; 3]));
    assert!(sees(&terrain, Plane::Volume, [-8191.9; 3], [8191.9; 3]));
    assert!(sees(&terrain, Plane::Volume, [-1e-5, -8191.9, 0.0], [1e-5, 8191.9, 0.0]));
}
