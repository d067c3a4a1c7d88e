//! A slider that shows its number with the unit. A drag slides it, and a click lets one type.

use ecotone_document::Value;
use ecotone_document::schema::Kind;
use egui::{CursorIcon, Rect, Sense, Ui, WidgetInfo, vec2};

use super::scale::Scale;
use super::{Change, Input, text};
use crate::value::{self, summary};
use crate::{theme, words};

pub fn show(
    ui: &mut Ui,
    input: &Input,
    kind: &Kind,
    unit: &str,
    value: Option<&Value>,
) -> Option<Change> {
    let scale = Scale::of(kind, unit);
    let is_time = matches!(kind, Kind::Duration { .. });
    let number = value.and_then(if is_time { value::seconds } else { value::number });
    let shown = value.map(|value| summary(kind, "", value));
    if text::is_typing(ui, input) {
        let typed = text::typing(ui, input, shown.as_deref().unwrap_or_default())?;
        return Some(read(typed.trim(), kind, &scale, number));
    }

    let response = ui.interact(input.rect, input.id, Sense::click_and_drag());
    response.widget_info(|| WidgetInfo {
        current_text_value: shown.clone(),
        ..WidgetInfo::slider(ui.is_enabled(), number.unwrap_or(scale.start()), &input.label)
    });
    let response = response.on_hover_and_drag_cursor(CursorIcon::ResizeHorizontal);
    input.well(ui);
    if let Some(number) = number {
        let x = |number| input.rect.left() + scale.share(number) as f32 * input.rect.width();
        let (from, to) = (x(0.0), x(number));
        let bar = Rect::from_x_y_ranges(from.min(to)..=from.max(to), input.rect.y_range());
        let fill = if input.is_dim { theme::RAISED } else { theme::SELECTED.gamma_multiply(0.8) };
        ui.painter().with_clip_rect(bar).rect_filled(input.rect, theme::RADIUS, fill);
    }
    input.outline(ui, &response);
    let unit = match words::unit(unit) {
        plural @ (" voxels" | " units" | " lengths") if number == Some(1.0) => {
            plural.trim_end_matches('s')
        }
        unit => unit,
    };
    input.show(ui, input.rect.shrink2(vec2(6.0, 0.0)), shown.map(|it| it + unit).as_deref());

    if response.clicked() {
        response.request_focus();
    }
    if response.has_focus() {
        ui.ctx().request_repaint();
    }
    if !response.dragged() {
        return None;
    }
    // The share is kept unrounded, so that a slow drag gets somewhere.
    let kept = ui.data(|data| data.get_temp(input.id)).filter(|_| !response.drag_started());
    let share: f64 = kept.unwrap_or(scale.share(number.unwrap_or(scale.start())));
    let care = if ui.input(|it| it.modifiers.shift) { 0.1 } else { 1.0 };
    let moved = f64::from(response.drag_delta().x) * care / scale.travel(input.rect.width().into());
    let share = (share + moved).clamp(0.0, 1.0);
    ui.data_mut(|data| data.insert_temp(input.id, share));
    let new = match scale.number(share) {
        seconds if is_time && seconds >= 300.0 => (seconds / 60.0).round() * 60.0,
        new => new,
    };
    let write = if is_time { value::of_seconds } else { value::of_number };
    (moved != 0.0 && Some(new) != number).then(|| Change::Set(write(new)))
}

fn read(typed: &str, kind: &Kind, scale: &Scale, old: Option<f64>) -> Change {
    if typed.is_empty() {
        return Change::Clear;
    }
    let refuse = |wanted: &str| Change::Refused(format!("`{typed}` is not {wanted}"));
    if let Kind::Duration { .. } = kind {
        // A bare number is in the unit that was on show.
        let unit = match old.unwrap_or_default() {
            ..60.0 => "s",
            ..3600.0 => "m",
            _ => "h",
        };
        return match value::parse_seconds(typed, unit).filter(|&seconds| seconds >= scale.min) {
            Some(seconds) => Change::Set(value::of_seconds(seconds)),
            None => refuse(&format!("{}, such as 30 s or 5 min", kind.describe())),
        };
    }
    let fits = |number: &f64| {
        (scale.min..=scale.max).contains(number)
            && (number.fract() == 0.0 || !matches!(kind, Kind::Whole { .. }))
    };
    match parse(typed).filter(fits) {
        Some(number) => Change::Set(value::of_number(number)),
        None => refuse(&kind.describe()),
    }
}

/// A number, perhaps with its unit, a decimal comma or a per cent sign.
fn parse(typed: &str) -> Option<f64> {
    const UNITS: [&str; 10] =
        ["per m²", "units/s", "units", "voxels", "lengths", "m/s", "°/s", "°", "m", "h"];
    if let Some(share) = typed.strip_suffix('%') {
        return Some(parse(share.trim_end())? / 100.0);
    }
    let digits = UNITS.iter().find_map(|unit| typed.strip_suffix(unit)).unwrap_or(typed).trim_end();
    let is_grouped = !digits.trim_start_matches(['-', '−']).starts_with('0')
        && digits
            .split(',')
            .skip(1)
            .all(|group| group.split('.').next().is_some_and(|it| it.len() == 3));
    digits.replace(',', if is_grouped { "" } else { "." }).replace('−', "-").parse().ok()
}
