//! Which clip each gait plays, and how far the walk carries.

use ecotone_pack::catalog::gait_names;

use super::Figure;
use crate::affine::Affine;
use crate::glb::Puppet;
use crate::vector;

/// For each gait, words that the name of its clip may hold, and then the gaits that it borrows from.
fn habits(gait: &str) -> (&'static str, &'static str) {
    match gait {
        "idle" => ("idle survey stand rest look", "hover glide"),
        "walk" => ("walk trot move", "run cruise"),
        "run" => ("run gallop sprint", "dart walk cruise"),
        "cruise" => ("cruise swim fly", "walk run"),
        "dart" => ("dart dash fast", "run cruise walk"),
        "glide" => ("glide coast", "cruise idle walk"),
        "hover" => ("hover float", "idle cruise"),
        "turn" => ("turn", "cruise walk"),
        "feed" => ("feed eat graz bite", "idle hover cruise"),
        _ => ("die death dead dying", "idle hover"),
    }
}

/// Bakes the clips that gaits use. `chosen` has the names that the table gives.
pub(super) fn add(figure: &mut Figure, puppet: &Puppet, chosen: &[Option<String>], fit: &Affine) {
    let (names, gaits) = (puppet.rig.clip_names(), gait_names());
    let own = |gait: &str| {
        let chosen = &chosen[gaits.iter().position(|it| *it == gait)?];
        let guess = |word: &str| {
            let fitting = (0..names.len()).filter(|&it| names[it].to_lowercase().contains(word));
            // `Walk` rather than `Walk_Backwards`.
            fitting.min_by_key(|&it| names[it].len())
        };
        let named = names.iter().position(|it| Some(it) == chosen.as_ref());
        named.or_else(|| habits(gait).0.split(' ').find_map(guess))
    };
    let mut baked = Vec::new();
    for gait in gaits.into_iter().filter(|_| !names.is_empty()) {
        let take = own(gait).or_else(|| habits(gait).1.split(' ').find_map(own)).unwrap_or(0);
        if !baked.contains(&take) {
            baked.push(take);
            figure.clips.push(puppet.rig.bake(take, fit));
        }
        figure.gaits.extend(baked.iter().position(|&it| it == take));
    }
    let walk = gaits.iter().zip(&figure.gaits).find(|it| *it.0 == "walk");
    if let Some(stride) = walk.and_then(|(_, &clip)| stride(figure, clip)) {
        figure.stride = stride;
    }
}

/// The share of a walk's cycle for which a foot is on the ground.
const PLANTED: f32 = 0.6;
/// How many of the lowest vertices are followed.
const SAMPLES: usize = 200;

/// From how far back and forth the feet go.
fn stride(figure: &Figure, clip: usize) -> Option<f32> {
    let ([low, high], clip) = (figure.bounds(), &figure.clips[clip]);
    let vertices = figure
        .parts
        .iter()
        .flat_map(|it| it.mesh.positions.iter().zip(&it.joints).zip(&it.weights));
    let feet: Vec<_> =
        vertices.filter(|((at, _), _)| at[1] <= low[1] + 0.05 * (high[1] - low[1])).collect();
    let sweep = |&((at, joints), weights): &((&[f32; 3], &[u16; 4]), &[f32; 4])| {
        let along = clip.matrices.chunks(clip.joints).map(|frame| {
            let rows = joints.map(|joint| frame[usize::from(joint)][2]);
            let posed = rows.map(|[x, y, z, shift]| vector::dot([x, y, z], *at) + shift);
            (0..4).map(|i| posed[i] * weights[i]).sum::<f32>()
        });
        along.clone().fold(f32::MIN, f32::max) - along.fold(f32::MAX, f32::min)
    };
    let sweeps: Vec<_> = feet.iter().step_by(feet.len() / SAMPLES + 1).map(sweep).collect();
    let stride = sweeps.iter().sum::<f32>() / sweeps.len() as f32 / PLANTED;
    (0.1 * figure.stride..10.0 * figure.stride).contains(&stride).then_some(stride)
}
