//! Arches of rock that stand on the ground.

use ecotone_core::{Stream, Vec3, math};

use super::blobs::{Blob, Blobs};
use super::survey::Survey;

/// The square metres for each arch at `arches = 1`.
const ROOM: f32 = 2500.0;
const SEGMENTS: i32 = 12;

pub(super) fn arches(survey: &Survey) -> Blobs {
    let (mut blobs, mut centres) = (Blobs::default(), Vec::<Vec3>::new());
    let (catalog, size) = (survey.source.catalog, survey.source.zone.size);
    for &id in survey.patches.biomes.iter().filter(|&&id| catalog.biomes[id].form.arches > 0.0) {
        let mut dice = survey.source.and(catalog.biomes.name(id)).dice("arches");
        let area = survey.patches.owners.iter().filter(|&&owner| owner == id).count();
        let mut wanted = (area as f32 * catalog.biomes[id].form.arches / ROOM).ceil() as u32;
        for _ in 0..200 + size.x * size.z / 50 {
            let centre = Vec3::new(dice.unit() * size.x as f32, 0.0, dice.unit() * size.z as f32);
            if wanted > 0
                && survey.owner(centre.x as i32, centre.z as i32) == id
                && centres.iter().all(|other| other.distance_squared(centre) > 30.0 * 30.0)
                && let Some(arch) = arch(survey, centre, &mut dice)
            {
                arch.into_iter().for_each(|blob| blobs.push(blob));
                centres.push(centre);
                wanted -= 1;
            }
        }
    }
    blobs
}

/// `None` if it would leave the zone, cover a site, or have no opening under it.
fn arch(survey: &Survey, centre: Vec3, dice: &mut Stream) -> Option<Vec<Blob>> {
    let span = 15.0 + 27.0 * dice.unit() * dice.unit().sqrt();
    let half = math::heading(360.0 * dice.unit()) * (span / 2.0);
    let (rise, thickness) = (span * (0.4 + 0.3 * dice.unit()), 1.0 + span / 22.0);
    let (lean, bend) = (0.5 * dice.unit() - 0.25, 0.5 * dice.unit() - 0.25);
    let ground = |at: Vec3| survey.heights.at(at.x as i32, at.z as i32);
    let feet = [ground(centre - half) - 1.0, ground(centre + half) - 1.0];
    let point = |step: i32| {
        let angle = std::f32::consts::PI * step as f32 / SEGMENTS as f32;
        let (along, up) = (-math::cos(angle), math::sin(angle));
        let y = feet[0] + (feet[1] - feet[0]) * (along + 1.0) / 2.0 + rise * up;
        centre + half * (along + lean * up) + Vec3::new(half.z * bend * up, y, -half.x * bend * up)
    };
    let (size, crown) = (survey.source.zone.size, point(SEGMENTS / 2));
    let fits = |at: Vec3| {
        (0.0..size.x as f32).contains(&at.x)
            && (0.0..size.z as f32).contains(&at.z)
            && at.y + thickness + 2.0 < size.y as f32
            && !survey.pads.is_near(at.x as i32, at.z as i32, 3.5 * thickness + 4.0)
    };
    let segment = |step: i32| {
        // Thick at the feet, and thin at the crown.
        let from_crown = (2 * step + 1 - SEGMENTS).abs() as f32 / SEGMENTS as f32;
        let half_height = thickness * (1.0 + 1.1 * from_crown * from_crown);
        Blob { from: point(step), to: point(step + 1), radius: 1.2 * half_height, half_height }
    };
    let is_open =
        crown.y - thickness > ground(crown) + 3.0 && (feet[0] - feet[1]).abs() < span / 2.0;
    // Shoulders of unequal height, which slope away, make it the worn remains of a wall of rock.
    let shoulders = [(-1.0, 3), (1.0, SEGMENTS - 3)].map(|(side, step)| {
        let top = point(step)
            + half * (0.25 * side)
            + Vec3::new(0.0, rise * (0.45 * dice.unit() - 0.1), 0.0);
        let toe = centre + half * (side * (1.3 + 0.9 * dice.unit()));
        (top, Vec3 { y: ground(toe) - 1.0, ..toe }, point(if side < 0.0 { 0 } else { SEGMENTS }))
    });
    let mass = |from, to, size: f32| Blob {
        from,
        to,
        radius: 1.1 * size * thickness,
        half_height: size * thickness,
    };
    let masses = shoulders.into_iter().flat_map(|(top, toe, foot)| {
        let knee = (top + toe) * 0.5;
        [mass(top, crown, 1.0), mass(top, knee, 1.5), mass(knee, toe, 2.0), mass(knee, foot, 1.9)]
    });
    let outline =
        (0..=SEGMENTS).map(point).chain(shoulders.into_iter().flat_map(|it| [it.0, it.1]));
    (is_open && outline.into_iter().all(fits))
        .then(|| (0..SEGMENTS).map(segment).chain(masses).collect())
}
