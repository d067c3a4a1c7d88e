//! A calm dark theme, with the Phosphor icons in its font.

use egui::style::{ScrollStyle, WidgetVisuals};
use egui::{
    Color32, Context, CornerRadius, FontDefinitions, FontId, Margin, Shadow, Stroke, TextStyle,
    Theme, Visuals, vec2,
};

pub const ACCENT: Color32 = Color32::from_rgb(0x5c, 0xc2, 0xb0);
pub const ERROR: Color32 = Color32::from_rgb(0xf0, 0x7a, 0x72);
pub const WARNING: Color32 = Color32::from_rgb(0xe5, 0xb5, 0x5c);
pub const GOOD: Color32 = Color32::from_rgb(0x8c, 0xc8, 0x70);

pub const TEXT: Color32 = Color32::from_rgb(0xe4, 0xe8, 0xed);
/// The names of fields.
pub const LABEL: Color32 = Color32::from_rgb(0xb9, 0xc0, 0xca);
/// Remarks, and values that a row does not set itself.
pub const DIM: Color32 = Color32::from_rgb(0x8b, 0x94, 0xa1);

/// From the deepest to the most raised.
pub const WELL: Color32 = Color32::from_rgb(0x15, 0x18, 0x1c);
pub const PANEL: Color32 = Color32::from_rgb(0x20, 0x24, 0x2a);
pub const RAISED: Color32 = Color32::from_rgb(0x2b, 0x30, 0x38);
pub const LINE: Color32 = Color32::from_rgb(0x3a, 0x41, 0x4b);
/// Behind what is selected.
pub const SELECTED: Color32 = Color32::from_rgb(0x27, 0x52, 0x50);

/// The height of a widget.
pub const ROW: f32 = 22.0;
pub const RADIUS: CornerRadius = CornerRadius::same(4);

pub fn apply(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    egui_phosphor::add_to_fonts(&mut fonts, egui_phosphor::Variant::Regular);
    ctx.set_fonts(fonts);
    ctx.set_theme(Theme::Dark);
    ctx.all_styles_mut(|style| {
        style.visuals = visuals();
        style.text_styles.extend([
            (TextStyle::Small, FontId::proportional(11.5)),
            (TextStyle::Body, FontId::proportional(13.5)),
            (TextStyle::Button, FontId::proportional(13.5)),
            (TextStyle::Heading, FontId::proportional(18.0)),
            (TextStyle::Monospace, FontId::monospace(12.0)),
        ]);
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.35;
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(6.0, 4.0);
        spacing.button_padding = vec2(8.0, 3.0);
        spacing.interact_size.y = ROW;
        spacing.window_margin = Margin::same(12);
        spacing.tooltip_width = 320.0;
        spacing.scroll = ScrollStyle { floating_allocated_width: 6.0, ..ScrollStyle::thin() };
    });
}

fn visuals() -> Visuals {
    let widget = |fill, edge, text| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: Stroke::new(1.0, edge),
        corner_radius: RADIUS,
        fg_stroke: Stroke::new(1.2, text),
        expansion: 0.0,
    };
    let shadow =
        Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(110) };
    let mut visuals = Visuals {
        weak_text_color: Some(DIM),
        hyperlink_color: ACCENT,
        faint_bg_color: Color32::from_rgb(0x25, 0x29, 0x30),
        extreme_bg_color: WELL,
        warn_fg_color: WARNING,
        error_fg_color: ERROR,
        window_fill: PANEL,
        window_stroke: Stroke::new(1.0, LINE),
        window_corner_radius: CornerRadius::same(8),
        window_shadow: shadow,
        popup_shadow: shadow,
        panel_fill: PANEL,
        slider_trailing_fill: true,
        ..Visuals::dark()
    };
    visuals.selection.bg_fill = SELECTED;
    visuals.selection.stroke = Stroke::new(1.0, Color32::from_rgb(0xb5, 0xf0, 0xe5));
    visuals.text_cursor.stroke.color = ACCENT;
    let widgets = &mut visuals.widgets;
    widgets.noninteractive = widget(PANEL, Color32::from_rgb(0x30, 0x36, 0x3e), LABEL);
    widgets.inactive = widget(Color32::from_rgb(0x32, 0x38, 0x41), Color32::TRANSPARENT, TEXT);
    widgets.hovered = widget(LINE, Color32::from_rgb(0x55, 0x5e, 0x6b), Color32::WHITE);
    widgets.active = widget(SELECTED, ACCENT, Color32::WHITE);
    widgets.open = widget(RAISED, LINE, TEXT);
    visuals
}

/// The button that a dialog or a panel is there for.
pub fn primary(text: impl Into<String>) -> egui::Button<'static> {
    let fill = Color32::from_rgb(0x2c, 0x7d, 0x72);
    egui::Button::new(egui::RichText::new(text).color(Color32::WHITE)).fill(fill)
}
