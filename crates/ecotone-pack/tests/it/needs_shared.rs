//! The example packs and models in `../shared`.

use std::path::Path;

use ecotone_pack::catalog::Scene;

use crate::support::*;

#[test]
#[ignore = "needs ../shared"]
fn warren_loads_unchanged_with_no_warning() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let catalog = clean(load_path(root.join("../shared/examples/warren.toml")));
    assert_eq!(catalog.species.names().collect::<Vec<_>>(), ["carcass", "clover", "fox", "hares"]);
    assert_eq!(names(&catalog, &prop(&catalog, "leveret").predators), ["fox"]);
    assert_eq!(catalog.scenarios.len(), 1);
}

fn scene(file: &str) -> Scene {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/models").join(file);
    let pack = "material.stone = {}\n[zone.a]\nsize = [999, 400, 999]\nground = []\n\
        structures = [{ file = 'a.vox', at = [500, 0, 500] }]";
    let catalog =
        clean(load_first(&[("pack.toml", pack.into()), ("a.vox", std::fs::read(path).unwrap())]));
    catalog.zones[catalog.start.unwrap()].structures[0].scene.clone()
}

#[test]
#[ignore = "needs ../shared"]
fn the_sample_scenes_have_their_voxels_and_extents() {
    let samples = [
        ("axes.vox", 12452, [260, 199, 265]),
        ("test_multiple_model_scene.vox", 12926, [106, 16, 106]),
    ];
    for (file, voxels, sides) in samples {
        let Scene { bounds, voxels: found, .. } = scene(file);
        let far = bounds.max.offset(1 - bounds.min.x, 1 - bounds.min.y, 1 - bounds.min.z);
        assert_eq!((found, far.to_array()), (voxels, sides), "{file}");
    }
}
