//! What commands do between steps: apply timed commands, and show progress.

use std::fmt::Write;
use std::ops::Range;
use std::path::Path;

use ecotone::{Command, Error, ErrorKind, Pack, PropId, Script, World};
use ecotone_report::words::clock;
use indicatif::{ProgressBar, ProgressState};

use crate::console::{self, counted};
use crate::progress;

/// The commands of `--commands`, or none.
#[derive(Default)]
pub struct Schedule {
    file: String,
    script: Script,
}

impl Schedule {
    pub fn load(file: Option<&Path>, pack: &Pack) -> Result<Self, Error> {
        let Some(file) = file else { return Ok(Self::default()) };
        let (script, file) = (Script::load(file, pack)?, file.display().to_string());
        if script.lines().is_empty() {
            console::warn(format_args!("{file} holds no commands"));
        }
        Ok(Self { file, script })
    }

    /// Steps the world up to the last command, and applies that too.
    pub fn play_out(self, world: &mut World) -> Result<(), Error> {
        let Some(last) = self.script.lines().iter().map(|line| line.tick).max() else {
            return Ok(());
        };
        if last < world.tick() {
            let (file, time) = (&self.file, clock(world.tick()));
            console::say(format_args!("note: {file}: every command is before the save's {time}"));
            return Ok(());
        }
        let playback = self.play(world.tick()..last + 1);
        for tick in playback.ticks() {
            playback.prepare_step(tick, |command| world.apply(command))?;
            if tick < last {
                world.step()?;
            }
        }
        Ok(())
    }

    /// Starts to play the steps from these ticks.
    pub fn play(self, ticks: Range<u64>) -> Playback {
        let late = self.script.lines().iter().filter(|line| line.tick >= ticks.end).count();
        if late > 0 {
            let (file, late, end) = (&self.file, counted(late, "command"), clock(ticks.end));
            console::say(format_args!("note: {file}: the run ends at {end}, before {late}"));
        }
        Playback { schedule: self, bar: progress_bar(&ticks), ticks }
    }
}

/// A run in progress. Its bar shows only on a terminal, and goes when this is dropped.
pub struct Playback {
    schedule: Schedule,
    ticks: Range<u64>,
    bar: ProgressBar,
}

impl Playback {
    pub fn ticks(&self) -> Range<u64> {
        self.ticks.clone()
    }

    /// Applies the commands that come just before the step from `tick`. One that the world
    /// refuses is reported, and is no error.
    pub fn prepare_step(
        &self,
        tick: u64,
        mut apply: impl FnMut(&Command) -> Result<Option<PropId>, Error>,
    ) -> Result<(), Error> {
        self.bar.set_position(tick - self.ticks.start);
        for line in self.schedule.script.due(tick) {
            match apply(&line.command) {
                Ok(_) => {}
                // The names of placed props are known only now, so a wrong one is reported now.
                Err(cause) if matches!(cause.kind(), ErrorKind::Refused | ErrorKind::Input) => {
                    self.bar.suspend(|| {
                        let (file, line, time) = (&self.schedule.file, line.line, clock(tick));
                        console::warn(format_args!("{file}:{line}: not done at {time}: {cause}"));
                    })
                }
                Err(cause) => return Err(cause),
            }
        }
        Ok(())
    }
}

fn progress_bar(ticks: &Range<u64>) -> ProgressBar {
    let Range { start, end } = *ticks;
    let time = move |state: &ProgressState, out: &mut dyn Write| {
        let second = (start + state.pos()) / ecotone::TICKS_PER_SECOND;
        let _ = write!(out, "{} of {}", clock(second * ecotone::TICKS_PER_SECOND), clock(end));
    };
    let bar = progress::bar(end - start, "{time}, {eta} to go");
    bar.set_style(bar.style().with_key("time", time));
    bar
}
