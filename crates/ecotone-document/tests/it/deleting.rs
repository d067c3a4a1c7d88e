//! What goes with a row.

use crate::support::*;

#[test]
fn deleting_a_row_leaves_no_dangling_name() {
    let mut left = Vec::new();
    for mut desk in Desk::built_in().chain([Desk::styles()]) {
        // Some rows cannot do without their ground.
        let is_ground = |row: &&Address| ["zone", "material", "biome"].contains(&&*row.table);
        for row in desk.own_rows().iter().filter(|row| !is_ground(row)) {
            desk.delete(row).unwrap();
            assert!(!desk.has_row(row));
            left.extend(desk.errors().into_iter().map(|error| format!("{row}: {error}")));
            assert!(desk.undo());
        }
    }
    // A scenario about one placed prop is left to say that it has lost it.
    left.retain(|error| !error.contains("no prop in the scenario's zone with the name"));
    assert!(left.is_empty(), "{left:#?}");
}

#[test]
fn a_prop_leaves_its_lists_placements_and_commands() {
    let mut desk = Desk::styles();
    desk.delete(&at("prop.wall")).unwrap();
    desk.assert_is("prop.ram.fears", "['hare', 'leveret']");
    desk.assert_is("biome.hills.habitats.0.prop", "{ grass = 1.0 }");
    desk.assert_is("scenario.visit.commands.0.do", "'fill'");
    desk.assert_is("scenario.visit.set", "['prop.goat.inventory.water.max=6']");
    desk.delete(&at("prop.ram")).unwrap();
    assert_eq!(desk.count(&at("zone.pen.place")), 1);
    desk.assert_is("prop.goat.growth.into", "{ goat = 1.0 }");
    desk.assert_loads();
}

#[test]
fn heirs_keep_their_values() {
    let mut desk = Desk::styles();
    let mut before = desk.value("prop.ram").unwrap();
    before.as_table_mut().unwrap().remove("extends");
    desk.delete(&at("prop.goat")).unwrap();
    assert_eq!(desk.value("prop.ram"), Some(before));
    assert_eq!(desk.group_name(&at("prop.ram.brain")).as_deref(), Some("rounds"));
}

#[test]
fn an_anchor_leaves_its_patrols_and_takes_its_portals() {
    let mut desk = Desk::styles();
    desk.delete(&at("zone.pen.anchors.gate")).unwrap();
    desk.assert_is("brain.rounds.patrol", "['pen.trough']");
    assert_eq!(desk.rows("portal"), []);
    desk.assert_loads();
    assert!(desk.undo());
    assert_eq!(desk.text(), STYLES);
}

#[test]
fn what_a_row_cannot_do_without_stays_as_a_fault() {
    let mut desk = Desk::starting(&Start::Starter);
    desk.delete(&at("material.soil")).unwrap();
    assert_eq!(desk.errors(), ["Some(biome.hills.layers.0): unknown material `soil`"]);
}
