//! Khronos's glTF validator, on what the program exports.

use std::path::Path;
use std::process::Command;

use crate::support::{Folder, Outcome};

const DRESSED: &str = r#"
material.turf = { texture = "hills.png" }
material.rock = { models = { block = "pen.glb", slope = "pen.glb" } }
material.water.texture = "hills.png"
prop.pen = { movement = "walk", size = 2, look.model = "pen.glb" }
prop.lost = { movement = "walk", size = 2, look.model = "lost.glb" }
prop.wall = { movement = "static", size = 3, volume = [{ from = [0, 0, 0], to = [2, 1, 0] }] }

[zone.land]
heightmap = "hills.png"
size = [40, 24, 36]
sea_level = 9
layers = ["turf", "rock"]
place = [{ prop = "wall", count = 3 }, { prop = "pen", count = 1 }, { prop = "lost", count = 1 }]
"#;

#[test]
#[ignore = "needs node"]
fn the_validator_finds_no_error_or_warning_in_any_style() {
    let folder = Folder::new();
    folder.exits(0, "export meadow -o hills.png");
    folder.exits(0, "export paddock.toml --zone pen -o pen.glb");
    folder.write("dressed.toml", DRESSED);
    let mut node = Command::new("node");
    node.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tools/gltf-validator/validate.cjs"));
    for pack in ["meadow", "dressed.toml"] {
        for style in ["", "--style=smooth", "--style=flat", "--style=shapes"] {
            folder.exits(0, &format!("export {pack} {style} -o {pack}{style}.glb"));
            node.arg(folder.path(&format!("{pack}{style}.glb")));
        }
    }
    for pack in ["reef", "breach", "aquarium", "coast"] {
        folder.exits(0, &format!("export {pack} -o {pack}.glb"));
        node.arg(folder.path(&format!("{pack}.glb")));
    }
    let Outcome { status, out, err } = Outcome::of(&mut node);
    assert_eq!((status, out.matches(": 0 errors, 0 warnings").count()), (0, 12), "{out}{err}");
}
