//! `--commands`, also across `--save` and `--load`.

use crate::support::*;

const COMMANDS: &str = r#"{"time": "0s", "do": "place", "prop": "bones", "at": [1, 4, 1]}
{"time": "1s", "do": "place", "prop": "bones", "at": [2, 4, 2]}
{"time": "1.05s", "do": "fill", "material": "dirt", "from": [4, 1, 4], "to": [9, 1, 9]}
"#;

#[test]
fn a_command_applies_just_before_the_step_from_its_tick() {
    let folder = Folder::new();
    folder.write("c.jsonl", COMMANDS);
    let line = "run paddock.toml --set prop.sheep.growth.after=9h --commands c.jsonl --json --for";
    for (time, placed) in [("0s", 0), ("0.05s", 1), ("1s", 1), ("1.05s", 2)] {
        let outcome = folder.exits(0, &format!("{line} {time}"));
        let run = outcome.says("c.jsonl: the run ends at").json();
        assert_eq!(run["props"]["bones"]["placed"], placed, "{time}");
    }
}

#[test]
fn a_run_that_is_split_at_any_tick_ends_the_same() {
    let folder = Folder::new();
    folder.write("c.jsonl", COMMANDS);
    let run = |ticks: u64, options: &str| {
        let time = ecotone::format_duration(ticks);
        folder.json(&format!("run paddock.toml --commands c.jsonl --for {time} {options}"))
    };
    let whole = run(400, "");
    assert_ne!(whole["hash"], folder.json("run paddock.toml --for 20s")["hash"]);
    for split in [0, 1, 19, 20, 21, 22, 333, 400] {
        run(split, "--save a.save");
        let resumed = run(400 - split, "--load a.save --save a.save");
        for part in ["tick", "hash", "props", "ledger"] {
            assert_eq!(resumed[part], whole[part], "split at {split}");
        }
    }
    assert_eq!(run(0, "--load a.save")["hash"], whole["hash"]);
}

#[test]
fn a_refused_command_is_reported_with_its_line_and_the_run_goes_on() {
    let folder = Folder::new();
    let outside = r#"{"time": "1s", "do": "place", "prop": "sheep", "at": [99, 1, 1]}"#;
    folder.write("c.jsonl", &format!("{COMMANDS}{outside}"));
    for command in ["run", "verify"] {
        let line = format!("{command} paddock.toml --commands c.jsonl --for 2s --json");
        assert_eq!(folder.exits(0, &line).says("c.jsonl:4: not done at 0:01").json()["tick"], 40);
    }
}

#[test]
fn an_order_to_an_unknown_name_is_reported_and_the_run_goes_on() {
    let folder = Folder::new();
    folder.write("c.jsonl", r#"{"time": "1s", "do": "order", "who": "nobody", "move": [1, 1, 1]}"#);
    let run = folder.exits(0, "run paddock.toml --commands c.jsonl --for 2s --json");
    assert_eq!(run.says("c.jsonl:1: not done at 0:01").says("nobody").json()["tick"], 40);
}

#[test]
fn a_line_that_cannot_be_read_stops_the_run_before_it_writes_anything() {
    let folder = Folder::new();
    folder.write("c.jsonl", &COMMANDS.replace("dirt", "dirty"));
    folder.exits(2, "run paddock.toml --commands c.jsonl").says("c.jsonl:3:");
    assert!(!folder.path("ecotone-out").exists());
}

#[test]
fn an_empty_file_is_warned_of() {
    let folder = Folder::new();
    folder.write("c.jsonl", "");
    folder.exits(0, "run paddock.toml --for 1s --commands c.jsonl").says("holds no commands");
}
