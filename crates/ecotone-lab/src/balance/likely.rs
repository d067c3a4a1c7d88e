//! The values to move when the designer names none.

use std::collections::BTreeSet;

use ecotone_core::Id;
use ecotone_document::schema::life::{crowding, diet, growth, inventory, reproduction};
use ecotone_document::schema::{Kind, prop, row};
use ecotone_document::{Address, Step};
use ecotone_pack::catalog::{Catalog, Prop};
use ecotone_report::study::Reading;

use super::advice::Web;
use super::{Knob, levers};
use crate::Experiment;
use crate::values::Values;

/// How far either way each may move.
const FACTOR: f64 = 4.0;

/// Picks the rates of living and breeding of the species in trouble, of their foods and of their
/// eaters.
pub struct Picker {
    /// The species that were in the first runs, if there were any such runs.
    met: Option<BTreeSet<String>>,
    picked: BTreeSet<String>,
}

impl Picker {
    pub fn new(before: &[Reading]) -> Self {
        let met = before.iter().flat_map(|it| &it.species).map(|course| course.name.clone());
        Self { met: (!before.is_empty()).then(|| met.collect()), picked: BTreeSet::new() }
    }

    /// Adds what `knobs` lacks for these species, or for all if none is blamed.
    pub fn add(&mut self, experiment: &Experiment, blamed: &[&String], knobs: &mut Vec<Knob>) {
        let catalog = experiment.own.tables().0;
        let web = Web::new(catalog);
        let near = |name| web.foods(name).map(|it| it.0).chain(web.eaters(name)).chain([name]);
        let concerned: BTreeSet<_> = blamed.iter().map(|it| it.as_str()).flat_map(near).collect();
        for (id, species) in catalog.species.iter() {
            let name = catalog.species.name(id);
            if self.met.as_ref().is_none_or(|met| met.contains(name))
                && (blamed.is_empty() || concerned.contains(name))
                && self.picked.insert(name.into())
            {
                let values = Values::of(&experiment.pack);
                species.members.iter().for_each(|row| add_row(experiment, &values, row, knobs));
            }
        }
    }
}

fn add_row(experiment: &Experiment, values: &Values, id: Id<Prop>, knobs: &mut Vec<Knob>) {
    let catalog = experiment.own.tables().0;
    let species = catalog.species.name(catalog.props[id].species);
    let row = Address::row(prop::TABLE.name, catalog.props.name(id));
    for field in fields(catalog, id) {
        let at = field.iter().fold(row.clone(), |at, key| at.key(key));
        let places = places(values, &at);
        if knobs.iter().any(|knob| places.contains(&knob.at) && moves(knob, &row.row)) {
            continue;
        }
        let mut all =
            places.into_iter().filter_map(|at| Knob::around(experiment, values, at, FACTOR));
        let is_ours = |knob: &Knob| knob.effects.iter().all(|it| it.species == species);
        knobs.extend(all.find(|knob| moves(knob, &row.row) && is_ours(knob)));
    }
}

fn moves(knob: &Knob, row: &str) -> bool {
    knob.effects.iter().any(|effect| effect.rows.iter().any(|moved| moved == row))
}

fn fields(catalog: &Catalog, id: Id<Prop>) -> Vec<Vec<&str>> {
    let (row, mut fields) = (&catalog.props[id], Vec::new());
    if !levers::is_grown(catalog, id) {
        return fields;
    }
    for holding in row.inventory.iter().filter(|holding| holding.rate != 0) {
        fields.push(vec![
            prop::INVENTORY.name,
            catalog.resources.name(holding.resource),
            inventory::RATE.name,
        ]);
    }
    if let Some(breeding) = &row.reproduction {
        let group = prop::REPRODUCTION.name;
        fields.extend([reproduction::EVERY, reproduction::LITTER].map(|it| vec![group, it.name]));
        let limit = vec![group, reproduction::CROWDING.name, crowding::LIMIT.name];
        fields.extend(breeding.crowding.as_ref().map(|_| limit));
    }
    fields.extend(row.growth.as_ref().map(|_| vec![prop::GROWTH.name, growth::AFTER.name]));
    let mut foods = row.diet.iter().flat_map(|diet| &diet.foods);
    if foods.any(|food| catalog.props[food.prop].movement.is_creature()) {
        fields.extend([diet::SUCCESS, diet::DIGEST].map(|it| vec![prop::DIET.name, it.name]));
    }
    fields
}

/// Where a prop's value may come from, the most widely shared first: a named group, its ancestors,
/// and the row itself.
fn places(values: &Values, at: &Address) -> Vec<Address> {
    let parent = |at: &Address| {
        let name = values.get(&at.of_row().key(row::EXTENDS.name))?;
        let parent = Address { row: name.as_str()?.into(), ..at.clone() };
        (values.get(&parent) == values.get(at)).then_some(parent)
    };
    let mut places: Vec<_> = std::iter::successors(Some(at.clone()), parent).collect();
    if let [Step::Key(key), steps @ ..] = &at.steps[..]
        && let group = at.of_row().key(key)
        && let Some(Kind::Group(table)) = group.kind()
        && let Some(name) = values.get(&group).as_ref().and_then(|it| it.as_str())
    {
        places.push(Address { steps: steps.to_vec(), ..Address::row(table.name, name) });
    }
    places.reverse();
    places
}
