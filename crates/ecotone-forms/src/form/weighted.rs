//! Names, each with a weight once there are several.

use ecotone_document::schema::Kind;
use ecotone_document::{Table, Value};
use egui::Ui;
use egui_phosphor::regular as icon;

use super::Form;
use super::line::{self, BUTTON, input_for};
use crate::input::{self, Change, Input};
use crate::paint;
use crate::slot::Slot;

impl Form<'_, '_> {
    pub(super) fn weighted(&mut self, ui: &mut Ui, slot: &Slot) {
        let Kind::Weighted { target, .. } = slot.kind else { return };
        let entry = self.entry(ui, &slot.at);
        let table = entry.value.as_ref().and_then(Value::as_table).cloned().unwrap_or_default();
        let mut pairs: Vec<_> = table.clone().into_iter().collect();
        let mut first = Some(self.head(ui, slot, &entry.origin));
        for (index, (name, weight)) in table.iter().enumerate() {
            let item = Slot { kind: Kind::Reference(target), ..slot.index(index) };
            let mut rect = first.take().unwrap_or_else(|| self.further_line(ui, "").0);
            let is_removed =
                line::button(ui, paint::cut_right(&mut rect, BUTTON), icon::X, "Remove", &item);
            if table.len() > 1 {
                let share = Slot { kind: Kind::WEIGHT, label: item.part("weight"), ..item.clone() };
                let input = input_for(ui, paint::cut_right(&mut rect, 48.0), &share, &entry);
                rect.max.x -= 3.0;
                match input::show(ui, self.desk.document, &share, &input, Some(weight)) {
                    Some(Change::Set(weight)) => pairs[index].1 = weight,
                    Some(refusal @ Change::Refused(_)) => self.apply(ui, &share, refusal),
                    _ => {}
                }
            }
            let input = input_for(ui, rect, &item, &entry);
            let menu = || input::menu(self.desk.document, slot);
            if let Some(new) = input::pick(ui, &input, Some(name), menu) {
                pairs[index].0 = new;
            } else if is_removed {
                pairs[index].0.clear();
            }
        }
        let hint = if table.is_empty() { input::hint(slot) } else { "add…" };
        let rect = first.unwrap_or_else(|| self.further_line(ui, "").0);
        let input = Input::new(ui, rect, slot.part("Add"), hint);
        let added = input::pick(ui, &input, None, || input::menu(self.desk.document, slot));
        pairs.extend(added.filter(|it| !table.contains_key(it)).map(|name| (name, 1.into())));

        let new: Table = pairs.into_iter().filter(|(name, _)| !name.is_empty()).collect();
        if new != table {
            self.apply(
                ui,
                slot,
                if new.is_empty() { Change::Clear } else { Change::Set(new.into()) },
            );
        }
        self.show_faults(ui, |at| at.starts_with(&slot.at));
    }
}
