//! Setting, resetting and removing, wherever a value comes from.

use crate::support::*;

#[test]
fn values_are_written_short_and_without_noise() {
    let mut desk = Desk::new("[prop.a]\n[zone.z]\n");
    for (address, given, line) in [
        ("prop.a.size", Value::from(0.3_f32), "size = 0.3"),
        ("prop.a.speed", Value::from(0.1 + 0.2), "speed = 0.3"),
        ("prop.a.sight", Value::from(12.0), "sight = 12"),
        (
            "prop.a.growth.after",
            value("{ min = '1m', max = '2m' }"),
            "growth.after = [\"1m\", \"2m\"]",
        ),
        ("prop.a.growth.into", value("{ b = 1.0 }"), "growth.into = \"b\""),
        ("prop.a.reproduction.litter", value("[2.0, 2.0]"), "reproduction.litter = 2"),
        (
            "prop.a.reproduction.offspring",
            value("{ b = 1, a = 1 }"),
            "reproduction.offspring = [\"b\", \"a\"]",
        ),
        ("prop.a.diet.eats", value("'b'"), "diet = [\"b\"]"),
        ("prop.a.look", value("{ plan = 'fish' }"), "look = \"fish\""),
        ("prop.a.game.weight", value("2.0"), "game.weight = 2.0"),
        ("zone.z.anchors.gate", value("{ at = [1, 2, 3] }"), "anchors.gate = [1, 2, 3]"),
        ("zone.z.map", Value::from("..\n##\n"), "map = \"\"\"\n..\n##\n\"\"\""),
    ] {
        desk.set(&at(address), given).unwrap();
        desk.assert_says(&format!("\n{line}\n"));
    }
}

#[test]
fn a_short_form_grows_for_another_field_and_shrinks_again() {
    let mut desk = Desk::styles();
    desk.put("zone.pen.anchors.gate.facing", "45");
    desk.assert_says("anchors.gate = { at = [0, 1, 0], facing = 45 }");
    desk.put("zone.pen.anchors.gate", "[2, 1, 0]");
    desk.assert_says("anchors.gate = { at = [2, 1, 0], facing = 45 }");
    desk.reset(&at("zone.pen.anchors.gate.facing")).unwrap();
    desk.assert_says("anchors.gate = [2, 1, 0]");
    desk.put("prop.goat.diet.hungry", "0.5");
    desk.assert_says("diet = { eats = [\"plants\"], hungry = 0.5 }");
    desk.assert_loads();
}

#[test]
fn a_row_of_a_used_pack_gets_a_patch_that_reset_takes_away() {
    let mut desk = Desk::patching();
    desk.put("prop.hare.inventory.energy.max", "70");
    desk.put("prop.hare.reproduction.litter.max", "4");
    desk.put("zone.field.place.1.count", "20");
    let patches = "\n[prop.hare]\ninventory.energy.max = 70\nreproduction.litter = [1, 4]\n\n[zone.field]\n\
        place = [\n  { prop = \"hare\", count = 2 },\n  { prop = \"grass\", count = 20 },\n]\n";
    assert_eq!(desk.text(), USES_BASE.to_owned() + patches);
    desk.assert_loads();
    assert!(desk.can_reset(&at("zone.field.place")) && !desk.can_reset(&at("prop.hare.size")));
    for address in
        ["prop.hare.inventory.energy.max", "prop.hare.reproduction.litter.max", "zone.field"]
    {
        desk.reset(&at(address)).unwrap();
    }
    assert_eq!(desk.text(), USES_BASE);
}

#[test]
fn a_change_in_a_named_group_is_for_that_row_alone() {
    let mut desk = Desk::new(
        "[brain.calm]\nroam = 2\n[prop.a]\nbrain.leash = 9\n\
         [prop.b]\nextends = 'a'\nbrain = 'calm'\n[prop.c]\nbrain = 'calm'\n",
    );
    desk.put("prop.b.brain.follow", "1");
    desk.assert_is("prop.b.brain", "{ roam = 2.0, follow = 1.0 }");
    desk.assert_is("prop.c.brain", "{ roam = 2.0 }");
    assert_eq!(desk.group_name(&at("prop.b.brain")), None);
    desk.reset(&at("prop.b.brain")).unwrap();
    desk.assert_is("prop.b.brain", "{ leash = 9.0 }");
    desk.put("prop.a.brain", "'calm'");
    assert_eq!(desk.group_name(&at("prop.b.brain")).as_deref(), Some("calm"));
}

#[test]
fn a_row_of_the_engine_keeps_its_other_fields() {
    let mut desk = Desk::patching();
    let behaviours = desk.value("brain.defensive.behaviours");
    desk.put("brain.defensive.leash", "9");
    assert_eq!(desk.value("brain.defensive.behaviours"), behaviours);
    desk.reset(&at("brain.defensive.leash")).unwrap();
    assert_eq!(desk.text(), USES_BASE);
    desk.remove(&at("brain.defensive.leash")).unwrap();
    assert_eq!(desk.value("brain.defensive.leash"), None);
    assert_eq!(desk.value("brain.defensive.behaviours"), behaviours);
}

#[test]
fn what_is_inherited_is_removed_with_unset() {
    let mut desk = Desk::styles();
    desk.remove(&at("prop.ram.look")).unwrap();
    desk.remove(&at("prop.ram.inventory")).unwrap();
    desk.assert_says("unset = [\"growth.into\", \"look\", \"inventory\"]");
    assert!(desk.value("prop.ram.look").is_none() && desk.can_reset(&at("prop.ram.look")));
    desk.put("prop.ram.look", "{}");
    desk.assert_is("prop.ram.look.plan", "'quadruped'");
    desk.reset(&at("prop.ram.inventory")).unwrap();
    desk.put("prop.ram.growth.into", "'goat'");
    assert_eq!(desk.value("prop.ram.unset"), None);
    desk.assert_loads();

    desk.put("zone.down.extends", "'pen'");
    desk.remove(&at("zone.down.legend").key(".")).unwrap();
    desk.assert_is("zone.down.legend", "{ '#' = ['soil', 'clay'] }");
}

#[test]
fn an_empty_table_makes_a_group_present_until_it_is_removed() {
    let mut desk = Desk::styles();
    desk.put("prop.goat.reproduction", "{}");
    desk.put("prop.goat.reproduction.range", "9");
    desk.put("prop.goat.reproduction", "{}");
    desk.assert_says("  reproduction = { range = 9 }\n");
    desk.reset(&at("prop.goat.reproduction.range")).unwrap();
    desk.assert_is("prop.goat.reproduction", "{}");
    desk.remove(&at("prop.goat.reproduction")).unwrap();
    assert_eq!(desk.text(), STYLES);
}

#[test]
fn an_inherited_list_can_be_emptied() {
    let mut desk =
        Desk::over_base(&format!("{USES_BASE}[[zone.field.place]]\nprop = 'hare'\ncount = 1\n"));
    desk.remove(&at("zone.field.place.0")).unwrap();
    desk.assert_is("zone.field.place", "[]");
}

#[test]
fn a_call_that_fails_says_why_and_changes_nothing() {
    let mut desk = Desk::styles();
    let deep = (0..40).fold(Value::from(1), |inner, _| vec![inner].into());
    for (result, cause) in [
        (desk.set(&at("prop.yak.size"), 1.into()), "there is no prop `yak`"),
        (desk.set(&at("animal.goat.size"), 1.into()), "there is no table `animal`"),
        (desk.set(&at("prop.goat.sise"), 1.into()), "prop.goat.sise: a prop has no such field"),
        (desk.set(&at("prop.goat"), 1.into()), "a row has to be a table"),
        (
            desk.set(&at("zone.field.place.7.count"), 1.into()),
            "zone.field.place.7: the list has no such item",
        ),
        (desk.set(&at("prop.goat.game.deep"), deep), "nested deeper"),
        (desk.push(&at("prop.goat.size"), 1.into()), "not a list"),
        (desk.remove(&at("zone.pen.place.2")), "no such item"),
        (desk.remove(&at("zone.down.size.0")), "not a list"),
        (desk.reset(&at("zone.pen.place.0")), "nothing to fall back on"),
        (desk.reset(&at("prop.goat")), "nothing would be left"),
    ] {
        let message = result.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!((&*desk.text(), desk.revision(), desk.undo_label()), (STYLES, 0, None));
}
