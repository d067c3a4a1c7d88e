//! Play, pause, step, stop, the speed and the timeline.

use ecotone_forms::theme;
use ecotone_report::words::clock;
use ecotone_workbench::{FULL_SPEED, Workbench};
use egui::{Align, Button, Id, Layout, RichText, Slider, Ui, WidgetInfo};
use egui_phosphor::regular as icon;

use crate::actions::Action;
use crate::widgets::{hint, named};

const SPEEDS: [(f32, &str); 5] =
    [(0.25, "¼×"), (1.0, "1×"), (4.0, "4×"), (16.0, "16×"), (FULL_SPEED, "Full speed")];

pub fn buttons(ui: &mut Ui, bench: &Workbench, actions: &mut Vec<Action>) {
    ui.add_space((ui.max_rect().center().x - 190.0 - ui.cursor().left()).max(16.0));
    let is_running = bench.play.as_ref().is_some_and(|play| !play.is_paused);
    let play = if is_running { (icon::PAUSE, "Pause") } else { (icon::PLAY, "Play") };
    let all = [
        (Action::Play, play, true),
        (Action::Step, (icon::SKIP_FORWARD, "Step"), true),
        (Action::Stop, (icon::STOP, "Stop"), bench.play.is_some()),
    ];
    for (action, (icon, label), is_enabled) in all {
        let button = Button::new((icon, label)).min_size([74.0, 22.0].into());
        let button = button.selected(action == Action::Play && bench.play.is_some());
        let response = ui.add_enabled_ui(is_enabled, |ui| named(ui, button, label)).inner;
        actions.extend(response.on_hover_text(action.keys(ui)).clicked().then_some(action));
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let path = bench.document.path();
        if bench.document.is_dirty() {
            ui.label(RichText::new("not saved").color(theme::WARNING));
        }
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
        ui.strong(name).on_hover_text(path.display().to_string());
    });
}

pub fn timeline(ui: &mut Ui, bench: &mut Workbench) {
    let Some(play) = &mut bench.play else { return };
    // The world goes there only when the handle is let go, since going back takes a while.
    let held = Id::new("timeline handle");
    let mut tick = ui.data(|data| data.get_temp(held)).unwrap_or(play.tick());
    let range = play.chronicle.first_tick()..=play.furthest().max(play.chronicle.first_tick() + 1);
    let response = ui.horizontal(|ui| {
        ui.monospace(clock(tick));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (speed, label) in SPEEDS.into_iter().rev() {
                ui.selectable_value(&mut play.speed, speed, label);
            }
            ui.separator();
            hint(ui, &clock(play.furthest()));
            ui.spacing_mut().slider_width = ui.available_width().max(40.0) - 8.0;
            let slider = Slider::new(&mut tick, range).show_value(false).trailing_fill(true);
            ui.add(slider.smart_aim(false))
        })
    });
    let slider = response.inner.inner.on_hover_text("Drag to rewind");
    slider.widget_info(|| WidgetInfo::slider(true, tick as f64, "Timeline"));
    if slider.is_pointer_button_down_on() {
        play.is_paused = true;
        ui.data_mut(|data| data.insert_temp(held, tick));
    } else if ui.data_mut(|data| data.remove_temp::<u64>(held)).is_some() || slider.changed() {
        play.is_paused = true;
        bench.seek(tick);
    }
}
