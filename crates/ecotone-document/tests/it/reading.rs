//! Values in force, and their origins.

use crate::support::*;

#[test]
fn values_come_in_their_long_forms() {
    let desk = Desk::styles();
    desk.assert_loads();
    for (address, long) in [
        ("prop.goat.size", "1.0"),
        ("prop.goat.diet", "{ eats = ['plants'] }"),
        ("prop.goat.diet.eats.0", "'plants'"),
        ("prop.goat.look", "{ plan = 'quadruped' }"),
        ("prop.hare.growth", "{ after = { min = '10m', max = '20m' } }"),
        ("prop.hare.reproduction.litter.max", "3"),
        ("prop.hare.reproduction.offspring", "{ leveret = 1.0 }"),
        ("prop.hare.reproduction.every", "{ min = '1m', max = '1m' }"),
        ("prop.leveret.growth.into.hare", "1.0"),
        ("prop.ram.unset", "['inventory.water', 'growth.into']"),
        ("zone.pen.anchors.gate", "{ at = [0, 1, 0] }"),
        ("zone.pen.anchors.gate.at.1", "1"),
        ("zone.pen.place.1", "{ prop = 'ram', at = [0, 1, 1] }"),
        ("biome.hills.habitats.0.on", "['clay']"),
        ("biome.hills.habitats.0.count.min", "2"),
        ("scenario.visit.expect.0.count", "{ min = 1 }"),
        ("prop.ram.game.tags.2.three", "3.0"),
        ("pack.uses", "['base']"),
    ] {
        desk.assert_is(address, long);
    }
    assert_eq!(desk.count(&at("zone.pen.place")), 2);
    assert_eq!(desk.count(&at("prop.goat.diet.eats")), 1);
}

#[test]
fn each_value_tells_where_it_comes_from() {
    let desk = Desk::styles();
    let base = Origin::Used("base".into());
    for (address, origin) in [
        ("prop.hare.speed", Origin::Own),
        ("prop.hare.size", base.clone()),
        ("zone.field.place.1.count", base.clone()),
        ("pack.start", base),
        ("material.water.color", Origin::Used("Ecotone".into())),
        ("prop.leveret.speed", Origin::Parent("hare".into())),
        ("prop.ram.inventory.energy.max", Origin::Parent("goat".into())),
        ("prop.goat.brain", Origin::Own),
        ("prop.goat.brain.patrol.0", Origin::Group("rounds".into())),
        ("prop.goat.brain.roam", Origin::Default),
        ("prop.goat.diet.hungry", Origin::Default),
        ("zone.pen.anchors.gate.facing", Origin::Default),
        ("pack.format", Origin::Default),
        ("prop.goat.sprint", Origin::Absent),
        ("prop.ram.inventory.water", Origin::Absent),
        ("prop.hare.growth.note", Origin::Absent),
        ("zone.pen.place.2.facing", Origin::Absent),
        ("prop.nobody.sight", Origin::Absent),
    ] {
        let entry = desk.get(&at(address));
        assert_eq!(entry.value.is_none(), origin == Origin::Absent, "{address}");
        assert_eq!(entry.origin, origin, "{address}");
    }
    assert_eq!(desk.group_name(&at("prop.ram.brain")).as_deref(), Some("rounds"));
    assert_eq!(desk.group_name(&at("prop.goat.look")), None);
}

#[test]
fn rows_and_choices_cover_used_packs_and_the_engine() {
    let mut desk = Desk::styles();
    let materials: Vec<_> =
        desk.rows("material").into_iter().map(|it| (it.name, it.is_own)).collect();
    let expected =
        [("air", false), ("clay", true), ("soil", false), ("water", false), ("wet sand", true)];
    assert_eq!(materials, expected.map(|(name, is_own)| (name.to_owned(), is_own)));
    let ram = desk.rows("prop").into_iter().find(|it| it.name == "ram").unwrap();
    assert_eq!((ram.parent.unwrap(), ram.categories), ("goat".into(), vec!["grazers".into()]));

    desk.put("prop.wall.category", "'wall'");
    desk.put("prop.hare.abstract", "true");
    let props = "goat grass hare leveret ram prop.wall grazers plants category.wall";
    assert_eq!(desk.choices(Target::PROPS).join(" "), props);
    assert_eq!(desk.choices(Target::PROP), ["goat", "grass", "leveret", "ram", "wall"]);
}

#[test]
fn a_path_from_another_folder_still_leads_to_its_file() {
    let base = "[zone.a]\nheightmap = 'land.png'\nstructures = [{ file = 'art/hut.vox', at = [1, 1, 1] }]\n";
    let mut desk = Desk::with_files(&[("pack.toml", USES_BASE), ("base/base.toml", base)]);
    desk.assert_is("zone.a.heightmap", "'base/land.png'");
    desk.put("zone.a.structures.0.facing", "90");
    desk.assert_says("{ file = \"base/art/hut.vox\", at = [1, 1, 1], facing = 90 },");
}

#[test]
fn a_change_of_uses_brings_its_rows_and_undo_takes_them_away() {
    let mut desk = Desk::starting(&Start::Blank);
    desk.push(&at("pack.uses"), "meadow".into()).unwrap();
    assert_eq!(desk.get(&at("prop.grass.size")).origin, Origin::Used("meadow".into()));
    assert!(desk.undo());
    assert_eq!(desk.rows("prop"), []);
}
