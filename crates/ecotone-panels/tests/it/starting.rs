//! The start page.

use ecotone::Pack;
use egui::{Key, Modifiers};

use crate::support::Designer;

#[test]
fn each_start_gives_a_world_without_problems() {
    for start in ["Empty", "Starter"].into_iter().chain(Pack::built_in()) {
        let designer = Designer::with(start);
        assert_eq!(designer.bench().checked.faults.len(), 0, "{start}");
        assert!(designer.bench().stage.zone().is_some(), "{start}");
    }
}

#[test]
fn a_named_pack_is_listed_as_recent_and_never_made_over() {
    let mut designer = Designer::at_the_start();
    designer.type_into("Name", "lagoon");
    designer.click("Start from Empty");
    assert!(Pack::load(designer.folder.path().join("packs/lagoon")).is_ok());
    designer.press(Modifiers::COMMAND, Key::N);
    designer.click("Start from meadow");
    assert!(designer.editor().bench.is_none() && designer.editor().notices.all()[0].is_error);
    designer.click("Open lagoon");
    assert_eq!(designer.world().props().count(), 0);
}
