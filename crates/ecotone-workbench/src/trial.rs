//! Running a scenario on all its seeds, in the background.

use std::sync::mpsc::{self, Receiver};

use ecotone::Scenario;
use ecotone_lab::{Outcome, Plan, Run};

use crate::job::{Job, words};
use crate::{Activity, Notices, Workbench};

enum News {
    Prepared { scenario: Scenario, runs: usize, required: usize },
    Ran(Outcome),
}

pub struct Trial {
    pub name: String,
    /// How many seeds it has, and how many of them must pass.
    pub runs: usize,
    pub required: usize,
    scenario: Option<Scenario>,
    outcomes: Vec<Outcome>,
    news: Receiver<News>,
    job: Option<Job<()>>,
}

impl Trial {
    /// Those of the seeds that have ended.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    pub fn activity(&self) -> Option<Activity> {
        self.job.as_ref().map(Job::activity)
    }

    /// The outcomes so far stay.
    pub(crate) fn cut_short(&self) {
        self.job.iter().for_each(Job::cut_short);
    }

    pub(crate) fn scenario(&self) -> Option<&Scenario> {
        self.scenario.as_ref()
    }

    pub(crate) fn update(&mut self, notices: &mut Notices) {
        Job::finished(&mut self.job).map(|ended| notices.check(ended));
        for news in self.news.try_iter() {
            match news {
                News::Prepared { scenario, runs, required } => {
                    (self.scenario, self.runs, self.required) = (Some(scenario), runs, required);
                }
                News::Ran(outcome) => self.outcomes.push(outcome),
            }
        }
    }
}

impl Workbench {
    /// Runs a scenario under the tables as they are now, saved or not.
    pub fn try_scenario(&mut self, name: &str) {
        let (draft, row, (sender, news)) =
            (self.document.draft(), name.to_owned(), mpsc::channel());
        let job = Job::start(format!("Running {name}"), move |progress| {
            let pack = draft.check().pack.ok_or("The tables have errors.")?;
            let scenario = pack.scenario(&row).map_err(words)?;
            let plan = Plan::new(&scenario);
            let (runs, required) = (plan.runs(), plan.required());
            sender.send(News::Prepared { scenario: scenario.clone(), runs, required }).ok();
            for (done, seed) in plan.seeds.enumerate() {
                let mut run = Run::new(&scenario, seed).map_err(words)?;
                while !run.is_over() {
                    if progress.is_unwanted() {
                        return Ok(());
                    }
                    run.step().map_err(words)?;
                    let share = run.world().tick() as f32 / scenario.ticks() as f32;
                    progress.set((done as f32 + share) / runs as f32);
                }
                sender.send(News::Ran(run.outcome())).ok();
            }
            Ok(())
        });
        let (name, outcomes, job) = (name.into(), Vec::new(), Some(job));
        self.trial =
            Some(Trial { name, runs: 0, required: 0, scenario: None, outcomes, news, job });
    }
}
