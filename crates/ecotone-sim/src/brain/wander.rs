//! Strolling and resting, when nothing else applies. A hungry creature searches instead.

use ecotone_core::{Purpose, Vec3, VoxelBox};

use super::{Gait, Plan, Senses, Verdict};
use crate::state::Memory;

const WANDER: Purpose = Purpose::named("wander");

/// The strolls that it considers, each shorter than the last, before it stays where it is.
const TRIES: u32 = 6;

pub(super) fn wander(senses: &mut Senses, memory: Option<Memory>) -> Verdict {
    let (now, kind, brain) = (senses.world.now, senses.kind, &senses.kind.brain);
    let (is_searching, go) = (senses.hunger != 0, Plan::new(Gait::Go(kind.speed), Memory::BLANK));
    if let Some(memory) = memory.filter(|_| senses.is_walking) {
        return Plan::new(Gait::Continue, memory).run();
    }
    let leash =
        brain.leash.map(|leash| (senses.spot(senses.world.props.life(senses.me).home), leash));
    let strays =
        |at: Vec3, home: VoxelBox, leash| (at - home.min.floor_centre()).level_length() > leash;
    if let Some((home, leash)) = leash
        && strays(senses.at, home, leash)
        && !home.contains(senses.at.voxel())
    {
        return if senses.route(home) { go.run() } else { Verdict::NoRoute };
    }

    let mut random = senses.random(WANDER);
    if let Some(mut rest) = memory.filter(|_| !is_searching) {
        if rest.until == 0 {
            rest.until = now + random.within(brain.rest);
        }
        if now < rest.until {
            return Plan::new(Gait::Stand, rest).again_in(rest.until - now).run();
        }
    }
    let longest = leash.map_or(brain.roam, |(_, leash)| brain.roam.min(2.0 * leash));
    for attempt in 0..TRIES {
        let reach = longest * (1.0 - attempt as f32 / TRIES as f32 * 0.9);
        // A search holds its course where it can, and so covers new ground.
        let offset = if is_searching && attempt < 2 {
            senses.heading * (reach * 0.7) + random.in_disc(reach * 0.3)
        } else {
            random.in_disc(reach)
        };

        // A stroll is straight, so if both its ends are in range of home, all of it is.
        if let Some(end) = senses.route_along(offset)
            && leash.is_none_or(|(home, leash)| {
                !strays(end.floor_centre(), home, leash) && senses.leads(end, home)
            })
        {
            return go.run();
        }
    }
    Plan::new(Gait::Stand, Memory::BLANK).run()
}
