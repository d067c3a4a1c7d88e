//! Growing the ground anew.

use ecotone_workbench::{Question, Regrowth, Tool};

use crate::support::*;

fn downs() -> Driver {
    let mut it = Driver::new();
    it.show_zone("downs");
    it
}

#[test]
fn a_changed_biome_regenerates_the_ground() {
    let mut it = downs();
    let before = it.stage.zone().unwrap().surface(16, 16).unwrap().height;
    it.set("biome", "hills", "height", 17);
    assert!(it.stage.zone().unwrap().surface(16, 16).unwrap().height > before + 3);
}

#[test]
fn a_new_seed_is_kept_in_the_pack() {
    let mut it = downs();
    let before = ground(it.world(), "downs");
    it.regrow(Regrowth::NewSeed);
    it.settle();
    let after = ground(it.world(), "downs");
    assert!(after != before && after == ground(&it.saved_world(4), "downs"));
}

#[test]
fn a_zone_is_cleared_and_generated() {
    let mut it = downs();
    let before = ground(it.world(), "downs");
    it.regrow(Regrowth::Clear("turf".into()));
    it.settle();
    assert_eq!(ground(it.world(), "downs").iter().filter(|it| *it != "air").count(), 2 * 32 * 32);
    it.regrow(Regrowth::Generate(vec!["hills".into()]));
    it.settle();
    assert!(ground(it.world(), "downs") == before);
}

#[test]
fn regenerating_asks_before_it_discards_sculpting() {
    let mut it = downs();
    it.choose_tool(Tool::Sculpt);
    it.click(it.top(16, 16));
    let revision = it.document.revision();
    it.regrow(Regrowth::NewSeed);
    assert_eq!(it.question, Some(Question::Regrow(Regrowth::NewSeed, 1)));
    assert_eq!(it.document.revision(), revision);
    it.regrow_now(&Regrowth::NewSeed, true);
    assert_eq!(it.strokes(), 1);
    it.regrow_now(&Regrowth::NewSeed, false);
    assert_eq!(it.strokes(), 0);
    it.undo();
    assert_eq!(it.strokes(), 1);
}

#[test]
fn what_new_ground_buries_can_be_lifted() {
    let mut it = Driver::new();
    it.put("hare", 16, 16);
    it.regrow(Regrowth::Generate(vec!["hills".into()]));
    it.settle();
    assert_eq!(it.buried(), 1);
    assert!(it.marks(None).iter().any(|mark| mark.ink() == ecotone_workbench::Ink::Refused));
    it.lift_buried();
    it.settle();
    assert_eq!((it.buried(), positions(it.world(), "hare").len()), (0, 1));
}
