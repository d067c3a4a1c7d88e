//! The navigation graphs of a zone: a cache, with one for each body that is in it.

use ecotone_core::VoxelBox;
use ecotone_nav::Graph;
use ecotone_terrain::Terrain;

use super::props::Props;
use crate::crew::Crew;
use crate::rules::{Kind, Rules};

pub(crate) struct Ways(Vec<Option<Graph>>);

impl Ways {
    pub fn new(rules: &Rules) -> Self {
        Self(rules.bodies.iter().map(|_| None).collect())
    }

    /// Builds the graphs that the zone's creatures lack. A zone without any builds none.
    pub fn prepare(&mut self, rules: &Rules, terrain: &Terrain, props: &Props, crew: &Crew) {
        for (graph, (body, kinds)) in self.0.iter_mut().zip(&rules.bodies) {
            if graph.is_none() && kinds.iter().any(|&kind| props.count(kind) > 0) {
                *graph = Some(crew.install(|| Graph::new(terrain, *body, &rules.paces)));
            }
        }
    }

    /// Builds the graph of one kind of creature, whether or not any is in the zone.
    pub fn prepare_for(&mut self, kind: &Kind, rules: &Rules, terrain: &Terrain, crew: &Crew) {
        let build = || crew.install(|| Graph::new(terrain, kind.body, &rules.paces));
        self.0[kind.graph].get_or_insert_with(build);
    }

    pub fn repair(&mut self, rules: &Rules, terrain: &Terrain, changed: VoxelBox) {
        for graph in self.0.iter_mut().flatten() {
            graph.repair(terrain, &rules.paces, changed);
        }
    }

    /// It is there for each creature that has been through [`Ways::prepare`].
    #[inline]
    pub fn of(&self, kind: &Kind) -> Option<&Graph> {
        self.0.get(kind.graph)?.as_ref()
    }
}
