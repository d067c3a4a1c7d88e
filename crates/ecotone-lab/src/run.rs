//! One scenario on one seed.

use std::collections::BTreeMap;

use ecotone::{Error, ErrorKind, Scenario, World, format_duration};
use ecotone_pack::catalog::Expectation;

use crate::check::Room;
use crate::film::Film;
use crate::subject::News;
use crate::watch::Watch;
use crate::{Miss, Outcome};

/// A world on one thread, with what is expected of it. It ends at its first miss.
pub struct Run<'a> {
    scenario: &'a Scenario,
    world: World,
    watches: Vec<Watch<'a>>,
    film: Option<Film>,
    misses: Vec<Miss>,
    /// By a command's line: when and why it was first refused.
    refusals: BTreeMap<usize, (u64, Error)>,
}

impl<'a> Run<'a> {
    pub fn new(scenario: &'a Scenario, seed: u64) -> Result<Self, Error> {
        let world = World::builder(scenario.pack()).seed(seed).threads(1).build()?;
        let (catalog, row) = scenario.tables();
        let watches =
            (0..row.expect.len()).map(|it| Watch::new(it, row, catalog, &world)).collect();
        let (misses, refusals) = Default::default();
        let mut run = Self { scenario, world, watches, film: None, misses, refusals };
        run.look();
        Ok(run)
    }

    /// Keeps tracks from now on, so that a miss has a picture.
    #[must_use]
    pub fn filmed(self) -> Self {
        let mut film = Film::new(self.scenario, &self.world);
        film.look(&self.world);
        Self { film: Some(film), ..self }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// The expectations that have held only narrowly.
    pub(crate) fn rooms(&self) -> impl Iterator<Item = (&'a Expectation, Room)> {
        self.watches.iter().flat_map(Watch::rooms)
    }

    pub(crate) fn into_world(self) -> World {
        self.world
    }

    pub fn is_over(&self) -> bool {
        !self.misses.is_empty() || self.world.tick() >= self.scenario.ticks()
    }

    /// Does the commands that are due, steps, and judges. Once it is over, this does nothing.
    pub fn step(&mut self) -> Result<(), Error> {
        if self.is_over() {
            return Ok(());
        }
        let Self { scenario, world, watches, film, misses, refusals } = self;
        let tick = world.tick();
        for line in scenario.due(tick) {
            if let Some(cause) = refusal(world.apply(&line.command))? {
                refusals.entry(line.line).or_insert((tick, cause));
            }
            watches.iter_mut().for_each(|watch| watch.find_named(world));
        }
        match world.step() {
            Err(cause) if cause.kind() == ErrorKind::Runaway => {
                let expected = "no population runs away".into();
                misses.push(Miss { expected, seen: cause.to_string(), ..Miss::default() });
            }
            stepped => stepped?,
        }
        for news in News::of(world, scenario.tables().0) {
            watches.iter_mut().for_each(|watch| watch.hear(news, tick + 1));
            film.iter_mut().for_each(|film| film.hear(news, tick + 1));
        }
        if self.world.tick() > tick {
            self.look();
        }
        Ok(())
    }

    fn look(&mut self) {
        let has_commands_due = self.scenario.due(self.world.tick()).next().is_some();
        for watch in &mut self.watches {
            watch.look(&self.world, has_commands_due, &mut self.misses);
        }
        self.film.iter_mut().for_each(|film| film.look(&self.world));
    }

    /// Steps until it is over.
    pub fn finish(mut self) -> Result<Outcome, Error> {
        while !self.is_over() {
            self.step()?;
        }
        Ok(self.outcome())
    }

    /// How it stands. A run that is left before it is over has not passed.
    pub fn outcome(&self) -> Outcome {
        let Self { scenario, world, watches, film, misses, refusals } = self;
        let refused = refusals.iter().map(|(line, (tick, cause))| {
            let time = format_duration(*tick);
            format!("the command on line {line} was not done at {time}: {cause}")
        });
        let picture = film.as_ref().zip(misses.first());
        let mut outcome = Outcome {
            seed: world.seed(),
            lasted: world.tick(),
            is_complete: world.tick() == scenario.ticks(),
            misses: misses.clone(),
            credit: 1.0,
            notices: world.notices().map(String::from).chain(refused).collect(),
            picture: picture.map(|(film, miss)| film.picture(scenario, world, miss)),
        };
        if outcome.passed() {
            outcome.notices.extend(watches.iter().filter_map(Watch::notice));
        } else {
            let each: Vec<_> = watches.iter().flat_map(Watch::nearness).collect();
            let nearness = each.iter().sum::<f64>() / each.len().max(1) as f64;
            let lasted = world.tick() as f64 / (scenario.ticks() + 1) as f64;
            outcome.credit = lasted * (1.0 + nearness) / 2.0;
        }
        outcome
    }
}

/// The world of a run as it is at a tick, to go on with or to look at. Nothing is judged.
pub fn world_at(scenario: &Scenario, seed: u64, tick: u64) -> Result<World, Error> {
    let mut world = World::new(scenario.pack(), seed)?;
    while world.tick() < tick {
        if !advance(scenario, &mut world)? {
            break;
        }
    }
    Ok(world)
}

/// Does the commands that are due, and steps. False if a population has run away.
pub(crate) fn advance(scenario: &Scenario, world: &mut World) -> Result<bool, Error> {
    for line in scenario.due(world.tick()) {
        refusal(world.apply(&line.command))?;
    }
    match world.step() {
        Err(cause) if cause.kind() == ErrorKind::Runaway => Ok(false),
        stepped => stepped.map(|()| true),
    }
}

/// A command that cannot be done, such as an order to the dead, does not end a run.
fn refusal<T>(done: Result<T, Error>) -> Result<Option<Error>, Error> {
    match done.err() {
        Some(cause) if !matches!(cause.kind(), ErrorKind::Refused | ErrorKind::Input) => Err(cause),
        refusal => Ok(refusal),
    }
}
