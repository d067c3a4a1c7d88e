//! Models and sprites from files, and files that cannot be used.

use ecotone::{Pack, World};

use super::*;
use crate::assets::{folder, picture, vox};

/// The prop's fields start on line 7 of `pack.toml`.
pub fn load(fields: &str, files: &[(&str, &[u8])]) -> Pack {
    let zone = "[zone.a]\nsize = [8, 8, 8]\nground = 'turf'";
    Pack::load(
        folder(&format!("[prop.it]\nmovement = 'static'\nsize = 2\n{fields}\n{zone}"), files)
            .path(),
    )
    .unwrap()
}

fn reloaded(pack: &Pack) -> Pack {
    let world = World::new(pack, 1).unwrap();
    World::load_bytes(&world.save_bytes()).unwrap().pack().clone()
}

pub fn is_placeholder(pack: &Pack) -> bool {
    pack.model("it").unwrap().parts()[0].colors().contains(&[255, 0, 255, 90])
}

#[test]
fn a_vox_is_scaled_to_size_without_hidden_faces_and_a_save_holds_it() {
    let file = vox(&[[0, 0, 0, 1], [1, 0, 0, 2], [2, 0, 0, 1], [3, 0, 0, 1], [3, 0, 1, 3]]);
    let pack = load("look.model = 'a.vox'", &[("a.vox", &file)]);
    let model = pack.model("it").unwrap();
    assert_eq!((model.bounds(), triangles(&model)), ([[-1.0, 0.0, -0.25], [1.0, 1.0, 0.25]], 44));
    assert!(is_same(&model, &reloaded(&pack).model("it").unwrap()));
    let turned = load("look = 'a'\n[look.a]\nmodel = 'a.vox'\nfacing = 90", &[("a.vox", &file)]);
    assert!(is_near(extent(&turned.model("it").unwrap()), [0.5, 1.0, 2.0]));
    let solid = load("volume = 'a.vox'", &[("a.vox", &file)]).model("it").unwrap();
    assert_eq!(solid.bounds(), [[-1.5, 0.0, -0.5], [2.5, 2.0, 0.5]]);
}

#[test]
fn a_missing_or_damaged_model_is_a_warning_and_a_placeholder_also_in_a_save() {
    let files: [(&str, &[u8]); 3] =
        [("a.glb", b"glTF\x02\0\0\0\xff\0\0\0"), ("a.vox", b"VOX "), ("a.obj", b"v 0 0 0")];
    for (file, cause) in [
        ("gone.glb", "there is no file"),
        ("a.glb", "cut short"),
        ("a.vox", "cannot use"),
        ("a.obj", "not binary glTF"),
        (".", "folder"),
    ] {
        let pack = load(&format!("look.model = '{file}'"), &files);
        let said = warnings(&pack);
        assert!(
            [file, cause, "pack.toml:7", "placeholder"].iter().all(|it| said.contains(it)),
            "{said}"
        );
        assert!(is_placeholder(&pack) && is_placeholder(&reloaded(&pack)));
        assert_eq!(longest(&pack.model("it").unwrap()), 2.0);
    }
}

#[test]
fn a_model_for_another_packs_prop_draws_no_warning_about_the_plan_that_it_replaces() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.vox"), vox(&[[0, 0, 0, 1]])).unwrap();
    let text = "pack.uses = 'meadow'\nprop.fox.look = { model = 'a.vox', ears = 2 }\nprop.hare.look = 'rock'";
    std::fs::write(folder.path().join("a.toml"), text).unwrap();
    let pack = Pack::load(folder.path().join("a.toml")).unwrap();
    assert_eq!((triangles(&pack.model("fox_cub").unwrap()), pack.warnings().len()), (12, 1));
    assert!(warnings(&pack).contains("`ears` does nothing"));
}

#[test]
fn a_light_has_its_fields_and_a_sprite_that_it_can_do_without() {
    let png = picture([2, 2], |_, _| 1.0);
    let fields =
        "light = { color = '#f00', range = 3, strength = 2, height = 4, sprite = 'a.png' }";
    let pack = reloaded(&load(fields, &[("a.png", &png)]));
    let light = pack.kinds().next().unwrap().light().unwrap();
    assert_eq!(
        (light.color, light.range, light.strength, light.height),
        ([255, 0, 0], 3.0, 2.0, 4.0)
    );
    assert_eq!(pack.light_sprite("it"), Some(&png[..]));
    assert!(pack.model("it").unwrap().parts()[0].colors().contains(&[255, 0, 0, 255]));
    let damaged = load(fields, &[("a.png", &png[..30])]);
    assert!(damaged.light_sprite("it").is_none() && warnings(&damaged).contains("a.png"));
    assert!(with("static", "").kinds().all(|kind| kind.light().is_none()));
}
