//! Props that go off.

use ecotone_core::{TICKS_PER_SECOND, Tick};

use super::View;
use crate::catalog::{Effect, Gadget, Harm, Movement};
use crate::schema::gadget;

pub fn gadget(prop: View, movement: Movement) -> Option<Gadget> {
    let view = prop.group(&gadget::GADGET)?;
    let (trigger, is_dynamic) = (view.group(&gadget::TRIGGER)?, movement == Movement::Dynamic);
    let mut effects: Vec<_> = view.records(&gadget::EFFECTS).filter_map(effect).collect();
    effects.sort_by_key(|effect| effect.harm);
    let gadget = Gadget {
        is_thrown: view.text(&gadget::USE).map_or(is_dynamic, |word| word == "thrown"),
        range: view.value(&gadget::RANGE),
        timer: trigger.get(&gadget::TIMER),
        on_impact: trigger.value(&gadget::IMPACT),
        when_shot: trigger.value(&gadget::SHOT),
        is_remote: trigger.value(&gadget::REMOTE),
        effects,
        loudness: view.value(&gadget::LOUDNESS),
    };
    let dynamic = "give it `movement = \"dynamic\"`";
    if gadget.is_thrown && !is_dynamic {
        view.error(view.place(&gadget::USE), "only a dynamic prop can be thrown", dynamic);
    } else if gadget.on_impact && !is_dynamic {
        view.error(trigger.place(&gadget::IMPACT), "only a dynamic prop has an impact", dynamic);
    }
    let is_set = gadget.timer.is_some() || gadget.on_impact || gadget.when_shot || gadget.is_remote;
    if !is_set && !trigger.has_faulty_field() {
        let help = "add `timer = \"3s\"`, `impact = true`, `shot = true` or `remote = true`";
        view.error(view.place(&gadget::TRIGGER), "nothing sets this gadget off", help);
    }
    Some(gadget)
}

fn effect(view: View) -> Option<Effect> {
    let harm = match view.text(&gadget::KIND)? {
        "damage_pawns" => Harm::DamagePawns,
        "damage_objects" => Harm::DamageObjects,
        _ => Harm::StunPawns,
    };
    let mut amount: f32 = view.value(&gadget::AMOUNT);
    if harm == Harm::StunPawns {
        view.expect_one_of("a stun", &gadget::AMOUNT, &gadget::DURATION);
        let ticks = view.get::<Tick>(&gadget::DURATION).map(|ticks| ticks as f32);
        amount = ticks.unwrap_or(amount * TICKS_PER_SECOND as f32);
    } else if view.has(&gadget::DURATION) {
        let help = "write the damage as `amount`";
        view.error(view.place(&gadget::DURATION), "only a stun has a `duration`", help);
    } else if !view.has(&gadget::AMOUNT) && !view.has_faulty_field() {
        view.error(view.node.key, "this effect needs `amount`", "add, for example, `amount = 80`");
    }
    let (radius, falloff) = (view.get(&gadget::RADIUS)?, view.value(&gadget::FALLOFF));
    Some(Effect { harm, radius, amount, falloff })
}
