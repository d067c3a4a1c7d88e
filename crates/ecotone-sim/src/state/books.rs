//! What a world counts, over all its zones: props, resources and meals.

use std::collections::BTreeMap;

use ecotone_core::Id;
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{Prop, Resource};

use super::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    OldAge,
    Eaten,
    Starved,
    Buried,
    Uprooted,
    Drowned,
    Stranded,
    Shot,
    Blast,
    Detonated,
    Bitten,
    Damaged,
    Removed,
}

impl Cause {
    pub const ALL: [Self; 13] = [
        Self::OldAge,
        Self::Eaten,
        Self::Starved,
        Self::Buried,
        Self::Uprooted,
        Self::Drowned,
        Self::Stranded,
        Self::Shot,
        Self::Blast,
        Self::Detonated,
        Self::Bitten,
        Self::Damaged,
        Self::Removed,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::OldAge => "old_age",
            Self::Eaten => "eaten",
            Self::Starved => "starved",
            Self::Buried => "buried",
            Self::Uprooted => "uprooted",
            Self::Drowned => "drowned",
            Self::Stranded => "stranded",
            Self::Shot => "shot",
            Self::Blast => "blast",
            Self::Detonated => "detonated",
            Self::Bitten => "bitten",
            Self::Damaged => "damaged",
            Self::Removed => "removed",
        }
    }
}

/// The comings and goings of one kind of prop, since tick 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub placed: u64,
    pub born: u64,
    pub grew_in: u64,
    pub grew_out: u64,
    /// By [`Cause`].
    pub died: [u64; Cause::ALL.len()],
    /// Those of the placed that came to restock a zone.
    pub restocked: u64,
    /// The deaths that it was immortal to.
    pub spared: u64,
}

/// Where one resource came from and went, in millionths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Account {
    pub placed: i128,
    pub produced: i128,
    pub burned: i128,
    pub lost: i128,
}

impl Account {
    /// Counts what a rate has added to an inventory, or taken from it.
    #[inline]
    pub(crate) fn accrue(&mut self, change: i64) {
        let side = if change > 0 { &mut self.produced } else { &mut self.burned };
        *side += i128::from(change.abs());
    }
}

/// Eater, food and resource.
type Strand = (Id<Prop>, Id<Prop>, Id<Resource>);

pub(crate) struct Books {
    pub next_serial: u64,
    /// By prop.
    pub tallies: Vec<Tally>,
    /// By resource. What rates have done is entered only when a stock is settled.
    pub accounts: Vec<Account>,
    /// All that was eaten.
    pub meals: BTreeMap<Strand, i128>,
    /// What has happened since the last step ended. Output, not state.
    pub events: Vec<Event>,
}

impl Books {
    pub fn new(catalog: &Catalog) -> Self {
        Self {
            next_serial: 1,
            tallies: vec![Tally::default(); catalog.props.len()],
            accounts: vec![Account::default(); catalog.resources.len()],
            meals: BTreeMap::new(),
            events: Vec::new(),
        }
    }

    #[inline]
    pub fn tally(&mut self, kind: Id<Prop>) -> &mut Tally {
        &mut self.tallies[kind.index()]
    }

    #[inline]
    pub fn account(&mut self, resource: Id<Resource>) -> &mut Account {
        &mut self.accounts[resource.index()]
    }
}
