use ecotone_forms::Tables;

use crate::bench::{Bench, at, value};

#[test]
fn cells_are_edited_alone_or_for_all_ticked_rows() {
    let mut bench = Bench::new("meadow", Tables::grid);
    bench.enter("doe: Speed", "2");
    bench.click("Tick stag");
    bench.click("Tick hind");
    bench.enter("stag: Speed", "3");
    let speeds = ["doe", "stag", "hind", "fawn"].map(|row| bench.get(&format!("prop.{row}.speed")));
    assert_eq!(speeds, ["2.0", "3.0", "3.0", "1.5"].map(value));
    bench.enter("doe: Speed", "");
    assert_eq!(bench.get("prop.doe.speed"), value("1.4"));
    assert_eq!(bench.undo_all(), 3);
}

#[test]
fn columns_are_picked_hidden_and_sorted_by() {
    let mut bench = Bench::new("meadow", Tables::grid);
    bench.click("Hide Movement");
    bench.click("Hide Diet / Eats");
    bench.pick("Add a column", "Inventory / energy / Holds at most");
    assert!(!bench.has("doe: Movement"));
    bench.enter("oak: Inventory / energy / Holds at most", "70");
    assert_eq!(bench.get("prop.oak.inventory.energy.max"), value("70.0"));
    let tops = |bench: &Bench| {
        ["acorn", "doe", "stag", "oak"].map(|row| bench.node(&format!("Select {row}")).rect().top())
    };
    assert!(!tops(&bench).is_sorted());
    bench.click("Sort by Size");
    assert!(tops(&bench).is_sorted());
    bench.click("Sort by Size");
    assert!(tops(&bench).iter().rev().is_sorted());
}

#[test]
fn it_shows_any_table_and_leads_to_the_form() {
    let mut bench = Bench::new("breach", Tables::grid);
    bench.pick("Table", "Weapons");
    bench.enter("Filter", "rifle");
    assert!(bench.has("rifle: Damage") && !bench.has("pistol: Damage"));
    bench.enter("Filter", "");
    bench.select(at("faction.squad"));
    bench.click("garrison: Hostile to");
    assert_eq!(bench.window().selected, Some(at("faction.garrison.hostile")));
}
