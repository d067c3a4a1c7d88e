//! The smooth and flat styles.

use std::collections::{BTreeSet, HashMap};

use ecotone_core::{Vec3, Voxel};
use ecotone_mesh::{Mesher, Style};
use ecotone_terrain::{Plane, Terrain, density};

use crate::checks::{inward_or_hidden, non_manifold_edges, piercings, volume};
use crate::{STYLES, area, exported, glb, ground, looks, looks_with, stone, triangles, zones};

#[test]
fn exported_terrain_is_a_closed_manifold_that_faces_out() {
    let both = looks_with(|number, look| look.style = STYLES[usize::from(number % 2)]);
    for (number, terrain) in zones::assorted().iter().enumerate() {
        for looks in [&looks(Style::Smooth), &looks(Style::Flat), &both] {
            let surface = exported(&glb(terrain, looks, &[]), "terrain");
            assert_eq!(non_manifold_edges(&surface), 0, "zone {number}");
            assert_eq!(inward_or_hidden(&surface), 0, "zone {number}");
        }
    }
}

#[test]
fn the_random_zones_hold_all_256_cases() {
    let terrain = zones::random([35, 34, 9], 4);
    let case = |corner: Voxel| {
        let cell = area(corner.to_array(), corner.offset(1, 1, 1).to_array());
        cell.voxels().map(|voxel| terrain.is(Plane::Solid, voxel)).collect::<Vec<_>>()
    };
    assert_eq!(area([0; 3], [33, 32, 7]).voxels().map(case).collect::<BTreeSet<_>>().len(), 256);
}

#[test]
fn a_chunk_holds_a_vertex_on_every_edge() {
    let chequers = zones::whole([32; 3], |at| (at.x + at.y + at.z) % 2 == 0);
    let surface = triangles(&ground(&chequers, &looks(Style::Smooth)));
    assert_eq!((surface.len(), non_manifold_edges(&surface)), (32 * 32 * 16 * 8, 0));
}

#[test]
fn far_from_the_origin_no_two_vertices_merge() {
    for size in [[4100, 3, 3], [3, 4100, 3], [3, 3, 4100]] {
        let surface =
            exported(&glb(&zones::random(size, 6), &looks(Style::Smooth), &[]), "terrain");
        assert_eq!(non_manifold_edges(&surface), 0);
    }
}

#[test]
fn voxels_that_touch_only_diagonally_stay_apart() {
    for other in [[32, 32, 31], [32, 32, 32]] {
        let terrain = zones::whole([40; 3], |at| at == [31; 3].into() || at == other.into());
        let surface = triangles(&ground(&terrain, &looks(Style::Smooth)));
        assert_eq!((surface.len(), non_manifold_edges(&surface)), (16, 0));
    }
}

#[test]
fn a_filled_box_has_its_surface_on_the_faces_of_its_voxels() {
    let mut terrain = Terrain::new([64; 3].into());
    terrain.fill(area([30, 0, 28], [36, 33, 63]), stone(0));
    let surface = triangles(&ground(&terrain, &looks(Style::Smooth)));
    let middle = [0.51, 0.52];
    assert_eq!(piercings(&surface, 0, middle)[&[9, 40]], [(30.0, true), (37.0, false)]);
    let heights = piercings(&surface, 1, middle)[&[40, 33]].clone();
    assert!(heights[0].0.abs() < 1e-9 && (heights[1].0 - 34.0).abs() < 1e-9, "{heights:?}");
}

#[test]
fn the_surface_is_where_walkers_set_their_feet() {
    let terrain = zones::sculpted(7);
    let parts = ground(&terrain, &looks(Style::Smooth));
    let positions = parts.iter().flat_map(|part| &part.mesh.positions);
    let mut heights: HashMap<_, f32> = HashMap::new();
    for &[x, y, z] in positions.filter(|at| at[0].fract() == 0.5 && at[2].fract() == 0.5) {
        let highest = heights.entry((x as i32, z as i32)).or_default();
        *highest = highest.max(y);
    }
    assert!(heights.len() > 4000);
    for ((x, z), height) in heights {
        let top = terrain.top(Plane::Solid, x, z).unwrap();
        assert!((terrain.floor_height(Voxel::new(x, top + 1, z)) - height).abs() < 1e-4);
    }
}

/// The voxel whose centre is the lowest corner of the cell that holds a point.
fn cell_of(point: [f64; 3]) -> Voxel {
    point.map(|along| (along - 0.5).floor() as i32).into()
}

#[test]
fn a_cell_shows_the_material_of_its_floor_or_else_of_its_uppermost_bare_corner() {
    for terrain in zones::assorted() {
        let shown = |cell: Voxel| {
            let at = |corner: i32| cell.offset(corner >> 1 & 1, corner & 1, corner >> 2);
            let is_open = |corner: i32| terrain.density(at(corner)) < 0;
            let is_bare = |&corner: &i32| [1, 2, 4].iter().any(|bit| is_open(corner ^ bit));
            let bare = (0..8).filter(|&corner| !is_open(corner)).filter(is_bare);
            let best = bare.min_by_key(|&corner| (!is_open(corner | 1), corner & 1 == 0));
            terrain.material(at(best.unwrap()))
        };
        for part in ground(&terrain, &looks(Style::Smooth)) {
            for corners in part.mesh.triangles() {
                let middle =
                    |i: usize| corners.iter().map(|at| f64::from(at[i])).sum::<f64>() / 3.0;
                assert_eq!(part.material, shown(cell_of([0, 1, 2].map(middle))), "{corners:?}");
            }
        }
    }
}

/// The position and normal on a vertex's edge, from the terrain's answers for single voxels.
fn expected_vertex(terrain: &Terrain, position: [f32; 3]) -> [[f32; 3]; 2] {
    let step = |voxel: Voxel, axis: usize, by: i32| {
        let [x, y, z] = [0, 1, 2].map(|i| if i == axis { by } else { 0 });
        voxel.offset(x, y, z)
    };
    let axis = position.iter().position(|along| (along - 0.5).fract() != 0.0).unwrap();
    let from = cell_of(position.map(f64::from));
    let to = step(from, axis, 1);
    let along = density::crossing(terrain.density(from), terrain.density(to));
    let fall = |a, b| f32::from(terrain.density(a)) - f32::from(terrain.density(b));
    let mut normal = [0, 1, 2].map(|i| {
        let [near, far] = [from, to].map(|end| fall(step(end, i, -1), step(end, i, 1)));
        near + (far - near) * along
    });
    if normal[axis] * fall(from, to) < 1.0 {
        normal[axis] = fall(from, to);
    }
    let mut position = from.to_array().map(|place| place as f32 + 0.5);
    position[axis] += along;
    let shrink = 1.0 / normal.iter().map(|part| part * part).sum::<f32>().sqrt();
    [position, normal.map(|part| part * shrink)]
}

#[test]
fn each_vertex_is_used_is_listed_once_and_follows_the_densities() {
    for terrain in zones::assorted().into_iter().chain([zones::random([66, 67, 65], 8)]) {
        for mesh in ground(&terrain, &looks(Style::Smooth)).into_iter().map(|part| part.mesh) {
            let used: BTreeSet<_> =
                mesh.triangles().flatten().map(|at| at.map(f32::to_bits)).collect();
            assert_eq!(used.len(), mesh.positions.len());
            for (&position, &normal) in mesh.positions.iter().zip(&mesh.normals) {
                assert_eq!([position, normal], expected_vertex(&terrain, position));
            }
        }
    }
}

const CENTRE: Vec3 = Vec3::new(32.0, 31.3, 33.0);

fn ball() -> Terrain {
    zones::from_densities([64; 3], |voxel| {
        let centre = voxel.floor_centre() + Vec3::new(0.0, 0.5, 0.0);
        (
            density::quantise(12.0 - centre.distance_squared(CENTRE).sqrt()),
            stone(voxel.x as u16 % 2),
        )
    })
}

#[test]
fn a_ball_has_shared_vertices_whose_normals_point_out_and_agree_across_chunks() {
    let parts = ground(&ball(), &looks(Style::Smooth));
    let mut normals = HashMap::new();
    for mesh in parts.iter().map(|part| &part.mesh) {
        assert!(mesh.positions.len() * 2 < mesh.indices.len());
        for (position, normal) in mesh.positions.iter().zip(&mesh.normals) {
            let out = (0..3).map(|i| (position[i] - CENTRE.to_array()[i]) / 12.0 * normal[i]);
            assert!((out.sum::<f32>() - 1.0).abs() < 0.005, "{normal:?} at {position:?}");
            assert_eq!(normals.entry(position.map(f32::to_bits)).or_insert(normal), &normal);
        }
    }
    let expected = 4.0 / 3.0 * std::f64::consts::PI * 1728.0;
    assert!((volume(&triangles(&parts)) / expected - 1.0).abs() < 0.01);
}

#[test]
fn flat_has_the_same_triangles_with_a_normal_for_each() {
    let [smooth, flat] = [Style::Smooth, Style::Flat].map(|style| ground(&ball(), &looks(style)));
    assert_eq!(triangles(&smooth), triangles(&flat));
    for mesh in flat.iter().map(|part| &part.mesh) {
        for (corners, indices) in mesh.triangles().zip(mesh.indices.chunks(3)) {
            for (corner, &index) in corners.iter().zip(indices) {
                let normal = mesh.normals[index as usize];
                let along =
                    |to: [f32; 3]| (0..3).map(|i| (to[i] - corner[i]) * normal[i]).sum::<f32>();
                assert!(corners.iter().all(|&other| along(other).abs() < 1e-4));
                assert!(along(CENTRE.to_array()) < -6.0);
            }
        }
    }
}

#[test]
fn a_chunk_outside_the_zone_has_no_triangles() {
    let terrain = zones::whole([32; 3], |_| true);
    for chunk in [[1, 0, 0], [0, -1, 0], [i32::MAX, i32::MIN, 0]] {
        assert_eq!(Mesher::default().chunk(&terrain, &looks(Style::Smooth), chunk.into()), []);
    }
}
