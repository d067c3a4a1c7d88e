//! The templates to choose from.

use egui::{Rect, Stroke, StrokeKind, TextStyle, Ui, vec2};
use egui_phosphor::regular as icon;

use super::new::New;
use super::{Dialog, Next};
use crate::desk::Desk;
use crate::input::{self, Input, Menu};
use crate::template::{self, Template};
use crate::{paint, theme, words};

const CARD: egui::Vec2 = vec2(104.0, 66.0);
pub const WIDTH: f32 = 6.0 * CARD.x + 5.0 * 6.0;

pub fn glyph(template: &Template) -> &'static str {
    match &*template.icon {
        "bomb" => icon::BOMB,
        "cactus" => icon::CACTUS,
        "diamond" => icon::DIAMOND,
        "dog" => icon::DOG,
        "door" => icon::DOOR,
        "fish" => icon::FISH,
        "fish-simple" => icon::FISH_SIMPLE,
        "grains" => icon::GRAINS,
        "island" => icon::ISLAND,
        "lightbulb" => icon::LIGHTBULB,
        "package" => icon::PACKAGE,
        "plant" => icon::PLANT,
        "rabbit" => icon::RABBIT,
        "shield" => icon::SHIELD,
        "tree" => icon::TREE,
        "wall" => icon::WALL,
        "waves" => icon::WAVES,
        _ => words::table(&template.table).icon,
    }
}

pub fn show(ui: &mut Ui, desk: &mut Desk) -> Next {
    super::heading(ui, icon::PLUS_CIRCLE, "What would you like to make?");
    let (mut chosen, mut about) =
        (None, "Each of these works at once, and you can change all of it.");
    for shelf in template::shelves() {
        paint::styled(
            ui,
            ui.cursor().with_max_y(ui.cursor().top() + 14.0),
            shelf.title,
            theme::DIM,
            &TextStyle::Body,
        );
        ui.add_space(19.0);
        let mut row = ui.allocate_space(vec2(WIDTH, CARD.y)).1;
        for template in &shelf.templates {
            let response = card(ui, paint::cut_left(&mut row, CARD.x), template);
            row.min.x += 6.0;
            if paint::is_lit(&response) {
                about = &template.help;
            }
            chosen = chosen.or(response.clicked().then(|| template.clone()));
        }
    }
    ui.separator();
    let mut rect = paint::strip(ui);
    let input =
        Input::new(ui, paint::cut_right(&mut rect, 190.0), "Empty row".into(), "An empty row of…");
    paint::text(ui, rect, about, theme::LABEL);
    let picked = input::pick(ui, &input, None, || Menu::of(words::tables().map(|table| table.one)));
    let table = words::tables().find(|table| Some(table.one) == picked.as_deref());
    match chosen.or(table.map(|table| template::empty(table.name))) {
        Some(template) => Next::Open(Dialog::New(Box::new(New::of(template, desk)))),
        None => Next::Stay,
    }
}

fn card(ui: &Ui, rect: Rect, template: &Template) -> egui::Response {
    let response = paint::clickable(ui, rect, ui.id().with(&template.id), &template.title);
    let edge = if paint::is_lit(&response) { theme::ACCENT } else { theme::RAISED };
    ui.painter().rect(rect, 6.0, theme::RAISED, Stroke::new(1.0, edge), StrokeKind::Inside);
    let (top, bottom) = rect.split_top_bottom_at_y(rect.top() + 42.0);
    paint::glyph(ui, top.translate(vec2(0.0, 3.0)), glyph(template), theme::ACCENT);
    let (anchor, font) = (egui::Align2::CENTER_CENTER, egui::FontId::proportional(13.0));
    ui.painter().text(bottom.center() - vec2(0.0, 2.0), anchor, &template.title, font, theme::TEXT);
    response
}
