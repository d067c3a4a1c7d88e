//! Heritable traits, which belong to a whole life cycle.

use ecotone_core::{Id, Span, Table};

use super::{Draft, View};
use crate::catalog::{Gene, Prop, Trait};
use crate::schema::{genes, prop};

/// Those that the prop's own row lists.
pub fn genes(prop: View) -> Vec<Gene> {
    let Some(view) = prop.group(&prop::GENES) else { return Vec::new() };
    let traits = Trait::ALL.into_iter().zip(&genes::TRAITS);
    traits.filter_map(|(of, field)| gene(of, view.group(field)?)).collect()
}

fn gene(of: Trait, view: View) -> Option<Gene> {
    let is_hue = of == Trait::Color;
    let (range_field, start_field) = match is_hue {
        true => (&genes::HUE_RANGE, &genes::HUE_START),
        false => (&genes::RANGE, &genes::START),
    };
    let range: Span<f32> = view.get(range_field)?;
    let start = view.get(start_field).unwrap_or(range);
    if !range.contains(start.min) || !range.contains(start.max) {
        let Span { min, max } = range;
        let message = format!("`start` is not within the `range` of {min} to {max}");
        view.error(view.later(range_field, start_field), message, "widen `range` or move `start`");
    }
    Some(Gene {
        of,
        range,
        start,
        mutation: view.value(&genes::MUTATION),
        upkeep: if is_hue { 0.0 } else { view.value(&genes::UPKEEP) },
        fitness: view.value(&genes::FITNESS),
    })
}

/// Lets an egg carry what its parents' row lists: a prop without `genes` takes those of the first
/// of its species that has some.
pub fn share(props: &mut Table<Prop>, drafts: &[Draft], kin: &[Id<Prop>]) {
    let Some(&lister) = kin.iter().find(|&&id| !props[id].genes.is_empty()) else { return };
    for &id in kin.iter().filter(|id| !drafts[id.index()].view.has(&prop::GENES)) {
        props[id].genes = props[lister].genes.clone();
    }
}
