//! What a prop is doing and why, read from its state.

use ecotone_core::Vec3;
use ecotone_pack::catalog::{Behaviour, Movement};
use ecotone_terrain::Plane;

use super::words::Subject;
use crate::motion::STUCK;
use crate::state::{Gait, Leg, MANOEUVRES, Mind, NEVER};
use crate::{PropView, World};

/// In the order of a struggle's bits.
const MOVES: [&str; MANOEUVRES] =
    ["turning left", "turning right", "rising", "diving", "backing", "darting"];

impl World {
    pub fn reason(&self, prop: PropView) -> String {
        let subject = Subject::new(self, prop);
        match (subject.flight(), prop.walker()) {
            _ if prop.is_steered() => "steered by the game".into(),
            (Some(flight), Some(_)) => flight.into(),
            (None, Some((leg, mind))) => subject.creature(leg, mind),
            (flight, None) => subject.thing(flight),
        }
    }
}

impl Subject<'_> {
    fn flight(&self) -> Option<&'static str> {
        let velocity = *self.lookout.affairs.falling.get(&self.serial)?;
        let (id, at) = (self.prop.kind(), self.prop.position());
        let is_dynamic = self.kind.movement == Movement::Dynamic;
        if is_dynamic && self.lookout.is_supported(id, at) {
            (velocity != Vec3::default()).then_some("rolling")
        } else if self.lookout.terrain.is(Plane::Water, at.voxel()) {
            Some(if is_dynamic && self.kind.physics.density < 1.0 {
                "floating up"
            } else {
                "sinking"
            })
        } else {
            Some(if velocity.y > 0.0 || velocity.level_length() > 1.0 {
                "flying"
            } else {
                "falling"
            })
        }
    }

    fn creature(&self, leg: &Leg, mind: &Mind) -> String {
        if let Some(plight) = self.plight() {
            return plight;
        }
        let now = self.lookout.now;
        let mut text = match mind.running {
            Some(running) => self.errand(running, leg, mind),
            None if self.kind.brain.behaviours.is_empty() => {
                "idle: its brain has no behaviours".into()
            }
            None if leg.thinks_at == NEVER => "idle".into(),
            None => format!("idle until its next thought, in {}", self.until(leg.thinks_at)),
        };
        if mind.request.is_some() {
            text += "; waiting for a route";
        } else if self.prop.zone.fins(self.slot).is_some_and(|fins| fins.is_spent) {
            text += "; too tired to sprint";
        } else if self.kind.movement == Movement::Walk && leg.stride > 0.0 && leg.jam > 0 {
            text += if leg.jam < STUCK {
                "; held up by others"
            } else {
                "; stuck in a crowd, and squeezing through"
            };
        }
        for (index, (_, name)) in Behaviour::COMMON.into_iter().enumerate() {
            let is_wanted = index != Behaviour::Order.index() || self.has_order();
            if is_wanted && mind.refusals[index] > 0 && now < mind.waits[index] {
                let again = self.until(mind.waits[index]);
                text += &format!("; its {name} found no route, and tries again in {again}");
            }
        }
        // A command rouses it, and shows in its behaviour only from the next step on.
        let has_news = leg.thinks_at <= now;
        if has_news && self.has_order() && mind.running != Some(Behaviour::Order) {
            text += "; about to follow an order";
        }
        let forced = self.lookout.affairs.forced.get(&self.serial).filter(|it| now + 1 < it.1);
        let Some(&(forced, ends)) = forced else { return text };
        let (name, left) = (forced.name(&self.catalog.behaviours), self.until(ends - 1));
        match mind.running {
            running if running == Some(forced) => {
                format!("forced to {name} for {left} more: {text}")
            }
            _ if has_news => format!("forced to {name} for {left} more: about to start"),
            None => format!("forced to {name} for {left} more, but that does not apply now"),
            Some(_) => format!("{text}; that comes before being forced to {name}"),
        }
    }

    fn has_order(&self) -> bool {
        self.lookout.affairs.orders.contains_key(&self.serial)
            || self.fighter.is_some_and(|it| it.mission.is_some())
    }

    /// What a swimmer's fins do in place of what its brain wants.
    fn plight(&self) -> Option<String> {
        let fins = self.prop.zone.fins(self.slot)?;
        let (struggle, attempt) = (fins.struggle, fins.struggle.attempts);
        if fins.gait == Gait::Die {
            let ages = self.lookout.props.life(self.slot).stage_ends;
            let starves = self.first_to_run_out().is_some_and(|it| it.0 <= ages);
            Some(if starves { "dying of hunger" } else { "dying of old age" }.into())
        } else if struggle.moves == 0 {
            None
        } else if struggle.is_resting {
            Some(format!("stuck: resting after attempt {attempt} to get free"))
        } else {
            let moves = MOVES.iter().enumerate().filter(|it| struggle.moves >> it.0 & 1 == 1);
            let moves: Vec<_> = moves.map(|it| *it.1).collect();
            Some(format!("stuck: {} to get free, attempt {attempt}", moves.join(" and ")))
        }
    }
}
