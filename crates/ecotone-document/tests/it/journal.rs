//! Unsaved work after a crash.

use std::path::PathBuf;

use crate::support::*;

/// The program has ended with an edit of this unsaved, and has been started again.
fn after_a_crash(mut desk: Desk, address: &str) -> (Desk, PathBuf, String) {
    let journals = desk.file("state/journals");
    desk.put(address, "7");
    desk.write_journal(&journals).unwrap();
    let unsaved = desk.text();
    desk.reopen();
    assert!(desk.text() != unsaved && desk.has_journal(&journals));
    (desk, journals, unsaved)
}

#[test]
fn the_journal_brings_back_what_was_unsaved() {
    let folder = Desk::starting(&Start::BuiltIn("aquarium".into()));
    for (desk, address) in [(Desk::styles(), "zone.pen.height"), (folder, "zone.tight.height")] {
        let (mut desk, journals, unsaved) = after_a_crash(desk, address);
        assert!(!Desk::styles().has_journal(&journals));
        desk.recover(&journals).unwrap();
        assert_eq!((desk.text(), desk.is_dirty(), desk.poll_disk()), (unsaved, true, Disk::Same));
        desk.save().unwrap();
        desk.write_journal(&journals).unwrap();
        assert_eq!(journals.read_dir().unwrap().count(), 0);
        desk.reopen();
        desk.assert_is(address, "7");
    }
}

#[test]
fn recovery_does_not_undo_a_later_change_on_disk_unasked() {
    let (mut desk, journals, unsaved) = after_a_crash(Desk::styles(), "prop.goat.size");
    let later = STYLES.replace("speed = 3.0", "speed = 4");
    desk.write("pack.toml", &later);
    desk.reopen();
    desk.recover(&journals).unwrap();
    assert_eq!(desk.text(), unsaved);
    // A second crash does not make it forget.
    desk.write_journal(&journals).unwrap();
    desk.reopen();
    desk.recover(&journals).unwrap();
    assert!(
        matches!(desk.poll_disk(), Disk::Conflict(_)) && desk.save().unwrap_err().is_conflict()
    );
    assert_eq!(desk.on_disk("pack.toml"), later);
    assert!(desk.undo() && !desk.is_dirty());
    assert_eq!((desk.poll_disk(), desk.text()), (Disk::Same, later));
}

#[test]
fn a_journal_of_what_was_then_saved_is_none() {
    let (mut desk, journals, unsaved) = after_a_crash(Desk::styles(), "prop.goat.size");
    desk.write("pack.toml", &unsaved);
    desk.reopen();
    assert!(!desk.has_journal(&journals));
}

#[test]
fn a_damaged_journal_is_told_of_and_can_be_discarded() {
    let (mut desk, journals, _) = after_a_crash(Desk::styles(), "prop.goat.size");
    let file = journals.read_dir().unwrap().next().unwrap().unwrap().path();
    let bytes = std::fs::read(&file).unwrap();
    for length in [0, 10, bytes.len() / 2, bytes.len() - 9] {
        std::fs::write(&file, &bytes[..length]).unwrap();
        assert!(desk.has_journal(&journals));
        assert!(desk.recover(&journals).unwrap_err().to_string().contains("it is damaged"));
    }
    desk.discard_journal(&journals);
    assert!(!desk.has_journal(&journals) && desk.text() == STYLES);
}
