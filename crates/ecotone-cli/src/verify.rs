//! `ecotone verify`.

use std::path::PathBuf;

use ecotone::{Verifier, format_duration, parse_duration};
use serde_json::json;

use crate::console;
use crate::failure::Failure;
use crate::options::{WorldOptions, parse_interval};
use crate::playback::Schedule;

#[derive(clap::Args)]
pub struct Args {
    /// How long to run, in the world's time
    #[arg(long = "for", value_name = "TIME", default_value = "1m")]
    #[arg(value_parser = parse_duration, allow_hyphen_values = true)]
    duration: u64,
    /// How often the twin world is disturbed and compared
    #[arg(long, value_name = "TIME", default_value = "0.05s")]
    #[arg(value_parser = parse_interval, allow_hyphen_values = true)]
    every: u64,
    /// Timed commands, with a JSON object on each line
    #[arg(long, value_name = "FILE")]
    commands: Option<PathBuf>,
    #[command(flatten)]
    world: WorldOptions,
}

impl Args {
    pub fn execute(&self, json: bool) -> Result<(), Failure> {
        let pack = self.world.pack.load()?;
        let schedule = Schedule::load(self.commands.as_deref(), &pack)?;
        let builder = self.world.builder(&pack);
        let mut verifier = Verifier::new(&builder, |it| self.world.make(it), self.every)?;
        self.world.show_notices(verifier.world());

        let start = verifier.world().tick();
        let playback = schedule.play(start..start + self.duration);
        for tick in playback.ticks() {
            playback.prepare_step(tick, |command| verifier.apply(command))?;
            verifier.step()?;
        }
        drop(playback);

        let (tick, hash) = (verifier.world().tick(), verifier.world().hash());
        if json {
            return console::print_json(&json!({ "tick": tick, "hash": hash }));
        }
        console::print(&format!(
            "No difference in {} of saving, loading and rebuilding caches.\n\
             At tick {tick} the hash is {hash}.",
            format_duration(self.duration)
        ))
    }
}
