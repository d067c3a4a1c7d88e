//! Cameras, the cut and the overlays.

use ecotone_document::Address;
use ecotone_workbench::{Ink, Overlay, Rig, Tool, Vec2, Vec3};

use crate::support::*;

#[test]
fn each_camera_places_a_prop_under_the_pointer() {
    let mut it = Driver::new();
    for (rig, x) in [(Rig::Orbit, 10), (Rig::Isometric, 14), (Rig::Fly, 18)] {
        it.camera.rig = rig;
        it.camera.turn(Vec2::new(0.2, 0.05));
        it.camera.pan(Vec2::new(0.05, 0.02));
        it.camera.travel(Vec3::splat(0.05));
        let point = it.top(x, 12);
        it.zoom(point, 1.3);
        assert!(it.top(x, 12).distance(point) < 1e-3);
        it.put("hare", x, 12);
        assert!(positions(it.world(), "hare").contains(&[x as f32 + 0.5, 4.0, 12.5]), "{rig:?}");
    }
}

#[test]
fn an_orbit_turns_round_its_target_and_a_flight_round_its_eye() {
    let mut it = Driver::new();
    let target = it.camera.target();
    it.camera.turn(Vec2::splat(0.1));
    assert_eq!(it.camera.target(), target);
    it.camera.rig = Rig::Fly;
    let eye = it.camera.eye();
    it.camera.turn(Vec2::splat(0.1));
    assert!(it.camera.eye().distance(eye) < 1e-3 && it.camera.target().distance(target) > 1.0);
}

#[test]
fn tools_work_on_the_face_of_the_cut() {
    let mut it = Driver::new();
    it.view.cut = Some(2);
    it.choose_tool(Tool::Sculpt);
    let brush = &mut it.tools.brush;
    (brush.kind, brush.radius, brush.strength) = (ecotone_workbench::BrushKind::Remove, 1.0, 1.0);
    it.click(it.point([16.5, 2.0, 16.5]));
    let zone = it.stage.zone().unwrap();
    assert_eq!([1, 3].map(|y| zone.material([16, y, 16]).unwrap()), ["air", "turf"]);
}

#[test]
fn each_overlay_shows_its_marks_only_while_it_is_on() {
    let mut it = Driver::new();
    [("pillar", 14, 14), ("guard", 18, 18), ("hare", 12, 18)]
        .into_iter()
        .for_each(|(prop, x, z)| it.put(prop, x, z));
    it.choose_tool(Tool::Anchor);
    it.click(it.top(20, 12));
    it.choose_tool(Tool::Select);
    it.start_playing();
    it.selection.props = vec![it.the("guard")];
    let point = it.top(2, 2);
    it.order(point, false);
    it.pass(1);
    it.selection.clear_world();
    it.selection.row = Some(Address::row("prop", "fern"));
    let all = [
        (Overlay::Chunks, Ink::Grid),
        (Overlay::Links, Ink::Link),
        (Overlay::Routes, Ink::Route),
        (Overlay::Senses, Ink::Sight),
        (Overlay::Senses, Ink::Hearing),
        (Overlay::Cover, Ink::LowCover),
        (Overlay::Habitats, Ink::Habitat),
        (Overlay::Spheres, Ink::Body),
        (Overlay::Anchors, Ink::Anchor),
    ];
    for (overlay, ink) in all {
        it.view.overlays = [overlay].into();
        assert!(it.marks(None).iter().any(|mark| mark.ink() == ink), "{overlay:?}");
        it.view.overlays.clear();
        assert_eq!(it.marks(None), []);
    }
}
