//! The shapes style.

use std::collections::BTreeSet;

use ecotone_core::Voxel;
use ecotone_mesh::{Mesh, Model, Models, Part, Style};
use ecotone_terrain::Terrain;

use crate::checks::{cracks, inward_or_hidden, volume};
use crate::meeting::leaks;
use crate::{Triangle, exported, glb, ground, looks, looks_with, stone, texture, triangles, zones};

#[test]
fn shapes_are_closed_with_no_hidden_or_inward_face() {
    let some_blocky = looks_with(|number, look| {
        (look.style, look.blocky) = (Style::Shapes, number % 3 == 1);
    });
    for (number, terrain) in zones::assorted().iter().enumerate() {
        for looks in [&looks(Style::Shapes), &some_blocky] {
            let surface = exported(&glb(terrain, looks, &[]), "terrain");
            assert_eq!((cracks(&surface), inward_or_hidden(&surface)), (0, 0), "zone {number}");
        }
    }
}

/// The directions of the faces that are not on the zone's own, as steps along each axis.
fn directions(terrain: &Terrain) -> BTreeSet<[i32; 3]> {
    let size = terrain.size().to_array();
    let is_inside = |at: &[f32; 3]| (0..3).all(|i| at[i] > 1.0 && at[i] < size[i] as f32 - 1.0);
    let parts = ground(terrain, &looks(Style::Shapes));
    let vertices = parts.iter().flat_map(|part| part.mesh.positions.iter().zip(&part.mesh.normals));
    let inside = vertices.filter(|vertex| is_inside(vertex.0));
    inside.map(|(_, normal)| normal.map(|along| along.round() as i32)).collect()
}

#[test]
fn steps_become_one_plane_on_floors_walls_and_ceilings() {
    for normal in [[1, 1, 0], [0, -1, 1], [-1, 0, 1], [1, 1, 1], [-1, -1, 1], [0, 1, 0]] {
        let depth = |at: Voxel| (0..3).map(|i| (at.to_array()[i] - 30) * normal[i]).sum::<i32>();
        assert_eq!(directions(&zones::whole([40; 3], |at| depth(at) < 0)), [normal].into());
    }
}

#[test]
fn the_layer_under_the_surface_does_not_show_through_on_a_hillside() {
    let terrain = zones::from_densities([40; 3], |at| {
        let depth = 10 + (at.x + 2 * at.z) / 5 - at.y;
        (if depth >= 0 { 127 } else { -127 }, stone(u16::from(depth > 0)))
    });
    let parts = ground(&terrain, &looks(Style::Shapes));
    let under = parts.iter().filter(|part| part.material == stone(1));
    let is_inside = |at: &[f32; 3]| at.iter().all(|along| (2.0..38.0).contains(along));
    assert_eq!(under.flat_map(|part| &part.mesh.positions).find(|at| is_inside(at)), None);
}

/// A floor with a square mound on it, which has a square pit in it.
fn mound() -> Terrain {
    let within = |at: Voxel, half: i32| (at.x - 8).abs() <= half && (at.z - 8).abs() <= half;
    zones::whole([17, 4, 17], |at| at.y < 2 || at.y == 2 && within(at, 5) && !within(at, 1))
}

#[test]
fn a_mound_gets_slopes_and_corners_unless_it_is_blocky() {
    let blocks = 2.0 * 17.0 * 17.0 + 11.0 * 11.0 - 9.0;
    let blocky = looks_with(|_, look| (look.style, look.blocky) = (Style::Shapes, true));
    assert_eq!(volume(&triangles(&ground(&mound(), &blocky))), blocks);
    let (slopes, outer_corners, inner_corners) = (4.0 * 9.0 + 4.0 * 3.0, 4.0, 4.0);
    let expected = blocks - slopes / 2.0 - outer_corners * 5.0 / 6.0 - inner_corners / 6.0;
    assert!((volume(&triangles(&ground(&mound(), &looks(Style::Shapes)))) - expected).abs() < 1e-9);
}

/// A model from convex faces, twice the size of a voxel and off centre.
fn model(faces: &[&[[f32; 3]]]) -> Option<Model> {
    let fan = |face: &&[[f32; 3]]| {
        (2..face.len()).flat_map(|i| [face[0], face[i - 1], face[i]]).collect::<Vec<_>>()
    };
    let positions: Vec<_> =
        faces.iter().flat_map(fan).map(|at| at.map(|a| a * 2.0 + 5.0)).collect();
    let (normals, indices) = (vec![[0.0, 1.0, 0.0]; positions.len()], 0..positions.len() as u32);
    let mesh = Mesh { positions, normals, uvs: Vec::new(), indices: indices.collect() };
    Some(Model::new("model.glb", &mesh).unwrap())
}

/// The plain primitives as the manual describes them. The letters are the axes that are at 1.
fn plain_models() -> Models {
    let [o, x, y, xy, z, xz, yz, xyz] =
        std::array::from_fn(|i| [i & 1, i >> 1 & 1, i >> 2].map(|a| a as f32));
    let (bottom, back, left) = (&[o, x, xz, z], &[o, y, xy, x], &[o, z, yz, y]);
    Models {
        block: model(&[
            bottom,
            back,
            left,
            &[y, yz, xyz, xy],
            &[z, xz, xyz, yz],
            &[x, xy, xyz, xz],
        ]),
        slope: model(&[bottom, back, &[o, z, y], &[x, xy, xz], &[z, xz, xy, y]]),
        inner_corner: model(&[
            bottom,
            back,
            left,
            &[y, yz, xy],
            &[z, xz, yz],
            &[x, xy, xz],
            &[yz, xz, xy],
        ]),
        outer_corner: model(&[&[o, x, z], &[o, y, x], &[o, z, y], &[x, y, z]]),
    }
}

fn with_models(terrain: &Terrain, models: &Models) -> Vec<Part> {
    ground(
        terrain,
        &looks_with(|_, look| (look.style, look.models) = (Style::Shapes, models.clone())),
    )
}

#[test]
fn models_are_turned_and_trimmed_as_the_primitives_are() {
    let models = plain_models();
    let sculpted = zones::sculpted(8);
    assert_eq!(leaks(&sculpted, &triangles(&with_models(&sculpted, &models))), 0);
    let surface = triangles(&with_models(&mound(), &models));
    assert_eq!((cracks(&surface), inward_or_hidden(&surface)), (0, 0));
    let plain = triangles(&ground(&mound(), &looks(Style::Shapes)));
    assert!((volume(&plain) - volume(&surface)).abs() < 1e-9);
}

#[test]
fn a_model_that_does_not_fill_its_voxel_leaves_no_hole() {
    let (base, tip) =
        ([[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [1.0, 0.0, 1.0], [0.0, 0.0, 1.0]], [0.5, 1.0, 0.5]);
    let sides = [0, 1, 2, 3].map(|i| [base[(i + 1) % 4], base[i], tip]);
    let spike = model(&[&base, &sides[0], &sides[1], &sides[2], &sides[3]]);
    let terrain = zones::whole([9, 9, 9], |at| at.y < 5);
    let surface = triangles(&with_models(&terrain, &Models { block: spike, ..Models::default() }));
    let has_tip = |triangle: &&Triangle| triangle.contains(&[4.5, 5.0, 4.5]);
    assert_eq!(surface.iter().filter(has_tip).count(), 4);
    assert_eq!(leaks(&terrain, &surface), 0);
}

#[test]
fn a_heavy_model_is_refused_by_name() {
    let mesh =
        ground(&zones::generated(1), &looks(Style::Smooth)).into_iter().map(|part| part.mesh);
    let heaviest = mesh.max_by_key(|mesh| mesh.indices.len()).unwrap();
    let message = Model::new("statue.glb", &heaviest).unwrap_err().to_string();
    assert!(message.contains("statue.glb") && message.contains("1 to 2000"), "{message}");
}

#[test]
fn a_texture_repeats_once_a_metre_in_every_style() {
    for style in crate::STYLES {
        let textured = looks_with(|_, look| (look.style, look.texture) = (style, Some(texture())));
        let parts = ground(&mound(), &textured);
        assert_eq!(triangles(&parts), triangles(&ground(&mound(), &looks(style))));
        let mesh = &parts[0].mesh;
        let span = |[a, b, c]: [[f32; 2]; 3]| {
            ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])).abs()
        };
        for (corners, indices) in mesh.triangles().zip(mesh.indices.as_chunks::<3>().0) {
            let shadows =
                [[0, 1], [1, 2], [2, 0]].map(|axes| span(corners.map(|at| axes.map(|i| at[i]))));
            let on_texture = span(indices.map(|index| mesh.uvs[index as usize]));
            assert_eq!(on_texture, shadows.into_iter().fold(0.0, f32::max));
        }
    }
}
