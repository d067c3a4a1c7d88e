//! Renaming and deleting.

use ecotone_document::{Address, Step};
use egui::{Button, Color32, Id, RichText, ScrollArea, Ui};
use egui_phosphor::regular as icon;

use super::{Next, buttons, heading, text_box};
use crate::desk::Desk;
use crate::memo::memo;
use crate::template::name_fault;
use crate::{theme, words};

pub(super) fn rename(ui: &mut Ui, desk: &mut Desk, row: &Address, name: &mut String) -> Next {
    heading(ui, icon::PENCIL_SIMPLE, &format!("Rename “{}”", row.row));
    text_box(ui, "New name", name, true);
    ui.weak("Everything that uses it follows, and saved worlds still know it.");
    let name = name.trim();
    let objection = name_fault(desk.document, &row.table, name).filter(|_| name != row.row);
    buttons(ui, theme::primary("Rename it"), objection.as_deref(), |ctx| {
        let is_done = name == row.row || desk.edit(ctx, row, |document| document.rename(row, name));
        if is_done && desk.is_selected(&row.table, &row.row) {
            *desk.selected = Some(Address::row(&row.table, name));
        }
        is_done
    })
}

pub(super) fn delete(ui: &mut Ui, desk: &mut Desk, row: &Address) -> Next {
    heading(ui, icon::TRASH, &format!("Delete “{}”?", row.row));
    let document = &*desk.document;
    let uses = memo(ui.ctx(), document, Id::new(("uses", row.to_string())), || {
        by_field(document.uses_of(row), row)
    });
    if uses.is_empty() {
        ui.label("Nothing uses it.");
    } else {
        ui.label("It is used here:");
        let mut wanted = None;
        ScrollArea::vertical().max_height(220.0).auto_shrink([false, true]).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for (field, first, count) in uses.iter() {
                let times = if *count > 1 { format!(" ({count} times)") } else { String::new() };
                if ui
                    .link(format!("{}: {}{times}", words::row(field), crate::label(field)))
                    .clicked()
                {
                    wanted = Some(first.clone());
                }
            }
        });
        if wanted.is_some() {
            *desk.selected = wanted;
            return Next::Close;
        }
        ui.weak("It is taken out of lists and out of the world. Whatever else needs it is marked as a fault.");
    }
    let button = Button::new(RichText::new("Delete it").color(Color32::WHITE))
        .fill(Color32::from_rgb(0xa8, 0x42, 0x3c));
    buttons(ui, button, None, |ctx| {
        let is_done = desk.edit(ctx, row, |document| document.delete(row));
        if is_done && desk.is_selected(&row.table, &row.row) {
            *desk.selected = None;
        }
        is_done
    })
}

/// Each field of another row that has uses, with the first of them and their number.
fn by_field(uses: Vec<Address>, row: &Address) -> Vec<(Address, Address, usize)> {
    let mut fields: Vec<(Address, Address, usize)> = Vec::new();
    for at in uses.into_iter().filter(|at| !at.starts_with(row)) {
        let is_field = |&count: &usize| {
            let holder = Address { steps: at.steps[..count].into(), ..at.clone() };
            matches!(&at.steps[count], Step::Key(key) if holder.kind().is_some_and(|it| it.field(key).is_some()))
        };
        let steps = at.steps[..(0..at.steps.len()).take_while(is_field).count()].into();
        let field = Address { steps, ..at.clone() };
        match fields.iter_mut().rfind(|it| it.0 == field) {
            Some((.., count)) => *count += 1,
            None => fields.push((field, at, 1)),
        }
    }
    fields
}
