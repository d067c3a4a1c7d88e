//! `ecotone verify`.

use crate::support::*;

#[test]
fn a_verified_run_ends_with_the_hash_of_a_plain_one() {
    let folder = Folder::new();
    folder.write("c.jsonl", r#"{"time": "3s", "do": "place", "prop": "lamb", "at": [3, 4, 3]}"#);
    let options = "paddock.toml --commands c.jsonl --seed 4";
    let hash = folder.json(&format!("run {options} --for 10s"))["hash"].clone();
    assert_eq!(folder.json(&format!("verify {options} --for 10s --threads 2"))["hash"], hash);

    folder.json(&format!("run {options} --for 2s --save a.save"));
    let resumed = folder.exits(0, &format!("verify {options} --for 8s --every 1s --load a.save"));
    resumed.prints("No difference in 8s").prints(hash.as_str().unwrap());
}

#[test]
fn a_runaway_ends_it_with_status_1() {
    let line = "verify paddock.toml --every 1s --set zone.field.max_props=100";
    Folder::new().exits(1, line).says("grass ran away");
}
