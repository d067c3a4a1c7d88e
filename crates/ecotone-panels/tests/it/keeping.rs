//! Saving and quitting.

use ecotone::{Pack, World};
use egui::{Key, Modifiers};

use crate::support::Designer;

fn with_an_anchor() -> Designer {
    let mut designer = Designer::with("Empty");
    designer.click("Anchor tool");
    designer.click_at(designer.top(12, 12));
    designer
}

#[test]
fn quitting_asks_and_can_save() {
    let mut designer = with_an_anchor();
    let pack = designer.bench().document.path().to_owned();
    designer.press(Modifiers::COMMAND, Key::Q);
    designer.click("Cancel");
    assert!(!designer.editor().has_quit());
    designer.press(Modifiers::COMMAND, Key::Q);
    designer.click("Save");
    assert!(designer.editor().has_quit());
    assert_eq!(
        World::new(&Pack::load(pack).unwrap(), 1).unwrap().default_zone().anchors().count(),
        1
    );
}

#[test]
fn the_zone_is_exported_through_the_file_dialog() {
    let mut designer = with_an_anchor();
    ["File", "Export the zone to glTF…"].into_iter().for_each(|label| designer.click(label));
    designer.press(Modifiers::NONE, Key::Enter);
    let name = format!("packs/{}.glb", designer.bench().stage.zone_name());
    assert!(std::fs::read(designer.folder.path().join(name)).unwrap().starts_with(b"glTF"));
}
