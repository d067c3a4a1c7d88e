use std::collections::{BTreeMap, BTreeSet};
use std::process::Stdio;
use std::time::Duration;

use super::{RATE, pasture};
use crate::support::Folder;

fn rows(folder: &Folder, out: &str) -> Vec<BTreeMap<String, String>> {
    csv::Reader::from_path(folder.path(out).join("sweep.csv"))
        .unwrap()
        .deserialize()
        .map(Result::unwrap)
        .collect()
}

fn column(rows: &[BTreeMap<String, String>], name: &str) -> Vec<String> {
    let mut seen = BTreeSet::new();
    rows.iter().map(|row| row[name].clone()).filter(|it| seen.insert(it.clone())).collect()
}

#[test]
fn each_row_tells_what_a_run_with_those_values_does() {
    let folder = pasture();
    folder.exits(
        0,
        &format!("sweep pasture.toml --vary {RATE}=-0.5,-3 --seeds 2 --seed 7 --for 2m --out s"),
    );
    let rows = rows(&folder, "s");
    assert_eq!(rows.len(), 2 * 2 * 2);
    assert_eq!(column(&rows, "seed"), ["7", "8"]);
    for row in &rows {
        let (rate, seed) = (&row[RATE], &row["seed"]);
        let run =
            folder.json(&format!("run pasture.toml --for 2m --seed {seed} --set {RATE}={rate}"));
        let census = &run["props"][&row["species"]];
        assert_eq!(run["hash"], *row["hash"]);
        assert_eq!(
            [&row["end"], &row["born"]],
            [&census["count"].to_string(), &census["born"].to_string()]
        );
        let is_gone = rate == "-3" && row["species"] == "goat";
        assert_eq!(row["survived"], (!is_gone).to_string());
        assert_eq!(row["extinct_at"], if is_gone { &*row["lasted"] } else { "" });
        assert_eq!(row["passed"], (rate != "-3").to_string());
    }
}

#[test]
fn the_value_that_matters_is_named_first_and_mapped_against_the_next() {
    let folder = pasture();
    let line = format!(
        "sweep pasture.toml --vary prop.grass.size=0.1..0.3:3 --vary {RATE}=-3..-0.5:4 --seeds 2 --for 2m --out s"
    );
    let sweep = folder.json(&line);
    assert_eq!(sweep["settings"].as_array().unwrap().len(), 12);
    assert_eq!(sweep["influence"][0]["path"], RATE);
    let shares = [0, 1].map(|it| sweep["influence"][it]["on_outcome"].as_f64().unwrap());
    assert!(shares[0] > 0.7 && shares[1] < 0.05, "{shares:?}");
    let page = folder.read("s/report.html");
    assert_eq!(page.matches("<td style=\"background:").count(), 12);
    assert_eq!(page.matches("class=\"band\"").count(), 4 * 2);
    assert!(page.contains("<b>100%</b>") && page.contains("<b>0%</b>"));
}

#[test]
fn ranges_have_round_steps_and_a_sample_fills_them_evenly() {
    let folder = pasture();
    let sweep = |vary: &str| {
        folder.exits(0, &format!("sweep pasture.toml --seeds 1 --for 1s --out s {vary}"));
        rows(&folder, "s")
    };
    for (path, values, expected) in [
        ("prop.goat.speed", "0.1..0.5", "0.1 0.2 0.3 0.4 0.5"),
        ("growth.span.after", "3m..1m:3", "1m 2m 3m"),
        ("zone.field.place[1].count", "1..3", "1 2 3"),
        ("prop.goat.reproduction.litter", "[1,2],3,3", "[1,2] 3"),
    ] {
        assert_eq!(column(&sweep(&format!("--vary {path}={values}")), path).join(" "), expected);
    }
    assert_eq!(sweep("--vary prop.goat.climb=1..3 --sample 16").len(), 3 * 2, "none runs twice");
    let rows = sweep("--vary prop.goat.speed=0..4 --vary prop.goat.sight=4..8 --sample 16");
    let cell = |row: &BTreeMap<_, String>| {
        ["prop.goat.speed", "prop.goat.sight"].map(|it| row[it].parse::<f64>().unwrap() as u8)
    };
    // Chance would fill ten of the sixteen cells. Rounding may tip a value into the next.
    assert!(rows.iter().map(cell).collect::<BTreeSet<_>>().len() >= 15);
}

#[test]
fn a_scenario_judges_and_the_run_goes_on_to_its_end() {
    let folder = pasture();
    let line = format!(
        "sweep pasture.toml --scenario lasts --vary {RATE}=-0.5,-3 --vary scenario.lasts.for=1m --out s"
    );
    let sweep = folder.json(&line);
    assert_eq!([&sweep["settings"][0]["passed"], &sweep["settings"][1]["passed"]], [6, 0]);
    let last = rows(&folder, "s").into_iter().rfind(|row| row["species"] == "grass").unwrap();
    assert_eq!(last["start"], "70", "the lawn is no part of the scenario");
    folder.exits(0, "sweep pasture.toml --zone lawn --for 5s --seeds 1 --out z");
    assert_eq!(column(&rows(&folder, "z"), "start"), ["5"]);
}

#[test]
fn a_sweep_that_was_killed_goes_on_where_it_was_and_never_takes_stale_runs() {
    let folder = pasture();
    let line = format!("sweep pasture.toml --vary {RATE}=-0.5,-1 --seeds 20 --for 20m");
    folder.exits(0, &format!("{line} --out whole --threads 2"));

    let mut command = folder.command(&format!("{line} --out cut --threads 1"));
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let journal = || std::fs::read_to_string(folder.path("cut/runs.jsonl")).unwrap_or_default();
    while journal().lines().count() < 3 && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(1));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    let text = journal();
    folder.write("cut/runs.jsonl", &text[..text.trim_end().len() - 9]);
    let done = text.lines().count() - 1;
    assert_eq!(folder.json(&format!("{line} --out cut"))["resumed"], done);
    assert_eq!(folder.read("cut/sweep.csv"), folder.read("whole/sweep.csv"));
    assert_eq!(folder.json(&format!("{line} --out cut"))["resumed"], 40);

    folder.write("pasture.toml", &folder.read("pasture.toml").replace("bite = 2", "bite = 0.1"));
    assert_eq!(folder.json(&format!("{line} --out cut"))["resumed"], 0);
}

#[test]
fn names_and_values_stay_text_in_the_table_and_the_page() {
    let folder = pasture();
    let text = folder
        .read("pasture.toml")
        .replace("prop.goat", "prop.'=1+<b>'")
        .replace("\"goat\"", "'=1+<b>'");
    folder.write("pasture.toml", &text);
    folder
        .exits(0, "sweep pasture.toml --vary prop.grass.note=@x<i>,-y --seeds 1 --for 1m --out s");
    let (rows, page) = (rows(&folder, "s"), folder.read("s/report.html"));
    assert_eq!(column(&rows, "species"), ["grass", "'=1+<b>"]);
    assert_eq!(column(&rows, "prop.grass.note"), ["'@x<i>", "'-y"]);
    assert!(page.contains("=1+&lt;b&gt;") && !page.contains("+<b>") && !page.contains("x<i>"));
}

#[test]
fn bad_input_is_named_before_anything_runs() {
    let folder = pasture();
    for (options, words) in [
        ("--vary prop.goat.speed", "PATH=A,B,C"),
        ("--vary prop.goat.speed=1,,2", "a value is missing"),
        ("--vary prop.gaot.speed=1,2", "`goat`"),
        ("--vary prop.goat.sped=1..2", "`speed`"),
        ("--vary prop.goat.speed=1,fast", "with prop.goat.speed=fast"),
        ("--vary prop.goat.speed=1..900", "from 0 to 100"),
        ("--vary prop.goat.speed=1..nan", "not a number"),
        ("--vary prop.goat.speed=1..2:1", "steps"),
        ("--vary prop.goat.speed=1-3", "LOW..HIGH"),
        ("--vary prop.goat.speed=1,2..3", "LOW..HIGH"),
        ("--vary prop.goat.speed=1...3", "two dots"),
        ("--vary prop.goat.movement=1..2", "only numbers and durations"),
        ("--vary growth.span.after=1..2", "cannot read"),
        ("--vary prop.goat.speed=1 --vary prop.goat.speed=2", "twice"),
        ("--vary prop.goat.speed=1..2:9000 --seeds 9000", "limit"),
        ("--vary prop.goat.speed=1..2 --sample 0", "sample"),
        ("--scenario last", "`lasts`"),
        ("--scenario lasts --zone lawn", "leave out --zone"),
        ("--zone law", "`lawn`"),
    ] {
        folder.exits(2, &format!("sweep pasture.toml --out s {options}")).says(words);
        assert!(!folder.path("s").exists(), "{options}");
    }
}

#[test]
fn a_setting_that_leaves_a_species_out_is_best_only_if_no_other_passes_and_is_told_as_such() {
    let line = "sweep pasture.toml --vary zone.field.place.1.count=0,5 --seeds 2 --for 2m";
    pasture()
        .exits(0, &format!("{line} --vary {RATE}=-3,-0.5"))
        .prints(&format!("2 of 2 seeds: zone.field.place.1.count=5, {RATE}=-0.5"));
    pasture()
        .exits(0, &format!("{line} --set {RATE}=-3"))
        .prints("2 of 2 seeds, but starts with no goat: zone.field.place.1.count=0");
}

#[test]
fn of_settings_that_all_pass_the_best_keeps_furthest_from_the_bounds() {
    // In each pair the nearer to a bound comes first, where it would win a tie. The last misses.
    let limit = "prop.goat.reproduction.crowding.limit";
    for (expect, limits, best) in [
        ("count = { max = 14 }", "12,6,40", 6),
        ("born = { max = 20 }", "12,6,40", 6),
        ("born = { min = 9 }", "6,12,1", 12),
    ] {
        let folder = pasture();
        let herd = format!("[scenario.herd]\nfor = '2m'\nexpect = [{{ prop = 'goat', {expect} }}]");
        folder.write("pasture.toml", &(folder.read("pasture.toml") + &herd));
        let line = format!("sweep pasture.toml --scenario herd --set {RATE}=-0.2 --seeds 1");
        let outcome = folder.exits(0, &format!("{line} --vary {limit}={limits}"));
        outcome.prints("met in 2 of 3 runs").prints(&format!("1 of 1 seeds: {limit}={best}."));
    }
}
