//! Who is on which side, and what each is called.

use std::collections::{BTreeMap, BTreeSet};

use ecotone::{Prop, PropId, World};

use super::lane::Lane;
use super::tally::Tally;
use super::{Fight, Force, Side};
use crate::palette;

const MOST_LANES: usize = 120;

#[derive(Clone, Copy)]
pub struct Pawn {
    pub side: usize,
    pub lane: Option<usize>,
    /// Among those of its row. `None` for the only one.
    ordinal: Option<u64>,
}

#[derive(Clone, Default)]
pub struct Muster {
    /// The living, and the dead that have a lane.
    pub pawns: BTreeMap<PropId, Pawn>,
    /// The living that have a lane.
    pub followed: Vec<(PropId, usize)>,
    /// Species without a faction that have been drawn into the fight.
    drawn_in: BTreeSet<String>,
    /// For each row, its side and how many have joined.
    joined: BTreeMap<String, (usize, u64)>,
}

impl Muster {
    /// Enlists those that belong on a side and are on none yet.
    pub fn enlist<'a>(&mut self, fight: &mut Fight, props: impl Iterator<Item = Prop<'a>>) {
        let belongs = |prop: &Prop| {
            let kind = prop.kind();
            kind.is_creature()
                && (kind.faction().is_some() || self.drawn_in.contains(kind.species()))
                && !self.pawns.contains_key(&prop.id())
        };
        let recruits: Vec<_> = props.filter(belongs).collect();
        let mut by_row = BTreeMap::<_, u64>::new();
        recruits.iter().for_each(|prop| *by_row.entry(prop.name()).or_default() += 1);
        let stride = recruits.len().div_ceil(MOST_LANES);
        for (index, prop) in recruits.iter().enumerate() {
            let side = side_of(fight, prop);
            let (_, joined) = self.joined.entry(prop.name().into()).or_insert((side, 0));
            *joined += 1;
            let ordinal = (*joined > 1 || by_row[prop.name()] > 1).then_some(*joined);

            fight.forces[side].side.fielded += 1;
            fight.forces[side].side.standing += 1;
            let has_lane = index % stride == 0 && fight.lanes.len() < MOST_LANES;
            let lane = has_lane.then_some(fight.lanes.len());
            self.pawns.insert(prop.id(), Pawn { side, lane, ordinal });
            if let Some(lane) = lane {
                fight.lanes.push(Lane::new(self.name(prop.id(), prop.name()), side));
                self.followed.push((prop.id(), lane));
            }
        }
    }

    /// Makes a side of the species of a row of creatures, unless that has a faction.
    pub fn draw_in(&mut self, fight: &mut Fight, world: &World, row: &str) {
        let kind = world.pack().kinds().find(|kind| kind.name() == row);
        let kind = kind.filter(|kind| kind.is_creature() && kind.faction().is_none());
        if kind.is_some_and(|kind| self.drawn_in.insert(kind.species().into())) {
            self.enlist(fight, world.props());
        }
    }

    /// For one that has died.
    pub fn discharge(&mut self, id: PropId) {
        match self.pawns.get(&id).map(|pawn| pawn.lane) {
            Some(Some(_)) => self.followed.retain(|it| it.0 != id),
            _ => _ = self.pawns.remove(&id),
        }
    }

    /// It is known also after a pawn of that row has died.
    pub fn side_of_row(&self, row: &str) -> Option<usize> {
        self.joined.get(row).map(|it| it.0)
    }

    /// Such as `guard 2`.
    pub fn name(&self, id: PropId, row: &str) -> String {
        let ordinal = self.pawns.get(&id).and_then(|pawn| pawn.ordinal);
        ordinal.map_or_else(|| row.into(), |ordinal| format!("{row} {ordinal}"))
    }
}

fn side_of(fight: &mut Fight, prop: &Prop) -> usize {
    let (kind, forces) = (prop.kind(), &mut fight.forces);
    let name = kind.faction().unwrap_or(kind.species());
    let side = forces.iter().position(|force| force.side.name == name).unwrap_or_else(|| {
        forces.push(Force {
            side: Side { name: name.into(), ..Side::default() },
            color: palette::of_side(forces.len()),
            has_fought: false,
            before: 0,
            after: 0,
            last_loss: None,
            tally: Tally::new(),
        });
        forces.len() - 1
    });
    fight.species.entry(kind.species().into()).or_insert(side);
    side
}
