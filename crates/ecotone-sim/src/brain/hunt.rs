//! Chasing smaller creatures. A chase fails if the prey hides, outlasts it or dodges the strike.

use ecotone_core::{Purpose, TICKS_PER_SECOND, Tick};
use ecotone_pack::catalog::Trait;

use super::{Gait, Plan, Senses, Verdict};
use crate::state::{Act, Memory, Slot};

const STRIKE: Purpose = Purpose::named("strike");

/// How long it leaves off looking after it saw no prey that it could reach.
const LOOK_AGAIN: Tick = TICKS_PER_SECOND / 2;

/// It follows prey a little beyond where it would have noticed it, as a share of its sight.
const PURSUIT: f32 = 1.25;

/// Within this many metres it corrects its aim often, or it would only run to where the prey was.
const CLOSE: f32 = 4.0;

pub(super) fn hunt(senses: &mut Senses, memory: Option<Memory>) -> Verdict {
    let (world, kind) = (senses.world, senses.kind);
    let Some(diet) = kind.diet.as_ref().filter(|_| senses.hunger & kind.prey.fills != 0) else {
        return Verdict::Pass;
    };
    let chase = match memory.filter(|memory| world.props.is_alive(memory.target)) {
        Some(chase) => {
            let prey = chase.target.slot;
            let goes_on = world.now < chase.until
                && is_game(senses, prey)
                && senses.distance_to(prey) <= senses.sight * PURSUIT
                && senses.route_to(prey);
            if !goes_on {
                return Verdict::Wait(diet.recover);
            }
            chase
        }
        None => match senses
            .seek_food(diet, &kind.prey.foods, None, |me, it| is_game(me, it) && me.sees(it))
        {
            Some(prey) => {
                let zeal = f64::from(world.gene(senses.me, Trait::Aggression));
                let until = world.now.saturating_add((f64::from(diet.chase) * zeal) as Tick);
                Memory { target: world.props.handle(prey), until }
            }
            None => return Verdict::Wait(LOOK_AGAIN),
        },
    };
    if !senses.touches(chase.target.slot) {
        let again_in = if senses.distance_to(chase.target.slot) < CLOSE { 2 } else { Tick::MAX };
        Plan::new(Gait::Go(kind.sprint), chase).again_in(again_in).run()
    } else if senses.random(STRIKE).chance(diet.success) {
        Plan::new(Gait::Stand, chase).doing(Act::Kill(chase.target)).run()
    } else {
        Verdict::Wait(diet.recover)
    }
}

fn is_game(senses: &Senses, prey: Slot) -> bool {
    let id = senses.world.props.kind(prey);
    senses.kind.prey.foods.contains(id)
        && senses.kind.portions(id).iter().any(|portion| senses.hunger >> portion.to & 1 == 1)
        && senses.world.size(prey) < senses.world.size(senses.me)
        && !senses.world.is_sheltered(prey)
}
