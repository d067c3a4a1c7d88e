//! Edits of the ground as strokes that can be undone and redone, props included.
//!
//! Undoing and redoing are one operation: turn the ground back, put back the props that the last
//! turn displaced, and note those that this turn displaces.

use ecotone_core::{Tick, VoxelBox};
use ecotone_pack::catalog::Movement;
use ecotone_terrain::{Edit, LIGHT_REACH};

use crate::motion;
use crate::state::{
    Cause, Displaced, Happening, Misfit, NEVER, Portrait, Scene, Slot, Stroke, Zone,
};

/// How many strokes can be undone.
const REMEMBERED: usize = 1000;

#[derive(Clone, Copy)]
enum Routes {
    Check,
    /// They were all planned on this very ground. A check would still stop a walker that a crowd
    /// has pushed off its line, and the undo would not be exact.
    Keep,
}

/// Random bits for the next stroke.
pub(crate) fn stroke_seed(scene: &Scene) -> u64 {
    let seed = scene.rules.catalog.zones[scene.zone.id].seed_in(scene.rules.seed);
    ecotone_worldgen::dab_seed(seed, scene.zone.history.count)
}

/// Follows up an edit that was just made to the terrain.
pub(crate) fn record(scene: &mut Scene, edit: Edit) {
    let stroke = follow_up(scene, edit, Routes::Check);
    let history = &mut scene.zone.history;
    history.undone.clear();
    history.done.push_back(stroke);
    history.count += 1;
    if history.done.len() > REMEMBERED {
        history.done.pop_front();
    }
}

/// False if there is nothing to undo.
pub(crate) fn undo(scene: &mut Scene) -> bool {
    let Some(stroke) = scene.zone.history.done.pop_back() else { return false };
    scene.zone.terrain.undo(&stroke.edit);
    let routes = if stroke.tick == scene.zone.clock { Routes::Keep } else { Routes::Check };
    let stroke = turn_back(scene, stroke, routes);
    let history = &mut scene.zone.history;
    history.undone.push_back(stroke);
    history.count = history.count.saturating_sub(1);
    true
}

/// False if there is nothing to redo.
pub(crate) fn redo(scene: &mut Scene) -> bool {
    let Some(stroke) = scene.zone.history.undone.pop_back() else { return false };
    scene.zone.terrain.redo(&stroke.edit);
    let stroke = turn_back(scene, stroke, Routes::Check);
    scene.zone.history.done.push_back(stroke);
    scene.zone.history.count += 1;
    true
}

/// Settles and relights the props near an edit.
fn follow_up(scene: &mut Scene, edit: Edit, routes: Routes) -> Stroke {
    let (changed, first_serial) = (edit.changed(), scene.books.next_serial);
    scene.zone.displaced = Some(Displaced::new());
    scene.zone.disturbed.extend(changed);
    match routes {
        Routes::Check => motion::settle(scene),
        Routes::Keep => _ = motion::settle_props(scene),
    }
    if let Some(changed) = changed {
        let VoxelBox { min, max } = changed.grown(LIGHT_REACH);
        let Zone { things, props, queue, .. } = scene.zone;
        queue.extend(things.between(min, max).map(|entry| props.handle(entry.slot)));
        scene.work_through_queue(Scene::relight);
    }
    Stroke {
        edit,
        tick: scene.zone.clock,
        displaced: scene.zone.displaced.take().unwrap_or_default(),
        dropped: first_serial..scene.books.next_serial,
    }
}

/// Puts back the props of a stroke whose ground is back already.
fn turn_back(scene: &mut Scene, stroke: Stroke, routes: Routes) -> Stroke {
    let Stroke { edit, tick, mut displaced, dropped } = stroke;
    let elapsed = scene.zone.clock.saturating_sub(tick);
    displaced.retain(|serial, _| !dropped.contains(serial));
    dropped.for_each(|serial| take_back_remains(scene, serial));

    // All leave before any returns, so that none stands in another's former place.
    let mut returning = Vec::new();
    for (&serial, portrait) in &displaced {
        let (props, prop) = (&scene.zone.props, scene.zone.props.find(serial));
        let has_walked_on = portrait.walker.is_some() && elapsed > 0;
        if props.is_alive(prop) && props.kind(prop.slot) == portrait.kind && !has_walked_on {
            scene.tell_idle(prop.slot);
            scene.disembody(prop.slot);
            returning.push((prop.slot, portrait));
        }
    }
    for (&serial, portrait) in &displaced {
        if let Some(cause) = portrait.died.filter(|_| has_room(scene, portrait))
            && !scene.zone.props.is_alive(scene.zone.props.find(serial))
        {
            let slot = revive(scene, serial, portrait, cause, elapsed);
            stand_as_before(scene, slot, portrait, elapsed);
        }
    }
    returning.iter().for_each(|&(slot, portrait)| stand_as_before(scene, slot, portrait, elapsed));
    if displaced.values().any(|portrait| portrait.died.is_some() || portrait.walker.is_some()) {
        scene.zone.relink();
    }
    follow_up(scene, edit, routes)
}

fn has_room(scene: &Scene, portrait: &Portrait) -> bool {
    let room = scene.lookout().check_room(portrait.kind, portrait.at.voxel(), portrait.life.facing);
    // A swimmer was not lying as a new one would.
    matches!(room, Ok(()) | Err(Misfit::TooLong))
}

/// Removes remains as if they had never been dropped, unless they have since become part of life.
fn take_back_remains(scene: &mut Scene, serial: u64) {
    let remains = scene.zone.props.find(serial);
    if !scene.zone.props.is_alive(remains) {
        return;
    }
    let placed = &mut scene.books.tally(scene.zone.props.kind(remains.slot)).placed;
    let Some(fewer) = placed.checked_sub(1) else { return };
    *placed = fewer;
    scene.disembody(remains.slot);
    let goods = scene.remove_disembodied(remains.slot);
    scene.lose(goods);
}

/// Takes back a death. The time since then does not count towards the prop's age.
fn revive(
    scene: &mut Scene,
    serial: u64,
    portrait: &Portrait,
    cause: Cause,
    elapsed: Tick,
) -> Slot {
    let deaths = &mut scene.books.tally(portrait.kind).died[cause as usize];
    *deaths = deaths.saturating_sub(1);
    for (resource, amount) in portrait.goods.iter() {
        // It was lost, unless it was dropped and eaten.
        let account = scene.books.account(resource);
        let found_again = account.lost.min(amount.into());
        account.lost -= found_again;
        account.placed += i128::from(amount) - found_again;
    }
    let mut life = portrait.life;
    life.born = life.born.saturating_add_unsigned(elapsed);
    for moment in [&mut life.stage_ends, &mut life.breeds_at, &mut life.gives_up] {
        *moment = if *moment == NEVER { NEVER } else { moment.saturating_add(elapsed) };
    }
    let slot = scene.zone.props.insert(serial, portrait.kind, portrait.at, life);
    scene.zone.props.set_genome(slot, portrait.genome);
    scene.fill_inventory(slot, portrait.goods.clone());
    scene.schedule_stage(slot, false);
    scene.reinstate(slot);
    scene.tell(slot, Happening::Placed);
    slot
}

/// Embodies a prop where it was or, if that place is taken, where it is.
fn stand_as_before(scene: &mut Scene, slot: Slot, portrait: &Portrait, elapsed: Tick) {
    if !has_room(scene, portrait) {
        return motion::seat(scene, slot);
    }
    scene.set_position(slot, portrait.at);
    scene.zone.props.life_mut(slot).facing = portrait.life.facing;
    if let Some(velocity) =
        portrait.falling.filter(|_| scene.kind(slot).movement != Movement::Static)
    {
        scene.set_in_motion(slot, velocity);
    }
    scene.enter(slot);
    scene.relight(slot);
    scene.zone.disturbed.push(VoxelBox::single(portrait.at.voxel()));
    if let Some((leg, mind)) = portrait.walker.clone().filter(|_| elapsed == 0) {
        let to = mind.running;
        scene.zone.resume_walker(slot, leg, mind);
        if let Some(fins) = portrait.fins {
            scene.zone.resume_swimmer(scene.rules, slot, leg.heading, fins);
        }
        if to.is_some() {
            scene.tell(slot, Happening::ChangedBehaviour { from: None, to });
        }
    }
}
