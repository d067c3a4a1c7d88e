//! Following a run's fighting, tick by tick.

use ecotone::{Cause, Event, EventKind, PropId, TICKS_PER_SECOND, World};

use super::lane::{LONGEST_LULL, POSE_EVERY, Pose};
use super::muster::Muster;
use super::{Field, Fight, Moment};

/// How long before the first contact the story opens.
const LEAD_IN: u64 = 5 * TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Watcher {
    fight: Fight,
    muster: Muster,
    zones: Vec<String>,
    has_begun: bool,
    contact: Option<Moment>,
}

impl Watcher {
    pub fn new(world: &World) -> Self {
        let zones: Vec<_> = world.zones().map(|zone| zone.name().into()).collect();
        let fields = zones.iter().map(|_| Field::default()).collect();
        let mut fight = Fight { fields, opening: world.tick(), ..Fight::default() };
        let mut muster = Muster::default();
        muster.enlist(&mut fight, world.props());
        let mut watcher = Self { fight, muster, zones, has_begun: false, contact: None };
        watcher.pose(world);
        watcher
    }

    pub fn observe(&mut self, world: &World) {
        let (tick, mut is_violent_tick) = (world.tick(), false);
        for event in world.events() {
            if is_violent(&event) {
                if !self.muster.pawns.contains_key(&event.id()) {
                    self.muster.draw_in(&mut self.fight, world, event.name());
                }
                self.begin(tick);
                is_violent_tick = true;
                let zone = self.zone(event.zone());
                self.fight.fields[zone].violence += 1;
            }
            match event.kind() {
                EventKind::Placed { .. } | EventKind::Born { .. } => {
                    self.muster.enlist(&mut self.fight, world.prop(event.id()).into_iter());
                }
                EventKind::Noticed { enemy, enemy_name, .. } => {
                    self.note_contact(tick, &event, enemy, enemy_name);
                }
                EventKind::Ate { .. } | EventKind::ChangedBehaviour { .. } => {}
                _ => {
                    self.fight.moments.note(&self.fight.forces, &self.muster, world, &event);
                    self.note_place(&event);
                    self.note_pawn(tick, &event);
                }
            }
        }
        if tick.is_multiple_of(POSE_EVERY) {
            self.pose(world);
        }
        if is_violent_tick {
            let fight = &mut self.fight;
            fight.last = tick;
            fight.lanes.iter_mut().for_each(|lane| lane.end_lull(fight.opening));
            for force in &mut fight.forces {
                force.after = force.side.standing;
                force.tally.at(tick - fight.first).standing = Some(force.after);
            }
        }
    }

    /// `None` unless somebody fired or was hurt.
    pub fn finish(mut self) -> Option<Fight> {
        self.fight.engaged().next()?;
        if let Some(contact) = self.contact.filter(|it| it.tick <= self.fight.last) {
            let told = &mut self.fight.moments.told;
            told.insert(told.partition_point(|it| it.tick < contact.tick), contact);
        }
        Some(self.fight)
    }

    fn zone(&self, name: &str) -> usize {
        self.zones.iter().position(|zone| zone == name).unwrap_or(0)
    }

    fn begin(&mut self, tick: u64) {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.contact.take_if(|contact| contact.tick + LONGEST_LULL < tick);
            let (fight, contact) = (&mut self.fight, self.contact.as_ref().map(|it| it.tick));
            fight.first = tick;
            fight.opening = fight.opening.max(contact.unwrap_or(tick).saturating_sub(LEAD_IN));
            fight.forces.iter_mut().for_each(|force| force.before = force.side.standing);
        }
    }

    fn pose(&mut self, world: &World) {
        for &(id, lane) in &self.muster.followed {
            let Some(prop) = world.prop(id) else { continue };
            let (zone, behaviour) = (self.zone(prop.zone()), prop.behaviour().map(Into::into));
            let pose = Pose { tick: world.tick(), zone, at: prop.position(), behaviour };
            self.fight.lanes[lane].pose(pose);
        }
    }

    /// A sighting that led to nothing gives way to a later one.
    fn note_contact(&mut self, tick: u64, event: &Event, enemy: PropId, enemy_row: &str) {
        if self.contact.as_ref().is_none_or(|it| !self.has_begun && it.tick + LONGEST_LULL < tick) {
            let muster = &self.muster;
            let (who, whom) =
                (muster.name(event.id(), event.name()), muster.name(enemy, enemy_row));
            let text = format!("First contact: {who} saw {whom}");
            self.contact = Some(Moment::new(muster, tick, event, event.id(), text));
        }
    }

    fn note_place(&mut self, event: &Event) {
        let side = self.muster.pawns.get(&event.id()).map(|pawn| pawn.side);
        let (zone, at) = (self.zone(event.zone()), event.position());
        let field = &mut self.fight.fields[zone];
        match (event.kind(), side) {
            (EventKind::Shot { from, to, .. }, Some(side)) => field.shots.push((side, [from, to])),
            (EventKind::Died { cause: Cause::Shot | Cause::Blast, .. }, Some(side)) => {
                field.falls.push((side, at));
            }
            (EventKind::Exploded { radius, .. }, _) => field.blasts.push((at, radius)),
            (EventKind::Broke { .. }, _) => field.broken.push(at),
            _ => {}
        }
    }

    fn note_pawn(&mut self, tick: u64, event: &Event) {
        let Some(&pawn) = self.muster.pawns.get(&event.id()) else { return };
        let Fight { forces, lanes, first, last, .. } = &mut self.fight;
        let (force, lane) = (&mut forces[pawn.side], pawn.lane.map(|lane| &mut lanes[lane]));
        match event.kind() {
            EventKind::Fired { .. } => {
                force.has_fought = true;
                force.side.shots_fired += 1;
                force.tally.at(tick - *first).shots += 1;
                lane.into_iter().for_each(|lane| lane.shots.push(tick));
            }
            EventKind::Hit { amount, .. } if is_violent(event) => {
                force.has_fought = true;
                force.side.hits_taken += 1;
                force.tally.at(tick - *first).hits += 1;
                lane.into_iter().for_each(|lane| lane.hits.push((tick, amount)));
            }
            EventKind::Stunned { ticks, .. } => {
                force.has_fought = true;
                lane.into_iter().for_each(|lane| lane.stuns.push([tick, tick + ticks]));
            }
            EventKind::Used { .. } => force.has_fought = true,
            // Talk long after the fight must not crowd out what was said in it.
            EventKind::Said { line, .. } if !self.has_begun || tick < *last + LONGEST_LULL => {
                lane.into_iter().for_each(|lane| lane.lines.push((tick, line.into())));
            }
            EventKind::Died { cause, killer_name, .. } => {
                force.side.standing = force.side.standing.saturating_sub(1);
                lane.into_iter().for_each(|lane| lane.death = Some(tick));
                if is_violent(event) {
                    let killer = killer_name.and_then(|row| self.muster.side_of_row(row));
                    force.side.friendly_fire += u64::from(killer == Some(pawn.side));
                    force.side.shot += u64::from(cause == Cause::Shot);
                    force.side.blown_up += u64::from(cause == Cause::Blast);
                    force.last_loss = Some(tick);
                }
                self.muster.discharge(event.id());
            }
            _ => {}
        }
    }
}

fn is_violent(event: &Event) -> bool {
    matches!(
        event.kind(),
        EventKind::Fired { .. }
            | EventKind::Used { .. }
            | EventKind::Exploded { .. }
            | EventKind::Stunned { .. }
            | EventKind::Hit { cause: Cause::Shot | Cause::Blast, .. }
            | EventKind::Died { cause: Cause::Shot | Cause::Blast, .. }
    )
}
