use ecotone_document::Address;
use ecotone_forms::Request;
use egui::Key;

use crate::bench::{Bench, at, faults, list_and_form, value};

#[test]
fn rows_are_under_their_tables_and_categories() {
    let mut bench = Bench::new("meadow", list_and_form);
    let top = |bench: &Bench, label| bench.node(label).rect().top();
    let order = ["Props", "Category Deer", "Prop fawn", "Category Foxes", "Prop vixen"];
    assert!(order.map(|label| top(&bench, label)).is_sorted());
    bench.click("Category Deer");
    assert!(!bench.has("Prop fawn") && bench.has("Prop vixen"));
    bench.click("Props");
    bench.click("Materials");
    bench.click("Material turf");
    assert_eq!(bench.window().selected, Some(at("material.turf")));
    // What is selected elsewhere is unfolded.
    bench.select(at("prop.fawn"));
    assert!(bench.has("Prop fawn"));
    bench.click("Pack settings");
    assert_eq!(bench.window().selected, Some(Address::header()));
}

#[test]
fn the_search_finds_names_and_categories() {
    let mut bench = Bench::new("meadow", list_and_form);
    bench.fill("Search", "FOX");
    bench.settle();
    assert!(["Prop dog_fox", "Prop vixen", "Shared diet fox"].iter().all(|it| bench.has(it)));
    assert!(!bench.has("Prop doe"));
    bench.enter("Search", "clover seed");
    assert_eq!(bench.window().selected, Some(at("prop.clover_seed")));
    bench.enter("Search", "unicorn");
    assert!(bench.says("Nothing has that name"));
}

#[test]
fn a_row_is_duplicated_and_placed() {
    let mut bench = Bench::new("starter", list_and_form);
    bench.node("Prop grass").click_secondary();
    bench.settle();
    bench.click("Make a copy");
    let copy = bench.window().selected.clone().unwrap();
    assert_ne!(copy.row, "grass");
    assert_eq!(bench.document().get(&copy.key("size")).value, value("0.3"));
    bench.click("Place this prop");
    assert_eq!(bench.window().requests, [Request::Place(copy.row)]);
}

#[test]
fn references_follow_a_new_name() {
    let mut bench = Bench::new("starter", list_and_form);
    bench.click("Prop grass");
    bench.click("Rename");
    bench.type_text("kit");
    bench.press(Key::Enter);
    assert!(bench.says("is taken") && !bench.document().is_dirty());
    bench.enter("New name", "rye grass");
    assert_eq!(bench.window().selected, Some(at("prop.rye grass")));
    assert_eq!(bench.get("prop.rabbit.diet.eats"), value("['rye grass']"));
    assert_eq!(bench.get("prop.rye grass.was"), value("['grass']"));
    assert!(!bench.has("New name") && faults(bench.document()).is_empty());
}

#[test]
fn deleting_shows_what_uses_the_row() {
    let mut bench = Bench::new("meadow", list_and_form);
    bench.click("Prop bramble");
    bench.click("Delete");
    assert!(bench.has("Biome pasture: Habitats") && bench.has("Prop hare: Shelter / Near"));
    bench.click("Cancel");
    assert!(!bench.document().is_dirty());
    bench.click("Delete");
    bench.click("Prop badger: Diet / Eats");
    assert_eq!(bench.window().selected, Some(at("prop.badger")));
    bench.click("Prop bramble");
    bench.click("Delete");
    bench.click("Delete it");
    assert!(!bench.has("Prop bramble") && bench.window().selected.is_none());
    assert_eq!(bench.get("prop.badger.diet.eats"), value("['carcass']"));
    assert_eq!(bench.undo_all(), 1);
}
