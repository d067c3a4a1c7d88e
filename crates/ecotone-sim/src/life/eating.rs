//! Resources passing from food to eater.

use ecotone_core::Amount;
use ecotone_pack::catalog::Behaviour;

use crate::rules::Portion;
use crate::state::fray::{Spell, Wound};
use crate::state::{Cause, Happening, Scene, Slot};

/// One bite of something that does not run away.
pub(super) fn bite(scene: &mut Scene, eater: Slot, food: Slot) {
    let inventory = &scene.kind(food).inventory;
    for portion in scene.kind(eater).portions(scene.zone.props.kind(food)) {
        let on_offer = *scene.settle(food, portion.from) - inventory[portion.from].reserve;
        swallow(scene, eater, food, portion, on_offer.min(portion.bite));
    }
    scene.zone.bitten.push(scene.zone.props.handle(food));
    if inventory.iter().all(|holding| holding.rate > 0) {
        return; // It regrows.
    }
    let is_spent =
        |place: usize| inventory[place].rate <= 0 && scene.lookout().amount(food, place) == 0;
    let is_eaten_up = scene.starves_at(food) <= scene.zone.clock
        || (!scene.kind(food).is_store && (0..inventory.len()).all(is_spent));
    if is_eaten_up && !scene.spares(food) {
        scene.kill(food, Cause::Eaten, Some(eater));
    } else {
        scene.set_alarm(food);
    }
}

/// A strike that has landed. The hunter eats its fill at once, and the rest is dropped.
pub(super) fn kill(scene: &mut Scene, hunter: Slot, prey: Slot) {
    let kind = scene.kind(hunter);
    let Some(diet) = &kind.diet else { return };
    let is_caught = !scene.spares(prey);
    if is_caught {
        for portion in kind.portions(scene.zone.props.kind(prey)) {
            let held = *scene.settle(prey, portion.from);
            let left = (held as f64 * f64::from(diet.leaves)) as Amount;
            swallow(scene, hunter, prey, portion, held - left);
        }
        scene.kill(prey, Cause::Eaten, Some(hunter));
    }
    if let Some(index) = scene.zone.props.head(hunter).walker {
        let mind = &mut scene.zone.walkers.minds[index as usize];
        let pause = if is_caught { diet.digest } else { diet.recover };
        mind.waits[Behaviour::Hunt.index()] = scene.zone.clock + pause;
    }
}

/// A bite that takes health.
pub(super) fn wound(scene: &mut Scene, biter: Slot, victim: Slot) {
    let Some(bite) = scene.kind(biter).play.bite else { return };
    let (ready, attacker) = (scene.zone.clock + bite.every, Some(scene.attacker(biter)));
    scene.fighter(biter).cast(Spell::Readying, ready);
    scene.wound(
        victim,
        Wound { amount: bite.damage, cause: Cause::Bitten, attacker, is_headshot: false },
    );
}

/// Puts what a creature can spare into a store, as far as that has room.
pub(super) fn unload(scene: &mut Scene, keeper: Slot, store: Slot) {
    let (kind, shelves) = (scene.kind(keeper), &scene.kind(store).inventory);
    for portion in kind.portions(scene.zone.props.kind(store)) {
        let spare = *scene.settle(keeper, portion.to) - kind.keeps(portion.to).max(1);
        let stored = scene.settle(store, portion.from);
        let amount = spare.min(shelves[portion.from].max - *stored);
        if amount > 0 {
            *stored += amount;
            *scene.settle(keeper, portion.to) -= amount;
            let (store, resource) =
                (scene.zone.props.head(store).serial, shelves[portion.from].resource);
            scene.tell(keeper, Happening::Stored { store, resource, amount });
        }
    }
    scene.zone.bitten.push(scene.zone.props.handle(store));
    scene.set_alarm(keeper);
}

/// Moves as much of `most` as the eater has room for.
#[inline]
fn swallow(scene: &mut Scene, eater: Slot, food: Slot, portion: &Portion, most: Amount) {
    let holding = &scene.kind(eater).inventory[portion.to];
    let held = scene.settle(eater, portion.to);
    let amount = most.min(holding.max - *held);
    if amount <= 0 {
        return;
    }
    *held += amount;
    *scene.settle(food, portion.from) -= amount;
    let (props, resource) = (&scene.zone.props, holding.resource);
    let (food, food_kind) = (props.head(food).serial, props.kind(food));
    let meal = (props.kind(eater), food_kind, resource);
    *scene.books.meals.entry(meal).or_default() += i128::from(amount);
    scene.tell(eater, Happening::Ate { food, food_kind, resource, amount });
}
