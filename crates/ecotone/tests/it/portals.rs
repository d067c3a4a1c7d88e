//! Zones, the portals between them, and sleep.

use ecotone::{
    Command, EventKind, Pack, PortalState, PropId, Script, Verifier, World, WorldBuilder,
};

use crate::support::*;

/// Four rooms in a row, each joined to the next. They are flooded from y = 1 to 4 if `wet`.
fn rooms(tables: &str, wet: bool) -> String {
    let mut text = format!("{tables}\n[pack]\nname = 'rooms'\nstart = 'a'\n");
    for zone in ["a", "b", "c", "d"] {
        text += &format!(
            "[zone.{zone}]\nsize = [12, 8, 8]\nground = ['dirt']\nsea_level = {}\n\
             anchors = {{ west = {{ at = [1, 7, 4], facing = 90 }}, east = {{ at = [10, 7, 4], facing = 270 }}, well = [6, 1, 1] }}\n",
            if wet { 5 } else { 0 }
        );
    }
    for [from, to] in [["a", "b"], ["b", "c"], ["c", "d"]] {
        text += &format!("[portal.{from}{to}]\nbetween = ['{from}.east', '{to}.west']\n");
    }
    text
}

const GOAT: &str = "[prop.goat]\nmovement = 'walk'\nsize = 1\nbrain.behaviours = []\n\
                    inventory.energy = { start = 500, rate = -1 }\ngrowth.after = '100s'\n";

fn zone_of(world: &World, id: PropId) -> &str {
    world.prop(id).unwrap().zone()
}

fn crossings(world: &mut World, time: &str) -> Vec<String> {
    let crossed = collect(world, time, |event| match event.kind() {
        EventKind::Crossed { portal, from, .. } => {
            Some(format!("{from} {portal} {}", event.zone()))
        }
        EventKind::NoRoute { .. } => Some("no route".into()),
        EventKind::Arrived { .. } => Some("arrived".into()),
        _ => None,
    });
    let mut news: Vec<_> = crossed.into_iter().map(|it| it.1).collect();
    news.dedup();
    news
}

fn order(world: &mut World, who: PropId, to: &str) {
    world.apply(&Command::order_move(who, to)).unwrap();
}

#[test]
fn walkers_and_swimmers_route_through_portals_with_all_that_they_hold() {
    for wet in [false, true] {
        let row = GOAT.replace("'walk'", if wet { "'swim'" } else { "'walk'" })
            + "genes.color = {}\nhealth = 9";
        let mut world = world(&rooms(&row, wet));
        let goat = put(&mut world, "goat", [3, 1, 3]);
        let genes = Vec::from_iter(world.prop(goat).unwrap().genes());
        order(&mut world, goat, "c.well");
        assert_eq!(crossings(&mut world, "60s"), ["a ab b", "b bc c", "arrived"]);
        assert!(
            zone_of(&world, goat) == "c" && distance(position(&world, goat), [6.5, 1.0, 1.5]) < 3.0
        );
        assert_eq!((energy(&world, goat), world.prop(goat).unwrap().age()), (440 * UNIT, 1200));
        assert_eq!(Vec::from_iter(world.prop(goat).unwrap().genes()), genes);
        assert_books_close(&world);
    }
}

#[test]
fn one_comes_out_facing_as_the_anchor_does() {
    let mut world = world(&rooms(GOAT, false));
    let goat = put(&mut world, "goat", [9, 1, 4]);
    order(&mut world, goat, "b.well");
    while zone_of(&world, goat) == "a" {
        world.step().unwrap();
    }
    assert_eq!(
        (position(&world, goat), world.prop(goat).unwrap().heading()),
        ([1.5, 1.0, 4.5], [1.0, 0.0, 0.0])
    );
}

#[test]
fn a_closed_portal_passes_only_those_who_open_doors_and_a_locked_one_nobody() {
    for (state, passes) in [
        (PortalState::Open, [true; 2]),
        (PortalState::Closed, [false, true]),
        (PortalState::Locked, [false; 2]),
    ] {
        let mut world = world(&rooms(
            &format!("{GOAT}[prop.maid]\nextends = 'goat'\nopens_doors = true"),
            false,
        ));
        world.apply(&Command::set_portal("ab", state)).unwrap();
        assert_eq!(world.portals().next().unwrap().state(), state);
        let both = ["goat", "maid"].map(|it| put(&mut world, it, [3, 1, 3]));
        both.iter().for_each(|&it| order(&mut world, it, "b.well"));
        run(&mut world, "20s");
        assert_eq!(both.map(|it| zone_of(&world, it) == "b"), passes);
        // The order stands, and is taken up at once.
        world.apply(&Command::set_portal("ab", PortalState::Open)).unwrap();
        run(&mut world, "4s");
        assert_eq!(both.map(|it| zone_of(&world, it)), ["b"; 2]);
    }
}

#[test]
fn a_one_way_portal_does_not_lead_back_but_a_ring_does() {
    let one_way = rooms(GOAT, false).replace("[portal.ab]", "[portal.ab]\none_way = true");
    for (more, news) in [
        ("", &["no route"][..]),
        ("[portal.ring]\nbetween = ['c.well', 'a.west']", &["b bc c", "c ring a", "arrived"]),
    ] {
        let mut world = world(&format!("{one_way}{more}"));
        let goat = world.apply(&Command::place("goat", [3, 1, 3]).in_zone("b")).unwrap().unwrap();
        order(&mut world, goat, "a.well");
        assert_eq!(crossings(&mut world, "40s"), news);
    }
}

#[test]
fn it_goes_round_a_wall_by_way_of_another_zone() {
    let mut world = world(&(rooms(GOAT, false) + "[portal.back]\nbetween = ['a.west', 'b.east']"));
    fill(&mut world, "dirt", [4, 1, 0], [4, 6, 7]);
    let goat = put(&mut world, "goat", [2, 1, 1]);
    order(&mut world, goat, "well");
    assert_eq!(crossings(&mut world, "30s"), ["a back b", "b ab a", "arrived"]);
    assert_eq!(voxel(position(&world, goat)), [6, 1, 1]);
}

#[test]
fn it_follows_a_prop_that_has_left_and_gives_up_when_that_dies() {
    let mut world = world(&rooms(
        &format!("{GOAT}[prop.dog]\nextends = 'goat'\nspeed = 0.5\ngrowth.after = '1h'"),
        false,
    ));
    let (goat, dog) = (put(&mut world, "goat", [8, 1, 4]), put(&mut world, "dog", [1, 1, 1]));
    order(&mut world, goat, "d.well");
    world.apply(&Command::order_move(dog, goat)).unwrap();
    run(&mut world, "80s");
    assert!(
        zone_of(&world, dog) == "d"
            && distance(position(&world, dog), position(&world, goat)) < 2.0
    );
    order(&mut world, goat, "a.well");
    run(&mut world, "15s");
    world.apply(&Command::order_move(dog, goat)).unwrap();
    assert_eq!(crossings(&mut world, "1m").last().unwrap(), "no route");
    assert_eq!(world.prop(dog).unwrap().behaviour(), None);
}

#[test]
fn a_patrol_spans_zones_and_leaves_out_a_stop_that_is_locked_away() {
    let mut world = world(&rooms(
        "[prop.guard]\nmovement = 'walk'\nsize = 1\nbrain.patrol = ['a.well', 'b.well', 'd.well']",
        false,
    ));
    world.apply(&Command::set_portal("cd", PortalState::Locked)).unwrap();
    put(&mut world, "guard", [3, 1, 3]);
    assert_eq!(
        crossings(&mut world, "1m")[..5],
        ["a ab b", "no route", "b ab a", "a ab b", "no route"]
    );
}

const MICE: &str = "[prop.grain]\nmovement = 'static'\nsize = 0.2\ninventory.energy = { start = 5, max = 9, rate = 0.3 }\n\
    [prop.mouse]\nmovement = 'walk'\nsize = 0.2\ndiet = ['grain']\ninventory.energy = { start = 6, max = 12, rate = -0.1 }\n\
    growth.after = ['1m', '2m']\nreproduction = { every = '20s', crowding = { limit = 12, radius = 20 } }\n";

fn stocked() -> Pack {
    let place =
        "place = [{ prop = 'grain', count = 20 }, { prop = 'mouse', count = 10 }]\nground =";
    pack(&rooms(MICE, false).replace("\nground =", &format!("\n{place}")))
}

#[test]
fn a_hungry_animal_leaves_a_zone_that_has_no_food_for_the_nearest_that_has() {
    let mut world = world(&rooms(MICE, false));
    for zone in ["c", "d"] {
        world.apply(&Command::place("grain", [5, 1, 5]).in_zone(zone)).unwrap();
    }
    let mouse = put(&mut world, "mouse", [3, 1, 3]);
    assert_eq!(crossings(&mut world, "40s"), ["a ab b", "b bc c"]);
    assert!(zone_of(&world, mouse) == "c" && eaten(&world, "mouse", "grain") > 0);
}

#[test]
fn zones_beyond_the_focus_and_its_neighbours_pause_and_wake_as_they_were() {
    let mut world = World::builder(&stocked()).threads(1).build().unwrap();
    run(&mut world, "30s");
    world.apply(&Command::focus(&["a"])).unwrap();
    assert_eq!(Vec::from_iter(world.zones().map(|it| it.is_awake())), [true, true, false, false]);
    let sleepers = |world: &World| {
        let props = world.props().filter(|it| it.zone() > "b");
        Vec::from_iter(
            props.map(|it| format!("{it:?} {} {:?}", it.age(), Vec::from_iter(it.inventory()))),
        )
    };
    let before = sleepers(&world);
    assert!(collect(&mut world, "20m", |event| (event.zone() > "b").then_some(())).is_empty());
    assert_eq!(sleepers(&world), before);
    assert_eq!(Vec::from_iter(world.zones().map(|it| it.clock())), [24_600, 24_600, 600, 600]);

    let mut world = World::load_bytes(&world.save_bytes()).unwrap();
    assert!(!world.zones().last().unwrap().is_awake());
    world.apply(&Command::focus_all()).unwrap();
    let is_vital =
        |kind: EventKind| matches!(kind, EventKind::Born { .. } | EventKind::Died { .. });
    let vital = collect(&mut world, "2s", |event| {
        (event.zone() > "b" && is_vital(event.kind())).then_some(())
    });
    assert!(vital.len() <= 3, "{vital:?}");
    assert_books_close(&world);
}

#[test]
fn one_that_comes_into_a_zone_that_has_slept_keeps_its_age_and_its_time_left() {
    let mut world = world(&rooms(GOAT, false));
    world.apply(&Command::focus(&[])).unwrap();
    run(&mut world, "1m");
    world.apply(&Command::focus(&["a"])).unwrap();
    run(&mut world, "10m");
    world.apply(&Command::focus_all()).unwrap();
    let goat = put(&mut world, "goat", [3, 1, 3]);
    order(&mut world, goat, "d.well");
    run(&mut world, "99s");
    assert_eq!((zone_of(&world, goat), world.prop(goat).unwrap().age()), ("d", 99 * 20));
    run(&mut world, "1s");
    assert!(world.prop(goat).is_none());
}

#[test]
fn journeys_survive_a_save_at_any_tick_and_replay_from_their_log_as_text() {
    let pack = stocked();
    let text = r#"{"time": "1s", "do": "order", "who": 21, "move": "d.well"}
        {"time": "1s", "do": "order", "who": 22, "move": [3, 1, 3], "zone": "b"}
        {"time": "2s", "do": "fill", "material": "dirt", "from": [0, 1, 6], "to": [11, 1, 7], "zone": "c"}
        {"time": "3s", "do": "brush", "mode": "flatten", "shape": "box", "at": [4, 1, 7], "radius": 1.3, "falloff": 0.1, "level": 2.2}
        {"time": "4s", "do": "portal", "portal": "bc", "state": "locked"}
        {"time": "5s", "do": "focus", "zones": "a"}
        {"time": "6s", "do": "place", "prop": "mouse", "at": [2, 1, 2], "facing": 33.3, "name": "\"pip\""}
        {"time": "7s", "do": "order", "who": "\"pip\"", "move": 21}
        {"time": "15s", "do": "portal", "portal": "bc", "state": "open"}
        {"time": "30s", "do": "focus"}"#;
    let script = Script::from_text("plan.jsonl", text, &pack).unwrap();
    let builder = World::builder(&pack).threads(1);
    let mut verifier = Verifier::new(&builder, WorldBuilder::build, 1).unwrap();
    let mut recorded = builder.clone().record(0).build().unwrap();
    for tick in 0..900 {
        for line in script.due(tick) {
            verifier.apply(&line.command).unwrap();
            recorded.apply(&line.command).unwrap();
        }
        verifier.step().unwrap();
        recorded.step().unwrap();
    }
    assert_eq!(zone_of(&recorded, 21.into()), "d");
    let written =
        Script::from_text("log.jsonl", &recorded.log().unwrap().to_script().unwrap(), &pack)
            .unwrap();
    let lines = |script: &Script| {
        Vec::from_iter(script.lines().iter().map(|it| (it.tick, it.command.clone())))
    };
    assert_eq!(lines(&written), lines(&script));
}

#[test]
fn a_renamed_anchor_or_portal_keeps_its_journeys_and_its_state() {
    let text = rooms(GOAT, false);
    let mut world = world(&text);
    let goat = put(&mut world, "goat", [1, 1, 1]);
    order(&mut world, goat, "c.well");
    world.apply(&Command::set_portal("cd", PortalState::Locked)).unwrap();
    run(&mut world, "1s");
    let renamed = text
        .replace("west = {", "porch = { was = 'west',")
        .replace("[portal.cd]", "[portal.gate]\nwas = 'cd'");
    world.reload(&pack(&renamed)).unwrap();
    assert_eq!(crossings(&mut world, "30s"), ["a ab b", "b bc c", "arrived"]);
    let gate = world.portals().last().unwrap();
    assert_eq!(
        (gate.name(), gate.state(), gate.ends()[1].name),
        ("gate", PortalState::Locked, "porch")
    );
}

#[test]
fn dangling_portals_and_buried_anchors_are_found() {
    let load = |text: &str| {
        Pack::from_text("a.toml", &format!("[resource.energy]\n[material.dirt]\n{text}"))
    };
    let error = load(&rooms("", false).replace("'b.west'", "'b.wets'")).unwrap_err().to_string();
    assert!(error.contains("no anchor `b.wets`") && error.contains("b.west"), "{error}");
    let drawn = load(&rooms("", false).replacen("[6, 1, 1]", "[6, 0, 1]", 1)).unwrap();
    assert!(drawn.warnings()[0].message().contains("`well` is inside solid ground"));

    let hill = "[pack]\nname = 'a'\n[biome.hill]\nheight = 9\nlayers = ['dirt']\n[zone.z]\nsize = [9, 20, 9]\n\
                biomes = ['hill']\nanchors.top = [4, 19, 4]\nanchors.tomb = [4, 2, 4]";
    let found = load(hill).unwrap().check_anchors(1);
    assert!(
        found.len() == 1 && found[0].message().contains("`tomb`") && found[0].line() == 12,
        "{found:?}"
    );
    assert!(World::new(&load(hill).unwrap(), 1).unwrap().notices().any(|it| it.contains("z.tomb")));
}

#[test]
fn the_iguanas_of_the_coast_feed_on_land_and_in_the_sea() {
    let quiet = [
        "zone.reef.habitats=[]",
        "biome.shallows.habitats=[]",
        "biome.kelp_forest.habitats=[]",
        "biome.deep.habitats=[]",
        "zone.meadow.place=[]",
    ];
    let pack = Pack::load_with("coast", &quiet).unwrap();
    let mut world = World::builder(&pack).threads(1).build().unwrap();
    let news = crossings(&mut world, "15m");
    for way in [
        "shore dune_path meadow",
        "meadow dune_path shore",
        "shore channel reef",
        "reef channel shore",
        "compound outpost_gate shore",
    ] {
        assert!(news.iter().any(|it| it == way), "{way}: {news:?}");
    }
    assert!(eaten(&world, "iguana", "seaweed") > 0 && eaten(&world, "iguana", "grass") > 0);
    assert_books_close(&world);
}
