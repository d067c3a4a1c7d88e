//! A zone at its first tick: generated ground, with the props that its tables place.

use ecotone_core::{Id, Tick};
use ecotone_pack::catalog;
use ecotone_terrain::Terrain;
use ecotone_worldgen::{Host, Placement, Vectors};

use crate::crew::Crew;
use crate::motion;
use crate::rules::Rules;
use crate::state::{Arrival, Books, Scene, Zone};

pub(crate) struct Genesis<'a> {
    pub rules: &'a Rules,
    pub crew: &'a Crew,
    pub vectors: Vectors,
    pub clock: Tick,
}

impl Genesis<'_> {
    /// Adds a notice for each thing that could not be placed.
    pub fn zone(
        &self,
        id: Id<catalog::Zone>,
        books: &mut Books,
        notices: &mut Vec<String>,
    ) -> Zone {
        let (rules, catalog) = (self.rules, &*self.rules.catalog);
        let generate = || ecotone_worldgen::generate(catalog, id, rules.seed, self.vectors);
        let mut zone = Zone::new(rules, id, self.crew.install(generate), self.clock);
        let mut scene = Scene { rules, zone: &mut zone, books };
        notices.extend(ecotone_worldgen::populate(catalog, id, rules.seed, &mut scene));
        motion::settle(&mut scene);
        let buried = ecotone_worldgen::buried_anchors(&catalog.zones[id], &scene.zone.terrain);
        let zone_name = catalog.zones.name(id);
        notices.extend(
            buried.map(|it| format!("the anchor `{zone_name}.{}` is inside solid ground", it.name)),
        );
        scene.arrange_walkers();
        scene.books.events.clear();
        zone
    }
}

impl Host for Scene<'_> {
    fn terrain(&self) -> &Terrain {
        &self.zone.terrain
    }

    fn try_place(&mut self, placement: Placement) -> Result<(), String> {
        let Placement { prop, at, facing, random_age, .. } = placement;
        let arrival = if random_age { Arrival::PlacedAtRandomAge } else { Arrival::Placed };
        let placed = self.place(prop, at, facing, arrival);
        // A world starts with its props. They are not news.
        self.books.events.clear();
        placed.map(drop).map_err(|misfit| misfit.to_string())
    }

    fn name_last(&mut self, name: &str) {
        self.zone.affairs.names.insert(name.into(), self.books.next_serial - 1);
    }
}
