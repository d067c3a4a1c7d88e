//! Properties that hold for any pack, tried on packs made at random.

use ecotone::{
    Brush, Command, ErrorKind, PortalState, PropId, Shape, Verifier, World, WorldBuilder,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use proptest::{collection, option};

use crate::support::*;

const KINDS: usize = 5;
const SIDE: i32 = 14;
static DRIVES: [&str; 5] =
    ["", "opens_doors = true", "brain.leash = 3", "brain.herd = 2", "brain.patrol = ['a', 'b']"];

static ROLES: [&str; 4] = [
    "faction = 'a'\nhealth = 60\nequipment = ['gun', 'vest', 'p5', 'p5']\ndialogue = 'talk'",
    "faction = 'b'\nhealth = 90\nequipment = ['gun', 'pouch', 'p6']\nbrain.eager = true\nbrain.breach = 'a'",
    "faction = 'b'\nhealth = 40\nstops = 1\npass_chance = 0.5\ncover = 0.5\nequipment = 'gun'",
    "health = 20\nattacks = ['p0', 'p1']\nequipment = 'gun'",
];

const ARMS: &str = "
[faction.a]
hostile = 'b'
[faction.b]
hostile = 'a'
[weapon.gun]
damage = 12
every = '0.3s'
speed = 30
penetration = 1
magazine = 4
spare = 9
[armor.vest]
slot = 'body'
value = 3
[gear.pouch]
health = 10
rounds = 6
[dialogue.talk]
spotted = ['a', 'b']
hurt = 'c'
[prop.p5]
movement = 'dynamic'
size = 0.1
gadget.trigger.timer = '1.5s'
gadget.effects = [{ kind = 'damage_pawns', radius = 1.5, amount = 40 }, { kind = 'stun_pawns', radius = 2, amount = 1 }]
[prop.p6]
movement = 'dynamic'
size = 0.2
gadget.use = 'placed'
gadget.trigger = { impact = true, shot = true, remote = true }
gadget.effects = [{ kind = 'damage_objects', radius = 2.5, amount = 80 }]
";

static HABITS: [&str; 4] = [
    "swim.shoal = 0.8",
    "swim.floor = [0, 1]",
    "swim.depth = [0, 1]\nbrain.leash = 3",
    "brain.patrol = ['a', 'b']",
];

/// A second zone, where there is no food to start with.
const ANNEX: &str = "
[pack]
name = 'generated'
start = 'z'
[zone.annex]
size = [8, 6, 8]
ground = ['dirt']
sea_level = 2
max_props = 400
anchors.door = [4, 5, 4]
[portal.stairs]
between = ['z.a', 'annex.door']
";

fn kind() -> impl Strategy<Value = String> {
    (0..KINDS).prop_map(|index| format!("p{index}"))
}

fn kinds() -> impl Strategy<Value = String> {
    collection::btree_set(kind(), 1..4).prop_map(|names| format!("{:?}", Vec::from_iter(names)))
}

fn maybe(likelihood: f64, field: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    option::weighted(likelihood, field).prop_map(Option::unwrap_or_default)
}

fn body() -> impl Strategy<Value = String> {
    let volume = "volume = [{ from = [0, 0, 0], to = [1, 1, 0] }]";
    prop_oneof![
        2 => Just("movement = 'static'".to_owned()),
        1 => (0.0..0.9f32, 0..2, select(&[0.5, 2.0])).prop_map(|(bounce, roll, density)| {
            format!("movement = 'dynamic'\nbounce = {bounce}\nroll = {roll}\ndensity = {density}")
        }),
        1 => Just(format!("movement = 'static'\ndoor = true\n{volume}")),
        2 => (kinds(), select(&[0.2, 1.0, 1.5]), select(&HABITS)).prop_map(|(foods, girth, habit)| {
            format!("movement = 'swim'\ngirth = {girth}\ndiet = {foods}\n{habit}")
        }),
        1 => select(&["static", "dynamic"]).prop_map(move |it| format!("movement = '{it}'\n{volume}")),
        4 => (1..30, 0..4, 0..2, kinds(), 0..2, select(&DRIVES)).prop_map(|(speed, climb, wade, foods, chew, drive)| {
            format!(
                "movement = 'walk'\nspeed = {speed}\nclimb = {climb}\nwade = {wade}\n{drive}\n\
                 diet = {{ eats = {foods}, chew = '{chew}s', leaves = 0.3, switching = 0.5 }}"
            )
        }),
    ]
}

fn holding(resource: &'static str) -> impl Strategy<Value = String> {
    (0..12, 1..20, -0.9..1.5f32).prop_map(move |(start, room, rate)| {
        format!(
            "inventory.{resource} = {{ start = {start}, max = {}, rate = {rate:.3} }}",
            start + room
        )
    })
}

fn prop_row() -> impl Strategy<Value = String> {
    let growth = (1..15, maybe(0.6, kinds().prop_map(|into| format!(", into = {into}"))))
        .prop_map(|(after, into)| format!("growth = {{ after = ['1s', '{after}s']{into} }}"));
    let breeding =
        (select(&["asexual", "sexual"]), kinds(), 1..4).prop_map(|(mode, young, most)| {
            format!(
                "reproduction = {{ mode = '{mode}', offspring = {young}, litter = [1, {most}], \
             every = '3s', crowding = {{ limit = 6, radius = 3 }} }}"
            )
        });
    let fields = (
        body(),
        (1..25).prop_map(|tenths| format!("size = {}", tenths as f32 / 10.0)),
        maybe(0.9, holding("energy")),
        maybe(0.3, holding("salt")),
        maybe(0.7, growth),
        maybe(0.6, breeding),
        maybe(0.5, kind().prop_map(|remains| format!("drops = '{remains}'"))),
        maybe(0.5, select(&ROLES).prop_map(String::from)),
        maybe(
            0.4,
            Just("genes = { size.fitness = 1, speed = {}, lifespan = {}, sight = {} }".to_owned()),
        ),
    );
    fields.prop_map(|fields| <[String; 9]>::from(fields).join("\n"))
}

fn tables() -> impl Strategy<Value = String> {
    collection::vec(prop_row(), KINDS).prop_map(|rows| {
        let rows = rows.iter().enumerate().map(|(i, row)| format!("[prop.p{i}]\n{row}\n"));
        let place = (0..KINDS).map(|i| format!("{{ prop = 'p{i}', count = 6 }},"));
        format!(
            "{ARMS}[resource.salt]\n[material.rock]\nhealth = 30\n[material.mud]\nspeed = 0.3\n{}[biome.hills]\nheight = 5\nrelief = 3\nlayers = ['rock', 'dirt']\n\
             [zone.z]\nsize = [{SIDE}, 14, {SIDE}]\nsea_level = 4\nbiomes = ['hills']\n\
             max_props = 400\nhabitats = [{{ prop = 'p0', every = '4s' }}]\nroute_budget = 50\nanchors = {{ a = [1, 13, 1], b = [12, 13, 12] }}\nplace = [{}]\n{ANNEX}",
            rows.collect::<String>(),
            place.collect::<String>()
        )
    })
}

fn brush() -> impl Strategy<Value = Brush> {
    let modes = vec![
        Brush::add("dirt"),
        Brush::remove(),
        Brush::smooth(),
        Brush::flatten(),
        Brush::roughen(),
    ];
    (select(modes), select(&[Shape::Sphere, Shape::Box, Shape::Cylinder]), 0.3..1f32)
        .prop_map(|(brush, shape, strength)| brush.shape(shape).strength(strength))
}

fn command() -> impl Strategy<Value = Command> {
    let at = || [0..SIDE, 0..14, 0..SIDE];
    let id = || (1..40u64).prop_map(PropId::from);
    prop_oneof![
        (kind(), at(), 0.0..360f32)
            .prop_map(|(it, at, facing)| Command::place_facing(&it, at, facing)),
        (select(&["air", "dirt", "mud", "water"]), at(), [0..4, 0..4, 0..4]).prop_map(
            |(it, at, size)| {
                Command::fill(it, at, [at[0] + size[0], at[1] + size[1], at[2] + size[2]])
            }
        ),
        (brush(), at(), 0.5..4f32)
            .prop_map(|(brush, at, radius)| Command::brush(brush, at, radius)),
        (id(), at()).prop_map(|(id, to)| Command::order_move(id, to)),
        prop_oneof![
            (id(), id()).prop_map(|(id, target)| Command::order_attack(id, target)),
            (id(), at()).prop_map(|(id, at)| Command::order_attack(id, at)),
            (id(), select(&["p5", "p6"]), at())
                .prop_map(|(id, it, at)| Command::order_use(id, it, at)),
            (id(), select(&["gun", "pouch", "p6"])).prop_map(|(id, it)| Command::equip(id, it)),
            (id(), select(&["gun", "pouch"])).prop_map(|(id, it)| Command::unequip(id, it)),
            id().prop_map(Command::order_stop),
            id().prop_map(Command::detonate),
        ],
        (select(&["p5", "p6"]), at()).prop_map(|(it, at)| Command::place(it, at)),
        (kind(), at(), [-9.0..9f32, -9.0..9f32, -9.0..9f32])
            .prop_map(|(it, at, way)| Command::throw(&it, at, way)),
        (1..40u64).prop_map(|id| Command::order_move(PropId::from(id), "annex.door")),
        select(&[PortalState::Open, PortalState::Closed])
            .prop_map(|it| Command::set_portal("stairs", it)),
        Just(Command::undo()),
        Just(Command::redo()),
    ]
}

fn assert_nothing_is_in_the_ground(world: &World) {
    for prop in world.props() {
        let zone = world.zones().find(|zone| zone.name() == prop.zone()).unwrap();
        let at @ [x, y, z] = voxel(prop.position());
        assert!(matches!(zone.material(at), Some("air" | "water")), "{prop:?} is buried");
        assert!(!prop.kind().is_creature() || !zone.is_solid(at), "{prop:?} is in a volume");
        assert!(!prop.kind().is_static() || zone.is_solid([x, y - 1, z]), "{prop:?} floats");
    }
}

fn config(cases: u32) -> Config {
    // The soak asks for more through `PROPTEST_CASES`.
    let is_soak = std::env::var_os("PROPTEST_CASES").is_some();
    let cases = if is_soak { Config::default().cases } else { cases };
    Config {
        cases,
        max_shrink_iters: 50,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn the_counts_and_the_ledger_close_at_every_tick(
        tables in tables(),
        commands in collection::vec(command(), 20),
        seed: u64,
    ) {
        let mut world = World::builder(&pack(&tables)).seed(seed).threads(1).build().unwrap();
        for tick in 0..600 {
            if tick % 30 == 29 && let Err(error) = world.apply(&commands[tick / 30]) {
                prop_assert_eq!(error.kind(), ErrorKind::Refused);
            }
            let stepped = world.step();
            assert_books_close(&world);
            assert_nothing_is_in_the_ground(&world);
            if let Err(error) = stepped {
                prop_assert_eq!(error.kind(), ErrorKind::Runaway);
                break;
            }
        }
    }
}

proptest! {
    #![proptest_config(config(30))]

    #[test]
    fn a_run_can_be_saved_and_resumed_at_any_tick(
        tables in tables(),
        commands in collection::vec(command(), 15),
        seed: u64,
    ) {
        let builder = World::builder(&pack(&tables)).seed(seed).threads(1);
        let mut verifier = Verifier::new(&builder, WorldBuilder::build, 1).unwrap();
        for tick in 0..300 {
            if tick % 20 == 19 && let Err(error) = verifier.apply(&commands[tick / 20]) {
                prop_assert_eq!(error.kind(), ErrorKind::Refused, "{}", error);
            }
            if let Err(error) = verifier.step() {
                prop_assert_eq!(error.kind(), ErrorKind::Runaway, "{}", error);
                break;
            }
        }
    }
}

proptest! {
    #![proptest_config(config(250))]

    #[test]
    fn undoing_strokes_brings_back_the_hash_and_so_does_redoing_them(
        tables in tables(),
        dabs in collection::vec((brush(), [0..SIDE, 2..9, 0..SIDE], 1.0..5f32), 1..6),
        seed: u64,
    ) {
        // Remains take an id, and ids are never given back.
        let tables: Vec<_> = tables.lines().filter(|line| !line.starts_with("drops")).collect();
        let mut world = World::builder(&pack(&tables.join("\n"))).seed(seed).threads(1).build().unwrap();
        prop_assume!((0..60).all(|_| world.step().is_ok()));
        let mut hashes = vec![world.hash()];
        for (brush, at, radius) in dabs {
            world.apply(&Command::brush(brush, at, radius)).unwrap();
            hashes.push(world.hash());
        }
        for hash in hashes.iter().rev().skip(1) {
            world.apply(&Command::undo()).unwrap();
            prop_assert_eq!(&world.hash(), hash);
        }
        for hash in &hashes[1..] {
            world.apply(&Command::redo()).unwrap();
            prop_assert_eq!(&world.hash(), hash);
        }
    }
}
