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
    /// its row cannot do without stays, and shows as a fault.
    pub fn delete(&mut self, row: &Address) -> Result {
        self.check_own(row, "deleted")?;
        self.together(&format!("Delete {row}"), |document| {
            let model = document.model().clone();
            let search = Search::new(&model, row, &row.row);
            let (heirs, uses): (Vec<_>, Vec<_>) = search
                .uses()
                .into_iter()
                .filter(|at| !at.starts_with(row))
                .partition(|at| *at == at.of_row().key(row::EXTENDS.name));
            document.withdraw(&uses)?;
            match &search.subject {
                Subject::Anchor { zones, .. } => {
                    let anchors: Vec<_> = zones
                        .iter()
                        .map(|it| Address { row: (*it).into(), ..row.clone() })
                        .collect();
                    anchors.iter().try_for_each(|anchor| document.take_back(anchor))?;
                }
                _ => document.delete_row(row, &heirs)?,
            }
            // A category is gone with its last member.
            for name in model.categories.difference(&document.model().categories.clone()) {
                let subject = Subject::Row { table: Target::CATEGORY, name };
                let mut now = crate::model::Model::new(
                    document.outline.clone(),
                    document.model().own.clone(),
                );
                now.categories.insert(name.clone());
                document.withdraw(&Search { model: &now, subject, new_name: name }.uses())?;
            }
            Ok(())
        })
    }

    fn delete_row(&mut self, row: &Address, heirs: &[Address]) -> Result {
        let parent = self.model().row(&row.table, &row.row).and_then(|it| it.parent.clone());
        for heir in heirs.iter().map(Address::of_row) {
            let mut fields = self.in_force(&heir);
            fields.remove(row::EXTENDS.name);
            fields
                .extend(parent.iter().map(|it| (row::EXTENDS.name.to_owned(), Value::from(&**it))));
            self.restore(&heir, fields)?;
        }
        while self.model().written(row).is_some() {
            self.erase(row)?;
        }
        Ok(())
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
                None => losses
                    .iter()
                    .filter(|it| self.model().beneath(it).is_none())
                    .cloned()
                    .collect::<Vec<_>>()
                    .iter()
                    .try_for_each(|it| self.delete(it))?,
                Some(list) if !indexes.is_empty() => self.remove_items(&list, &indexes)?,
                Some(_) => losses.iter().try_for_each(|at| match self.get(at).origin {
                    Origin::Own if at.inside().is_none() => self.take_back(at),
                    _ => self.take_away(at),
                })?,
            }
        }
        Ok(())
    }

    /// What has to go for a reference to go. `fellows` is how many of its holder's entries go.
    fn loss(&self, at: &Address, fellows: usize) -> Option<Address> {
        let keys: Vec<_> = at.steps.iter().filter_map(Step::as_key).collect();
        let holder = at.parent()?;
        let goes_with_holder = match ((&*at.table, &keys[..]), *holder.kind()?.in_place()) {
            (("portal", ["between"]), _) => return Some(at.of_row()),
            // In another zone, it would be another scenario.
            (("scenario", ["zone"]), _) => return None,
            (("scenario", ["commands", _]), _) => return Some(at.cut(2)),
            (_, Kind::List { fewest, .. }) => {
                let is_needless = keys == [row::UNSET.name]
                    || holder.field().is_some_and(|it| it.default != Fallback::Absent);
                self.count(&holder) <= fellows
                    && (fewest > 0 || is_needless)
                    && holder.field().is_some()
            }
            (_, Kind::Weighted { .. }) => self.get(&holder).value?.as_table()?.len() <= fellows,
            (_, Kind::Record(_) | Kind::Group(_) | Kind::Row(_)) => {
                match at.field().map(|it| it.default) {
                    Some(Fallback::Required) if holder.steps.is_empty() => return None,
                    Some(Fallback::Required) => true,
                    Some(Fallback::Absent) => holder.steps.iter().any(|it| it.as_index().is_some()),
                    _ => false,
                }
            }
            _ => false,
        };
        match goes_with_holder {
            true if holder.steps.last().and_then(Step::as_index).is_some() => Some(holder),
            true => self.loss(&holder, 1),
            false => Some(at.clone()),
        }
    }
}
