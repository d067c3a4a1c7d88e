//! The dialogs that make, rename and delete rows.

mod gallery;
mod new;
mod rows;

use ecotone_document::Address;
use egui::{Align, Context, Id, Key, Layout, Modal, RichText, TextEdit, Ui};

use crate::desk::Desk;
use crate::{input, paint, theme};

pub enum Dialog {
    Gallery,
    New(Box<new::New>),
    Rename(Address, String),
    Delete(Address),
}

/// What follows a frame of a dialog.
enum Next {
    Stay,
    Close,
    Open(Dialog),
}

impl Dialog {
    pub fn rename(row: &Address) -> Self {
        Self::Rename(row.of_row(), row.row.clone())
    }

    /// Gives the dialog for the next frame.
    pub fn show(mut self, ctx: &Context, desk: &mut Desk) -> Option<Self> {
        let id = Id::new(("dialog", std::mem::discriminant(&self)));
        let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(18).corner_radius(8);
        let modal = Modal::new(id).frame(frame).show(ctx, |ui| {
            ui.set_width(if matches!(self, Self::Gallery) { gallery::WIDTH } else { 400.0 });
            ui.spacing_mut().item_spacing.y = 8.0;
            match &mut self {
                Self::Gallery => gallery::show(ui, desk),
                Self::New(new) => new.show(ui, desk),
                Self::Rename(row, name) => rows::rename(ui, desk, row, name),
                Self::Delete(row) => rows::delete(ui, desk, row),
            }
        });
        // A stray click beside it does not throw away what was typed.
        let is_dismissed = modal.should_close()
            && (matches!(self, Self::Gallery) || !modal.backdrop_response.clicked());
        let next = match modal.inner {
            Next::Stay if !is_dismissed => return Some(self),
            Next::Open(dialog) => Some(dialog),
            _ => None,
        };
        ctx.request_repaint();
        next
    }
}

fn heading(ui: &mut Ui, glyph: &str, title: &str) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(glyph).size(22.0).color(theme::ACCENT));
        ui.add(egui::Label::new(RichText::new(title).heading().color(theme::TEXT)).truncate());
    });
}

/// A box whose text is selected when it gets the focus, so that typing replaces that.
fn text_box(ui: &mut Ui, label: &str, text: &mut String, takes_focus: bool) {
    let (id, pass) = (Id::new(("dialog", label)), ui.ctx().cumulative_pass_nr());
    let last: Option<(u64, bool)> = ui.data(|data| data.get_temp(id));
    let had_focus = last.filter(|(seen, _)| seen + 1 >= pass).map(|(_, had_focus)| had_focus);
    let edit = TextEdit::singleline(text).id(id).margin(egui::Margin::symmetric(6, 4));
    let response = paint::named(ui.add(edit.desired_width(f32::INFINITY)), label);
    if ui.is_sizing_pass() {
        return;
    }
    if takes_focus && had_focus.is_none() {
        response.request_focus();
    }
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    if has_focus && had_focus != Some(true) {
        input::select_all(ui.ctx(), id, text);
    }
    ui.data_mut(|data| data.insert_temp(id, (pass, has_focus)));
}

/// Shows Cancel and the main button. `objection` is why that cannot be pressed.
fn buttons(
    ui: &mut Ui,
    main: egui::Button,
    objection: Option<&str>,
    act: impl FnOnce(&Context) -> bool,
) -> Next {
    ui.add_space(2.0);
    let row = ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().button_padding = egui::vec2(14.0, 5.0);
            let is_pressed = ui.add_enabled(objection.is_none(), main).clicked();
            let is_cancelled = ui.button("Cancel").clicked();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let text =
                    RichText::new(objection.unwrap_or_default()).color(theme::WARNING).size(12.5);
                ui.add(egui::Label::new(text).truncate());
            });
            (is_pressed, is_cancelled)
        })
    });
    let (is_pressed, is_cancelled) = row.inner.inner;
    // Enter on a button or in a list is that widget's own.
    let is_free =
        ui.memory(|memory| memory.focused().is_none()) && !egui::Popup::is_any_open(ui.ctx());
    let is_entered = is_free && objection.is_none() && ui.input(|it| it.key_pressed(Key::Enter));
    if is_cancelled || (is_pressed || is_entered) && act(ui.ctx()) {
        Next::Close
    } else {
        Next::Stay
    }
}
