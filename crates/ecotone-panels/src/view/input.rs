//! The mouse and the keys in the view.

use ecotone_workbench::{Vec2, Vec3, Workbench};
use egui::{Key, PointerButton, Pos2, Response, Ui};

use crate::actions::has_free_keys;

/// The points of scrolling that bring the view e times as near.
const SCROLL: f32 = 400.0;

/// A slow frame moves the camera no more than this many seconds would.
const LONGEST_FRAME: f32 = 0.1;

/// Gives the point of the view that the tool is at. A click that closes a menu does no more.
pub fn take(ui: &Ui, view: &Response, bench: &mut Workbench, closes_menu: bool) -> Option<Vec2> {
    let rect = view.rect;
    let share = |at: Pos2| Vec2::from(<[f32; 2]>::from((at - rect.min) / rect.size()));
    let (pointer, modifiers, seconds) =
        ui.input(|it| (it.pointer.clone(), it.modifiers, it.stable_dt));

    let drag = Vec2::from(<[f32; 2]>::from(view.drag_delta() / rect.height()));
    let is_turning = view.dragged_by(PointerButton::Secondary);
    if view.dragged_by(PointerButton::Middle) || (is_turning && modifiers.shift) {
        bench.camera.pan(drag);
    } else if is_turning {
        bench.camera.turn(drag);
    }
    if let Some(at) = view.hover_pos() {
        let factor = ui.input(|it| (it.smooth_scroll_delta.y / SCROLL).exp() * it.zoom_delta());
        bench.zoom(share(at), factor);
    }
    if has_free_keys(ui) && !modifiers.command {
        let axis =
            |less, more| ui.input(|it| f32::from(it.key_down(more)) - f32::from(it.key_down(less)));
        let way = Vec3::new(axis(Key::A, Key::D), axis(Key::Q, Key::E), axis(Key::S, Key::W));
        bench
            .camera
            .travel(way * seconds.min(LONGEST_FRAME) * if modifiers.shift { 3.0 } else { 1.0 });
    }
    if let Some(at) = view.interact_pointer_pos().filter(|_| view.secondary_clicked()) {
        bench.order(share(at), modifiers.command);
    }

    // A slow frame may hold a whole drag, so the press is taken from where it happened.
    let is_ours = view.is_pointer_button_down_on() || view.clicked() || view.drag_stopped();
    let pressed = ui.input(|input| {
        input.events.iter().find_map(|event| match *event {
            egui::Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed: true,
                ..
            } => Some(pos),
            _ => None,
        })
    });
    if let Some(at) = pressed.filter(|&at| is_ours && rect.contains(at) && !closes_menu) {
        ui.memory_mut(|memory| memory.stop_text_input());
        bench.press(share(at), modifiers.shift);
    }
    let at = pointer.latest_pos().map(share);
    at.inspect(|&at| bench.drag(at, if pressed.is_some() { 0.0 } else { seconds }));
    if !pointer.primary_down() {
        bench.release();
    }
    at.filter(|_| (view.hovered() && !is_turning) || bench.is_gesturing())
}
