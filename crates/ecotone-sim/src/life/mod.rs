//! Growing, starving, breeding and eating.

mod breeding;
mod eating;
mod growth;

use crate::state::{Act, Cause, Happening, Intent, Scene, Slot, Zone};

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
        return scene.kill(slot, Cause::Starved, None);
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
    for Intent { actor, change, act } in intents.drain(..) {
        let props = &scene.zone.props;
        if !props.is_alive(actor) {
            continue;
        }
        let act = act.filter(|&(Act::Bite(it) | Act::Kill(it) | Act::Mate(it))| props.is_alive(it));
        if let Some([from, to]) = change {
            scene.tell(actor.slot, Happening::ChangedBehaviour { from, to });
        }
        match act {
            Some(Act::Bite(food)) => eating::bite(scene, actor.slot, food.slot),
            Some(Act::Kill(prey)) => eating::kill(scene, actor.slot, prey.slot),
            Some(Act::Mate(_)) => breeding::breed_with_mate(scene, actor.slot),
            None => {}
        }
    }
}
