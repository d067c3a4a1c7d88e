//! Growth, reproduction, territory and shelter.

use ecotone_core::{Id, IdSet, Table};

use super::{Draft, View};
use crate::catalog::{
    Crowding, Dormancy, Growth, Movement, Prop, Reproduction, Shelter, Territory,
};
use crate::schema::life::{crowding, growth, reproduction};
use crate::schema::prop;

pub fn next_stages(prop: &Prop) -> impl Iterator<Item = Id<Prop>> {
    prop.growth.iter().flat_map(|growth| &growth.into).map(|&(stage, _)| stage)
}

/// Its dormancy follows in [`link`].
pub fn growth(prop: View) -> Option<Growth> {
    let view = prop.group(&prop::GROWTH)?;
    Some(Growth {
        after: view.get(&growth::AFTER)?,
        into: view.weighted(&growth::INTO),
        dormant: None,
    })
}

/// Its mates are those written. The default ones and its crowding follow in [`link`].
pub fn reproduction(prop: View, id: Id<Prop>) -> Option<Reproduction> {
    let view = prop.group(&prop::REPRODUCTION)?;
    let is_sexual = match view.text(&reproduction::MODE) {
        Some("none") => return None,
        Some(mode) => mode == "sexual",
        None => view.has(&reproduction::MATES) || prop.has(&prop::SEX),
    };
    if is_sexual && prop.text(&prop::SEX) == Some("male") {
        return None;
    }
    let offspring = view.weighted(&reproduction::OFFSPRING);
    Some(Reproduction {
        mates: is_sexual.then(|| view.props(&reproduction::MATES).unwrap_or_default()),
        offspring: if offspring.is_empty() { vec![(id, 1.0)] } else { offspring },
        litter: view.get(&reproduction::LITTER)?,
        every: view.get(&reproduction::EVERY)?,
        range: view.value(&reproduction::RANGE),
        keep: view.value(&reproduction::KEEP),
        crowding: None,
    })
}

/// Fills in what rests on other props. `kin` is the prop's species.
pub fn link(id: Id<Prop>, props: &mut Table<Prop>, drafts: &[Draft], kin: &[Id<Prop>]) {
    let linker = Linker { id, props, drafts, kin, view: drafts[id.index()].view };
    let (dormant, mates, territory) = (linker.dormancy(), linker.mates(), linker.territory());
    let (crowding, shelter) = (linker.crowding(), linker.shelter());
    let prop = &mut props[id];
    (prop.territory, prop.shelter) = (territory, shelter);
    if let Some(growth) = &mut prop.growth {
        growth.dormant = dormant;
    }
    if let Some(reproduction) = &mut prop.reproduction {
        (reproduction.mates, reproduction.crowding) = (mates, crowding);
    }
}

struct Linker<'a> {
    id: Id<Prop>,
    props: &'a Table<Prop>,
    drafts: &'a [Draft<'a>],
    kin: &'a [Id<Prop>],
    view: View<'a>,
}

impl Linker<'_> {
    fn kin(&self, belongs: impl Fn(Id<Prop>) -> bool) -> IdSet<Prop> {
        let fits = self.view.names.charge(self.kin.len(), self.view.node.key);
        self.kin.iter().copied().take_while(|_| fits).filter(|&other| belongs(other)).collect()
    }

    /// Whether the two are of one sex, if both have one.
    fn same_sex(&self, other: Id<Prop>) -> Option<bool> {
        Some(self.drafts[self.id.index()].sex()? == self.drafts[other.index()].sex()?)
    }

    fn crowd(&self, view: View, by_default: impl Fn(Id<Prop>) -> bool) -> Crowding {
        Crowding {
            of: view.props(&crowding::OF).unwrap_or_else(|| self.kin(by_default)),
            limit: view.value(&crowding::LIMIT),
            radius: view.value(&crowding::RADIUS),
        }
    }

    fn dormancy(&self) -> Option<Dormancy> {
        let view = self.view.group(&prop::GROWTH)?.group(&growth::DORMANT)?;
        let crowding = self.crowd(view, |other| other != self.id);
        Some(Dormancy { crowding, patience: view.value(&growth::FOR) })
    }

    fn crowding(&self) -> Option<Crowding> {
        let view = self.view.group(&prop::REPRODUCTION)?.group(&reproduction::CROWDING)?;
        Some(self.crowd(view, |_| true))
    }

    fn mates(&self) -> Option<IdSet<Prop>> {
        let written = self.props[self.id].reproduction.as_ref()?.mates.as_ref()?;
        let may_pair = |other| self.same_sex(other) != Some(true);
        if self.view.group(&prop::REPRODUCTION)?.has(&reproduction::MATES) {
            return Some(written.iter().filter(|&other| may_pair(other)).collect());
        }
        Some(self.kin(|other| may_pair(other) && !self.is_young(other)))
    }

    /// A stage that has neither a sex nor offspring yet.
    fn is_young(&self, id: Id<Prop>) -> bool {
        let prop = &self.props[id];
        let grows = next_stages(prop).next().is_some();
        grows && prop.reproduction.is_none() && self.drafts[id.index()].sex().is_none()
    }

    fn territory(&self) -> Option<Territory> {
        let radius = |id: Id<Prop>| {
            self.drafts[id.index()].view.get::<f32>(&prop::TERRITORY).filter(|&radius| radius > 0.0)
        };
        let is_rival = |other| radius(other).is_some() && self.same_sex(other) != Some(false);
        Some(Territory { radius: radius(self.id)?, rivals: self.kin(is_rival) })
    }

    fn shelter(&self) -> Option<Shelter> {
        let view = self.view.group(&prop::SHELTER)?;
        let near = view.props(&prop::NEAR)?;
        let near = near.iter().filter(|&id| self.props[id].movement == Movement::Static).collect();
        Some(Shelter { near, radius: view.value(&prop::RADIUS) })
    }
}
