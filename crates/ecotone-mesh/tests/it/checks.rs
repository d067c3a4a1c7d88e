//! What a sound surface is, and proof that each check can fail.

use std::collections::HashMap;

use ecotone_mesh::Style;

use crate::{Triangle, ground, looks, triangles, zones};

/// How often each edge runs each way, once equal positions are merged.
fn edges(surface: &[Triangle]) -> impl Iterator<Item = [u32; 2]> {
    let mut edges: HashMap<_, [u32; 2]> = HashMap::new();
    for triangle in surface {
        let [a, b, c] = triangle.map(|corner| corner.map(f32::to_bits));
        for (from, to) in [(a, b), (b, c), (c, a)] {
            edges.entry((from.min(to), from.max(to))).or_default()[usize::from(from < to)] += 1;
        }
    }
    edges.into_values()
}

/// Edges that do not run equally often each way.
pub fn cracks(surface: &[Triangle]) -> usize {
    edges(surface).filter(|[there, back]| there != back).count()
}

/// Edges that do not join exactly two triangles, one each way.
pub fn non_manifold_edges(surface: &[Triangle]) -> usize {
    edges(surface).filter(|&counts| counts != [1, 1]).count()
}

/// For lines along an axis, where they pass through the surface and whether they go in there.
/// Each line is known by its voxels, and passes through them at `offset`.
pub fn piercings(
    surface: &[Triangle],
    axis: usize,
    offset: [f64; 2],
) -> HashMap<[i32; 2], Vec<(f64, bool)>> {
    let mut lines: HashMap<_, Vec<_>> = HashMap::new();
    for triangle in surface {
        let corners = triangle.map(|at| [1, 2, 0].map(|turn| f64::from(at[(axis + turn) % 3])));
        let span = |i: usize| {
            let along = corners.map(|corner| corner[i].floor() as i32);
            along[0].min(along[1]).min(along[2])..=along[0].max(along[1]).max(along[2])
        };
        for (u, v) in span(0).flat_map(|u| span(1).map(move |v| (u, v))) {
            let (x, y) = (f64::from(u) + offset[0], f64::from(v) + offset[1]);
            let share = |[a, b]: [[f64; 3]; 2]| (a[0] - x) * (b[1] - y) - (a[1] - y) * (b[0] - x);
            let shares = [[1, 2], [2, 0], [0, 1]].map(|pair| share(pair.map(|i| corners[i])));
            let total: f64 = shares.iter().sum();
            if shares.iter().all(|share| share * total > 0.0) {
                let depth = (0..3).map(|i| shares[i] * corners[i][2]).sum::<f64>() / total;
                lines.entry([u, v]).or_default().push((depth, total < 0.0));
            }
        }
    }
    lines.values_mut().for_each(|line| line.sort_by(|a, b| a.0.total_cmp(&b.0)));
    lines
}

/// Places in a voxel's face that lie on no edge of any mesh, one in each quarter.
pub const OFFSETS: [[f64; 2]; 4] =
    [[0.137_31, 0.419_77], [0.581_93, 0.071_39], [0.913_07, 0.617_11], [0.439_51, 0.860_23]];

/// Lines that do not go in and out by turns, or that meet two faces at one point. They show faces
/// that look inward, are buried, or lie back to back.
pub fn inward_or_hidden(surface: &[Triangle]) -> usize {
    let is_sound = |line: &Vec<(f64, bool)>| {
        line.len().is_multiple_of(2)
            && line.iter().enumerate().all(|(i, hit)| hit.1 == i.is_multiple_of(2))
            && line.windows(2).all(|pair| pair[1].0 - pair[0].0 > 1e-9)
    };
    let sets = (0..3).flat_map(|axis| OFFSETS.map(|offset| piercings(surface, axis, offset)));
    sets.map(|lines| lines.values().filter(|line| !is_sound(line)).count()).sum()
}

pub fn volume(surface: &[Triangle]) -> f64 {
    let cone = |triangle: &Triangle| {
        let [a, b, c] = triangle.map(|corner| corner.map(f64::from));
        (0..3)
            .map(|i| a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3]))
            .sum::<f64>()
    };
    surface.iter().map(cone).sum::<f64>() / 6.0
}

fn cube_at(place: [i32; 3]) -> Vec<Triangle> {
    triangles(&ground(&zones::whole([4; 3], |voxel| voxel == place.into()), &looks(Style::Shapes)))
}

#[test]
fn the_checks_pass_a_cube_and_fail_each_kind_of_fault() {
    let cube = cube_at([1, 1, 1]);
    assert_eq!((cracks(&cube), non_manifold_edges(&cube), inward_or_hidden(&cube)), (0, 0, 0));
    assert_eq!(volume(&cube), 1.0);

    assert_eq!(cracks(&cube[1..]), 3, "a hole");
    let mut nudged = cube.clone();
    nudged[0][0][0] = nudged[0][0][0].next_up();
    assert_eq!(cracks(&nudged), 4, "one bit out");
    let inside_out: Vec<_> = cube.iter().map(|&[a, b, c]| [a, c, b]).collect();
    assert!(inward_or_hidden(&inside_out) > 0, "inside out");
    assert!(inward_or_hidden(&[cube.clone(), cube_at([2, 1, 1])].concat()) > 0, "back to back");
    assert_eq!(non_manifold_edges(&[cube, cube_at([2, 2, 1])].concat()), 1, "a shared edge");
}
