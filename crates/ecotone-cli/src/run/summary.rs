//! What a run prints for people: a short census, the main findings, and where its files are.

use ecotone::{World, format_duration};
use ecotone_report::words::{number, shorten};
use ecotone_report::{Finding, Population};
use unicode_width::UnicodeWidthStr;

use super::Timing;
use super::outputs::Written;
use crate::console::{self, printable};
use crate::failure::Failure;

const MOST_SPECIES: usize = 24;
const MOST_FINDINGS: usize = 10;
const WIDEST_NAME: usize = 32;

pub fn print(world: &World, start: u64, timing: Timing, written: &Written) -> Result<(), Failure> {
    let resumed = if start > 0 { format!(" from {}", format_duration(start)) } else { "".into() };
    let heading = format!(
        "{}, seed {}: ran {}{resumed} in {:.1} s",
        printable(world.pack().name()),
        world.seed(),
        format_duration(world.tick() - start),
        (timing.generating + timing.stepping).as_secs_f64(),
    );
    let mut parts = vec![vec![heading]];
    if let Some(report) = &written.report {
        parts.extend([census(report.populations()), findings(report.findings())]);
    }
    parts.push(written.lines().collect());
    let parts = parts.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n"));
    console::print(&parts.collect::<Vec<_>>().join("\n\n"))
}

fn census(populations: &[Population]) -> Vec<String> {
    if populations.is_empty() {
        return Vec::new();
    }
    let mut rows = vec![["species", "start", "end", "low", "high", "born", "died"].map(Into::into)];
    rows.extend(populations.iter().take(MOST_SPECIES).map(cells));
    let widths: [usize; 7] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let align = |[name, figures @ ..]: &[String; 7]| {
        let mut line = format!("  {name}{}", " ".repeat(widths[0] - name.width()));
        line.extend(figures.iter().zip(&widths[1..]).map(|(it, width)| format!("   {it:>width$}")));
        line
    };
    rows.iter().map(align).chain(rest(populations.len(), MOST_SPECIES)).collect()
}

fn cells(population: &Population) -> [String; 7] {
    let Population { name, start, end, low, high, born, died } = population;
    let name = shorten(&printable(name), WIDEST_NAME);
    let [start, end, low, high, born, died] =
        [start, end, low, high, born, died].map(|n| number(*n));
    [name, start, end, low, high, born, died]
}

fn findings(findings: &[Finding]) -> Vec<String> {
    let line = |finding: &Finding| {
        let mark = if finding.is_trouble() { '!' } else { '-' };
        format!("  {mark} {}", printable(&finding.to_string()))
    };
    let shown = findings.iter().take(MOST_FINDINGS).map(line);
    shown.chain(rest(findings.len(), MOST_FINDINGS)).collect()
}

fn rest(all: usize, shown: usize) -> Option<String> {
    (all > shown).then(|| format!("  and {} more in the report", all - shown))
}
