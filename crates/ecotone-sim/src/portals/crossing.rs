//! Moving a creature from one zone to another, with all that it is and holds.

use ecotone_core::{Id, Tick, Voxel};
use ecotone_pack::catalog::{Behaviour, CustomBehaviour, Prop, Zone};

use crate::World;
use crate::rules::Needs;
use crate::state::fray::Fighter;
use crate::state::{
    Destination, Genome, Goods, Handle, Happening, Life, NEVER, Notes, Passage, Scene, Slot,
};

/// A creature between two zones.
struct Traveller {
    serial: u64,
    kind: Id<Prop>,
    /// The time in the zone that it left. Zones that have slept are behind.
    clock: Tick,
    life: Life,
    goods: Goods,
    genome: Genome,
    father: Option<u64>,
    fighter: Option<Fighter>,
    order: Option<Destination>,
    is_steered: bool,
    forced: Option<(Behaviour, Tick)>,
    hunger: Needs,
    stop: u16,
    notes: Vec<(Id<CustomBehaviour>, Notes)>,
}

impl World {
    /// Takes a creature through the portal that it was making for, and gives the zone beyond.
    pub(super) fn cross_on_journey(&mut self, zone: Id<Zone>, who: Handle) -> Option<Id<Zone>> {
        // If it cannot cross after all, it will ask for another way.
        let journey = self.zones[zone.index()].affairs.journeys.remove(&who.serial)?;
        self.cross(who.slot, journey.next)
    }

    /// Takes a creature through a portal of its zone, if that lets it and there is room beyond.
    /// The zone that it gives has to be relinked.
    pub(crate) fn cross(&mut self, slot: Slot, passage: Passage) -> Option<Id<Zone>> {
        let (from, (to, anchor)) =
            (passage.entrance(&self.rules.catalog).0, passage.exit(&self.rules.catalog));
        let (kind, beyond) = (self.zones[from.index()].props.kind(slot), &self.zones[to.index()]);
        let has_room = from == to || beyond.props.len() < beyond.prop_limit;
        let at = beyond.lookout(&self.rules).arrival(kind, anchor);
        let (at, facing) =
            (at.filter(|_| has_room && self.lets_through(passage, kind))?, anchor.facing);

        let traveller = depart(&mut self.scene(from), slot)?;
        let mut scene = self.scene(to);
        let slot = arrive(&mut scene, traveller, at, facing);
        scene.tell(slot, Happening::Crossed { portal: passage.portal, from });
        Some(to)
    }
}

fn depart(scene: &mut Scene, slot: Slot) -> Option<Traveller> {
    let head = *scene.zone.props.head(slot);
    let mind = scene.zone.walkers.minds[head.walker? as usize].clone();
    scene.tell_idle(slot);
    scene.disembody(slot);
    let goods = scene.empty_inventory(slot);
    let zone = &mut *scene.zone;
    zone.affairs.journeys.remove(&head.serial);
    let order = zone.affairs.orders.remove(&head.serial).map(|order| match order {
        Destination::Voxel(voxel) => Destination::Abroad(zone.id, voxel),
        other => other,
    });
    let traveller = Traveller {
        serial: head.serial,
        kind: head.kind,
        clock: zone.clock,
        life: *zone.props.life(slot),
        goods,
        genome: *zone.props.genome(slot),
        father: zone.affairs.fathers.remove(&head.serial),
        fighter: zone.fray.fighters.lift(slot),
        order,
        is_steered: zone.affairs.steered.remove(&head.serial),
        forced: zone.affairs.forced.remove(&head.serial),
        hunger: mind.hunger,
        stop: mind.stop,
        notes: mind.notes,
    };
    zone.props.remove(slot);
    Some(traveller)
}

fn arrive(scene: &mut Scene, traveller: Traveller, at: Voxel, facing: f32) -> Slot {
    let Traveller { serial, kind, clock, mut life, goods, genome, fighter, order, .. } = traveller;
    let (now, zone) = (scene.zone.clock, scene.zone.id);
    let local = |moment: Tick| {
        if moment == NEVER { NEVER } else { now.saturating_add(moment.saturating_sub(clock)) }
    };
    life.born = life.born.saturating_add(now as i32 - clock as i32);
    (life.stage_ends, life.breeds_at, life.gives_up) =
        (local(life.stage_ends), local(life.breeds_at), local(life.gives_up));
    (life.parent, life.home, life.facing) = (Handle::gone(life.parent.serial), at, facing);
    let slot = scene.zone.props.insert(serial, kind, scene.rules[kind].seat(at), life);
    scene.zone.props.set_genome(slot, genome);
    scene.zone.affairs.fathers.extend(traveller.father.map(|father| (serial, father)));
    scene.fill_inventory(slot, goods);
    scene.set_alarm(slot);
    scene.zone.affairs.steered.extend(traveller.is_steered.then_some(serial));
    scene
        .zone
        .affairs
        .forced
        .extend(traveller.forced.map(|(it, until)| (serial, (it, local(until)))));
    scene.embody(slot);
    if let Some(Fighter { health, kit, spells, .. }) = fighter {
        // What it knew of a fight is of no use here.
        scene.seat_fighter(
            slot,
            Fighter { health, kit, spells: spells.map(local), ..Fighter::blank() },
        );
    }
    let order = order.map(|order| match order {
        Destination::Abroad(there, voxel) if there == zone => {
            Destination::Voxel(scene.zone.terrain.bounds().nearest(voxel))
        }
        other => other,
    });
    scene.zone.affairs.orders.extend(order.map(|order| (serial, order)));
    if let Some(index) = scene.zone.props.head(slot).walker {
        let mind = &mut scene.zone.walkers.minds[index as usize];
        (mind.hunger, mind.stop, mind.notes) = (traveller.hunger, traveller.stop, traveller.notes);
    }
    scene.rouse(slot);
    slot
}
