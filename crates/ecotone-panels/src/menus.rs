//! The menu bar.

use ecotone_workbench::Workbench;
use egui::{Grid, Ui};

use crate::actions::Action;
use crate::widgets::hint;

const CONTROLS: [[&str; 2]; 10] = [
    ["Turn the view", "Drag with the right button"],
    ["Move the view", "W A S D, Q and E, or drag with the middle button"],
    ["Zoom", "The wheel"],
    ["Choose a tool", "1 to 8, and Esc for Select"],
    ["Size of a tool", "[ and ]"],
    ["Rotate", "R, or Shift+R for a small turn"],
    ["Play and pause", "Space"],
    ["Stop", "Shift+Space"],
    ["Order the selected", "Right-click, while the world runs"],
    ["Attack a place", "Ctrl and right-click"],
];

pub fn show(ui: &mut Ui, bench: &mut Workbench, actions: &mut Vec<Action>) {
    let has_world = bench.stage.world().is_some();
    ui.menu_button("File", |ui| {
        Action::Close.item(ui, "New or recent pack…", true, actions);
        Action::Open.item(ui, "Open a pack…", true, actions);
        Action::Save.item(ui, "Save the pack", true, actions);
        ui.separator();
        Action::SaveWorld.item(ui, "Save the running world…", bench.play.is_some(), actions);
        Action::LoadWorld.item(ui, "Load a running world…", true, actions);
        Action::Export.item(ui, "Export the zone to glTF…", has_world, actions);
        ui.separator();
        Action::Quit.item(ui, "Quit", true, actions);
    });
    ui.menu_button("Edit", |ui| {
        let steps = [
            (Action::Undo, "Undo", bench.document.undo_label()),
            (Action::Redo, "Redo", bench.document.redo_label()),
        ];
        for (action, verb, label) in steps {
            let text = label.map_or(verb.into(), |label| format!("{verb}: {label}"));
            action.item(ui, &text, label.is_some(), actions);
        }
        ui.separator();
        let has_selection = bench.selected_prop().is_some() || bench.selection.placed.is_some();
        Action::Rotate.item(ui, "Rotate", true, actions);
        Action::Erase.item(ui, "Erase the selected", has_selection, actions);
    });
    ui.menu_button("View", |ui| {
        Action::Overview.item(ui, "Show the whole zone", has_world, actions);
        Action::Follow.item(ui, "Follow the selected", bench.selected_prop().is_some(), actions);
        ui.separator();
        ui.checkbox(&mut bench.view.is_low_quality, "Low quality, for weak graphics");
        ui.separator();
        egui::gui_zoom::zoom_menu_buttons(ui);
    });
    ui.menu_button("Help", |ui| {
        Grid::new("controls").spacing([16.0, 6.0]).show(ui, |ui| {
            for [what, how] in CONTROLS {
                ui.label(what);
                hint(ui, how);
                ui.end_row();
            }
        });
    });
}
