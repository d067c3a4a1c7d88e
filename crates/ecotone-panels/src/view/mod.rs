//! The 3D view, with its tools.

mod input;
pub mod options;
mod painting;
mod palette;
mod toolbar;

use ecotone_forms::theme;
use ecotone_workbench::Workbench;
use egui::{
    Align2, Color32, FontId, Frame, Panel, Rect, RichText, Sense, TextureId, Ui, UiBuilder,
    WidgetInfo, WidgetType, pos2,
};

use self::palette::Palette;

#[derive(Default)]
pub struct WorldView {
    palette: Palette,
    /// Whether a menu was open in the last frame.
    had_menu: bool,
}

impl WorldView {
    /// Gives the picture's place.
    pub fn show(&mut self, ui: &mut Ui, bench: &mut Workbench, picture: Option<TextureId>) -> Rect {
        Panel::top("tools").show(ui, |ui| toolbar::show(ui, bench));
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, "View of the world"));
        bench.camera.aspect = rect.width().max(1.0) / rect.height().max(1.0);
        let pointer = input::take(ui, &response, bench, self.had_menu);
        self.had_menu = egui::Popup::is_any_open(ui.ctx());

        let painter = ui.painter_at(rect);
        painter.rect_filled(rect, 0.0, ui.visuals().extreme_bg_color);
        if bench.stage.zone_name().is_empty() {
            let text = if bench.hindrance().is_some() { "" } else { "Growing the world…" };
            let color = ui.visuals().weak_text_color();
            painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                text,
                FontId::proportional(16.0),
                color,
            );
        } else if let Some(picture) = picture {
            painter.image(
                picture,
                rect,
                Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
                Color32::WHITE,
            );
        }
        let marks = bench.marks(pointer);
        painting::paint(&painter, rect, bench, &marks);

        let mut over = ui.new_child(UiBuilder::new().max_rect(rect.shrink(8.0)));
        if let Some(cause) = bench.hindrance() {
            Frame::popup(over.style()).show(&mut over, |ui| {
                ui.label(
                    RichText::new("The world waits until this is put right:").color(theme::ERROR),
                );
                ui.label(cause);
            });
        }
        if bench.tools.tool.needs_prop() {
            self.palette.show(&mut over, bench);
        }
        rect
    }
}
