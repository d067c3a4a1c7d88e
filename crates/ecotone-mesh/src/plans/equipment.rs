//! What pawns wear and hold.

use ecotone_pack::catalog::{Design, Passive, Weapon};

use super::humanoid::{Pose, REACH};
use crate::figure::Subject;
use crate::sketch::Sketch;
use crate::sketch::paint::{hex, matt, mix, shade};

pub(super) fn is_handgun(weapon: &Weapon) -> bool {
    weapon.length < 0.4
}

/// In metres from the shoulder of a bearer of this size.
pub(crate) fn weapon(weapon: &Weapon, size: f32) -> Sketch {
    let (mut sketch, body, steel) = (Sketch::default(), matt(weapon.color), hex(0x26282c));
    let metal = mix(body, steel, 0.7);
    // Each is a height and a length, for its middle and for its size, with its width.
    let mut block = |y, z, [wide, tall, long]: [f32; 3], paint| {
        sketch.block([0.0, y, z], [wide, tall, long], paint)
    };
    let start = if is_handgun(weapon) {
        block(0.0, 0.5, [0.16, 0.2, 1.0], metal);
        block(-0.3, 0.16, [0.14, 0.5, 0.26], body);
        REACH * size - 0.02
    } else {
        block(-0.025, 0.11, [0.045, 0.115, 0.22], body);
        block(0.0, 0.36, [0.055, 0.085, 0.3], metal);
        block(-0.005, 0.62, [0.062, 0.07, 0.24], body);
        block(0.008, 0.87, [0.028, 0.028, 0.26], steel);
        block(-0.1, 0.44, [0.035, 0.14, 0.065], steel);
        block(-0.085, 0.28, [0.035, 0.1, 0.045], body);
        block(0.06, 0.38, [0.03, 0.035, 0.13], steel);
        0.0
    };
    sketch.place(0, [weapon.length; 3], [0.0; 3], [0.0, 0.0, start]);
    sketch.shoulder = Some([0.0; 3]);
    sketch
}

/// In the units of a humanoid. Its slot says what it is, and a vest is the usual thing.
pub(crate) fn armor(armor: &Passive, design: &Design, wearer: &Subject) -> Sketch {
    let (pose, mut sketch, paint) =
        (Pose::new(design, wearer), Sketch::default(), matt(armor.color));
    let deep = 0.068 * design.width;
    match armor.slot.as_deref() {
        Some("head") => {
            let dome =
                [(0.0, 0.3), (1.34, 0.22), (1.18, 0.42), (1.12, 0.92), (0.7, 1.3), (0.0, 1.4)];
            sketch.lathe(&dome, 8, |along, _| shade(paint, if along < 2 { 0.8 } else { 1.0 }));
            sketch.place(0, [1.0; 3], [-9.0, 0.0, 0.0], [0.0; 3]);
            pose.put_head(&mut sketch, 0);
        }
        Some(slot @ ("legs" | "feet")) => {
            pose.leg(&mut sketch, if slot == "legs" { 1 } else { 2 }, 0.008, |_| paint);
            sketch.alternate(0);
        }
        Some("back") => {
            sketch.block([0.0, 0.66, -deep - 0.035], [0.16, 0.22, 0.09], paint);
            sketch.block([0.0, 0.75, -deep - 0.04], [0.17, 0.06, 0.1], shade(paint, 0.8));
        }
        _ => {
            pose.torso(&mut sketch, 2, 0.014, |along| {
                shade(paint, if along == 4 { 0.8 } else { 1.0 })
            });
            for x in [-0.05, 0.0, 0.05].into_iter().filter(|_| !pose.swims) {
                sketch.block(
                    [x * design.width, 0.59, deep + 0.012],
                    [0.04, 0.065, 0.03],
                    shade(paint, 0.78),
                );
            }
        }
    }
    pose.finish(&mut sketch);
    sketch
}
