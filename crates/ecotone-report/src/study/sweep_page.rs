//! A sweep's page.

use std::collections::BTreeSet;

use serde::Serialize;

use super::bands::{Charts, Group};
use super::influence::MOST_BINS;
use super::sweep::Bin;
use super::tally::Shown;
use super::{Influence, Setting, Sweep, Tally};
use crate::page;
use crate::palette::Color;
use crate::words::{clock, number, percent};

const MOST_SETTINGS: usize = 100;
/// From dark to light, so that they are told apart in grey too.
const COLORS: [u32; 5] = [0x2b1a66, 0x1b5fa8, 0x1f8a70, 0xc8501a, 0xe69f00];

#[derive(Serialize)]
struct Page<'a> {
    pack: &'a str,
    aim: &'a str,
    runs: String,
    seeds: usize,
    findings: Vec<String>,
    factors: Vec<Part<'a>>,
    heat: Option<Heat<'a>>,
    /// The factor whose levels the charts show.
    charted: &'a str,
    charts: Charts,
    paths: Vec<&'a str>,
    settings: Vec<(Vec<&'a str>, Shown)>,
    setting_count: usize,
}

#[derive(Serialize)]
struct Part<'a> {
    path: &'a str,
    on_outcome: Option<(f64, String)>,
    on_species: Option<(String, String)>,
    levels: Vec<(String, Shown)>,
}

#[derive(Serialize)]
struct Heat<'a> {
    down: &'a str,
    across: &'a str,
    columns: Vec<String>,
    rows: Vec<(String, Vec<Cell>)>,
}

/// `None` where no setting of a sample fell.
type Cell = Option<(Color, Shown)>;

impl Sweep {
    /// The outcome in a few sentences, without their full stops.
    pub fn findings(&self) -> Vec<String> {
        let (all, count) = (Tally::of(self.readings()), self.settings.len());
        let sound =
            self.settings.iter().filter(|it| it.readings.iter().all(|it| it.passed())).count();
        let settings =
            (count > 1).then(|| format!(", and on every seed in {sound} of {count} settings"));
        let mut findings = vec![format!(
            "The aim, that {}, was met in {} of {} runs{}",
            self.aim,
            all.passed,
            all.runs,
            settings.unwrap_or_default()
        )];
        findings.extend(all.first_gone.zip(all.extinction).map(|(species, tick)| {
            format!("Where a species died out, the first was most often {species}; the median time was {}", clock(tick))
        }));
        if let Some(Influence { factor, on_outcome, on_species }) =
            self.influences().first().filter(|_| count > 1)
        {
            let outcome = on_outcome.map(|share| (share, "how long the aim held".into()));
            let numbers =
                on_species.as_ref().map(|(name, share)| (*share, format!("the number of {name}")));
            findings.extend(outcome.or(numbers).filter(|it| it.0 > 0.0).map(|(share, what)| {
                let matters = if self.factors.len() > 1 { "matters most, and " } else { "" };
                format!(
                    "{} {matters}explains {} of the differences in {what}",
                    self.factors[*factor].path,
                    percent(share)
                )
            }));
        }
        if let Some(best) = self.ranking().first().filter(|_| sound < count && count > 1) {
            let sets = self
                .factors
                .iter()
                .zip(self.values(best))
                .map(|(it, value)| format!("{}={value}", it.path));
            let Tally { passed, runs, .. } = Tally::of(&best.readings);
            let lack = match &self.left_out(best)[..] {
                [] => String::new(),
                species => format!(", but starts with no {}", species.join(" or ")),
            };
            findings.push(format!(
                "The best setting passed on {passed} of {runs} seeds{lack}: {}",
                sets.collect::<Vec<_>>().join(", ")
            ));
        }
        findings
    }

    /// One page that needs no other file.
    pub fn html(&self) -> String {
        let influences = self.influences();
        let first = influences.first().map(|it| it.factor);
        let all =
            || vec![Bin { label: "all runs".into(), settings: self.settings.iter().collect() }];
        let bins = first.map_or_else(all, |factor| self.bins(factor, COLORS.len()));
        let group = |(index, bin): (usize, &Bin<'_>)| {
            let color = Color::hex(COLORS[index * (COLORS.len() - 1) / (bins.len() - 1).max(1)]);
            (bin.label.clone(), color)
        };
        let groups: Vec<_> = (bins.iter().enumerate().map(group).zip(&bins))
            .map(|((label, color), bin)| Group { label, color, readings: bin.readings().collect() })
            .collect();
        let best = self.ranking().into_iter().take(MOST_SETTINGS);
        let page = Page {
            pack: self.pack.name(),
            aim: &self.aim,
            runs: number(self.readings().count() as u64),
            seeds: self.settings.first().map_or(0, |setting| setting.readings.len()),
            findings: self.findings(),
            factors: influences.iter().map(|influence| self.part(influence)).collect(),
            heat: influences
                .first()
                .zip(influences.get(1))
                .map(|(down, across)| self.heat(down.factor, across.factor)),
            charted: first.map_or("", |factor| &self.factors[factor].path),
            charts: Charts::new(&groups),
            paths: self.factors.iter().map(|factor| &*factor.path).collect(),
            settings: best
                .map(|it| (self.values(it).collect(), Tally::of(&it.readings).shown()))
                .collect(),
            setting_count: self.settings.len(),
        };
        page::fill("sweep.html", &page)
    }

    fn part(&self, influence: &Influence) -> Part<'_> {
        let bins = self.bins(influence.factor, MOST_BINS).into_iter();
        Part {
            path: &self.factors[influence.factor].path,
            on_outcome: influence.on_outcome.map(|share| (share, percent(share))),
            on_species: influence.on_species.clone().map(|(name, share)| (name, percent(share))),
            levels: bins
                .map(|bin| (bin.label.clone(), Tally::of(bin.readings()).shown()))
                .collect(),
        }
    }

    fn heat(&self, down: usize, across: usize) -> Heat<'_> {
        let columns = self.bins(across, MOST_BINS);
        let cell = |row: &Bin, column: &Bin| {
            let levels: BTreeSet<_> = column.settings.iter().map(|it| it.levels[across]).collect();
            let is_in_column = |it: &&&Setting| levels.contains(&it.levels[across]);
            let readings = || row.settings.iter().filter(is_in_column).flat_map(|it| &it.readings);
            let tally = Some(Tally::of(readings())).filter(|tally| tally.runs > 0)?;
            // Among cells that all fail, those that last longer are paler.
            let nearness = readings().map(|it| it.credit.get()).sum::<f64>() / tally.runs as f64;
            let failing = Color::hex(0xe8875a).mix(Color::hex(0xfbeedd), nearness as f32);
            Some((failing.mix(Color::hex(0x6fbfd8), tally.share() as f32), tally.shown()))
        };
        let row = |row: Bin| {
            (row.label.clone(), columns.iter().map(|column| cell(&row, column)).collect())
        };
        Heat {
            down: &self.factors[down].path,
            across: &self.factors[across].path,
            rows: self.bins(down, MOST_BINS).into_iter().map(row).collect(),
            columns: columns.into_iter().map(|bin| bin.label).collect(),
        }
    }
}
