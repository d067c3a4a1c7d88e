//! How materials slow walkers.

use ecotone_core::{Vec3, Voxel};
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{AIR, WATER};
use ecotone_terrain::Terrain;

use crate::footing::{Footing, Mover};

/// The toll of the quickest ground. That of the slowest, 20 times as much, still fits a byte.
pub(crate) const FREE: u8 = 12;

/// A walker's share of its speed on each material.
#[derive(Clone, Debug)]
pub struct Paces {
    paces: Vec<f32>,
    /// The time that a step takes, beside the quickest ground.
    tolls: Vec<u8>,
    is_uniform: bool,
}

impl Paces {
    pub fn new(catalog: &Catalog) -> Self {
        let materials = || catalog.materials.iter();
        let paces: Vec<f32> = materials().map(|(_, material)| material.speed).collect();
        let grounds = materials().filter(|&(id, _)| id != AIR && id != WATER);
        let quickest = grounds.map(|(_, material)| material.speed).fold(0.0, f32::max);
        let toll = |pace: &f32| ((f32::from(FREE) * (quickest / pace)).ceil() as u8).max(FREE);
        let (tolls, is_uniform) =
            (paces.iter().map(toll).collect(), paces.iter().all(|&pace| pace == 1.0));
        Self { paces, tolls, is_uniform }
    }

    /// Whether the pace is 1 everywhere.
    #[inline]
    pub fn is_uniform(&self) -> bool {
        self.is_uniform
    }

    /// The pace of a walker that stands in this voxel.
    #[inline]
    pub fn at(&self, terrain: &Terrain, standing: Voxel) -> f32 {
        if self.is_uniform { 1.0 } else { self.paces[material_under(terrain, standing)] }
    }

    #[inline]
    pub(crate) fn toll(&self, terrain: &Terrain, standing: Voxel) -> u8 {
        if self.is_uniform { FREE } else { self.tolls[material_under(terrain, standing)] }
    }

    /// Whether a straight walk enters ground that is slower than the quickest, so that a route
    /// might beat it. Never, for a swimmer.
    #[inline]
    pub fn slows_between(&self, footing: Footing, from: Vec3, to: Voxel) -> bool {
        let mut slows = false;
        if let (false, Mover::Walker(walker)) = (self.is_uniform, footing.mover()) {
            let visit = |at| slows |= self.toll(footing.terrain, at) > FREE;
            walker.walk(from, to.floor_centre(), visit);
        }
        slows
    }
}

#[inline]
fn material_under(terrain: &Terrain, standing: Voxel) -> usize {
    terrain.material(standing.offset(0, -1, 0)).index()
}
