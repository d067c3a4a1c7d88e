//! Proof that saving, loading, caches and threads change nothing.

use crate::{Command, Error, ErrorKind, PropId, World, WorldBuilder};

/// Runs a world beside a twin that is treated badly, and compares the two.
///
/// The twin is generated on one thread without vector instructions. Before its steps it is, by
/// turns, saved and loaded, made to rebuild its caches, and left alone.
#[derive(Debug)]
pub struct Verifier {
    world: World,
    twin: World,
    twin_builder: WorldBuilder,
    every: u64,
    /// What was last done to the twin.
    treatment: &'static str,
}

impl Verifier {
    /// Builds the two worlds. `make` is called for each, to generate or load it.
    /// The twin is treated, and the states are compared, once in `every` ticks.
    ///
    /// ```
    /// use ecotone::{Pack, Verifier, World, WorldBuilder};
    ///
    /// let builder = World::builder(&Pack::load("meadow")?);
    /// let mut verifier = Verifier::new(&builder, WorldBuilder::build, 10)?;
    /// for _ in 0..100 {
    ///     verifier.step()?;
    /// }
    /// # Ok::<(), ecotone::Error>(())
    /// ```
    pub fn new(
        builder: &WorldBuilder,
        make: impl Fn(&WorldBuilder) -> Result<World, Error>,
        every: u64,
    ) -> Result<Self, Error> {
        let twin_builder = builder.clone().threads(1).vectors(false);
        let (world, twin) = (make(builder)?, make(&twin_builder)?);
        let treatment = "building it on one thread, without vector instructions";
        let verifier = Self { world, twin, twin_builder, every: every.max(1), treatment };
        verifier.compare().map(|()| verifier)
    }

    /// The world that is left in peace.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Does a command in both worlds.
    pub fn apply(&mut self, command: &Command) -> Result<Option<PropId>, Error> {
        let (done, twin_done) = (self.world.apply(command), self.twin.apply(command));
        self.compare()?;
        if done.as_ref().ok() == twin_done.as_ref().ok() {
            done
        } else {
            Err(self.mismatch("a command's outcome"))
        }
    }

    /// Steps both worlds. An [`ErrorKind::Mismatch`] names the tick and the part that differs.
    pub fn step(&mut self) -> Result<(), Error> {
        let (stepped, twin_stepped) = (self.world.step(), self.twin.step());
        let tick = self.world.tick();
        if tick.is_multiple_of(self.every) || stepped.is_err() {
            self.compare()?;
        }
        if self.world.sim.events() != self.twin.sim.events()
            || stepped.is_ok() != twin_stepped.is_ok()
        {
            self.compare()?;
            return Err(self.mismatch("the tick's events"));
        }
        stepped?;
        if tick.is_multiple_of(self.every) { self.treat(tick / self.every) } else { Ok(()) }
    }

    fn treat(&mut self, turn: u64) -> Result<(), Error> {
        match turn % 3 {
            1 => {
                self.treatment = "saving and loading";
                self.twin =
                    self.twin_builder.load_bytes(&self.twin.save_bytes()).map_err(|cause| {
                        self.mismatch(&format!("a save that does not load ({cause})"))
                    })?;
            }
            2 => {
                self.treatment = "rebuilding its caches";
                self.twin.sim.rebuild_caches();
            }
            _ => return Ok(()),
        }
        self.compare()
    }

    fn compare(&self) -> Result<(), Error> {
        let (parts, twin_parts) = (self.world.sim.part_hashes(), self.twin.sim.part_hashes());
        let differing = parts.iter().zip(&twin_parts).filter(|(part, twin)| part != twin);
        let names: Vec<_> = differing.map(|(part, _)| format!("`{}`", part.0)).collect();
        if names.is_empty() { Ok(()) } else { Err(self.mismatch(&names.join(", "))) }
    }

    fn mismatch(&self, part: &str) -> Error {
        let (tick, treatment) = (self.world.tick(), self.treatment);
        let message = format!("at tick {tick}, after {treatment}, the world differs in {part}");
        Error::new(ErrorKind::Mismatch, message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Pack;

    #[test]
    fn a_planted_fault_is_found_at_its_tick_and_in_its_part() {
        let builder = World::builder(&Pack::load("meadow").unwrap());
        let mut verifier = Verifier::new(&builder, WorldBuilder::build, 1).unwrap();
        for _ in 0..7 {
            verifier.step().unwrap();
        }
        verifier.twin.apply(&Command::fill("air", [5, 0, 5], [5, 0, 5])).unwrap();

        let error = verifier.step().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Mismatch);
        assert_eq!(
            error.to_string(),
            "at tick 8, after saving and loading, the world differs in `zone/meadow/terrain`, \
             `zone/meadow/history`"
        );
    }
}
