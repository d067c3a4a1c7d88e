//! Leashes, patrols, herds, stores, sight, and behaviours from Rust.

use std::collections::BTreeSet;

use ecotone::{Action, Command, EventKind, Verifier, World, WorldBuilder};

use crate::support::*;

fn sheep(fields: &str) -> String {
    format!("[prop.sheep]\nmovement = 'walk'\nsize = 1\nspeed = 3\nbrain.rest = '0.5s'\n{fields}\n")
}

#[test]
fn a_leashed_wanderer_never_leaves_by_a_hole_in_the_wall() {
    let mut world = on_field(&sheep("brain.leash = 5"));
    fill(&mut world, "dirt", [22, 1, 0], [22, 6, 39]);
    fill(&mut world, "air", [22, 1, 27], [22, 2, 27]);
    let (id, mut visited) = (put(&mut world, "sheep", [20, 1, 20]), BTreeSet::new());
    watch(&mut world, "20m", |world| {
        let at = position(world, id);
        assert!(distance(at, [20.5, 1.0, 20.5]) <= 5.001 && at[0] < 22.0, "{at:?}");
        visited.insert(voxel(at));
    });
    assert!(visited.len() > 50, "it uses its ground: {}", visited.len());
}

#[test]
fn one_that_is_pushed_out_of_its_range_walks_home() {
    let mut world = on_field(&sheep("brain.leash = 2"));
    let id = put(&mut world, "sheep", [20, 1, 20]);
    // Each slab pushes it a voxel on, and then the ground is cleared but for a wall in its way.
    (20..30).for_each(|x| fill(&mut world, "dirt", [0, 1, 0], [x, 11, 39]));
    fill(&mut world, "air", [0, 1, 0], [29, 11, 39]);
    fill(&mut world, "dirt", [26, 1, 10], [26, 6, 30]);
    assert_eq!(voxel(position(&world, id)), [30, 1, 20]);
    run(&mut world, "15s");
    assert!(distance(position(&world, id), [20.5, 1.0, 20.5]) <= 2.0);
}

#[test]
fn a_patrol_goes_round_its_anchors_and_leaves_out_one_that_is_cut_off() {
    let anchors =
        "anchors = { a = [5, 1, 5], b = [15, 1, 5], c = [15, 1, 15], sealed = [30, 1, 30] }";
    for (brain, round) in
        [("patrol = ['c', 'sealed', 'b', 'a']", "cbacba"), ("behaviours = ['patrol']", "abcabc")]
    {
        let mut world = world(&(field(&sheep(&format!("brain.{brain}")), "") + anchors));
        fill(&mut world, "dirt", [29, 1, 29], [31, 6, 31]);
        let (id, mut stops) = (put(&mut world, "sheep", [8, 1, 12]), String::new());
        watch(&mut world, "40s", |world| {
            let all = [('a', [5.5, 1.0, 5.5]), ('b', [15.5, 1.0, 5.5]), ('c', [15.5, 1.0, 15.5])];
            let here =
                all.into_iter().find(|stop| stop.1 == position(world, id)).map(|stop| stop.0);
            stops.extend(here.filter(|&name| !stops.ends_with(name)));
        });
        assert!(stops.starts_with(round), "{stops}");
    }
}

#[test]
fn a_herd_keeps_together_where_loners_drift_apart() {
    let spread = |fields: &str| {
        let mut world = on_field(&sheep(&format!("sight = 25\n{fields}")));
        (0..12).for_each(|i| _ = put(&mut world, "sheep", [14 + i, 1, 20]));
        run(&mut world, "10m");
        let all: Vec<_> = world.props().map(|it| it.position()).collect();
        all.iter().flat_map(|&a| all.iter().map(move |&b| distance(a, b))).sum::<f32>() / 144.0
    };
    let (herd, loners) = (spread("brain.herd = 4"), spread(""));
    assert!(herd < 7.0 && loners > 14.0, "{herd} m apart, and {loners} without");
}

#[test]
fn food_is_carried_to_a_store_and_eaten_from_there_when_there_is_no_other() {
    let mut world = on_field(&sheep(
        "diet = ['hazel']
        inventory.energy = { start = 50, max = 60, rate = -0.1 }
        brain.store = { in = ['larder'] }
        [prop.hazel]
        movement = 'static'
        size = 2
        inventory.energy = { start = 20, rate = 2 }
        growth.after = '3m'
        [prop.larder]
        movement = 'static'
        size = 1
        inventory.energy = { start = 0, max = 80 }",
    ));
    let (keeper, larder) =
        (put(&mut world, "sheep", [10, 1, 10]), put(&mut world, "larder", [14, 1, 10]));
    put(&mut world, "hazel", [6, 1, 10]);
    let loads = collect(&mut world, "3m", |event| match event.kind() {
        EventKind::Stored { store, .. } => Some((store, voxel(event.position()))),
        _ => None,
    });
    assert!(
        loads.len() >= 5 && loads.iter().all(|load| load.1 == (larder, [14, 1, 10])),
        "{loads:?}"
    );
    assert!(energy(&world, larder) >= 76 * UNIT && eaten(&world, "sheep", "larder") == 0);
    run(&mut world, "18m");
    assert!(world.prop(keeper).is_some(), "its own 60 would have lasted 10 minutes");
    assert_eq!(energy(&world, larder), 0, "and the empty larder stands");
    assert_books_close(&world);
}

#[test]
fn a_hare_behind_a_rock_is_hidden_but_not_behind_what_is_see_through() {
    let tables = "
        [material.glass]
        see_through = true
        [prop.rock]
        movement = 'static'
        size = 3
        volume = [{ from = [0, 0, -1], to = [0, 2, 1] }]
        [prop.fence]
        extends = 'rock'
        see_through = true
        [prop.hare]
        movement = 'walk'
        size = 0.5
        inventory.energy.start = 9
        brain.behaviours = ['flee']
        [prop.fox]
        movement = 'walk'
        size = 1
        diet = ['hare']
        inventory.energy = { start = 1, max = 99 }
        brain.behaviours = ['hunt']";
    for (screen, is_seen) in [("rock", false), ("fence", true), ("dirt", false), ("glass", true)] {
        let mut world = on_field(tables);
        if world.apply(&Command::place(screen, [14, 1, 10])).is_err() {
            fill(&mut world, screen, [14, 1, 9], [14, 3, 11]);
        }
        let pair = [put(&mut world, "fox", [10, 1, 10]), put(&mut world, "hare", [15, 1, 10])];
        run(&mut world, "0.55s");
        let expected = if is_seen { [Some("hunt"), Some("flee")] } else { [None; 2] };
        assert_eq!(pair.map(|id| world.prop(id).unwrap().behaviour()), expected, "{screen}");
    }
}

const MOTHS: &str = "
    [behaviour.seek_lamp]
    settings = { patience = 3 }
    [prop.lamp]
    movement = 'static'
    size = 1
    [prop.moth]
    movement = 'walk'
    size = 0.1
    speed = 2
    brain.behaviours = ['seek_lamp', 'wander']";

/// Moths that go to a lamp, and lose interest after some thoughts there.
fn moths() -> WorldBuilder {
    let place =
        "{ prop = 'moth', at = [5, 1, 5], name = 'moth' }, { prop = 'lamp', at = [12, 1, 5] }";
    World::builder(&pack(&field(MOTHS, place))).behaviour(
        "seek_lamp",
        |senses, [thoughts_there, ..]| {
            let lamp = senses.nearest(|seen| seen.kind.name() == "lamp")?;
            *thoughts_there += i64::from(voxel(senses.me().position) == voxel(lamp.position));
            (*thoughts_there as f64 <= senses.setting("patience")?)
                .then(|| Action::go_to(voxel(lamp.position)))
        },
    )
}

#[test]
fn a_behaviour_from_rust_runs_by_its_name_and_its_memory_is_saved() {
    let mut verifier = Verifier::new(&moths(), WorldBuilder::build, 1).unwrap();
    let mut story = Vec::new();
    for _ in 0..400 {
        verifier.step().unwrap();
        let changes = verifier.world().events().filter_map(|event| match event.kind() {
            EventKind::ChangedBehaviour { to, .. } => {
                Some(format!("{to:?} at {:?}", event.position()))
            }
            _ => None,
        });
        story.extend(changes);
    }
    assert_eq!(
        story,
        ["Some(\"seek_lamp\") at [5.5, 1.0, 5.5]", "Some(\"wander\") at [12.5, 1.0, 5.5]"]
    );
}

#[test]
fn a_behaviour_that_is_only_declared_or_only_registered_is_reported() {
    let world = on_field(MOTHS);
    assert!(world.notices().any(|notice| notice.contains("behaviour.seek_lamp")));
    let error = moths().behaviour("seek_lump", |_, _| None).build().unwrap_err();
    assert!(error.to_string().contains("`seek_lamp`"), "{error}");
}

#[test]
fn faults_in_brains_doors_anchors_and_names_are_each_reported() {
    let text = "
        [material.dirt]
        [prop.gate]
        movement = 'dynamic'
        size = 1
        door = true
        [prop.goat]
        movement = 'walk'
        size = 1
        brain = { behaviours = ['wandr'], patrol = ['wel'], store = { in = ['gate'] } }
        [zone.yard]
        size = [8, 4, 8]
        ground = ['dirt']
        anchors = { well = [1, 1, 1], sky = [1, 9, 1] }
        place = [{ prop = 'goat', at = [2, 1, 2], name = 'well' }, { prop = 'goat', count = 2, name = 'kids' }]";
    let error = ecotone::Pack::from_text("yard.toml", text).unwrap_err();
    let expected = [
        "a door has to be static",
        "no behaviour `wandr`",
        "no zone has an anchor `wel`",
        "`gate` cannot be a store",
        "[1, 9, 1] is outside the zone",
        "already called `well`",
        "cannot share a `name`",
    ];
    let messages: Vec<_> = error.diagnostics().iter().map(|fault| fault.message()).collect();
    assert_eq!(messages.len(), expected.len(), "{error}");
    assert!(
        messages.iter().zip(expected).all(|(message, words)| message.contains(words)),
        "{error}"
    );
}
