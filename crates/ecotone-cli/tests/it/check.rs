//! `ecotone check`, and how all commands refuse bad input.

use crate::support::*;

const BROKEN: &str = "[prop.rock]\nmovement = \"statc\"\nsize = -1\n";

#[test]
fn a_good_pack_passes_in_silence() {
    let folder = Folder::new();
    let outcome = folder.exits(0, "check paddock.toml");
    assert_eq!((&*outcome.out, &*outcome.err), ("paddock is fine: 4 props, 2 zones\n", ""));
    let json = folder.json("check paddock.toml");
    assert_eq!(json, serde_json::json!({ "pack": "paddock", "diagnostics": [] }));
}

#[test]
fn every_error_is_listed_with_its_place() {
    let folder = Folder::new();
    folder.write("bad.toml", BROKEN);
    for command in ["check", "run", "verify"] {
        let outcome = folder.exits(2, &format!("{command} bad.toml --json"));
        outcome.says("bad.toml:2:12").says("bad.toml:3:8").says("size = -1").says("2 errors");
        let first = &outcome.json()["diagnostics"][0];
        assert_eq!((&first["severity"], &first["file"]), (&"error".into(), &"bad.toml".into()));
        assert_eq!((&first["line"], &first["column"]), (&2.into(), &12.into()));
        assert!(first["help"].as_str().unwrap().contains("static"));
    }
    assert_eq!(folder.exits(2, "check bad.toml").out, "");
}

#[test]
fn warnings_go_to_standard_error_and_are_no_failure() {
    let folder = Folder::new();
    folder.write("hungry.toml", &PADDOCK.replace("diet = \"grass\"\n", "").replace("30s", "1h"));
    folder.exits(0, "check hungry.toml").says("warning").prints("loads, with");
    assert_eq!(folder.json("check hungry.toml")["diagnostics"][0]["severity"], "warning");
    let run = folder.exits(0, "run hungry.toml --for 1s --json");
    assert_eq!(run.says("warning").json()["tick"], 20);
}

#[test]
fn values_that_are_set_are_checked() {
    let folder = Folder::new();
    folder.exits(0, "check paddock.toml --set prop.sheep.speed=2 --set prop.lamb.speed=1");
    folder.exits(2, "check paddock.toml --set prop.sheep.sped=2").says("speed");
}

#[test]
fn a_bad_command_line_names_the_fault_and_gives_one_json_value() {
    let folder = Folder::new();
    for (line, words) in [
        ("run paddock.toml --for 5", "no unit"),
        ("run paddock.toml --for -5s", "negative"),
        ("run paddock.toml --trace-every 0s", "one tick"),
        ("verify paddock.toml --every 0s", "one tick"),
        ("run paddock.toml --seed -1", "--seed"),
        ("run paddock.toml --threads 99999", "limit"),
        ("run paddock.toml --zone feild", "field"),
        ("run paddock.toml --load none.save", "none.save"),
        ("run paddock.toml --load paddock.toml", "cannot load paddock.toml"),
        ("run paddock.toml --commands none.jsonl", "none.jsonl"),
        ("run medow", "meadow"),
        ("runn meadow", "run"),
    ] {
        let outcome = folder.exits(2, &format!("{line} --json"));
        assert!(outcome.says(words).json()["error"].is_string(), "{line}");
    }
    folder.exits(0, "--help").prints("verify");
    folder.exits(0, "--version").prints(env!("CARGO_PKG_VERSION"));
}
