//! A drop-down list with a search.

use egui::{Align, Button, Key, Layout, Popup, PopupCloseBehavior, ScrollArea, TextEdit, Ui};
use egui::{WidgetInfo, WidgetType};
use egui_phosphor::regular as icon;

use super::Input;
use crate::{paint, theme};

/// The rest are found by typing.
const SHOWN: usize = 200;

#[derive(Default)]
pub struct Menu {
    pub choices: Vec<String>,
    /// Whether what is typed may be taken, though it is not among them.
    pub is_open_ended: bool,
    /// Whether it offers to take the value away.
    pub may_clear: bool,
    /// What to say when there are no choices.
    pub advice: String,
}

impl Menu {
    pub fn of<T: Into<String>>(choices: impl IntoIterator<Item = T>) -> Self {
        Self { choices: choices.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    pub fn open_ended<T: Into<String>>(choices: impl IntoIterator<Item = T>) -> Self {
        Self { is_open_ended: true, ..Self::of(choices) }
    }
}

/// Gives what was picked, which is empty for none. `menu` is asked only while it is open.
pub fn pick(
    ui: &mut Ui,
    input: &Input,
    shown: Option<&str>,
    menu: impl FnOnce() -> Menu,
) -> Option<String> {
    let response = ui.interact(input.rect, input.id, egui::Sense::click());
    response.widget_info(|| WidgetInfo {
        current_text_value: shown.map(String::from),
        ..WidgetInfo::labeled(WidgetType::ComboBox, ui.is_enabled(), &input.label)
    });
    input.well(ui);
    input.outline(ui, &response);
    let mut rest = input.rect;
    paint::cut_left(&mut rest, 6.0);
    paint::glyph(ui, paint::cut_right(&mut rest, 20.0).shrink(2.0), icon::CARET_DOWN, theme::DIM);
    input.show(ui, rest, shown);

    let popup = Popup::menu(&response).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let picked = popup.layout(Layout::top_down_justified(Align::Min)).show(|ui| {
        ui.set_width((input.rect.width() - 12.0).max(170.0));
        let kept = ui.data(|data| data.get_temp(input.id)).filter(|_| !response.clicked());
        let mut search: String = kept.unwrap_or_default();
        let picked = list(ui, input, &menu(), shown, &mut search);
        ui.data_mut(|data| data.insert_temp(input.id, search));
        picked.inspect(|_| ui.close())
    });
    picked?.inner
}

fn list(
    ui: &mut Ui,
    input: &Input,
    menu: &Menu,
    shown: Option<&str>,
    search: &mut String,
) -> Option<String> {
    let mut is_entered = false;
    if menu.is_open_ended || menu.choices.len() > 8 {
        let hint = if menu.is_open_ended { "Type or choose" } else { "Search" };
        let edit = TextEdit::singleline(search).id(input.id.with("search")).hint_text(hint);
        let response = paint::named(ui.add(edit), "Search the choices");
        is_entered = response.lost_focus() && ui.input(|it| it.key_pressed(Key::Enter));
        if !response.has_focus() && !is_entered {
            response.request_focus();
        }
    }
    let (typed, wanted) = (search.trim(), search.trim().to_lowercase());
    let found: Vec<_> =
        menu.choices.iter().filter(|it| it.to_lowercase().contains(&wanted)).collect();
    let is_listed = found.iter().any(|it| *it == typed);
    if is_entered && !typed.is_empty() {
        let is_taken = is_listed || menu.is_open_ended;
        return if is_taken { Some(typed.into()) } else { found.first().map(|it| it.to_string()) };
    }

    let mut picked = None;
    ScrollArea::vertical().max_height(310.0).min_scrolled_height(310.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut offer = |text: &str, choice: &str| {
            if ui.add(Button::selectable(shown == Some(choice), text).truncate()).clicked() {
                picked = Some(choice.into());
            }
        };
        if menu.is_open_ended && !typed.is_empty() && !is_listed {
            offer(&format!("Use “{typed}”"), typed);
        }
        if menu.may_clear && typed.is_empty() {
            offer(&format!("({})", input.hint), "");
        }
        found.iter().take(SHOWN).for_each(|choice| offer(choice, choice));
        if found.len() > SHOWN {
            ui.weak(format!("Type to find the other {}.", found.len() - SHOWN));
        } else if menu.choices.is_empty() && !menu.advice.is_empty() {
            ui.add(egui::Label::new(egui::RichText::new(&menu.advice).weak()).wrap());
        }
    });
    picked
}
