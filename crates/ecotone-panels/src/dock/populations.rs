//! A plot for each species, since their numbers differ too much to share an axis.

use ecotone::TICKS_PER_SECOND;
use ecotone_forms::theme;
use ecotone_report::words::clock;
use ecotone_workbench::Workbench;
use egui::{Button, RichText, ScrollArea, Ui};
use egui_plot::{Line, Plot};

use crate::widgets::hint;

const NARROWEST: f32 = 130.0;

pub fn show(ui: &mut Ui, bench: &mut Workbench) {
    let Some(play) = &bench.play else {
        return hint(ui, "Press Play, and see here how many there are of each species.");
    };
    let all = play.chronicle.populations();
    if all.is_empty() {
        return hint(ui, "Nothing lives here yet.");
    }
    let width = (ui.available_width() / all.len() as f32 - ui.spacing().item_spacing.x)
        .clamp(NARROWEST, 420.0);
    let height = (ui.available_height() - 40.0).max(30.0);
    let mut visited = None;
    ScrollArea::horizontal().show(ui, |ui| {
        ui.horizontal_top(|ui| {
            for (name, samples) in all {
                ui.vertical(|ui| {
                    ui.set_width(width);
                    if title(ui, name, samples) {
                        visited = Some(name.clone());
                    }
                    plot(ui, name, samples, [width, height]);
                });
            }
        });
    });
    visited.inspect(|species| bench.visit(species));
}

/// True if it was clicked.
fn title(ui: &mut Ui, name: &str, samples: &[(u64, u64)]) -> bool {
    let now = samples.last().map_or(0, |sample| sample.1);
    let color = if now == 0 { theme::ERROR } else { theme::ACCENT };
    let button = Button::new(RichText::new(format!("{name}: {now}")).color(color));
    ui.add(button.frame_when_inactive(false).small().truncate())
        .on_hover_text("Follow one of them")
        .clicked()
}

fn plot(ui: &mut Ui, name: &str, samples: &[(u64, u64)], [width, height]: [f32; 2]) {
    let most = samples.iter().map(|sample| sample.1).max().unwrap_or(0);
    let seconds = |tick: u64| tick as f64 / TICKS_PER_SECOND as f64;
    let points: Vec<_> =
        samples.iter().map(|&(tick, count)| [seconds(tick), count as f64]).collect();
    let start = points.first().map_or(0.0, |point| point[0]);
    let time = |seconds: f64| clock((seconds.max(0.0) * TICKS_PER_SECOND as f64) as u64);
    Plot::new(name)
        .width(width)
        .height(height)
        .include_x(start + 10.0)
        .include_y(0.0)
        .include_y(1.0 + 1.2 * most as f64)
        .show_grid(false)
        .show_axes(false)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .label_formatter(|hover| {
            let egui_plot::HoverPosition::NearDataPoint { position, .. } = hover else {
                return None;
            };
            Some(format!("{:.0} at {}", position.y, time(position.x)))
        })
        .show(ui, |plot| {
            plot.line(Line::new(name, points).color(theme::ACCENT).fill(0.0).fill_alpha(0.2))
        });
}
