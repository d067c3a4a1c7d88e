//! Zones from heightmaps and structures, and saves that carry their files.

use ecotone::{Export, Mesher, Pack, World};
use tempfile::TempDir;

use crate::support::{count, pack, run};

const MATERIALS: &str = "[material.turf]\n[material.rock]\n[material.brick]\n";

pub fn folder(tables: &str, files: &[(&str, &[u8])]) -> TempDir {
    let (folder, text) = (TempDir::new().unwrap(), format!("{MATERIALS}{tables}"));
    for (name, bytes) in files.iter().chain([&("pack.toml", text.as_bytes())]) {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

/// The files are gone by the time that the world is made.
fn world(tables: &str, files: &[(&str, &[u8])]) -> World {
    let pack = Pack::load(folder(tables, files).path()).unwrap();
    World::new(&pack, 1).unwrap()
}

pub fn picture([width, depth]: [u32; 2], share: impl Fn(u32, u32) -> f32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, depth);
    encoder.set_depth(png::BitDepth::Sixteen);
    let shares = (0..width * depth).map(|at| share(at % width, at / width));
    let data: Vec<_> =
        shares.flat_map(|it| ((it * 65535.0).round() as u16).to_be_bytes()).collect();
    encoder.write_header().unwrap().write_image_data(&data).unwrap();
    bytes
}

/// The metres of smooth ground in each column, line by line.
fn heights(world: &World) -> Vec<f32> {
    let bytes = Export::new(world).heightmap_bytes().unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut data = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut data).unwrap();
    let top = world.default_zone().size()[1] as f32;
    data.as_chunks().0.iter().map(|&it| f32::from(u16::from_be_bytes(it)) / 65535.0 * top).collect()
}

fn pictured(fields: &str, png: &[u8]) -> World {
    world(&format!("[zone.land]\nheightmap = 'a.png'\n{fields}"), &[("a.png", png)])
}

/// A `.vox` file of one model. Each voxel is x, y, z and a palette index.
pub fn vox(voxels: &[[u8; 4]]) -> Vec<u8> {
    let (number, count) = (u32::to_le_bytes, voxels.len() as u32);
    let main = [*b"VOX ", number(150), *b"MAIN", number(0), number(40 + 4 * count)];
    let size = [*b"SIZE", number(12), number(0), number(256), number(256), number(256)];
    let model = [*b"XYZI", number(4 + 4 * count), number(0), number(count)];
    [&main[..], &size, &model, voxels].concat().into_flattened()
}

#[test]
fn black_is_the_bottom_and_white_the_top_with_layers_from_the_surface_down() {
    let png = picture([21, 3], |x, z| if z == 2 { 0.5 } else { x as f32 / 20.0 });
    let world = pictured("height = 20\nlayers = ['turf', 'rock']", &png);
    let zone = world.default_zone();
    assert_eq!(zone.size(), [21, 20, 3]);
    assert!((0..21).all(|x| zone.surface(x, 0).unwrap().height == x));
    assert_eq!([9, 8, 0].map(|y| zone.material([10, y, 2]).unwrap()), ["turf", "rock", "rock"]);
}

#[test]
fn export_then_import_gives_the_same_ground() {
    let tables = "[biome]\ncrags = { height = 24, relief = 18, cliffs = 0.7, layers = 'dirt' }\n\
        [zone]\nland = { size = [70, 48, 50], biomes = 'crags' }";
    let grown = World::new(&pack(tables), 3).unwrap();
    let png = Export::new(&grown).heightmap_bytes().unwrap();
    let again = pictured("height = 48\nlayers = 'rock'", &png);
    let errors = heights(&grown).into_iter().zip(heights(&again)).map(|(a, b)| (a - b).abs());
    assert!(errors.clone().all(|metres| metres < 0.1));
    assert!(errors.sum::<f32>() / 3500.0 < 0.01);
    let tops = |world: &World| -> Vec<_> {
        (0..3500).map(|at| world.default_zone().surface(at % 70, at / 70).unwrap().height).collect()
    };
    assert_eq!(tops(&grown), tops(&again));
}

#[test]
fn a_stretched_picture_has_no_steps_and_no_overshoot_and_a_shrunk_one_no_stripes() {
    let step = picture([6, 1], |x, _| if x < 3 { 0.25 } else { 0.5 });
    let wide = heights(&pictured("size = [96, 16, 1]\nlayers = 'rock'", &step));
    assert!(wide.windows(2).all(|two| (-0.01..0.35).contains(&(two[1] - two[0]))), "{wide:?}");
    assert!((wide[0] - 4.0).abs() < 0.02 && (wide[95] - 8.0).abs() < 0.02);
    let stripes = picture([1, 70], |_, z| (z % 2) as f32);
    let narrow = heights(&pictured("size = [1, 16, 10]\nlayers = 'rock'", &stripes));
    assert!(narrow[1..9].iter().all(|metres| (metres - 8.0).abs() < 0.2), "{narrow:?}");
}

#[test]
fn biomes_take_the_ground_nearest_their_height_with_their_sea_habitats_and_sites() {
    let tables = "height = 32\nsea_level = 12\nbiomes = ['bed', 'hill']\n\
        [prop]\nkelp = { movement = 'static', size = 1 }\nhut = { movement = 'static', size = 3 }\n\
        [biome]\nhill = { height = 24, layers = 'turf', sites = [{ prop = 'hut' }] }\n\
        bed = { height = 8, layers = 'rock', habitats = [{ prop = 'kelp', count = 50 }] }";
    let world = pictured(tables, &picture([64, 32], |x, _| 0.1 + x as f32 / 80.0));
    let surface = |x| world.default_zone().surface(x, 0).unwrap();
    assert_eq!([29, 35].map(|x| surface(x).material), ["rock", "turf"]);
    assert_eq!([0, 40].map(|x| surface(x).water_depth), [9, 0]);
    assert_eq!(["kelp", "hut"].map(|name| count(&world, name).count), [50, 1]);
    assert!(world.props().all(|prop| (prop.position()[1] < 12.0) == (prop.name() == "kelp")));
}

#[test]
fn a_zones_habitats_are_under_water_only_if_most_of_its_picture_is() {
    for (sea_level, is_sea) in [(8, false), (24, true)] {
        let tables = format!(
            "height = 32\nlayers = 'rock'\nsea_level = {sea_level}\n\
             habitats = [{{ prop = 'weed', count = 40 }}]\n[prop.weed]\nmovement = 'static'\nsize = 1"
        );
        let world = pictured(&tables, &picture([64, 8], |x, _| 0.1 + x as f32 / 80.0));
        let wet = world.props().filter(|prop| prop.position()[1] < sea_level as f32).count();
        assert_eq!((world.props().count(), wet), (40, if is_sea { 40 } else { 0 }));
    }
}

#[test]
fn a_structure_is_turned_about_its_root_across_chunks_and_cut_at_the_zones_edge() {
    // A post with an arm to its front.
    let arm = (0..5).map(|y| [0, y, 2, 1]);
    let post = vox(&arm.chain([[0, 4, 0, 1], [0, 4, 1, 2]]).collect::<Vec<_>>());
    let tables = "[zone.yard]\nsize = [34, 40, 40]\nground = ['rock']\nstructures = [\n\
        { file = 'a.vox', at = [31, 30, 31], material = 'brick', palette.2 = 'turf' },\n\
        { file = 'a.vox', at = [31, 1, 5], material = 'brick', facing = 90 }]";
    let world = world(tables, &[("a.vox", &post)]);
    let at = |voxel| world.default_zone().material(voxel).unwrap();
    assert_eq!(
        [29, 30, 31, 32, 33].map(|y| at([31, y, 31])),
        ["air", "brick", "turf", "brick", "air"]
    );
    assert_eq!([30, 35, 36].map(|z| at([31, 32, z])), ["air", "brick", "air"]);
    assert_eq!([30, 31, 33].map(|x| at([x, 3, 5])), ["air", "brick", "brick"]);
}

#[test]
fn a_sealed_structure_under_the_sea_stays_dry() {
    let cube = (0..27).map(|i| [i % 3, i / 3 % 3, i / 9, 1]);
    let shell: Vec<_> = cube.filter(|voxel| voxel[..3] != [1; 3]).collect();
    let tables = "[zone.sea]\nsize = [9, 9, 9]\nground = ['rock']\nsea_level = 8\n\
        structures = [{ file = 'a.vox', at = [4, 1, 4] }]";
    let world = world(tables, &[("a.vox", &vox(&shell))]);
    let at = |y| world.default_zone().material([4, y, 4]).unwrap();
    assert_eq!([2, 3, 4].map(at), ["air", "brick", "water"]);
}

#[test]
fn a_save_loads_and_exports_alike_once_its_files_are_gone() {
    let png = picture([20, 20], |x, z| 0.3 + (x + z) as f32 / 200.0);
    let model = Export::new(&crate::support::on_map("", ".")).glb_bytes().unwrap();
    let tables = "[material.tile]\ntexture = 'a.png'\nmodels.block = 'a.glb'\n\
        [prop.post]\nmovement = 'static'\nsize = 2\nvolume = 'a.vox'\n\
        [zone.land]\nheightmap = 'a.png'\nheight = 16\nlayers = 'rock'\n\
        place = [{ prop = 'post', count = 1 }]\n\
        structures = [{ file = 'a.vox', at = [3, 12, 3], material = 'tile' }]";
    let post = vox(&[[0, 0, 0, 1], [0, 0, 1, 1]]);
    let mut world = world(tables, &[("a.png", &png), ("a.glb", &model), ("a.vox", &post)]);
    run(&mut world, "1s");
    let loaded = World::load_bytes(&world.save_bytes()).unwrap();
    assert_eq!((loaded.hash(), loaded.save_bytes()), (world.hash(), world.save_bytes()));
    assert_eq!([&world, &loaded].map(|it| it.pack().assets().count()), [3, 0]);
    assert_eq!(Export::new(&loaded).glb_bytes().unwrap(), Export::new(&world).glb_bytes().unwrap());

    let post = crate::support::voxel(loaded.props().next().unwrap().position());
    assert!(loaded.default_zone().is_solid([post[0], post[1] + 1, post[2]]));
    let chunk = Mesher::new().changed(&loaded).unwrap().next().unwrap();
    let tile = chunk.parts().iter().find(|part| part.material() == "tile").unwrap();
    assert_eq!((tile.texture(), tile.uvs().len()), (Some(&png[..]), tile.positions().len()));
    assert_ne!(tile.indices().len() / 3, 20, "two plain blocks have 20 triangles");
}

#[test]
fn bad_models_and_textures_are_found_on_loading_with_all_other_faults() {
    let tables = "[material.a]\ntexture = 'a.png'\nmodels.slope = 'a.glb'\ncolor = 'red'";
    let png = picture([9, 9], |x, _| x as f32 / 9.0);
    let folder = folder(tables, &[("a.png", &png[..60]), ("a.glb", b"solid cube")]);
    let error = Pack::load(folder.path()).unwrap_err();
    let found: Vec<_> = error.diagnostics().iter().map(|it| (it.line(), it.message())).collect();
    let [(5, texture), (6, model), (7, _)] = found[..] else { panic!("{error}") };
    assert!(texture.contains("a.png") && texture.contains("cut short"), "{texture}");
    assert!(model.contains("a.glb") && model.contains("not binary glTF"), "{model}");
}
