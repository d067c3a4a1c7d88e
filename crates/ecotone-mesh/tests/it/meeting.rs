//! Where materials and styles meet.

use std::collections::BTreeSet;

use ecotone_core::Voxel;
use ecotone_mesh::Style;
use ecotone_terrain::{Plane, Terrain};

use crate::checks::{OFFSETS, cracks, piercings};
use crate::{STONES, STYLES, Triangle, area, ground, looks, mixed_looks, stone, triangles, zones};

/// Looks along each axis, both ways, from outside the zone and from all places deep in the open.
/// Counts the looks that meet the back of a face first, or reach deep rock without meeting one.
pub fn leaks(terrain: &Terrain, surface: &[Triangle]) -> usize {
    let is_solid = |voxel| terrain.contains(voxel) && terrain.is(Plane::Solid, voxel);
    let depth_of = |voxel: Voxel| {
        let around = area(voxel.to_array(), voxel.to_array()).grown(1);
        around.voxels().all(|near| is_solid(near) == is_solid(voxel)).then(|| is_solid(voxel))
    };
    let deep: std::collections::BTreeMap<_, _> =
        terrain.bounds().grown(2).voxels().filter_map(|at| Some((at, depth_of(at)?))).collect();
    let (size, mut leaks) = (terrain.size().to_array(), 0);
    for (axis, offset) in (0..3).flat_map(|axis| OFFSETS.map(|offset| (axis, offset))) {
        let lines = piercings(surface, axis, offset);
        let [us, vs] = [1, 2].map(|turn| 0..size[(axis + turn) % 3]);
        for (u, v) in us.flat_map(|u| vs.clone().map(move |v| (u, v))) {
            let marks = (-2..size[axis] + 2).filter_map(|along| {
                let mut voxel = [along, u, v];
                voxel.rotate_right(axis);
                deep.get(&voxel.into()).map(|&solid| (f64::from(along) + 0.5, solid))
            });
            let (marks, hits): (Vec<_>, _) = (marks.collect(), lines.get(&[u, v]));
            for pair in marks.windows(2) {
                let between = hits
                    .into_iter()
                    .flatten()
                    .filter(|hit| (pair[0].0..pair[1].0).contains(&hit.0));
                let between: Vec<_> = between.collect();
                let sees = |first: Option<&&(f64, bool)>, front: bool, end_is_solid: bool| {
                    let at_first =
                        |hit: &&&(f64, bool)| first.is_some_and(|f| (f.0 - hit.0).abs() < 1e-9);
                    first.map_or(!end_is_solid, |_| {
                        between.iter().filter(at_first).any(|hit| hit.1 == front)
                    })
                };
                leaks += usize::from(!pair[0].1 && !sees(between.first(), true, pair[1].1));
                leaks += usize::from(!pair[1].1 && !sees(between.last(), false, pair[0].1));
            }
        }
    }
    leaks
}

#[test]
fn there_is_no_gap_where_styles_meet() {
    let zones = [zones::sculpted(9), zones::sculpted(10), zones::random([34, 34, 6], 11)];
    for (number, terrain) in zones.iter().enumerate() {
        for shift in 0..3 {
            let surface = triangles(&ground(terrain, &mixed_looks(shift)));
            assert_eq!(leaks(terrain, &surface), 0, "zone {number}, shift {shift}");
        }
    }
}

#[test]
fn styles_that_are_merely_put_side_by_side_do_leak() {
    let terrain = zones::sculpted(9);
    let half = |style, parity| {
        let parts = ground(&terrain, &looks(style)).into_iter();
        parts.filter(move |part| part.material.index() % 2 == parity)
    };
    let parts: Vec<_> = half(Style::Smooth, 0).chain(half(Style::Shapes, 1)).collect();
    assert!(leaks(&terrain, &triangles(&parts)) > 0);
}

#[test]
fn seventeen_materials_show_and_five_meet_at_a_chunks_corner() {
    let mut terrain = Terrain::new([64, 40, 64].into());
    terrain.fill(area([0; 3], [63, 31, 63]), stone(0));
    for (number, [x, z]) in (1..).zip([[28, 28], [32, 28], [28, 32], [32, 32]]) {
        terrain.fill(area([x, 31, z], [x + 3, 31, z + 3]), stone(number));
    }
    terrain.fill(area([32; 3], [32; 3]), stone(5));
    for number in 6..STONES {
        let x = i32::from(number) * 3;
        terrain.fill(area([x, 31, 4], [x + 2, 31, 9]), stone(number));
    }
    for style in STYLES {
        let parts = ground(&terrain, &looks(style));
        let shown: BTreeSet<_> = parts.iter().map(|part| part.material).collect();
        assert_eq!(shown, (0..STONES).map(stone).collect());
        assert_eq!(cracks(&triangles(&parts)), 0);
        let is_near = |at: &[f32; 3]| at.iter().all(|along| (along - 32.0).abs() <= 1.5);
        let near = parts.iter().filter(|part| part.mesh.positions.iter().any(is_near));
        assert_eq!(
            near.map(|part| part.material).collect::<BTreeSet<_>>(),
            (1..=5).map(stone).collect()
        );
    }
    assert_eq!(leaks(&terrain, &triangles(&ground(&terrain, &mixed_looks(0)))), 0);
}
