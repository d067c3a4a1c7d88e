use serde_json::{Value, json};

use crate::support::Folder;

/// A barn with a strip of mud and a wall, and a pond.
const FARM: &str = r##"
pack = { name = "farm", start = "barn" }
material.stone = {}
material.mud = { speed = 0.2 }
prop.goat = { movement = "walk", size = 1 }
prop.carp = { movement = "swim", size = 0.5 }
prop.crate = { movement = "dynamic", size = 1 }

[zone.barn]
height = 4
legend = { "." = ["stone"], "~" = ["mud"], "#" = ["stone", "stone", "stone", "stone"] }
map = """
.~~~.#.
.....#.
"""

[zone.pond]
size = [6, 6, 6]
ground = ["stone"]
sea_level = 5
"##;

fn folder_with(queries: &[([i32; 3], [i32; 3])]) -> Folder {
    let folder = Folder::new();
    folder.write("farm.toml", FARM);
    let line = |(from, to): &(_, _)| format!("{}\n", json!({ "from": from, "to": to }));
    folder.write("q.jsonl", &queries.iter().map(line).collect::<String>());
    folder
}

fn routes(folder: &Folder, options: &str) -> Value {
    folder.json(&format!("path farm.toml --queries q.jsonl {options}"))["routes"].clone()
}

#[test]
fn the_answer_is_json_with_null_for_no_route() {
    let folder =
        folder_with(&[([0, 1, 1], [2, 1, 1]), ([0, 1, 1], [6, 1, 1]), ([6, 1, 0], [6, 1, 0])]);
    let outcome = folder.exits(0, "path farm.toml --prop goat --queries q.jsonl");
    let answer = outcome.json();
    let expected = json!([
        { "length": 2.0, "steps": [[0, 1, 1], [1, 1, 1], [2, 1, 1]] },
        null,
        { "length": 0.0, "steps": [[6, 1, 0]] },
    ]);
    assert_eq!((&answer["routes"], &*outcome.err), (&expected, ""));
    assert!(answer["seconds"].is_f64() && answer.as_object().unwrap().len() == 2);
    assert_eq!(routes(&folder, "--prop goat --exact"), expected);
}

#[test]
fn a_route_goes_round_slow_ground_and_its_length_is_on_the_level() {
    let folder = folder_with(&[([0, 1, 0], [4, 1, 0])]);
    let length = |options| routes(&folder, options)[0]["length"].as_f64().unwrap();
    assert_eq!(length("--prop goat"), 2.0 + 2.0 * std::f64::consts::SQRT_2);
    assert_eq!(length("--prop goat --set material.mud.speed=1"), 4.0);
}

#[test]
fn a_swimmer_gets_routes_in_the_chosen_zone() {
    let folder = folder_with(&[([1, 1, 1], [3, 4, 1]), ([1, 1, 1], [1, 5, 1])]);
    let routes = routes(&folder, "--prop carp --zone pond");
    assert_eq!(routes[0]["steps"].as_array().unwrap().len(), 4);
    assert_eq!((&routes[0]["length"], &routes[1]), (&json!(2.0), &Value::Null));
}

#[test]
fn an_end_where_the_body_cannot_be_is_null_and_warned_of() {
    let folder = folder_with(&[([0, 0, 1], [2, 1, 1]), ([0, 1, 1], [i32::MAX, i32::MIN, 1])]);
    let outcome = folder.exits(0, "path farm.toml --prop goat --queries q.jsonl");
    outcome.says("q.jsonl:1: there is no route").says("[0, 0, 1]").says("1 later line");
    assert_eq!(outcome.json()["routes"], json!([null, null]));
}

#[test]
fn a_wrong_prop_or_line_is_named() {
    let folder = folder_with(&[([0, 1, 1], [2, 1, 1])]);
    let fails = |prop| folder.exits(2, &format!("path farm.toml --prop {prop} --queries q.jsonl"));
    fails("gaot").says("no prop called \"gaot\"").says("goat");
    fails("crate").says("\"crate\" takes no routes");
    folder.write("q.jsonl", "\n{\"from\": [0.5, 1, 1], \"to\": [2, 1, 1]}\n");
    fails("goat").says("q.jsonl:2: `from` holds 0.5");
}
