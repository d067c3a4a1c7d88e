//! `ecotone export`.

use std::fs;

use serde_json::json;

use crate::support::Folder;

const DIG: &str =
    r#"{"time": "2s", "do": "fill", "material": "air", "from": [2, 0, 2], "to": [5, 0, 5]}"#;

const PICTURED: &str =
    "material.dirt = {}\nzone.land = { heightmap = 'map.png', height = 6, layers = 'dirt' }";

fn bytes(folder: &Folder, name: &str) -> Vec<u8> {
    fs::read(folder.path(name)).unwrap()
}

/// The scene that some options give.
fn scene(folder: &Folder, options: &str) -> Vec<u8> {
    folder.exits(0, &format!("export paddock.toml -o a.glb {options}")).prints("Scene: a.glb");
    bytes(folder, "a.glb")
}

#[test]
fn each_option_changes_the_scene_and_threads_do_not() {
    let folder = Folder::new();
    let options =
        ["", "--style flat", "--style shapes", "--terrain-only", "--zone pen", "--seed 2"];
    let mut scenes = options.map(|options| scene(&folder, options)).to_vec();
    assert_eq!(scene(&folder, "--style smooth --threads 1"), scenes[0]);
    assert_eq!(scene(&folder, "--set zone.field.style=shapes"), scenes[2]);
    assert!(scenes.iter().all(|scene| scene.starts_with(b"glTF")));
    scenes.sort();
    scenes.dedup();
    assert_eq!(scenes.len(), options.len());
}

#[test]
fn a_heightmap_comes_alone_or_beside_the_scene() {
    let folder = Folder::new();
    let told = folder.json("export paddock.toml -o out/a.glb --heightmap out/a.png");
    let expected = json!({
        "zone": "field", "size": [16, 6, 16], "tick": 0, "glb": "out/a.glb", "heightmap": "out/a.png",
    });
    assert_eq!(told, expected);
    folder.exits(0, "export paddock.toml -o B.PNG").prints("white 6 m");
    assert!(bytes(&folder, "B.PNG").starts_with(b"\x89PNG"));
    assert_eq!(bytes(&folder, "B.PNG"), bytes(&folder, "out/a.png"));
}

#[test]
fn a_sculpted_world_is_exported_from_its_commands_or_its_save() {
    let folder = Folder::new();
    folder.write("dig.jsonl", DIG);
    assert_eq!(folder.json("export paddock.toml -o a.glb --commands dig.jsonl")["tick"], 40);
    let dug = scene(&folder, "--terrain-only --commands dig.jsonl");
    assert_ne!(dug, scene(&folder, "--terrain-only"));
    folder.json("run paddock.toml --for 3s --commands dig.jsonl --save a.save");
    assert_eq!(dug, scene(&folder, "--terrain-only --load a.save"));
    folder
        .exits(0, "export paddock.toml -o a.glb --load a.save --commands dig.jsonl")
        .says("before");
}

#[test]
fn no_output_replaces_a_file_that_the_pack_reads() {
    let folder = Folder::new();
    folder.exits(0, "export paddock.toml -o map.png");
    folder.write("land.toml", PICTURED);
    let before = bytes(&folder, "map.png");
    for line in ["export land.toml -o ./map.png --zone land", "run land.toml --for 1s --out ."] {
        folder.exits(2, line).says("that is a file that the pack reads");
    }
    assert_eq!(bytes(&folder, "map.png"), before);
}

#[test]
fn a_failed_export_leaves_the_old_file() {
    let folder = Folder::new();
    folder.write("a.glb", "old");
    fs::create_dir(folder.path("dir.png")).unwrap();
    let cases = [
        ("-o a.gltf", "end its name in .glb"),
        ("-o a.glb --heightmap a.tif", "ends in .png"),
        ("-o a.png --heightmap b.png", "-o names a .glb"),
        ("-o a.glb --heightmap dir.png", "dir.png"),
        ("-o a.glb --style cubes", "smooth, flat, shapes"),
        ("-o a.glb --zone pan", "did you mean `pen`"),
        ("-o a.glb --set material.dirt.texture=paddock.toml", "neither a PNG nor a JPEG"),
    ];
    for (options, says) in cases {
        folder.exits(2, &format!("export paddock.toml {options}")).says(says);
    }
    assert_eq!(folder.read("a.glb"), "old");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 3);
}

#[test]
fn check_finds_a_bad_model() {
    let folder = Folder::new();
    folder.write("block.glb", "v 0 0 0");
    let outcome = folder.exits(2, "check paddock.toml --set material.dirt.models.block=block.glb");
    outcome.says("cannot use `block.glb`: it is not binary glTF");
}
