//! GLB files and heightmaps.

use std::io::Cursor;
use std::sync::LazyLock;

use ecotone_core::{Vec3, math};
use ecotone_mesh::{Export, ExportError, Look, Looks, PlacedProp, Style, Texture};
use ecotone_mesh::{Figure, Wardrobe, read_glb, write_heightmap};
use ecotone_terrain::{Terrain, density};

use crate::checks::{cracks, volume};
use crate::{exported, glb, looks, looks_with, png, stone, texture, zones};

/// A block that is 1 long and half as high, with its origin in its middle.
static BLOCK: LazyLock<Figure> = LazyLock::new(|| {
    let tables = "[prop.it]\nmovement = 'swim'\nsize = 1\n\
        look.parts = [{ size = [0.2, 0.5, 1] }]";
    let catalog = ecotone_pack::load_text(tables).unwrap().catalog;
    Wardrobe::default().figure(&catalog, catalog.props.find("it").unwrap())
});

pub fn prop(row: &str, id: u64) -> PlacedProp<'_> {
    let (position, heading) = (Vec3::new(id as f32 + 0.5, 3.0, 7.5), math::heading(90.0));
    PlacedProp {
        row,
        id,
        position,
        heading,
        scale: 2.0,
        hangs: false,
        figure: &BLOCK,
        equipment: vec![],
    }
}

pub fn empty() -> Terrain {
    Terrain::new([4; 3].into())
}

/// The box round a prop, where its node puts it.
fn bounds(prop: PlacedProp) -> [[f32; 3]; 2] {
    let mesh = read_glb("prop.glb", &glb(&empty(), &looks(Style::Smooth), &[prop])).unwrap();
    let end = |pick: fn(f32, f32) -> f32| {
        [0, 1, 2].map(|i| {
            (mesh.positions.iter().map(|at| at[i]).reduce(pick).unwrap() * 100.0).round() / 100.0
        })
    };
    [end(f32::min), end(f32::max)]
}

#[test]
fn props_are_named_nodes_that_share_the_mesh_of_their_row() {
    let props = [prop("kelp", 1), prop("hare", 2), prop("kelp", 9)];
    let file =
        gltf::Gltf::from_slice(&glb(&zones::generated(1), &looks(Style::Flat), &props)).unwrap();
    let roots: Vec<_> = file.default_scene().unwrap().nodes().collect();
    assert_eq!(
        roots.iter().flat_map(|node| node.name()).collect::<Vec<_>>(),
        ["terrain", "water", "props"]
    );
    let nodes: Vec<_> = roots[2].children().collect();
    assert_eq!(
        nodes.iter().flat_map(|node| node.name()).collect::<Vec<_>>(),
        ["kelp_1", "hare_2", "kelp_9"]
    );
    let [first, other, last] = [0, 1, 2].map(|i| nodes[i].mesh().unwrap().index());
    assert!(first == last && first != other);
    assert_eq!(nodes[2].transform().decomposed().0, [9.5, 3.0, 7.5]);
}

#[test]
fn a_figure_comes_out_closed_and_to_scale() {
    let surface = exported(&glb(&empty(), &looks(Style::Flat), &[prop("it", 1)]), "it_1");
    assert!(cracks(&surface) == 0 && volume(&surface) > 0.0);
    assert_eq!(bounds(prop("it", 1)), [[0.5, 2.5, 7.3], [2.5, 3.5, 7.7]]);
}

#[test]
fn a_prop_looks_along_its_heading() {
    let fish = PlacedProp { heading: Vec3::new(0.6, 0.8, 0.0), ..prop("fish", 1) };
    assert_eq!(bounds(fish)[1][1], 4.1, "the top of its nose is a metre ahead");
}

#[test]
fn a_prop_that_hangs_is_upside_down_and_faces_the_same_way() {
    let mut figure = BLOCK.clone();
    figure.parts[0]
        .mesh
        .positions
        .iter_mut()
        .for_each(|at| *at = [at[0], at[1] + 0.25, at[2] + 0.5]);
    let bat = PlacedProp { hangs: true, figure: &figure, ..prop("bat", 1) };
    assert_eq!(bounds(bat), [[1.5, 2.0, 7.3], [3.5, 3.0, 7.7]]);
}

#[test]
fn materials_have_names_linear_colours_and_their_textures() {
    let looks = looks_with(|number, look| look.texture = (number == 1).then(texture));
    let file = gltf::Gltf::from_slice(&glb(&zones::generated(1), &looks, &[])).unwrap();
    let material = |name| file.materials().find(|found| found.name() == Some(name)).unwrap();
    let [red, rest @ ..] = material("stone_0").pbr_metallic_roughness().base_color_factor();
    assert!((red - 0.2159).abs() < 1e-4 && rest == [1.0, 0.0, 1.0]);
    assert_eq!(material("water").alpha_mode(), gltf::material::AlphaMode::Blend);
    let image = material("stone_1")
        .pbr_metallic_roughness()
        .base_color_texture()
        .unwrap()
        .texture()
        .source();
    let gltf::image::Source::View { view, mime_type: "image/png" } = image.source() else {
        panic!()
    };
    assert_eq!(file.blob.as_ref().unwrap()[view.offset()..][..view.length()], png(4));
}

#[test]
fn the_bytes_are_the_same_at_any_thread_count_and_water_can_be_left_out() {
    let (terrain, looks) = (zones::sculpted(1), crate::mixed_looks(0));
    let pool = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let [one, three] = [1, 3].map(|threads| pool(threads).install(|| glb(&terrain, &looks, &[])));
    assert!(one == three);
    let (export, mut dry) = (
        Export { name: "", terrain: &terrain, looks: &looks, water: false, props: &[] },
        Vec::new(),
    );
    export.write_glb(&mut dry).unwrap();
    assert_eq!(gltf::Gltf::from_slice(&dry).unwrap().nodes().len(), 1);
}

fn refusal(terrain: &Terrain, looks: &Looks, props: &[PlacedProp]) -> ExportError {
    let mut out = [0_u8; 0];
    Export { name: "zone", terrain, looks, water: true, props }.write_glb(&mut out[..]).unwrap_err()
}

#[test]
fn an_export_past_4_gib_is_refused_before_anything_is_written() {
    let mut padded = png(1);
    padded.resize(16 << 20, 0);
    let heavy =
        Look { texture: Some(Texture::new("heavy.png", &padded).unwrap()), ..Look::default() };
    let terrain = zones::from_densities([520, 1, 1], |at| {
        (if at.x % 2 == 0 { 9 } else { -9 }, stone(at.x as u16 / 2))
    });
    let error = refusal(&terrain, &Looks::new(vec![heavy; 262]), &[]);
    assert!(matches!(error, ExportError::TooLarge) && error.to_string().contains("4 GiB"));
}

#[test]
fn a_full_disk_and_a_prop_that_is_nowhere_are_errors() {
    let looks = looks(Style::Smooth);
    assert!(matches!(refusal(&empty(), &looks, &[]), ExportError::Write(_)));
    let lost = PlacedProp { scale: f32::NAN, ..prop("hare", 4) };
    assert!(refusal(&empty(), &looks, &[lost]).to_string().contains("hare_4"));
}

#[test]
fn a_heightmap_runs_from_the_zones_bottom_to_its_top() {
    let heights = [[0.0, 10.25, 40.0], [33.5, 1.0, 20.0]];
    let terrain = zones::from_densities([3, 40, 2], |at| {
        let height = heights[at.z as usize][at.x as usize];
        (density::quantise(height - at.y as f32 - 0.5), stone(0))
    });
    let mut bytes = Vec::new();
    write_heightmap(&terrain, &mut bytes).unwrap();
    let (mut reader, mut pixels) =
        (png::Decoder::new(Cursor::new(bytes)).read_info().unwrap(), [0; 12]);
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((frame.width, frame.height, frame.bit_depth), (3, 2, png::BitDepth::Sixteen));
    let values: Vec<_> =
        pixels.as_chunks().0.iter().map(|&pair| u16::from_be_bytes(pair)).collect();
    assert_eq!((values[0], values[2]), (0, 65535));
    for (&value, height) in values.iter().zip(heights.as_flattened()) {
        assert!((f32::from(value) / 65535.0 * 40.0 - height).abs() < 0.02, "{value} for {height}");
    }
}
