//! Running the world.

mod errands;
mod orders;
mod starting;

use std::time::{Duration, Instant};

use ecotone::{TICKS_PER_SECOND, World};
use ecotone_report::Finding;

pub(crate) use self::errands::Errand;
use self::starting::Opening;
use crate::{Chronicle, Workbench};

/// As fast as the machine can.
pub const FULL_SPEED: f32 = f32::INFINITY;

/// A frame takes no more steps once it has spent this long on them.
const PATIENCE: Duration = Duration::from_millis(25);

/// The seconds between two readings of the findings.
const FINDINGS_EVERY: f32 = 1.0;

pub struct Play {
    /// Seconds of the world's life for each real one.
    pub speed: f32,
    pub is_paused: bool,
    pub chronicle: Chronicle,
    pub findings: Vec<Finding>,
    tick: u64,
    furthest: u64,
    /// The share of a tick that has passed since the last step.
    lag: f32,
    findings_age: f32,
    /// The revision of the document whose tables it runs under.
    pub(crate) tables: Option<u64>,
    /// Whether it has ever run under others.
    has_reloaded: bool,
    /// The world of edit mode.
    authored: Option<World>,
}

impl Play {
    fn new(chronicle: Chronicle, tick: u64, tables: u64, authored: Option<World>) -> Self {
        Self {
            speed: 1.0,
            is_paused: true,
            chronicle,
            findings: Vec::new(),
            tick,
            furthest: tick,
            lag: 0.0,
            findings_age: FINDINGS_EVERY,
            tables: Some(tables),
            has_reloaded: false,
            authored,
        }
    }

    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The latest tick that it has reached, before any rewind.
    pub fn furthest(&self) -> u64 {
        self.furthest
    }

    /// How far the picture is from the tick before the last to the last. `None` while paused.
    pub fn progress(&self) -> Option<f32> {
        (!self.is_paused).then_some(self.lag)
    }

    fn note_tick(&mut self, tick: u64) {
        (self.tick, self.furthest) = (tick, self.furthest.max(tick));
    }
}

impl Workbench {
    /// Starts the world, or else pauses it or lets it go on.
    pub fn toggle_play(&mut self) {
        match &mut self.play {
            Some(play) => play.is_paused = !play.is_paused,
            None => self.start(Opening::Running),
        }
    }

    /// Takes one step, and pauses. From edit mode it starts the world paused.
    pub fn step(&mut self) {
        match &mut self.play {
            Some(play) => play.is_paused = true,
            None => return self.start(Opening::Paused),
        }
        self.take_steps(1);
    }

    /// Goes back to the world as it is authored.
    pub fn stop(&mut self) {
        let Some(play) = self.play.take() else { return };
        self.errand = None;
        self.cancel_gesture();
        match play.authored {
            Some(world) => self.show(world),
            None => self.growing.start_over(),
        }
    }

    pub(crate) fn run(&mut self, seconds: f32) {
        let Some(play) = self.play.as_mut().filter(|_| self.errand.is_none()) else { return };
        play.findings_age += seconds;
        if let Some(world) = self.stage.world().filter(|_| play.findings_age >= FINDINGS_EVERY) {
            (play.findings, play.findings_age) = (play.chronicle.findings(world), 0.0);
        }
        if !play.is_paused {
            let due = play.lag + seconds * play.speed * TICKS_PER_SECOND as f32;
            play.lag = if due.is_finite() { due.fract() } else { 0.0 };
            self.take_steps(due as u64);
        }
    }

    fn take_steps(&mut self, count: u64) {
        let Some(play) = &mut self.play else { return };
        let start = Instant::now();
        for _ in (0..count).take_while(|&taken| taken == 0 || start.elapsed() < PATIENCE) {
            if let Err(cause) = self.stage.step(|world| play.chronicle.step(world)) {
                self.notices.warn(format!("The world has stopped: {cause}"));
                play.is_paused = true;
                break;
            }
        }
        self.stage.world().inspect(|world| play.note_tick(world.tick()));
    }
}
