//! The rows of a table side by side, to compare and to edit.

mod columns;

use std::collections::{BTreeMap, BTreeSet};

use ecotone_document::{Address, Document, Origin, Step};
use egui::{Id, TextEdit, Ui};
use egui_extras::{Column, TableBuilder};
use egui_phosphor::regular as icon;

use crate::desk::{self, Desk};
use crate::input::{self, Change, Input, Menu};
use crate::memo::memo;
use crate::slot::Slot;
use crate::theme::{self, ROW};
use crate::value::{self, summary};
use crate::{paint, words};

/// The way from a row to a value.
type Path = Vec<Step>;

#[derive(Default)]
pub struct Grid {
    table: Option<&'static str>,
    /// The table of the selection as this panel last saw it. The grid follows a change.
    seen: Option<String>,
    search: String,
    columns: BTreeMap<&'static str, Vec<Path>>,
    /// The column to sort by, and whether the greatest comes first.
    order: Option<(Path, bool)>,
    /// The rows as they were last shown. They keep still while a value is dragged.
    rows: Vec<String>,
    /// An edit of one of these changes them all.
    ticked: BTreeSet<String>,
}

fn address(table: &str, row: &str, path: &Path) -> Address {
    Address { steps: path.clone(), ..Address::row(table, row) }
}

impl Grid {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        desk::watch_presses(ui.ctx());
        let selected = desk.selected.as_ref().map(|at| at.table.clone());
        if selected != self.seen
            && let Some(table) = selected.as_deref().and_then(ecotone_document::schema::table)
        {
            self.turn_to(table.name);
        }
        self.seen = selected;
        self.toolbar(ui, desk.document);
        let table = self.table.unwrap_or("prop");
        let columns = self
            .columns
            .entry(table)
            .or_insert_with(|| columns::usual(desk.document, table))
            .clone();
        if ui.ctx().dragged_id().is_none() {
            let id = Id::new(("grid", table, &self.search, format!("{:?}", self.order)));
            self.rows =
                memo(ui.ctx(), desk.document, id, || self.sorted(desk.document, table)).to_vec();
            self.ticked.retain(|row| self.rows.contains(row));
        }
        if self.rows.is_empty() {
            return paint::vacant(ui, icon::TABLE, "There are no such rows.");
        }

        egui::ScrollArea::horizontal().id_salt("grid").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(6.0, 3.0);
            let builder = TableBuilder::new(ui)
                .id_salt((table, columns.len()))
                .striped(true)
                .auto_shrink([true, false]);
            let widths = columns.iter().map(|path| columns::width(&address(table, "", path)));
            let builder = [160.0].into_iter().chain(widths).fold(builder, |builder, width| {
                builder.column(Column::initial(width).at_least(60.0).resizable(true).clip(true))
            });
            let body = builder.header(ROW + 4.0, |mut header| {
                header.col(|ui| self.corner(ui));
                for path in &columns {
                    header.col(|ui| self.heading(ui, table, path));
                }
            });
            body.body(|body| {
                body.rows(ROW, self.rows.len(), |mut line| {
                    let row = self.rows[line.index()].clone();
                    line.set_selected(desk.is_selected(table, &row));
                    line.col(|ui| self.name(ui, desk, &Address::row(table, &row)));
                    for path in &columns {
                        line.col(|ui| self.cell(ui, desk, &address(table, &row, path)));
                    }
                });
            });
        });
    }

    fn turn_to(&mut self, table: &'static str) {
        if self.table.replace(table).unwrap_or("prop") != table {
            (self.order, self.ticked, self.rows) = Default::default();
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, document: &Document) {
        let mut rect = paint::strip(ui);
        let mut next =
            |width: f32| paint::cut_left(&mut rect, width + 6.0).shrink2(egui::vec2(3.0, 0.0));
        let input = Input::new(ui, next(150.0), "Table".into(), "");
        let filled = || words::tables().filter(|it| !document.rows(it.name).is_empty());
        let shown = words::table(self.table.unwrap_or("prop")).many;
        let picked = input::pick(ui, &input, Some(shown), || Menu::of(filled().map(|it| it.many)));
        if let Some(table) = words::tables().find(|it| Some(it.many) == picked.as_deref()) {
            self.turn_to(table.name);
        }
        let room = next(150.0);
        let edit =
            TextEdit::singleline(&mut self.search).hint_text(format!("{} Filter", icon::FUNNEL));
        let edit = edit
            .desired_width(room.width())
            .min_size(room.size())
            .vertical_align(egui::Align::Center);
        paint::named(paint::within(ui, room, ui.id().with("filter")).add(edit), "Filter");

        let table = self.table.unwrap_or("prop");
        let input = Input::new(ui, next(190.0), "Add a column".into(), "Add a column…");
        let columns = self.columns.entry(table).or_insert_with(|| columns::usual(document, table));
        let ctx = ui.ctx().clone();
        let all =
            || memo(&ctx, document, Id::new(("columns", table)), || columns::all(document, table));
        let menu = || {
            Menu::of(all().iter().filter(|it| !columns.contains(&it.at.steps)).map(|it| &it.label))
        };
        if let Some(label) = input::pick(ui, &input, None, menu) {
            columns.extend(all().iter().find(|it| it.label == label).map(|it| it.at.steps.clone()));
        }
        let advice = match self.ticked.len() {
            0 | 1 => "Tick rows to change them together.".into(),
            count => format!("A change to a ticked row goes to all {count}."),
        };
        paint::text(ui, next(400.0).intersect(ui.max_rect()), &advice, theme::DIM);
        ui.add_space(4.0);
    }

    fn sorted(&self, document: &Document, table: &str) -> Vec<String> {
        let search = self.search.trim().to_lowercase();
        let fits = |text: &String| text.to_lowercase().contains(&search);
        let rows = document
            .rows(table)
            .into_iter()
            .filter(|it| fits(&it.name) || it.categories.iter().any(fits));
        let mut rows: Vec<_> = rows.map(|row| row.name).collect();
        rows.sort_by_cached_key(|row| row.to_lowercase());
        let Some((path, is_falling)) = &self.order else { return rows };
        let key = |row: &str| {
            let value = document.get(&address(table, row, path)).value?;
            let least = value.get("min").or(value.get("max")).unwrap_or(&value);
            Some((value::number(least).or_else(|| value::seconds(least)), value.to_string()))
        };
        let mut keyed: Vec<_> = rows.into_iter().map(|row| (key(&row), row)).collect();
        keyed.sort_by(|(a, _), (b, _)| {
            let order = a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal);
            a.is_none().cmp(&b.is_none()).then(if *is_falling { order.reverse() } else { order })
        });
        keyed.into_iter().map(|(_, row)| row).collect()
    }

    fn corner(&mut self, ui: &mut Ui) {
        let mut rect = ui.max_rect();
        let mut are_all = self.ticked.len() == self.rows.len();
        if tick(ui, paint::cut_left(&mut rect, 22.0), &mut are_all, "Tick all") {
            self.ticked = self.rows.iter().filter(|_| are_all).cloned().collect();
        }
        paint::text(ui, rect, "Name", theme::LABEL);
    }

    fn heading(&mut self, ui: &mut Ui, table: &'static str, path: &Path) {
        let Some(slot) = Slot::of(&address(table, "", path)) else { return };
        let mut rect = ui.max_rect();
        let hide = format!("Hide {}", slot.label);
        let end = paint::cut_right(&mut rect, 16.0).shrink2(egui::vec2(0.0, 5.0));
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
        paint::text(
            ui,
            rect,
            &slot.label,
            if paint::is_lit(&response) { theme::TEXT } else { theme::LABEL },
        );
        let help = format!("{}\n{}", slot.label, slot.field.map(words::help).unwrap_or_default());
        if response.on_hover_text(help).clicked() {
            self.order = (order != Some(true)).then(|| (path.clone(), order.is_some()));
        }
    }

    fn name(&mut self, ui: &mut Ui, desk: &mut Desk, row: &Address) {
        let mut rect = ui.max_rect();
        let mut is_ticked = self.ticked.contains(&row.row);
        if tick(ui, paint::cut_left(&mut rect, 22.0), &mut is_ticked, &format!("Tick {}", row.row))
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

    fn cell(&mut self, ui: &mut Ui, desk: &mut Desk, at: &Address) {
        let Some(slot) = Slot::of(at) else { return };
        let (rect, label) =
            (ui.max_rect().shrink2(egui::vec2(2.0, 0.0)), format!("{}: {}", at.row, slot.label));
        let (id, document) = (Id::new(("cell", &at.table, &label)), &*desk.document);
        let entry = memo(ui.ctx(), document, id, || document.get(at));
        let is_dim = !matches!(entry.origin, Origin::Own);
        if input::fits_a_line(&slot.kind) && slot.name() != "map" {
            let input = Input { rect, id, label, hint: "–".into(), is_dim };
            if let Some(change) = input::show(ui, document, &slot, &input, entry.value.as_ref()) {
                self.apply(ui, desk, &slot, change);
            }
        } else {
            let text = entry
                .value
                .as_ref()
                .map_or("–".into(), |it| summary(&slot.kind, slot.name(), it));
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
