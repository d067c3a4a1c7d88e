//! The behaviours of pawns. Of their enemies they know only what is in their own `Fighter`.

mod assault;
mod cover;
mod evade;
mod gadgets;
mod missions;
mod search;

use ecotone_core::{Purpose, Tick, Vec3, VoxelBox};
use ecotone_pack::catalog::Tactic;

pub(super) use self::missions::obey;
use super::{Gait, Plan, Senses, Verdict, urges};
use crate::state::fray::{Contact, Fighter, Figure, Maneuver, Spell};
use crate::state::{Act, Memory};

const STARTLED: Purpose = Purpose::named("startled");

#[inline(never)]
pub(super) fn ask(tactic: Tactic, senses: &mut Senses, memory: Option<Memory>) -> Option<Plan> {
    let (now, is_running) = (senses.world.now, memory.is_some());
    let fighter = senses.world.fray.fighters.get(senses.me);
    match tactic {
        Tactic::Sleep => urges::sleep(senses),
        Tactic::Bite => urges::bite(senses, memory),
        Tactic::Approach => urges::approach(senses, memory),
        Tactic::Stunned => fighter
            .filter(|me| me.is(Spell::Stunned, now))
            .map(|me| stand().again_in(me.spells[Spell::Stunned as usize] - now)),
        Tactic::Evade => evade::evade(senses, fighter?, is_running),
        Tactic::Grenade => gadgets::grenade(senses, fighter?),
        Tactic::Charge => assault::charge(senses, fighter?, is_running),
        Tactic::TakeCover => cover::take_cover(senses, fighter?, is_running),
        Tactic::Attack => assault::attack(senses, fighter?, is_running),
        Tactic::Breach => gadgets::breach(senses, fighter?, is_running),
        Tactic::Help => search::help(senses, fighter?, is_running),
        Tactic::Investigate => search::investigate(senses, fighter?, memory),
    }
}

/// A creature that flees no predator may still flee a noise or a wound.
#[inline]
pub(super) fn or_startled(verdict: Verdict, senses: &mut Senses) -> Verdict {
    let (now, fighter) = (senses.world.now, senses.world.fray.fighters.get(senses.me));
    match fighter.filter(|it| matches!(verdict, Verdict::Pass) && it.is(Spell::Frightened, now)) {
        Some(me) if senses.route_away_from_point(me.fright, STARTLED) => {
            plan(Gait::Go(senses.kind.sprint)).run()
        }
        _ => verdict,
    }
}

/// One that is made to flee with nothing to flee from bolts.
pub(super) fn bolt(senses: &mut Senses) -> Option<Plan> {
    let behind = senses.at - senses.heading;
    senses.route_away_from_point(behind, STARTLED).then(|| plan(Gait::Go(senses.kind.sprint)))
}

fn plan(gait: Gait) -> Plan {
    Plan::new(gait, Memory::BLANK)
}

fn stand() -> Plan {
    plan(Gait::Stand)
}

/// Stands for a tick, to do this.
fn pause_for(maneuver: Maneuver) -> Plan {
    stand().doing(Act::Fight(maneuver)).again_in(1)
}

enum Approach {
    There,
    Going(Gait),
    NoWay,
}

impl Senses<'_> {
    /// Makes for a point, or for as near to it as there is a way. It keeps to a route that ends
    /// within `slack` voxels of that.
    fn approach(&mut self, point: Vec3, speed: f32, slack: Option<i32>) -> Approach {
        let spot = self.spot(self.world.terrain.bounds().nearest(point.voxel()));
        let is_bound_for = |me: &Self, goal: VoxelBox| {
            me.is_walking && slack.is_some_and(|slack| goal.grown(slack).contains(me.bound_for))
        };
        if is_bound_for(self, spot) {
            return Approach::Going(Gait::Continue);
        }
        let mut goals = [0, 1, 3].into_iter().map(|margin| spot.grown(margin));
        match goals.find(|&goal| self.leads(self.at.voxel(), goal)) {
            Some(goal) if self.has_reached(goal) => Approach::There,
            Some(goal) if is_bound_for(self, goal) => Approach::Going(Gait::Continue),
            Some(goal) if speed > 0.0 && self.route(goal) => Approach::Going(Gait::Go(speed)),
            _ => Approach::NoWay,
        }
    }

    /// Whether it has a weapon with rounds that reaches an enemy.
    fn can_shoot(&self, me: &Fighter, enemy: &Contact) -> bool {
        let rules = self.world.rules;
        let middle = Figure::of(enemy.kind.map_or(self.kind, |it| &rules[it])).middle(enemy.at);
        me.weapon_for(&rules.catalog, self.kind.eyes(self.at).distance_squared(middle).sqrt())
            .is_some()
    }

    fn has_rounds(&self, me: &Fighter) -> bool {
        me.weapon_for(&self.world.rules.catalog, 0.0).is_some()
    }

    /// True for about one thought in each period, so that a costly search is not made at each.
    fn is_turn(&self, period: Tick) -> bool {
        let phase = self.world.props.head(self.me).serial.wrapping_mul(0x9e37_79b9) >> 8;
        (u64::from(self.world.now) + phase) % u64::from(period) < u64::from(self.kind.brain.think)
    }
}
