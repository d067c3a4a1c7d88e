//! The world that is shown.

use std::sync::atomic::{AtomicU64, Ordering};

use ecotone::{Command, Error, KeptEvent, PropId, World, Zone};

/// More events than this in a frame are more than anybody can watch.
const MOST_EVENTS: usize = 20_000;

/// Tells states apart, so that what was made from one is not kept for another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    /// Changes when the world may have become any other.
    pub edition: u64,
    /// Changes with each step and command.
    pub revision: u64,
}

#[derive(Default)]
pub struct Stage {
    /// `None` until one has grown, and while a job or the renderer has it.
    world: Option<World>,
    zone: String,
    size: [i32; 3],
    stamp: Stamp,
    events: Vec<(u64, KeptEvent)>,
}

impl Stage {
    pub fn world(&self) -> Option<&World> {
        self.world.as_ref()
    }

    pub fn zone(&self) -> Option<Zone<'_>> {
        self.world()?.zones().find(|zone| zone.name() == self.zone)
    }

    pub fn zone_name(&self) -> &str {
        &self.zone
    }

    pub fn zone_size(&self) -> [i32; 3] {
        self.size
    }

    pub fn stamp(&self) -> Stamp {
        self.stamp
    }

    /// What has happened since the last call, with the tick of each.
    pub fn take_events(&mut self) -> Vec<(u64, KeptEvent)> {
        std::mem::take(&mut self.events)
    }

    /// Hands the world to a renderer or a job.
    pub fn lend(&mut self) -> Option<World> {
        self.world.take()
    }

    /// Takes back the world that was lent, unchanged.
    pub fn take_back(&mut self, world: World) {
        self.world = Some(world);
    }

    /// Shows another world. True if that has no zone like the one that was shown.
    pub(crate) fn replace(&mut self, world: World) -> bool {
        let same = world.zones().find(|zone| zone.name() == self.zone);
        let is_other = same.is_none_or(|zone| zone.size() != self.size);
        self.zone = same.unwrap_or(world.default_zone()).name().into();
        self.world = Some(world);
        self.renew();
        is_other
    }

    pub(crate) fn show_zone(&mut self, name: &str) -> bool {
        let exists = self.world().is_some_and(|it| it.zones().any(|zone| zone.name() == name));
        if exists {
            self.zone = name.into();
            self.renew();
        }
        exists
    }

    /// In the zone that is shown. While the world is away, nothing happens.
    pub(crate) fn apply(&mut self, command: Command) -> Result<Option<PropId>, Error> {
        self.stamp.revision += 1;
        let command = command.in_zone(&self.zone);
        self.world.as_mut().map_or(Ok(None), |world| world.apply(&command))
    }

    pub(crate) fn step(
        &mut self,
        step: impl FnOnce(&mut World) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Some(world) = &mut self.world else { return Ok(()) };
        self.stamp.revision += 1;
        let stepped = step(world);
        let room = MOST_EVENTS.saturating_sub(self.events.len());
        self.events.extend(world.kept_events().take(room).map(|event| (world.tick(), event)));
        stepped
    }

    fn renew(&mut self) {
        self.size = self.zone().map_or(self.size, |zone| zone.size());
        // No two packs share an edition either.
        static EDITIONS: AtomicU64 = AtomicU64::new(1);
        self.stamp.edition = EDITIONS.fetch_add(1, Ordering::Relaxed);
        self.events.clear();
    }
}
