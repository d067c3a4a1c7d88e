//! Taking changed tables into a running world.

use crate::{Error, Input, Pack, World};

impl World {
    /// Goes on under another pack, just as if it were saved and then loaded under that.
    /// On an error, nothing has changed.
    ///
    /// No events tell what a reload has done, so read the world anew.
    ///
    /// ```
    /// # use ecotone::{Pack, World};
    /// let mut world = World::new(&Pack::load("meadow")?, 1)?;
    /// world.step()?;
    /// world.reload(&Pack::load_with("meadow", &["prop.fox.speed=2"])?)?;
    /// assert_eq!(world.tick(), 1);
    /// # Ok::<(), ecotone::Error>(())
    /// ```
    pub fn reload(&mut self, pack: &Pack) -> Result<(), Error> {
        self.take_in(pack, false)
    }

    /// As [`World::reload`], but it drops what the pack no longer has, where that would refuse.
    pub fn reload_dropping(&mut self, pack: &Pack) -> Result<(), Error> {
        self.take_in(pack, true)
    }

    pub(super) fn take_in(&mut self, pack: &Pack, drop_missing: bool) -> Result<(), Error> {
        let builder = self.builder.under(pack).drop_missing(drop_missing);
        let world = builder.resume(&self.to_file());
        self.give_way_to(world.map_err(|error| error.during("cannot reload the world"))?);
        self.record(|| Input::Reload { pack: pack.clone(), drop_missing });
        Ok(())
    }

    /// Becomes another world, and keeps its recording.
    pub(super) fn give_way_to(&mut self, mut other: Self) {
        other.recording = self.recording.take();
        *self = other;
    }
}
