//! A zone's generated props, worked out in a zone and books that are thrown away.
//!
//! They are placed on the unsculpted ground, with no entry of `at` in their way, and then live
//! through the strokes. So a stroke or an entry changes only those that it touches, and the real
//! books never hear of those that are gone.

use ecotone_core::Id;
use ecotone_pack::catalog::{self, Prop, Spot, Stroke, Tool};
use ecotone_terrain::Terrain;
use ecotone_worldgen::{Host, Placement, Sculptor};

use super::{Founders, Genesis};
use crate::motion;
use crate::state::{Books, Handle, Scene, Zone};

pub(super) struct Draft {
    /// In the order of their serials, each where it has ended up. `None` for one that is gone.
    props: Vec<Option<Placement>>,
    shortfalls: Vec<String>,
    dabs: u64,
}

impl Draft {
    /// Leaves the terrain sculpted.
    pub fn new(genesis: &Genesis, id: Id<catalog::Zone>, terrain: &mut Terrain) -> Self {
        let (rules, catalog) = (genesis.rules, &*genesis.rules.catalog);
        let (row, mut books) = (&catalog.zones[id], Books::new(catalog));
        let mut sculptor = Sculptor::new(row.seed_in(rules.seed));
        if let Some(cache) = genesis.cache.filter(|_| !row.sculpt.is_empty()) {
            sculptor = sculptor.cached(cache, catalog.zones.name(id), terrain);
        }
        let mut zone = Zone::new(rules, id, terrain.clone(), genesis.clock);
        let entries = row.place.iter().filter(|it| matches!(it.spot, Spot::At(_))).count();
        zone.prop_limit = zone.prop_limit.saturating_sub(entries);

        let scene = Scene { rules, zone: &mut zone, books: &mut books };
        let mut recorder = Recorder { scene, placed: Vec::new() };
        let shortfalls = ecotone_worldgen::populate(catalog, id, rules.seed, &mut recorder);
        let Recorder { mut scene, placed } = recorder;
        motion::settle_props(&mut scene);
        for stroke in &row.sculpt {
            if let Tool::Clear(only) = stroke.tool {
                clear(&mut scene, stroke, only);
            }
            scene.zone.disturbed.extend(sculptor.apply(stroke, &mut scene.zone.terrain));
            settle_at_once(&mut scene);
        }

        let fate = |(placement, serial): (Placement, u64)| {
            let prop =
                Some(scene.zone.props.find(serial)).filter(|&it| scene.zone.props.is_alive(it))?;
            Some(Placement { at: scene.position(prop.slot).voxel(), ..placement })
        };
        let props = placed.into_iter().zip(1..).map(fate).collect();
        if !row.sculpt.is_empty() {
            *terrain = zone.terrain;
            terrain.rebuild_caches();
        }
        Self { props, shortfalls, dabs: sculptor.finish() }
    }

    /// Places those that the entries leave room for, and gives a notice for each shortfall. One
    /// that is left out uses up its serial, so that the others keep their ages and their genes.
    pub fn realise(self, scene: &mut Scene, founders: &Founders) -> Vec<String> {
        let (rules, claimed) = (scene.rules, founders.claimed(scene));
        let leaves_room = |it: &Placement| {
            let mut volume = rules[it.prop].volume_at(it.at, it.facing).flat_map(|it| it.voxels());
            claimed.is_empty() || !volume.any(|voxel| claimed.contains(&voxel))
        };
        for placement in self.props {
            let serial = scene.books.next_serial;
            placement.filter(leaves_room).into_iter().for_each(|it| _ = scene.try_place(it));
            scene.books.next_serial = serial + 1;
        }
        // The next dab of a command gets the seed that the next dab of a stroke would.
        scene.zone.history.count = self.dabs;
        self.shortfalls
    }
}

struct Recorder<'a> {
    scene: Scene<'a>,
    placed: Vec<Placement>,
}

impl Host for Recorder<'_> {
    fn terrain(&self) -> &Terrain {
        self.scene.terrain()
    }

    fn try_place(&mut self, placement: Placement) -> Result<(), String> {
        self.scene.try_place(placement).inspect(|()| self.placed.push(placement))
    }
}

fn clear(scene: &mut Scene, stroke: &Stroke, only: Option<Id<Prop>>) {
    for dab in ecotone_worldgen::dabs_of(stroke) {
        let (area, Zone { things, creatures, props, .. }) = (stroke.area(dab.at), &*scene.zone);
        let near = things.between(area.min, area.max).chain(creatures.between(area.min, area.max));
        let hit = near.filter(|it| {
            only.is_none_or(|only| only == it.kind) && dab.covers(scene.position(it.slot).voxel())
        });
        let hit: Vec<Handle> = hit.map(|entry| props.handle(entry.slot)).collect();
        for prop in hit {
            scene.disembody(prop.slot);
            scene.remove_disembodied(prop.slot);
        }
    }
}

/// Settles the props, and sets those that would fall down where they would land.
fn settle_at_once(scene: &mut Scene) {
    while motion::settle_props(scene).is_some() {
        let Zone { affairs, props, queue, .. } = scene.zone;
        queue.extend(affairs.falling.keys().map(|&serial| props.find(serial)));
        scene.work_through_queue(|scene, slot| {
            let at = scene.position(slot).voxel();
            let floor = scene.lookout().floor_under(scene.zone.props.kind(slot), at);
            if floor != at {
                scene.disembody(slot);
                scene.set_position(slot, scene.kind(slot).seat(floor));
                motion::seat(scene, slot);
            }
        });
    }
    scene.books.events.clear();
}
