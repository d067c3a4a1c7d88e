//! Khronos's fox, which is skinned and textured, and has no normals or indices.

use std::path::Path;

use ecotone::{Command, Export, World};

use super::*;
use crate::assets::folder;

#[test]
#[ignore = "needs ../shared"]
fn the_fox_is_fitted_walks_and_is_saved_and_exported_with_its_texture() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/models/Fox.glb");
    let tables = "[prop.fox]\nmovement = 'walk'\nsize = 0.9\nlook.model = 'Fox.glb'\n\
        [zone.a]\nsize = [8, 8, 8]\nground = 'turf'";
    let pack = Pack::load(folder(tables, &[("Fox.glb", &std::fs::read(path).unwrap())]).path());
    let mut world = World::new(&pack.unwrap(), 1).unwrap();
    world.apply(&Command::place("fox", [4, 1, 4])).unwrap();
    let world = World::load_bytes(&world.save_bytes()).unwrap();
    let fox = world.pack().model("fox").unwrap();
    assert_sound(&fox, "fox");
    assert!(
        triangles(&fox) == 576
            && (extent(&fox)[2] - 0.9).abs() < 1e-4
            && fox.bounds()[0][1].abs() < 1e-4
    );

    let [idle, walk, run] = ["idle", "walk", "run"].map(|gait| fox.clip(gait).unwrap());
    assert_eq!([idle, walk, run].map(|clip| (clip.seconds() * 10.0) as u8), [34, 7, 11]);
    let frames: Vec<_> = (0..walk.frames()).map(|frame| posed(&fox, walk, frame)).collect();
    assert!(frames.iter().flatten().all(|at| (-0.03..0.5).contains(&at[1])));
    let rest = fox.parts()[0].positions();
    let feet: Vec<_> = (0..rest.len()).filter(|&vertex| rest[vertex][1] < 0.01).collect();
    let sweep = |&vertex: &usize| {
        let along = frames.iter().map(|frame| frame[vertex][2]);
        along.clone().fold(f32::MIN, f32::max) - along.fold(f32::MAX, f32::min)
    };
    assert!(!feet.is_empty() && feet.iter().map(sweep).all(|metres| metres > 0.15));
    assert!((0.3..0.8).contains(&fox.stride()), "{}", fox.stride());

    let (export, texture) = (Export::new(&world).glb_bytes().unwrap(), fox.parts()[0].texture());
    assert!(export.windows(texture.unwrap().len()).any(|bytes| Some(bytes) == texture));
}
