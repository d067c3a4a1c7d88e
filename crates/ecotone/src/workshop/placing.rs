//! The entries of `place` that have `at`. These answers hold for a world that was just built.

use ecotone_core::Voxel;
use ecotone_sim::insight;

use crate::error::find_row;
use crate::{Error, PropId, World};

/// How a prop would fit. An entry for its `at` makes a prop there exactly if it has no refusal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fit {
    /// Where it would come to rest, once it has fallen, sunk or floated up.
    pub at: [i32; 3],
    /// The voxels that it would take up: at least one.
    pub voxels: Vec<[i32; 3]>,
    /// Why it cannot be there.
    pub refusal: Option<String>,
}

impl Fit {
    fn of(fit: insight::Fit) -> Self {
        let voxels = fit.voxels.into_iter().map(Voxel::to_array).collect();
        Self { at: fit.at.to_array(), voxels, refusal: fit.refusal }
    }

    fn refused(at: [i32; 3], why: impl ToString) -> Self {
        Self { at, voxels: vec![at], refusal: Some(why.to_string()) }
    }
}

/// How a prop would fit as one more entry of `place`. Generated props give way to it.
pub fn fit(world: &World, zone: &str, prop: &str, at: [i32; 3], facing: f32) -> Fit {
    let fit = || -> Result<Fit, Error> {
        let zone = find_row(&world.catalog().zones, "zone", zone)?;
        let prop = find_row(&world.catalog().props, "prop", prop)?;
        Ok(Fit::of(world.sim.fit(zone, prop, at.into(), facing, None)))
    };
    fit().unwrap_or_else(|unknown| Fit::refused(at, unknown))
}

/// As [`fit`], for a prop that is being moved or turned, and so is not in its own way.
pub fn fit_moved(world: &World, id: PropId, at: [i32; 3], facing: f32) -> Fit {
    let Some(prop) = world.sim.prop(id.into()) else { return Fit::refused(at, "the prop is gone") };
    Fit::of(world.sim.fit(prop.zone(), prop.kind(), at.into(), facing, Some(id.into())))
}

/// The index, in its zone's `place`, of the entry that made a prop.
pub fn placement(world: &World, id: PropId) -> Option<usize> {
    world.sim.entry_of(&world.sim.prop(id.into())?)
}

/// The entries of a zone that made no prop: the index of each, and the cause.
pub fn misfits(world: &World, zone: &str) -> Vec<(usize, String)> {
    let misfits = world.catalog().zones.find(zone).into_iter().flat_map(|it| world.sim.misfits(it));
    misfits.map(|(index, why)| (index, why.into())).collect()
}
