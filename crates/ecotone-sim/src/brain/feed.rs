//! Grazing and scavenging: walk to food that does not run away, and bite.

use ecotone_core::{TICKS_PER_SECOND, Tick};

use super::{Gait, Plan, Senses, Verdict};
use crate::state::{Act, Memory, Slot};

/// How long it leaves off looking after it saw no food that it could reach.
const LOOK_AGAIN: Tick = TICKS_PER_SECOND;

#[inline]
pub(super) fn feed(senses: &mut Senses, memory: Option<Memory>) -> Verdict {
    let (world, kind) = (senses.world, senses.kind);
    let Some(diet) = &kind.diet else { return Verdict::Pass };
    if let Some(chewing) = Plan::rest_of_pause(memory, world.now) {
        return chewing.run();
    }
    if senses.hunger & kind.forage.fills == 0 {
        return Verdict::Pass;
    }
    let reaches = |senses: &Senses, food| senses.is_in(senses.beside(food));
    let go_to = |food| Plan::new(Gait::Go(kind.speed), Memory::of(world.props.handle(food)));

    let seek = |senses: &mut Senses, except| {
        senses.seek_food(diet, &kind.forage.foods, except, |me, it| {
            // A walker finds food by smell as well.
            is_worth_eating(me, it, 0) && (!me.swims() || me.sees(it))
        })
    };

    let known = memory.filter(|memory| {
        world.props.is_alive(memory.target) && is_worth_eating(senses, memory.target.slot, 0)
    });
    let food = match known {
        Some(known) if senses.is_walking => return Plan::new(Gait::Continue, known).run(),
        Some(known) if reaches(senses, known.target.slot) => known.target,
        _ => match seek(senses, None) {
            Some(food) if reaches(senses, food) => world.props.handle(food),
            Some(food) => return go_to(food).run(),
            None => return Verdict::Wait(LOOK_AGAIN),
        },
    };

    // One that does not stop to chew sets off for the next food with its last bite of this one.
    if diet.chew == 0
        && !is_worth_eating(senses, food.slot, 1)
        && let Some(next) = seek(senses, Some(food.slot))
    {
        return go_to(next).doing(Act::Bite(food)).run();
    }
    let chewing = Memory { target: food, until: world.now + diet.chew };
    Plan::new(Gait::Stand, chewing).doing(Act::Bite(food)).again_in(diet.chew).run()
}

/// Whether a food offers a morsel of something that it is hungry for, after so many more bites.
#[inline]
fn is_worth_eating(senses: &Senses, food: Slot, bites: i64) -> bool {
    let id = senses.world.props.kind(food);
    let inventory = &senses.world.rules[id].inventory;
    // What it knew as food may since have grown into prey, or into something else.
    senses.kind.forage.foods.contains(id)
        && senses.kind.portions(id).iter().any(|portion| {
            let on_offer =
                senses.world.amount(food, portion.from) - inventory[portion.from].reserve;
            senses.hunger >> portion.to & 1 == 1
                && on_offer - bites * portion.bite >= portion.morsel
        })
}
