//! The running world.

use std::fs;

use ecotone_workbench::{FULL_SPEED, Tool, Vec2};

use crate::support::*;

fn playing() -> Driver {
    let mut it = Driver::new();
    it.put("hare", 10, 10);
    it.choose_tool(Tool::Select);
    it.start_playing();
    it
}

fn speed_of_hares(it: &Driver) -> f32 {
    it.world().pack().kinds_of("hare").unwrap().next().unwrap().speed()
}

#[test]
fn it_runs_as_the_program_does_and_stops_at_the_authored_state() {
    let mut it = playing();
    let mut plain = it.saved_world(1);
    let authored = plain.hash();
    it.pass(2);
    it.toggle_play();
    it.pass(1);
    it.step();
    (0..41).for_each(|_| plain.step().unwrap());
    assert_eq!(it.world().hash(), plain.hash());

    it.put("pillar", 20, 20);
    assert_eq!(positions(it.world(), "pillar").len(), 1);
    it.stop();
    it.settle();
    assert_eq!((it.world().hash(), it.document.is_dirty()), (authored, false));
}

#[test]
fn full_speed_needs_no_time_to_pass() {
    let mut it = playing();
    it.play.as_mut().unwrap().speed = FULL_SPEED;
    (0..3).for_each(|_| it.editor.update(0.001));
    assert!(it.world().tick() >= 3);
}

#[test]
fn the_timeline_goes_back_and_on() {
    let mut it = playing();
    it.pass(12);
    let middle = it.world().hash();
    it.pass(5);
    let end = it.world().hash();
    it.seek(240);
    it.settle();
    assert_eq!(it.world().hash(), middle);
    let play = it.play.as_ref().unwrap();
    assert_eq!(
        (play.furthest(), play.chronicle.populations()["hare"].last()),
        (340, Some(&(240, 1)))
    );
    it.seek(340);
    it.settle();
    assert_eq!(it.world().hash(), end);
}

#[test]
fn table_edits_reach_the_running_world_and_outlast_a_rewind() {
    let mut it = playing();
    it.pass(2);
    it.set("prop", "hare", "speed", 5);
    assert_eq!((speed_of_hares(&it), it.world().tick()), (5.0, 40));
    it.set("prop", "hare", "speed", -1);
    it.pass(1);
    assert!(it.hindrance().is_some());
    assert_eq!((speed_of_hares(&it), it.world().tick()), (5.0, 60));
    it.seek(10);
    it.settle();
    assert_eq!((speed_of_hares(&it), it.world().tick()), (5.0, 10));
}

#[test]
fn so_do_those_of_a_text_editor() {
    let mut it = playing();
    assert!(it.save());
    fs::write(it.file(), it.text_on_disk().replacen("speed = 3", "speed = 4.25", 1)).unwrap();
    it.pass(1);
    assert_eq!(speed_of_hares(&it), 4.25);
    assert!(it.world().tick() > 0);
}

#[test]
fn selected_pawns_take_orders() {
    let mut it = Driver::new();
    [("guard", 10, 10), ("guard", 12, 10), ("hare", 11, 12), ("dummy", 26, 26)]
        .into_iter()
        .for_each(|(prop, x, z)| it.put(prop, x, z));
    it.choose_tool(Tool::Select);
    it.start_playing();
    let middle = it.point([11.5, 4.0, 11.0]);
    it.gesture(middle - Vec2::splat(0.12), middle + Vec2::splat(0.12));
    assert_eq!(it.selection.props.len(), 2, "the guards, without the hare");

    let point = it.top(4, 24);
    it.order(point, false);
    let mut nearest = [f32::MAX; 2];
    for _ in 0..12 {
        it.pass(1);
        for (least, &id) in nearest.iter_mut().zip(&it.selection.props) {
            let [x, _, z] = it.world().prop(id).unwrap().position();
            *least = least.min((x - 4.5).hypot(z - 24.5));
        }
    }
    assert!(nearest.iter().all(|&metres| metres < 3.0), "{nearest:?}");

    let dummy = it.the("dummy");
    let [x, y, z] = it.world().prop(dummy).unwrap().position();
    let point = it.point([x, y + 0.8, z]);
    it.order(point, false);
    it.pass(10);
    assert!(it.world().prop(dummy).is_none_or(|it| it.health() < Some(1000.0)));
}

#[test]
fn a_behaviour_is_forced_and_the_camera_follows() {
    let mut it = playing();
    let hare = it.the("hare");
    it.force(hare, "wander");
    it.follow(hare);
    for _ in 0..10 {
        it.pass(1);
        assert_eq!(it.world().prop(hare).unwrap().behaviour(), Some("wander"));
    }
    assert!(it.camera.target().distance(it.world().prop(hare).unwrap().position().into()) < 1.5);
    assert_eq!(it.world().meals().count(), 0);
    it.set_free(hare);
    it.pass(20);
    assert_eq!(it.world().meals().count(), 1);
}

#[test]
fn findings_tell_of_an_extinction() {
    let mut it = playing();
    let inventory = ecotone_document::Address::row("prop", "hare").key("inventory");
    it.document.set(&inventory.key("energy").key("rate"), (-20).into()).unwrap();
    it.settle();
    it.pass(5);
    let findings = &it.play.as_ref().unwrap().findings;
    assert!(
        findings.iter().any(|it| it.is_trouble() && it.to_string().contains("hare")),
        "{findings:?}"
    );
}

#[test]
fn a_scenario_is_run_and_its_failure_visited() {
    let mut it = Driver::new();
    it.try_scenario("crowded");
    it.settle();
    let trial = it.trial.as_ref().unwrap();
    assert_eq!(
        trial.outcomes().iter().map(|it| it.lasted).collect::<Vec<_>>(),
        [61, 61],
        "{:?}",
        it.notices
    );
    it.jump_to_outcome(2);
    it.settle();
    assert_eq!(
        (it.world().seed(), it.world().tick(), positions(it.world(), "hare").len()),
        (2, 61, 1)
    );
    assert!(it.play.as_ref().unwrap().is_paused);
    it.seek(50);
    it.settle();
    assert!(positions(it.world(), "hare").is_empty());
}

#[test]
fn a_running_world_is_saved_loaded_and_exported() {
    let mut it = playing();
    let [save, model] = ["run.save", "field.glb"].map(|name| it.folder.path().join(name));
    it.pass(3);
    let hash = it.world().hash();
    it.save_world(&save);
    it.settle();
    it.export(&model);
    it.settle();
    assert!(fs::read(&model).unwrap().starts_with(b"glTF"));

    it.load_world(&model);
    it.settle();
    assert!(it.notices.all().last().unwrap().is_error);
    assert_eq!(it.world().hash(), hash, "a file that is no save leaves the run as it was");
    it.stop();
    it.load_world(&save);
    it.settle();
    assert_eq!(it.world().hash(), hash);
}
