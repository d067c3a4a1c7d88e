//! Going where it is told: by an order, or round a patrol.

use ecotone_core::Purpose;
use ecotone_pack::catalog::Behaviour;

use super::travel::journey;
use super::{Gait, Plan, Senses, Verdict};
use crate::state::{Act, Destination, Memory, Quest};

const PATROL: Purpose = Purpose::named("patrol");

/// An order holds until it is carried out. While there is no way, the rest of the brain runs.
pub(super) fn obey(senses: &mut Senses, memory: Option<Memory>) -> Verdict {
    let world = senses.world;
    let Some(&destination) = world.affairs.orders.get(&world.props.head(senses.me).serial) else {
        return Verdict::Pass;
    };
    let end = |has_arrived| {
        Plan::new(Gait::Stand, Memory::BLANK).doing(Act::EndOrder { has_arrived }).run()
    };
    let abroad = |senses: &mut Senses, quest| journey(senses, memory, Behaviour::Order, quest);
    let (goal, quest) = match destination {
        Destination::Voxel(voxel) => (senses.spot(voxel), Quest::Place(world.zone, voxel)),
        Destination::Abroad(zone, voxel) => return abroad(senses, Quest::Place(zone, voxel)),
        Destination::Prop(serial) => match world.props.find(serial) {
            other if world.props.is_alive(other) && senses.touches(other.slot) => return end(true),
            other if world.props.is_alive(other) => {
                (senses.beside(other.slot), Quest::Prop(serial))
            }
            _ if world.rules.catalog.portals.is_empty() => return end(false),
            _ => return abroad(senses, Quest::Prop(serial)),
        },
    };
    if senses.has_reached(goal) {
        return end(true);
    }
    match senses.go(goal, memory.is_some()) {
        Some(gait) => Plan::new(gait, Memory::BLANK).run(),
        None => abroad(senses, quest),
    }
}

/// It visits anchors in turn and rests at each. One that it cannot get to is left out.
pub(super) fn patrol(senses: &mut Senses, memory: Option<Memory>) -> Verdict {
    let (world, kind) = (senses.world, senses.kind);
    if let Some(rest) = Plan::rest_of_pause(memory, world.now) {
        return rest.run();
    }
    let stops = world.patrols[world.props.kind(senses.me).index()].as_slice();
    for _ in stops {
        let stop = usize::from(senses.stop) % stops.len();
        let (zone, anchor) = stops[stop];
        let at = world.rules.catalog.zones[zone].anchors[anchor].at;
        if zone != world.zone {
            // If there is no way, the last phase moves it on to the next stop.
            return journey(senses, memory, Behaviour::Patrol, Quest::Place(zone, at));
        }
        let goal = senses.spot(at);
        let has_arrived = senses.has_reached(goal);
        if let Some(gait) = (!has_arrived).then(|| senses.go(goal, memory.is_some())).flatten() {
            return Plan::new(gait, Memory::BLANK).run();
        }
        senses.stop = ((stop + 1) % stops.len()) as u16;
        if has_arrived {
            let rest = senses.random(PATROL).within(kind.brain.rest);
            let memory = Memory { until: world.now + rest, ..Memory::BLANK };
            return Plan::new(Gait::Stand, memory).again_in(rest).run();
        }
    }
    if stops.is_empty() { Verdict::Pass } else { Verdict::NoRoute }
}
