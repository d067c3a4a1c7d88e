//! Fitting a loaded world to tables that have changed.

use ecotone_core::Id;
use ecotone_pack::catalog::{Movement, Prop};

use crate::state::{Scene, Slot, Tally, Zone};
use crate::{World, motion};

/// What reading a zone's props leaves to be done, once its other sections are read too. Until then
/// these props are in the store, so that those sections find them, but nowhere in the zone.
#[derive(Default)]
pub(super) struct Refit {
    /// Their rows are gone. Until they go too, they pass for the first row.
    pub dropped: Vec<Slot>,
    /// They move in another way than they did, or their volumes have grown into others.
    pub unseated: Vec<Slot>,
    /// The `speed` that each row had.
    pub speeds: Vec<(Id<Prop>, f32)>,
}

impl Refit {
    pub fn leaves_props_out(&self) -> bool {
        !self.dropped.is_empty() || !self.unseated.is_empty()
    }
}

pub(super) fn fit_props(scene: &mut Scene, Refit { dropped, unseated, speeds }: Refit) {
    speeds.into_iter().for_each(|(kind, former)| change_speed(scene, kind, former));
    for &slot in dropped.iter().chain(&unseated) {
        scene.zone.affairs.falling.remove(&scene.zone.props.head(slot).serial);
    }
    dropped.into_iter().for_each(|slot| _ = scene.remove_disembodied(slot));
    unseated.into_iter().for_each(|slot| reseat(scene, slot));
    // A body or a volume may no longer fit where it is.
    motion::settle_all_props(scene);
}

/// Those who are on their way at their row's former speed go on at the new one.
fn change_speed(scene: &mut Scene, kind: Id<Prop>, former: f32) {
    let (row, Zone { walkers, terrain, .. }) = (&scene.rules[kind], &mut *scene.zone);
    if row.speed == former {
        return;
    }
    for index in 0..walkers.len() {
        let (leg, mind) = (&mut walkers.legs[index], &mut walkers.minds[index]);
        if walkers.kinds[index] == kind && mind.speed == former {
            mind.speed = row.speed;
            if leg.stride > 0.0 {
                leg.set_speed(
                    row.speed * scene.rules.pace(row.footing(terrain), walkers.at[index]),
                );
            }
        }
    }
}

/// Sets a prop down in its voxel or near it, as if it were placed there.
fn reseat(scene: &mut Scene, slot: Slot) {
    let (head, kind, lookout) = (*scene.zone.props.head(slot), scene.kind(slot), scene.lookout());
    let (mut voxel, facing) = (head.at.voxel(), scene.zone.props.life(slot).facing);
    if kind.movement == Movement::Static && !lookout.is_held(head.kind, voxel) {
        voxel = lookout.floor_under(head.kind, voxel);
    }
    if lookout.check_room(head.kind, voxel, facing).is_err() {
        voxel = lookout.room_near(head.kind, voxel, facing).unwrap_or(voxel);
    }
    if !kind.movement.is_creature() {
        scene.zone.affairs.forget(head.serial);
    }
    scene.set_position(slot, kind.seat(voxel));
    motion::seat(scene, slot);
}

/// After something was dropped: what it held is lost, and the props of a zone that is gone are
/// taken out of the counts as if they had never come.
pub(super) fn close_books(world: &mut World) {
    let ledger = world.ledger();
    for (books, (now, held)) in world.books.accounts.iter_mut().zip(ledger) {
        books.lost += (now.placed + now.produced - now.burned - now.lost - held).max(0);
    }
    for kind in world.rules.catalog.props.ids() {
        let count = world.count(kind);
        let Tally { placed, born, grew_in, grew_out, died, .. } = world.books.tally(kind);
        let accounted_for = count + *grew_out + died.iter().sum::<u64>();
        let mut surplus = (*placed + *born + *grew_in).saturating_sub(accounted_for);
        for arrivals in [placed, born, grew_in] {
            let share = surplus.min(*arrivals);
            (*arrivals, surplus) = (*arrivals - share, surplus - share);
        }
    }
}
