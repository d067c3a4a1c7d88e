//! The headings and the cells of the grid.

use ecotone_document::{Address, Document, Origin};
use egui::{Id, Ui};
use egui_phosphor::regular as icon;

use super::{Grid, Path, address};
use crate::desk::Desk;
use crate::input::{self, Change, Input};
use crate::memo::memo;
use crate::slot::Slot;
use crate::theme::{self, ROW};
use crate::value::glance;
use crate::{paint, words};

impl Grid {
    pub(super) fn corner(&mut self, ui: &mut Ui) {
        let mut rect = ui.max_rect().with_min_y(ui.max_rect().bottom() - ROW);
        let mut are_all = self.ticked.len() == self.rows.len();
        if tick(ui, paint::cut_left(&mut rect, 26.0), &mut are_all, "Tick all") {
            self.ticked = self.rows.iter().filter(|_| are_all).cloned().collect();
        }
        paint::text(ui, rect, "Name", theme::LABEL);
    }

    pub(super) fn heading(&mut self, ui: &mut Ui, table: &'static str, path: &Path) {
        let Some(slot) = Slot::of(&address(table, "", path)) else { return };
        let mut rect = ui.max_rect();
        let hide = format!("Hide {}", slot.label);
        let end = paint::cut_right(&mut rect, 16.0)
            .shrink2(egui::vec2(0.0, 7.0))
            .translate(egui::vec2(0.0, 7.0));
        if paint::icon_button(ui, end, Id::new(&hide), icon::X, &hide)
            .on_hover_text("Hide this column")
            .clicked()
        {
            self.columns.entry(table).or_default().retain(|it| it != path);
        }
        let sort = format!("Sort by {}", slot.label);
        let response = paint::clickable(ui, rect, Id::new(&sort), &sort);
        let order = self.order.as_ref().filter(|it| it.0 == *path).map(|it| it.1);
        if let Some(is_falling) = order {
            let glyph = if is_falling { icon::ARROW_DOWN } else { icon::ARROW_UP };
            paint::glyph(ui, paint::cut_left(&mut rect, 16.0).shrink(2.0), glyph, theme::ACCENT);
        }
        rect.min.x += 4.0;
        let (above, below) = rect.split_top_bottom_at_fraction(0.42);
        let holders =
            slot.label.strip_suffix(&slot.title).unwrap_or_default().trim_end_matches(" / ");
        paint::styled(ui, above, holders, theme::DIM, &egui::TextStyle::Small);
        paint::text(
            ui,
            below,
            &slot.title,
            if paint::is_lit(&response) { theme::TEXT } else { theme::LABEL },
        );
        let help = format!("{}\n{}", slot.label, slot.field.map(words::help).unwrap_or_default());
        if response.on_hover_text(help).clicked() {
            self.order = (order != Some(true)).then(|| (path.clone(), order.is_some()));
        }
    }

    pub(super) fn name(&mut self, ui: &mut Ui, desk: &mut Desk, row: &Address) {
        let mut rect = ui.max_rect();
        let mut is_ticked = self.ticked.contains(&row.row);
        if tick(ui, paint::cut_left(&mut rect, 26.0), &mut is_ticked, &format!("Tick {}", row.row))
            && !self.ticked.remove(&row.row)
        {
            self.ticked.insert(row.row.clone());
        }
        let label = format!("Select {}", row.row);
        if paint::clickable(ui, rect, Id::new(("grid", &label)), &label).clicked() {
            *desk.selected = Some(row.clone());
        }
        paint::text(
            ui,
            rect,
            &row.row,
            desk.fault_under(row).map_or(theme::TEXT, |it| paint::severity(it).1),
        );
    }

    pub(super) fn cell(&mut self, ui: &mut Ui, desk: &mut Desk, at: &Address) {
        let Some(slot) = Slot::of(at) else { return };
        let (rect, label) =
            (ui.max_rect().shrink2(egui::vec2(2.0, 0.0)), format!("{}: {}", at.row, slot.label));
        let (id, document) = (Id::new(("cell", &at.table, &label)), &*desk.document);
        if input::fits_a_line(&slot.kind) && slot.name() != "map" {
            let entry = memo(ui.ctx(), document, id, || document.get(at));
            let input =
                Input { rect, id, label, hint: "–".into(), is_dim: entry.origin != Origin::Own };
            if let Some(change) = input::show(ui, document, &slot, &input, entry.value.as_ref()) {
                self.apply(ui, desk, &slot, change);
            }
        } else {
            let glance = glance(ui.ctx(), document, &slot);
            let (text, is_dim) =
                (glance.gist.clone().unwrap_or("–".into()), glance.origin != Origin::Own);
            paint::text(
                ui,
                rect.shrink2(egui::vec2(6.0, 0.0)),
                &text,
                if is_dim { theme::DIM } else { theme::TEXT },
            );
            if paint::clickable(ui, rect, id, &label)
                .on_hover_text(text + "\nClick to edit it in the form.")
                .clicked()
            {
                *desk.selected = Some(at.clone());
            }
        }
        if let Some(fault) = desk.fault_under(at) {
            ui.painter().rect_stroke(
                rect,
                theme::RADIUS,
                (1.0, paint::severity(fault).1),
                egui::StrokeKind::Inside,
            );
            ui.interact(rect, id.with("fault"), egui::Sense::hover())
                .on_hover_text(words::sentence(&fault.message));
        }
    }

    fn apply(&self, ui: &Ui, desk: &mut Desk, slot: &Slot, change: Change) {
        let at = &slot.at;
        let value = match change {
            Change::Set(value) => Some(value),
            Change::Clear => None,
            Change::Refused(why) => return desk.tell(&format!("{}: {why}.", slot.label)),
        };
        let rows = if self.ticked.contains(&at.row) {
            self.ticked.iter().collect()
        } else {
            vec![&at.row]
        };
        let each = |document: &mut Document| {
            rows.into_iter().map(|row| Address { row: row.clone(), ..at.clone() }).try_for_each(
                |at| match &value {
                    Some(value) => document.set(&at, value.clone()),
                    None => document.reset(&at),
                },
            )
        };
        desk.edit(ui.ctx(), at, |document| {
            document.together(&format!("Change {}", slot.label), each)
        });
    }
}

fn tick(ui: &mut Ui, rect: egui::Rect, is_on: &mut bool, label: &str) -> bool {
    let response = paint::within(ui, rect.translate(egui::vec2(3.0, 0.0)), Id::new(label))
        .add(egui::Checkbox::without_text(is_on));
    paint::named(response, label).changed()
}
