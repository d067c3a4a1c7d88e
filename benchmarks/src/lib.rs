//! What the benchmarks share: timing, memory, and the table that each prints.

#[cfg(feature = "krabmaga")]
pub mod boids;
pub mod plain_ray;

use std::time::Instant;

/// The seconds that some work takes.
pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// Takes each measurement once a round, so that a slow spell of the machine hits all alike, and
/// gives the median of each.
pub fn medians<const N: usize>(rounds: usize, mut round: impl FnMut() -> [f64; N]) -> [f64; N] {
    let rounds: Vec<_> = (0..rounds).map(|_| round()).collect();
    std::array::from_fn(|index| {
        let mut values: Vec<f64> = rounds.iter().map(|round| round[index]).collect();
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    })
}

/// The most memory that this process has had resident, in millions of bytes. Only Linux tells.
pub fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = line.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}

pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    /// A figure that is only reported.
    None,
}

/// Prints one row of a Markdown table of measure, figure and target.
pub fn report(measure: &str, figure: f64, target: Target) {
    let verdict = |is_met| if is_met { "met" } else { "**missed**" };
    let target = match target {
        Target::AtLeast(least) => format!("at least {least}: {}", verdict(figure >= least)),
        Target::AtMost(most) => format!("at most {most}: {}", verdict(figure <= most)),
        Target::None => String::new(),
    };
    println!("| {measure} | {figure:.2} | {target} |");
}
