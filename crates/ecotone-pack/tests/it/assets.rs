//! Fields that name files, and the bundles that carry them.

use ecotone_pack::{Bundle, Source, load};

use crate::support::*;
use crate::vox::Vox;

fn tower(height: u8) -> Vec<u8> {
    let voxels: Vec<_> = (0..height).map(|z| [0, 0, z, 1]).collect();
    Vox::default().model([1, 1, height.into()], &voxels).bytes(150)
}

fn rock(volume: &str) -> Vec<u8> {
    format!("{ROCK}volume = {volume}\n").into()
}

#[test]
fn a_path_starts_at_the_file_that_wrote_it_and_a_bundle_needs_no_files() {
    let top = "pack.uses = ['base/base.toml']\nprop.heir.extends = 'rock'\n\
        prop.own = { extends = 'rock', volume = 'art/a.vox' }\n\
        prop.same = { extends = 'rock', volume = './base/../art/a.vox' }";
    let files = [
        ("top.toml", top.into()),
        ("base/base.toml", rock(r"'art\a.vox'")),
        ("base/art/a.vox", tower(2)),
        ("art/a.vox", tower(5)),
    ];
    let loaded = load_first(&files).unwrap();
    assert_eq!(loaded.files.len(), 2);
    // The folder is gone by now.
    let catalog = clean(Ok(loaded));
    let tops = ["rock", "heir", "own", "same"].map(|name| prop(&catalog, name).volume[0].max.y);
    assert_eq!(tops, [1, 1, 4, 4]);
}

#[test]
fn a_bundle_does_not_depend_on_where_the_pack_lies() {
    let files = [("pack.toml", rock("'a.vox'")), ("a.vox", tower(2))];
    let [one, other] = [(); 2].map(|()| Bundle::new(&load_first(&files).unwrap()));
    assert_eq!(one.as_bytes(), other.as_bytes());
}

#[test]
fn set_can_name_a_file_or_enter_a_written_volume() {
    let folder = folder(&[
        ("pack.toml", rock("[{ from = [0, 0, 0], to = [0, 0, 0] }]")),
        ("a.vox", tower(3)),
    ]);
    let top = |set: String| {
        let catalog = clean(load(Source::Named(folder.path().join("pack.toml")), &[set]));
        prop(&catalog, "rock").volume[0].max.y
    };
    assert_eq!(top(format!("prop.rock.volume={}", folder.path().join("a.vox").display())), 2);
    assert_eq!(top("prop.rock.volume.0.to.y=7".into()), 7);
}

#[test]
fn a_file_that_cannot_be_read_is_told_at_its_field() {
    let cases = [
        ("'wrek.vox'", &["there is no file", "wrek.vox", "did you mean `wreck.vox`"][..]),
        ("'art'", &["is a folder"]),
        ("'huge.vox'", &["huge.vox", "64 MiB"]),
        ("''", &["must be", "`.vox` file"]),
        ("3", &["must be a list of tables, or the path"]),
        (r#""art\tree.vox""#, &["write `/`"]),
    ];
    for (volume, says) in cases {
        let folder =
            folder(&[("pack.toml", rock(volume)), ("wreck.vox", tower(1)), ("art/a", vec![])]);
        std::fs::File::create(folder.path().join("huge.vox")).unwrap().set_len(65 << 20).unwrap();
        assert_only(&load_path(folder.path().join("pack.toml")).unwrap_err(), volume, says);
    }
}

#[test]
fn packs_in_memory_and_bundles_never_read_the_disk() {
    let folder = folder(&[("a.vox", tower(1))]);
    let path = format!("'{}'", folder.path().join("a.vox").display());
    let text = String::from_utf8(rock(&path)).unwrap();
    assert_error(&text, &path, &["a.vox", "in memory"]);
    let bundled = Source::Bundled { name: "save".into(), text, files: Default::default() };
    assert_only(&load(bundled, &[]).unwrap_err(), &path, &["a.vox", "in memory"]);
}

#[test]
fn a_cut_or_newer_bundle_is_refused() {
    let loaded = load_first(&[("pack.toml", rock("'a.vox'")), ("a.vox", tower(2))]).unwrap();
    let mut bytes = Bundle::new(&loaded).as_bytes().to_vec();
    assert!((0..bytes.len()).all(|length| Bundle::open("save", &bytes[..length]).is_err()));
    bytes[0] += 1;
    assert!(Bundle::open("save", &bytes).unwrap_err().to_string().contains("newer"));
}
