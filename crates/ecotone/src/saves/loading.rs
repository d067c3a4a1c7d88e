//! Resuming a save.

use std::path::Path;
use std::sync::Arc;

use ecotone_pack::Bundle;
use ecotone_sim::{LoadError, SaveFile, Tables};

use super::TABLES;
use crate::{Error, ErrorKind, Pack, SaveInfo, World, WorldBuilder, files};

type Failure = Box<dyn std::error::Error + Send + Sync>;

pub(crate) type Upgrade = Arc<dyn Fn(&mut World) -> Result<(), Failure> + Send + Sync>;

impl World {
    /// Resumes a save, under the tables that it was saved with.
    pub fn load(save: impl AsRef<Path>) -> Result<Self, Error> {
        files::read_save(save.as_ref(), Self::load_bytes)
    }

    /// As [`World::load`], from memory.
    pub fn load_bytes(save: &[u8]) -> Result<Self, Error> {
        let save = SaveFile::open(save).map_err(Error::from_load)?;
        let source = save.get(TABLES).and_then(|tables| {
            let source = Bundle::open("the save's tables", &tables);
            source.map_err(|cause| LoadError::Damaged { section: TABLES.into(), cause })
        });
        let pack = Pack::from_source(source.map_err(Error::from_load)?, &[]);
        let world = pack.and_then(|pack| Self::builder(&pack).resume(&save));
        // The caller gave nothing but the save.
        world.map_err(|error| match error.kind() {
            ErrorKind::Input => {
                Error::new(ErrorKind::Save, error).during("its tables are unusable")
            }
            _ => error,
        })
    }
}

impl WorldBuilder {
    /// Resumes a save under this builder's pack. Rows are matched by name, or by their `was`.
    ///
    /// If the save needs rows that are gone, the error [lists](Error::missing_rows) them.
    pub fn load(&self, save: impl AsRef<Path>) -> Result<World, Error> {
        files::read_save(save.as_ref(), |bytes| self.load_bytes(bytes))
    }

    /// As [`WorldBuilder::load`], from memory.
    pub fn load_bytes(&self, save: &[u8]) -> Result<World, Error> {
        self.check_routines()?;
        self.resume(&SaveFile::open(save).map_err(Error::from_load)?).map(World::start_recording)
    }

    /// Whether loading drops what the pack no longer has, where it would otherwise refuse the save.
    /// [`World::notices`] then tells what went.
    pub fn drop_missing(mut self, drop_missing: bool) -> Self {
        self.drop_missing = drop_missing;
        self
    }

    /// Supplies the game's step from one `version` of its pack to the next.
    ///
    /// A world that was saved under an older version is loaded, and then takes each step from that
    /// version on, in order. So does one that is reloaded. If a step fails, so does the load.
    ///
    /// ```
    /// use ecotone::{Command, Pack, World};
    ///
    /// let old = World::new(&Pack::load("meadow")?, 1)?.save_bytes();
    /// let world = World::builder(&Pack::load_with("meadow", &["pack.version=2"])?)
    ///     .upgrade(1, |world| {
    ///         world.apply(&Command::place_named("carcass", [40, 30, 40], 0.0, "bait"))?;
    ///         Ok(())
    ///     })
    ///     .load_bytes(&old)?;
    /// assert!(world.prop_named("bait").is_some());
    /// # Ok::<(), ecotone::Error>(())
    /// ```
    pub fn upgrade(
        mut self,
        from_version: u32,
        step: impl Fn(&mut World) -> Result<(), Box<dyn std::error::Error + Send + Sync>>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        self.upgrades.insert(from_version, Arc::new(step));
        self
    }

    /// A world that is not recorded yet.
    pub(super) fn resume(&self, save: &SaveFile) -> Result<World, Error> {
        let (pack, info) = (&self.pack, SaveInfo::of(save).map_err(Error::from_load)?);
        let (saved, own) = (info.pack_version, pack.version());
        // Saving it again would have it take the same steps twice.
        if saved > own && info.pack == pack.name() {
            let cause =
                format!("it comes from version {saved} of the pack, and this is version {own}");
            return Err(Error::new(ErrorKind::Save, cause));
        }
        let are_same = save.get(TABLES).map_err(Error::from_load)? == pack.resolved.as_bytes();
        let tables = if are_same {
            Tables::Same
        } else {
            Tables::Changed { drop_missing: self.drop_missing }
        };
        let mut world = self.finish(|settings| {
            ecotone_sim::World::load(save, pack.catalog.clone(), settings, tables)
                .map_err(Error::from_load)
        })?;
        world.game_data = info.game_data.into();
        for (version, step) in self.upgrades.range(saved.min(own)..own) {
            step(&mut world).map_err(|cause| {
                let failure =
                    format!("the step from version {version} of the pack failed: {cause}");
                Error::new(ErrorKind::Save, failure)
            })?;
        }
        Ok(world)
    }
}
