//! Runs a pack for a simulated day, and checks that the memory of the process stays level.

use std::error::Error;
use std::process::ExitCode;

use clap::Parser;
use ecotone::{Pack, World, format_duration};

const SAMPLES: u64 = 24;

/// How much more the second half of the run may hold than the first. Populations swing, and
/// buffers keep the size of their busiest tick.
const ALLOWANCE: f64 = 1.05;

#[derive(Parser)]
struct Options {
    #[arg(default_value = "meadow")]
    pack: String,
    #[arg(long = "for", default_value = "24h", value_parser = ecotone::parse_duration)]
    ticks: u64,
    /// Records the run too, with so many MiB for snapshots
    #[arg(long, value_name = "MIB")]
    record: Option<usize>,
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let options = Options::parse();
    let mut builder = World::builder(&Pack::load(&options.pack)?).threads(1);
    if let Some(mebibytes) = options.record {
        builder = builder.record(mebibytes << 20);
    }
    let (mut world, mut samples) = (builder.build()?, Vec::new());
    for sample in 1..=SAMPLES {
        (world.tick()..options.ticks * sample / SAMPLES).try_for_each(|_| world.step())?;
        let megabytes = resident_megabytes().ok_or("only Linux tells a process its memory")?;
        let (time, props) = (format_duration(world.tick()), world.props().count());
        println!("{time}: {megabytes:.2} MB, {props} props");
        samples.push(megabytes);
    }
    let (first, second) = samples.split_at(samples.len() / 2);
    let [first, second] = [first, second].map(|half| half.iter().copied().fold(0.0, f64::max));
    let is_level = second <= first * ALLOWANCE;
    let verdict = if is_level { "level" } else { "GROWING" };
    println!("{verdict}: at most {first:.2} MB in the first half, and {second:.2} in the second");
    Ok(if is_level { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn resident_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
}
