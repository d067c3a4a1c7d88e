//! Weapons, armour and gear, and how things stand up to them.

use ecotone_core::math;

use super::View;
use crate::catalog::{Passive, Toughness, Weapon};
use crate::schema::arms::{passive, toughness, weapon};

pub fn toughness(view: View) -> Toughness {
    if view.has(&toughness::PASS_CHANCE) && !view.has(&toughness::STOPS) && !view.has_faulty_field()
    {
        let message = "`pass_chance` does nothing, since without `stops` no shot passes";
        let place = view.place(&toughness::PASS_CHANCE);
        view.names.report.warn("pass chance", place, message, "add, for example, `stops = 1`");
    }
    Toughness {
        health: view.get(&toughness::HEALTH),
        stops: view.get(&toughness::STOPS),
        pass_chance: view.value(&toughness::PASS_CHANCE),
        cover: view.get(&toughness::COVER),
    }
}

pub fn weapon(view: View) -> Weapon {
    for field in [&weapon::SPARE, &weapon::RELOAD] {
        if view.has(field) && !view.has(&weapon::MAGAZINE) && !view.has_faulty_field() {
            let message = format!("`{}` does nothing without a `magazine`", field.name);
            let help = "add, for example, `magazine = 30`";
            view.names.report.warn("no magazine", view.place(field), message, help);
        }
    }
    let (damage, range): (_, f32) = (view.value(&weapon::DAMAGE), view.value(&weapon::RANGE));
    Weapon {
        damage,
        object_damage: view.get(&weapon::OBJECT_DAMAGE).unwrap_or(damage),
        range,
        every: view.value(&weapon::EVERY),
        stray: math::tan(view.value::<f32>(&weapon::SPREAD).to_radians()),
        penetration: view.value(&weapon::PENETRATION),
        speed: view.value(&weapon::SPEED),
        loudness: view.value(&weapon::LOUDNESS),
        magazine: view.get(&weapon::MAGAZINE),
        reload: view.value(&weapon::RELOAD),
        spare: view.get(&weapon::SPARE),
        headshot_chance: view.value(&weapon::HEADSHOT_CHANCE),
        headshot_damage: view.value(&weapon::HEADSHOT_DAMAGE),
        spares_friends: view.value(&weapon::SPARES_FRIENDS),
        color: view.value(&weapon::COLOR),
        length: view.get(&weapon::LENGTH).unwrap_or((range / 40.0).clamp(0.25, 1.2)),
    }
}

pub fn passive(view: View) -> Passive {
    let (slot, value) = (view.text(&passive::SLOT), view.value(&passive::VALUE));
    Passive {
        slot: slot.map(String::from),
        head_armor: if slot == Some(passive::HEAD) { value } else { 0.0 },
        body_armor: if view.value(&passive::ADDS_TO_TOTAL) { value } else { 0.0 },
        health: view.value(&passive::HEALTH),
        rounds: view.value(&passive::ROUNDS),
        color: view.value(&passive::COLOR),
    }
}
