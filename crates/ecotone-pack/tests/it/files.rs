//! Files, folders, built-in packs, and packs that use packs.

use ecotone_pack::{Diagnostics, Loaded, built_in_names, load_text, starter_pack};

use crate::support::*;

fn over_web(patch: &str) -> Result<Loaded, Diagnostics> {
    load_first(&[
        ("mod.toml", &*format!("[pack]\nuses = 'base/web.toml'\n{patch}")),
        ("base/web.toml", WEB),
    ])
}

#[test]
fn built_in_packs_and_the_starter_load_without_a_warning() {
    assert!(built_in_names().contains(&"meadow"));
    for name in built_in_names() {
        assert_eq!(clean(load_path(name)).name, name);
    }
    let starter = catalog(&starter_pack("my \"world\""));
    assert_eq!((&*starter.name, starter.species.len()), ("my \"world\"", 2));
}

#[test]
fn a_pack_without_a_header_is_named_after_its_file() {
    assert_eq!(clean(load_first(&[("quarry.toml", ROCK)])).name, "quarry");
}

#[test]
fn an_empty_file_draws_a_warning() {
    assert_only(&load_text("").unwrap().warnings, "", &["no rows"]);
}

#[test]
fn a_folder_is_one_pack_without_its_hidden_and_other_files() {
    let (first, second) = WEB.split_once("[prop.sow]").unwrap();
    let second = format!("[prop.sow]{second}");
    let files =
        [("z.toml", first), ("more/a.TOML", &second), (".old.toml", WEB), ("notes.txt", "?")];
    assert_eq!(clean(load_path(folder(&files))), catalog(WEB));
}

#[test]
fn a_row_or_a_header_in_two_files_of_a_folder_is_a_duplicate() {
    let twice = |text| load_path(folder(&[("a.toml", text), ("b.toml", text)])).unwrap_err();
    let error = assert_only(&twice(ROCK), "rock", &["duplicate", "a.toml:1:7"]);
    assert!(error.file.ends_with("b.toml"));
    assert_only(&twice("[pack]\nuses = 'meadow'"), "pack", &["duplicate"]);
}

#[test]
fn a_folder_may_hold_a_pack_that_it_uses() {
    let files =
        [("mod.toml", "[pack]\nuses = 'base'\n[prop.rock]\nsize = 3"), ("base/a.toml", ROCK)];
    assert_eq!(prop(&clean(load_path(folder(&files))), "rock").size, 3.0);
}

#[test]
fn a_missing_pack_is_matched_to_the_one_meant() {
    assert_eq!(assert_only(&load_path("medow").unwrap_err(), "", &["`meadow`"]).line, 0);
    let folder = folder(&[("web.toml", WEB), ("empty/a.txt", "")]);
    assert_only(&load_path(folder.path().join("web")).unwrap_err(), "", &["`web.toml`"]);
    assert_only(&load_path(folder.path().join("empty")).unwrap_err(), "", &["no `.toml` file"]);
}

#[test]
fn a_missing_used_pack_is_one_error() {
    let text = "[pack]\nuses = 'gone.toml'\n[prop.fox]\nspeed = 2\ndiet = 'hare'";
    assert_only(&load_first(&[("a.toml", text)]).unwrap_err(), "'gone.toml'", &["no file"]);
}

#[test]
fn a_text_can_use_built_in_packs_but_no_file() {
    assert_eq!(catalog("[pack]\nuses = 'meadow'").props, clean(load_path("meadow")).props);
    assert_error("[pack]\nuses = 'Cargo.toml'", "'Cargo.toml'", &["no built-in pack"]);
}

#[test]
fn a_patch_comes_before_inheritance_and_changes_only_what_it_names() {
    let catalog = clean(over_web("[prop.vole]\nspeed = 4\ninventory.energy.max = 70"));
    let sow = prop(&catalog, "sow");
    assert_eq!(
        (sow.speed, sow.size, sow.inventory[0].max, sow.inventory[0].rate),
        (4.0, 0.4, 70_000_000, -5000)
    );
    assert_eq!((&*catalog.name, catalog.start), ("mod", catalog.zones.find("dale")));
}

#[test]
fn a_patch_can_unset_change_the_parent_and_reach_into_a_named_group() {
    let catalog = clean(over_web(
        "[prop.stoat]\nunset = 'reproduction'\n[prop.remains]\nextends = 'boulder'\n[prop.boar]\ngrowth.into = 'remains'",
    ));
    assert!(prop(&catalog, "stoat").reproduction.is_none());
    assert_eq!(prop(&catalog, "remains").volume.len(), 1);
    assert_eq!(prop(&catalog, "boar").growth.as_ref().unwrap().after.min, 9600);
}

#[test]
fn a_patch_gets_the_blame_where_it_disagrees_with_its_base() {
    assert_only(
        &over_web("[prop.vole]\ninventory.energy.max = 7").unwrap_err(),
        "7",
        &["`start` is 10"],
    );
    assert_only(&over_web("[prop.staot]\nspeed = 1").unwrap_err(), "staot", &["patch `stoat`"]);
}

fn diamond(left: &str, right: &str) -> Result<Loaded, Diagnostics> {
    load_first(&[
        ("top.toml", "[pack]\nuses = ['left.toml', 'right.toml']"),
        ("left.toml", &format!("[pack]\nuses = 'base.toml'\n{left}")),
        ("right.toml", &format!("[pack]\nuses = './base.toml'\n{right}")),
        ("base.toml", ROCK),
    ])
}

#[test]
fn a_pack_that_is_used_twice_counts_once() {
    assert_eq!(prop(&clean(diamond("[prop.rock]\nsize = 2", "")), "rock").size, 2.0);
}

#[test]
fn unrelated_packs_may_define_a_row_alike_but_not_differently() {
    let alike = diamond("[prop.rock]\nsize = 2", "[prop.rock]\nsize = 2.0");
    assert_eq!(prop(&clean(alike), "rock").size, 2.0);
    let found = diamond("[prop.rock]\nsize = 2", "[prop.rock]\nsize = 3").unwrap_err();
    assert_only(&found, "rock", &["unrelated", "left.toml:3:7"]);
}

#[test]
fn packs_that_use_each_other_are_refused() {
    let files = [("a.toml", "[pack]\nuses = 'b.toml'"), ("b.toml", "[pack]\nuses = 'a.toml'")];
    assert_only(&load_first(&files).unwrap_err(), "'a.toml'", &["cycle: a → b → a"]);
}

#[test]
fn a_newer_format_is_the_only_error_of_its_pack() {
    assert_error("[pack]\nformat = 2\nnew = 1\n[future.x]", "2", &["newer version"]);
}

#[test]
fn several_zones_without_a_start_draw_a_warning() {
    let loaded = load_text(&web_where("start = \"dale\"", "")).unwrap();
    assert_only(&loaded.warnings, "pack", &["`start = \"dale\"`"]);
    assert_eq!(loaded.catalog.start, loaded.catalog.zones.find("dale"));
}
