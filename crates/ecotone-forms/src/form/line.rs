//! One line of a form: a title, a widget, and where the value comes from.

use ecotone_document::schema::{Fallback, Kind};
use ecotone_document::{Address, Entry, Origin, Value};
use egui::{Align, Id, Rect, RichText, Sense, TextStyle, Ui};
use egui_phosphor::regular as icon;

use super::Form;
use crate::input::{self, Change, Input};
use crate::memo::memo;
use crate::slot::Slot;
use crate::{paint, theme, words};

/// The width of the buttons at the end of a line.
pub const BUTTON: f32 = 20.0;

/// The value that was last revealed, and when.
#[derive(Clone)]
struct Flash(Address, f64);

impl Form<'_, '_> {
    pub(super) fn line(&mut self, ui: &mut Ui, slot: &Slot) {
        let entry = self.desk.document.get(&slot.at);
        let rect = self.head(ui, slot, &entry.origin);
        let input = input_for(ui, rect, slot, &entry);
        let change = if slot.name() == "map" {
            let hint = "Draw it below, a sign for each column";
            paint::styled(ui, rect, hint, theme::DIM, &TextStyle::Small);
            let text = entry.value.as_ref().and_then(Value::as_str).unwrap_or_default();
            let typed = input::block(ui, &input, text);
            typed
                .map(|it| if it.trim().is_empty() { Change::Clear } else { Change::Set(it.into()) })
        } else {
            input::show(ui, self.desk.document, slot, &input, entry.value.as_ref())
        };
        if let Some(change) = change {
            self.apply(ui, slot, change);
        }
        self.show_faults(ui, |at| at.starts_with(&slot.at));
    }

    /// Starts a line with its title and its last button. Gives the room for its widget.
    pub(super) fn head(&mut self, ui: &mut Ui, slot: &Slot, origin: &Origin) -> Rect {
        let whole = paint::strip(ui);
        self.flash(ui, whole, slot, self.leads_to_reveal(&slot.at));
        let (mut title, mut rest) = whole.split_left_right_at_x(self.column);
        let id = ui.id().with(&slot.label);
        ui.interact(title, id.with("title"), Sense::hover())
            .on_hover_ui(|ui| help(ui, slot, origin));
        let fault = self.desk.fault_under(&slot.at);
        let color = fault.map_or(theme::LABEL, |fault| paint::severity(fault).1);
        title.max.x -= 4.0;
        let used = paint::text(ui, title, &slot.title, color);
        if let Origin::Parent(source) | Origin::Group(source) | Origin::Used(source) = origin {
            let font = TextStyle::Small.resolve(ui.style());
            let tag =
                ui.painter().layout_no_wrap(source.clone(), font, theme::DIM.gamma_multiply(0.8));
            if used + 8.0 + tag.size().x < title.width() {
                let corner =
                    title.right_center() - egui::vec2(tag.size().x + 2.0, tag.size().y / 2.0);
                ui.painter().galley(corner, tag, theme::DIM);
            }
        }
        let end = paint::cut_right(&mut rest, BUTTON);
        rest.max.x -= 2.0;
        if slot.is_item {
            self.remove_button(ui, end, slot);
        } else {
            self.origin_button(ui, end, slot, origin);
        }
        rest
    }

    /// The room for a widget on a further line with this title, and that for its last button.
    pub(super) fn further_line(&self, ui: &mut Ui, title: &str) -> (Rect, Rect) {
        let (left, mut rest) = paint::strip(ui).split_left_right_at_x(self.column);
        paint::text(ui, left, title, theme::LABEL);
        let end = paint::cut_right(&mut rest, BUTTON);
        rest.max.x -= 2.0;
        (rest, end)
    }

    pub(super) fn remove_button(&mut self, ui: &Ui, rect: Rect, slot: &Slot) {
        // The items of a plain list have crosses of their own beside it.
        let is_list = !slot.is_section() && matches!(slot.kind, Kind::List { .. });
        if button(ui, rect, if is_list { icon::TRASH } else { icon::X }, "Remove", slot) {
            self.apply(ui, slot, Change::Clear);
        }
    }

    /// Resets a value of the row's own, or leads to the row that it comes from.
    pub(super) fn origin_button(&mut self, ui: &Ui, rect: Rect, slot: &Slot, origin: &Origin) {
        let at = &slot.at;
        let source = match origin {
            // An absent value may be one that the row has refused to inherit.
            _ if *origin == Origin::Own || !slot.is_item && self.desk.document.can_reset(at) => {
                let is_needed = slot.fallback() == Fallback::Required && !self.inherits(ui, at);
                if !is_needed && button(ui, rect, icon::ARROW_COUNTER_CLOCKWISE, "Reset", slot) {
                    self.desk.edit(ui.ctx(), at, |it| it.reset(at));
                }
                return;
            }
            Origin::Parent(row) => Address { row: row.clone(), ..at.clone() },
            Origin::Group(row)
                if let Some((ecotone_document::Step::Key(table), steps)) =
                    at.steps.split_first() =>
            {
                Address { table: table.clone(), row: row.clone(), steps: steps.into() }
            }
            _ => return,
        };
        let label = format!("{} is from {}", slot.label, source.row);
        let response = paint::icon_button(ui, rect, ui.id().with(&label), icon::LINK, &label);
        let tip = words::origin(origin).unwrap_or_default() + " Click to go there.";
        if response.on_hover_text(tip).clicked() {
            *self.desk.selected = Some(source);
        }
    }

    /// Whether there may be a value under the row's own: its parent's, or that of a used pack.
    pub(super) fn inherits(&self, ui: &Ui, at: &Address) -> bool {
        let document = &self.desk.document;
        let rows =
            memo(ui.ctx(), document, Id::new(("rows", &at.table)), || document.rows(&at.table));
        let Some(row) = rows.iter().find(|row| row.name == at.row) else { return false };
        let has = |row| document.get(&Address { row, ..at.clone() }).value.is_some();
        !row.is_own || row.parent.clone().is_some_and(has)
    }

    /// Scrolls to a value that is being revealed, and lights it for a moment.
    pub(super) fn flash(&self, ui: &Ui, rect: Rect, slot: &Slot, is_revealed: bool) {
        const SECONDS: f64 = 1.2;
        let now = ui.input(|input| input.time);
        if is_revealed {
            ui.scroll_to_rect_animation(
                rect,
                Some(Align::Center),
                egui::style::ScrollAnimation::none(),
            );
            ui.data_mut(|data| data.insert_temp(Id::NULL, Flash(slot.at.clone(), now)));
        }
        if let Some(Flash(at, since)) = ui.data(|data| data.get_temp(Id::NULL))
            && at == slot.at
            && now - since < SECONDS
        {
            let glow = theme::ACCENT.gamma_multiply(0.3 * (1.0 - (now - since) / SECONDS) as f32);
            ui.painter().rect_filled(rect.expand(2.0), theme::RADIUS, glow);
            ui.ctx().request_repaint_after_secs(0.05);
        }
    }
}

pub fn input_for(ui: &Ui, rect: Rect, slot: &Slot, entry: &Entry) -> Input {
    let is_dim = !matches!(entry.origin, Origin::Own);
    Input { is_dim, ..Input::new(ui, rect, slot.label.clone(), input::hint(slot)) }
}

/// A small button that does `verb` to a value.
pub fn button(ui: &Ui, rect: Rect, glyph: &str, verb: &str, slot: &Slot) -> bool {
    let label = format!("{verb} {}", slot.label);
    paint::icon_button(ui, rect, ui.id().with(&label), glyph, &label).on_hover_text(verb).clicked()
}

pub fn help(ui: &mut Ui, slot: &Slot, origin: &Origin) {
    ui.label(RichText::new(&slot.title).color(theme::TEXT).size(14.5));
    let Some(field) = slot.field else { return };
    ui.label(words::help(field));
    if let Kind::Number { .. } | Kind::Whole { .. } = slot.kind {
        ui.weak(words::sentence(format!("{} {}", slot.kind.describe(), field.unit).trim_end()));
    }
    match slot.fallback() {
        Fallback::Derived(words) => {
            _ = ui.weak(format!("Unless it is set: {}.", words::plain(words)))
        }
        Fallback::Value(toml) => {
            _ = ui.weak(format!("Default: {}", toml.replace(['"', '[', ']'], "")))
        }
        Fallback::Required | Fallback::Absent => {}
    }
    if let Some(origin) = words::origin(origin) {
        ui.colored_label(theme::ACCENT, origin);
    }
}
