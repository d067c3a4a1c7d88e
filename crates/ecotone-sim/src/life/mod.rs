//! Growing, starving, breeding and eating.

mod breeding;
mod daylight;
mod eating;
mod growth;
mod supply;

use std::hint::black_box;

pub(crate) use self::daylight::turn_day;
pub(crate) use self::supply::supply;
use crate::crew::GROUP;
use crate::state::{Act, Cause, Handle, Happening, Intent, Scene, Slot, Zone};

/// Wakes the props whose alarms ring, and does what is due to each.
pub(crate) fn run_timers(scene: &mut Scene) {
    let Zone { timers, props, queue, clock, .. } = scene.zone;
    timers.ring(*clock, |slot| queue.extend(Some(props.handle(slot)).filter(|it| it.serial != 0)));
    scene.work_through_queue(wake);
}

fn wake(scene: &mut Scene, slot: Slot) {
    let (now, handle) = (scene.zone.clock, scene.zone.props.handle(slot));
    let life = *scene.zone.props.life(slot);
    if scene.starves_at(slot) <= now {
        if !scene.spares(slot) {
            return scene.kill(slot, Cause::Starved, None);
        }
        for (place, holding) in scene.kind(slot).inventory.iter().enumerate() {
            if scene.zone.props.stock(slot, place).runs_out() <= now {
                scene.adjust(slot, place, holding.start.max(holding.max / 2).max(1));
            }
        }
    }
    if life.breeds_at <= now && scene.kind(slot).breeds_alone() {
        breeding::breed_alone(scene, slot);
    }
    if life.stage_ends <= now {
        growth::end_stage(scene, slot);
    }
    if scene.zone.props.is_alive(handle) {
        scene.set_alarm(slot);
    }
}

/// Carries out what the brains asked for, oldest actor first.
pub(crate) fn resolve(scene: &mut Scene, intents: &mut Vec<Intent>) {
    intents.sort_unstable_by_key(|intent| intent.actor.serial);
    for group in intents.chunks(GROUP) {
        let Zone { props, walkers, .. } = &*scene.zone;
        let targets = || group.iter().filter_map(|intent| Some(intent.act?.target()?.slot));
        group.iter().map(|intent| intent.actor.slot).chain(targets()).for_each(|it| props.warm(it));
        for head in group.iter().map(|intent| props.head(intent.actor.slot)) {
            black_box(head.walker.map(|index| walkers.at[index as usize].x));
        }

        group.iter().for_each(|intent| carry_out(scene, intent));
    }
    intents.clear();
}

fn carry_out(scene: &mut Scene, &Intent { actor, change, found_no_route, act }: &Intent) {
    if !scene.zone.props.is_alive(actor) {
        return;
    }
    if let Some([from, to]) = change {
        scene.tell(actor.slot, Happening::ChangedBehaviour { from, to });
    }
    if found_no_route {
        scene.tell(actor.slot, Happening::NoRoute);
    }
    match act.filter(|act| act.target().is_none_or(|target| scene.zone.props.is_alive(target))) {
        Some(Act::Unload(store)) => eating::unload(scene, actor.slot, store.slot),
        Some(Act::EndOrder { has_arrived }) => end_order(scene, actor, has_arrived),
        Some(Act::Bite(food)) => eating::bite(scene, actor.slot, food.slot),
        Some(Act::Wound(victim)) => eating::wound(scene, actor.slot, victim.slot),
        Some(Act::Kill(prey)) => eating::kill(scene, actor.slot, prey.slot),
        Some(Act::Mate(mate)) => breeding::breed_with_mate(scene, actor.slot, mate.slot),
        Some(Act::Fight(_)) | None => {}
    }
}

/// Where an order has taken a creature is its home from then on.
fn end_order(scene: &mut Scene, actor: Handle, has_arrived: bool) {
    scene.zone.affairs.orders.remove(&actor.serial);
    scene.zone.affairs.journeys.remove(&actor.serial);
    if has_arrived {
        scene.zone.props.life_mut(actor.slot).home = scene.position(actor.slot).voxel();
    }
    scene.tell(actor.slot, if has_arrived { Happening::Arrived } else { Happening::NoRoute });
}
