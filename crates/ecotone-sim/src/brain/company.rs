//! Behaviours towards its own species: mates, parents, rivals and the herd.

use ecotone_core::{Purpose, TICKS_PER_SECOND, Tick, Vec3};

use super::{Gait, Plan, Senses, Verdict};
use crate::state::{Act, Memory, Search};

const TERRITORY: Purpose = Purpose::named("territory");

/// How long it leaves a matter alone after finding nothing to do about it.
const ASK_AGAIN: Tick = 2 * TICKS_PER_SECOND;

/// One that can afford a litter seeks a mate.
pub(super) fn mate(senses: &mut Senses, memory: Option<Memory>) -> Verdict {
    let (world, kind, me) = (senses.world, senses.kind, senses.me);
    let Some(breeding) = &kind.reproduction else { return Verdict::Pass };
    let Some(mates) = &breeding.mates else { return Verdict::Pass };
    if world.now < world.props.life(me).breeds_at || !world.can_afford_litter(me, breeding) {
        return Verdict::Pass;
    }
    if !world.has_room_to_breed(me, breeding) {
        return Verdict::Wait(ASK_AGAIN);
    }
    let search = Search::new(senses.at, senses.sight.max(breeding.range), mates).except(me);
    // A choosy one keeps to its choice, or it would turn to each better one that goes by.
    let is_choosy = kind.genes.iter().any(|gene| gene.fitness != 0.0);
    let chosen =
        memory.filter(|it| is_choosy && world.props.is_alive(it.target)).map(|it| it.target.slot);
    let chosen = chosen.filter(|&it| {
        mates.contains(world.props.kind(it)) && senses.distance_to(it) <= search.radius
    });
    let chosen = chosen.or_else(|| is_choosy.then(|| world.best_mate(me, search, |_| true))?);
    let mate =
        chosen.filter(|&it| senses.route_to(it)).or_else(|| senses.seek(search, |_, _| true));
    let Some(mate) = mate else {
        return Verdict::Wait(ASK_AGAIN);
    };
    let memory = Memory::of(world.props.handle(mate));
    if senses.touches(mate) || senses.is_in(senses.beside(mate)) {
        Plan::new(Gait::Stand, memory).doing(Act::Mate(memory.target)).run()
    } else {
        // A fish never stands, so at its usual speed it would never catch up with one.
        Plan::new(Gait::Go(if senses.swims() { 1.5 * kind.speed } else { kind.speed }), memory)
            .run()
    }
}

/// The young catch up with a parent that has moved off.
pub(super) fn follow_parent(senses: &mut Senses, memory: Option<Memory>) -> Verdict {
    let (props, kind) = (senses.world.props, senses.kind);
    let parent = props.life(senses.me).parent;
    // Once on its way, it goes well inside the distance that set it off.
    let near_enough = kind.brain.follow * if memory.is_some() { 0.5 } else { 1.0 };
    if !props.is_alive(parent) || senses.distance_to(parent.slot) <= near_enough.max(0.75) {
        Verdict::Pass
    } else if senses.route_to(parent.slot) {
        Plan::new(Gait::Go(kind.speed), Memory::of(parent)).run()
    } else {
        Verdict::Wait(ASK_AGAIN)
    }
}

/// It leaves the territory of an older rival.
pub(super) fn keep_territory(senses: &mut Senses, memory: Option<Memory>) -> Verdict {
    if let Some(memory) = memory.filter(|_| senses.is_walking) {
        return Plan::new(Gait::Continue, memory).run();
    }
    match senses.world.landlord(senses.me) {
        Some(rival) if senses.route_away_from(rival, TERRITORY) => {
            let memory = Memory::of(senses.world.props.handle(rival));
            Plan::new(Gait::Go(senses.kind.speed), memory).run()
        }
        _ => Verdict::Wait(ASK_AGAIN),
    }
}

/// It heads for the middle of those of its species that it sees, when that is too far off.
pub(super) fn herd(senses: &mut Senses, memory: Option<Memory>) -> Verdict {
    let (world, kind) = (senses.world, senses.kind);
    if let Some(memory) = memory.filter(|_| senses.is_walking) {
        return Plan::new(Gait::Continue, memory).run();
    }
    let kin = &world.rules.catalog.species[kind.species].members;
    let search = Search::new(senses.at, senses.sight, kin).except(senses.me);
    let is_company = |me: &Senses, it| world.kind(it).movement.is_creature() && me.sees(it);
    // Whole voxels add up to the same in any order.
    let (mut sum, mut seen) = ([0i64; 3], 0);
    world.survey(search, |other, _, _| {
        if is_company(senses, other) {
            let at = world.position(other).voxel().to_array();
            (sum, seen) = (std::array::from_fn(|axis| sum[axis] + i64::from(at[axis])), seen + 1);
        }
    });
    let [x, y, z] = sum.map(|total| total as f32 / seen.max(1) as f32);
    let middle = Vec3::new(x + 0.5, y, z + 0.5);
    if seen == 0 || (middle - senses.at).level_length() <= kind.brain.herd {
        return Verdict::Wait(ASK_AGAIN / 2);
    }
    // Half way is near enough. Failing a straight way, it joins whoever is most in the middle.
    let found = senses.route_along((middle - senses.at) * 0.5).is_some() || {
        let near_middle = Search { centre: middle, ..search };
        senses.seek(near_middle, is_company).is_some()
    };
    if found {
        Plan::new(Gait::Go(kind.speed), Memory::BLANK).run()
    } else {
        Verdict::Wait(ASK_AGAIN)
    }
}
