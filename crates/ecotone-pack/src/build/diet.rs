//! Who eats whom.

use std::collections::{BTreeMap, BTreeSet};

use ecotone_core::{Id, Table};

use super::{Draft, View};
use crate::catalog::{Diet, Food, Prop, Resource};
use crate::schema::life::diet;
use crate::schema::{Target, prop};
use crate::tree::Node;

/// One entry of `eats`.
pub struct Course<'a> {
    pub item: &'a Node,
    /// All that it stands for, edible or not.
    pub props: Vec<Id<Prop>>,
    /// The one resource that passes, if the entry names one.
    pub resource: Option<Id<Resource>>,
}

type Holders = BTreeMap<Id<Resource>, Vec<Id<Prop>>>;

/// Whether a food is no match for an eater: it is smaller, or not a creature.
pub fn can_overcome(eater: &Prop, food: &Prop) -> bool {
    !food.movement.is_creature() || food.size < eater.size
}

/// Gives each creature its diet and its predators.
pub fn link(props: &mut Table<Prop>, drafts: &mut [Draft]) {
    let mut holders = Holders::new();
    for (id, prop) in props.iter() {
        prop.inventory.iter().for_each(|it| holders.entry(it.resource).or_default().push(id));
    }
    for (id, draft) in props.ids().zip(drafts) {
        let view = draft.view.group(&prop::DIET).filter(|_| props[id].movement.is_creature());
        let Some(view) = view else { continue };
        let items = view.items(&diet::EATS).iter().take_while(|it| view.names.charge(1, it.place));
        draft.courses =
            items.filter_map(|item| course(view, item, &props[id], props, &holders)).collect();
        let foods = foods(&props[id], &draft.courses, props);
        props[id].diet = Some(settings(view, foods));
        for &prey in draft.courses.iter().flat_map(|course| &course.props) {
            if props[prey].movement.is_creature() && can_overcome(&props[id], &props[prey]) {
                props[prey].predators.insert(id);
            }
        }
    }
}

fn course<'a>(
    view: View<'a>,
    item: &'a Node,
    eater: &Prop,
    props: &Table<Prop>,
    holders: &Holders,
) -> Option<Course<'a>> {
    let found = view.names.find(item.text()?, Target::FOODS)?;
    if found.table != prop::RESOURCE.name {
        return Some(Course { item, props: view.names.props(found, item.place), resource: None });
    }
    let resource = view.names.id(found.table, found.name)?;
    let holders = holders.get(&resource).filter(|all| view.names.charge(all.len(), item.place));
    let others = holders.into_iter().flatten().filter(|&&it| props[it].species != eater.species);
    Some(Course { item, props: others.copied().collect(), resource: Some(resource) })
}

fn foods(eater: &Prop, courses: &[Course], props: &Table<Prop>) -> Vec<Food> {
    let mut foods = BTreeMap::<_, BTreeSet<_>>::new();
    for course in courses {
        let passes = |resource| {
            course.resource.is_none_or(|only| only == resource)
                && eater.inventory.iter().any(|own| own.resource == resource)
        };
        for &food in course.props.iter().filter(|&&food| can_overcome(eater, &props[food])) {
            for holding in props[food].inventory.iter().filter(|it| passes(it.resource)) {
                foods.entry(food).or_default().insert(holding.resource);
            }
        }
    }
    foods
        .into_iter()
        .map(|(prop, set)| Food { prop, resources: set.into_iter().collect() })
        .collect()
}

fn settings(view: View, foods: Vec<Food>) -> Diet {
    let (mut hungry, mut full): (f32, f32) = (view.value(&diet::HUNGRY), view.value(&diet::FULL));
    // A default gives way to what is written.
    match (view.has(&diet::HUNGRY), view.has(&diet::FULL)) {
        (true, true) if hungry > full && !view.has_faulty_field() => {
            let message = format!("`hungry` is {hungry}, which is above the `full` of {full}");
            view.error(
                view.later(&diet::HUNGRY, &diet::FULL),
                message,
                "lower `hungry` or raise `full`",
            );
        }
        (true, _) => full = full.max(hungry),
        (false, _) => hungry = hungry.min(full),
    }
    Diet {
        foods,
        hungry,
        full,
        bite: view.amount(&diet::BITE),
        chew: view.value(&diet::CHEW),
        switching: view.value(&diet::SWITCHING),
        chase: view.value(&diet::CHASE),
        success: view.value(&diet::SUCCESS),
        recover: view.value(&diet::RECOVER),
        digest: view.value(&diet::DIGEST),
        leaves: view.value(&diet::LEAVES),
    }
}
