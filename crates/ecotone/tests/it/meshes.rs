//! Meshes and exports, through the public library.

use std::collections::BTreeMap;

use ecotone::{ChunkMesh, ErrorKind, Export, Mesher, Pack, Style, World};
use serde_json::Value;

use crate::support::{fill, world};

const HILLS: &str = "material.brick.blocky = true\nmaterial.slate.style = 'flat'\n\
    material.dirt = {}\npack.start = 'hills'\nprop.reed = { movement = 'static', size = 1 }\n\
    biome.hills = { height = 12, relief = 6, layers = 'dirt' }\n\
    zone.pit = { size = [4, 4, 4], ground = ['dirt'], style = 'shapes' }\n\
    [zone.hills]\nsize = [96, 32, 64]\nbiomes = 'hills'\nsea_level = 9\n\
    place = [{ prop = 'reed', count = 30 }]";

fn hills() -> World {
    World::new(&Pack::from_text("hills.toml", HILLS).unwrap(), 1).unwrap()
}

fn changed(mesher: &mut Mesher, world: &World) -> BTreeMap<[i32; 3], ChunkMesh> {
    mesher.changed(world).unwrap().map(|chunk| (chunk.position(), chunk)).collect()
}

fn scene(export: &Export) -> Value {
    let bytes = export.glb_bytes().unwrap();
    let length = u32::from_le_bytes(bytes[12..16].try_into().unwrap()) as usize;
    serde_json::from_slice(&bytes[20..20 + length]).unwrap()
}

fn node_names(scene: &Value) -> Vec<&str> {
    scene["nodes"].as_array().unwrap().iter().map(|node| node["name"].as_str().unwrap()).collect()
}

#[test]
fn only_the_chunks_that_an_edit_touches_come_again_and_they_suffice() {
    let (mut world, mut mesher) = (hills(), Mesher::new());
    let mut drawn = changed(&mut mesher, &world);
    world.step().unwrap();
    assert_eq!((drawn.len(), changed(&mut mesher, &world).len()), (6, 0));
    fill(&mut world, "brick", [31, 24, 10], [31, 25, 11]);
    let again = changed(&mut mesher, &world);
    assert_eq!(again.keys().collect::<Vec<_>>(), [&[0, 0, 0], &[1, 0, 0]]);
    assert_ne!(drawn, changed(&mut Mesher::new(), &world));
    drawn.extend(again);
    assert_eq!(drawn, changed(&mut Mesher::new(), &world));
}

#[test]
fn chunks_that_were_not_taken_wait_for_the_next_call() {
    let (world, mut mesher) = (hills(), Mesher::new());
    assert_eq!(mesher.changed(&world).unwrap().take(4).count(), 4);
    assert_eq!(changed(&mut mesher, &world).len(), 2);
}

#[test]
fn another_zone_style_or_world_replaces_or_empties_every_chunk() {
    let (hills, mut mesher) = (hills(), Mesher::new());
    let smooth = changed(&mut mesher, &hills);
    let mut mesher = mesher.style(Style::Flat);
    let flat = changed(&mut mesher, &hills);
    assert!(flat.len() == 6 && flat != smooth);
    let mut mesher = mesher.zone("pit");
    let pit = changed(&mut mesher, &hills);
    assert_eq!((pit.len(), pit.values().filter(|it| it.parts().is_empty()).count()), (6, 5));
    let red = world("color = '#f00'\n[zone.pit]\nsize = [4, 4, 4]\nground = ['dirt']");
    assert_eq!(changed(&mut mesher, &red)[&[0; 3]].parts()[0].color(), [255, 0, 0]);
    assert_eq!(mesher.zone("pot").changed(&red).err().unwrap().kind(), ErrorKind::Input);
}

#[test]
fn a_materials_style_beats_its_zones_and_a_chosen_one_beats_both() {
    let mut world = hills();
    for (material, x) in [("dirt", 4), ("slate", 10), ("brick", 16)] {
        fill(&mut world, material, [x, 26, 4], [x, 26, 4]);
    }
    // The vertices of each lone voxel: an octahedron's shared or not, or a cube's.
    let vertices = |mut mesher: Mesher| -> Vec<usize> {
        let parts = changed(&mut mesher, &world)[&[0; 3]].parts().to_vec();
        let high = parts.iter().map(|it| it.positions().iter().filter(|at| at[1] > 25.0).count());
        high.filter(|&count| count > 0).collect()
    };
    assert_eq!(vertices(Mesher::new()), [24, 6, 24]);
    assert_eq!(vertices(Mesher::new().style(Style::Smooth)), [6, 6, 6]);
    let pit = |mesher: Mesher| changed(&mut mesher.zone("pit"), &world);
    assert_eq!(pit(Mesher::new()), pit(Mesher::new().style(Style::Shapes)));
    assert_ne!(pit(Mesher::new()), pit(Mesher::new().style(Style::Smooth)));
}

#[test]
fn an_export_holds_its_own_zones_water_and_props_unless_it_is_terrain_only() {
    let world = hills();
    let whole = scene(&Export::new(&world));
    let names = node_names(&whole);
    assert_eq!((&names[..2], names.len()), (&["terrain", "water"][..], 33));
    assert!(world.props().all(|prop| names.contains(&&*format!("reed_{}", prop.id()))));
    assert_eq!(whole["meshes"].as_array().unwrap().len(), 3);
    assert_eq!(node_names(&scene(&Export::new(&world).terrain_only(true))), ["terrain"]);
    assert_eq!(node_names(&scene(&Export::new(&world).zone("pit"))), ["terrain"]);
    let [one, three] = [1, 3].map(|threads| Export::new(&world).threads(threads).glb_bytes());
    assert_eq!(one.unwrap(), three.unwrap());
}

#[test]
fn exported_props_stand_on_the_smooth_surface() {
    let world = hills();
    let chunks = changed(&mut Mesher::new(), &world);
    let parts = chunks.values().flat_map(ChunkMesh::parts);
    let ground: Vec<_> = parts.flat_map(|part| part.positions()).collect();
    let scene = scene(&Export::new(&world));
    let feet = scene["nodes"].as_array().unwrap().iter().filter_map(|it| it.get("translation"));
    assert_eq!(feet.clone().count(), 30);
    for foot in feet.map(|it| [0, 1, 2].map(|axis| it[axis].as_f64().unwrap() as f32)) {
        let distance = |at: &[f32; 3]| (0..3).map(|i| (at[i] - foot[i]).abs()).sum::<f32>();
        assert!(ground.iter().any(|at| distance(at) < 0.03), "{foot:?}");
    }
}

#[test]
fn a_cut_leaves_a_face_at_its_level_and_nothing_over_it() {
    let world = ecotone::World::new(&ecotone::Pack::load("meadow").unwrap(), 1).unwrap();
    let (mut mesher, mut drawn) = (ecotone::Mesher::new(), std::collections::BTreeMap::new());
    let mut top = |cut| {
        mesher.cut_at(cut);
        drawn.extend(mesher.changed(&world).unwrap().map(|chunk| (chunk.position(), chunk)));
        let parts = drawn.values().flat_map(|chunk| chunk.parts());
        parts.flat_map(|part| part.positions()).map(|at| at[1]).fold(0.0, f32::max)
    };
    let (whole, cut, again) = (top(None), top(Some(5)), top(None));
    assert!((cut - 5.0).abs() < 0.51 && whole > 8.0 && again == whole, "{whole} {cut} {again}");
}
