//! One mechanism for every creature: an ordered list of behaviours, of which the first that
//! applies runs.
//!
//! A behaviour is a pure function from [`Senses`] and its own [`Memory`] to a [`Verdict`]. Brains
//! read only what no brain writes, so they think in parallel.

mod company;
mod feed;
mod flee;
mod hunt;
mod plan;
mod senses;
mod wander;

use ecotone_core::Amount;
use ecotone_pack::catalog::Behaviour;

use self::plan::{Gait, Plan, Verdict};
use self::senses::Senses;
use crate::crew::{BATCH, Crew, Desk, Picks};
use crate::rules::{Kind, Needs};
use crate::state::{Intent, Leg, Lookout, Memory, Mind, Scene, Slot, Zone};

/// Lets the walkers whose turn it is think, and gathers their intents in no fixed order.
pub(crate) fn think(scene: &mut Scene, crew: &mut Crew, intents: &mut Vec<Intent>) {
    let Zone { walkers, terrain, props, things, creatures, niches, clock, .. } = &mut *scene.zone;
    let (rules, now, feet) = (scene.rules, *clock, &walkers.at[..]);
    let lookout = Lookout { rules, now, terrain, props, things, creatures, niches, feet };
    let batches = walkers.legs.chunks_mut(BATCH).zip(walkers.minds.chunks_mut(BATCH));
    crew.share(batches, |desk, (legs, minds)| {
        let due = Picks::of(legs.iter().map(|leg| leg.thinks_at <= now));
        for group in due.groups() {
            warm(
                &lookout,
                group.iter().map(|&index| (&legs[index as usize], &minds[index as usize])),
            );
            for index in group.iter().map(|&index| usize::from(index)) {
                reconsider(&lookout, desk, &mut legs[index], &mut minds[index]);
            }
        }
    });
    crew.desks().for_each(|desk| intents.append(&mut desk.intents));
}

/// Starts the waits for memory of several thoughts at once. See `Props::warm`.
fn warm<'a>(lookout: &Lookout, thinkers: impl Iterator<Item = (&'a Leg, &'a Mind)> + Clone) {
    for (_, mind) in thinkers.clone() {
        lookout.props.warm(mind.slot);
        lookout.props.warm(mind.memory.target.slot);
    }
    thinkers.clone().for_each(|(leg, _)| lookout.warm_ground(leg.to));
    for (leg, _) in thinkers.filter(|(_, mind)| mind.hunger != 0) {
        lookout.things.warm(leg.to);
    }
}

fn reconsider(lookout: &Lookout, desk: &mut Desk, leg: &mut Leg, mind: &mut Mind) {
    let (now, kind) = (lookout.now, lookout.kind(mind.slot));
    mind.hunger = hunger(lookout, mind.slot, kind, mind.hunger);
    let mut senses = Senses::new(lookout, desk, mind.slot, leg, mind.hunger);
    let (was_running, at) = (mind.running.take(), senses.at);
    let mut plan = Plan::new(Gait::Stand, Memory::BLANK);
    for &behaviour in &kind.brain.behaviours {
        if now < mind.waits[behaviour.index()] {
            continue;
        }
        match ask(behaviour, &mut senses, (was_running == Some(behaviour)).then_some(mind.memory)) {
            Verdict::Pass => {}
            Verdict::Wait(ticks) => mind.waits[behaviour.index()] = now + ticks,
            Verdict::Run(chosen) => {
                (plan, mind.running) = (chosen, Some(behaviour));
                break;
            }
        }
    }

    mind.memory = plan.memory;
    leg.thinks_at = now + plan.again_in.clamp(1, kind.brain.think);
    match plan.gait {
        Gait::Continue => {}
        Gait::Stand => {
            leg.stride = 0.0;
            mind.route.clear();
        }
        Gait::Go(speed) => {
            leg.aim(at, desk.waypoints.pop().unwrap_or(at.voxel()));
            leg.set_speed(speed);
            mind.route.clone_from(&desk.waypoints);
        }
    }
    let change = (was_running != mind.running).then_some([was_running, mind.running]);
    if change.is_some() || plan.act.is_some() {
        desk.intents.push(Intent { actor: lookout.props.handle(mind.slot), change, act: plan.act });
    }
}

#[inline]
fn ask(behaviour: Behaviour, senses: &mut Senses, memory: Option<Memory>) -> Verdict {
    match behaviour {
        Behaviour::Flee => flee::flee(senses, memory),
        Behaviour::Feed => feed::feed(senses, memory),
        Behaviour::Hunt => hunt::hunt(senses, memory),
        Behaviour::KeepTerritory => company::keep_territory(senses, memory),
        Behaviour::Mate => company::mate(senses),
        Behaviour::FollowParent => company::follow_parent(senses, memory),
        Behaviour::Wander => wander::wander(senses, memory),
        _ => Verdict::Pass,
    }
}

/// Hunger for a resource starts below `hungry`, and lasts until `full`.
#[inline]
fn hunger(lookout: &Lookout, slot: Slot, kind: &Kind, before: Needs) -> Needs {
    let Some(diet) = &kind.diet else { return 0 };
    let mut needs = 0;
    for (place, holding) in kind.inventory.iter().enumerate() {
        let share = if before >> place & 1 == 1 { diet.full } else { diet.hungry };
        let enough = (holding.max as f64 * f64::from(share)) as Amount;
        let amount = lookout.props.stock(slot, place).amount(lookout.now, holding.max);
        needs |= Needs::from(amount < enough) << place;
    }
    needs & (kind.forage.fills | kind.prey.fills)
}
