//! The key moments of a fight, in words.

use std::collections::{BTreeMap, BTreeSet};

use ecotone::{Cause, Event, EventKind, PropId, World};

use super::muster::Muster;
use super::{Force, Side, is_crowd};
use crate::words::{list, number};

const MOST_MOMENTS: usize = 60;

#[derive(Clone)]
pub struct Moment {
    pub tick: u64,
    pub zone: String,
    pub at: [f32; 3],
    /// That of the one who acted or, for a death, who fell.
    pub side: Option<usize>,
    pub text: String,
}

#[derive(Clone, Default)]
pub struct Moments {
    pub told: Vec<Moment>,
    /// Those for which there was no room.
    pub untold: u64,
    /// The materials that a shot has broken, which is told once for each.
    shot_through: BTreeSet<String>,
}

impl Moment {
    pub fn new(muster: &Muster, tick: u64, event: &Event, who: PropId, text: String) -> Self {
        let side = muster.pawns.get(&who).map(|pawn| pawn.side);
        Self { tick, zone: event.zone().into(), at: event.position(), side, text }
    }
}

impl Moments {
    /// Tells the event if it is a key moment. It must not have been counted in `forces` yet.
    pub fn note(&mut self, forces: &[Force], muster: &Muster, world: &World, event: &Event) {
        let mut milestone = None;
        let is_key = match event.kind() {
            EventKind::Died { cause: Cause::Shot | Cause::Blast, .. } => match muster
                .pawns
                .get(&event.id())
            {
                Some(pawn) if is_crowd(forces) => {
                    milestone = next_milestone(&forces[pawn.side].side);
                    self.untold += u64::from(milestone.is_none());
                    milestone.is_some()
                }
                Some(_) => true,
                None => world.pack().kinds().any(|it| it.name() == event.name() && it.is_static()),
            },
            EventKind::Died { cause: Cause::Detonated, .. } => true,
            EventKind::Broke { material, .. } => {
                !self.shot_through.contains(material)
                    && !world.events().any(|blast| reaches(&blast, event))
                    && self.shot_through.insert(material.into())
            }
            _ => false,
        };
        if !is_key {
            return;
        }
        // A crowd's grenades must leave room for its milestones.
        let room =
            if is_crowd(forces) && milestone.is_none() { MOST_MOMENTS / 4 } else { MOST_MOMENTS };
        if self.told.len() >= room {
            self.untold += 1;
        } else if let Some(mut moment) = describe(muster, world, event) {
            moment.text.insert_str(0, &milestone.unwrap_or_default());
            self.told.push(moment);
        }
    }
}

/// What the next loss of a side in a crowd would mark, as the start of a sentence.
fn next_milestone(side: &Side) -> Option<String> {
    let which = match side.standing {
        1 => "The last",
        _ if side.lost() == 0 => "The first",
        _ if side.lost() + 1 == side.fielded.div_ceil(2) => "Half",
        _ => return None,
    };
    Some(format!("{which} of {} fell: ", side.name))
}

fn describe(muster: &Muster, world: &World, event: &Event) -> Option<Moment> {
    let (id, name) = (event.id(), muster.name(event.id(), event.name()));
    let (who, text) = match event.kind() {
        EventKind::Broke { material, .. } => (id, format!("{name} shot a hole in {material}")),
        EventKind::Died { cause, killer, killer_name, .. } => {
            let by = killer.zip(killer_name).map(|(id, row)| muster.name(id, row));
            let side = |id| muster.pawns.get(&id).map(|pawn| pawn.side);
            if cause == Cause::Detonated {
                let owner = by.map_or(String::new(), |by| format!("{by}’s "));
                (killer.unwrap_or(id), format!("{owner}{name} went off{}", damage(world, id)))
            } else {
                let fell = if side(id).is_some() { "killed" } else { "destroyed" };
                let how = match (cause, by) {
                    (Cause::Shot, Some(by)) if side(id).is_some() => format!("shot dead by {by}"),
                    (Cause::Shot, Some(by)) => format!("destroyed by {by}"),
                    (Cause::Shot, None) => format!("{fell} by a shot"),
                    (_, Some(by)) => format!("{fell} by {by}’s blast"),
                    (_, None) => format!("{fell} by a blast"),
                };
                let is_own = side(id).is_some()
                    && killer_name.and_then(|row| muster.side_of_row(row)) == side(id);
                (id, format!("{name} {how}{}", if is_own { " (friendly fire)" } else { "" }))
            }
        }
        _ => return None,
    };
    Some(Moment::new(muster, world.tick(), event, who, text))
}

/// Whether the first event is a blast, and the second within it.
fn reaches(blast: &Event, other: &Event) -> bool {
    let EventKind::Exploded { radius, .. } = blast.kind() else { return false };
    let offsets = blast.position().into_iter().zip(other.position()).map(|(a, b)| (a - b).powi(2));
    blast.zone() == other.zone() && offsets.sum::<f32>().sqrt() <= radius + 1.0
}

/// What a gadget that went off in this tick did, such as `, and stunned 2`.
fn damage(world: &World, gadget: PropId) -> String {
    let is_blast =
        |it: &Event| it.id() == gadget && matches!(it.kind(), EventKind::Exploded { .. });
    let Some(blast) = world.events().find(is_blast) else { return String::new() };
    let (mut broken, mut stunned) = (BTreeMap::<_, u64>::new(), 0u64);
    for event in world.events().filter(|event| reaches(&blast, event)) {
        match event.kind() {
            EventKind::Broke { material, .. } => *broken.entry(material).or_default() += 1,
            EventKind::Stunned { .. } => stunned += 1,
            _ => {}
        }
    }
    let broken =
        list(broken.iter().map(|(name, &it)| format!("{} m³ of {name}", number(it))), "and");
    let broken = (!broken.is_empty()).then(|| format!("breached {broken}"));
    let stunned = (stunned > 0).then(|| format!("stunned {}", number(stunned)));
    broken.into_iter().chain(stunned).map(|deed| format!(", and {deed}")).collect()
}
