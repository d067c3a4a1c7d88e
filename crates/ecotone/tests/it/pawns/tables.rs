//! Faults in the tables of fights.

use ecotone::Pack;

const MAN: &str = "[prop.man]\nmovement = 'walk'\nsize = 1.8\nhealth = 9\n";
const BOMB: &str = "[prop.bomb]\nmovement = 'static'\nsize = 1\n";
const ZONE: &str = "[zone.a]\nsize = [4, 4, 4]\nground = []\nanchors.top = [1, 1, 1]\n";

#[test]
fn each_fault_is_named_once() {
    let timed = format!("{BOMB}gadget.trigger.timer = '1s'\n");
    for (text, message) in [
        ("[faction.a]\nhostile = 'b'".to_owned(), "unknown faction `b`"),
        ("[weapon.gun]\nrange = 3".into(), "needs `damage`"),
        (format!("{MAN}equipment = 'gnu'"), "unknown weapon, armor, gear or prop `gnu`"),
        (format!("{MAN}equipment = 'man'"), "no gadget"),
        (format!("[gear.hat]\nslot = 'head'\n{MAN}equipment = ['hat', 'hat']"), "already worn"),
        (format!("{MAN}senses.notice = '3s'"), "limit of 2 seconds"),
        (format!("{MAN}brain.breach = 'wall'"), "no zone has an anchor `wall`"),
        (format!("{BOMB}gadget.trigger = {{}}"), "nothing sets this gadget off"),
        (format!("{timed}gadget.use = 'thrown'"), "only a dynamic prop can be thrown"),
        (
            format!("{timed}gadget.effects = [{{ kind = 'damage_pawns', radius = 1 }}]"),
            "needs `amount`",
        ),
        (format!("{ZONE}[portal.p]\nbetween = ['a.top', 'a.tpo']"), "no anchor `a.tpo`"),
        (format!("{ZONE}[portal.p]\nbetween = ['a.top']"), "two ends"),
        (format!("{ZONE}[portal.p]\nbetween = ['a.top', 'a.top']"), "one place"),
    ] {
        let error = Pack::from_text("pack.toml", &text).unwrap_err();
        assert!(error.diagnostics().len() == 1 && error.to_string().contains(message), "{error}");
    }
}

#[test]
fn what_can_do_nothing_draws_a_warning() {
    for (text, message) in [
        ("[weapon.gun]\ndamage = 1\nspare = 3".to_owned(), "without a `magazine`"),
        ("[material.hedge]\npass_chance = 0.5".into(), "without `stops`"),
        (format!("{BOMB}cover = 0.5"), "no `volume`"),
        (format!("[armor.vest]\nvalue = 1\n{BOMB}equipment = 'vest'"), "no `health`"),
        (format!("[weapon.gun]\ndamage = 1\n{BOMB}equipment = 'gun'"), "no creature"),
        (format!("{BOMB}{MAN}attacks = 'bomb'"), "attacks `bomb`"),
    ] {
        let pack = Pack::from_text("pack.toml", &text).unwrap();
        let [warning] = pack.warnings() else { panic!("{text}: {:?}", pack.warnings()) };
        assert!(warning.to_string().contains(message), "{warning}");
    }
}
