//! The selected prop: what it is, what it holds, and what it is doing and why.

use ecotone::{Prop, PropId, World, workshop};
use ecotone_document::{Address, Step};
use ecotone_forms::{Request, fields, theme};
use ecotone_report::words::clock;
use ecotone_workbench::Workbench;
use egui::{Frame, Grid, ProgressBar, RichText, TextEdit, Ui};
use egui_phosphor::regular as icon;

use crate::view::options::choice;
use crate::widgets::{hint, icon_button, section};
use crate::window::desk;

/// What a click asks for. It is done once the world is no longer borrowed.
enum Wish {
    Follow(PropId),
    Force(String),
    Free,
    OpenRow(Address),
}

/// Gives a row to open.
pub fn show(ui: &mut Ui, bench: &mut Workbench, requests: &mut Vec<Request>) -> Option<Address> {
    let (mut wish, id) = (None, bench.selected_prop().map(|prop| prop.id()));
    match bench.stage.world().zip(bench.selected_prop()) {
        Some((world, prop)) => describe(ui, bench, world, &prop, &mut wish),
        None if bench.selection.placed.is_some() => {}
        None if bench.selection.props.is_empty() => {
            hint(ui, "Click a prop in the view, with the Select tool.")
        }
        None if bench.stage.world().is_some() => hint(ui, "It has died, or left the world."),
        None => {}
    }
    if let Some(address) = bench.selection.placed.clone() {
        match address.steps.last() {
            Some(Step::Key(name)) => anchor_name(ui, bench, &address, name),
            _ => section(ui, "Where it starts"),
        }
        fields(ui, &mut desk(bench, requests), &address);
    }
    match (wish?, id?) {
        (Wish::Follow(id), _) => bench.follow(id),
        (Wish::Force(behaviour), id) => bench.force(id, &behaviour),
        (Wish::Free, id) => bench.set_free(id),
        (Wish::OpenRow(row), _) => return Some(row),
    }
    None
}

fn describe(ui: &mut Ui, bench: &Workbench, world: &World, prop: &Prop, wish: &mut Option<Wish>) {
    let id = prop.id();
    ui.heading(format!("{} {id}", prop.name()));
    if bench.selection.props.len() > 1 {
        hint(ui, &format!("The first of {} that are selected", bench.selection.props.len()));
    }
    ui.horizontal(|ui| {
        if icon_button(ui, icon::VIDEO_CAMERA, "Follow").clicked() {
            *wish = Some(Wish::Follow(id));
        }
        if icon_button(ui, icon::PENCIL_SIMPLE, "Edit its row").clicked() {
            *wish = Some(Wish::OpenRow(Address::row("prop", prop.name())));
        }
    });
    if bench.play.is_some() {
        section(ui, "What it is doing");
        Frame::group(ui.style()).show(ui, |ui| {
            // Room for two lines, so that the rest does not jump as it changes its mind.
            ui.set_min_size([ui.available_width(), 34.0].into());
            let reason = workshop::reason(world, id).unwrap_or("nothing".into());
            ui.label(RichText::new(reason).color(theme::ACCENT));
        });
        force(ui, workshop::behaviours(world, id), wish);
    }
    section(ui, "What it is");
    Grid::new("facts").num_columns(2).min_col_width(96.0).show(ui, |ui| {
        life(ui, world, prop, wish);
        holdings(ui, bench, prop);
    });
}

fn force(ui: &mut Ui, behaviours: Vec<String>, wish: &mut Option<Wish>) {
    if behaviours.is_empty() {
        return;
    }
    ui.horizontal(|ui| {
        choice(ui, "Force a behaviour", "Force a behaviour", |ui| {
            for name in behaviours {
                if ui
                    .button(name.replace('_', " "))
                    .on_hover_text("It does only this, for a minute.")
                    .clicked()
                {
                    *wish = Some(Wish::Force(name));
                }
            }
        });
        if ui
            .button("Set free")
            .on_hover_text("Ends its order, and what was forced on it.")
            .clicked()
        {
            *wish = Some(Wish::Free);
        }
    });
}

fn life(ui: &mut Ui, world: &World, prop: &Prop, wish: &mut Option<Wish>) {
    let next: Vec<_> = prop.kind().next_stages().map(|kind| kind.name()).collect();
    let then = if next.is_empty() {
        "dies of old age".into()
    } else {
        format!("becomes {}", next.join(" or "))
    };
    let stage = prop.stage_left().map(|left| format!(", {then} in {}", clock(left)));
    fact(ui, "Stage", format!("{}{}", prop.name(), stage.unwrap_or_default()));
    fact(ui, "Age", clock(prop.age()));
    let [x, y, z] = prop.position();
    fact(ui, "Position", format!("{x:.1}, {y:.1}, {z:.1}"));
    let route = workshop::route(world, prop.id());
    if let [_, .., [x, y, z]] = route[..] {
        let leg =
            |ends: &[[f32; 3]]| ecotone_workbench::Vec3::from(ends[0]).distance(ends[1].into());
        let metres: f32 = route.windows(2).map(leg).sum();
        fact(ui, "Route", format!("{metres:.0} m, to {x:.0}, {y:.0}, {z:.0}"));
    } else if prop.kind().is_creature() {
        fact(ui, "Route", "none".into());
    }
    ui.weak("Parents");
    ui.horizontal(|ui| {
        let parents = workshop::parents(world, prop.id());
        if parents.is_empty() {
            ui.label("none: it was placed");
        }
        for id in parents {
            match world.prop(id) {
                Some(parent) if ui.link(format!("{} {id}", parent.name())).clicked() => {
                    *wish = Some(Wish::Follow(id))
                }
                Some(_) => {}
                None => drop(ui.label(format!("{id} (dead)"))),
            }
        }
    });
    ui.end_row();
    if prop.genes().next().is_some() {
        fact(ui, "Generation", prop.generation().to_string());
    }
    prop.genes()
        .for_each(|(gene, value)| fact(ui, &format!("Gene: {gene}"), format!("{value:.2}")));
}

fn holdings(ui: &mut Ui, bench: &Workbench, prop: &Prop) {
    if let Some((health, most)) = prop.health().zip(prop.max_health()) {
        gauge(ui, "Health", health.into(), Some(most.into()));
    }
    let inventory = Address::row("prop", prop.name()).key("inventory");
    for (resource, millionths) in prop.inventory() {
        let most = bench.document.get(&inventory.key(resource).key("max")).value;
        let most = most.and_then(|it| it.as_float());
        gauge(ui, resource, millionths as f64 / 1e6, most);
    }
    prop.kind().faction().inspect(|faction| fact(ui, "Faction", faction.to_string()));
    for item in prop.equipment() {
        let rounds = prop.rounds(item).map(|rounds| format!(", {} loaded", rounds.loaded));
        fact(ui, "Carries", format!("{item}{}", rounds.unwrap_or_default()));
    }
}

fn fact(ui: &mut Ui, name: &str, value: String) {
    ui.weak(name);
    ui.add(egui::Label::new(value).truncate());
    ui.end_row();
}

fn gauge(ui: &mut Ui, name: &str, amount: f64, most: Option<f64>) {
    let Some(most) = most.filter(|&most| most > 0.0) else {
        return fact(ui, name, format!("{amount:.1}"));
    };
    ui.weak(name);
    ui.add(
        ProgressBar::new((amount / most) as f32)
            .text(format!("{amount:.1} of {most:.0}"))
            .corner_radius(3),
    );
    ui.end_row();
}

fn anchor_name(ui: &mut Ui, bench: &mut Workbench, address: &Address, name: &str) {
    ui.heading("Anchor");
    let id = ui.id().with(("anchor", name));
    let mut typed = ui.data(|data| data.get_temp(id)).unwrap_or(name.to_owned());
    let response = ui.horizontal(|ui| {
        let label = ui.label("Name of the anchor");
        ui.add(TextEdit::singleline(&mut typed)).labelled_by(label.id)
    });
    ui.data_mut(|data| data.insert_temp(id, typed.clone()));
    if response.inner.lost_focus() {
        ui.data_mut(|data| data.remove::<String>(id));
        if typed != name && bench.notices.check(bench.document.rename(address, &typed)).is_some() {
            bench.selection.placed = Some(address.of_row().key("anchors").key(&typed));
        }
    }
}
