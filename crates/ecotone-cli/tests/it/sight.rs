use std::fs;

use serde_json::{Value, json};

use crate::support::Folder;

/// Over the paddock's ground, into it, and along it.
const QUERIES: &str = r#"{"from": [1.5, 2.5, 3.5], "to": [9.5, 2.5, 3.5]}
{"to": [9.5, 0.5, 3.5], "from": [1.5, 2.5, 3.5]}
{"from": [1, 1, 3], "to": [2, 1, 3]}
{"from": [1, 1, 3], "to": [2, 2, 3]}
"#;

fn answers(folder: &Folder, options: &str) -> Value {
    folder.json(&format!("sight paddock.toml --queries q.jsonl {options}"))["clear"].clone()
}

fn folder_with(queries: &str) -> Folder {
    let folder = Folder::new();
    folder.write("q.jsonl", queries);
    folder
}

#[test]
fn the_answer_is_json_in_the_order_of_the_lines() {
    let folder = folder_with(QUERIES);
    let answer = folder.exits(0, "sight paddock.toml --queries q.jsonl").json();
    assert_eq!(answer["clear"], json!([true, false, false, true]));
    assert!(answer["seconds"].is_f64() && answer.as_object().unwrap().len() == 2);
    assert_eq!(answers(&folder, ""), answer["clear"]);
}

#[test]
fn an_end_outside_the_chosen_zone_is_blocked_and_warned_of() {
    let outcome = folder_with(QUERIES).exits(0, "sight paddock.toml --queries q.jsonl --zone pen");
    outcome.says("q.jsonl:1: an end is outside the zone").says("1 later line");
    assert_eq!(outcome.json()["clear"], json!([false, false, false, true]));
}

#[test]
fn files_read_alike_however_they_were_saved() {
    let windows = format!("\u{feff}\r\n# eyes\r\n{}", QUERIES.replace('\n', " \r\n\t\r\n"));
    let wide = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect();
    let folder = Folder::new();
    for bytes in [windows.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
        fs::write(folder.path("q.jsonl"), bytes).unwrap();
        assert_eq!(answers(&folder, ""), json!([true, false, false, true]));
    }
}

#[test]
fn each_bad_line_is_named_with_its_cause() {
    let faults = [
        (r#"{"from": [1, 2, 3]}"#, "missing field `to`"),
        (r#"{"form": [1, 2, 3], "to": [1, 2, 3]}"#, "unknown field `form`"),
        (r#"{"to": [1, 2, 3], "to": [1, 2, 4]}"#, "duplicate field `to`"),
        (r#"{"from": [1, 2], "to": [1, 2, 3]}"#, "`from` is [1,2], but has to be a list of x, y"),
        (r#"{"from": [1, 2, 3], "to": [1, "2", 3]}"#, r#"`to` holds "2", which is not metres"#),
        (r#"{"from": [1, 2, 3], "to": [1, 1e39, 3]}"#, "`to` holds 1e"),
        (r#"{"from": [1, 2, 3], "to": [1, 2, 3]},"#, "this line is not one JSON object: trailing"),
        ("[[1, 2, 3], [1, 2, 3]]", "this line is not one JSON object"),
    ];
    let folder = folder_with(&format!("{QUERIES}\n{}", faults.map(|fault| fault.0).join("\n")));
    let outcome = folder.exits(2, "sight paddock.toml --queries q.jsonl --json");
    for (line, (_, cause)) in (6..).zip(faults) {
        outcome.says(&format!("q.jsonl:{line}: {cause}"));
    }
    assert!(outcome.json()["error"].as_str().unwrap().starts_with("found 8 bad lines"));
}

#[test]
fn an_empty_file_is_warned_of_and_a_missing_one_refused() {
    let folder = folder_with("\n");
    let outcome = folder.exits(0, "sight paddock.toml --queries q.jsonl");
    assert_eq!(outcome.says("q.jsonl holds no queries").json()["clear"], json!([]));
    folder.exits(2, "sight paddock.toml --queries gone.jsonl").says("cannot read gone.jsonl");
}

#[test]
fn a_see_through_material_hides_nothing() {
    let folder = folder_with(QUERIES);
    let glassy = answers(&folder, "--set material.dirt.see_through=true");
    assert_eq!(glassy, json!([true, true, true, true]));
}
