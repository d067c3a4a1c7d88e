//! `ecotone balance`.

use std::fs;
use std::path::{Path, PathBuf};

use clap::builder::RangedU64ValueParser;
use ecotone_lab::balance::{Knob, News, Options, Patch, balance};
use ecotone_report::study::{Balancing, Change, Reading, Tally};
use serde_json::{Value, json};

use super::{StudyOptions, print_findings, print_path, value_json};
use crate::console::{self, counted, printable};
use crate::failure::Failure;
use crate::files;
use crate::progress::Progress;

const EXAMPLES: &str = "\
It tries other values until no species dies out, or the scenario holds, and confirms them on fresh
seeds. Your pack is never altered: you get a report, and a patch that runs like any other pack.
If nothing works, it shows the nearest miss and exits with 1.

Examples:
  ecotone balance my-world.toml --for 10m
  ecotone balance my-world.toml --scenario lasts --tune prop.wolf.speed=1..4 -o patch.toml";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A value that may move, as in prop.fox.speed=1..4; may be repeated [default: it picks
    /// likely ones, and says which]
    #[arg(long, value_name = "PATH=LOW..HIGH")]
    tune: Vec<String>,
    /// Where to write the patch: PACK with the new values [default: balanced.toml, beside the report]
    #[arg(short, long, value_name = "PATCH.toml")]
    output: Option<PathBuf>,
    /// Give up after so many runs in all
    #[arg(long, value_name = "RUNS", default_value_t = Options::default().budget, value_parser = within(Options::LEAST_BUDGET, 100_000))]
    budget: usize,
    /// How many runs to try side by side; raise it for many cores, but the result may differ
    #[arg(long, value_name = "RUNS", default_value_t = Options::default().round, value_parser = within(1, 256))]
    round: usize,
    /// Another number gives another search
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    seed: u64,
    #[command(flatten)]
    study: StudyOptions,
}

fn within(least: usize, most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least as u64..=most)
}

impl Args {
    pub fn execute(&self, json: bool) -> Result<(), Failure> {
        let experiment = self.study.experiment()?;
        let knobs = Knob::parse_all(&experiment, &self.tune)?;
        let [page] = self.study.outputs(&experiment.pack, "balance", ["report.html"])?;
        let file = self.output.clone().unwrap_or_else(|| page.with_file_name("balanced.toml"));
        self.claim(&file)?;
        let patch = Patch::new(&experiment, &self.study.pack.path, &file)?;
        patch.check(&knobs)?;

        let mut workers = self.study.workers()?;
        let (budget, aim) = (counted(self.budget, "run"), printable(&experiment.aim.in_words()));
        console::say(format_args!("balancing so that {aim}, in at most {budget}"));
        let progress = Progress::open_ended(self.budget as u64);
        let options = Options { budget: self.budget, round: self.round, seed: self.seed };
        let result =
            balance(&experiment, knobs, options, &mut *workers, &mut |news| tell(&progress, news))?;
        drop(progress);

        // The values are shown whatever becomes of the files.
        let written =
            files::write(&page, result.html().as_bytes()).and_then(|()| match result.is_met {
                true => files::write(&file, patch.text(&result)?.as_bytes()),
                false => Ok(()),
            });
        let file = (result.is_met && written.is_ok()).then_some(&*file);
        if json {
            console::print_json(&result_json(&result, file, &page))
        } else {
            print(&result, file, &page)
        }?;
        written.map_err(Failure::told_in_json)?;
        let hint = "the aim was not met; widen the ranges, tune other values, or raise --budget";
        if result.is_met { Ok(()) } else { Err(Failure::missed_aim(hint).told_in_json()) }
    }

    /// A patch is a pack, so it must neither replace a designer's file nor become part of PACK.
    fn claim(&self, file: &Path) -> Result<(), Failure> {
        let refuse =
            |why| Err(Failure::new(format!("cannot write the patch to {}: {why}", file.display())));
        if !files::is_toml(file) {
            return refuse("a pack's name ends in `.toml`");
        }
        let paths = self.study.pack.paths();
        let holds_tables =
            |folder: &Path| paths.iter().any(|it| it.starts_with(folder) && it.is_file());
        let is_inside = |path: &PathBuf| {
            files::is_same_file(file, path)
                || files::resolve(file).starts_with(files::resolve(path))
        };
        if paths.iter().any(|path| holds_tables(path) && is_inside(path)) {
            return refuse("that would change the pack itself; choose a place outside it with -o");
        }
        files::prepare(file)?;
        match fs::read(file) {
            Ok(bytes) if !bytes.is_empty() && !bytes.starts_with(Patch::MARK.as_bytes()) => {
                refuse("a file is there that the balancer did not write; choose another name")
            }
            _ => Ok(()),
        }
    }
}

fn tell(progress: &Progress, news: News) {
    let list = |words: &str, knobs: &[Knob]| {
        let line = |it: &Knob| format!("\n  --tune {}={}", printable(&it.path), it.scale.words());
        progress.say(&format!("{words}:{}", knobs.iter().map(line).collect::<String>()));
    };
    match news {
        News::Chose(knobs) => list("no values were named, so these may move", knobs),
        News::Added(knobs) => list("another species is in trouble, so these may move too", knobs),
        News::Stage(words) => progress.doing(words),
        News::Ran(_) => progress.advance(1),
    }
}

fn print(result: &Balancing, patch: Option<&Path>, page: &Path) -> Result<(), Failure> {
    print_findings(&result.findings())?;
    let width = result.changes().map(|it| it.path.chars().count()).max().unwrap_or(0);
    let line = |Change { path, before, after, .. }: &Change| {
        let (before, after) =
            (before.as_deref().unwrap_or("left out"), after.as_deref().unwrap_or_default());
        format!("\n  {:width$}  {before} → {after}", printable(path))
    };
    let title = if result.is_met { "" } else { "\nThe nearest miss:" };
    if width > 0 {
        console::print(&format!("{title}{}", result.changes().map(line).collect::<String>()))?;
    }
    print_path("\nReport", page)?;
    patch.map_or(Ok(()), |patch| print_path("Patch", patch))
}

fn result_json(result: &Balancing, patch: Option<&Path>, page: &Path) -> Value {
    let change = |it: &Change| {
        let [before, after] = [&it.before, &it.after].map(|it| it.as_deref().map(value_json));
        json!({ "path": it.path, "before": before, "after": after })
    };
    let runs = |readings: &[Reading]| {
        let (tally, seeds) = (Tally::of(readings), readings.iter().map(|it| it.seed));
        json!({ "passed": tally.passed, "runs": tally.runs, "rate": tally.share(), "seeds": seeds.collect::<Value>() })
    };
    json!({
        "pack": result.pack.name(),
        "met": result.is_met,
        "tuned": result.values.iter().map(|it| json!({ "path": it.path, "range": it.range })).collect::<Value>(),
        "changes": result.changes().map(change).collect::<Value>(),
        "before": runs(&result.before),
        "fresh": runs(&result.after),
        "runs": result.runs,
        "ticks": result.ticks,
        "patch": patch.map(|it| it.display().to_string()),
        "report": page.display().to_string(),
    })
}
