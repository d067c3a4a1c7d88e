//! What pawns wear and hold.

use ecotone::{Export, Model, Pack, World};

use super::*;

const KIT: &str = "health = 9\nequipment = ['gun', 'hat', 'vest', 'bag']\nlook = 'humanoid'\n\
    [weapon.gun]\ndamage = 1\nlength = 0.9\ncolor = '#102030'\n\
    [armor.hat]\nslot = 'head'\nvalue = 1\n[armor.vest]\nvalue = 1\ncolor = '#405060'\n[gear.bag]";

fn has_color(model: &Model, color: [u8; 4]) -> bool {
    model.parts()[0].colors().contains(&color)
}

#[test]
fn a_helmet_is_on_the_head_a_vest_on_the_chest_and_a_gun_at_the_shoulder() {
    let pack = with("walk", KIT);
    let [gun, hat, vest] = ["gun", "hat", "vest"].map(|it| pack.equipment_model("it", it).unwrap());
    let (body, shoulder) = (pack.model("it").unwrap(), gun.shoulder());
    assert!(hat.bounds()[0][1] > 1.75 && hat.bounds()[1][1] > 2.0);
    assert!(vest.bounds()[0][1] > 1.0 && vest.bounds()[1][1] < 1.7);
    assert!(is_near(shoulder, body.shoulder()) && (1.4..1.6).contains(&shoulder[1]));
    assert!((gun.bounds()[1][2] - shoulder[2] - 0.9).abs() < 1e-3);
    assert!(has_color(&gun, [16, 32, 48, 0]) && has_color(&vest, [64, 80, 96, 0]));
    assert!(body.bounds()[1][2] > 0.5 && model("walk", "look = 'humanoid'").bounds()[1][2] < 0.3);
    assert!(["bag", "nothing"].iter().all(|it| pack.equipment_model("it", it).is_none()));
}

#[test]
fn a_diver_lies_flat_with_what_it_wears() {
    let pack = with("swim", KIT);
    let [_, tall, long] = extent(&pack.model("it").unwrap());
    assert!(long > 3.0 * tall);
    assert!(pack.equipment_model("it", "hat").unwrap().bounds()[0][2] > 0.5);
}

#[test]
fn an_export_has_colours_glow_and_equipment() {
    let bytes = Export::new(&World::new(&Pack::load("breach").unwrap(), 1).unwrap()).glb_bytes();
    let text = String::from_utf8_lossy(&bytes.unwrap()).into_owned();
    assert!(["COLOR_0", "sapper.carbine", "sapper.helmet"].iter().all(|it| text.contains(it)));
    assert!(!text.contains("sapper.pistol") && !text.contains("emissiveFactor"));
    let lamp = crate::support::field(
        "prop.it = { movement = 'static', size = 2, light = {} }",
        "{ prop = 'it', count = 1 }",
    );
    let bytes = Export::new(
        &World::new(
            &Pack::from_text("a.toml", &format!("material.dirt = {{}}\n{lamp}")).unwrap(),
            1,
        )
        .unwrap(),
    )
    .glb_bytes();
    assert!(String::from_utf8_lossy(&bytes.unwrap()).contains("emissiveFactor"));
}
