//! A swatch that opens a colour picker, beside the colour's code.

use ecotone_document::Value;
use ecotone_document::schema::convert::parse_color;
use egui::color_picker::{Alpha, color_picker_color32};
use egui::{Color32, Popup, PopupCloseBehavior, Ui};
use egui_phosphor::regular as icon;

use super::{Change, Input, typing};
use crate::{paint, theme};

pub fn show(ui: &mut Ui, input: &Input, value: Option<&Value>) -> Option<Change> {
    let code = value.and_then(Value::as_str);
    let color = code.and_then(parse_color).map(|[r, g, b]| Color32::from_rgb(r, g, b));
    let mut rest = input.rect;
    let swatch = input.part(paint::cut_left(&mut rest, 40.0), "picker");
    paint::cut_left(&mut rest, 3.0);

    let response = paint::clickable(ui, swatch.rect, swatch.id, &swatch.label);
    ui.painter().rect_filled(swatch.rect, theme::RADIUS, color.unwrap_or(theme::WELL));
    if color.is_none() {
        paint::glyph(ui, swatch.rect, icon::PALETTE, theme::DIM);
    }
    swatch.outline(ui, &response);
    let mut picked = color.unwrap_or(theme::ACCENT);
    let popup = Popup::from_toggle_button_response(&response);
    let is_picked = popup.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.spacing_mut().slider_width = 240.0;
        color_picker_color32(ui, &mut picked, Alpha::Opaque)
    });
    let typed = typing(ui, &Input { rect: rest, ..input.clone() }, code.unwrap_or_default());

    if is_picked.is_some_and(|it| it.inner) && Some(picked) != color {
        let [r, g, b, _] = picked.to_array();
        return Some(Change::Set(format!("#{r:02x}{g:02x}{b:02x}").into()));
    }
    Some(match typed?.trim().trim_start_matches('#') {
        "" => Change::Clear,
        digits if parse_color(&format!("#{digits}")).is_some() => {
            Change::Set(format!("#{digits}").into())
        }
        other => Change::Refused(format!("`{other}` is not the code of a colour, such as #6b8e3d")),
    })
}
