//! The questions of a template.

use egui::{Button, ScrollArea, Ui, vec2};
use egui_phosphor::regular as icon;

use super::{Next, buttons, gallery, heading, text_box};
use crate::desk::{Desk, Request};
use crate::input::{self, Input, Menu};
use crate::template::{Answers, Food, Template};
use crate::{paint, theme};

pub struct New {
    template: Template,
    answers: Answers,
    foods: Vec<Food>,
    zones: Vec<String>,
    biomes: Vec<String>,
}

impl New {
    pub fn of(template: Template, desk: &Desk) -> Self {
        Self {
            answers: template.propose(desk.document, desk.pack),
            foods: template.foods(desk.document, desk.pack),
            zones: template.zones(desk.document),
            biomes: template.biomes(desk.document),
            template,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Next {
        let title = format!("New {}", self.template.title.to_lowercase());
        heading(ui, gallery::glyph(&self.template), &title);
        ui.label(&self.template.help);
        question(ui, "Name", |ui| text_box(ui, "Name", &mut self.answers.name, true));
        if self.template.is_animal() {
            question(ui, "Eats", |ui| self.diet(ui));
            question(ui, "Lifespan", |ui| {
                text_box(ui, "Lifespan", &mut self.answers.lifespan, false)
            });
            question(ui, "", |ui| _ = ui.checkbox(&mut self.answers.has_young, "Has young"));
        }
        self.whereabouts(ui);

        let Self { template, answers, foods, .. } = self;
        let is_unfed = answers.foods.is_empty() && !foods.is_empty();
        let objection = template.objection(desk.document, answers);
        let objection = objection.as_deref().or(is_unfed.then_some("Choose what it eats."));
        buttons(ui, theme::primary("Create"), objection, |_| {
            match template.create(desk.document, answers) {
                Ok(row) => {
                    desk.requests
                        .extend((row.table == "prop").then(|| Request::Place(row.row.clone())));
                    *desk.selected = Some(row);
                    true
                }
                Err(error) => {
                    desk.tell(&error.to_string());
                    false
                }
            }
        })
    }

    fn diet(&mut self, ui: &mut Ui) {
        if let Some(food) = self.template.companion().filter(|_| self.foods.is_empty()) {
            let note = format!(
                "There is no food for it yet, so this adds some: {}.",
                food.title.to_lowercase()
            );
            ui.add(egui::Label::new(note).wrap());
            return;
        }
        let eaten = &mut self.answers.foods;
        let chips = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            for food in &self.foods {
                let is_on = eaten.contains(&food.props[0]);
                let text =
                    format!("{} {}", if is_on { icon::CHECK } else { icon::PLUS }, food.name);
                let chip = Button::new(text).selected(is_on).corner_radius(11);
                if paint::named(ui.add(chip), &format!("Eats {}", food.name)).clicked() {
                    eaten.retain(|prop| !food.props.contains(prop));
                    eaten.extend(food.props.iter().filter(|_| !is_on).cloned());
                }
            }
        };
        ScrollArea::vertical().max_height(130.0).show(ui, |ui| ui.horizontal_wrapped(chips));
    }

    fn whereabouts(&mut self, ui: &mut Ui) {
        let answers = &mut self.answers;
        if !self.zones.is_empty() {
            let (title, none) = match &*self.template.table {
                "biome" => ("Add to zone", "none for now"),
                _ => ("Spread over", "nowhere: I will place it"),
            };
            choice(ui, title, none, &self.zones, &mut answers.zone);
        }
        if self.template.table == "zone" {
            if self.template.companion().is_some() {
                choice(ui, "Made of", "a new biome", &self.biomes, &mut answers.biome);
            }
            question(ui, "", |ui| _ = ui.checkbox(&mut answers.is_start, "The world starts here"));
        }
    }
}

fn question(ui: &mut Ui, title: &str, answer: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        let rect = ui.allocate_space(vec2(84.0, theme::ROW + 2.0)).1;
        paint::text(ui, rect, title, theme::LABEL);
        ui.vertical(answer);
    });
}

fn choice(ui: &mut Ui, title: &str, none: &str, choices: &[String], answer: &mut Option<String>) {
    question(ui, title, |ui| {
        let rect = paint::strip(ui);
        let input = Input::new(ui, rect, title.into(), none);
        let menu = || Menu { may_clear: true, ..Menu::of(choices) };
        if let Some(picked) = input::pick(ui, &input, answer.as_deref(), menu) {
            *answer = Some(picked).filter(|it| !it.is_empty());
        }
    });
}
