//! Animated `.glb` models, sound and damaged.

use ecotone::Pack;
use ecotone_core::{Purpose, Stream};
use serde_json::{Value, json};

use super::files::{is_placeholder, load};
use super::*;
use crate::assets::picture;
use crate::support::soak_or;

/// A red triangle that a joint lifts by 1 in `Stroll`, and a textured one whose node turns half
/// round in `Spin`. Together they are 4 long, from the origin along +z.
fn puppet() -> (Value, Vec<u8>) {
    let arrays: [(&str, &[f32]); 6] = [
        ("VEC3", &[0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 2.0]),
        ("SCALAR", &[0.0, 1.0]),
        ("VEC3", &[0.0, 0.0, 0.0, 0.0, 1.0, 0.0]),
        ("VEC4", &[0.0, 0.0, 0.0, 1.0, 0.0, 1.0, 0.0, 0.0]),
        ("VEC4", &[1.0, 0.0, 0.0, 0.0].repeat(3)),
        ("VEC2", &[0.0; 6]),
    ];
    let (mut binary, mut views, mut accessors) = (Vec::new(), Vec::new(), Vec::new());
    let mut view = |bytes: Vec<u8>| {
        views.push(json!({ "buffer": 0, "byteOffset": binary.len(), "byteLength": bytes.len() }));
        binary.extend(bytes);
        views.len() - 1
    };
    for (kind, floats) in arrays {
        let count = floats.len() / kind.strip_prefix("VEC").map_or(1, |it| it.parse().unwrap());
        let view = view(floats.iter().flat_map(|it| it.to_le_bytes()).collect());
        accessors.push(
            json!({ "bufferView": view, "componentType": 5126, "type": kind, "count": count }),
        );
    }
    accessors.push(json!({ "bufferView": view(vec![0; 12]), "componentType": 5121, "type": "VEC4", "count": 3 }));
    let image = view(picture([1, 1], |_, _| 1.0));
    let clip = |name, node, path, output| {
        let channel = json!({ "sampler": 0, "target": { "node": node, "path": path } });
        json!({ "name": name, "channels": [channel], "samplers": [{ "input": 1, "output": output }] })
    };
    let skinned =
        json!({ "attributes": { "POSITION": 0, "WEIGHTS_0": 4, "JOINTS_0": 6 }, "material": 0 });
    let textured = json!({ "attributes": { "POSITION": 0, "TEXCOORD_0": 5 }, "material": 1 });
    let json = json!({
        "asset": { "version": "2.0" },
        "scenes": [{ "nodes": [0, 1, 2] }],
        "nodes": [{ "mesh": 0, "skin": 0 }, { "scale": [1, 1, 1] }, { "mesh": 1, "translation": [0, 0, 2] }],
        "skins": [{ "joints": [1] }],
        "meshes": [{ "primitives": [skinned] }, { "primitives": [textured] }],
        "materials": [
            { "pbrMetallicRoughness": { "baseColorFactor": [1, 0, 0, 1] } },
            { "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } },
        ],
        "textures": [{ "source": 0 }],
        "images": [{ "bufferView": image, "mimeType": "image/png" }],
        "animations": [clip("Stroll", 1, "translation", 2), clip("Spin, then die", 2, "rotation", 3)],
        "accessors": accessors,
        "bufferViews": views,
        "buffers": [{ "byteLength": binary.len() }],
    });
    (json, binary)
}

fn pack_of(look: &str, (json, mut binary): (Value, Vec<u8>)) -> Pack {
    let mut text = json.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    binary.resize(binary.len().next_multiple_of(4), 0);
    let number = |it: usize| (it as u32).to_le_bytes();
    let head =
        [*b"glTF", number(2), number(28 + text.len() + binary.len()), number(text.len()), *b"JSON"];
    let file = [head.as_flattened(), &text, &number(binary.len()), b"BIN\0", &binary].concat();
    load(&format!("look = {{ model = 'a.glb', {look} }}"), &[("a.glb", &file)])
}

#[test]
fn joints_and_nodes_move_a_fitted_model_and_gaits_find_their_clips() {
    let model = pack_of("clips.walk = 'Stroll'", puppet()).model("it").unwrap();
    assert_sound(&model, "puppet");
    assert_eq!(model.bounds(), [[0.0, 0.0, -1.0], [0.0, 0.5, 1.0]]);
    let [plain, textured] = model.parts() else { panic!("{model:?}") };
    assert!(
        plain.colors()[0] == [255, 0, 0, 0] && textured.texture().unwrap().starts_with(b"\x89PNG")
    );
    let (walk, die) = (model.clip("walk").unwrap(), model.clip("die").unwrap());
    assert_eq!((walk.seconds(), walk.frames()), (1.0, 30));
    assert!(is_near(posed(&model, walk, 15)[0], [0.0, 0.25, -1.0]));
    assert!(is_near(posed(&model, walk, 15)[5], [0.0, 0.0, 1.0]));
    assert!(is_near(posed(&model, die, 15)[5], [1.0, 0.0, 0.0]));
    assert!(std::ptr::eq(walk, model.clip("run").unwrap()));
}

#[test]
fn facing_turns_the_model_with_its_clips() {
    let model = pack_of("facing = 90", puppet()).model("it").unwrap();
    assert!(is_near(model.parts()[1].positions()[2], [-1.0, 0.0, 0.0]));
    assert!(is_near(posed(&model, model.clip("die").unwrap(), 15)[5], [0.0, 0.0, 1.0]));
}

#[test]
fn a_wrong_clip_name_lists_the_right_ones() {
    let said = warnings(&pack_of("clips.run = 'Sprint'", puppet()));
    assert!(
        said.contains("no clip called `Sprint`") && said.contains("`Stroll` and `Spin, then die`"),
        "{said}"
    );
}

/// The pointers to all numbers in a JSON value.
fn numbers(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Number(_) => vec![path.into()],
        Value::Array(items) => (items.iter().enumerate())
            .flat_map(|(at, it)| numbers(it, &format!("{path}/{at}")))
            .collect(),
        Value::Object(map) => {
            map.iter().flat_map(|(key, it)| numbers(it, &format!("{path}/{key}"))).collect()
        }
        _ => vec![],
    }
}

#[test]
fn a_damaged_model_is_sound_or_a_placeholder_and_never_a_panic() {
    let (places, mut outcomes) = (numbers(&puppet().0, ""), [0; 2]);
    let wrong =
        json!([0, 1, 2, 3, 5, 7, 5122, 65536, 4_000_000_000_u32, u64::MAX, 3e38, 1e-30, -1]);
    for seed in 0..soak_or(50_000, 1000) {
        let (mut dice, (mut json, mut binary)) =
            (Stream::new(seed, Purpose::named("glb"), 0, 0), puppet());
        let mut below = |bound: usize| dice.below(bound as u64) as usize;
        for _ in 0..=below(3) {
            if below(2) == 0 {
                *json.pointer_mut(&places[below(places.len())]).unwrap() = wrong[below(13)].clone();
            } else {
                let float = [f32::NAN, f32::MAX, -f32::MAX, 1e-38, 1e9, -1.0, 0.0][below(7)];
                binary[4 * below(47)..][..4].copy_from_slice(&float.to_le_bytes());
            }
        }
        let pack = pack_of("scale = 1", (json, binary));
        assert_sound(&pack.model("it").unwrap(), &format!("seed {seed}"));
        assert_eq!(is_placeholder(&pack), warnings(&pack).contains("a.glb"), "seed {seed}");
        outcomes[usize::from(is_placeholder(&pack))] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}

#[test]
fn a_small_file_cannot_ask_for_endless_joints_or_frames() {
    let (mut json, binary) = puppet();
    json["skins"][0]["joints"] = vec![1; 100_000].into();
    assert!(warnings(&pack_of("", (json, binary))).contains("512 joints"));
    let (json, mut binary) = puppet();
    binary[40..44].copy_from_slice(&1e9_f32.to_le_bytes());
    assert_eq!(
        pack_of("", (json, binary)).model("it").unwrap().clip("idle").unwrap().frames(),
        300
    );
}
