use ecotone::{Cause, Command, EventKind, Pack, World};
use ecotone_document::{Document, schema};
use ecotone_forms::Request;
use ecotone_forms::template::{self, Answers, Template};
use egui::Key;

use crate::bench::{Bench, at, document, faults, list_and_form, value};

fn all() -> Vec<Template> {
    let shelved = template::shelves().iter().flat_map(|shelf| shelf.templates.clone());
    shelved.chain(schema::TABLES.iter().map(|table| template::empty(table.name))).collect()
}

fn make(document: &mut Document, id: &str, change: impl FnOnce(&mut Answers)) {
    let template = template::find(id).unwrap();
    let mut answers = template.propose(document, None);
    change(&mut answers);
    template.create(document, &answers).unwrap();
}

fn world_of(document: &Document, seed: u64) -> World {
    assert_eq!(faults(document), [""; 0]);
    World::new(&document.draft().check().pack.unwrap(), seed).unwrap()
}

/// Whether an event of this prop fits, in the time given.
fn happens(world: &mut World, prop: &str, time: &str, fits: impl Fn(EventKind) -> bool) -> bool {
    (0..ecotone::parse_duration(time).unwrap()).any(|_| {
        world.step().unwrap();
        world.events().any(|event| event.name() == prop && fits(event.kind()))
    })
}

fn ate(kind: EventKind) -> bool {
    matches!(kind, EventKind::Ate { .. })
}

#[test]
fn each_loads_cleanly_in_any_pack() {
    let other = "[resource.sugar]\n[prop.moss]\nmovement = 'static'\nsize = 0.2\ninventory.sugar = { max = 5, rate = 1 }";
    for pack in
        ["blank", "starter", other, "[pack]\nuses = ['meadow']"].into_iter().chain(Pack::built_in())
    {
        let (mut document, _folder) = document(pack);
        for template in all() {
            let answers = template.propose(&document, None);
            assert_eq!(template.objection(&document, &answers), None);
            template
                .create(&mut document, &answers)
                .unwrap_or_else(|it| panic!("{} in {pack}: {it}", template.id));
            assert_eq!(faults(&document), [""; 0], "{} in {pack}", template.id);
            assert!(document.undo() && !document.is_dirty(), "{} in {pack}", template.id);
        }
    }
}

#[test]
fn all_load_together_twice_in_either_order() {
    for templates in [all(), all().into_iter().rev().collect()] {
        let (mut document, _folder) = document("blank");
        for template in templates.iter().chain(&templates) {
            let answers = template.propose(&document, None);
            template.create(&mut document, &answers).unwrap();
            assert_eq!(faults(&document), [""; 0], "{}", template.id);
        }
    }
}

#[test]
fn a_grazer_takes_six_interactions_and_eats_within_seconds() {
    let mut bench = Bench::new("meadow", list_and_form);
    bench.click("New");
    bench.click("Grazer");
    bench.type_text("wild goat");
    bench.click("Eats bramble");
    bench.fill("Lifespan", "12");
    bench.click("Create");
    assert_eq!(bench.window().selected, Some(at("prop.wild goat")));
    assert_eq!(bench.window().requests, [Request::Place("wild goat".into())]);
    assert_eq!(bench.get("prop.wild goat.diet.eats"), value("['clover', 'grass', 'bramble']"));
    assert_eq!(bench.get("prop.wild goat.growth.after.min"), value("'12m'"));
    for (seed, x, z) in [(1, 64, 64), (2, 20, 100), (3, 100, 30)] {
        let mut world = world_of(bench.document(), seed);
        let grass = world.props_of("grass").unwrap().map(|it| it.position().map(|it| it as i32));
        let shore = grass.min_by_key(|at| (at[0] - x).abs() + (at[2] - z).abs()).unwrap();
        world.apply(&Command::place("wild goat", [shore[0], 30, shore[2]])).unwrap();
        assert!(happens(&mut world, "wild goat", "10s", ate), "seed {seed}");
        if seed == 1 {
            let is_born = |kind: EventKind| matches!(kind, EventKind::Born { .. });
            assert!(happens(&mut world, "wild goat_young", "8m", is_born));
        }
    }
    assert_eq!(bench.undo_all(), 1);
}

#[test]
fn the_dialog_objects_before_it_creates() {
    let mut bench = Bench::new("starter", list_and_form);
    bench.click("New");
    bench.click("Hunter");
    for (label, bad, objection, good) in
        [("Name", "energy", "is taken", "wolf"), ("Lifespan", "long", "Give its lifespan", "1 h")]
    {
        bench.enter(label, bad);
        bench.click("Create");
        assert!(bench.says(objection) && !bench.document().is_dirty());
        bench.fill(label, good);
    }
    bench.click("Eats rabbit");
    assert!(bench.says("Choose what it eats"));
    bench.click("Eats rabbit");
    bench.click("Has young");
    bench.click("Create");
    assert_eq!((bench.get("prop.wolf.reproduction"), bench.get("prop.wolf_young")), (None, None));
    assert_eq!(faults(bench.document()), [""; 0]);

    bench.click("New");
    bench.pick("Empty row", "Weapon");
    bench.type_text("sling");
    bench.press(Key::Enter);
    assert_eq!(bench.window().selected, Some(at("weapon.sling")));
    bench.click("New");
    bench.press(Key::Escape);
    assert!(!bench.has("Grazer"));
}

/// Each of these is alive after ten minutes, and has been born and, if it is an animal, has eaten.
fn expect_life(world: &mut World, plants: &[&str], animals: &[&str]) {
    (0..ecotone::parse_duration("10m").unwrap()).for_each(|_| world.step().unwrap());
    let count = |name: &str| world.census().find(|it| it.name == name).unwrap();
    for name in plants {
        assert!(count(name).count > 0 && count(name).born > 0, "{:?}", count(name));
    }
    for name in animals {
        let young = count(&format!("{name}_young"));
        assert!(
            (count(name).count + young.count) * 2 >= count(name).placed && young.born > 0,
            "{:?} {young:?}",
            count(name)
        );
        assert!(world.meals().any(|meal| meal.eater == *name), "{name}");
    }
}

#[test]
fn a_small_sea_stays_alive() {
    for ids in [["sea_zone", "kelp", "coral"], ["sea_floor_biome", "sea_zone", "kelp"]] {
        let (mut document, _folder) = document("blank");
        for id in ids.into_iter().chain(["shoaling_fish", "hunting_fish", "scenario"]) {
            make(&mut document, id, |_| ());
        }
        assert_eq!(document.rows("biome").len(), 1);
        let expected = document.get(&at("scenario.lasts.expect")).value.unwrap().to_string();
        assert!(expected.contains("shark") && !expected.contains("seagrass"), "{expected}");
        for seed in 1..=3 {
            let mut world = world_of(&document, seed);
            assert_eq!((world.default_zone().name(), world.notices().count()), ("sea", 0));
            expect_life(
                &mut world,
                &ids[1..].iter().copied().filter(|it| *it != "sea_zone").collect::<Vec<_>>(),
                &["herring", "shark"],
            );
        }
    }
}

#[test]
fn a_small_land_stays_alive() {
    let (mut document, _folder) = document("blank");
    for id in ["land_zone", "plant", "tree", "grazer", "hunter"] {
        make(&mut document, id, |answers| {
            answers.zone = (id != "land_zone").then(|| "land".into())
        });
    }
    for seed in 1..=3 {
        expect_life(&mut world_of(&document, seed), &["plant", "tree"], &["grazer", "hunter"]);
    }
}

#[test]
fn an_animal_in_a_blank_pack_brings_its_food() {
    let (mut document, _folder) = document("blank");
    make(&mut document, "hunter", |_| ());
    let mut world = world_of(&document, 1);
    world.apply(&Command::place("hunter", [8, 12, 8])).unwrap();
    assert!(happens(&mut world, "grazer", "10s", ate) && happens(&mut world, "hunter", "3m", ate));
}

#[test]
fn things_do_what_they_say() {
    let yard = "[material.soil]\n[zone.yard]\nsize = [24, 12, 24]\nground = ['soil']\n\
                [prop.thief]\nmovement = 'walk'\nsize = 1.8\nhealth = 50\nfaction = 'intruders'\nbrain.behaviours = []";
    let (mut document, _folder) = document(yard);
    for id in ["guard", "grenade", "crate", "door", "wall", "rock", "light", "material"] {
        make(&mut document, id, |_| ());
    }
    let mut world = world_of(&document, 1);
    let pack = world.pack().clone();
    let kind = |name| pack.kinds_of(name).unwrap().next().unwrap();
    assert!(kind("door").is_door() && kind("wall").has_volume() && kind("rock").has_volume());
    assert!(kind("lamp").light().is_some() && pack.color_of("clay").is_some());

    let mut place = |name, at| world.apply(&Command::place(name, at)).unwrap().unwrap();
    let falling = place("crate", [20, 8, 20]);
    place("guard", [2, 1, 2]);
    place("thief", [2, 1, 10]);
    assert!(happens(&mut world, "thief", "20s", |kind| matches!(
        kind,
        EventKind::Died { cause: Cause::Shot, .. }
    )));
    (0..40).for_each(|_| world.step().unwrap());
    assert!(world.prop(falling).unwrap().position()[1] < 1.6);
    world.apply(&Command::place("grenade", [21, 1, 20])).unwrap();
    assert!(happens(&mut world, "grenade", "4s", |kind| matches!(
        kind,
        EventKind::Died { cause: Cause::Detonated, .. }
    )));
}
