//! The status bar, and messages.

use std::time::Duration;

use ecotone_forms::theme;
use ecotone_workbench::{Activity, Notices, Tool, Workbench};
use egui::{
    Align, Align2, Area, Context, Frame, Label, Layout, Order, Rect, RichText, Sense, Ui, vec2,
};
use egui_phosphor::regular as icon;

use crate::widgets::{hint, progress};

/// Quicker work is not shown, or the bar would flicker with each edit.
const NOTICEABLE: Duration = Duration::from_millis(200);

pub fn bar(ui: &mut Ui, bench: &mut Workbench, activities: &[Activity]) {
    ui.horizontal(|ui| {
        let (mode, color) = match bench.play {
            Some(_) => ("Playing", theme::GOOD),
            None => ("Editing", theme::ACCENT),
        };
        ui.label(RichText::new(mode).color(color).strong());
        hint(ui, advice(bench));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for activity in activities.iter().filter(|it| it.elapsed > NOTICEABLE) {
                if activity.share.is_some() && ui.small_button("Cancel").clicked() {
                    bench.cut_short();
                }
                progress(ui, activity);
            }
        });
    });
}

fn advice(bench: &Workbench) -> &'static str {
    match (bench.tools.tool, bench.play.is_some()) {
        (Tool::Select, false) => {
            "Click a prop to select it, and drag to move it. The right button turns the view."
        }
        (Tool::Select, true) => {
            "Click a creature to see what it does, or drag round several. Right-click to order them."
        }
        (Tool::Sculpt | Tool::Place | Tool::Scatter | Tool::Erase, true) => {
            "This changes only the running world, and is gone when you stop."
        }
        (Tool::Sculpt, _) => "Drag over the ground. [ and ] change the size.",
        (Tool::Place, _) => "Click to place. R rotates.",
        (Tool::Scatter, _) => "Drag to scatter. [ and ] change the size.",
        (Tool::Erase, _) => "Drag over props to erase them. [ and ] change the size.",
        (Tool::Anchor, _) => "Click to name a place, for patrols, portals and orders. R rotates.",
        (Tool::Patrol, _) => "Choose who patrols, then click each stop in turn.",
        (Tool::Portal, _) if bench.awaits_portal_end() => {
            "Now click the other end, in this zone or another."
        }
        (Tool::Portal, _) => "Click the portal's first end.",
    }
}

/// In a corner of an area. A click dismisses one.
pub fn notices(ctx: &Context, notices: &mut Notices, area: Rect) {
    if notices.all().is_empty() {
        return;
    }
    let corner = Area::new("notices".into()).order(Order::Foreground).pivot(Align2::RIGHT_BOTTOM);
    let dismissed = corner.fixed_pos(area.right_bottom() - vec2(10.0, 10.0)).show(ctx, |ui| {
        ui.set_max_width(420.0);
        let mut dismissed = None;
        for (index, notice) in notices.all().iter().enumerate() {
            let (icon, color) = if notice.is_error {
                (icon::WARNING, theme::ERROR)
            } else {
                (icon::CHECK, theme::GOOD)
            };
            Frame::popup(ui.style()).show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.colored_label(color, icon);
                    if ui.add(Label::new(&notice.text).wrap().sense(Sense::click())).clicked() {
                        dismissed = Some(index);
                    }
                });
            });
        }
        dismissed
    });
    dismissed.inner.into_iter().for_each(|index| notices.dismiss(index));
}
