//! Deleting a row or an anchor, and what cannot stand without it.

use std::collections::BTreeMap;

use crate::error::Result;
use crate::mention::{Search, Subject};
use crate::schema::{Fallback, Kind, Target, row};
use crate::{Address, Document, Origin, Step, Value};

impl Document {
    /// Deletes a row or an anchor, and takes it out of the lists and placements that name it.
    ///
    /// Rows that extend it keep their values, and portals that lead there go too. A reference that
    /// its row cannot do without stays, and shows as a fault. So does what a scenario says about a
    /// placement by its `name`.
    pub fn delete(&mut self, row: &Address) -> Result {
        self.check_own(row, "deleted")?;
        self.together(&format!("Delete {row}"), |document| {
            let model = document.model().clone();
            let search = Search::new(&model, row, &row.row);
            let is_heir = |at: &Address| *at == at.of_row().key(row::EXTENDS.name);
            let (heirs, mut uses): (Vec<_>, Vec<_>) = search.uses().into_iter().partition(is_heir);
            for name in model.sole_categories(row) {
                let subject = Subject::Row { table: Target::CATEGORY, name };
                uses.extend(Search { model: &model, subject, new_name: name }.uses());
            }
            document.withdraw(&uses)?;
            match &search.subject {
                Subject::Anchor { zones, .. } => zones.iter().try_for_each(|&zone| {
                    document.take_back(&Address { row: zone.into(), ..row.clone() })
                }),
                _ => document.delete_row(row, &heirs),
            }
        })
    }

    fn delete_row(&mut self, row: &Address, heirs: &[Address]) -> Result {
        let parent = self.model().row(&row.table, &row.row).and_then(|it| it.parent.clone());
        for heir in heirs.iter().map(Address::of_row) {
            let mut fields = self.in_force(&heir);
            fields.remove(row::EXTENDS.name);
            let parent = parent.as_deref().filter(|&parent| parent != heir.row);
            fields.extend(parent.map(|it| (row::EXTENDS.name.to_owned(), Value::from(it))));
            self.restore(&heir, fields)?;
        }
        // By a slip, it may be in several files.
        (0..self.model().own.len()).try_for_each(|_| self.erase(row))
    }

    /// Takes out these references, each with as much around it as has to go.
    fn withdraw(&mut self, uses: &[Address]) -> Result {
        let mut in_holder = BTreeMap::<_, usize>::new();
        uses.iter().for_each(|at| *in_holder.entry(at.parent()).or_default() += 1);
        let mut losses: Vec<_> =
            uses.iter().filter_map(|at| self.loss(at, in_holder[&at.parent()])).collect();
        losses.sort();
        losses.dedup_by(|later, earlier| later.starts_with(earlier));
        let mut by_holder = BTreeMap::<_, Vec<_>>::new();
        losses.into_iter().for_each(|at| by_holder.entry(at.parent()).or_default().push(at));
        // From the back and from the inside, so that the indexes of the others hold.
        for (holder, losses) in by_holder.into_iter().rev() {
            let indexes: Vec<_> =
                losses.iter().filter_map(|it| it.steps.last()?.as_index()).collect();
            match holder {
                Some(list) if !indexes.is_empty() => self.remove_items(&list, &indexes)?,
                _ => losses.iter().try_for_each(|at| self.lose(at))?,
            }
        }
        Ok(())
    }

    fn lose(&mut self, at: &Address) -> Result {
        match self.get(at).origin {
            Origin::Own if at.steps.is_empty() => self.delete(at),
            _ if at.steps.is_empty() => Ok(()),
            Origin::Own if at.inside().is_none() => self.take_back(at),
            _ => self.take_away(at),
        }
    }

    /// What has to go for a reference to go. `fellows` is how many of its holder's entries go.
    fn loss(&self, at: &Address, fellows: usize) -> Option<Address> {
        let keys: Vec<_> = at.steps.iter().filter_map(Step::as_key).collect();
        let is_in_item = at.steps.iter().any(|step| step.as_index().is_some());
        let holder = at.parent()?;
        let with_holder = || match holder.steps.last()? {
            Step::Index(_) => Some(holder.clone()),
            Step::Key(_) => self.loss(&holder, 1),
        };
        let alone = Some(at.clone());
        match ((&*at.table, &keys[..]), *holder.kind()?.in_place()) {
            (("portal", ["between"]), _) => Some(at.of_row()),
            // In another zone, it would be another scenario.
            (("scenario", ["zone"]), _) => None,
            (("scenario", ["commands", key]), _) if *key != "zones" => Some(at.cut(2)),
            (("zone", ["structures", "material"]), _) => alone,
            (_, Kind::List { .. }) if self.count(&holder) > fellows => alone,
            (_, Kind::List { fewest: 0, .. }) => {
                // Otherwise an empty list says just what is left, and hides an inherited one.
                let default = holder.field().map_or(Fallback::Absent, |field| field.default);
                let is_check = keys.first() == Some(&"expect");
                let goes = default != Fallback::Absent || is_check || keys == [row::UNSET.name];
                goes.then(with_holder).flatten().or(alone)
            }
            (_, Kind::Weighted { .. }) if self.get(&holder).value?.as_table()?.len() > fellows => {
                alone
            }
            (_, Kind::List { .. } | Kind::Weighted { .. }) => with_holder(),
            _ => match at.field() {
                Some(field) if field.default == Fallback::Required || is_in_item => with_holder(),
                _ => alone,
            },
        }
    }
}
