//! A running world.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use ecotone_core::{Id, IdSet};
use ecotone_pack::{Catalog, catalog};
use ecotone_sim::{Halt, PHASES};

use crate::error::{find_row, unknown_name};
use crate::{Command, Error, ErrorKind, Event, Pack, Prop, PropId, WorldBuilder, Zone, files};

/// All the zones of a pack, and the life in them.
pub struct World {
    pub(crate) sim: ecotone_sim::World,
    pub(crate) pack: Pack,
    /// The zone that is meant where none is named.
    pub(crate) zone: Id<catalog::Zone>,
}

impl World {
    /// Generates a world.
    pub fn new(pack: &Pack, seed: u64) -> Result<Self, Error> {
        Self::builder(pack).seed(seed).build()
    }

    /// For more choices than [`World::new`] has, and to resume a save under changed tables.
    pub fn builder(pack: &Pack) -> WorldBuilder {
        WorldBuilder::new(pack)
    }

    /// Resumes a save, under the tables that it was saved with.
    pub fn load(save: impl AsRef<Path>) -> Result<Self, Error> {
        files::read_save(save.as_ref(), Self::load_bytes)
    }

    /// As [`World::load`], from memory.
    pub fn load_bytes(save: &[u8]) -> Result<Self, Error> {
        WorldBuilder::load_with_own_tables(save)
    }

    /// Writes a save. If that fails, a file that was there is left whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        files::write_atomically(path.as_ref(), &self.save_bytes())
    }

    /// A save, in memory.
    pub fn save_bytes(&self) -> Vec<u8> {
        self.sim.save(self.pack.resolved.as_bytes())
    }

    /// Advances one tick.
    ///
    /// It fails with [`ErrorKind::Runaway`] when a zone holds more props than its `max_props`.
    pub fn step(&mut self) -> Result<(), Error> {
        self.sim.step().map_err(|halt| match halt {
            Halt::Runaway { .. } => Error::new(ErrorKind::Runaway, halt),
            Halt::EndOfTime => Error::input(halt),
        })
    }

    /// Does a command now, and gives the id of the prop that it placed, if any.
    /// Its events come with those of the next step. On an error, nothing has changed.
    pub fn apply(&mut self, command: &Command) -> Result<Option<PropId>, Error> {
        command.apply_to(self)
    }

    /// What happened in the last step, in order.
    pub fn events(&self) -> impl Iterator<Item = Event<'_>> {
        self.sim.events().iter().map(|event| Event::new(self.catalog(), event))
    }

    /// Every prop: zone by zone, and oldest first.
    pub fn props(&self) -> impl Iterator<Item = Prop<'_>> {
        self.sim.props().map(Prop)
    }

    /// The props of one row or category. Where a name is both, write `prop.NAME` or
    /// `category.NAME`.
    pub fn props_of(&self, name: &str) -> Result<impl Iterator<Item = Prop<'_>> + use<'_>, Error> {
        let kinds = select(self.catalog(), name)?;
        Ok(self.sim.props().filter(move |prop| kinds.contains(prop.kind())).map(Prop))
    }

    /// The prop with this id, while it is in the world.
    pub fn prop(&self, id: PropId) -> Option<Prop<'_>> {
        self.sim.prop(id.into()).map(Prop)
    }

    /// The prop that was placed with this `name` in the default zone, while it is in the world.
    pub fn prop_named(&self, name: &str) -> Option<Prop<'_>> {
        self.prop(self.sim.named(self.zone, name)?.into())
    }

    /// The zone that is meant where none is named.
    pub fn default_zone(&self) -> Zone<'_> {
        Zone::new(self, self.zone)
    }

    /// Every zone, by name.
    pub fn zones(&self) -> impl Iterator<Item = Zone<'_>> {
        self.catalog().zones.ids().map(|id| Zone::new(self, id))
    }

    /// The tables that it runs on.
    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// The seed that it grew from.
    pub fn seed(&self) -> u64 {
        self.sim.seed()
    }

    /// The steps that it has taken since it was generated.
    pub fn tick(&self) -> u64 {
        self.sim.tick().into()
    }

    /// A digest of the whole state, in hexadecimal. It is comparable only within one version.
    pub fn hash(&self) -> String {
        format!("{:032x}", self.sim.hash())
    }

    /// What the tables asked for and did not get: props that found no room, and behaviours that no
    /// program has registered.
    pub fn notices(&self) -> impl Iterator<Item = &str> {
        self.sim.notices().iter().map(String::as_str)
    }

    /// The creatures that were simulated, added up over the steps since it was built or loaded.
    pub fn creature_steps(&self) -> u64 {
        self.sim.creature_steps()
    }

    /// The searches for routes in those steps. A straight walk needs none, nor does a refusal.
    pub fn route_searches(&self) -> u64 {
        self.sim.route_searches()
    }

    /// The time that those steps spent in each of their phases. The names may change.
    pub fn phase_times(&self) -> impl Iterator<Item = (&str, Duration)> {
        PHASES.into_iter().zip(self.sim.phase_times().iter().copied())
    }

    pub(crate) fn catalog(&self) -> &Catalog {
        &self.pack.catalog
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("World");
        fields.field("pack", &self.pack.name()).field("tick", &self.tick()).finish_non_exhaustive()
    }
}

/// The props that a name stands for.
fn select(catalog: &Catalog, name: &str) -> Result<IdSet<catalog::Prop>, Error> {
    let (props, categories) = (&catalog.props, &catalog.categories);
    match (props.find(name), categories.find(name), name.split_once('.')) {
        (Some(_), Some(_), _) => Err(Error::input(format!(
            "{name:?} is both a prop and a category; write \"prop.{name}\" or \"category.{name}\""
        ))),
        (Some(prop), None, _) => Ok([prop].into_iter().collect()),
        (None, Some(category), _) => Ok(categories[category].members.clone()),
        (None, None, Some(("prop", row))) => {
            Ok([find_row(props, "prop", row)?].into_iter().collect())
        }
        (None, None, Some(("category", row))) => {
            Ok(categories[find_row(categories, "category", row)?].members.clone())
        }
        _ => Err(unknown_name("prop or category", name, props.names().chain(categories.names()))),
    }
}
