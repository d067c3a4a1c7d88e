//! Each fault in a scenario is told once, at its place.

use ecotone::{Diagnostic, Pack};

use crate::support::*;

fn diagnostics(fields: &str) -> Vec<Diagnostic> {
    let pack = Pack::from_text("farm.toml", &text(&format!("for = '30s'\n{fields}")));
    match pack.and_then(|pack| pack.scenarios()) {
        Ok(scenarios) => scenarios.iter().flat_map(|it| it.warnings().to_vec()).collect(),
        Err(error) => error.diagnostics().to_vec(),
    }
}

/// `fields` has a `^` before the place of the one diagnostic.
#[track_caller]
fn assert_only(is_error: bool, fields: &str, says: &str) {
    let before = format!("for = '30s'\n{}", fields.split('^').next().unwrap());
    let line = text(&before).matches('\n').count();
    let column = before.rsplit('\n').next().unwrap().len() + 1;
    let expect =
        if fields.contains("expect") { "" } else { "expect = [{ prop = 'egg', died = 0 }]" };
    let found = diagnostics(&format!("{}\n{expect}", fields.replace('^', "")));
    let [it] = &found[..] else { panic!("{fields}: {found:#?}") };
    let place = (it.is_error(), it.file(), it.line(), it.column());
    assert_eq!(place, (is_error, "farm.toml", line, column), "{it}");
    assert!(format!("{} {}", it.message(), it.help()).contains(says), "{it}");
}

#[test]
fn faults_in_commands() {
    for (command, says) in [
        ("{ ^do = 'plase' }", "did you mean `place`"),
        ("{ do = 'place', ^prop = 'hem', at = [1, 1, 1] }", "did you mean `hen`"),
        ("{ do = 'place', prop = 'hen', ^at = [1, 1] }", "as in at = [4, 1, 7]"),
        ("^{ do = 'place', prop = 'hen' }", "has no `at`"),
        ("{ do = 'undo', ^time = 5 }", "as in time = \"90s\""),
        ("{ do = 'undo', ^evry = '5s' }", "did you mean `every`"),
        ("{ do = 'undo', every = ^'0s' }", "above zero"),
        ("{ do = 'undo', until = ^'5s' }", "no `every`"),
        ("{ do = 'undo', time = '9s', every = '1s', ^until = '5s' }", "before"),
        ("{ do = 'order', ^who = 'scot', move = 'gate' }", "did you mean `scout`"),
        ("^'undo'", "must be a table"),
    ] {
        assert_only(true, &format!("commands = [\n{{ do = 'redo' }},\n{command}]"), says);
    }
    assert_only(false, "commands = [{ do = 'undo', ^time = '30s' }]", "never done");
}

#[test]
fn faults_in_expectations() {
    for (expectation, says) in [
        ("^{ count = 1 }", "needs `name` or `prop`"),
        ("^{ prop = 'hen' }", "`never_stuck`"),
        ("{ ^name = 'scot', count = 1 }", "did you mean `scout`"),
        ("{ prop = 'hen', died_of = { ^eatn = 1 } }", "did you mean `eaten`"),
        ("{ prop = 'hen', events = { ^noroute = 1 } }", "did you mean `no_route`"),
        ("{ prop = 'hen', runs = ['flee', ^'wonder'] }", "did you mean `wander`"),
        ("{ prop = 'hen', never_runs = ^'wonder' }", "did you mean `wander`"),
        ("{ prop = 'hen', arrives = { ^anchor = 'gat' } }", "did you mean `gate`"),
        ("{ prop = 'hen', arrives = { ^at = [24, 1, 1] } }", "outside the zone"),
        ("{ prop = 'hen', arrives = { anchor = 'gate', by = ^'1m' } }", "after the end"),
        ("{ prop = 'hen', count = 1, from = ^'30s' }", "over at 30s"),
        ("{ prop = 'hen', count = 1, from = '9s', until = ^'9s' }", "must be after 9s"),
    ] {
        assert_only(true, &format!("expect = [{expectation}]"), says);
    }
}

#[test]
fn faults_in_sets_and_seeds() {
    assert_only(true, "set = ['prop.hen.size=1', ^'prop.hen.sped=1']", "did you mean `speed`");
    assert_only(true, "^set = ['zone.yard.size=[20, 5, 24]']", "outside the zone");
    assert_only(true, "seeds = 3\npass = ^4", "only 3");
    assert_only(true, "pass = 1\npass_share = ^0.5", "both");
}

#[test]
fn what_can_never_fail_gets_a_warning() {
    for fields in [
        "^expect = []",
        "^pass_share = 0",
        "expect = [{ prop = 'hen', ^count = { min = 0 } }]",
        "expect = [{ prop = 'hen', events = { ^ate = { min = 0 } } }]",
        "expect = [^{ prop = 'hen', runs = [] }]",
        "expect = [{ prop = 'hen', never_stuck = { ^for = '31s' } }]",
        "expect = [{ prop = 'egg', ^never_stuck = { for = '5s' } }]",
        "expect = [{ prop = 'hen', never_runs = ^'flee' }]",
    ] {
        assert_only(false, fields, "can never fail");
    }
}

#[test]
fn all_scenarios_are_checked_and_an_inherited_fault_is_told_once() {
    let found = diagnostics(
        "expect = [{ name = 'nobody', count = 1 }]
        [scenario.child]\nextends = 'it'\ncommands = [{ do = 'dance' }]",
    );
    assert_eq!(found.len(), 2, "{found:#?}");
}
