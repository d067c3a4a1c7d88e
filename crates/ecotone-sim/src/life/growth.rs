//! The end of a stage: the next one, a wait for room, or old age.

use ecotone_core::{Id, Purpose, Span, TICKS_PER_SECOND, Tick};
use ecotone_pack::catalog::{Movement, Prop};

use crate::state::{Build, Cause, Happening, NEVER, Scene, Slot};

const GROWTH: Purpose = Purpose::named("growth");

/// How long a prop that cannot grow yet waits before it looks again.
const WAIT: Span<Tick> = Span::new(5 * TICKS_PER_SECOND, 15 * TICKS_PER_SECOND);

pub(super) fn end_stage(scene: &mut Scene, slot: Slot) {
    let Some(growth) = &scene.kind(slot).growth else { return };
    let (now, mut random) = (scene.zone.clock, scene.random(slot, GROWTH));
    let Some(next) = random.weighted(&growth.into) else {
        return end_life(scene, slot);
    };
    let is_crowded = growth.dormant.as_ref().is_some_and(|dormant| {
        scene.lookout().is_crowded(scene.position(slot), &dormant.crowding, Some(slot))
    });
    if !is_crowded && grow(scene, slot, next) {
        return;
    }
    let life = scene.zone.props.life_mut(slot);
    if let Some(dormant) = &growth.dormant {
        life.gives_up = life.gives_up.min(now + dormant.patience);
    }
    life.stage_ends = life.gives_up.min(now + random.within(WAIT));
    if life.stage_ends <= now {
        end_life(scene, slot);
    }
}

/// One that is immortal starts its stage again.
fn end_life(scene: &mut Scene, slot: Slot) {
    if !scene.spares(slot) {
        return scene.kill(slot, Cause::OldAge, None);
    }
    let life = scene.zone.props.life_mut(slot);
    (life.stage_ends, life.gives_up) = (NEVER, NEVER);
    scene.schedule_stage(slot, false);
}

/// Makes the prop its next stage, if there is room for that where it is.
fn grow(scene: &mut Scene, slot: Slot, next: Id<Prop>) -> bool {
    let (from, next_row) = (scene.zone.props.kind(slot), &scene.rules[next]);
    let (mut at, facing) = (scene.position(slot), scene.zone.props.life(slot).facing);
    // It must not stand in its own way.
    scene.unindex(slot);
    let lookout = scene.lookout();
    let swimming = scene.zone.fins(slot).zip(scene.zone.props.head(slot).walker);
    let swimming = swimming.filter(|_| next_row.movement == Movement::Swim);
    let swimming =
        swimming.map(|(&fins, index)| (scene.zone.walkers.legs[index as usize].heading, fins));
    let mut fits = match swimming {
        // It grows as it lies, and swims on.
        Some((heading, fins)) => {
            let hull =
                Build::of(next_row, scene.zone.props.genome(slot)).hull.folded(fins.struggle.folds);
            next_row.footing(lookout.terrain).can_stand(at.voxel())
                && hull.snags(lookout.terrain, at, heading) == 0
        }
        None => lookout.check_room(next, at.voxel(), facing).is_ok(),
    };
    if next_row.movement != scene.rules[from].movement {
        at = next_row.seat(at.voxel());
    }
    fits &= next_row.movement != Movement::Static || lookout.is_supported(next, at);
    scene.index(slot);
    if !fits {
        return false;
    }

    scene.tell_idle(slot);
    scene.disembody(slot);
    let goods = scene.empty_inventory(slot);
    scene.zone.props.set_kind(slot, next);
    let (serial, affairs) = (scene.zone.props.head(slot).serial, &mut scene.zone.affairs);
    affairs.forced.remove(&serial);
    if !next_row.movement.is_creature() {
        affairs.steered.remove(&serial);
    }
    scene.fill_inventory(slot, goods);
    let life = scene.zone.props.life_mut(slot);
    (life.stage_ends, life.breeds_at, life.gives_up) = (NEVER, NEVER, NEVER);
    if !next_row.volume.is_empty() {
        life.facing = facing; // The facing that its volume was checked for.
    }
    scene.schedule_stage(slot, false);
    scene.set_position(slot, at);
    scene.embody(slot);
    if let Some((heading, fins)) = swimming {
        scene.zone.resume_swimmer(scene.rules, slot, heading, fins);
    }
    scene.remuster(slot, from);

    scene.books.tally(from).grew_out += 1;
    scene.books.tally(next).grew_in += 1;
    scene.tell(slot, Happening::Grew { from });
    true
}
