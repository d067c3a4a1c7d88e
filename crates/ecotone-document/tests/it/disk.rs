//! Saving, and changes by others.

use std::fs;
use std::path::Path;

use crate::support::*;

const START: &str = "[material.a]\nspeed = 0.1\n";
const THEIRS: &str = "[material.a]\nspeed = 0.2\n";
const OURS: &str = "[material.a]\nspeed = 0.3\n";

fn in_conflict() -> Desk {
    let mut desk = Desk::new(START);
    desk.put("material.a.speed", "0.3");
    // With the same length and time, only the bytes tell.
    let time = desk.path().metadata().unwrap().modified().unwrap();
    desk.write("pack.toml", THEIRS);
    fs::File::options().write(true).open(desk.path()).unwrap().set_modified(time).unwrap();
    desk
}

#[test]
fn a_file_that_changed_on_disk_is_never_overwritten_unasked() {
    for polls in [0, 2] {
        let mut desk = in_conflict();
        for _ in 0..polls {
            assert_eq!(desk.poll_disk(), Disk::Conflict(vec![desk.file("pack.toml")]));
        }
        let refusal = desk.save().unwrap_err();
        assert!(refusal.is_conflict() && refusal.to_string().contains("pack.toml changed on disk"));
        assert_eq!((desk.on_disk("pack.toml"), desk.text()), (THEIRS.into(), OURS.into()));
        desk.save_over().unwrap();
        assert_eq!((desk.on_disk("pack.toml"), desk.poll_disk()), (OURS.into(), Disk::Same));
    }
}

#[test]
fn taking_the_disk_can_be_undone() {
    let mut desk = in_conflict();
    desk.take_disk().unwrap();
    assert_eq!(
        (desk.text(), desk.is_dirty(), desk.poll_disk()),
        (THEIRS.into(), false, Disk::Same)
    );
    assert!(desk.undo() && desk.is_dirty());
    assert_eq!(desk.text(), OURS);
}

#[test]
fn changes_that_lose_nothing_are_taken_in() {
    let first = "[pack]\nuses = '../base'\n[prop.a]\nlook.model = 'a.glb'\n";
    let mut desk =
        Desk::with_files(&[("w/a.toml", first), ("w/b.toml", START), ("base/base.toml", BASE)]);
    desk.put("prop.a.size", "1");
    let assert_taken_in = |desk: &mut Desk| {
        let revision = desk.revision();
        assert_eq!((desk.poll_disk(), desk.poll_disk()), (Disk::TakenIn, Disk::Same));
        assert!(desk.revision() > revision);
    };
    desk.write("w/b.toml", THEIRS);
    assert_taken_in(&mut desk);
    desk.assert_is("material.a.speed", "0.2");
    desk.write("base/base.toml", &BASE.replace("speed = 2", "speed = 7"));
    assert_taken_in(&mut desk);
    desk.assert_is("prop.hare.speed", "7.0");
    desk.write("w/a.glb", "a model");
    assert_taken_in(&mut desk);
    desk.write("w/c.toml", "[material.c]\n");
    assert_taken_in(&mut desk);
    fs::remove_file(desk.file("w/b.toml")).unwrap();
    assert_taken_in(&mut desk);
    assert!(desk.has_row(&at("material.c")) && !desk.has_row(&at("material.a")));

    desk.write("w/c.toml", "[material.c]\n");
    fs::create_dir(desk.file("w/ecotone-out")).unwrap();
    desk.save().unwrap();
    assert_eq!(desk.poll_disk(), Disk::Same);
    assert!(desk.on_disk("w/a.toml").contains("size = 1") && !desk.file("w/b.toml").exists());
    assert!(desk.undo() && desk.has_row(&at("material.a")));
}

#[test]
fn saving_one_file_leaves_a_change_in_another() {
    let mut desk = Desk::with_files(&[("w/a.toml", "[material.b]\n"), ("w/b.toml", START)]);
    desk.put("material.b.speed", "1");
    desk.write("w/b.toml", THEIRS);
    desk.save_over().unwrap();
    assert_eq!((desk.on_disk("w/b.toml"), desk.poll_disk()), (THEIRS.into(), Disk::TakenIn));
}

#[test]
fn a_pack_that_has_vanished_can_be_written_again() {
    let mut desk = Desk::starting(&Start::Starter);
    let text = desk.text();
    fs::remove_dir_all(desk.path()).unwrap();
    assert!(matches!(desk.poll_disk(), Disk::Conflict(_)) && desk.take_disk().is_err());
    desk.assert_loads();
    desk.save_over().unwrap();
    assert_eq!((desk.on_disk("world/pack.toml"), desk.poll_disk()), (text, Disk::Same));
}

#[test]
fn a_failed_write_leaves_every_file_whole() {
    let mut desk = Desk::with_files(&[("w/a.toml", START), ("w/b.toml", "[material.b]\n")]);
    desk.put("material.a.speed", "0.3");
    desk.put("material.b.speed", "0.3");
    let usual = desk.file("w/b.toml").metadata().unwrap().permissions();
    let mut locked = usual.clone();
    locked.set_readonly(true);
    fs::set_permissions(desk.file("w/b.toml"), locked).unwrap();
    let failure = desk.save().unwrap_err();
    assert!(!failure.is_conflict() && failure.to_string().contains("b.toml: it is read-only"));
    assert_eq!([desk.on_disk("w/a.toml"), desk.on_disk("w/b.toml")], [START, "[material.b]\n"]);
    assert!(desk.is_dirty() && desk.path().read_dir().unwrap().count() == 2);
    fs::set_permissions(desk.file("w/b.toml"), usual).unwrap();
    desk.save().unwrap();
    assert_eq!(desk.on_disk("w/a.toml"), OURS);
}

#[cfg(unix)]
#[test]
fn saving_keeps_a_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desk = Desk::new(START);
    fs::set_permissions(desk.path(), fs::Permissions::from_mode(0o640)).unwrap();
    symlink(desk.path(), desk.file("link.toml")).unwrap();
    let mut document = Document::open(&desk.file("link.toml")).unwrap();
    document.set(&at("material.a.speed"), 0.3.into()).unwrap();
    document.save().unwrap();
    assert!(desk.file("link.toml").is_symlink() && desk.on_disk("pack.toml") == OURS);
    assert_eq!(desk.path().metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn what_is_no_pack_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |path: &Path| Document::open(path).err().unwrap().to_string();
    assert!(refusal(folder.path()).contains("holds no `.toml` file"));
    assert!(refusal(&folder.path().join("meadow")).contains("there is no file"));
}
