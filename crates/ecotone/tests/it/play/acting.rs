//! Commands that act on props.

use ecotone::{Cause, EventKind, Script, Verifier, Which, WorldBuilder};

use super::*;

const FARM: &str = "[armor.wool]\nslot = 'body'\nvalue = 2\n\
    [prop.bush]\nmovement = 'static'\nsize = 1\ninventory.energy = { start = 5, max = 8, rate = 0.1 }\n\
    [prop.sheep]\ncategory = 'stock'\nmovement = 'walk'\nsize = 1\nhealth = 10\nequipment = 'wool'\ndrops = 'bones'\n\
    diet = ['bush']\ninventory.energy = { start = 20, rate = -0.01 }\nbrain.behaviours = ['flee']\n\
    [prop.bones]\nmovement = 'dynamic'\nsize = 0.3\n";

fn flock() -> (World, Vec<PropId>) {
    let mut world = on_field(FARM);
    let sheep = (0..5).map(|i| put(&mut world, "sheep", [5 + 4 * i, 1, 20])).collect();
    (world, sheep)
}

#[test]
fn it_acts_by_id_on_a_category_or_within_a_radius() {
    let middle = [14.0, 1.0, 20.5];
    for (which, left) in [
        (Which::from(PropId::from(2)), &[1, 3, 4, 5][..]),
        (Which::all("stock"), &[]),
        (Which::all("sheep").at_most(2), &[3, 4, 5]),
        (Which::everything().within(middle, 5.0), &[1, 5]),
        (Which::all("sheep").within(middle, 50.0).at_most(2), &[1, 2, 5]),
    ] {
        let (mut world, _) = flock();
        world.apply(&Command::remove(which)).unwrap();
        assert_eq!(Vec::from_iter(world.props().map(|it| u64::from(it.id()))), left);
        assert_eq!(deaths(&world, "sheep", Cause::Removed), 5 - left.len() as u64);
        assert_books_close(&world);
    }
}

#[test]
fn damage_meets_armour_and_the_dead_drop_their_remains() {
    let (mut world, sheep) = flock();
    put(&mut world, "bush", [1, 1, 1]);
    world.apply(&Command::damage(Which::everything(), 7.0)).unwrap();
    assert_eq!(health(&world, sheep[4]), 5.0);
    world.apply(&Command::damage(sheep[0], 7.0)).unwrap();
    assert_eq!((deaths(&world, "sheep", Cause::Damaged), count(&world, "bones").count), (1, 1));
    assert_books_close(&world);
}

#[test]
fn what_is_given_counts_as_placed_and_what_is_taken_as_lost() {
    let mut world = on_field(FARM);
    let bush = put(&mut world, "bush", [1, 1, 1]);
    world.apply(&Command::give(bush, "energy", 10 * UNIT)).unwrap();
    world.apply(&Command::take(Which::all("bush"), "energy", i64::MAX)).unwrap();
    let told = collect(&mut world, "10s", |event| match event.kind() {
        EventKind::Given { amount, .. } => Some(amount),
        EventKind::Taken { amount, .. } => Some(-amount),
        _ => None,
    });
    assert_eq!(told, [(1, 3 * UNIT), (1, -8 * UNIT)]);
    let account = world.ledger().next().unwrap();
    assert_eq!(
        [account.placed, account.lost, account.held],
        [8, 8, 1].map(|it| i128::from(it * UNIT))
    );

    let sheep = put(&mut world, "sheep", [9, 1, 9]);
    world.apply(&Command::take(sheep, "energy", 20 * UNIT)).unwrap();
    run(&mut world, "0.05s");
    assert_eq!(deaths(&world, "sheep", Cause::Starved), 1);
    assert_books_close(&world);
}

#[test]
fn a_noise_scatters_those_in_earshot() {
    let (mut world, sheep) = flock();
    world.apply(&Command::noise([4.0, 1.5, 20.5], 7.0)).unwrap();
    run(&mut world, "0.5s");
    assert_eq!(
        Vec::from_iter(sheep.iter().map(|&it| world.prop(it).unwrap().behaviour().is_some())),
        [true, true, false, false, false]
    );
}

#[test]
fn a_forced_behaviour_runs_alone_for_its_time() {
    let (mut world, sheep) = flock();
    put(&mut world, "bush", [5, 1, 24]);
    for (who, behaviour) in sheep.iter().zip(["feed", "flee", "wander"]) {
        world.apply(&Command::force(*who, behaviour, 60)).unwrap();
    }
    let running = |world: &World| {
        Vec::from_iter(
            sheep.iter().map(|&it| world.prop(it).unwrap().behaviour().map(String::from)),
        )
    };
    run(&mut world, "1s");
    assert_eq!(
        running(&world)[..4],
        [Some("feed".into()), Some("flee".into()), Some("wander".into()), None]
    );
    run(&mut world, "3s");
    assert!(running(&world).iter().all(Option::is_none) && eaten(&world, "sheep", "bush") > 0);
    assert!(
        world
            .apply(&Command::force(sheep[0], "fly", 1))
            .unwrap_err()
            .to_string()
            .contains("behaviour")
    );
}

#[test]
fn each_command_is_read_saved_and_written_back() {
    let pack = pack(&field(
        &format!("{FARM}{HERO}equipment = 'bow'\n[weapon.bow]\ndamage = 3"),
        "{ prop = 'hero', at = [9, 1, 9], name = 'me' }, { prop = 'sheep', count = 9 }, { prop = 'bush', count = 9 }",
    ));
    let text = r#"{"time": "0s", "do": "steer", "who": "me", "at": [9.1, 1.3, 9.7], "heading": [0.6, 0, 0.8]}
        {"time": "1s", "do": "wield", "who": 1, "item": "bow", "at": [30, 2, 30.5]}
        {"time": "2s", "do": "noise", "at": [20, 2, 20], "loudness": 12.5}
        {"time": "3s", "do": "take", "all": "bush", "resource": "energy", "amount": 4.000001}
        {"time": "3s", "do": "force", "all": "stock", "most": 4, "behaviour": "feed", "for": "5s"}
        {"time": "4s", "do": "give", "all": true, "at": [20, 1, 20], "radius": 15, "resource": "energy", "amount": 3}
        {"time": "5s", "do": "damage", "who": 2, "amount": 30}
        {"time": "6s", "do": "remove", "all": "sheep", "most": 1}
        {"time": "7s", "do": "release", "who": "me"}"#;
    let script = Script::from_text("play.jsonl", text, &pack).unwrap();
    let builder = World::builder(&pack).threads(1);
    let mut verifier = Verifier::new(&builder, WorldBuilder::build, 1).unwrap();
    let mut recorded = builder.clone().record(0).build().unwrap();
    for tick in 0..200 {
        for line in script.due(tick) {
            verifier.apply(&line.command).unwrap();
            recorded.apply(&line.command).unwrap();
        }
        verifier.step().unwrap();
        recorded.step().unwrap();
    }
    let written =
        Script::from_text("log.jsonl", &recorded.log().unwrap().to_script().unwrap(), &pack)
            .unwrap();
    let commands =
        |script: &Script| Vec::from_iter(script.lines().iter().map(|it| it.command.clone()));
    assert_eq!(commands(&written), commands(&script));
    for (line, why) in [
        (r#""remove", "all": "shep""#, "shep"),
        (r#""remove""#, "`who`"),
        (r#""damage", "who": 1, "amount": -2"#, "cannot be -2"),
        (r#""remove", "all": true, "radius": 2"#, "no `at`"),
    ] {
        let error =
            Script::from_text("bad.jsonl", &format!(r#"{{"time": "1s", "do": {line}}}"#), &pack)
                .unwrap_err();
        assert!(error.to_string().contains(why), "{error}");
    }
}
