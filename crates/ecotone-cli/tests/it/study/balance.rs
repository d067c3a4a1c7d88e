use super::{RATE, pasture};

#[test]
fn the_patch_passes_the_scenario_with_a_small_change_and_the_pack_is_left_alone() {
    let folder = pasture();
    let original = folder.read("pasture.toml");
    folder.exits(1, "test pasture.toml --scenario lasts");
    let tunes = format!(
        "--tune {RATE}=-4..-0.01 --tune prop.grass.size=0.1..1 --tune growth.span.after=30s..10m"
    );
    let line = format!("balance pasture.toml --scenario lasts {tunes} -o fixed.toml");
    let result = folder.json(&line);
    assert_eq!(folder.read("pasture.toml"), original);

    let [change] = &result["changes"].as_array().unwrap()[..] else { panic!("{result:#}") };
    assert_eq!((&change["path"], &change["before"]), (&RATE.into(), &(-2).into()));
    assert!((-1.5..-0.5).contains(&change["after"].as_f64().unwrap()), "{change}");
    assert_eq!((&result["before"]["passed"], &result["fresh"]["runs"]), (&0.into(), &20.into()));
    assert!(result["fresh"]["seeds"][0].as_u64() > Some(100_000));
    folder.exits(0, "test fixed.toml --scenario lasts");
    folder.exits(
        0,
        "test fixed.toml --scenario lasts --seeds 40 --set scenario.lasts.pass_share=0.9",
    );

    let page = folder.read("ecotone-out/pasture/balance/report.html");
    assert!(page.contains(RATE) && page.contains("seeds that the search never saw"));
    assert_eq!(folder.json(&format!("{line} --threads 1")), result);
}

#[test]
fn with_nothing_named_it_says_what_it_picked_and_makes_every_species_last() {
    let folder = pasture();
    let outcome = folder.exits(0, "balance pasture.toml --for 3m --out b");
    outcome.says(&format!("--tune {RATE}=-8..-0.5")).says("--tune growth.span.after=15s..6m");
    outcome
        .says("--tune prop.grass.inventory.energy.rate=")
        .prints("every species persists for 3m");
    let sweep = folder.json("sweep b/balanced.toml --for 3m --seeds 20 --seed 300");
    assert!(sweep["settings"][0]["survived"].as_u64() >= Some(18), "{sweep}");
}

fn changed_paths(result: &serde_json::Value) -> Vec<&str> {
    result["changes"].as_array().unwrap().iter().map(|it| it["path"].as_str().unwrap()).collect()
}

#[test]
fn a_plain_fault_is_mended_in_a_few_runs_by_the_value_that_caused_it() {
    let barren = format!("--set {RATE}=-0.5 --set prop.goat.reproduction.every=150s");
    for (sets, causes) in
        [("", &[RATE][..]), (&barren, &["prop.goat.reproduction.every", "growth.span.after"])]
    {
        let result = pasture().json(&format!("balance pasture.toml --for 5m {sets}"));
        assert!(changed_paths(&result).iter().all(|path| causes.contains(path)), "{result:#}");
        // 25 of them are the pack as it was, and the confirmation.
        assert!(result["runs"].as_u64() <= Some(25 + 15), "{result:#}");
    }
}

#[test]
fn a_collapse_that_an_earlier_one_hid_is_mended_too() {
    let folder = pasture();
    let moths = "[prop.moth]\nmovement = 'walk'\nsize = 0.1\ngrowth.after = ['100s', '170s']\n";
    let placed = r#"{ prop = "goat", count = 5 }"#;
    let text = folder.read("pasture.toml").replace("rate = -2", "rate = -2.5");
    let text = text.replace(placed, &format!("{placed}, {{ prop = 'moth', count = 9 }}"));
    // Moths that bear nothing would be seen to be doomed from the start.
    folder.write("pasture.toml", &format!("{text}{moths}reproduction.every = '1h'"));
    let outcome = folder.exits(0, "balance pasture.toml --for 3m --json");
    outcome.says("these may move too:\n  --tune prop.moth.");
    let result = outcome.json();
    let changed = changed_paths(&result);
    assert!(changed.contains(&RATE) && changed.contains(&"prop.moth.growth.after"), "{changed:?}");
}

#[test]
fn an_aim_that_is_not_about_survival_is_found_without_advice() {
    let folder = pasture();
    folder.exits(1, "test pasture.toml --scenario feast");
    let tunes = "--tune prop.grazer.diet.bite=0.05..8 --tune prop.grazer.diet.chew=0.1s..4s --tune prop.grass.size=0.1..1";
    for seed in 1..=4 {
        let line = format!("balance pasture.toml --scenario feast {tunes} --seed {seed}");
        folder.exits(0, &format!("{line} -o fixed.toml"));
        folder.exits(0, "test fixed.toml --scenario feast");
    }
}

#[test]
fn where_nothing_works_it_shows_the_nearest_miss_within_its_budget_and_writes_no_patch() {
    let folder = pasture();
    let line = format!(
        "balance pasture.toml --scenario lasts --tune {RATE}=-9..-2.5 --budget 30 -o fixed.toml"
    );
    folder
        .exits(1, &line)
        .prints("no values in these ranges")
        .prints("The nearest miss")
        .says("widen");
    let result = folder.exits(1, &format!("{line} --json")).json();
    assert_eq!((&result["met"], &result["patch"]), (&false.into(), &serde_json::Value::Null));
    assert!(result["runs"].as_u64() <= Some(30));
    assert!(result["changes"][0]["after"].as_f64() > Some(-3.0), "{result}");
    assert!(!folder.path("fixed.toml").exists());
    for budget in 3..12 {
        let outcome = crate::support::Outcome::of(
            &mut folder.command(&format!("balance pasture.toml --for 1m --budget {budget} --json")),
        );
        assert!(outcome.json()["runs"].as_u64().unwrap() <= budget);
    }
    // Three values are soon all tried.
    let few =
        folder.exits(1, "balance pasture.toml --for 1m --tune prop.goat.climb=1..3 --json").json();
    assert!(few["runs"].as_u64() < Some(30));
}

#[test]
fn a_pack_that_meets_its_aim_is_not_changed() {
    let folder = pasture();
    folder.write("pasture.toml", &folder.read("pasture.toml").replace("rate = -2", "rate = -0.5"));
    folder.exits(0, "balance pasture.toml --for 1m -o same.toml").prints("Nothing needs to change");
    let hash = |pack| folder.json(&format!("run {pack} --for 10s"))["hash"].clone();
    assert_eq!(hash("same.toml"), hash("pasture.toml"));
}

#[test]
fn a_pack_with_nothing_to_tune_may_still_meet_its_aim() {
    let folder = pasture();
    let text = "[material.rock]\n[prop.elf]\nmovement = 'walk'\nsize = 1\n\
                [zone.z]\nsize = [4, 4, 4]\nground = ['rock']\nplace = [{ prop = 'elf', count = 1 }]\n\
                [scenario.two]\nfor = '1s'\nexpect = [{ prop = 'elf', count = 2 }]";
    folder.write("elf.toml", text);
    folder.exits(0, "balance elf.toml --for 1s").prints("Nothing needs to change");
    folder.exits(2, "balance elf.toml --scenario two").says("say with --tune");
}

#[test]
fn a_species_does_not_persist_by_being_left_out() {
    let line = "balance pasture.toml --for 2m --tune zone.field.place.1.count=0..5 --budget 30";
    pasture().exits(1, line).prints("no values in these ranges");
}

#[test]
fn a_result_that_only_lacked_runs_is_not_told_as_a_plain_miss() {
    let line = format!("balance pasture.toml --scenario lasts --tune {RATE}=-0.6..-0.1 --budget 9");
    pasture().exits(1, &line).prints("3 of 3 seeds").prints("or the budget ran out");
}

#[test]
fn a_run_stops_as_soon_as_a_species_can_have_no_more_young() {
    let folder = pasture();
    let barren = format!(
        "--set {RATE}=-0.1 --set prop.goat.reproduction.mode=none --set growth.span.after=5m"
    );
    let line = format!("balance pasture.toml {barren} --tune prop.goat.speed=1..2 --budget 9");
    let doomed = folder.exits(1, &format!("{line} --for 10m --json")).json();
    assert_eq!(doomed["ticks"], 0);
    folder.exits(1, &format!("{line} --for 10m")).prints("goat could have no more young at 0:00");
    folder.exits(0, &format!("{line} --for 10s"));
}

#[test]
fn bad_input_is_named_before_anything_runs() {
    let folder = pasture();
    for (options, words) in [
        ("--tune prop.goat.speed", "PATH=LOW..HIGH"),
        ("--tune prop.goat.speed=1,2", "LOW..HIGH"),
        ("--tune prop.goat.speed=2..2", "two values"),
        ("--tune prop.gaot.speed=1..2", "`goat`"),
        ("--tune prop.goat.sped=1..2", "`speed`"),
        ("--tune prop.goat.diet=1..2", "only numbers and durations"),
        ("--tune zone.field.place.7.count=1..2", "no item"),
        ("--tune prop.goat.speed=1..2 --tune prop.goat.speed=2..3", "twice"),
        ("--scenario lasts --tune scenario.lasts.for=1s..2s", "the aim"),
        ("--set prop.goat.speed=1 --tune prop.grazer.speed=1..2", "changes nothing"),
        (&format!("--scenario feast --tune {RATE}=-3..-2"), "the scenario's own `set`"),
        ("--budget 0", "--budget"),
        ("--scenario lasts --set scenario.lasts.seeds=500", "must pass on 500 seeds"),
    ] {
        let outcome = folder.exits(2, &format!("balance pasture.toml {options}"));
        assert!(!outcome.says(words).err.contains("runs done"), "{options}");
    }
    folder.write("rocks.toml", "[material.rock]\n[zone.z]\nsize = [4, 4, 4]\nground = ['rock']");
    folder.exits(2, "balance rocks.toml").says("nothing in this pack lives");
}

#[test]
fn a_small_budget_is_not_spent_on_trimming_what_would_have_passed() {
    let lenient = "--set scenario.lasts.pass_share=0.5 --set scenario.lasts.for=1m";
    let line = format!("balance pasture.toml --scenario lasts {lenient} --tune {RATE}=-2..-0.1");
    for budget in [40, 60, 90] {
        pasture().exits(0, &format!("{line} --budget {budget}"));
    }
}
