//! Commands, and files of them.

use ecotone::{Command, ErrorKind, EventKind, Script};

use crate::support::*;

const PROPS: &str = "
    [prop.rock]
    movement = 'static'
    size = 1
    [prop.giant]
    movement = 'walk'
    size = 3
    [zone.cellar]
    size = [4, 3, 4]
    ground = ['dirt']
    [pack]
    name = 'two'
    format = 1
    start = 'field'
";

#[test]
fn a_command_that_cannot_be_done_says_why_and_changes_nothing() {
    let mut world = on_field(PROPS);
    put(&mut world, "rock", [1, 1, 1]);
    let hash = world.hash();
    for (command, kind, words) in [
        (Command::place("rok", [2, 1, 1]), ErrorKind::Input, "`rock`"),
        (Command::place("rock", [1, 1, 1]).in_zone("attic"), ErrorKind::Input, "no zone"),
        (Command::fill("lava", [0; 3], [1; 3]), ErrorKind::Input, "no material"),
        (Command::place("rock", [1, 1, 1]), ErrorKind::Refused, "already rooted"),
        (Command::place("rock", [1, 0, 1]), ErrorKind::Refused, "solid"),
        (Command::place("rock", [i32::MAX, i32::MIN, 1]), ErrorKind::Refused, "outside"),
        (Command::place("giant", [1, 1, 1]).in_zone("cellar"), ErrorKind::Refused, "headroom"),
        (Command::place_facing("rock", [2, 1, 1], f32::NAN), ErrorKind::Refused, "not a number"),
        (Command::fill("dirt", [50, 0, 0], [60, 1, 1]), ErrorKind::Refused, "outside"),
    ] {
        let error = world.apply(&command).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(words), "{error:?}");
        assert_eq!(world.hash(), hash, "{command:?}");
    }
}

#[test]
fn a_fill_takes_its_corners_in_any_order_and_is_cut_at_the_zone() {
    let mut world = on_field(PROPS);
    fill(&mut world, "dirt", [2, 2, i32::MAX], [i32::MIN, 1, 38]);
    let zone = world.default_zone();
    let filled = [[0, 1, 38], [2, 2, 39]].map(|at| zone.material(at));
    let beside = [[3, 1, 38], [2, 3, 39], [2, 1, 37]].map(|at| zone.material(at));
    assert_eq!((filled, beside), ([Some("dirt"); 2], [Some("air"); 3]));
}

#[test]
fn a_placing_is_told_with_the_next_step() {
    let mut world = on_field(PROPS);
    let command = Command::place_facing("rock", [1, 2, 1], 90.0).in_zone("cellar");
    let id = world.apply(&command).unwrap().unwrap();
    world.step().unwrap();
    let event = world.events().next().unwrap();
    assert!(matches!(event.kind(), EventKind::Placed { .. }));
    assert_eq!((event.id(), event.zone(), event.position()), (id, "cellar", [1.5, 1.0, 1.5]));
    assert_eq!(world.prop(id).unwrap().heading(), [1.0, 0.0, 0.0]);
}

#[test]
fn a_script_is_ordered_by_time_and_then_by_line() {
    let text = "\u{feff}{\"time\": \"2 s\", \"do\": \"place\", \"prop\": \"rock\", \"at\": [1.0, 1, 1]}\r\n# dig\r\n\
        {\"time\": \"1s\", \"do\": \"fill\", \"material\": \"air\", \"from\": [0, 0, 0], \"to\": [1, 1, 1]}\r\n\
        {\"time\": \"2s\", \"do\": \"place\", \"prop\": \"rock\", \"at\": [2, 1, 1], \"zone\": \"cellar\"}";
    let script = Script::from_text("a.jsonl", text, &pack(&field(PROPS, ""))).unwrap();
    let lines = |tick| script.due(tick).iter().map(|line| line.line).collect::<Vec<_>>();
    assert_eq!([lines(20), lines(30), lines(40)], [vec![3], vec![], vec![1, 4]]);
    assert_eq!(script.due(40)[1].command, Command::place("rock", [2, 1, 1]).in_zone("cellar"));
}

#[test]
fn every_bad_line_of_a_script_is_named_with_its_column() {
    let text = r#"{"time": "1s", "do": "place", "prop": "rok", "at": [1, 1, 1]}
{"time": "1s", "do": "plase"}
{"time": 5, "do": "place", "prop": "rock", "at": [1, 1, 1]}
{"time": "1s", "do": "place", "prop": "rock", "at": [1.5, 1, 1]}
{"time": "1s", "do": "place", "prop": "rock", "at": [1, 1, 1], "faceing": 9}
{"time": "1s", "do": "fill", "material": "air", "from": [1, 1, 1]}
{"time": "é", "#;
    let error = Script::from_text("a.jsonl", text, &pack(&field(PROPS, ""))).unwrap_err();
    let places: Vec<_> = error.diagnostics().iter().map(|it| (it.line(), it.column())).collect();
    assert_eq!(places, [(1, 31), (2, 16), (3, 2), (4, 47), (5, 64), (6, 1), (7, 14)]);
    for suggestion in ["`rock`", "`place`", "`facing`", "a.jsonl:4:47"] {
        assert!(error.to_string().contains(suggestion), "{error}");
    }
}
