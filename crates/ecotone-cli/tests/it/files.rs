//! Where a run writes, and where it will not.

use std::fs;

use crate::support::*;

/// So long that a test would hang if the run started.
const ENDLESS: &str = "run paddock.toml --for 999d";

#[test]
fn no_output_overwrites_an_input_or_another_output() {
    let folder = Folder::new();
    folder.write("c.jsonl", "\n");
    folder.json("run paddock.toml --for 1s --save a.save");
    fs::hard_link(folder.path("paddock.toml"), folder.path("linked")).unwrap();
    let save = fs::read(folder.path("a.save")).unwrap();
    for (options, words) in [
        ("--save paddock.toml", "that is the pack"),
        ("--trace ./new/../paddock.toml", "that is the pack"),
        ("--trace linked", "that is the pack"),
        ("--save used.toml", "`.toml` files are packs"),
        ("--commands c.jsonl --trace c.jsonl", "that is the commands file"),
        ("--commands c.jsonl --save c.jsonl", "that is the commands file"),
        ("--load a.save --trace a.save", "that is the loaded save"),
        ("--save b --trace ./b", "that is the save"),
        ("--out out --trace out/census.csv", "that is the trace"),
        ("--out b --save b", "folder"),
    ] {
        folder.exits(2, &format!("{ENDLESS} {options}")).says(words);
    }
    assert_eq!(
        (folder.read("paddock.toml"), folder.read("c.jsonl")),
        (PADDOCK.into(), "\n".into())
    );
    assert_eq!(fs::read(folder.path("a.save")).unwrap(), save);
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_the_run() {
    let folder = Folder::new();
    folder.write("file", "kept");
    fs::create_dir(folder.path("folder")).unwrap();
    for options in [
        "--out file",
        "--save file/a",
        "--save folder",
        "--save new/",
        "--trace folder",
        "--trace file --save folder",
    ] {
        folder.exits(2, &format!("{ENDLESS} {options}")).says("cannot write");
    }
    assert_eq!(folder.read("file"), "kept");
}

#[test]
fn missing_folders_are_made() {
    let folder = Folder::new();
    let outcome = folder.exits(0, "run paddock.toml --for 1s --save a/b/s --trace c/t --out a");
    outcome.prints("Save: a/b/s").prints("Trace: c/t");
    assert!(["a/b/s", "c/t", "a/report.html"].iter().all(|it| folder.path(it).is_file()));
}

#[test]
fn any_pack_name_makes_one_safe_folder() {
    let folder = Folder::new();
    let long = "草".repeat(200);
    for (name, safe) in [
        ("../../up", "up"),
        ("..", "pack"),
        ("a b:c", "a_b_c"),
        ("NUL", "NUL_"),
        (&long, &long[..144]),
    ] {
        folder.write("named.toml", &PADDOCK.replace("paddock", name));
        folder.exits(0, "run named.toml --for 0s");
        assert!(folder.path("ecotone-out").join(safe).join("report.html").is_file(), "{name}");
    }
}
