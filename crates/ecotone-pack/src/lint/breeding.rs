//! Props that cannot breed, or breed by mistake.

use std::collections::BTreeSet;

use ecotone_core::{Amount, Id};

use super::{Subject, units};
use crate::build::{View, next_stages};
use crate::catalog::{Behaviour, Holding, Prop, Reproduction};
use crate::schema::brain;
use crate::schema::life::{inventory, reproduction};
use crate::schema::{self, prop};

/// How many stages of a life cycle are followed.
const STAGES: usize = 256;

pub fn lint(subjects: &[Subject]) {
    for subject in subjects {
        subject.born_empty();
        let breeding = subject.prop.reproduction.as_ref();
        let Some((breeding, view)) = breeding.zip(subject.draft.view.group(&prop::REPRODUCTION))
        else {
            continue;
        };
        // What else is wrong with a young stage's breeding goes away with that.
        if !subject.inherited_by_young()
            && breeding.offspring.iter().all(|it| subject.is_sound(it.0))
        {
            subject.no_mate(breeding, view);
            subject.litter_cost(breeding, view);
        }
    }
}

/// A resource of which a litter takes more than the parent can spare.
struct Shortfall<'a> {
    child: Id<Prop>,
    cost: &'a Holding,
    /// `None` if the parent does not hold it at all.
    spare: Option<Amount>,
}

impl Subject<'_> {
    fn born_empty(&self) {
        let empty = self.prop.inventory.iter().find(|it| it.rate < 0 && it.start == 0);
        let Some(holding) = empty.filter(|_| self.draft.is_born) else { return };
        let resource = self.catalog.resources.name(holding.resource);
        let view = self.draft.holding(holding.resource).unwrap_or(self.draft.view);
        let message =
            format!("`{}` is born with no `{resource}` to burn, so it dies at once", self.name);
        self.report.warn(
            "born empty",
            view.place(&inventory::START),
            message,
            "raise `start` above 0",
        );
    }

    fn later_stages(&self) -> BTreeSet<Id<Prop>> {
        let (mut stages, mut open) = (BTreeSet::new(), vec![self.id]);
        while let Some(stage) = open.pop().filter(|_| stages.len() < STAGES) {
            let next = next_stages(&self.catalog.props[stage]).take(STAGES);
            open.extend(next.filter(|&next| stages.insert(next)));
        }
        stages
    }

    fn inherited_by_young(&self) -> bool {
        let (row, field) = (self.draft.row, prop::REPRODUCTION.name);
        let rows = self.draft.view.names.rows;
        let writer = rows.ancestors(prop::TABLE.name, row).find(|it| it.1.own.contains(field));
        let Some((writer, _)) = writer.filter(|_| !row.own.contains(field)) else { return false };
        let stages = self.later_stages();
        let grows_into_it = self.catalog.props.find(writer).is_some_and(|id| stages.contains(&id));
        // On a loop, such as of a summer and a winter coat, no stage is the young one.
        let is_young = !stages.is_empty() && !stages.contains(&self.id);
        if !is_young || !(self.draft.is_born || grows_into_it) {
            return false;
        }
        let place = row.fields.get(schema::row::EXTENDS.name).map_or(row.fields.key, |it| it.place);
        let message = format!(
            "the young stage `{}` inherits `{field}` from `{writer}`, so it breeds",
            self.name
        );
        let help =
            format!("add `unset = [\"{field}\"]`, or write its own `{field}` if that is meant");
        self.report.warn("young breeds", place, message, help);
        true
    }

    fn no_mate(&self, breeding: &Reproduction, view: View) {
        let (Some(mates), name) = (&breeding.mates, self.name) else { return };
        if mates.is_empty() {
            let field = if view.has(&reproduction::MATES) {
                &reproduction::MATES
            } else {
                &reproduction::MODE
            };
            let message = format!("`{name}` breeds sexually and has no possible mate");
            let help = "name a prop of the other `sex` in `mates`, or use `mode = \"asexual\"`";
            self.report.warn("no mate", view.place(field), message, help);
        } else if self.prop.movement.is_creature()
            && !self.prop.brain.behaviours.contains(&Behaviour::Mate)
        {
            let brain = self.draft.view.group(&prop::BRAIN).unwrap_or(view);
            let message =
                format!("`{name}` breeds sexually, but has no behaviour that seeks a mate");
            let help = "add \"mate\" to `behaviours`";
            self.report.warn("never mates", brain.place(&brain::BEHAVIOURS), message, help);
        }
    }

    fn shortfall(
        &self,
        breeding: &Reproduction,
        child: Id<Prop>,
        litter: u32,
    ) -> Option<Shortfall<'_>> {
        self.catalog.props[child].inventory.iter().find_map(|cost| {
            let own = self.prop.inventory.iter().find(|own| own.resource == cost.resource);
            let spare = own.map(|own| {
                // An f32 such as 0.2 is a little off, which should not tip an exact fit.
                let keep = (f64::from(breeding.keep) * 1e6).round() / 1e6;
                own.max - if own.rate < 0 { (own.max as f64 * keep).round() as Amount } else { 0 }
            });
            let is_short = cost.start * Amount::from(litter) > spare.unwrap_or(0);
            is_short.then_some(Shortfall { child, cost, spare })
        })
    }

    fn litter_cost(&self, breeding: &Reproduction, view: View) {
        let shortfalls = |litter| -> Vec<_> {
            let children = breeding.offspring.iter();
            children.filter_map(|&(child, _)| self.shortfall(breeding, child, litter)).collect()
        };
        let (fewest, most) =
            (breeding.litter.min.max(1).min(breeding.litter.max), breeding.litter.max);
        let never = shortfalls(fewest).len() == breeding.offspring.len();
        let litter = if never { fewest } else { most };
        let Some(Shortfall { child, cost, spare }) = shortfalls(litter).into_iter().next() else {
            return;
        };
        let (name, child) = (self.name, self.catalog.props.name(child));
        let (resource, total) =
            (self.catalog.resources.name(cost.resource), cost.start * Amount::from(litter));
        let Some(spare) = spare else {
            let message = format!(
                "`{name}` cannot pay for a `{child}`: that starts with `{resource}`, \
                 which `{name}` does not hold"
            );
            let help =
                format!("give `{name}` an `inventory.{resource}`, or let `{child}` start with 0");
            return self.report.warn("litter", view.place(&reproduction::OFFSPRING), message, help);
        };
        let (total, spare) = (units(total), units(spare));
        let which = if never { "even the smallest" } else { "the largest" };
        let message = format!(
            "`{name}` cannot afford {which} litter: {litter} × `{child}` costs \
             {total} `{resource}`, and it can spare {spare} at most"
        );
        let help = format!(
            "lower `litter`, `keep` or the `start` of `{child}`, or raise the `max` of `{name}`"
        );
        self.report.warn("litter", view.place(&reproduction::LITTER), message, help);
    }
}
