//! A widget for each kind of value that fits on a line.

mod color;
mod number;
mod picker;
mod scale;
mod several;
mod suggest;
mod text;

use ecotone_document::schema::{Fallback, Kind};
use ecotone_document::{Document, Value};
use egui::{Color32, Id, Rect, Response, Stroke, StrokeKind, Ui};

pub use picker::{Menu, pick};
pub use suggest::{key_menu, menu};
pub use text::{block, select_all, typing};

use crate::slot::Slot;
use crate::value::summary;
use crate::{paint, theme};

/// Where a widget goes, and how it shows.
#[derive(Clone)]
pub struct Input {
    pub rect: Rect,
    pub id: Id,
    pub label: String,
    /// Stands in for a value that is absent.
    pub hint: String,
    /// The value is inherited or a default.
    pub is_dim: bool,
}

/// What the user did to a value.
pub enum Change {
    Set(Value),
    Clear,
    /// They typed what cannot be, for this reason.
    Refused(String),
}

impl Input {
    pub fn new(ui: &Ui, rect: Rect, label: String, hint: &str) -> Self {
        Self { rect, id: ui.id().with(&label), label, hint: hint.into(), is_dim: false }
    }

    fn part(&self, rect: Rect, title: &str) -> Self {
        let label = format!("{} / {title}", self.label);
        Self { rect, id: self.id.with(title), label, ..self.clone() }
    }

    fn color(&self) -> Color32 {
        if self.is_dim { theme::DIM } else { theme::TEXT }
    }

    fn well(&self, ui: &Ui) {
        ui.painter().rect_filled(self.rect, theme::RADIUS, theme::WELL);
    }

    fn outline(&self, ui: &Ui, response: &Response) {
        if paint::is_lit(response) || response.dragged() {
            let stroke = Stroke::new(1.0, ui.visuals().widgets.hovered.bg_stroke.color);
            ui.painter().rect_stroke(self.rect, theme::RADIUS, stroke, StrokeKind::Inside);
        }
    }

    /// Paints the value, or else the hint.
    fn show(&self, ui: &Ui, rect: Rect, text: Option<&str>) {
        let color = if text.is_some() { self.color() } else { theme::DIM.gamma_multiply(0.75) };
        paint::text(ui, rect, text.unwrap_or(&self.hint), color);
    }
}

/// What an absent value amounts to.
pub fn hint(slot: &Slot) -> &'static str {
    match slot.fallback() {
        Fallback::Required => "needed",
        Fallback::Derived(words @ ("any" | "all" | "no limit")) => words,
        Fallback::Derived(_) | Fallback::Value(_) => "automatic",
        Fallback::Absent => "none",
    }
}

pub fn fits_a_line(kind: &Kind) -> bool {
    !kind.merges() && !matches!(kind, Kind::List { .. } | Kind::Weighted { .. } | Kind::FileOr(..))
}

/// The widget for a kind that [fits a line](fits_a_line).
pub fn show(
    ui: &mut Ui,
    document: &Document,
    slot: &Slot,
    input: &Input,
    value: Option<&Value>,
) -> Option<Change> {
    let unit = slot.unit();
    match slot.kind {
        Kind::Flag => flag(ui, input, value),
        Kind::Color => color::show(ui, input, value),
        Kind::Range { of, open } => several::range(ui, input, of, unit, open, value),
        Kind::Triple(parts) => several::triple(ui, input, parts, unit, value),
        Kind::Number { .. } | Kind::Whole { .. } | Kind::Rate { .. } | Kind::Duration { .. } => {
            number::show(ui, input, &slot.kind, unit, value)
        }
        _ => {
            let shown = value.map(|value| summary(&slot.kind, "", value));
            let text = if suggest::has_menu(slot) {
                let may_clear =
                    shown.is_some() && !slot.is_item && slot.fallback() != Fallback::Required;
                pick(ui, input, shown.as_deref(), || Menu { may_clear, ..menu(document, slot) })?
            } else {
                typing(
                    ui,
                    input,
                    value.and_then(Value::as_str).or(shown.as_deref()).unwrap_or_default(),
                )?
            };
            Some(if text.is_empty() { Change::Clear } else { Change::Set(text.into()) })
        }
    }
}

fn flag(ui: &mut Ui, input: &Input, value: Option<&Value>) -> Option<Change> {
    let known = value.and_then(Value::as_bool);
    let mut is_on = known.unwrap_or_default();
    let text = known.map_or(&*input.hint, |is_on| if is_on { "yes" } else { "no" });
    let checkbox = egui::Checkbox::new(&mut is_on, egui::RichText::new(text).color(input.color()));
    let response =
        paint::within(ui, input.rect, input.id).add(checkbox.indeterminate(known.is_none()));
    paint::named(response, &input.label).changed().then_some(Change::Set(is_on.into()))
}
