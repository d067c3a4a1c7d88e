//! Orders, routes on changing ground, doors and crowds.

use ecotone::{Command, ErrorKind, EventKind, PropId, Script, World};

use crate::support::*;

const PEOPLE: &str = "
    [prop.porter]
    movement = 'walk'
    size = 1.8
    speed = 3
    opens_doors = true
    brain.behaviours = []
    [prop.dog]
    movement = 'walk'
    size = 0.8
    speed = 3
    brain.behaviours = []
    [prop.door]
    movement = 'static'
    size = 2
    volume = [{ from = [0, 0, 0], to = [0, 1, 0] }]
    door = true
    [prop.table]
    movement = 'static'
    size = 3
    volume = [{ from = [0, 0, 0], to = [2, 0, 0] }]
    [material.mud]
    speed = 0.25
";

fn send(world: &mut World, who: PropId, to: [i32; 3]) {
    world.apply(&Command::order_move(who, to)).unwrap();
}

/// The voxels that a walker passes until it arrives, which it has to within the time.
fn journey(world: &mut World, who: PropId, within: &str) -> Vec<[i32; 3]> {
    let mut way = Vec::new();
    for _ in 0..ecotone::parse_duration(within).unwrap() {
        world.step().unwrap();
        way.push(voxel(position(world, who)));
        assert!(!world.default_zone().is_solid(way[way.len() - 1]), "{:?}", world.prop(who));
        if world.events().any(|it| it.id() == who && matches!(it.kind(), EventKind::Arrived { .. }))
        {
            return way;
        }
    }
    panic!("it has got only to {:?}", way.last());
}

fn ticks_of(
    world: &mut World,
    duration: &str,
    is_such: fn(EventKind) -> bool,
) -> Vec<(u64, PropId)> {
    collect(world, duration, |event| is_such(event.kind()).then_some(event.id()))
}

/// A wall across the field at x = 20, with a doorway at z = 20.
fn wall_with_doorway() -> World {
    let mut world = on_field(PEOPLE);
    fill(&mut world, "dirt", [20, 1, 0], [20, 6, 39]);
    fill(&mut world, "air", [20, 1, 20], [20, 2, 20]);
    world
}

#[test]
fn an_order_takes_a_straight_line_at_the_walkers_speed() {
    let mut world = on_field(PEOPLE);
    let dog = put(&mut world, "dog", [2, 1, 2]);
    send(&mut world, dog, [26, 1, 20]);
    let way = journey(&mut world, dog, "11s");
    assert!((200..=203).contains(&way.len()), "30 m at 3 m/s, not {} ticks", way.len());
    assert_eq!((position(&world, dog), world.route_searches()), ([26.5, 1.0, 20.5], 0));
}

#[test]
fn orders_name_props_and_anchors() {
    let place = "{ prop = 'dog', at = [2, 1, 2], name = 'rex' }, { prop = 'table', at = [9, 1, 9], name = 'desk' }";
    let pack = pack(&(field(PEOPLE, place) + "anchors = { gate = [30, 1, 2] }"));
    let text = r#"{"time": "0s", "do": "order", "who": "rex", "move": "field.gate"}
                  {"time": "0s", "do": "order", "who": "rex", "move": "desk"}
                  {"time": "0s", "do": "place", "prop": "porter", "at": [30, 1, 30], "name": "ann"}
                  {"time": "0s", "do": "order", "who": 1, "move": "ann"}"#;
    let script = Script::from_text("orders.jsonl", text, &pack).unwrap();
    let mut world = World::new(&pack, 1).unwrap();
    let rex = world.prop_named("rex").unwrap().id();
    let ends = [[30.5, 1.0, 2.5], [11.5, 1.0, 9.5], [0.0; 3], [30.5, 1.0, 30.5]];
    for (line, end) in script.lines().iter().zip(ends) {
        if world.apply(&line.command).unwrap().is_none() {
            journey(&mut world, rex, "15s");
            assert!(distance(position(&world, rex), end) < 1.6, "line {}", line.line);
        }
    }
    fill(&mut world, "dirt", [0, 0, 0], [39, 11, 39]);
    for (command, kind, words) in [
        (Command::order_move("rex", "gate"), ErrorKind::Refused, "dead"),
        (Command::order_move("rax", "gate"), ErrorKind::Input, "`rex`"),
        (Command::order_move("gate", "rex"), ErrorKind::Input, "anchor"),
    ] {
        let error = world.apply(&command).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(words), "{error:?}");
    }
}

#[test]
fn twenty_who_want_into_a_sealed_room_cost_no_search_and_retry_ever_less_often() {
    let mut world = on_field(PEOPLE);
    fill(&mut world, "dirt", [20, 1, 20], [26, 6, 26]);
    fill(&mut world, "air", [21, 1, 21], [25, 3, 25]);
    let dogs: Vec<_> = (0..20).map(|z| put(&mut world, "dog", [5, 1, 2 * z])).collect();
    dogs.iter().for_each(|&dog| send(&mut world, dog, [23, 1, 23]));
    let refusals = ticks_of(&mut world, "70s", |kind| matches!(kind, EventKind::NoRoute { .. }));
    assert_eq!(world.route_searches(), 0);
    for &dog in &dogs {
        let ticks: Vec<_> = refusals.iter().filter(|it| it.1 == dog).map(|it| it.0).collect();
        let gaps: Vec<_> = ticks.windows(2).map(|pair| (pair[1] - pair[0]) / 20).collect();
        assert_eq!(gaps, [1, 2, 4, 8, 16, 32]);
    }
    fill(&mut world, "air", [20, 1, 23], [20, 2, 23]);
    let arrivals = ticks_of(&mut world, "90s", |kind| matches!(kind, EventKind::Arrived { .. }));
    assert_eq!(arrivals.len(), 20, "the order still stood when the way opened");
}

#[test]
fn a_route_that_is_walled_off_in_mid_walk_is_planned_again_at_once() {
    let mut world = on_field(PEOPLE);
    let dog = put(&mut world, "dog", [2, 1, 5]);
    send(&mut world, dog, [37, 1, 5]);
    run(&mut world, "1s");
    fill(&mut world, "dirt", [30, 1, 0], [30, 6, 30]);
    let way = journey(&mut world, dog, "25s");
    assert!(way.iter().any(|at| at[2] > 30), "it goes round");
    assert!(way.iter().all(|at| at[0] < 10 || at[0] > 30 || at[2] > 7), "not up to the wall first");
}

#[test]
fn a_tall_body_goes_round_a_low_tunnel_and_a_short_one_goes_through() {
    for (body, goes_through) in [("porter", false), ("dog", true)] {
        let mut world = on_field(PEOPLE);
        fill(&mut world, "dirt", [18, 1, 0], [22, 6, 30]);
        fill(&mut world, "air", [18, 1, 5], [22, 1, 5]);
        let walker = put(&mut world, body, [15, 1, 5]);
        send(&mut world, walker, [25, 1, 5]);
        assert_eq!(journey(&mut world, walker, "25s").contains(&[20, 1, 5]), goes_through);
    }
}

#[test]
fn a_room_that_lacks_its_corner_column_is_still_closed() {
    let mut world = on_map(PEOPLE, "...... ..###. .#..#. .#..#. .####. ......");
    let dog = put(&mut world, "dog", [0, 1, 0]);
    send(&mut world, dog, [2, 1, 2]);
    let events = ticks_of(&mut world, "1s", |kind| matches!(kind, EventKind::NoRoute { .. }));
    assert_eq!((events.len(), position(&world, dog)), (1, [0.5, 1.0, 0.5]));
}

#[test]
fn routes_lead_over_the_tops_of_props_and_down_drops_but_not_back_up() {
    let mut world = on_map(PEOPLE, "........");
    fill(&mut world, "dirt", [5, 1, 0], [5, 2, 0]);
    put(&mut world, "table", [2, 1, 0]);
    let dog = put(&mut world, "dog", [0, 1, 0]);
    send(&mut world, dog, [7, 1, 0]);
    assert!(journey(&mut world, dog, "5s").contains(&[3, 2, 0]));
    send(&mut world, dog, [0, 1, 0]);
    assert_eq!(
        ticks_of(&mut world, "1s", |kind| matches!(kind, EventKind::NoRoute { .. })).len(),
        1
    );
}

#[test]
fn mud_slows_a_walker_and_routes_go_round_it_where_that_is_quicker() {
    let ticks_and_mud = |mud_to| {
        let mut world = on_field(PEOPLE);
        fill(&mut world, "mud", [10, 0, 0], [19, 0, mud_to]);
        let dog = put(&mut world, "dog", [5, 1, 5]);
        send(&mut world, dog, [25, 1, 5]);
        let way = journey(&mut world, dog, "30s");
        let is_muddy =
            |at: &&[i32; 3]| world.default_zone().material([at[0], 0, at[2]]) == Some("mud");
        (way.len(), way.iter().filter(is_muddy).count())
    };
    let (across, in_mud) = ticks_and_mud(39);
    assert!((325..345).contains(&across) && in_mud > 255, "10 m at 3 m/s and 10 at 0.75: {across}");
    let (round, in_mud) = ticks_and_mud(9);
    assert!(round < 190 && in_mud < 5, "{round} ticks, {in_mud} of them in mud");
}

#[test]
fn searches_beyond_the_budget_wait_their_turn_and_all_are_served() {
    let mut world = world(&(field(PEOPLE, "") + "route_budget = 1"));
    fill(&mut world, "dirt", [20, 1, 0], [20, 6, 30]);
    let dogs: Vec<_> = (0..6).map(|z| put(&mut world, "dog", [17, 1, 2 * z])).collect();
    dogs.iter().zip(0..).for_each(|(&dog, z)| send(&mut world, dog, [23, 1, 2 * z]));
    world.step().unwrap();
    assert_eq!(world.route_searches(), 1);
    let arrivals = ticks_of(&mut world, "20m", |kind| matches!(kind, EventKind::Arrived { .. }));
    assert_eq!(arrivals.len(), 6);
}

#[test]
fn a_door_opens_for_those_who_may_use_it_and_closes_behind_them() {
    let mut world = wall_with_doorway();
    let door = put(&mut world, "door", [20, 1, 20]);
    let (porter, dog) =
        (put(&mut world, "porter", [15, 1, 20]), put(&mut world, "dog", [15, 1, 22]));
    let sees_through =
        |world: &World| world.default_zone().sees([12.5, 2.5, 20.5], [28.5, 2.5, 20.5]);
    send(&mut world, porter, [25, 1, 20]);
    send(&mut world, dog, [25, 1, 22]);
    let (mut open_ticks, mut news) = (0, Vec::new());
    watch(&mut world, "8s", |world| {
        let is_open = world.prop(door).unwrap().is_open();
        assert_eq!(sees_through(world), is_open);
        assert!(!world.default_zone().is_solid(voxel(position(world, porter))));
        open_ticks += u32::from(is_open);
        news.extend(
            world.events().filter(|it| it.id() == door).map(|it| format!("{:?}", it.kind())),
        );
    });
    assert_eq!(news, ["Placed", "Opened", "Closed"]);
    assert!((20..50).contains(&open_ticks), "{open_ticks}");
    assert_eq!([porter, dog].map(|it| position(&world, it)[0]), [25.5, 15.5], "a wall to the dog");
}

#[test]
fn two_on_each_side_of_a_door_all_cross_within_fifteen_seconds() {
    for offset in 0..8 {
        let mut world = wall_with_doorway();
        put(&mut world, "door", [20, 1, 20]);
        let (near, far) = (18 - offset % 3, 22 + offset / 3);
        for (from, to) in [
            ([near, 20], [24, 22]),
            ([near - 1, 20], [24, 18]),
            ([far, 20], [16, 22]),
            ([far + 1, 20], [16, 18]),
        ] {
            let porter = put(&mut world, "porter", [from[0], 1, from[1]]);
            send(&mut world, porter, [to[0], 1, to[1]]);
        }
        let arrivals =
            ticks_of(&mut world, "15s", |kind| matches!(kind, EventKind::Arrived { .. }));
        assert_eq!(arrivals.len(), 4, "{offset}");
    }
}

#[test]
fn walkers_pass_each_other_at_a_distance_and_a_huddle_spreads() {
    let mut world = on_field(PEOPLE);
    let pair = [(5, 15), (15, 5)].map(|(from, to)| {
        let porter = put(&mut world, "porter", [from, 1, 5]);
        send(&mut world, porter, [to, 1, 5]);
        porter
    });
    let huddle = [0; 6].map(|_| put(&mut world, "porter", [30, 1, 30]));
    let mut closest = f32::MAX;
    watch(&mut world, "5s", |world| {
        closest = closest.min(distance(position(world, pair[0]), position(world, pair[1])));
    });
    assert!(closest > 0.35, "{closest}");
    assert_eq!(pair.map(|it| voxel(position(&world, it))[0]), [15, 5]);
    for (i, &a) in huddle.iter().enumerate() {
        assert!(
            huddle[..i].iter().all(|&b| distance(position(&world, a), position(&world, b)) > 0.55)
        );
    }
}

#[test]
fn one_that_is_held_up_notices_and_squeezes_through() {
    let post = "[prop.statue]\nmovement = 'walk'\nsize = 1.8\nspeed = 0";
    let mut world = on_map(&format!("{PEOPLE}\n{post}"), &".".repeat(24));
    let eastbound: Vec<_> = (0..40).map(|i| put(&mut world, "porter", [i / 8, 1, 0])).collect();
    let westbound: Vec<_> =
        (0..40).map(|i| put(&mut world, "porter", [23 - i / 8, 1, 0])).collect();
    put(&mut world, "statue", [12, 1, 0]);
    eastbound.iter().zip(0..).for_each(|(&it, i)| send(&mut world, it, [16 + i / 5, 1, 0]));
    westbound.iter().zip(0..).for_each(|(&it, i)| send(&mut world, it, [7 - i / 5, 1, 0]));
    let news = collect(&mut world, "1m", |event| match event.kind() {
        EventKind::Stuck { .. } => Some(false),
        EventKind::Arrived { .. } => Some(true),
        _ => None,
    });
    assert!(news.iter().any(|it| !it.1), "a corridor this full has to jam");
    assert_eq!(news.iter().filter(|it| it.1).count(), 80);
}

#[test]
fn a_swimmer_takes_only_water_that_fits_its_girth() {
    let fish = "[prop.sprat]\nmovement = 'swim'\nsize = 0.4\nspeed = 3\nbrain.behaviours = []\n\
                [prop.whale]\nextends = 'sprat'\nsize = 8\ngirth = 3";
    for (body, takes_the_hole) in [("sprat", true), ("whale", false)] {
        let mut world = world(&(field(fish, "") + "sea_level = 10"));
        fill(&mut world, "dirt", [20, 1, 0], [20, 11, 30]);
        fill(&mut world, "water", [20, 7, 5], [20, 7, 5]);
        let swimmer = put(&mut world, body, [14, 3, 5]);
        assert_eq!(position(&world, swimmer), [14.5, 3.5, 5.5]);
        send(&mut world, swimmer, [26, 4, 5]);
        let way = journey(&mut world, swimmer, "30s");
        assert_eq!(way.contains(&[20, 7, 5]), takes_the_hole);
        assert!(way.iter().all(|&at| world.default_zone().material(at) == Some("water")));
    }
}
