//! Khronos's glTF validator.

use std::path::Path;
use std::process::Command;

use ecotone_mesh::{Model, PlacedProp, Style, Texture, read_glb};

use crate::export::{empty, prop};
use crate::{STYLES, glb, looks, looks_with, mixed_looks, texture, zones};

/// The validator's exit status and what it prints.
fn validate(files: &[Vec<u8>]) -> (Option<i32>, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut node = Command::new("node");
    node.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tools/gltf-validator/validate.cjs"));
    for (number, bytes) in files.iter().enumerate() {
        let path = folder.path().join(format!("{number}.glb"));
        std::fs::write(&path, bytes).unwrap();
        node.arg(path);
    }
    let output = node.output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
#[ignore = "needs node"]
fn the_validator_finds_no_error_or_warning_in_exports() {
    let hat = vec![("hat", prop("hat", 0).figure)];
    let props = [
        prop("kelp \"tall\" <é>", 1),
        prop("hare", 2),
        PlacedProp { heading: Default::default(), ..prop("fish", 3) },
        PlacedProp { equipment: hat, hangs: true, ..prop("bat", 4) },
    ];
    let plain = looks(Style::Smooth);
    let mut files = vec![glb(&empty(), &plain, &[]), glb(&empty(), &plain, &props[..1])];
    let model = Model::new("kelp", &read_glb("kelp", &files[1]).unwrap()).unwrap();
    let textures =
        [None, Some(texture()), Some(Texture::new("grey", &crate::import::jpeg()).unwrap())];
    let dressed = looks_with(|number, look| {
        look.style = STYLES[usize::from(number % 3)];
        look.texture.clone_from(&textures[usize::from(number / 3 % 3)]);
        look.models.block = Some(model.clone());
    });
    for looks in STYLES.map(looks).iter().chain([&mixed_looks(0), &dressed]) {
        files.push(glb(&zones::sculpted(2), looks, &props));
        files.push(glb(&zones::random([34, 9, 9], 4), looks, &[]));
    }
    let (status, report) = validate(&files);
    assert_eq!(report.matches(": 0 errors, 0 warnings").count(), files.len(), "{report}");
    assert_eq!(status, Some(0));
}

#[test]
#[ignore = "needs node"]
fn the_validator_fails_an_index_past_the_vertices() {
    let mut bytes = glb(&zones::whole([2; 3], |_| true), &looks(Style::Smooth), &[]);
    *bytes.last_mut().unwrap() = 1;
    let (status, report) = validate(&[bytes]);
    assert!(status == Some(1) && report.contains("ACCESSOR_INDEX_OOB"), "{report}");
}
