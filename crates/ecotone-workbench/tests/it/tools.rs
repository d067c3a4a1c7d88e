//! Sculpting and placing, and what the saved pack then holds.

use ecotone::Shape;
use ecotone_workbench::{BrushKind, Ink, Mark, Tool, Vec2};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::*;

#[test]
fn every_brush_leaves_in_the_pack_the_ground_that_it_showed() {
    let mut it = Driver::new();
    it.show_zone("downs");
    it.choose_tool(Tool::Sculpt);
    for (kind, shape) in
        BrushKind::ALL.into_iter().zip([Shape::Sphere, Shape::Box, Shape::Cylinder].repeat(2))
    {
        let brush = &mut it.tools.brush;
        (brush.kind, brush.shape, brush.material) = (kind, shape, Some("stone".into()));
        (brush.radius, brush.strength) = (4.333_33, 0.987_65);
        let (before, from, to) = (ground(it.world(), "downs"), it.top(8, 12), it.top(24, 20));
        it.gesture(from, to);
        let shown = ground(it.world(), "downs");
        assert!(shown != before, "{kind:?} did nothing");
        it.settle();
        assert!(ground(it.world(), "downs") == shown, "{kind:?} jumped");
        assert!(
            ground(&it.saved_world(7), "downs") == shown,
            "{kind:?} differs under another seed"
        );
    }
    assert_eq!(it.strokes(), 6);
}

#[test]
fn a_cancelled_stroke_leaves_nothing() {
    let mut it = Driver::new();
    let (before, point) = (it.world().hash(), it.top(16, 16));
    it.choose_tool(Tool::Sculpt);
    it.press(point, false);
    assert_ne!(it.world().hash(), before);
    it.cancel_gesture();
    it.settle();
    assert_eq!((it.world().hash(), it.document.is_dirty()), (before, false));
}

#[test]
fn ground_that_is_raised_lifts_what_was_placed_on_it() {
    let mut it = Driver::new();
    it.put("hare", 16, 16);
    it.choose_tool(Tool::Sculpt);
    it.tools.brush.strength = 1.0;
    it.click(it.top(16, 16));
    assert!(positions(&it.saved_world(1), "hare")[0][1] > 4.0);
    assert_eq!((it.buried(), it.world().notices().count()), (0, 0));
}

#[test]
fn a_prop_is_placed_turned_moved_and_erased() {
    let mut it = Driver::new();
    it.put("guard", 10, 10);
    assert_eq!(positions(&it.saved_world(1), "guard"), [[10.5, 4.0, 10.5]]);

    it.choose_tool(Tool::Select);
    let (from, to) = (it.point([10.5, 4.8, 10.5]), it.top(20, 22));
    it.gesture(from, to);
    it.settle();
    it.rotate(60.0);
    it.rotate(30.0);
    let world = it.saved_world(1);
    assert_eq!(positions(&world, "guard"), [[20.5, 4.0, 22.5]]);
    assert!(world.props_of("guard").unwrap().all(|guard| guard.heading()[0] > 0.99));

    it.erase_selection();
    assert!(positions(&it.saved_world(1), "guard").is_empty());
}

#[test]
fn the_ghost_turns_red_where_a_prop_does_not_fit() {
    let mut it = Driver::new();
    let point = it.top(10, 10);
    let mut ghost = |prop: &str| {
        it.arm(prop);
        it.marks(Some(point)).iter().find(|mark| matches!(mark, Mark::Ghost(..))).map(Mark::ink)
    };
    assert_eq!([ghost("hare"), ghost("trout")], [Some(Ink::Fits), Some(Ink::Refused)]);
    it.click(point);
    assert!(!it.document.is_dirty() && it.notices.all()[0].is_error);
}

#[test]
fn in_edit_mode_nothing_lives_or_falls() {
    let mut it = Driver::new();
    it.put("hare", 5, 5);
    it.arm("crate");
    it.tools.lift = 6;
    it.click(it.top(10, 10));
    let before = it.world().hash();
    it.pass(3);
    assert_eq!(it.world().hash(), before);
    assert!(positions(it.world(), "crate")[0][1] >= 10.0);
    it.start_playing();
    it.pass(3);
    assert!(positions(it.world(), "crate")[0][1] < 5.0);
}

#[test]
fn scattering_is_one_step_and_erasing_takes_placed_and_grown_props() {
    let mut it = Driver::new();
    let ferns = positions(it.world(), "fern");
    it.choose_tool(Tool::Scatter);
    it.arm("hare");
    let (from, to) = (it.top(8, 16), it.top(24, 16));
    it.gesture(from, to);
    it.settle();
    let hares = positions(it.world(), "hare");
    assert!(hares.len() >= 12, "{hares:?}");
    assert_eq!(positions(it.world(), "fern"), ferns);

    it.choose_tool(Tool::Erase);
    it.tools.spread = 7.2;
    it.click(it.top(16, 16));
    let world = it.saved_world(5);
    for (prop, before) in [("fern", &ferns), ("hare", &hares)] {
        let mut kept = before.clone();
        kept.retain(|[x, _, z]| (x - 16.5).hypot(z - 16.5) >= 7.2);
        assert!(kept.len() < before.len());
        assert_eq!(positions(&world, prop), kept);
    }
    it.undo();
    it.undo();
    it.settle();
    assert_eq!((positions(it.world(), "fern"), positions(it.world(), "hare").len()), (ferns, 0));
}

#[test]
fn a_prop_that_has_grown_by_itself_can_be_moved() {
    let mut it = Driver::new();
    let ferns = positions(it.world(), "fern");
    let [x, y, z] = ferns[15];
    let (from, to) = (it.point([x, y + 0.3, z]), it.top(1, 1));
    it.gesture(from, to);
    let after = positions(&it.saved_world(3), "fern");
    assert_eq!(after.len(), ferns.len());
    assert!(after.contains(&[1.5, 4.0, 1.5]) && !after.contains(&ferns[15]));
}

#[test]
fn a_patrol_that_is_clicked_is_walked() {
    let mut it = Driver::new();
    it.put("guard", 16, 16);
    it.choose_tool(Tool::Patrol);
    let stops = [[4, 4], [28, 4], [28, 28]];
    stops.iter().for_each(|&[x, z]| it.click(it.top(x, z)));
    let mut world = it.saved_world(1);
    let mut left = stops.to_vec();
    for _ in 0..2400 {
        world.step().unwrap();
        let [x, _, z] = positions(&world, "guard")[0];
        left.retain(|stop| (x - stop[0] as f32).hypot(z - stop[1] as f32) > 2.0);
    }
    assert!(left.is_empty(), "{left:?}");
}

#[test]
fn a_portal_joins_an_anchor_to_a_place_in_another_zone() {
    let mut it = Driver::new();
    it.choose_tool(Tool::Anchor);
    it.click(it.top(6, 6));
    it.choose_tool(Tool::Portal);
    it.click(it.point([6.5, 4.5, 6.5]));
    it.show_zone("downs");
    it.click(it.top(16, 16));
    let world = it.saved_world(9);
    let ends = world.portals().next().unwrap().ends().map(|end| (end.zone, end.name));
    assert_eq!(ends, [("field", "anchor_1"), ("downs", "gate_1")]);
    assert!(world.pack().check_anchors(9).is_empty());

    it.choose_tool(Tool::Select);
    let at = it.stage.zone().unwrap().anchors().next().unwrap().at.map(|along| along as f32 + 0.5);
    it.click(it.point(at));
    it.erase_selection();
    assert_eq!(it.saved_world(9).portals().count(), 0, "it goes with its anchor");
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(10), failure_persistence: None, ..Config::default() })]

    #[test]
    fn undoing_any_edits_restores_the_start(
        edits in prop::collection::vec((0..11usize, prop::array::uniform4(0.2..0.8f32), any::<bool>()), 4..20),
    ) {
        use Tool::*;
        let mut it = Driver::new();
        let start = it.world().hash();
        for (what, [a, b, c, d], waits) in edits {
            match [Select, Sculpt, Place, Scatter, Erase, Anchor, Patrol, Portal].get(what) {
                Some(&tool) => {
                    it.arm(["hare", "pillar", "fern", "guard"][(a * 100.0) as usize % 4]);
                    it.choose_tool(tool);
                    it.tools.brush.kind = BrushKind::ALL[(b * 100.0) as usize % 6];
                    it.gesture(Vec2::new(a, b), Vec2::new(c, d));
                }
                None if what == 8 => it.set("prop", "hare", "speed", f64::from(a)),
                None if what == 9 => it.rotate(90.0),
                None => it.undo(),
            }
            if waits {
                it.settle();
            }
        }
        it.settle();
        let (steps, end) = (std::iter::from_fn(|| it.document.undo().then_some(())).count(), it.world().hash());
        it.settle();
        prop_assert_eq!(it.world().hash(), start);
        prop_assert!(it.save());
        prop_assert_eq!(it.text_on_disk(), FIELD);
        (0..steps).for_each(|_| it.redo());
        it.settle();
        prop_assert_eq!(it.saved_world(1).hash(), end);
    }
}
