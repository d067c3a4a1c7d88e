//! Lists: of plain values, of weighted names, and of records.

use std::ops::Range;

use ecotone_document::schema::{Format, Kind};
use ecotone_document::{Step, Table, Value};
use egui::{Rect, Ui};
use egui_phosphor::regular as icon;

use super::Form;
use super::line::{self, BUTTON, input_for};
use crate::input::{self, Change, Input};
use crate::slot::Slot;
use crate::value::{self, blank};
use crate::{paint, theme};

const PAGE: usize = 20;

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
        let len = value::items(self.entry(ui, &list.at).value.as_ref()).len();
        if self.desk.edit(ui.ctx(), &list.at, |it| it.push(&list.at, item)) {
            ui.data_mut(|data| data.insert_temp(ui.id().with((&list.label, "page")), len / PAGE));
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

    pub(super) fn record_list(&mut self, ui: &mut Ui, slot: &Slot, most: usize) {
        let len = value::items(self.entry(ui, &slot.at).value.as_ref()).len();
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

    /// The step that leads from a list or a map to the value being revealed.
    pub(super) fn revealed_step(&self, slot: &Slot) -> Option<&Step> {
        self.reveal.as_ref().filter(|it| it.starts_with(&slot.at))?.steps.get(slot.at.steps.len())
    }

    fn revealed_index(&self, slot: &Slot) -> Option<usize> {
        if let Step::Index(index) = self.revealed_step(slot)? { Some(*index) } else { None }
    }

    /// The items to show. A long list gets a line on which to leaf through it.
    pub(super) fn page(
        &self,
        ui: &mut Ui,
        slot: &Slot,
        len: usize,
        wanted: Option<usize>,
    ) -> Range<usize> {
        if len <= PAGE {
            return 0..len;
        }
        let (id, last) = (ui.id().with((&slot.label, "page")), (len - 1) / PAGE);
        let kept = ui.data(|data| data.get_temp(id));
        let mut page = wanted.map(|index| index / PAGE).or(kept).unwrap_or(0).min(last);
        let mut rect = paint::strip(ui);
        let turns = [
            (icon::CARET_DOUBLE_RIGHT, "Last page of", last),
            (icon::CARET_RIGHT, "Next page of", last.min(page + 1)),
            (icon::CARET_LEFT, "Previous page of", page.saturating_sub(1)),
            (icon::CARET_DOUBLE_LEFT, "First page of", 0),
        ];
        for (glyph, verb, to) in turns {
            let label = format!("{verb} {}", slot.label);
            let rect = paint::cut_right(&mut rect, BUTTON + 4.0);
            if paint::icon_button(ui, rect, id.with(verb), glyph, &label).clicked() {
                page = to;
            }
        }
        ui.data_mut(|data| data.insert_temp(id, page));
        let range = page * PAGE..len.min((page + 1) * PAGE);
        paint::text(
            ui,
            rect,
            &format!("{} to {} of {len}", range.start + 1, range.end),
            theme::DIM,
        );
        range
    }
}

fn is_ordered(list: &Slot) -> bool {
    ["layers", "ground", "legend", "behaviours", "patrol", "equipment", "between"]
        .contains(&list.name())
}
