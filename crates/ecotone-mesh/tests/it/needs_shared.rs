//! Models in `../shared`.

use std::path::Path;

use ecotone_mesh::{Model, read_glb};

use crate::import::read_mutations;

#[test]
#[ignore = "needs ../shared"]
fn the_fox_reads_without_normals_or_indices_and_never_panics_when_damaged() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/models/Fox.glb");
    let bytes = std::fs::read(path).unwrap();
    let fox = read_glb("Fox.glb", &bytes).unwrap();
    assert_eq!((fox.triangles().len(), fox.uvs.len()), (576, fox.positions.len()));
    assert!(crate::checks::volume(&fox.triangles().collect::<Vec<_>>()) > 0.0);
    assert!(Model::new("Fox.glb", &fox).is_ok());
    assert!(read_mutations(&bytes, 300).iter().all(|&count| count > 0));
}
