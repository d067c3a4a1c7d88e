//! Each kind of fault gets one error, at its place, with a suggestion.

use ecotone_pack::{Severity, load_text};

use crate::support::*;

/// What to replace in the sound pack and with what, the text to be marked, and words to be said.
type Case<'a> = (&'a str, &'a str, &'a str, &'a [&'a str]);

#[track_caller]
pub fn assert_cases(cases: &[Case]) {
    for &(from, to, marked, says) in cases {
        assert_error(&web_where(from, to), marked, says);
    }
}

#[test]
fn an_unknown_table_or_field_is_matched_to_the_one_meant() {
    assert_cases(&[
        ("[prop.herb]", "[props.herb]", "props", &["unknown table", "did you mean `prop`"]),
        ("[prop.herb]", "[flower.herb]", "flower", &["unknown table", "`biome`"]),
        ("[pack]", "uses = []\n[pack]", "uses", &["under `[pack]`"]),
        ("size = 0.4", "sise = 0.4", "sise", &["unknown field", "did you mean `size`"]),
        ("size = 0.4", "Size = 0.4", "Size", &["did you mean `size`"]),
        ("sight = 14", "litter = 2", "litter", &["`reproduction.litter`"]),
        ("sight = 14", "wings = 2", "wings", &["choose from `movement`"]),
        ("category = [\"voles\"", "catgory = [\"voles\"", "catgory", &["`category`"]),
        ("abstract = true", "abstrct = true", "abstrct", &["`abstract`"]),
        ("extends = \"vole\"", "extend = \"vole\"", "extend", &["`extends`"]),
        ("count = 10", "cuont = 10", "cuont", &["`count`"]),
        ("{ max = 30 }", "{ mx = 30 }", "mx", &["`max`"]),
    ]);
}

#[test]
fn an_unknown_row_is_matched_to_the_one_meant() {
    assert_cases(&[
        ("[\"herb\"]", "[\"hreb\"]", "\"hreb\"", &["unknown prop, category or resource", "`herb`"]),
        ("[\"voles\", \"remains\"]", "[\"plant\"]", "\"plant\"", &["did you mean `plants`"]),
        ("= \"vole\"", "= \"vol\"", "\"vol\"", &["unknown prop", "did you mean `vole`"]),
        ("= \"lifespan\"", "= \"lifspan\"", "\"lifspan\"", &["unknown growth", "`lifespan`"]),
        ("inventory.energy", "inventory.enrgy", "enrgy", &["unknown resource", "`energy`"]),
        ("boar = 1", "baor = 1", "baor", &["`boar`"]),
        ("[\"boar\"]", "[\"male_vole\"]", "\"male_vole\"", &["now called `boar`"]),
        ("drops = \"remains\"", "drops = \"plants\"", "\"plants\"", &["is a category"]),
        ("start = \"dale\"", "start = \"x\"", "\"x\"", &["unknown zone", "`dale` or `pen`"]),
    ]);
}

#[test]
fn a_wrong_type_or_unit_says_how_to_write_it() {
    assert_cases(&[
        ("size = 0.4", "size = \"40cm\"", "\"40cm\"", &["must be a number", "metres"]),
        ("size = 0.4", "size = [1, 2]", "[1, 2]", &["not a list"]),
        ("size = 0.4", "size = 2020-01-01", "2020-01-01", &["must be a number"]),
        ("\"10m\"", "600", "600", &["no unit", "\"600s\""]),
        ("\"10m\"", "\"10kg\"", "\"10kg\"", &["not a unit of time"]),
        ("\"10m\"", "\"0s\"", "\"0s\"", &["above zero"]),
        ("\"walk\"", "\"wlak\"", "\"wlak\"", &["did you mean `walk`"]),
        ("\"#654\"", "\"brown\"", "\"brown\"", &["colour"]),
        ("count = 10", "count = 2.5", "2.5", &["whole number", "2 or 3"]),
        ("abstract = true", "abstract = \"yes\"", "\"yes\"", &["`true` or `false`"]),
        ("[32, 16, 32]", "[32, 32]", "[32, 32]", &["[x, y, z]"]),
        ("growth = \"lifespan\"", "growth = 5", "5", &["[growth.NAME]"]),
        (
            "inventory.energy = { start = 40",
            "inventory = { start = 40",
            "{ start = 40, max = 100, rate = -0.2 }",
            &["inventory.RESOURCE.max"],
        ),
        ("brain.roam = 20", "game = 1", "1", &["a table"]),
        (
            "[resource.energy]",
            "[resource]\nsize = 1\nrate = 2\n[resource.energy]",
            "size",
            &["[resource.NAME]"],
        ),
        ("[scenario.lasts]", "[[scenario.lasts]]", "lasts", &["single brackets"]),
    ]);
}

#[test]
fn a_number_out_of_bounds_is_refused() {
    assert_cases(&[
        ("size = 0.4", "size = nan", "nan", &["not nan"]),
        ("size = 0.4", "size = inf", "inf", &["not inf"]),
        ("size = 0.4", "size = 1e999", "1e999", &["not inf"]),
        ("size = 0.4", "size = -1", "-1", &["the least is 0.001 metres"]),
        ("size = 0.4", "size = 0", "0", &["from 0.001 to 128"]),
        ("count = 10", "count = 99999999999999999999", "99999999999999999999", &["too large"]),
        ("success = 0.5", "success = 50", "50", &["0.5 for 50%"]),
        ("rate = -0.1 ", "rate = -1e-7 ", "-1e-7", &["too small", "0.00002"]),
        ("{ sow = 3, boar = 1 }", "{ sow = 0 }", "{ sow = 0 }", &["every weight"]),
        ("boar = 1", "boar = -1", "-1", &["from 0"]),
    ]);
}

#[test]
fn a_bad_range_is_refused() {
    assert_cases(&[
        ("[1, 3]", "[3, 1]", "[3, 1]", &["reversed", "write [1, 3]"]),
        ("[\"8m\", \"12m\"]", "[\"2m\", \"90s\"]", "[\"2m\", \"90s\"]", &["reversed"]),
        ("[1, 3]", "[1, 2, 3]", "[1, 2, 3]", &["range"]),
        ("[1, 3]", "{ min = 1 }", "{ min = 1 }", &["both `min` and `max`"]),
    ]);
}

#[test]
fn a_missing_field_is_asked_for() {
    assert_cases(&[
        ("movement = \"dynamic\"\nsize = 0.3", "", "remains", &["needs `movement` and `size`"]),
        ("after = \"1m\", ", "", "growth", &["needs `after`"]),
        ("after = [\"8m\", \"12m\"]", "", "lifespan", &["`growth.lifespan` needs `after`"]),
        ("start = 0, max = 1, ", "", "salt", &["`start` or `max`"]),
        ("prop = \"sow\", ", "", "{ count = 10 }", &["needs `prop`"]),
        (", count = { min = 1 }, born = [2, 9]", "", "{ prop = \"vole\" }", &["`born`"]),
        ("offspring = [\"pup\"]", "offspring = []", "[]", &["cannot be empty"]),
    ]);
    assert_error("[scenario.a]\nfor = '1m'", "a", &["no zone"]);
}

#[test]
fn fields_that_disagree_are_refused() {
    assert_cases(&[
        ("start = 10, max = 50", "start = 10, max = 5", "5", &["`start` is 10", "`max` of 5"]),
        ("reserve = 1", "reserve = 11", "11", &["`reserve` is 11"]),
        ("success = 0.5", "hungry = 0.9, full = 0.3", "0.3", &["above the `full`"]),
        (
            "sight = 14",
            "volume = [{ from = [0, 0, 0], to = [0, 0, 0] }]",
            "[{ from = [0, 0, 0], to = [0, 0, 0] }]",
            &["walker"],
        ),
        ("sight = 14", "was = 'male_vole'", "'male_vole'", &["both `boar` and `stoat`"]),
    ]);
}

#[test]
fn an_abstract_row_is_refused_where_one_is_meant() {
    let says: &[&str] = &["abstract", "`boar`, `pup` or `sow`"];
    assert_cases(&[
        ("[\"pup\"]", "[\"vole\"]", "\"vole\"", says),
        ("drops = \"remains\"", "drops = \"vole\"", "\"vole\"", says),
        ("into = \"herb\"", "into = \"vole\"", "\"vole\"", says),
        ("prop = \"sow\"", "prop = \"vole\"", "\"vole\"", says),
        ("prop = \"herb\"", "prop = \"vole\"", "\"vole\"", says),
    ]);
}

#[test]
fn a_name_that_fits_two_tables_must_be_qualified() {
    let clash = web_where("category = \"plants\"", "category = \"herb\"");
    assert_error(&clash, "\"herb\"", &["ambiguous", "`prop.herb` or `category.herb`"]);
    for name in ["'prop.herb'", "'category.herb'", "'resource.energy'"] {
        let catalog = catalog(&clash.replace("[\"herb\"]", name));
        let foods = &prop(&catalog, "sow").diet.as_ref().unwrap().foods;
        assert_eq!(catalog.props.name(foods[0].prop), "herb");
    }
}

#[test]
fn a_row_defined_twice_is_one_error() {
    let error = assert_error(&ROCK.repeat(2), "rock", &["duplicate"]);
    assert_eq!(error.line, 4);
    assert_error(&format!("{ROCK}size = 2"), "size", &["duplicate"]);
}

#[test]
fn a_name_must_be_printable() {
    assert_error("[resource.\"\"]", "\"\"", &["empty"]);
    let error =
        assert_error("[resource.a]\n\"\\u001b[2J\" = 1", "\"\\u001b[2J\"", &["unknown field"]);
    assert!(!error.render(false).contains('\u{1b}'));
    assert_error("[resource.\"a\\nb\"]", "\"a\\nb\"", &["line break"]);
}

#[test]
fn all_faults_and_warnings_come_in_one_go_in_file_order() {
    let text = web_where("\"#654\"", "654")
        .replace("size = 2\n", "size = -2\n")
        .replace("[1, 3]", "[3, 1]")
        .replace("sight = 14", "sigth = 14")
        .replace("[2, 1, 0]", "[1, 1, 1]")
        + "[prop.slug]\nmovement = 'walk'\nsize = 1\ninventory.energy = { max = 1, rate = -1 }\n[zones.x]";
    let found = load_text(&text).unwrap_err();
    let marked: Vec<_> = found.iter().map(|it| &it.source_line[it.highlight.clone()]).collect();
    assert_eq!(marked, ["654", "-2", "[3, 1]", "sigth", "[1, 1, 1]", "energy", "zones", "x"]);
    assert_eq!(found.warnings().map(|it| it.severity).collect::<Vec<_>>(), [Severity::Warning]);
}

#[test]
fn a_diagnostic_shows_its_place_its_line_and_help() {
    let error = assert_error(
        "[prop.\"ёж\"]\r\nsize = 1\r\nmovement = 'walk'\r\ngame = { \"ё\" = 1 } # ё\r\nsigth = 3\r\n",
        "sigth",
        &[],
    );
    let expected = "\
error: unknown field `sigth` in `prop.\"ёж\"`
 --> pack.toml:5:1
  |
5 | sigth = 3
  | ^^^^^
  |
  = help: did you mean `sight`?";
    assert_eq!(error.render(false), expected);
    assert!(error.render(true).contains("\u{1b}["));
    assert_eq!(assert_error("resource.\"ёж\".x = 1", "x", &[]).column, 15);
}

#[test]
fn a_very_long_line_is_cut_down_to_the_fault() {
    let error =
        assert_error(&format!("resource.a = {{ note = '{}', x = 1 }}", "é".repeat(9000)), "x", &[]);
    assert!(error.source_line.len() < 1000);
    assert!(error.render(false).contains("pack.toml:1:9027"), "{error}");
}
