//! Paints the voxels that a prop fills, layer by layer.

mod boxes;
mod sheet;
mod solid;

use ecotone_document::Address;
use ecotone_pack::limits::VOLUME_REACH;
use egui::{Button, Id, Rect, Ui, vec2};
use egui_phosphor::regular as icon;

use crate::desk::{self, Desk};
use crate::memo::memo;
use crate::picture::{self, Turntable};
use crate::value::read_text;
use crate::{paint, theme};
use boxes::Boxes;

const REACH: i32 = VOLUME_REACH as i32;

#[derive(Default)]
pub struct Painter {
    prop: String,
    layer: i32,
    /// The voxels on show to each side of the root.
    reach: i32,
    is_erasing: bool,
    /// Where the stroke was in the last frame.
    last: Option<[i32; 2]>,
    turntable: Turntable,
}

impl Painter {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        desk::watch_presses(ui.ctx());
        let row = desk.selected.as_ref().filter(|at| at.table == "prop").map(Address::of_row);
        let movement =
            row.as_ref().and_then(|it| read_text(desk.document, "prop", &it.row, &["movement"]));
        let (Some(row), Some(movement)) = (row, movement) else {
            return paint::vacant(
                ui,
                icon::CUBE,
                "Choose a prop, to paint the solid voxels that it fills.",
            );
        };
        if matches!(&*movement, "walk" | "swim") {
            return paint::vacant(
                ui,
                icon::CUBE,
                "A creature fills no voxels. Choose a wall, a rock or a tree.",
            );
        }
        let (at, document) = (row.key("volume"), &*desk.document);
        let id = Id::new(("volume", &row.row));
        let volume = memo(ui.ctx(), document, id, || document.get(&at).value);
        if let Some(file) = volume.as_ref().as_ref().and_then(|it| it.as_str()) {
            paint::vacant(ui, icon::CUBE, &format!("Its voxels come from the file “{file}”."));
            if ui.vertical_centered(|ui| ui.button("Paint them instead").clicked()).inner {
                desk.edit(ui.ctx(), &at, |document| document.remove(&at));
            }
            return;
        }
        let old = Boxes::read(volume.as_ref().as_ref());
        if self.prop != row.row {
            (self.prop, self.layer, self.reach) = (row.row, 0, (old.reach() + 2).clamp(4, REACH));
        }

        let mut new = old.clone();
        self.toolbar(ui, &mut new);
        let mut room = ui.available_rect_before_wrap();
        ui.advance_cursor_after_rect(room);
        let side = (room.width() * 0.6).min(room.height() - theme::ROW).max(60.0);
        let left = paint::cut_left(&mut room, side + 8.0);
        let sheet = Rect::from_min_size(left.min, vec2(side, side));
        self.sheet(ui, sheet, &mut new);
        let advice = "Seen from above. Drag to paint, and with the right button to erase.";
        paint::text(
            ui,
            left.with_min_y(sheet.bottom()).with_max_y(sheet.bottom() + theme::ROW),
            advice,
            theme::DIM,
        );

        let view = room.with_max_y(room.top() + side.min(room.width() * 1.2));
        self.turntable.show(ui, view, "Volume preview");
        let triangles =
            memo(ui.ctx(), document, id.with(self.layer), || solid::triangles(&old, self.layer));
        picture::paint(
            ui,
            view,
            picture::project(&triangles, self.turntable.angles, view.size() * 0.85),
        );
        if new != old {
            desk.edit(ui.ctx(), &at, |it| {
                if new.0.is_empty() { it.remove(&at) } else { it.set(&at, new.to_value()) }
            });
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, boxes: &mut Boxes) {
        let button = |ui: &mut Ui, glyph: &str, label: &str| {
            paint::named(ui.button(glyph), label).on_hover_text(label).clicked()
        };
        ui.horizontal_wrapped(|ui| {
            for (glyph, label, erases) in
                [(icon::PAINT_BRUSH, "Paint", false), (icon::ERASER, "Erase", true)]
            {
                let tool =
                    Button::new(format!("{glyph} {label}")).selected(self.is_erasing == erases);
                if paint::named(ui.add(tool), &format!("{label} voxels")).clicked() {
                    self.is_erasing = erases;
                }
            }
            ui.separator();
            self.layer -=
                i32::from(button(ui, icon::ARROW_DOWN, "Layer below") && self.layer > -REACH);
            ui.label(format!("Layer {}", self.layer));
            self.layer +=
                i32::from(button(ui, icon::ARROW_UP, "Layer above") && self.layer < REACH);
            ui.separator();
            if ui.add_enabled(self.layer < REACH, Button::new("Copy upwards")).clicked() {
                let copies: Vec<_> = boxes.layer(self.layer).collect();
                self.layer += 1;
                copies
                    .into_iter()
                    .for_each(|block| boxes.add(block.map(|[x, y, z]| [x, y + 1, z])));
            }
            if ui.add_enabled(!boxes.0.is_empty(), Button::new("Clear all")).clicked() {
                boxes.0.clear();
            }
            ui.separator();
            if button(ui, icon::MAGNIFYING_GLASS_MINUS, "Show more voxels") {
                self.reach = (self.reach * 3 / 2 + 1).min(REACH);
            }
            if button(ui, icon::MAGNIFYING_GLASS_PLUS, "Show fewer voxels") {
                self.reach = (self.reach * 2 / 3).max(2);
            }
        });
        ui.add_space(4.0);
    }
}
