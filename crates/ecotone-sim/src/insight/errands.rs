//! The running behaviour of a creature, in words.

use ecotone_core::TICKS_PER_SECOND;
use ecotone_pack::catalog::Behaviour;
use ecotone_terrain::Plane;

use super::words::Subject;
use crate::state::fray::Spell;
use crate::state::{Destination, Gait, Handle, Leg, Mind};

impl Subject<'_> {
    pub fn errand(&self, running: Behaviour, leg: &Leg, mind: &Mind) -> String {
        let (target, is_moving) = (self.alive(mind.memory.target), is_moving(leg, mind));
        let with = |doing: &str, gone: &str| {
            target.map_or(gone.into(), |target| format!("{doing} {}", self.sighting(target)))
        };
        let hungry = if mind.hunger != 0 { "hungry: " } else { "" };
        match running {
            Behaviour::Order => self.mission().unwrap_or_else(|| self.order()),
            Behaviour::Flee => self.escape(mind, is_moving),
            Behaviour::Feed => format!("{hungry}{}", self.meal(mind, is_moving)),
            Behaviour::Hunt if target.is_some() => {
                let gives_up = self.until(mind.memory.until);
                format!("{hungry}{}; gives up in {gives_up}", with("chasing", ""))
            }
            Behaviour::Hunt => "the hunt is over: its prey is gone".into(),
            Behaviour::Travel => {
                let way = self.journey(running).unwrap_or("looking for a portal".into());
                format!("hungry, and this zone lacks its food: {way}")
            }
            Behaviour::KeepTerritory => {
                with("leaving the territory of", "leaving the territory of a rival that is gone")
            }
            Behaviour::Mate => with(
                if is_moving { "ready to breed: going to" } else { "mating with" },
                "ready to breed, but its mate is gone",
            ),
            Behaviour::FollowParent => with("following its parent,", "its parent is gone"),
            Behaviour::Store => self.storing(mind, is_moving),
            Behaviour::Herd => {
                format!("too far from its herd: rejoining it{}", self.way_left(leg, mind))
            }
            Behaviour::Patrol => format!("patrolling: {}", self.patrol(mind)),
            Behaviour::Shoal => self.restless().unwrap_or_else(|| {
                format!(
                    "shoaling: following the fish ahead for {} more",
                    self.until(mind.memory.until)
                )
            }),
            Behaviour::Wander => self.roaming(leg, mind),
            Behaviour::Tactic(tactic) => self.tactic(tactic, mind, is_moving),
            Behaviour::Custom(_) => {
                let name = running.name(&self.catalog.behaviours);
                format!("running the game's own behaviour {name}{}", self.way_left(leg, mind))
            }
        }
    }

    /// As ", 4 m to go", if it is on its way.
    fn way_left(&self, leg: &Leg, mind: &Mind) -> String {
        let end = self.kind.seat(mind.route.first().copied().unwrap_or(leg.to));
        if leg.stride > 0.0 { format!(", {} to go", self.metres_to(end)) } else { String::new() }
    }

    fn escape(&self, mind: &Mind, is_moving: bool) -> String {
        let fright = self.fighter.filter(|it| it.is(Spell::Frightened, self.lookout.now));
        let forced = self.lookout.affairs.forced.get(&self.serial);
        let is_forced = forced.is_some_and(|it| it.0 == Behaviour::Flee && self.lookout.now < it.1);
        match (self.alive(mind.memory.target), fright) {
            (Some(threat), _) if !is_moving && self.lookout.is_sheltered(self.slot) => {
                format!("hiding in shelter from {}", self.sighting(threat))
            }
            (Some(threat), _) => {
                let eyes = self.kind.eyes(self.prop.position());
                let mark = self.lookout.mark_on(threat, eyes);
                let is_hidden = !self.lookout.terrain.is_clear(Plane::Opaque, eyes, mark);
                let hidden = if is_hidden { " and out of sight" } else { "" };
                format!("fleeing {}{hidden}", self.sighting(threat))
            }
            (None, _) if mind.memory.target != Handle::NOBODY => {
                "fleeing a hunter that is gone".into()
            }
            (None, Some(me)) => {
                let calm = self.until(me.spells[Spell::Frightened as usize]);
                format!(
                    "startled: fleeing a spot {} away for {calm} more",
                    self.metres_to(me.fright)
                )
            }
            (None, None) if is_forced => "bolting, with nothing to flee from".into(),
            (None, None) => "calming down after a fright".into(),
        }
    }

    fn meal(&self, mind: &Mind, is_moving: bool) -> String {
        match self.alive(mind.memory.target) {
            Some(food) if is_moving => format!("going to eat {}", self.sighting(food)),
            Some(food) => format!("eating {}", self.name(food)),
            None if self.lookout.now < mind.memory.until => "chewing the last of its food".into(),
            None => "its food is gone".into(),
        }
    }

    fn storing(&self, mind: &Mind, is_moving: bool) -> String {
        let Some(target) = self.alive(mind.memory.target) else {
            return "storing: what it was busy with is gone".into();
        };
        let (kind, store) = (self.lookout.props.kind(target), self.kind.brain.store.as_ref());
        let (near, far) = (self.name(target), self.sighting(target));
        match (store.is_some_and(|it| it.places.contains(kind)), mind.hunger != 0, is_moving) {
            (true, true, true) => format!("hungry: going to eat from its store, {far}"),
            (true, true, false) => format!("hungry: eating from its store, {near}"),
            (true, false, true) => format!("storing: carrying food to {far}"),
            (true, false, false) => format!("storing: unloading at {near}"),
            (false, _, true) => format!("storing: going to gather {far}"),
            (false, _, false) => format!("storing: gathering {near}"),
        }
    }

    fn order(&self) -> String {
        let goal = match self.lookout.affairs.orders.get(&self.serial) {
            None => return "its order is over".into(),
            Some(&Destination::Voxel(at)) => self.place(at),
            Some(&Destination::Abroad(zone, at)) => {
                format!("{at} in {}", self.catalog.zones.name(zone))
            }
            Some(&Destination::Prop(serial)) => match self.world.prop(serial) {
                Some(prop) if prop.zone() == self.lookout.zone => self.sighting(prop.slot),
                Some(prop) => {
                    let zone = self.catalog.zones.name(prop.zone());
                    format!("{} {serial} in {zone}", self.catalog.props.name(prop.kind()))
                }
                None => "a prop that is gone".into(),
            },
        };
        let way = self.journey(Behaviour::Order).map(|way| format!(": {way}"));
        format!("ordered to go to {goal}{}", way.unwrap_or_default())
    }

    fn journey(&self, behaviour: Behaviour) -> Option<String> {
        let journeys = &self.lookout.affairs.journeys;
        let next = journeys.get(&self.serial).filter(|it| it.behaviour == behaviour)?.next;
        let (portals, zones) = (&self.catalog.portals, &self.catalog.zones);
        let (portal, beyond) = (portals.name(next.portal), zones.name(next.exit(self.catalog).0));
        let away = self.metres_to(next.entrance(self.catalog).1.at.floor_centre());
        Some(format!("heading for the portal {portal} to {beyond}, {away} away"))
    }

    fn patrol(&self, mind: &Mind) -> String {
        let stops = &self.lookout.patrols[self.prop.kind().index()];
        let Some(&(zone, anchor)) = stops.get(usize::from(mind.stop) % stops.len().max(1)) else {
            return "it has no anchors to visit".into();
        };
        let anchor = &self.catalog.zones[zone].anchors[anchor];
        let name = &anchor.name;
        if self.lookout.now < mind.memory.until {
            format!("resting for {} more, then on to {name}", self.until(mind.memory.until))
        } else if zone == self.lookout.zone {
            let spot = self.lookout.terrain.bounds().nearest(anchor.at);
            let spot = self.kind.seat(self.lookout.landing(self.prop.kind(), spot));
            format!("going to {name}, {} away", self.metres_to(spot))
        } else {
            let way = self.journey(Behaviour::Patrol).map(|way| format!(", {way}"));
            format!(
                "going to {name} in {}{}",
                self.catalog.zones.name(zone),
                way.unwrap_or_default()
            )
        }
    }

    fn restless(&self) -> Option<String> {
        let fins = self.prop.zone.fins(self.slot).filter(|fins| fins.struggle.doubt > 0)?;
        let way = if fins.wanted_speed < 0.0 { "backing out" } else { "making for open water" };
        Some(format!("getting nowhere: {way}"))
    }

    fn roaming(&self, leg: &Leg, mind: &Mind) -> String {
        let (now, fins) = (self.lookout.now, self.prop.zone.fins(self.slot));
        let (home, to_go) = (self.lookout.props.life(self.slot).home, self.way_left(leg, mind));
        let end =
            mind.request.map_or(mind.route.first().copied().unwrap_or(leg.to), |it| it.goal.min);
        let is_homing =
            fins.is_some() || (self.kind.brain.leash.is_some() && end == home.with_y(end.y));
        if is_moving(leg, mind) && is_homing {
            return format!("going back to its home{to_go}");
        } else if let Some(restless) = self.restless() {
            return restless;
        }
        let doing = match fins.map(|fins| fins.gait) {
            Some(Gait::Hover) => "hanging in the water".into(),
            Some(Gait::Dart) => "exploring, in a dart".into(),
            Some(Gait::Glide) => "exploring, in a glide".into(),
            Some(_) => "exploring".into(),
            None if is_moving(leg, mind) && mind.hunger != 0 => format!("searching{to_go}"),
            None if is_moving(leg, mind) => format!("strolling{to_go}"),
            None if now < mind.memory.until => {
                format!("resting for {} more", self.until(mind.memory.until))
            }
            None => "standing about".into(),
        };
        // A hunter that has merely seen no prey looks again sooner than this.
        let hunts_at = mind.waits[Behaviour::Hunt.index()];
        if mind.hunger == 0 {
            doing
        } else if now + TICKS_PER_SECOND < hunts_at {
            format!("hungry, but does not hunt for {} more: {doing}", self.until(hunts_at))
        } else {
            format!("hungry, and has found no food: {doing}")
        }
    }
}

fn is_moving(leg: &Leg, mind: &Mind) -> bool {
    leg.stride > 0.0 || mind.request.is_some()
}
