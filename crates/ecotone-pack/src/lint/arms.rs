//! Fields of a fight that cannot do what they say.

use super::Subject;
use crate::catalog::Item;
use crate::schema::arms::toughness;
use crate::schema::{Field, pawn, play};

pub fn lint(subjects: &[Subject]) {
    subjects.iter().for_each(Subject::idle_arms);
}

impl Subject<'_> {
    fn idle_arms(&self) {
        let (prop, view) = (self.prop, self.draft.view);
        let warn = |field: &Field, why: &str, help: &str| {
            let message = format!("`{}` {why}", self.name);
            self.report.warn("idle arms", view.place(field), message, help);
        };
        let is_active = |item: &Item| matches!(item, Item::Weapon(_) | Item::Gadget(_));
        let (kit, can_be_hurt) = (&prop.pawn.equipment, prop.toughness.health.is_some());
        if !prop.movement.is_creature() && kit.iter().any(is_active) {
            let help = "for a turret, give it `movement = \"walk\"` and `speed = 0`";
            warn(&pawn::EQUIPMENT, "is no creature, so it uses no weapon or gadget", help);
        }
        if !can_be_hurt && kit.iter().any(|item| matches!(item, Item::Armor(_))) {
            let help = "add, for example, `health = 100`";
            warn(&pawn::EQUIPMENT, "has no `health`, so its armour does nothing", help);
        }
        if prop.toughness.cover.is_some() && prop.volume.is_empty() {
            let help = "add `volume = [{ from = [0, 0, 0], to = [0, 0, 0] }]`";
            warn(&toughness::COVER, "has no `volume`, so it is no cover", help);
        }
        if prop.play.bite.is_some() && prop.pawn.foes.is_empty() && !view.has_faulty_field() {
            warn(&play::BITE, "has nobody to bite", "list props or categories in `attacks`");
        }
        let has_days = self.catalog.zones.iter().any(|(_, zone)| zone.day.is_some());
        if prop.play.active.is_some() && !has_days {
            warn(
                &play::ACTIVE,
                "never sleeps, as no zone has a `day`",
                "give a zone `day.length = \"20m\"`",
            );
        }
        for field in [&play::BITE, &play::FEARS, &play::DRAWN_TO, &play::ACTIVE] {
            if view.has(field) && !prop.movement.is_creature() {
                warn(
                    field,
                    &format!("is no creature, so its `{}` does nothing", field.name),
                    "drop it",
                );
            }
        }
        let props = &self.catalog.props;
        let is_immune = |&id: &_| self.is_sound(id) && !props[id].can_be_hit();
        if let Some(immune) = view.props(&pawn::ATTACKS).unwrap_or_default().iter().find(is_immune)
        {
            let why = format!("attacks `{}`, which has no `health`", props.name(immune));
            warn(&pawn::ATTACKS, &why, "give that prop some, such as `health = 50`");
        }
    }
}
