//! Going where it is told: by an order, or round a patrol.

use ecotone_core::Purpose;

use super::{Gait, Plan, Senses, Verdict};
use crate::state::{Act, Destination, Memory};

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
    let goal = match destination {
        Destination::Voxel(voxel) => senses.spot(voxel),
        Destination::Prop(serial) => match world.props.find(serial) {
            other if !world.props.is_alive(other) => return end(false),
            other if senses.touches(other.slot) => return end(true),
            other => senses.beside(other.slot),
        },
    };
    if senses.has_reached(goal) {
        return end(true);
    }
    senses
        .go(goal, memory.is_some())
        .map_or(Verdict::NoRoute, |gait| Plan::new(gait, Memory::BLANK).run())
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
        let goal = senses.spot(stops[stop]);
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
