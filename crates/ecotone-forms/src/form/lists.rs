//! Lists: of plain values, and of records.

use ecotone_document::schema::{Format, Kind};
use ecotone_document::{Step, Value};
use egui::{Rect, Ui};
use egui_phosphor::regular as icon;

use super::Form;
use super::line::{self, BUTTON, input_for};
use crate::input::{self, Change, Input};
use crate::paint;
use crate::slot::Slot;
use crate::value::{self, blank};

impl Form<'_, '_> {
    pub(super) fn plain_list(&mut self, ui: &mut Ui, slot: &Slot) {
        let Kind::List { most, .. } = slot.kind else { return };
        let entry = self.entry(ui, &slot.at);
        let items = value::items(entry.value.as_ref());
        let mut first = Some(self.head(ui, slot, &entry.origin));
        for index in self.page(ui, slot, items.len(), self.revealed_index(slot)) {
            let item = slot.index(index);
            let mut rect = first.take().unwrap_or_else(|| self.further_line(ui, "").0);
            if line::button(ui, paint::cut_right(&mut rect, BUTTON), icon::X, "Remove", &item) {
                self.remove_item(ui, slot, index, items.len());
            }
            if is_ordered(slot) && items.len() > 1 {
                self.raise_button(ui, &mut rect, &item);
            }
            let input = input_for(ui, rect, &item, &entry);
            match input::show(ui, self.desk.document, &item, &input, Some(&items[index])) {
                Some(Change::Clear) => self.remove_item(ui, slot, index, items.len()),
                Some(change) => self.apply(ui, &item, change),
                None => {}
            }
        }
        if items.len() < most {
            let hint = if items.is_empty() { input::hint(slot) } else { "add…" };
            let rect = first.unwrap_or_else(|| self.further_line(ui, "").0);
            let (input, item) =
                (Input::new(ui, rect, slot.part("Add"), hint), slot.index(items.len()));
            match input::show(ui, self.desk.document, &item, &input, None) {
                Some(Change::Set(new)) => self.push(ui, slot, new),
                Some(refusal @ Change::Refused(_)) => self.apply(ui, slot, refusal),
                _ => {}
            }
        }
        self.show_faults(ui, |at| at.starts_with(&slot.at));
    }

    /// With its last item a list goes too, unless an empty one means something.
    fn remove_item(&mut self, ui: &Ui, list: &Slot, index: usize, len: usize) {
        let stays = len > 1 || list.is_item || matches!(list.name(), "behaviours" | "eats");
        self.apply(ui, &if stays { list.index(index) } else { list.clone() }, Change::Clear);
    }

    pub(super) fn push(&mut self, ui: &Ui, list: &Slot, item: Value) {
        let len = self.desk.document.count(&list.at);
        if self.desk.edit(ui.ctx(), &list.at, |it| it.push(&list.at, item)) {
            Self::turn_to(ui, list, len);
            Self::unfold(ui, &list.index(len));
        }
    }

    /// Takes room at the end of `rect` for a button that moves an item up its list.
    pub(super) fn raise_button(&mut self, ui: &Ui, rect: &mut Rect, item: &Slot) {
        let mut list = item.at.clone();
        let Some(Step::Index(index)) = list.steps.pop() else { return };
        let rect = paint::cut_right(rect, BUTTON);
        if index > 0 && line::button(ui, rect, icon::ARROW_UP, "Move up", item) {
            self.desk.edit(ui.ctx(), &list, |document| {
                let mut items = value::items(document.get(&list).value.as_ref()).to_vec();
                if index < items.len() {
                    items.swap(index - 1, index);
                }
                document.set(&list, items.into())
            });
        }
    }

    pub(super) fn record_list(&mut self, ui: &mut Ui, slot: &Slot, most: usize) {
        let len = self.desk.document.count(&slot.at);
        for index in self.page(ui, slot, len, self.revealed_index(slot)) {
            self.value(ui, &slot.index(index));
        }
        // What a list in a free table gets is for the user to say.
        if slot.is_item {
            return self.add_free_item(ui, slot);
        }
        let add =
            |ui: &mut Ui| paint::named(ui.button(format!("{} Add", icon::PLUS)), &slot.part("Add"));
        if len < most
            && add(ui).clicked()
            && let Some(item) = blank(self.desk.document, &slot.index(len))
        {
            self.push(ui, slot, item);
        }
    }

    pub(super) fn file_or_list(&mut self, ui: &mut Ui, slot: &Slot, format: Format) {
        let entry = self.entry(ui, &slot.at);
        let file = entry.value.as_ref().filter(|value| value.is_str());
        if let (None, Kind::List { most, .. }) = (file, *slot.kind.in_place()) {
            self.record_list(ui, slot, most);
        }
        let part =
            Slot { kind: Kind::File(format), label: slot.part("From a file"), ..slot.clone() };
        let rect = self.further_line(ui, "From a file").0;
        let input = input_for(ui, rect, &part, &entry);
        if let Some(change) = input::show(ui, self.desk.document, &part, &input, file) {
            self.apply(ui, slot, change);
        }
    }
}

fn is_ordered(list: &Slot) -> bool {
    ["layers", "ground", "legend", "behaviours", "patrol", "equipment", "between"]
        .contains(&list.name())
}
