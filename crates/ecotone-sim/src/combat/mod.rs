//! Senses, shots and blasts. What pawns decide is in `brain`.

mod blasts;
mod firing;
mod hearing;
mod maneuvers;
mod shots;
mod streets;
mod watch;

pub(crate) use maneuvers::resolve;
pub(crate) use streets::Streets;
pub(crate) use watch::sense;

use crate::state::fray::{Mission, Spell};
use crate::state::{NEVER, Scene, Zone};

/// All fire before any shot flies, so that nobody gains by being older.
pub(crate) fn fight(scene: &mut Scene) {
    let Zone { fray, props, queue, clock, .. } = scene.zone;
    let mut has_fuses = false;
    for (fighter, &slot) in fray.fighters.list.iter().zip(&fray.fighters.slots) {
        has_fuses |= fighter.fuse != NEVER;
        if !fighter.is(Spell::Readying, *clock)
            && (fighter.target().is_some()
                || matches!(fighter.mission, Some(Mission::Barrage { .. })))
        {
            queue.push(props.handle(slot));
        }
    }
    scene.work_through_queue(firing::fire);
    shots::fly(scene);
    if has_fuses {
        let Zone { fray, props, queue, clock, .. } = scene.zone;
        let fighters = fray.fighters.list.iter().zip(&fray.fighters.slots);
        queue.extend(fighters.filter(|it| it.0.fuse <= *clock).map(|it| props.handle(*it.1)));
        scene.work_through_queue(blasts::detonate);
    }
}
