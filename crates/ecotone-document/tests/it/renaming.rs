//! References follow a new name.

use crate::support::*;

/// Anchors too. After each, the pack has to load as it did.
pub fn assert_each_row_can_be_renamed(desk: &mut Desk) {
    let faults = desk.draft().check().faults.len();
    let mut subjects = Vec::new();
    for row in desk.own_rows() {
        let anchors = desk.get(&row.key("anchors")).value;
        let anchors = anchors.iter().filter_map(Value::as_table).flat_map(Table::keys);
        let anchors = anchors.map(|name| row.key("anchors").key(name));
        subjects
            .extend(anchors.filter(|it| desk.get(it).origin == Origin::Own).chain([row.clone()]));
    }
    for subject in subjects {
        let uses = desk.uses_of(&subject).len();
        let name =
            format!("né {}", subject.steps.last().and_then(Step::as_key).unwrap_or(&subject.row));
        let renamed =
            subject.parent().map_or(Address::row(&subject.table, &name), |it| it.key(&name));
        desk.rename(&subject, &name).unwrap();
        assert_eq!(desk.uses_of(&renamed).len(), uses, "{subject}");
        // Without it, a missed reference cannot be found by the former name.
        assert_eq!(desk.count(&renamed.key("was")), 1, "{subject}");
        desk.remove(&renamed.key("was")).unwrap();
        let checked = desk.draft().check();
        assert!(
            checked.pack.is_some() && checked.faults.len() == faults,
            "{subject}: {:#?}",
            checked.faults
        );
    }
}

#[test]
fn each_row_of_the_built_in_packs_can_be_renamed() {
    Desk::built_in().for_each(|mut desk| assert_each_row_can_be_renamed(&mut desk));
}

#[test]
fn each_row_can_be_renamed_however_it_is_written() {
    assert_each_row_can_be_renamed(&mut Desk::styles());
}

#[test]
fn uses_are_found_wherever_they_hide() {
    let desk = Desk::styles();
    for (subject, expected) in [
        (
            "prop.goat",
            "biome.hills.habitats.1.prop.goat prop.goat.growth.into.goat prop.ram.extends \
             scenario.visit.commands.5.all scenario.visit.set.0 scenario.visit.set.1 \
             zone.pen.place.0.prop",
        ),
        (
            "resource.water",
            "prop.goat.inventory.water prop.ram.unset.0 scenario.visit.commands.5.resource \
             scenario.visit.set.0",
        ),
        (
            "material.clay",
            "biome.hills.habitats.0.on.0 biome.hills.layers.0 scenario.visit.commands.1.material \
             zone.pen.legend.\"#\".1",
        ),
        ("weapon.horn", "prop.goat.equipment.0 scenario.visit.commands.3.item"),
        (
            "behaviour.bask",
            "brain.rounds.behaviours.0 scenario.visit.commands.6.behaviour \
             scenario.visit.expect.1.runs.0",
        ),
        (
            "zone.pen",
            "brain.rounds.patrol.1 portal.door.between.0 scenario.visit.commands.1.zone \
             scenario.visit.commands.7.zones.0 scenario.visit.zone",
        ),
        (
            "zone.pen.anchors.trough",
            "brain.rounds.patrol.1 scenario.visit.commands.2.move \
             scenario.visit.expect.1.arrives.anchor",
        ),
        ("growth.slow", "prop.hare.growth"),
        ("resource.salt", ""),
    ] {
        let uses: Vec<_> = desk.uses_of(&at(subject)).iter().map(Address::to_string).collect();
        assert_eq!(uses.join(" "), expected);
    }
}

#[test]
fn a_placement_in_each_of_many_lines_follows_at_once() {
    let mut desk = Desk::styles();
    let many =
        |prop: &str| Value::Array(vec![value(&format!("{{ prop = '{prop}', count = 1 }}")); 2000]);
    desk.set(&at("zone.down.place"), many("wall")).unwrap();
    desk.rename(&at("prop.wall"), "fence").unwrap();
    assert_eq!(desk.value("zone.down.place"), Some(many("fence")));
    desk.delete(&at("prop.fence")).unwrap();
    desk.assert_is("zone.down.place", "[]");
}

#[test]
fn renaming_back_restores_the_text() {
    let mut desk = Desk::starting(&Start::BuiltIn("aquarium".into()));
    let before = desk.text();
    desk.rename(&at("prop.eel"), "moray").unwrap();
    desk.assert_is("prop.moray.was", "['eel']");
    desk.assert_says("set = [\"\"\"zone.corners.place=[\n  { prop = \"moray\", count = 5 }");
    desk.rename(&at("prop.moray"), "eel").unwrap();
    desk.assert_is("prop.eel.was", "['moray']");
    desk.reset(&at("prop.eel.was")).unwrap();
    assert_eq!(desk.text(), before);
}

#[test]
fn a_name_that_would_be_ambiguous_is_qualified_on_both_sides() {
    let mut desk = Desk::styles();
    desk.rename(&at("prop.wall"), "grazers").unwrap();
    desk.assert_is("prop.ram.fears.2", "'prop.grazers'");
    desk.assert_is("scenario.visit.expect.0.prop", "['category.grazers']");
    desk.assert_loads();
}

#[test]
fn two_entries_are_not_given_one_key() {
    let mut desk = Desk::styles();
    desk.put("prop.goat.inventory.milk.max", "1");
    let refusal = desk.rename(&at("resource.water"), "milk").unwrap_err().to_string();
    assert!(refusal.starts_with("prop.goat.inventory.milk: this already has the new name"));
}

#[test]
fn only_one_row_has_had_a_name() {
    let mut desk = Desk::new("[material.a]\n[material.b]\n");
    desk.rename(&at("material.a"), "c").unwrap();
    desk.rename(&at("material.b"), "a").unwrap();
    desk.rename(&at("material.a"), "d").unwrap();
    assert_eq!(desk.text(), "[material.c]\n[material.d]\nwas = [\"b\", \"a\"]\n");
}

#[test]
fn an_anchor_of_the_same_name_elsewhere_keeps_its_patrols() {
    let mut desk = Desk::styles();
    desk.put("zone.down.anchors.gate", "[2, 5, 2]");
    desk.rename(&at("zone.pen.anchors.gate"), "hatch").unwrap();
    desk.assert_is("brain.rounds.patrol.0", "'gate'");
    desk.assert_is("portal.door.between.0", "'pen.hatch'");
    desk.assert_says("anchors.hatch = { at = [0, 1, 0], was = [\"gate\"] }");
    let refusal = desk.rename(&at("zone.pen.anchors.hatch"), "trough").unwrap_err();
    assert!(refusal.to_string().contains("already has an anchor"));
}

#[test]
fn what_belongs_to_another_pack_is_neither_renamed_nor_deleted() {
    let mut desk = Desk::styles();
    for (subject, cause) in [
        ("prop.hare", "it belongs to the pack `base`"),
        ("zone.field.anchors.well", "it belongs to the pack `base`"),
        ("material.water", "it belongs to Ecotone"),
        ("prop.goat.size", "only a row or an anchor"),
        ("zone.pen.anchors.none", "no anchor `none`"),
    ] {
        for result in [desk.rename(&at(subject), "other"), desk.delete(&at(subject))] {
            assert!(result.unwrap_err().to_string().contains(cause), "{subject}");
        }
    }
    assert_eq!(desk.text(), STYLES);
}
