//! Props that a game moves.

use ecotone::{Cause, EventKind, Gait, Verifier, WorldBuilder};

use super::*;

#[test]
fn it_is_where_the_game_puts_it_and_falls_when_let_go() {
    let mut world = on_field(HERO);
    let (hero, friend) = (put(&mut world, "hero", [5, 1, 5]), put(&mut world, "hero", [9, 1, 9]));
    world.apply(&Command::steer(hero, [30.25, 6.5, 7.75], [0.0, 3.0, 4.0])).unwrap();
    steer(&mut world, friend, [9.5, 1.0, 9.5]);
    fill(&mut world, "dirt", [9, 1, 9], [9, 3, 9]);
    run(&mut world, "5s");
    let prop = world.prop(hero).unwrap();
    assert_eq!(
        (prop.position(), prop.heading(), prop.behaviour()),
        ([30.25, 6.5, 7.75], [0.0, 0.6, 0.8], None)
    );
    assert!(prop.is_steered() && position(&world, friend) == [9.5, 1.0, 9.5]);
    assert_refused(&mut world, Command::order_move(hero, [1, 1, 1]), "steered");

    [hero, friend].into_iter().for_each(|it| _ = world.apply(&Command::release(it)).unwrap());
    run(&mut world, "3s");
    assert_eq!(
        (position(&world, hero)[1], world.prop(hero).unwrap().behaviour()),
        (1.0, Some("wander"))
    );
    assert!(!world.default_zone().is_solid(voxel(position(&world, friend))));
}

#[test]
fn bad_input_gets_an_error_and_changes_nothing() {
    let mut world = on_field(&format!(
        "{HERO}inventory.energy.start = 5\n[prop.rock]\nmovement = 'static'\nsize = 1"
    ));
    let [hero, gone, rock] =
        [("hero", 2), ("hero", 4), ("rock", 6)].map(|(it, x)| put(&mut world, it, [x, 1, 2]));
    world.apply(&Command::remove(gone)).unwrap();
    let (east, here, all) = ([1.0, 0.0, 0.0], [2.0, 1.0, 2.0], || ecotone::Which::all("hero"));
    for (command, why) in [
        (Command::steer(gone, here, east), "dead"),
        (Command::remove(gone), "dead"),
        (Command::damage(PropId::from(999), 1.0), "dead"),
        (Command::steer(hero, [f32::NAN, 1.0, 1.0], east), "not a number"),
        (Command::steer(hero, [f32::INFINITY, 1.0, 1.0], east), "not a number"),
        (Command::steer(hero, [40.0, 1.0, 1.0], east), "outside"),
        (Command::steer(hero, [1.0, -0.1, 1.0], east), "outside"),
        (Command::steer(hero, here, [0.0; 3]), "no direction"),
        (Command::steer(hero, here, [f32::NAN; 3]), "no direction"),
        (Command::steer(rock, here, east), "only a creature"),
        (Command::release(hero), "not steered"),
        (Command::damage(hero, -1.0), "negative"),
        (Command::damage(hero, f32::NAN), "not a number"),
        (Command::damage(rock, 1.0), "no `health`"),
        (Command::take(hero, "energy", -1), "negative"),
        (Command::give(all(), "energy", -1), "negative"),
        (Command::give(rock, "energy", 1), "no place"),
        (Command::remove(all().within(here, -1.0)), "negative"),
        (Command::remove(all().within([f32::NAN; 3], 1.0)), "not a number"),
        (Command::remove(all().within([-5.0; 3], 90.0)), "outside"),
        (Command::noise([99.0; 3], 5.0), "outside"),
        (Command::noise(here, -5.0), "loudness"),
        (Command::force(rock, "flee", 5), "no creature"),
    ] {
        assert_refused(&mut world, command, why);
    }
}

#[test]
fn creatures_flee_follow_hunt_and_make_way_for_it() {
    let mut world = on_field(&format!(
        "{HERO}inventory.energy.start = 5\n[prop.hare]\nmovement = 'walk'\nsize = 0.5\nfears = 'hero'\n\
         [prop.dog]\nmovement = 'walk'\nsize = 0.8\nsight = 40\ndrawn_to = 'hero'\n\
         [prop.post]\nmovement = 'walk'\nsize = 1\nbrain.behaviours = []\n\
         [prop.ogre]\nmovement = 'walk'\nsize = 3\nsight = 40\ndiet = ['hero']\ninventory.energy = {{ start = 1, max = 9 }}"
    ));
    let [hero, hare, dog, post] = [("hero", 20), ("hare", 22), ("dog", 2), ("post", 20)]
        .map(|(it, x)| put(&mut world, it, [x, 1, 20]));
    steer(&mut world, hero, [20.4, 1.0, 20.5]);
    run(&mut world, "8s");
    let away = |world: &World, id| distance(position(world, id), [20.4, 1.0, 20.5]);
    assert!(away(&world, hare) > 7.0 && away(&world, dog) < 5.0 && away(&world, post) > 0.5);
    assert_eq!(away(&world, hero), 0.0);
    put(&mut world, "ogre", [35, 1, 35]);
    run(&mut world, "30s");
    assert_eq!(deaths(&world, "hero", Cause::Eaten), 1);
}

#[test]
fn it_opens_doors_and_uses_its_equipment() {
    let mut world = on_field(&format!(
        "{HERO}equipment = ['bow', 'bomb']\n[weapon.bow]\ndamage = 30\nspread = 0\nevery = '1s'\nmagazine = 1\nspare = 1\nreload = '1s'\n\
         [prop.bomb]\nmovement = 'dynamic'\nsize = 0.1\ngadget.trigger.impact = true\n\
         gadget.effects = [{{ kind = 'damage_pawns', radius = 3, amount = 500 }}]\n\
         [prop.dummy]\nmovement = 'walk'\nsize = 1.8\nhealth = 100\nbrain.behaviours = []\n\
         [prop.door]\nmovement = 'static'\nsize = 2\ndoor = true\nvolume = [{{ from = [0, 0, 0], to = [0, 1, 0] }}]"
    ));
    let [hero, door, dummy] =
        [("hero", 2), ("door", 5), ("dummy", 16)].map(|(it, x)| put(&mut world, it, [x, 1, 5]));
    for (x, is_open) in [(3.5, false), (4.2, true), (8.0, false)] {
        steer(&mut world, hero, [x, 1.0, 5.5]);
        run(&mut world, "2s");
        assert_eq!(world.prop(door).unwrap().is_open(), is_open);
    }
    let shoot = || Command::wield(hero, "bow", [16.5, 1.4, 5.5]);
    for left in [70.0, 40.0] {
        world.apply(&shoot()).unwrap();
        assert_refused(&mut world, shoot(), "not ready");
        run(&mut world, "2s");
        assert_eq!(health(&world, dummy), left);
    }
    assert_refused(&mut world, shoot(), "no rounds");
    world.apply(&Command::wield(hero, "bomb", [16.5, 1.0, 5.5])).unwrap();
    assert_refused(&mut world, Command::wield(hero, "bomb", [16.5, 1.0, 5.5]), "carries no bomb");
    run(&mut world, "3s");
    assert_eq!(deaths(&world, "dummy", Cause::Blast), 1);
}

#[test]
fn a_diver_crosses_a_portal_once_and_is_saved_at_any_tick() {
    let pack = pack(
        "[pack]\nname = 'p'\nstart = 'a'\n[prop.diver]\nmovement = 'swim'\nsize = 1.8\n\
         [prop.sprat]\nmovement = 'swim'\nsize = 0.3\nswim = { shoal = 1, with = 'diver' }\n\
         [zone.a]\nsize = [16, 8, 8]\nsea_level = 7\nground = ['dirt']\nanchors.hole = { at = [12, 3, 4], facing = 270 }\n\
         place = [{ prop = 'diver', at = [3, 3, 4] }, { prop = 'sprat', count = 9 }]\n\
         [zone.b]\nextends = 'a'\nplace = []\n[portal.tube]\nbetween = ['a.hole', 'b.hole']",
    );
    let mut run = Verifier::new(&World::builder(&pack).threads(1), WorldBuilder::build, 1).unwrap();
    let (diver, mut crossings, mut gaits) = (PropId::from(1), 0, Vec::new());
    for tick in 0..200 {
        let prop = run.world().prop(diver).unwrap();
        let ([x, y, z], way) = (prop.position(), if prop.zone() == "a" { 0.1 } else { -0.1 });
        gaits.push(prop.swimming().unwrap().gait);
        if tick < 150 {
            let heading = if tick == 20 { [0.0, 1.0, 0.0] } else { [way, 0.0, 0.0] };
            run.apply(&Command::steer(diver, [x + way, y, z], heading)).unwrap();
        }
        run.step().unwrap();
        crossings += run
            .world()
            .events()
            .filter(|it| matches!(it.kind(), EventKind::Crossed { .. }))
            .count();
    }
    let prop = run.world().prop(diver).unwrap();
    assert!(
        crossings == 1 && prop.zone() == "b" && prop.is_steered() && prop.position()[0] < 8.0,
        "{prop:?}"
    );
    assert_eq!((gaits[50], gaits[199]), (Gait::Cruise, Gait::Hover));
    let stale = Command::steer(diver, [1.0; 3], [1.0; 3]).in_zone("a");
    assert!(run.apply(&stale).unwrap_err().to_string().contains("in the zone b"));
}
