//! Builds props in passes, since each rests on what the one before found out about all of them:
//! bodies and life cycles, then species, then what defaults to a species, then brains.

use std::collections::BTreeSet;

use ecotone_core::{Id, Table};

use super::diet::{self, Course};
use super::{Names, RowView, View, body, brain, genes, life, sides, species, swim};
use crate::catalog::{Prop, Resource, Species};
use crate::rows::Row;

use crate::schema::prop;

/// What a prop was made from, and what was learnt on the way.
pub struct Draft<'a> {
    pub row: &'a Row,
    pub view: View<'a>,
    /// No error was found in it.
    pub is_sound: bool,
    /// The entries of its diet.
    pub courses: Vec<Course<'a>>,
    /// It is the offspring of some prop.
    pub is_born: bool,
}

impl<'a> Draft<'a> {
    pub fn sex(&self) -> Option<&'a str> {
        self.view.text(&prop::SEX)
    }

    /// The entry of its inventory for a resource.
    pub fn holding(&self, resource: Id<Resource>) -> Option<View<'a>> {
        body::entries(self.view).find(|entry| entry.0 == resource).map(|entry| entry.1)
    }
}

pub fn build<'a>(
    names: &'a Names<'a>,
    sound: &BTreeSet<&str>,
) -> (Table<Prop>, Table<Species>, Vec<Draft<'a>>) {
    let mut drafts = Vec::new();
    let mut props = super::table(names, &prop::TABLE, |RowView { name, row, view }| {
        let (mut prop, is_sound) = names.report.watch(|| body::body(view));
        prop.growth = life::growth(view);
        prop.reproduction = life::reproduction(view, Id::new(drafts.len() as u16));
        let is_sound = is_sound && sound.contains(name);
        drafts.push(Draft { row, view, is_sound, courses: Vec::new(), is_born: false });
        prop
    });
    for (_, parent) in props.iter() {
        let offspring = parent.reproduction.iter().flat_map(|it| &it.offspring);
        offspring.for_each(|(child, _)| drafts[child.index()].is_born = true);
    }
    let (species, members) = species::group(&mut props, &drafts, names);
    for id in props.ids() {
        let kin = &members[props[id].species.index()];
        life::link(id, &mut props, &drafts, kin);
        swim::link(id, &mut props, &drafts[id.index()], kin);
    }
    members.iter().for_each(|kin| genes::share(&mut props, &drafts, kin));
    diet::link(&mut props, &mut drafts);
    sides::link(names, &mut props, &drafts);
    brain::complete(&mut props, &drafts);
    (props, species, drafts)
}
