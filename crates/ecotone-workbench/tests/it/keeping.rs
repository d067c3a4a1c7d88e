//! That no work is lost.

use std::fs;
use std::path::Path;

use ecotone_workbench::{Leaving, Question};

use crate::support::*;

#[test]
fn unsaved_work_survives_a_crash_and_a_second_one() {
    let mut it = Driver::new();
    it.put("hare", 10, 10);
    it.pass(1);
    for _ in 0..2 {
        it.restart();
        it.pass(1);
        assert_eq!((&it.question, it.text_on_disk().as_str()), (&Some(Question::Recover), FIELD));
    }
    it.recover();
    assert_eq!(positions(&it.saved_world(1), "hare").len(), 1);
    it.restart();
    assert_eq!(it.question, None);
}

#[test]
fn quitting_asks_first() {
    let mut it = Driver::new();
    it.put("hare", 10, 10);
    it.pass(1);
    it.editor.leave(Leaving::Quit);
    assert_eq!(
        (&it.question, it.editor.has_quit()),
        (&Some(Question::Leave(Leaving::Quit)), false)
    );
    it.editor.discard_and_leave(Leaving::Quit);
    assert!(it.editor.has_quit());
    it.restart();
    assert_eq!((&it.question, it.text_on_disk().as_str()), (&None, FIELD));
}

#[test]
fn a_file_that_changed_on_disk_is_not_overwritten_unasked() {
    let mut it = Driver::new();
    it.put("hare", 10, 10);
    let theirs = format!("# Somebody else's note\n{FIELD}");
    fs::write(it.file(), &theirs).unwrap();
    it.editor.save_and_leave(Leaving::Quit);
    assert!(matches!(it.question, Some(Question::Conflict(_))) && !it.editor.has_quit());
    it.put_off();
    it.pass(2);
    assert_eq!((&it.question, it.text_on_disk()), (&None, theirs));
    assert!(!it.save());
    it.save_over();
    assert!(it.text_on_disk().contains("[10, 4, 10]"));
}

#[test]
fn a_built_in_pack_opens_as_a_copy_that_is_remembered() {
    let mut it = Driver::new();
    it.editor.leave(Leaving::Open("aquarium".into()));
    it.settle();
    assert_eq!(it.world().pack().name(), "aquarium");
    let names: Vec<_> = it.editor.recent().iter().filter_map(|path| path.file_name()).collect();
    assert_eq!(names, ["aquarium", "field.toml"]);
}

#[test]
fn a_missing_pack_is_named_and_a_broken_one_opens() {
    let mut it = Driver::new();
    it.editor.leave(Leaving::Close);
    it.editor.open(Path::new("no_such_pack"));
    it.settle();
    assert!(it.editor.bench.is_none() && it.editor.notices.all()[0].text.contains("no_such_pack"));

    fs::write(it.file(), FIELD.replace("size = 0.6", "size = \"big\"")).unwrap();
    it.restart();
    assert!(it.stage.world().is_none() && it.hindrance().is_some());
    it.toggle_play();
    it.settle();
    assert!(it.play.is_none());
    it.set("prop", "hare", "size", 0.6);
    assert!(it.stage.world().is_some());
}
