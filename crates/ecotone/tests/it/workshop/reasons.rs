//! What a prop is said to be doing, against what it does.

use std::collections::BTreeSet;

use ecotone::Command;

use super::*;

const FARM: &str = "
    [prop.grass]
    movement = 'static'
    size = 0.3
    inventory.energy = { start = 50, max = 100, rate = 1 }
    reproduction = { mode = 'asexual', every = '12s' }
    growth.after = '5m'
    [prop.egg]
    movement = 'dynamic'
    size = 0.1
    growth = { after = '30s', into = 'hare' }
    [prop.hare]
    movement = 'walk'
    size = 0.5
    diet = 'grass'
    inventory.energy = { start = 10, max = 100, rate = -0.1 }
    [prop.fox]
    movement = 'walk'
    size = 1
    speed = 0
    diet = 'hare'
    brain.behaviours = []
    inventory.energy = { start = 10 }
";

fn reason(world: &World, id: PropId) -> String {
    workshop::reason(world, id).unwrap()
}

/// Steps until a prop's reason starts so, and gives that.
fn await_reason(world: &mut World, id: PropId, start: &str) -> String {
    let mut seen = BTreeSet::new();
    for _ in 0..1200 {
        match reason(world, id) {
            now if now.starts_with(start) => return now,
            now => seen.insert(now),
        };
        world.step().unwrap();
    }
    panic!("never {start:?}, but {seen:#?}");
}

#[test]
fn a_grazer_names_its_food_and_its_hunter_with_their_distances() {
    let mut world = on_field(FARM);
    let (grass, hare) = (put(&mut world, "grass", [14, 1, 9]), put(&mut world, "hare", [10, 1, 9]));
    assert_eq!(
        await_reason(&mut world, hare, "hungry"),
        format!("hungry: going to eat grass {grass}, 4 m away")
    );
    await_reason(&mut world, hare, &format!("hungry: eating grass {grass}"));
    run(&mut world, "0.1s");
    assert!(eaten(&world, "hare", "grass") > 0);
    let fox = put(&mut world, "fox", [16, 1, 9]);
    assert_eq!(await_reason(&mut world, hare, "flee"), format!("fleeing fox {fox}, 2 m away"));
    assert_eq!(reason(&world, fox), "idle: its brain has no behaviours");
}

#[test]
fn plants_and_eggs_tell_what_comes_next_and_then_it_does() {
    let mut world = on_field(FARM);
    let (grass, egg) = (put(&mut world, "grass", [9, 1, 9]), put(&mut world, "egg", [30, 9, 30]));
    assert_eq!(
        reason(&world, grass),
        "growing: seeds in 12 s, dies of old age in 5 min, making energy, 50% full"
    );
    assert_eq!(reason(&world, egg), "falling: hatches into hare in 30 s");
    run(&mut world, "12s");
    assert_eq!(
        (count(&world, "grass").born, &*reason(&world, egg)),
        (1, "developing: hatches into hare in 18 s")
    );
    assert!(reason(&world, grass).starts_with("growing: holds too little to seed"));
    fill(&mut world, "dirt", [0, 5, 0], [20, 5, 20]);
    assert!(reason(&world, grass).ends_with("too dark to make energy"));
    run(&mut world, "18s");
    assert_eq!(world.prop(egg).unwrap().name(), "hare");
}

#[test]
fn a_crowded_seed_is_dormant() {
    let seed = "[prop.seed]\nmovement = 'static'\nsize = 0.1\n\
                growth = { after = '1s', into = 'grass', dormant = { of = 'grass', limit = 1, radius = 3, for = '1m' } }";
    let mut world = on_field(&format!("{FARM}{seed}"));
    let (_, seed) = (put(&mut world, "grass", [9, 1, 9]), put(&mut world, "seed", [10, 1, 9]));
    assert_eq!(reason(&world, seed), "growing: becomes grass in 1 s");
    assert_eq!(
        await_reason(&mut world, seed, "dormant"),
        "dormant: too crowded to become grass, gives up in 60 s"
    );
}

#[test]
fn orders_forced_behaviours_and_steering_are_told() {
    let mut world = on_field(FARM);
    let hare = put(&mut world, "hare", [10, 1, 9]);
    let mut after = |command: Command, time| {
        world.apply(&command).unwrap();
        run(&mut world, time);
        reason(&world, hare)
    };
    assert!(
        after(Command::order_move(hare, [30, 1, 9]), "0s").ends_with("; about to follow an order")
    );
    assert_eq!(
        after(Command::order_move(hare, [30, 1, 9]), "0.05s"),
        "ordered to go to [30, 1, 9], 20 m away"
    );
    let walled_in = after(Command::fill("dirt", [20, 1, 0], [20, 9, 39]), "0.5s");
    assert!(walled_in.contains("; its order found no route, and tries again in"), "{walled_in}");
    assert!(!after(Command::order_stop(hare), "0.1s").contains("order"));
    assert_eq!(
        after(Command::force(hare, "flee", 200), "0s"),
        "forced to flee for 10 s more: about to start"
    );
    assert_eq!(
        after(Command::force(hare, "flee", 200), "1s"),
        "forced to flee for 9 s more: bolting, with nothing to flee from"
    );
    assert_eq!(
        after(Command::force(hare, "feed", 200), "1s"),
        "forced to feed for 9 s more, but that does not apply now"
    );
    assert!(
        after(Command::force(hare, "feed", 0), "1s")
            .starts_with("hungry, and has found no food: searching")
    );
    assert!(
        after(Command::noise([9.0, 1.0, 9.0], 90.0), "0.1s")
            .starts_with("startled: fleeing a spot")
    );
    assert_eq!(
        after(Command::steer(hare, [5.0, 1.0, 5.0], [1.0, 0.0, 0.0]), "0s"),
        "steered by the game"
    );
}

/// Each behaviour, and words of which the reason has one while that runs.
const TELLTALES: [(&str, &[&str]); 25] = [
    ("order", &["order"]),
    ("flee", &["fleeing", "hiding", "bolting", "calming"]),
    ("feed", &["to eat", "eating", "its food"]),
    ("hunt", &["chasing", "prey is gone"]),
    ("travel", &["portal"]),
    ("keep_territory", &["territory"]),
    ("mate", &["ready to breed", "mating"]),
    ("follow_parent", &["its parent"]),
    ("store", &["storing", "its store"]),
    ("herd", &["its herd"]),
    ("patrol", &["patrolling"]),
    ("shoal", &["shoaling", "getting nowhere"]),
    (
        "wander",
        &[
            "strolling",
            "searching",
            "resting",
            "standing",
            "exploring",
            "hanging",
            "its home",
            "getting nowhere",
        ],
    ),
    ("stunned", &["stunned"]),
    ("evade", &["running from", "keeping clear", "danger"]),
    ("grenade", &["throwing"]),
    ("charge", &["charg"]),
    ("take_cover", &["cover"]),
    ("attack", &["firing", "closing in", "to shoot", "watching"]),
    ("breach", &["charge"]),
    ("help", &["help"]),
    ("investigate", &["investigating", "look"]),
    ("sleep", &["asleep until 6:30"]),
    ("bite", &["bite", "biting"]),
    ("approach", &["drawn to"]),
];

/// The behaviours that the built-in packs and the drills leave out, or take long to show.
const MENAGERIE: &str = "
    [pack]
    name = 'menagerie'
    start = 'a'
    [prop]
    nut = { movement = 'static', size = 1, inventory.energy = { start = 50, rate = 5 } }
    kelp = { extends = 'nut' }
    larder = { movement = 'static', size = 1, inventory.energy = { start = 0, max = 500 } }
    beast = { abstract = true, movement = 'walk', size = 0.5, sight = 20, inventory.energy = { start = 50, max = 60, rate = -0.1 } }
    hoarder = { extends = 'beast', diet = 'nut', brain.store.in = 'larder' }
    migrant = { extends = 'beast', diet = 'kelp', inventory.energy.start = 9, brain.behaviours = ['travel'] }
    owl = { extends = 'beast', active = { from = 6.5, to = 7 } }
    moth = { extends = 'beast', drawn_to = 'nut' }
    post = { movement = 'static', size = 1, health = 900 }
    gnat = { extends = 'beast', attacks = 'post', bite.damage = 1 }
    stag = { extends = 'beast', territory = 9 }
    sheep = { extends = 'beast', brain.herd = 2 }
    lamb = { extends = 'beast', inventory.energy.start = 1, brain = { follow = 1, behaviours = ['follow_parent'] } }
    ewe = { extends = 'beast', reproduction = { mode = 'sexual', mates = 'sheep', offspring = 'lamb', every = '4s' } }
    [zone.a]
    size = [20, 6, 20]
    ground = ['dirt']
    day = { length = '10h', start = 12 }
    anchors.gate = [1, 1, 1]
    habitats = [{ prop = ['nut', 'larder', 'hoarder', 'migrant', 'owl', 'moth', 'post', 'gnat', 'stag', 'sheep', 'ewe'], count = 33 }]
    [zone.b]
    size = [9, 6, 9]
    ground = ['dirt']
    anchors.gate = [1, 1, 1]
    place = [{ prop = 'kelp', count = 3 }]
    [portal.gate]
    between = ['a.gate', 'b.gate']
";

#[test]
fn every_behaviour_is_told_in_words_that_fit_it_and_telling_changes_nothing() {
    let (mut met, mut stuck) = (BTreeSet::new(), 0);
    let mut look = |world: &World| {
        for prop in world.props().filter(|it| it.kind().is_creature() || world.tick() == 1) {
            let text = reason(world, prop.id());
            assert!(!text.is_empty() && !text.contains("NaN"), "{prop:?}: {text}");
            stuck += u32::from(text.starts_with("stuck: "));
            let is_overruled = ["stuck: ", "dying of "].iter().any(|it| text.starts_with(it));
            if let Some(running) = prop.behaviour().filter(|_| !is_overruled) {
                let (name, words) = TELLTALES.iter().find(|it| it.0 == running).unwrap();
                assert!(words.iter().any(|word| text.contains(word)), "{running}: {text}");
                met.insert(*name);
            }
        }
    };
    let drills =
        Pack::load(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/pawns/drills.toml")).unwrap();
    let built_in = [("breach", "assault"), ("aquarium", "pockets"), ("aquarium", "tank")];
    let built_in = built_in.map(|(pack, name)| Pack::load(pack).unwrap().scenario(name).unwrap());
    for scenario in drills.scenarios().unwrap().iter().chain(&built_in) {
        let mut world = edited(scenario.pack());
        while world.tick() < scenario.ticks().min(500) {
            scenario.due(world.tick()).for_each(|line| _ = world.apply(&line.command));
            world.step().unwrap();
            look(&world);
        }
    }
    let hunters = FARM
        .replace("speed = 0", "")
        .replace("brain.behaviours = []", "")
        .replace("{ start = 10 }", "{ start = 1, max = 99 }");
    let hunt = field(
        &hunters,
        "{ prop = 'fox', count = 2 }, { prop = 'hare', count = 20 }, { prop = 'grass', count = 90 }",
    );
    for tables in [MENAGERIE, &hunt] {
        let (mut watched, mut alone) = (world(tables), world(tables));
        watch(&mut watched, "30s", &mut look);
        run(&mut alone, "30s");
        assert_eq!(watched.hash(), alone.hash());
    }
    let missed = Vec::from_iter(TELLTALES.iter().map(|it| it.0).filter(|it| !met.contains(it)));
    assert!(missed.is_empty() && stuck > 0, "{missed:?}, and {stuck} stuck");
}

#[test]
fn a_pawn_tells_when_it_last_saw_its_enemy() {
    let mut world = on_field(
        "[weapon.gun]\ndamage = 0.01\n[prop.thief]\nmovement = 'walk'\nsize = 1.8\nhealth = 99\nbrain.behaviours = []\n\
         [prop.guard]\nmovement = 'walk'\nsize = 1.8\nspeed = 0.5\nsight = 20\nequipment = 'gun'\nattacks = 'thief'\n\
         brain.behaviours = ['attack', 'investigate']",
    );
    let (guard, thief) =
        (put(&mut world, "guard", [9, 1, 9]), put(&mut world, "thief", [9, 1, 17]));
    assert_eq!(
        await_reason(&mut world, guard, "firing"),
        format!("firing at thief {thief}, in sight, 8 m away")
    );
    fill(&mut world, "dirt", [5, 1, 16], [13, 4, 16]);
    await_reason(&mut world, guard, &format!("investigating thief {thief}, seen 2 s ago"));
}

#[test]
fn a_walker_that_cannot_get_past_others_is_stuck() {
    let ox = "[prop.ox]\nmovement = 'walk'\nsize = 1\nbrain.behaviours = []";
    let (mut world, mut told) = (on_map(ox, &".".repeat(24)), BTreeSet::new());
    for x in [0, 1, 2, 3, 20, 21, 22, 23].repeat(10) {
        let ox = put(&mut world, "ox", [x, 1, 0]);
        world.apply(&Command::order_move(ox, [23 - x, 1, 0])).unwrap();
    }
    watch(&mut world, "20s", |world| told.extend(world.props().map(|it| reason(world, it.id()))));
    for words in ["; held up by others", "; stuck in a crowd, and squeezing through"] {
        assert!(told.iter().any(|it| it.ends_with(words)), "{words}");
    }
}
