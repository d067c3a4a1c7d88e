//! What `ecotone test` prints.

use std::collections::BTreeSet;
use std::path::PathBuf;

use ecotone::{Pack, format_duration};
use ecotone_lab::{Miss, Outcome, Plan};
use serde_json::{Value, json};

use crate::console::{self, counted, printable};
use crate::failure::Failure;

pub struct Seed {
    pub outcome: Outcome,
    /// Where a failure's picture was written, or why it was not.
    pub picture: Option<Result<PathBuf, Failure>>,
    /// The command line that runs it again.
    pub repeat: String,
}

#[derive(Default)]
pub struct Results {
    json: bool,
    /// Those of the scenario that is under way.
    seeds: Vec<Seed>,
    scenarios: Vec<Value>,
    failed: Vec<String>,
    /// The first picture that could not be written. The results are worth having without it.
    unwritten: Option<Failure>,
}

impl Results {
    pub fn new(json: bool) -> Self {
        Self { json, ..Self::default() }
    }

    /// Takes the seeds in their order, and tells of a scenario after its last.
    pub fn add(&mut self, plan: &Plan, seed: Seed) -> Result<(), Failure> {
        self.seeds.push(seed);
        if self.seeds.len() < plan.runs() {
            return Ok(());
        }
        let (seeds, name) = (std::mem::take(&mut self.seeds), printable(plan.scenario.name()));
        warn(&name, &seeds);
        let passed = seeds.iter().filter(|seed| seed.outcome.passed()).count();
        let is_met = passed >= plan.required();
        self.scenarios.push(json!({
            "name": plan.scenario.name(),
            "passed": is_met,
            "seeds_passed": passed,
            "seeds_required": plan.required(),
            "seeds": seeds.iter().map(seed_json).collect::<Value>(),
        }));
        let (verdict, all) = (if is_met { "ok  " } else { "FAIL" }, counted(seeds.len(), "seed"));
        let mut text = format!("{verdict}  {name}: {passed} of {all} passed");
        text.extend((passed < seeds.len()).then(|| format!(", and {} must", plan.required())));
        text.extend(seeds.iter().filter(|seed| !seed.outcome.passed()).map(seed_text));
        self.failed.extend((!is_met).then_some(name));
        let unwritten = seeds.into_iter().find_map(|seed| seed.picture?.err());
        self.unwritten = self.unwritten.take().or(unwritten);
        if self.json {
            console::say(text);
            return Ok(());
        }
        console::print(&text)
    }

    pub fn finish(self, pack: &Pack) -> Result<(), Failure> {
        let Self { json, scenarios, failed, unwritten, .. } = self;
        let all = counted(scenarios.len(), "scenario");
        if json {
            let passed = failed.is_empty();
            let mut value =
                json!({ "pack": pack.name(), "passed": passed, "scenarios": scenarios });
            unwritten.iter().for_each(|failure| value["error"] = failure.message().into());
            console::print_json(&value)?;
        } else if failed.is_empty() {
            console::print(&format!("{all} passed"))?;
        }
        if let Some(failure) = unwritten {
            return Err(failure.told_in_json());
        }
        if !failed.is_empty() {
            let message = format!("{} of {all} failed: {}", failed.len(), failed.join(", "));
            return Err(Failure::missed_aim(message).told_in_json());
        }
        Ok(())
    }
}

/// Each notice once, with the first seed that had it.
fn warn(name: &str, seeds: &[Seed]) {
    let mut told = BTreeSet::new();
    for Seed { outcome, .. } in seeds {
        for notice in outcome.notices.iter().filter(|&notice| told.insert(notice)) {
            console::warn(format_args!("{name}, seed {}: {}", outcome.seed, printable(notice)));
        }
    }
}

fn picture(seed: &Seed) -> Option<String> {
    Some(seed.picture.as_ref()?.as_ref().ok()?.display().to_string())
}

fn seed_text(seed: &Seed) -> String {
    let Outcome { seed: number, lasted, misses, .. } = &seed.outcome;
    let told = misses.iter().flat_map(|miss| [("expected", &miss.expected), ("saw", &miss.seen)]);
    let picture = picture(seed);
    let lines =
        told.chain(picture.iter().map(|it| ("tracks", it))).chain([("repeat", &seed.repeat)]);
    let lines = lines.map(|(label, text)| format!("\n        {label:<9} {}", printable(text)));
    let time = format_duration(*lasted);
    format!("\n      seed {number} failed at {time} (tick {lasted}){}", lines.collect::<String>())
}

fn seed_json(seed: &Seed) -> Value {
    let failure = |miss: &Miss| {
        let culprit = (miss.culprit.as_ref())
            .map(|it| json!({ "id": u64::from(it.id), "prop": it.prop, "at": it.at }));
        json!({
            "expectation": miss.expectation,
            "expected": miss.expected,
            "seen": miss.seen,
            "culprit": culprit,
        })
    };
    let outcome = &seed.outcome;
    json!({
        "seed": outcome.seed,
        "passed": outcome.passed(),
        "tick": outcome.lasted,
        "time": format_duration(outcome.lasted),
        "failures": outcome.misses.iter().map(failure).collect::<Value>(),
        "picture": picture(seed),
        "repeat": seed.repeat,
    })
}
