//! Making a world, from a seed or from a save.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use ecotone_pack::Bundle;
use ecotone_sim::{LoadError, Routine, SaveFile, Settings};
use ecotone_worldgen::Vectors;

use crate::error::find_row;
use crate::{Action, Error, ErrorKind, Pack, Senses, World, files};

const MOST_THREADS: usize = 1024;

/// The choices that are made before a [`World`] starts.
#[derive(Clone)]
#[must_use]
pub struct WorldBuilder {
    pack: Pack,
    seed: u64,
    zone: Option<String>,
    threads: usize,
    vectors: bool,
    routines: BTreeMap<String, Routine>,
}

impl WorldBuilder {
    pub(crate) fn new(pack: &Pack) -> Self {
        Self {
            pack: pack.clone(),
            seed: 1,
            zone: None,
            threads: 0,
            vectors: true,
            routines: BTreeMap::new(),
        }
    }

    /// The seed of a new world. The default is 1. A save keeps its own.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The zone that is meant where none is named. The default is the pack's `start`.
    pub fn zone(self, name: &str) -> Self {
        Self { zone: Some(name.into()), ..self }
    }

    /// How many threads it may use. The default, 0, is one for each core. No result depends on it.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Whether to use the processor's vector instructions. No result depends on it.
    pub fn vectors(self, vectors: bool) -> Self {
        Self { vectors, ..self }
    }

    /// Supplies the behaviour that the pack declares as `[behaviour.NAME]`.
    ///
    /// It is asked when a brain that lists it thinks, perhaps on several threads at once, and
    /// answers `None` when it does not apply. Each creature has four numbers for it to remember
    /// things in, which start as 0 and are saved. For exact replay, it must depend on nothing else.
    ///
    /// ```
    /// use ecotone::{Action, Pack, World};
    ///
    /// let text = r#"
    ///     [pack]
    ///     uses = ["meadow"]
    ///     [behaviour.doze]
    ///     settings = { ticks = 200 }
    ///     [prop.badger]
    ///     brain.behaviours = ["doze", "feed", "mate", "wander"]
    /// "#;
    /// let mut world = World::builder(&Pack::from_text("sleepy.toml", text)?)
    ///     .behaviour("doze", |senses, _memory| {
    ///         ((senses.tick() as f64) < senses.setting("ticks")?).then(Action::stand)
    ///     })
    ///     .build()?;
    /// (0..20).try_for_each(|_| world.step())?;
    /// assert!(world.props_of("badgers")?.all(|badger| badger.behaviour() == Some("doze")));
    /// # Ok::<(), ecotone::Error>(())
    /// ```
    pub fn behaviour(
        mut self,
        name: &str,
        think: impl Fn(&Senses, &mut [i64; 4]) -> Option<Action> + Send + Sync + 'static,
    ) -> Self {
        let routine: Routine =
            Arc::new(move |perception, notes| think(&Senses(perception), notes).map(|it| it.0));
        self.routines.insert(name.into(), routine);
        self
    }

    /// Generates the world.
    pub fn build(&self) -> Result<World, Error> {
        self.finish(|settings| {
            ecotone_sim::World::new(self.pack.catalog.clone(), self.seed, settings)
                .map_err(|cause| Error::new(ErrorKind::System, cause))
        })
    }

    /// Resumes a save under this builder's pack. Rows are matched by name, or by their `was`.
    pub fn load(&self, save: impl AsRef<Path>) -> Result<World, Error> {
        files::read_save(save.as_ref(), |bytes| self.load_bytes(bytes))
    }

    /// As [`WorldBuilder::load`], from memory.
    pub fn load_bytes(&self, save: &[u8]) -> Result<World, Error> {
        self.resume(&SaveFile::open(save).map_err(load_error)?)
    }

    /// Resumes a save under the tables that it holds.
    pub(crate) fn load_with_own_tables(save: &[u8]) -> Result<World, Error> {
        let save = SaveFile::open(save).map_err(load_error)?;
        let source = Bundle::open("the save's tables", save.tables().map_err(load_error)?)
            .map_err(|cause| load_error(LoadError::Damaged { section: "tables".into(), cause }))?;
        let pack = Pack::from_source(source, &[]);
        Self::new(&pack.map_err(|faults| Error::new(ErrorKind::Save, faults))?).resume(&save)
    }

    fn resume(&self, save: &SaveFile) -> Result<World, Error> {
        self.finish(|settings| {
            ecotone_sim::World::load(save, self.pack.catalog.clone(), settings).map_err(load_error)
        })
    }

    fn finish(
        &self,
        make: impl FnOnce(&Settings) -> Result<ecotone_sim::World, Error>,
    ) -> Result<World, Error> {
        let catalog = &self.pack.catalog;
        let zone = match &self.zone {
            Some(name) => find_row(&catalog.zones, "zone", name)?,
            None => catalog.start.ok_or_else(|| {
                Error::input(format!("the pack {:?} has no zone; add a [zone.NAME]", catalog.name))
            })?,
        };
        check_threads(self.threads)?;
        let vectors = if self.vectors { Vectors::Best } else { Vectors::Off };
        for name in self.routines.keys() {
            find_row(&catalog.behaviours, "[behaviour] row", name)?;
        }
        let routines =
            catalog.behaviours.names().map(|name| self.routines.get(name).cloned()).collect();
        let sim = make(&Settings { threads: self.threads, vectors, routines })?;
        Ok(World { sim, pack: self.pack.clone(), zone })
    }
}

pub(crate) fn check_threads(threads: usize) -> Result<(), Error> {
    let refuse = || Error::input(format!("{threads} threads are over the limit of {MOST_THREADS}"));
    (threads <= MOST_THREADS).then_some(()).ok_or_else(refuse)
}

impl fmt::Debug for WorldBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("WorldBuilder");
        fields.field("pack", &self.pack).field("seed", &self.seed).finish_non_exhaustive()
    }
}

fn load_error(cause: LoadError) -> Error {
    let is_system = matches!(cause, LoadError::Threads(_));
    Error::new(if is_system { ErrorKind::System } else { ErrorKind::Save }, cause)
}
