//! Going through portals. A brain knows only its own zone, so it asks which portal is next.

use ecotone_core::{TICKS_PER_SECOND, Tick};
use ecotone_pack::catalog::Behaviour;

use super::{Gait, Plan, Senses, Verdict};
use crate::state::{Memory, Petition, Quest};

/// How long it leaves the matter alone when its zone has all that it needs.
const ASK_AGAIN: Tick = 5 * TICKS_PER_SECOND;

/// It leaves for another zone when its own has no food at all for something that it hungers for.
pub(super) fn seek_food(senses: &mut Senses, memory: Option<Memory>) -> Verdict {
    match senses.hunger & !senses.world.needs_met(senses.world.props.kind(senses.me)) {
        0 => Verdict::Wait(ASK_AGAIN),
        lacking => journey(senses, memory, Behaviour::Travel, Quest::Food(lacking)),
    }
}

/// Heads for the next portal on the way to a quest. Until it is told which, the rest of its brain
/// runs.
pub(super) fn journey(
    senses: &mut Senses,
    memory: Option<Memory>,
    behaviour: Behaviour,
    quest: Quest,
) -> Verdict {
    let (world, catalog) = (senses.world, &*senses.world.rules.catalog);
    if catalog.portals.is_empty() {
        return Verdict::NoRoute;
    }
    let journey = world.affairs.journeys.get(&world.props.head(senses.me).serial);
    if let Some(journey) = journey.filter(|journey| journey.behaviour == behaviour) {
        let entrance = senses.spot(journey.next.entrance(catalog).1.at);
        if senses.is_in(entrance) {
            senses.petition(Petition::Crossing);
            return Plan::new(Gait::Stand, Memory::BLANK).run();
        } else if let Some(gait) = senses.go(entrance, memory.is_some()) {
            return Plan::new(gait, Memory::BLANK).run();
        }
    }
    senses.petition(Petition::Way(behaviour, quest));
    Verdict::Pass
}
