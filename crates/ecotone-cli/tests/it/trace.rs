//! `--trace`.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::*;

fn lines(folder: &Folder) -> Vec<Value> {
    folder.read("t.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn ticks(folder: &Folder) -> BTreeSet<u64> {
    lines(folder).iter().map(|line| line["tick"].as_u64().unwrap()).collect()
}

#[test]
fn each_sample_has_every_prop_that_is_not_static() {
    let folder = Folder::new();
    let run = folder.json("run paddock.toml --for 40s --trace t.jsonl");
    let lines = lines(&folder);
    assert_eq!(ticks(&folder), (0..=800).step_by(20).collect());
    for prop in ["bones", "lamb", "sheep"] {
        let last = lines.iter().filter(|it| it["tick"] == 800 && it["prop"] == prop);
        assert_eq!(run["props"][prop]["count"], last.count());
    }
    let keys: Vec<_> = lines[0].as_object().unwrap().keys().collect();
    assert_eq!(keys, ["tick", "id", "prop", "zone", "at", "heading", "state"]);
    let seen = |prop, state| lines.iter().any(|it| it["prop"] == prop && it["state"] == state);
    assert!(seen("bones", "idle") && seen("sheep", "feed"));
    for line in &lines {
        assert!(line["prop"] != "grass" && line["zone"] == "field" && line["at"][1] == 1.0);
        assert!(line["at"][0].to_string().len() <= 11, "{line} has an f64's digits");
    }
}

#[test]
fn samples_fall_on_multiples_of_the_interval_after_a_load() {
    let folder = Folder::new();
    folder.json("run paddock.toml --for 0.35s --save a.save");
    folder.json("run paddock.toml --for 1.5s --load a.save --trace t.jsonl --trace-every 0.5s");
    assert_eq!(ticks(&folder), [10, 20, 30].into());
}

#[test]
fn commands_that_name_no_zone_go_to_the_chosen_one() {
    let folder = Folder::new();
    let place = r#"{"time": "0s", "do": "place", "prop": "bones", "at": [1, 1, 2], "facing": 90}"#;
    folder.write("c.jsonl", place);
    folder.json("run paddock.toml --for 1s --zone pen --commands c.jsonl --trace t.jsonl");
    let last = lines(&folder).pop().unwrap();
    assert_eq!((&last["zone"], &last["at"]), (&"pen".into(), &[1.5, 1.0, 2.5].into()));
    assert_eq!(last["heading"][0], 1.0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_stops_the_run_and_loses_nothing_else() {
    let folder = Folder::new();
    let outcome = folder.exits(2, "run paddock.toml --trace /dev/full --save a.save --json");
    let stopped = outcome.says("cannot write /dev/full").json();
    assert_eq!(folder.json("run paddock.toml --load a.save --for 0s")["hash"], stopped["hash"]);
}
