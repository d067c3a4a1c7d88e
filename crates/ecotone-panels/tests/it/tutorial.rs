//! The steps of docs/tutorial.md.

use egui::{Key, Modifiers, PointerButton};

use crate::support::Designer;

#[test]
fn the_tutorial_gives_a_sea_that_lasts() {
    let mut designer = Designer::with("Empty");
    let make = |designer: &mut Designer, card: &str| {
        assert!(include_str!("../../../../docs/tutorial.md").contains(&format!("**{card}**")));
        ["New", card, "Create"].into_iter().for_each(|label| designer.click(label));
    };
    make(&mut designer, "Sea zone");
    designer.click("Sculpt tool");
    designer.drag(PointerButton::Primary, designer.top(20, 50), designer.top(34, 52));
    for card in ["Kelp", "Coral", "Shoaling fish", "Hunting fish", "Light"] {
        make(&mut designer, card);
    }
    designer.click_at(designer.top(40, 52));
    assert_eq!(
        (designer.bench().strokes(), designer.world().props_of("lamp").unwrap().count()),
        (1, 1)
    );
    make(&mut designer, "Scenario");
    ["Scenarios", "Run lasts"].into_iter().for_each(|label| designer.click(label));
    assert!(designer.sees("lasts holds"));

    designer.press(Modifiers::COMMAND, Key::S);
    let pack = ecotone::Pack::load(designer.bench().document.path()).unwrap();
    assert!(pack.warnings().is_empty());
    assert_eq!(ecotone::World::new(&pack, 1).unwrap().hash(), designer.world().hash());
}
