//! Text that is typed, and counts when the user is done with it.

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Context, Id, Key, Margin, Response, ScrollArea, TextEdit, Ui};

use super::Input;
use crate::paint;

#[derive(Clone)]
struct Draft {
    /// What the box held at first. The value may since have been changed from elsewhere.
    first: String,
    text: String,
    /// The last pass in which it was on show.
    pass: u64,
}

fn draft(ui: &Ui, id: Id) -> Option<Draft> {
    let draft: Draft = ui.data(|data| data.get_temp(id))?;
    (draft.pass + 1 >= ui.ctx().cumulative_pass_nr()).then_some(draft)
}

pub fn is_typing(ui: &Ui, input: &Input) -> bool {
    ui.memory(|memory| memory.has_focus(input.id)) || draft(ui, input.id).is_some()
}

pub fn select_all(ctx: &Context, id: Id, text: &str) {
    let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(ctx, id);
}

/// One line. Gives the new text after Enter or a click elsewhere, and nothing after Escape.
pub fn typing(ui: &mut Ui, input: &Input, shown: &str) -> Option<String> {
    if draft(ui, input.id).is_none() && ui.memory(|memory| memory.has_focus(input.id)) {
        select_all(ui.ctx(), input.id, shown);
    }
    edited(ui, input, shown, true, |ui, text| {
        let edit = TextEdit::singleline(text)
            .id(input.id)
            .hint_text(input.hint.clone())
            .text_color(input.color())
            .margin(Margin::symmetric(6, 2))
            .vertical_align(Align::Center)
            .min_size(input.rect.size())
            .desired_width(input.rect.width());
        paint::within(ui, input.rect, input.id).add(edit)
    })
}

/// Many lines in columns, as a map is. It takes the room that it needs.
pub fn block(ui: &mut Ui, input: &Input, shown: &str) -> Option<String> {
    edited(ui, input, shown, false, |ui, text| {
        let (font, color) = (egui::FontId::monospace(11.0), input.color());
        let mut unwrapped = |ui: &Ui, text: &dyn egui::TextBuffer, _| {
            ui.painter().layout_no_wrap(text.as_str().into(), font.clone(), color)
        };
        let edit = TextEdit::multiline(text).id(input.id).layouter(&mut unwrapped);
        let edit = edit.desired_rows(5).desired_width(ui.available_width());
        ScrollArea::horizontal().id_salt(input.id).show(ui, |ui| ui.add(edit)).inner
    })
}

fn edited(
    ui: &mut Ui,
    input: &Input,
    shown: &str,
    is_line: bool,
    show: impl FnOnce(&mut Ui, &mut String) -> Response,
) -> Option<String> {
    let kept = draft(ui, input.id);
    let (first, mut text) =
        kept.clone().map_or((shown.into(), shown.into()), |it| (it.first, it.text));
    let response = paint::named(show(ui, &mut text), &input.label);
    // The click that follows may select another row, and take this widget away.
    if kept.is_some() && ui.input(|it| it.pointer.any_pressed()) && !response.contains_pointer() {
        response.surrender_focus();
    }
    if ui.memory(|memory| memory.has_focus(input.id)) {
        if is_line && kept.is_none() && !response.contains_pointer() {
            select_all(ui.ctx(), input.id, &text);
        }
        let draft = Draft { first, text, pass: ui.ctx().cumulative_pass_nr() };
        ui.data_mut(|data| data.insert_temp(input.id, draft));
        return None;
    }
    kept?;
    ui.data_mut(|data| data.remove::<Draft>(input.id));
    ui.ctx().request_repaint();
    (text != first && !ui.input(|it| it.key_pressed(Key::Escape))).then_some(text)
}
