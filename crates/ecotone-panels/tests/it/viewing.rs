//! Cameras and toggles.

use ecotone_workbench::{Overlay, Rig};
use egui::{Key, PointerButton, vec2};

use crate::support::Designer;

#[test]
fn the_mouse_and_the_keys_move_the_camera() {
    let mut designer = Designer::with("Empty");
    ["Camera", "Fly"].into_iter().for_each(|label| designer.click(label));
    let before = designer.bench().camera.clone();
    assert_eq!(before.rig, Rig::Fly);
    designer.harness.key_down(Key::W);
    designer.harness.run_steps(5);
    designer.harness.key_up(Key::W);
    let way = designer.bench().camera.eye() - before.eye();
    assert!(way.length() > 1.0 && way.normalize().dot(before.forward()) > 0.99);

    let middle = designer.pixel(designer.bench().camera.target());
    designer.drag(PointerButton::Secondary, middle, middle + vec2(120.0, 0.0));
    let right = before.forward().cross([0.0, 1.0, 0.0].into());
    assert!(designer.bench().camera.forward().dot(right) > 0.05);
}

#[test]
fn zones_the_cut_and_overlays_are_switched() {
    let mut designer = Designer::with("coast");
    ["Zone", "reef", "Cut", "Show", "Lighting", "Chunk grid"]
        .into_iter()
        .for_each(|label| designer.click(label));
    let bench = designer.bench();
    assert_eq!((bench.stage.zone_name(), bench.view.is_lit), ("reef", false));
    assert!(bench.view.cut.is_some() && bench.view.overlays.contains(&Overlay::Chunks));
}

#[test]
fn a_new_zone_is_shown() {
    let mut designer = Designer::with("Empty");
    ["New", "Sea zone", "Create"].into_iter().for_each(|label| designer.click(label));
    assert!(designer.bench().stage.zone().unwrap().sea_level().is_some());
}

#[test]
fn a_window_of_any_size_leaves_the_camera_sound() {
    let mut designer = Designer::with("Starter");
    ["Play", "Place tool"].into_iter().for_each(|label| designer.click(label));
    designer.watch(2);
    for size in [vec2(640.0, 400.0), vec2(300.0, 120.0), vec2(20.0, 20.0), vec2(1440.0, 900.0)] {
        designer.harness.set_size(size);
        designer.harness.hover_at((0.4 * size).to_pos2());
        designer.settle();
        assert!(designer.bench().camera.eye().is_finite() && designer.bench().camera.aspect > 0.0);
    }
}
