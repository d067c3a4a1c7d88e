//! A gadget goes off. Objects take it first, nearest first, so that what falls shields nothing.

use ecotone_core::{Tick, Vec3, Voxel, VoxelBox};
use ecotone_pack::catalog::{Effect, Harm};
use ecotone_terrain::Plane;

use crate::state::fray::{Attacker, Figure, Stuff, Wound};
use crate::state::{Cause, Handle, Happening, Lookout, Scene, Search, Slot};

/// How many metres a prop can reach up from its position, into a blast.
const TALLEST: f32 = 16.0;

#[derive(Clone, Copy)]
struct Blast {
    middle: Vec3,
    /// Who used the gadget, if anybody did.
    owner: Option<Attacker>,
    gadget: Attacker,
}

/// Where a blast does its damage.
#[derive(Clone, Copy)]
enum Mark {
    Voxel(Voxel),
    Figure(Handle),
}

pub(super) fn detonate(scene: &mut Scene, slot: Slot) {
    let Some(row) = &scene.kind(slot).pawn.gadget else { return };
    let (gadget, owner) = (scene.attacker(slot), scene.fighter(slot).owner);
    // From the floor itself, every pebble would shield.
    let middle = Vec3 { y: gadget.at.y.max(gadget.at.voxel().y as f32 + 0.5), ..gadget.at };
    let radius = row.effects.iter().map(|effect| effect.radius).fold(0.0, f32::max);
    scene.tell(slot, Happening::Exploded { radius });
    scene.disembody(slot);
    scene.bury(slot, Cause::Detonated, owner.map(|it| (it.who.serial, it.kind)));
    for effect in &row.effects {
        Blast { middle, owner, gadget }.apply(scene, effect);
    }
    scene.make_noise(middle, row.loudness, owner.map(|owner| owner.kind));
}

impl Blast {
    fn apply(self, scene: &mut Scene, effect: &Effect) {
        let mut struck = Vec::new();
        for (distance, mark) in self.marks(&scene.lookout(), effect) {
            let (lookout, amount) = (scene.lookout(), effect.at(distance));
            let victim = match mark {
                _ if amount <= 0.0 => continue,
                Mark::Figure(prop)
                    if lookout.props.is_alive(prop) && self.reaches_figure(&lookout, prop.slot) =>
                {
                    prop
                }
                Mark::Figure(_) => continue,
                Mark::Voxel(voxel) => {
                    let obstacle =
                        lookout.obstacle(voxel).filter(|_| self.reaches_voxel(&lookout, voxel));
                    match obstacle.map(|it| it.stuff) {
                        Some(Stuff::Prop(slot)) => lookout.props.handle(slot),
                        Some(Stuff::Ground(_)) => {
                            scene.wear_down(voxel, amount, self.owner.unwrap_or(self.gadget));
                            continue;
                        }
                        _ => continue,
                    }
                }
            };
            // A volume is struck once, where it is nearest.
            if matches!(mark, Mark::Voxel(_)) && struck.contains(&victim) {
                continue;
            }
            struck.push(victim);
            if effect.harm != Harm::StunPawns {
                let (cause, attacker) = (Cause::Blast, self.owner);
                scene.wound(victim.slot, Wound { amount, cause, attacker, is_headshot: false });
            } else if amount >= 0.5 {
                scene.stun(victim.slot, (amount + 0.5) as Tick);
            }
        }
    }

    /// All that an effect could harm, with its distance, nearest first.
    fn marks(self, lookout: &Lookout, effect: &Effect) -> Vec<(f32, Mark)> {
        let (rules, mut marks) = (lookout.rules, Vec::new());
        let is_for_objects = effect.harm == Harm::DamageObjects;
        let kinds =
            if effect.harm == Harm::StunPawns { &rules.everything } else { &rules.warfare.targets };
        let search = Search::new(self.middle, effect.radius + TALLEST, kinds);
        lookout.survey(search, |slot, _, _| {
            let (kind, at) = (lookout.kind(slot), lookout.position(slot));
            let Figure { bottom, top, .. } = Figure::of(kind);
            let nearest = Vec3 { y: self.middle.y.clamp(at.y + bottom, at.y + top), ..at };
            if kind.movement.is_creature() != is_for_objects {
                let distance = nearest.distance_squared(self.middle).sqrt();
                marks.push((distance, Mark::Figure(lookout.props.handle(slot))));
            }
        });
        marks.sort_by_key(|mark| if let Mark::Figure(prop) = mark.1 { prop.serial } else { 0 });
        if is_for_objects {
            let area = VoxelBox::single(self.middle.voxel()).grown(effect.radius as i32 + 1);
            for voxel in area.voxels().filter(|&it| lookout.terrain.is(Plane::Blocked, it)) {
                let distance = self.nearest_in(voxel).distance_squared(self.middle).sqrt();
                let can_be_hit = |stuff, health: Option<f32>| match stuff {
                    Stuff::Prop(slot) => lookout.kind(slot).can_be_hit(),
                    _ => health.is_some(),
                };
                if distance <= effect.radius
                    && lookout
                        .obstacle(voxel)
                        .is_some_and(|it| can_be_hit(it.stuff, it.toughness.health))
                {
                    marks.push((distance, Mark::Voxel(voxel)));
                }
            }
        }
        marks.sort_by(|a, b| a.0.total_cmp(&b.0));
        marks
    }

    fn nearest_in(self, voxel: Voxel) -> Vec3 {
        let within = |at: f32, low: i32| at.clamp(low as f32, low as f32 + 1.0);
        let Vec3 { x, y, z } = self.middle;
        Vec3::new(within(x, voxel.x), within(y, voxel.y), within(z, voxel.z))
    }

    /// Whether it gets to the middle of one of the voxel's faces.
    fn reaches_voxel(self, lookout: &Lookout, voxel: Voxel) -> bool {
        let middle = voxel.floor_centre() + Vec3::new(0.0, 0.5, 0.0);
        let Vec3 { x, y, z } = self.middle - middle;
        let out = |part: f32| 0.51f32.copysign(part);
        let faces =
            [Vec3::new(out(x), 0.0, 0.0), Vec3::new(0.0, out(y), 0.0), Vec3::new(0.0, 0.0, out(z))];
        faces.into_iter().any(|face| lookout.is_exposed(self.middle, middle + face))
    }

    fn reaches_figure(self, lookout: &Lookout, slot: Slot) -> bool {
        let (kind, at) = (lookout.kind(slot), lookout.position(slot));
        let marks = [Figure::of(kind).middle(at), lookout.mark_on(slot, self.middle)];
        marks.into_iter().any(|mark| lookout.is_exposed(self.middle, mark))
    }
}
