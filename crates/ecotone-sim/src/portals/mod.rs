//! The last phase of a step, and the only one that sees several zones: finding ways through
//! portals, and crossing them. Also which portals are open, and which zones are awake.

mod crossing;
mod planning;

use std::collections::BTreeMap;

use ecotone_core::{Id, IdSet};
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{Behaviour, Portal, PortalState, Prop, Zone};

use crate::World;
use crate::state::{Passage, Petition};

/// What commands have changed of how the zones hang together.
#[derive(Default)]
pub(crate) struct Atlas {
    /// Only those that differ from their rows.
    pub states: BTreeMap<Id<Portal>, PortalState>,
    /// `None` is all zones.
    pub focus: Option<IdSet<Zone>>,
}

impl Atlas {
    /// Those in focus, and their neighbours through portals.
    pub fn awake(&self, catalog: &Catalog) -> Vec<Id<Zone>> {
        let Some(focus) = &self.focus else { return catalog.zones.ids().collect() };
        let near =
            catalog.portals.iter().filter(|it| it.1.ends.iter().any(|end| focus.contains(end.0)));
        let awake: IdSet<Zone> =
            near.flat_map(|it| &it.1.ends).map(|end| end.0).chain(focus.iter()).collect();
        awake.iter().collect()
    }
}

impl World {
    pub fn portal_state(&self, portal: Id<Portal>) -> PortalState {
        self.atlas.states.get(&portal).copied().unwrap_or(self.rules.catalog.portals[portal].state)
    }

    pub fn set_portal(&mut self, portal: Id<Portal>, state: PortalState) {
        if state == self.portal_state(portal) {
            return;
        }
        self.atlas.states.insert(portal, state);
        self.atlas.states.retain(|&id, state| *state != self.rules.catalog.portals[id].state);
        // Any way may have become longer or shorter, or possible.
        for zone in &mut self.zones {
            zone.affairs.journeys.clear();
            for mind in &mut zone.walkers.minds {
                for index in
                    [Behaviour::Order, Behaviour::Travel, Behaviour::Patrol].map(Behaviour::index)
                {
                    (mind.waits[index], mind.refusals[index]) = (0, 0);
                }
            }
        }
    }

    /// `None` wakes all zones.
    pub fn set_focus(&mut self, focus: Option<IdSet<Zone>>) {
        self.atlas.focus = focus;
        self.awake = self.atlas.awake(&self.rules.catalog);
    }

    pub fn is_awake(&self, zone: Id<Zone>) -> bool {
        self.awake.binary_search(&zone).is_ok()
    }

    /// The ticks for which a zone has been warmed up or awake.
    pub fn clock(&self, zone: Id<Zone>) -> u64 {
        self.zones[zone.index()].clock.into()
    }

    fn lets_through(&self, passage: Passage, kind: Id<Prop>) -> bool {
        match self.portal_state(passage.portal) {
            PortalState::Open => true,
            PortalState::Closed => self.rules[kind].opens_doors,
            PortalState::Locked => false,
        }
    }

    /// Answers the petitions of this step: zone by zone, and oldest creature first.
    pub(crate) fn hear_petitions(&mut self) {
        let mut entered = Vec::new();
        for index in 0..self.awake.len() {
            let zone = self.awake[index];
            let mut petitions = std::mem::take(&mut self.zones[zone.index()].petitions);
            // Those of one creature stay in the order of its brain, and the first to be granted wins.
            petitions.sort_by_key(|petition| petition.0.serial);
            let mut granted = 0;
            for (who, petition) in petitions.drain(..) {
                let here = &self.zones[zone.index()].props;
                if who.serial == granted
                    || !here.is_alive(who)
                    || here.head(who.slot).walker.is_none()
                {
                    continue;
                }
                match petition {
                    Petition::Way(behaviour, quest)
                        if self.show_way(zone, who, behaviour, quest) =>
                    {
                        granted = who.serial
                    }
                    Petition::Way(..) => {}
                    Petition::Crossing => entered.extend(self.cross_on_journey(zone, who)),
                }
            }
            self.zones[zone.index()].petitions = petitions;
        }
        entered.sort_unstable();
        entered.dedup();
        // Those who knew a newcomer before it left know it again.
        entered.into_iter().for_each(|zone| self.zones[zone.index()].relink());
    }
}
