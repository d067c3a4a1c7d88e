//! Who attacks whom.

use ecotone_core::{Id, IdSet, Table};

use super::pawn::is_armed;
use super::{Draft, Names};
use crate::catalog::{Behaviour, Faction, Prop, Tactic};
use crate::schema::arms::faction;
use crate::schema::pawn;

/// The members of each faction that are worth attacking: creatures, and whatever has health.
fn targets(names: &Names, props: &Table<Prop>) -> Vec<Vec<Id<Prop>>> {
    let mut targets = vec![Vec::new(); names.concrete(faction::TABLE.name).len()];
    for (id, prop) in props.iter() {
        let is_target = prop.movement.is_creature() || prop.toughness.health.is_some();
        if let Some(faction) = prop.pawn.faction.filter(|_| is_target) {
            targets[faction.index()].push(id);
        }
    }
    targets
}

/// Gives each prop its foes. An animal takes those that attack it for predators.
pub fn link<'a>(names: &'a Names<'a>, props: &mut Table<Prop>, drafts: &[Draft]) {
    let hostile: Vec<Vec<Id<Faction>>> =
        super::rows(names, &faction::TABLE).map(|row| row.view.ids(&faction::HOSTILE)).collect();
    let targets = targets(names, props);
    for (id, draft) in props.ids().zip(drafts) {
        let mut foes = draft.view.props(&pawn::ATTACKS).unwrap_or_default();
        for quarry in foes.iter() {
            if (is_armed(&props[id]) || props[id].play.bite.is_some())
                && props[quarry].pawn.faction.is_none()
            {
                let is_animal = props[quarry].movement.is_creature() && !is_armed(&props[quarry]);
                is_animal.then(|| props[quarry].predators.insert(id));
            }
        }
        let enemies = props[id].pawn.faction.iter().flat_map(|own| &hostile[own.index()]);
        let enemies = enemies.map(|enemy| &targets[enemy.index()]);
        let place = draft.view.place(&pawn::FACTION);
        let affordable = enemies.take_while(|members| names.charge(1 + members.len(), place));
        affordable.flatten().for_each(|&foe| foes.insert(foe));

        let prop = &mut props[id];
        let has_tactics = prop.brain.behaviours.iter().any(|it| {
            !matches!(it, Behaviour::Tactic(Tactic::Sleep | Tactic::Bite | Tactic::Approach))
                && matches!(it, Behaviour::Tactic(_))
        });
        let has_a_part = prop.pawn.faction.is_some()
            || is_armed(prop)
            || (!foes.is_empty() && prop.play.bite.is_none());
        prop.pawn.keeps_watch = prop.movement.is_creature() && (has_tactics || has_a_part);
        prop.pawn.foes = foes;
    }
}

pub fn factions<'a>(names: &'a Names<'a>, props: &Table<Prop>) -> Table<Faction> {
    let mut factions =
        super::table(names, &faction::TABLE, |_| Faction { members: IdSet::default(), sight: 0.0 });
    for (id, prop) in props.iter() {
        if let Some(faction) = prop.pawn.faction {
            factions[faction].members.insert(id);
            factions[faction].sight = factions[faction].sight.max(prop.sight);
        }
    }
    factions
}
