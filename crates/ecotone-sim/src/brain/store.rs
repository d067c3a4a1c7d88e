//! Carrying food to a store when fed, and eating from there when there is no other.
//!
//! The load is carried in the creature's own inventory, as what it holds over the level it keeps.

use ecotone_core::{TICKS_PER_SECOND, Tick};

use super::{Gait, Plan, Senses, Verdict, feed};
use crate::rules::Portion;
use crate::state::{Act, Memory, Search, Slot};

/// How long it leaves off after finding no store that is of use.
const ASK_AGAIN: Tick = 2 * TICKS_PER_SECOND;

pub(super) fn store(senses: &mut Senses, memory: Option<Memory>) -> Verdict {
    let (world, kind) = (senses.world, senses.kind);
    let Some(store) = &kind.brain.store else { return Verdict::Pass };
    if let Some(chewing) = Plan::rest_of_pause(memory, world.now) {
        return chewing.run();
    }
    let is_store = |memory: &Memory| {
        world.props.is_alive(memory.target)
            && store.places.contains(world.props.kind(memory.target.slot))
    };
    if let Some(errand) = memory.filter(|memory| senses.is_walking && is_store(memory)) {
        return Plan::new(Gait::Continue, errand).run();
    }
    let search = Search::new(senses.at, store.range, &store.places);
    if senses.hunger != 0 {
        let has_food = |me: &Senses, place| {
            any_portion(me, place, |it| {
                me.hunger >> it.to & 1 == 1 && world.amount(place, it.from) > 0
            })
        };
        let Some(place) = senses.seek(search, has_food) else { return Verdict::Wait(ASK_AGAIN) };
        let chew = kind.diet.as_ref().map_or(0, |diet| diet.chew);
        return visit(senses, place, Act::Bite(world.props.handle(place)), chew);
    }

    let has_room = |place, portion: &Portion| {
        let max = world.kind(place).inventory[portion.from].max;
        world.amount(place, portion.from) < max - max / 20
    };
    // It sets off with a full load, or with whatever it has once there is no more to gather.
    let holds = |senses: &Senses, portion: &Portion, share_of_load: f32| {
        let (keeps, max) = (kind.keeps(portion.to), kind.inventory[portion.to].max);
        (world.amount(senses.me, portion.to) - keeps) as f32 > (max - keeps) as f32 * share_of_load
    };
    let deliver = |senses: &mut Senses, share_of_load| {
        let is_useful = |me: &Senses, place| {
            any_portion(me, place, |it| has_room(place, it) && holds(me, it, share_of_load))
        };
        let place = senses.seek(search, is_useful)?;
        Some(visit(senses, place, Act::Unload(world.props.handle(place)), 0))
    };
    if let Some(verdict) = deliver(senses, 0.8) {
        return verdict;
    }
    let wants_more = |place| any_portion(senses, place, |portion| has_room(place, portion));
    if world.nearest(search, wants_more).is_none() {
        return Verdict::Wait(ASK_AGAIN);
    }
    senses.hunger = kind.forage.fills;
    let gathering = feed::feed(senses, memory);
    senses.hunger = 0;
    match gathering {
        Verdict::Run(_) => gathering,
        _ => deliver(senses, 0.2).unwrap_or(Verdict::Wait(ASK_AGAIN)),
    }
}

fn any_portion(senses: &Senses, place: Slot, is_such: impl Fn(&Portion) -> bool) -> bool {
    senses.kind.portions(senses.world.props.kind(place)).iter().any(is_such)
}

/// Acts if it is at the store, and otherwise takes the route that was just found.
fn visit(senses: &Senses, place: Slot, act: Act, pause: Tick) -> Verdict {
    let memory = Memory::of(senses.world.props.handle(place));
    if senses.beside(place).contains(senses.at.voxel()) {
        let memory = Memory { until: senses.world.now + pause, ..memory };
        Plan::new(Gait::Stand, memory).doing(act).again_in(pause).run()
    } else {
        Plan::new(Gait::Go(senses.kind.speed), memory).run()
    }
}
