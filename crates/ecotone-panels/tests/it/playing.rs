//! Running and understanding a world.

use ecotone_document::Address;
use egui::{Key, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable;

use crate::support::Designer;

#[test]
fn the_buttons_and_the_timeline_drive_the_world() {
    let mut designer = Designer::with("Starter");
    let authored = designer.world().hash();
    ["Play", "4×"].into_iter().for_each(|label| designer.click(label));
    designer.watch(2);
    designer.click("Pause");
    let tick = designer.world().tick();
    assert!(tick > 40);
    designer.watch(1);
    designer.click("Step");
    assert_eq!(designer.world().tick(), tick + 1);

    let timeline = designer.harness.get_by_label("Timeline").rect();
    designer.drag(PointerButton::Primary, timeline.right_center(), timeline.center());
    assert!(designer.world().tick().abs_diff(tick / 2) <= 2);
    designer.press(Modifiers::SHIFT, Key::Space);
    assert_eq!(designer.world().hash(), authored);
}

#[test]
fn a_creature_tells_what_it_does_and_can_be_made_to_do_else() {
    let mut designer = Designer::with("meadow");
    designer.click("Play");
    designer.watch(2);
    designer.click("Pause");
    let fox = designer.world().props_of("foxes").unwrap().next().unwrap();
    let (id, [x, y, z]) = (fox.id(), fox.position());
    designer.editor().bench.as_mut().unwrap().camera.close_in([x, y, z].into(), 1.0);
    designer.click_at(designer.pixel([x, y + 0.3, z]));
    assert_eq!(designer.bench().selection.props, [id]);
    let reason = ecotone::workshop::reason(designer.world(), id).unwrap();
    for text in [&reason, "Stage", "Parents", "Route", "energy", " of "] {
        assert!(designer.sees(text), "{text}");
    }
    ["Force a behaviour", "wander", "Play"].into_iter().for_each(|label| designer.click(label));
    designer.watch(2);
    assert_eq!(designer.world().prop(id).unwrap().behaviour(), Some("wander"));
}

#[test]
fn a_failed_scenario_leads_to_its_moment() {
    let mut designer = Designer::with("meadow");
    let document = &mut designer.editor().bench.as_mut().unwrap().document;
    let rate = Address::row("prop", "fox").key("inventory").key("energy").key("rate");
    document.set(&rate, (-20).into()).unwrap();
    document.set(&Address::row("scenario", "lasts").key("seeds"), 1.into()).unwrap();
    ["Scenarios", "Run lasts"].into_iter().for_each(|label| designer.click(label));
    assert!(designer.sees("lasts fails"));
    designer.click("Go to the failure of seed 1");
    assert_eq!(designer.world().props_of("foxes").unwrap().count(), 0);
    designer.watch(1);
    designer.harness.get_by_label_contains("Findings").click();
    designer.settle();
    assert!(designer.sees("died out"));
}

#[test]
fn pawns_in_a_dragged_box_go_where_the_right_button_sends_them() {
    let mut designer = Designer::with("Empty");
    ["New", "Guard", "Create"].into_iter().for_each(|label| designer.click(label));
    [22, 26].into_iter().for_each(|x| designer.click_at(designer.top(x, 24)));
    ["Select tool", "Play"].into_iter().for_each(|label| designer.click(label));
    let (middle, reach) = (designer.top(24, 24), egui::vec2(90.0, 90.0));
    designer.drag(PointerButton::Primary, middle - reach, middle + reach);
    assert_eq!(designer.bench().selection.props.len(), 2);
    let goal = designer.top(10, 36);
    designer.drag(PointerButton::Secondary, goal, goal);
    designer.watch(1);
    for &id in &designer.bench().selection.props {
        let [x, _, z] = *ecotone::workshop::route(designer.world(), id).last().unwrap();
        assert!((x - 10.5).hypot(z - 36.5) < 3.0, "{x} {z}");
    }
}
