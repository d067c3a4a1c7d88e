//! Steps of undo.

use ecotone_document::Error;

use crate::support::*;

#[test]
fn a_drag_is_one_step_and_joins_nothing_before_it() {
    let mut desk = Desk::styles();
    desk.put("prop.goat.size", "2");
    // Its first frame changes nothing.
    desk.put("prop.hare.speed", "3");
    for speed in ["4", "5", "6"] {
        desk.amend();
        desk.put("prop.hare.speed", speed);
    }
    assert!(desk.undo());
    desk.assert_is("prop.hare.speed", "3.0");
    desk.assert_is("prop.goat.size", "2.0");
    assert_eq!(desk.undo_label(), Some("Set prop.goat.size"));
    assert_eq!(desk.redo_label(), Some("Set prop.hare.speed"));
    assert!(desk.redo() && !desk.redo());
    desk.assert_is("prop.hare.speed", "6.0");
}

#[test]
fn edits_together_are_all_or_nothing() {
    let mut desk = Desk::styles();
    let both = |document: &mut Document| {
        document.create_row(&at("prop.yak"), table("extends = 'goat'"))?;
        document.set(&at("pack.uses"), value("['base', 'reef']"))?;
        Ok(document.get(&at("prop.yak.size")).value)
    };
    let failed =
        desk.together("Both", |document| both(document).and(Err::<(), _>(Error::new("no"))));
    assert_eq!(failed.unwrap_err().to_string(), "no");
    assert_eq!(
        (&*desk.text(), desk.revision(), desk.has_row(&at("zone.reef"))),
        (STYLES, 0, false)
    );
    assert_eq!(desk.together("Both", both), Ok(Some(1.0.into())));
    assert_eq!(desk.undo_label(), Some("Both"));
    assert!(desk.has_row(&at("zone.reef")) && desk.undo() && !desk.undo());
    assert_eq!(desk.text(), STYLES);
}

#[test]
fn undo_goes_back_past_a_save_and_an_edit_ends_redo() {
    let mut desk = Desk::styles();
    desk.put("prop.goat.size", "2");
    desk.save().unwrap();
    let saved = desk.revision();
    assert!(!desk.is_dirty() && desk.undo() && desk.is_dirty() && desk.revision() > saved);
    desk.put("prop.goat.size", "3");
    assert!(!desk.redo());
}
