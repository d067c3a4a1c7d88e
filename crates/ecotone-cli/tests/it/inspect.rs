//! `ecotone inspect`.

use serde_json::json;

use crate::support::*;

#[test]
fn it_shows_a_save_by_its_names_without_the_pack() {
    let folder = Folder::new();
    let run = folder.json("run paddock.toml --for 3s --seed 4 --set pack.version=7 --save a.save");
    std::fs::remove_file(folder.path("paddock.toml")).unwrap();

    let save = folder.json("inspect a.save");
    for key in ["tick", "hash", "props", "ledger"] {
        assert_eq!(save[key], run[key], "{key}");
    }
    assert_eq!(json!([save["pack"], save["pack_version"], save["seed"]]), json!(["paddock", 7, 4]));
    assert_eq!(save["zones"]["pen"], json!({ "size": [4, 6, 8], "counts": {} }));
    assert_eq!(save["zones"]["field"]["counts"]["sheep"], run["props"]["sheep"]["count"]);

    let listed = folder.json("inspect a.save --props");
    let props = listed["zones"]["field"]["props"].as_array().unwrap();
    let held: i64 = props.iter().filter_map(|prop| prop["holds"]["energy"].as_i64()).sum();
    assert_eq!(held, run["ledger"]["energy"]["held"]);

    let text = folder.exits(0, "inspect a.save --props");
    text.prints("paddock, version 7, seed 4, at 3s").prints("Zone field, 16 × 6 × 16");
    text.prints(&format!("#{} {} at [", props[0]["id"], props[0]["prop"].as_str().unwrap()));
}

#[test]
fn what_is_no_save_is_refused() {
    let folder = Folder::new();
    folder.exits(2, "inspect paddock.toml").says("not an Ecotone save");
    assert!(
        folder.exits(2, "inspect none.save --json").json()["error"]
            .as_str()
            .unwrap()
            .contains("none.save")
    );
}
