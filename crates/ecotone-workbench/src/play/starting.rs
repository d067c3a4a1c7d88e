//! Starting a run. Whatever is shown stays until the new world is there.

use std::path::{Path, PathBuf};

use ecotone::{Scenario, World};
use ecotone_lab::{Culprit, Outcome};

use super::Play;
use super::errands::{Errand, run_to};
use crate::job::{Job, words};
use crate::{Chronicle, Workbench};

/// The bytes that snapshots for rewinding may take.
const SNAPSHOTS: usize = 256 << 20;

pub(super) enum Opening {
    Running,
    Paused,
    Save(PathBuf),
    /// A seed of a scenario, up to where it ended.
    Replay(Box<(Scenario, Outcome)>),
}

pub(crate) struct Started {
    world: World,
    chronicle: Chronicle,
    /// The revision of the document.
    tables: u64,
    is_paused: bool,
    culprit: Option<Culprit>,
}

impl Workbench {
    /// Goes on from a save, paused, under the tables as they are now.
    pub fn load_world(&mut self, file: &Path) {
        self.start(Opening::Save(file.into()));
    }

    /// Plays a seed of the trial up to where it ended, and pauses there.
    pub fn jump_to_outcome(&mut self, seed: u64) {
        let Some(trial) = &self.trial else { return };
        let outcome = trial.outcomes().iter().find(|outcome| outcome.seed == seed);
        if let Some(run) = trial.scenario().cloned().zip(outcome.cloned()) {
            self.start(Opening::Replay(Box::new(run)));
        }
    }

    pub(super) fn start(&mut self, opening: Opening) {
        if self.errand.is_some() {
            return self.notices.warn("The world is busy. Try again in a moment.");
        }
        self.cancel_gesture();
        let (draft, tables) = (self.document.draft(), self.document.revision());
        self.errand = Some(Job::start("Starting the world", move |progress| {
            let (scenario, outcome) = match &opening {
                Opening::Replay(run) => (Some(run.0.clone()), Some(&run.1)),
                _ => (None, None),
            };
            let pack = scenario.as_ref().map(|it| it.pack().clone()).or_else(|| draft.check().pack);
            let pack = pack.ok_or("The tables have errors. They are listed under Problems.")?;
            let builder = World::builder(&pack).record(SNAPSHOTS);
            let world = match &opening {
                Opening::Save(file) => builder.load(file),
                _ => builder.seed(outcome.map_or(1, |it| it.seed)).build(),
            };
            let mut world = world.map_err(words)?;
            let mut chronicle = Chronicle::new(&world, scenario);
            // A scenario may fail by a population that runs away, which is then there to see.
            run_to(outcome.map_or(0, |it| it.lasted), &mut world, &mut chronicle, progress).ok();
            let culprit = outcome.and_then(|it| it.misses.iter().find_map(|it| it.culprit.clone()));
            let is_paused = !matches!(opening, Opening::Running);
            Ok(Errand::Started(Started { world, chronicle, tables, is_paused, culprit }))
        }));
    }

    pub(super) fn begin(&mut self, started: Started) {
        let Started { world, chronicle, tables, is_paused, culprit } = started;
        self.growing.suspend();
        let authored = self.play.take().map_or_else(|| self.stage.lend(), |play| play.authored);
        let zone = chronicle.scenario.as_ref().map(|scenario| scenario.zone().to_owned());
        self.play =
            Some(Play { is_paused, ..Play::new(chronicle, world.tick(), tables, authored) });
        self.show(world);
        self.selection.placed = None;
        zone.inspect(|zone| self.show_zone(zone));
        if let Some(culprit) = culprit {
            // It may have died there.
            self.camera.close_in(culprit.at.into(), 1.0);
            self.follow(culprit.id);
        }
    }
}
