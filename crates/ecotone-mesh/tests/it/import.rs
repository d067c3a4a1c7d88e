//! Models and textures from files.

use ecotone_mesh::{MAX_GLB_BYTES, Mesh, Style, Texture, read_glb};
use serde_json::{Value, json};

use crate::export::prop;
use crate::{dice, exported, glb, looks_with, png, texture, zones};

fn file(json: &Value, binary: &[u8]) -> Vec<u8> {
    let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    let (json, bin) = (json.to_string().into_bytes().into(), Some(binary.into()));
    gltf::Glb { header, json, bin }.to_vec().unwrap()
}

/// A square that faces +z, as a strip with no normals and no indices, after a change.
fn square(change: impl FnOnce(&mut Value)) -> Result<Mesh, String> {
    let corners = [[0.0_f32, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 1.0, 0.0]];
    let binary: Vec<u8> = corners.as_flattened().iter().flat_map(|at| at.to_le_bytes()).collect();
    let mut json = json!({
        "asset": { "version": "2.0" },
        "scenes": [{ "nodes": [0] }],
        "nodes": [{ "children": [1] }, { "mesh": 0 }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 }, "mode": 5 }] }],
        "accessors": [{ "bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4 }],
        "bufferViews": [{ "buffer": 0, "byteLength": 48 }],
        "buffers": [{ "byteLength": 48 }],
    });
    change(&mut json);
    read_glb("square.glb", &file(&json, &binary)).map_err(|error| error.to_string())
}

fn sample() -> Vec<u8> {
    let looks = looks_with(|_, look| (look.style, look.texture) = (Style::Flat, Some(texture())));
    glb(&zones::whole([2; 3], |at| at.x == 0), &looks, &[prop("fish", 1)])
}

#[test]
fn an_export_reads_back() {
    let bytes = sample();
    let (mesh, terrain) = (read_glb("zone.glb", &bytes).unwrap(), exported(&bytes, "terrain"));
    assert_eq!(mesh.triangles().take(terrain.len()).collect::<Vec<_>>(), terrain);
    assert_eq!(
        (mesh.triangles().len(), mesh.uvs.len()),
        (terrain.len() + 12, mesh.positions.len())
    );
}

#[test]
fn nodes_move_their_children_and_a_mirror_keeps_faces_outward() {
    let mesh = square(|json| {
        json["nodes"][0]["matrix"] = json!([0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 10, 0, 0, 1]);
        json["nodes"][1]["scale"] = json!([-2, 1, 1]);
        json["nodes"][1]["translation"] = json!([0, 5, 0]);
    });
    let mesh = mesh.unwrap();
    assert_eq!(mesh.normals, [[1.0, 0.0, 0.0]; 4]);
    assert!([[10.0, 5.0, 0.0], [10.0, 6.0, 2.0]].iter().all(|at| mesh.positions.contains(at)));
}

#[test]
fn a_faulty_model_gets_a_message_with_its_name_and_the_cause() {
    let many = |json: &mut Value| {
        json["meshes"][0]["primitives"] =
            vec![json["meshes"][0]["primitives"][0].clone(); 600].into();
        json["nodes"] = vec![json!({ "mesh": 0 }); 600].into();
        json["scenes"][0]["nodes"] = (0..600).collect();
    };
    let faults = [
        (square(|json| json["nodes"][1]["children"] = json!([0])), "its own ancestor"),
        (square(|json| json["accessors"][0]["count"] = json!(u64::MAX)), "past the end"),
        (square(|json| json["accessors"] = json!([])), "accessor 0, which is missing"),
        (square(|json| json["buffers"][0]["uri"] = json!("a.bin")), "outside the file"),
        (
            square(|json| json["extensionsRequired"] = json!(["KHR_draco_mesh_compression"])),
            "draco",
        ),
        (square(|json| json["nodes"][0]["scale"] = json!([1e39, 1, 1])), "infinite"),
        (square(|json| json["meshes"][0]["primitives"][0]["mode"] = json!(1)), "no triangles"),
        (square(many), "500000 triangles"),
    ];
    for (result, cause) in faults {
        let message = result.unwrap_err();
        assert!(message.contains("square.glb") && message.contains(cause), "{message}");
    }
    let cause = |bytes: &[u8]| read_glb("model.glb", bytes).unwrap_err().cause;
    assert!(cause(b"{ \"asset\": {} }").contains("not binary glTF"));
    assert!(cause(&sample()[..100]).contains("cut short"));
    assert!(cause(&vec![0; MAX_GLB_BYTES + 1]).contains("64 MiB"));
}

/// Reads many damaged copies, and counts those that pass and those that are refused.
pub fn read_mutations(original: &[u8], rounds: u64) -> [u64; 2] {
    let text = 20 + u32::from_le_bytes(original.as_chunks().0[3]) as usize;
    let digits: Vec<_> = (20..text).filter(|&place| original[place].is_ascii_digit()).collect();
    let mut outcomes = [0; 2];
    for mut dice in (0..rounds).map(dice) {
        let (mut bytes, mut below) =
            (original.to_vec(), |bound: usize| dice.below(bound as u64) as usize);
        for _ in 0..=below(3) {
            match below(8) {
                0 => bytes[below(20)] = below(256) as u8,
                1 | 2 => bytes[below(original.len())] = below(256) as u8,
                _ => bytes[digits[below(digits.len())]] = b"0123456789e-"[below(12)],
            }
        }
        let result = read_glb("model.glb", &bytes);
        if let Ok(mesh) = &result {
            assert!(mesh.triangles().flatten().flatten().all(f32::is_finite));
            assert!(
                mesh.normals.len() == mesh.positions.len() && mesh.indices.len() < original.len()
            );
        }
        outcomes[usize::from(result.is_err())] += 1;
    }
    outcomes
}

#[test]
fn a_damaged_model_never_panics() {
    let sample = sample();
    assert!(read_mutations(&sample, 5000).iter().all(|&count| count > 500));
    assert!((0..sample.len()).all(|length| read_glb("model.glb", &sample[..length]).is_err()));
    for claimed in 0..40_u32 {
        let bytes = [&sample[..8], &claimed.to_le_bytes(), &sample[12..]].concat();
        assert!(read_glb("model.glb", &bytes).is_err());
    }
}

/// A grey JPEG of 8 by 8 pixels: one block whose coefficients are all zero.
pub fn jpeg() -> Vec<u8> {
    let one_code = |class: u8| [&[0xff, 0xc4, 0, 20, class, 1][..], &[0; 16]].concat();
    let steps = [&[0xff, 0xdb, 0, 67, 0][..], &[1; 64]].concat();
    let frame = [0xff, 0xc0, 0, 11, 8, 0, 8, 0, 8, 1, 1, 0x11, 0];
    let scan = [0xff, 0xda, 0, 8, 1, 1, 0, 0, 63, 0, 0x3f, 0xff, 0xd9];
    [&[0xff, 0xd8][..], &steps, &frame, &one_code(0), &one_code(0x10), &scan].concat()
}

#[test]
fn a_texture_is_a_whole_png_or_jpeg_of_a_sensible_size() {
    for (bytes, media_type) in [(png(4), "image/png"), (jpeg(), "image/jpeg")] {
        assert_eq!(Texture::new("wall", &bytes).unwrap().media_type(), media_type);
        assert!((0..bytes.len()).all(|length| Texture::new("wall", &bytes[..length]).is_err()));
    }
    let message = |bytes: &[u8]| Texture::new("wall.png", bytes).unwrap_err().to_string();
    assert_eq!(message(b"GIF89a"), "cannot use wall.png: it is neither a PNG nor a JPEG picture");
    assert!(message(&png(9000)).contains("9000 by 1 pixels"));
}
